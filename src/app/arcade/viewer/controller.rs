//! What one player of a replay was holding: the directions, the sticks and the buttons.

use std::fmt::{self, Display, Write};

use glam::{Vec2, vec2};

use crate::base::{Direction, Rect};
use crate::canvas::{Canvas, Colour, art, seats, widgets};
use crate::engine::Playback;
use crate::input::{Action, Input, Stick};

const TOP: f32 = 130.0;
const ARROW_SIZE: f32 = 28.0;
const STICK_WIDTH: f32 = 72.0;
const BUTTON_SIZE: Vec2 = vec2(92.0, 28.0);
const GAP: f32 = 8.0;
const AT_REST: Colour = Colour::hex(0x4a3a5c);

/// A column whose middle is at `x`.
pub fn draw(canvas: &mut Canvas, x: f32, seat: usize, input: Input, playback: &Playback) {
    let origin = &playback.replay().origin;
    if origin.players > 1 {
        seats::badge(canvas, seat, vec2(x, TOP - 76.0), seats::BADGE_WIDTH);
    }
    for direction in Direction::ALL {
        let at = vec2(x, TOP) + direction.vector() * (ARROW_SIZE + 2.0);
        let colour = if input.held(Action::toward(direction)) { Colour::GOLD } else { AT_REST };
        canvas.nine_slice(art::common::PILL, Rect::around(at, Vec2::splat(ARROW_SIZE)), colour);
        canvas.sprite(art::common::ARROW, at).rotated(direction.angle());
    }
    let mut y = TOP + 1.5 * ARROW_SIZE + 2.0 * GAP;
    let sticks = [(Stick::Move, "move"), (Stick::Aim, "aim")];
    for &(stick, name) in &sticks[..1 + usize::from(playback.run().aims())] {
        let (centre, lean) = (vec2(x, y + STICK_WIDTH / 2.0), input.stick(stick));
        canvas.sprite(art::common::DOT, centre).wide(STICK_WIDTH).tinted(AT_REST).faded(0.6);
        let knob = centre + lean.unwrap_or_default().clamp_length_max(1.0) * 0.33 * STICK_WIDTH;
        canvas.sprite(art::common::DOT, knob).wide(26.0).tinted(lean.map_or(Colour::INK, |_| Colour::GOLD));
        canvas.label(name, vec2(x, y + STICK_WIDTH + GAP), 15.0);
        y += STICK_WIDTH + 3.5 * GAP;
    }
    let actions = origin.game.controls_in(origin.mode).iter().flat_map(|prompt| prompt.0);
    for &action in actions.filter(|action| !Direction::ALL.map(Action::toward).contains(action)) {
        let area = Rect::around(vec2(x, y + BUTTON_SIZE.y / 2.0), BUTTON_SIZE);
        widgets::choice(canvas, Words(action.name), area, input.held(action));
        y += BUTTON_SIZE.y + GAP;
    }
}

/// A name from the settings file, with spaces for its underscores.
struct Words(&'static str);

impl Display for Words {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|letter| out.write_char(if letter == '_' { ' ' } else { letter }))
    }
}
