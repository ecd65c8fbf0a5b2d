//! The HUD: wooden signs with the score, the level and the leaves that are left; or with two scores and the turn.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::layout::Layout;
use crate::base::Rect;
use crate::canvas::art::clara::{IVY, LADYBIRD, LEAF, MUSHROOM, SIGN};
use crate::canvas::{Canvas, Colour, SCREEN, art, ease, seats};
use crate::games::clara::duel::{Duel, TURNS};
use crate::games::clara::rules::Clara;

pub const SIZE: Vec2 = vec2(250.0, 60.0);
pub const WIDE_SIZE: Vec2 = vec2(380.0, 60.0);
/// From the edge of a sign to its text.
const BORDER: f32 = 28.0;
pub const CAPTION_COLOUR: Colour = Colour::hex(0xe6cfa8);
/// A turn's clock changes colour for this many seconds at the end.
const LAST_SECONDS: u32 = 10;
const METER_COLOUR: Colour = Colour::hex(0x7cc8ff);
/// The fraction of a scare over which the meter fades out.
const METER_FADE: f32 = 0.04;

pub fn draw(canvas: &mut Canvas, rules: &Clara, layout: &Layout, title: &str, leaves_left: u32) {
    let (inset, top) = if layout.signs_beside { (160.0, 64.0) } else { (180.0, 36.0) };
    let [left, right] = [inset, SCREEN.max.x - inset].map(|x| draw_sign(canvas, vec2(x, top), SIZE));
    let level = if layout.signs_beside {
        draw_sign(canvas, vec2(inset, top + 72.0), SIZE)
    } else {
        draw_sign(canvas, vec2(SCREEN.centre().x, top), WIDE_SIZE)
    };
    if rules.round.scare.is_running() {
        draw_scare_meter(canvas, level, rules.round.scare.progress());
    }
    if let Some(duel) = rules.duel {
        return draw_duel(canvas, rules, duel, [left, right], level);
    }
    draw_stat(canvas, left, "Score", rules.scores[0], Colour::GOLD);
    canvas.sprite(LEAF, vec2(right.min.x + 10.0, right.centre().y)).scaled(0.85);
    let leaves = Rect { min: right.min + vec2(30.0, 0.0), ..right };
    draw_stat(canvas, leaves, "To eat", leaves_left, Colour::hex(0xb9ec74));
    canvas.label(title, level.centre(), 25.0).max_width(level.size().x).shadowed();
    if let Some(tactics) = &rules.round.tactics {
        let (lives, plan) = if layout.signs_beside {
            (vec2(inset - 38.0, top + 144.0), vec2(SCREEN.max.x - inset, top + 62.0))
        } else {
            (vec2(339.0, top), vec2(902.0, top))
        };
        for life in 0..rules.lives {
            canvas.sprite(LADYBIRD[1], lives + vec2(38.0 * life as f32, 0.0)).wide(42.0).rotated(-FRAC_PI_2);
        }
        let (text, colour) =
            if tactics.is_scattering { ("Scattered", METER_COLOUR) } else { ("Hunting!", Colour::PINK) };
        canvas.label(text, plan, 22.0).coloured(colour).outlined();
    }
}

fn draw_duel(canvas: &mut Canvas, rules: &Clara, duel: Duel, signs: [Rect; 2], middle: Rect) {
    for (seat, sign) in signs.into_iter().enumerate() {
        seats::badge(canvas, seat, vec2(sign.min.x + 10.0, sign.centre().y), 34.0);
        let part = if seat == duel.clara_seat() { "Clara" } else { "Ghost" };
        let area = Rect { min: sign.min + vec2(30.0, 0.0), ..sign };
        draw_stat(canvas, area, part, rules.scores[seat], seats::COLOURS[seat]);
    }
    let (turn, seconds) = (duel.turn + 1, duel.clock.whole_seconds_left());
    let colour = if seconds <= LAST_SECONDS { Colour::PINK } else { Colour::CREAM };
    canvas
        .label(format_args!("Round {turn} of {TURNS}"), middle.min.with_y(middle.centre().y), 20.0)
        .left()
        .coloured(CAPTION_COLOUR);
    canvas
        .label(format_args!("{seconds} s"), middle.max.with_y(middle.centre().y), 28.0)
        .right()
        .coloured(colour)
        .shadowed();
}

/// Draws a bar along the lower edge of `sign` that drains as the scare runs.
pub fn draw_scare_meter(canvas: &mut Canvas, sign: Rect, progress: f32) {
    let canvas = &mut canvas.faded(ease::out((1.0 - progress) / METER_FADE));
    let track = Rect::around(vec2(sign.centre().x, sign.max.y + 9.0), vec2(sign.size().x - 40.0, 9.0));
    canvas.nine_slice(art::common::PILL, track.grown(Vec2::splat(3.0)), Colour::INK);
    let left = Rect { max: track.min + track.size() * vec2(1.0 - progress, 1.0), ..track };
    canvas.nine_slice(art::common::PILL, left, METER_COLOUR);
    canvas.sprite(MUSHROOM, vec2(track.min.x - 10.0, track.centre().y)).wide(30.0);
}

/// Draws an empty sign, and returns its text area.
pub fn draw_sign(canvas: &mut Canvas, centre: Vec2, size: Vec2) -> Rect {
    let rect = Rect::around(centre, size);
    canvas.nine_slice(SIGN, rect, Colour::WHITE);
    canvas.sprite(IVY, rect.min + vec2(6.0, 12.0)).scaled(0.8);
    canvas.sprite(IVY, rect.max - vec2(6.0, 12.0)).scaled(0.65).rotated(3.0);
    Rect::around(centre - vec2(0.0, 1.5), vec2(size.x - 2.0 * BORDER, 32.0))
}

pub fn draw_stat(canvas: &mut Canvas, area: Rect, caption: &str, value: u32, colour: Colour) {
    let y = area.centre().y;
    canvas.label(caption, vec2(area.min.x + 2.0, y), 20.0).left().coloured(CAPTION_COLOUR);
    canvas.label(value, vec2(area.max.x - 2.0, y), 30.0).right().max_width(125.0).coloured(colour).shadowed();
}
