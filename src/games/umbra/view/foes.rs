//! Foes and their name tags. They never take the light, so the dark never hides a threat.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::super::bestiary::Rank;
use super::super::foe::{Foe, Mood};
use super::panels::gauge;
use super::warnings::DANGER;
use crate::base::{Direction, Rect, TICK};
use crate::canvas::{AtlasRegion, Canvas, Colour, art, cycle, ease};
use crate::engine::DrawContext;

pub const MELT_SECONDS: f32 = 0.3;
/// The share of that for which a dead foe holds still.
const MELT_DELAY: f32 = 0.25;
const RISE_SECONDS: f32 = 0.3;
/// How far one that flies bobs above the floor, and how high a leap goes.
const HOVER: f32 = 7.0;
const LEAP_HEIGHT: f32 = 70.0;
const ANGER: Colour = Colour::hex(0xffa090);
/// A name fades when another figure is this near to it, down to this opacity.
const TAG_CLEARANCE: f32 = 55.0;
const FAINTEST_TAG: f32 = 0.3;
/// Where the feet are in a frame.
const FEET: Vec2 = vec2(0.5, 0.94);

pub fn feet(foe: &Foe, subtick: f32) -> Vec2 {
    foe.body.position.at(subtick) + vec2(0.0, foe.body.radius)
}

/// Passes 1 once it has risen out of the floor.
fn rise(foe: &Foe, ctx: DrawContext) -> f32 {
    (foe.age - (1.0 - ctx.subtick) * TICK) / RISE_SECONDS
}

/// Through its mood. A foe's clock stops while a blow holds it still, and when the run is over.
fn progress(foe: &Foe, ctx: DrawContext) -> f32 {
    foe.timer.progress_at(if foe.body.is_stunned() || ctx.since_end.is_some() { 1.0 } else { ctx.subtick })
}

fn height(foe: &Foe, ctx: DrawContext) -> f32 {
    let hover = HOVER * f32::from(foe.species.flies) * (1.0 + 0.5 * ease::wave(ctx.seconds + foe.gait));
    hover + if foe.is_airborne() { LEAP_HEIGHT * ease::wave(progress(foe, ctx) / 2.0) } else { 0.0 }
}

fn poses(foe: &Foe) -> [AtlasRegion; 3] {
    foe.species.look.sheet[[2, 0, 2, 1][foe.facing() as usize]]
}

pub fn draw_shadow(canvas: &mut Canvas, foe: &Foe, ctx: DrawContext) {
    let (risen, radius) = (ease::out(rise(foe, ctx)), foe.body.radius);
    canvas.sprite(art::umbra::OMEN, foe.body.position.at(ctx.subtick)).wide(radius * 3.0).faded(1.0 - risen);
    canvas.sprite(art::common::SHADOW, feet(foe, ctx.subtick)).wide(radius * 2.6 * risen);
}

pub fn draw(canvas: &mut Canvas, foe: &Foe, ctx: DrawContext) {
    let (look, progress) = (&foe.species.look, progress(foe, ctx));
    let strides = ctx.seconds * look.strides_per_second + foe.gait;
    let [left_foot, right_foot, wound_up] = poses(foe);
    let (region, squash, lean, glare) = match foe.mood {
        Mood::Wandering => {
            (cycle(&[left_foot, right_foot], strides), 0.03 * ease::wave(strides * 2.0), 0.0, 0.0)
        }
        Mood::WindingUp(_) => (wound_up, 0.1 * progress, -0.14 * progress, 0.4),
        Mood::Attacking(_) => (cycle(&[wound_up, right_foot], 2.0 * strides), -0.06, 0.2, 0.4),
        Mood::Recovering => (left_foot, 0.06 + 0.12 * ease::wobble(2.0 * progress), 0.0, 0.0),
    };
    let at = feet(foe, ctx.subtick) - vec2(0.0, height(foe, ctx));
    let anger = 0.45 * f32::from(foe.is_angry);
    canvas.glow(at - vec2(0.0, foe.body.radius), foe.body.radius * 5.0, DANGER).faded(f32::max(glare, anger));
    canvas
        .sprite(region, at)
        .pivoted(FEET)
        .scaled(look.scale * ease::pop(rise(foe, ctx)) * if foe.is_angry { 1.08 } else { 1.0 })
        .squashed(squash)
        .rotated(lean * foe.heading.x)
        .flip_x(foe.facing() == Direction::Left)
        .tinted(if foe.is_angry { ANGER } else { Colour::WHITE })
        .flashing(foe.body.reeled() < 0.25 && !ctx.settings.reduced_motion);
    // Stars say that now is the time to strike.
    if foe.mood == Mood::Recovering && foe.species.has_shield {
        for star in 0..3 {
            let orbit = Vec2::from_angle(ctx.seconds * 5.0 + star as f32 * TAU / 3.0) * vec2(24.0, 7.0);
            canvas
                .sprite(art::common::SPARKLE, at + orbit - vec2(0.0, 0.8 * region.size.y))
                .wide(17.0)
                .tinted(Colour::GOLD);
        }
    }
}

pub fn draw_remains(canvas: &mut Canvas, foe: &Foe, age: f32, reduced_motion: bool) {
    let melted = ease::smooth((age / MELT_SECONDS - MELT_DELAY) / (1.0 - MELT_DELAY));
    canvas
        .sprite(poses(foe)[2], feet(foe, 1.0))
        .pivoted(FEET)
        .scaled(foe.species.look.scale)
        .squashed(0.6 * melted)
        .flip_x(foe.facing() == Direction::Left)
        .faded(1.0 - melted)
        .flashing(!reduced_motion);
}

/// Its name and its hit-point bar, above its head. The name gives way to any of the `figures` behind it.
pub fn draw_tag(canvas: &mut Canvas, foe: &Foe, figures: impl Iterator<Item = Vec2>, ctx: DrawContext) {
    let (bar, text, colour) = match foe.species.rank {
        Rank::Enemy => (vec2(44.0, 9.0), 12.5, Colour::CREAM),
        Rank::Boss => (vec2(100.0, 13.0), 17.0, Colour::GOLD),
    };
    let at =
        feet(foe, ctx.subtick) - vec2(0.0, poses(foe)[0].size.y * foe.species.look.scale + height(foe, ctx));
    let canvas = &mut canvas.faded(rise(foe, ctx));
    gauge(canvas, Rect::around(at, bar), &[(foe.hp as f32 / foe.full_hp as f32, Colour::RED)]);
    let name = at - vec2(0.0, bar.y / 2.0 + text * 0.62);
    let others = figures.filter(|&figure| figure != foe.body.centre());
    let clearance = others.map(|figure| figure.distance(name)).fold(TAG_CLEARANCE, f32::min) / TAG_CLEARANCE;
    let opacity = (2.0 * clearance - 1.0).max(FAINTEST_TAG);
    canvas.label(foe.species.name, name, text).coloured(colour.faded(opacity)).shadowed();
    if let Mood::WindingUp(_) = foe.mood {
        let size = 0.75 * ease::pop(progress(foe, ctx) * 4.0);
        canvas.sprite(art::umbra::ALERT, at + vec2(bar.x / 2.0 + 9.0, 8.0)).scaled(size).rotated(0.2);
    }
}
