//! The signs on the menu's wall that say who is seated, and how a second player joins.

use glam::{Vec2, vec2};

use crate::app::arcade::seating::{Partner, SeatKeys, Seating};
use crate::canvas::seats::{BADGE_WIDTH, GAP};
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{AtlasRegion, Canvas, art, seats};
use crate::input::{Device, Key};

/// Where each sign's outer end is.
const FIRST_SIGN: Vec2 = vec2(34.0, 88.0);
const SECOND_SIGN: Vec2 = vec2(1246.0, 88.0);

pub fn draw(canvas: &mut Canvas, seating: &Seating, keys: SeatKeys) {
    let [keyboard, pad, robot] = art::menu::DEVICE;
    let bot_key = keys.bot[usize::from(canvas.is_on_pad())];
    let Some(partner) = seating.partner() else {
        let [key, button] = keys.join.map(Key::alone);
        let bot = [Prompt(bot_key.alone(), "play with the bot")];
        widgets::hint(canvas, &bot, FIRST_SIGN + vec2(widgets::prompts_width(canvas, &bot) / 2.0, 0.0));
        return draw_sign(canvas, 1, None, &[Prompt(button, "or"), Prompt(key, "two players")]);
    };
    let (icon, key) = match partner {
        Partner::Human(Device::Keyboard) => (keyboard, keys.join[0]),
        Partner::Human(Device::Pad(_)) => (pad, keys.join[1]),
        Partner::Bot => (robot, bot_key),
    };
    let prompt = if seating.is_pad_missing() {
        Prompt(keys.join[0].alone(), "take the keys")
    } else {
        Prompt(key.alone(), "leave")
    };
    draw_sign(canvas, 1, Some(icon), &[prompt]);
    draw_sign(canvas, 0, Some(if canvas.is_on_pad() { pad } else { keyboard }), &[]);
}

fn draw_sign(canvas: &mut Canvas, seat: usize, icon: Option<AtlasRegion>, prompts: &[Prompt<Key>]) {
    let icon_width = icon.map_or(0.0, |icon| GAP + icon.size.x);
    let prompts_width = (GAP + widgets::prompts_width(canvas, prompts)).max(0.0);
    let width = BADGE_WIDTH + icon_width + prompts_width;
    let left = if seat == 0 { FIRST_SIGN } else { SECOND_SIGN - vec2(width, 0.0) };
    let at = |x: f32| left + vec2(x, 0.0);
    widgets::pill(canvas, at(width / 2.0), width);
    seats::badge(canvas, seat, at(BADGE_WIDTH / 2.0), BADGE_WIDTH);
    if let Some(icon) = icon {
        canvas.sprite(icon, at(BADGE_WIDTH + (GAP + icon_width) / 2.0));
    }
    widgets::prompts(canvas, prompts, at(width - (prompts_width - GAP) / 2.0));
}
