//! How every game marks its two players: a gold disc for the first, and a teal diamond for the second.

use glam::{Vec2, vec2};

use super::widgets::{self, Prompt};
use super::{Canvas, Colour, art};
use crate::input::MAX_PLAYERS;

pub const COLOURS: [Colour; MAX_PLAYERS] = [Colour::GOLD, Colour::hex(0x62ead6)];
pub const NAMES: [&str; MAX_PLAYERS] = ["Player 1", "Player 2"];
pub const BADGE_WIDTH: f32 = 32.0;
pub const GAP: f32 = 10.0;
const HINT_XS: [f32; MAX_PLAYERS] = [330.0, 950.0];
/// A wider hint shrinks, to fit in a dialog or in half of the screen.
const MAX_HINT_WIDTH: f32 = 490.0;
const BOT: &[Prompt] = &[Prompt(&[], "The bot")];

pub fn badge(canvas: &mut Canvas, seat: usize, centre: Vec2, width: f32) {
    canvas.sprite(art::common::SEAT[seat], centre).wide(width);
}

/// A seat's badge and its own keys for `row`, on a dark pill.
pub fn hint(canvas: &mut Canvas, seat: usize, row: &[Prompt], centre: Vec2) {
    if !canvas.shows_prompts() {
        return;
    }
    let row = if canvas.is_bot(seat) { BOT } else { row };
    canvas.with_seat(seat, |canvas| {
        let width = BADGE_WIDTH + GAP + widgets::prompts_width(canvas, row);
        let canvas = &mut canvas.zoomed(centre, (MAX_HINT_WIDTH / width).min(1.0));
        widgets::pill(canvas, centre, width);
        badge(canvas, seat, centre + vec2((BADGE_WIDTH - width) / 2.0, 0.0), BADGE_WIDTH);
        widgets::prompts(canvas, row, centre + vec2((BADGE_WIDTH + GAP) / 2.0, 0.0));
    });
}

/// Both seats' hints, each in its half of the screen.
pub fn hints(canvas: &mut Canvas, row: &[Prompt], y: f32) {
    for (seat, x) in HINT_XS.into_iter().enumerate() {
        hint(canvas, seat, row, vec2(x, y));
    }
}
