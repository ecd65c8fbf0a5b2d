//! The HUD: two hanging signs, with the score, the night and the moths that are left.

use std::fmt::Display;

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::canvas::{Canvas, Colour, art, ease};
use crate::games::moonwing::hunt::Hunt;

const SCORE_SIGN: Vec2 = vec2(118.0, 44.0);
pub const NIGHT_SIGN: Vec2 = vec2(1162.0, 44.0);
/// Offsets from a sign's centre.
const TITLE_OFFSET: Vec2 = vec2(0.0, -2.0);
const VALUE_OFFSET: Vec2 = vec2(0.0, 27.0);
const TITLE_SIZE: f32 = 17.0;
const VALUE_SIZE: f32 = 34.0;
const VALUE_WIDTH: f32 = 150.0;
const METER: Rect = Rect::new(80.0, 122.0, 124.0, 12.0);
const BOUNCE_SECONDS: f32 = 0.45;
const BOUNCE_DEPTH: f32 = 4.0;

pub fn draw(
    canvas: &mut Canvas,
    hunt: &Hunt,
    moths_left: u32,
    since_catch: f32,
    night_age: f32,
    subtick: f32,
) {
    draw_multiplier(canvas, hunt, subtick);
    let value_at = draw_sign(canvas, SCORE_SIGN, "SCORE", since_catch);
    canvas.label(hunt.score(), value_at, VALUE_SIZE).max_width(VALUE_WIDTH).coloured(Colour::GOLD).outlined();

    let value_at = draw_sign(canvas, NIGHT_SIGN, format_args!("NIGHT {}", hunt.night), night_age);
    canvas.sprite(art::moonwing::MOTH[0], value_at - vec2(25.0, 0.0)).wide(44.0);
    canvas.label(moths_left, value_at + vec2(4.0, 0.0), VALUE_SIZE).left().outlined();
}

/// The meter drains from each catch until the chain is lost.
fn draw_multiplier(canvas: &mut Canvas, hunt: &Hunt, subtick: f32) {
    let left = 1.0 - hunt.chain_timer.progress_at(subtick);
    let canvas = &mut canvas.faded(if hunt.chain_timer.is_running() { 8.0 * left } else { 0.0 });
    canvas.nine_slice(art::common::PILL, METER.grown(Vec2::splat(3.0)), Colour::INK);
    canvas.nine_slice(
        art::common::PILL,
        Rect { max: METER.min + METER.size() * vec2(left, 1.0), ..METER },
        Colour::GOLD,
    );
    let value_at = vec2(METER.min.x - 10.0, METER.centre().y);
    canvas
        .label(format_args!("×{}", hunt.multiplier()), value_at, 30.0)
        .right()
        .coloured(Colour::GOLD)
        .outlined();
}

/// Draws a sign that bounces on its ropes after a change, and returns the position for its value.
fn draw_sign(canvas: &mut Canvas, centre: Vec2, title: impl Display, since_change: f32) -> Vec2 {
    let centre = centre + vec2(0.0, BOUNCE_DEPTH * ease::wobble(since_change / BOUNCE_SECONDS));
    canvas.sprite(art::moonwing::SIGN, centre);
    canvas.label(title, centre + TITLE_OFFSET, TITLE_SIZE).coloured(Colour::hex(0xf0d2b4)).shadowed();
    centre + VALUE_OFFSET
}
