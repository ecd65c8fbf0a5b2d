//! Foes and their name tags. They are unlit, so the dark never hides a threat.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::super::bestiary::Rank;
use super::super::foe::{Foe, FoeState};
use super::looks;
use super::style::{DANGER, draw_bar};
use crate::base::{Direction, Rect, TICK};
use crate::canvas::{AtlasRegion, Canvas, Colour, art, cycle, ease};
use crate::engine::DrawContext;

pub const MELT_SECONDS: f32 = 0.3;
/// The fraction of [`MELT_SECONDS`] for which a dead foe holds still.
const MELT_DELAY: f32 = 0.25;
const RISE_SECONDS: f32 = 0.3;
/// How far a flying foe bobs above the floor, and how high a leap goes, in units.
const HOVER_HEIGHT: f32 = 7.0;
const LEAP_HEIGHT: f32 = 70.0;
const ENRAGED_TINT: Colour = Colour::hex(0xffa090);
/// A name fades when the hero or another foe is this near to it, in units.
const TAG_CLEARANCE: f32 = 55.0;
const MIN_TAG_OPACITY: f32 = 0.3;
const FEET_PIVOT: Vec2 = vec2(0.5, 0.94);

pub fn feet(foe: &Foe, subtick: f32) -> Vec2 {
    foe.body.position.at(subtick) + vec2(0.0, foe.body.radius)
}

/// Passes 1 once the foe has risen out of the floor.
fn rise(foe: &Foe, ctx: DrawContext) -> f32 {
    (foe.age - (1.0 - ctx.subtick) * TICK) / RISE_SECONDS
}

/// Progress through the foe's current state. Its timer stops during hit-stop, and when the run is over.
fn progress(foe: &Foe, ctx: DrawContext) -> f32 {
    foe.timer.progress_at(if foe.body.is_stunned() || ctx.since_end.is_some() { 1.0 } else { ctx.subtick })
}

fn height(foe: &Foe, ctx: DrawContext) -> f32 {
    let hover = HOVER_HEIGHT
        * f32::from(foe.species.flies)
        * (1.0 + 0.5 * ease::wave(ctx.seconds + foe.animation_offset));
    hover + if foe.is_airborne() { LEAP_HEIGHT * ease::wave(progress(foe, ctx) / 2.0) } else { 0.0 }
}

fn poses(foe: &Foe) -> [AtlasRegion; 3] {
    looks::foe(foe.species.kind).sheet[[2, 0, 2, 1][foe.facing() as usize]]
}

pub fn draw_shadow(canvas: &mut Canvas, foe: &Foe, ctx: DrawContext) {
    let (risen, radius) = (ease::out(rise(foe, ctx)), foe.body.radius);
    canvas.sprite(art::umbra::OMEN, foe.body.position.at(ctx.subtick)).wide(radius * 3.0).faded(1.0 - risen);
    canvas.sprite(art::common::SHADOW, feet(foe, ctx.subtick)).wide(radius * 2.6 * risen);
}

pub fn draw(canvas: &mut Canvas, foe: &Foe, ctx: DrawContext) {
    let look = looks::foe(foe.species.kind);
    let progress = progress(foe, ctx);
    let strides = ctx.seconds * look.strides_per_second + foe.animation_offset;
    let [left_foot, right_foot, wound_up] = poses(foe);
    let (region, squash, lean, attack_glow) = match foe.state {
        FoeState::Wandering => {
            (cycle(&[left_foot, right_foot], strides), 0.03 * ease::wave(strides * 2.0), 0.0, 0.0)
        }
        FoeState::WindingUp(_) => (wound_up, 0.1 * progress, -0.14 * progress, 0.4),
        FoeState::Attacking(_) => (cycle(&[wound_up, right_foot], 2.0 * strides), -0.06, 0.2, 0.4),
        FoeState::Recovering => (left_foot, 0.06 + 0.12 * ease::wobble(2.0 * progress), 0.0, 0.0),
    };
    let at = feet(foe, ctx.subtick) - vec2(0.0, height(foe, ctx));
    let rage_glow = 0.45 * f32::from(foe.is_enraged);
    canvas
        .glow(at - vec2(0.0, foe.body.radius), foe.body.radius * 5.0, DANGER)
        .faded(f32::max(attack_glow, rage_glow));
    canvas
        .sprite(region, at)
        .pivoted(FEET_PIVOT)
        .scaled(look.scale * ease::pop(rise(foe, ctx)) * if foe.is_enraged { 1.08 } else { 1.0 })
        .squashed(squash)
        .rotated(lean * foe.heading.x)
        .flip_x(foe.facing() == Direction::Left)
        .tinted(if foe.is_enraged { ENRAGED_TINT } else { Colour::WHITE })
        .flashing(foe.body.knockback_progress() < 0.25 && !ctx.settings.reduced_motion);
    // Stars say that now is the time to strike.
    if foe.state == FoeState::Recovering && foe.species.has_shield {
        for star in 0..3 {
            let orbit = Vec2::from_angle(ctx.seconds * 5.0 + star as f32 * TAU / 3.0) * vec2(24.0, 7.0);
            canvas
                .sprite(art::common::SPARKLE, at + orbit - vec2(0.0, 0.8 * region.size.y))
                .wide(17.0)
                .tinted(Colour::GOLD);
        }
    }
}

pub fn draw_corpse(canvas: &mut Canvas, foe: &Foe, age: f32, reduced_motion: bool) {
    let melted = ease::smooth((age / MELT_SECONDS - MELT_DELAY) / (1.0 - MELT_DELAY));
    canvas
        .sprite(poses(foe)[2], feet(foe, 1.0))
        .pivoted(FEET_PIVOT)
        .scaled(looks::foe(foe.species.kind).scale)
        .squashed(0.6 * melted)
        .flip_x(foe.facing() == Direction::Left)
        .faded(1.0 - melted)
        .flashing(!reduced_motion);
}

/// The foe's name and hit-point bar. The name fades near any of `centres`, which are the hero's and the foes'.
pub fn draw_tag(canvas: &mut Canvas, foe: &Foe, centres: impl Iterator<Item = Vec2>, ctx: DrawContext) {
    let (bar, text_size, colour) = match foe.species.rank {
        Rank::Enemy => (vec2(44.0, 9.0), 12.5, Colour::CREAM),
        Rank::Boss => (vec2(100.0, 13.0), 17.0, Colour::GOLD),
    };
    let sprite_height = poses(foe)[0].size.y * looks::foe(foe.species.kind).scale;
    let at = feet(foe, ctx.subtick) - vec2(0.0, sprite_height + height(foe, ctx));
    let canvas = &mut canvas.faded(rise(foe, ctx));
    draw_bar(canvas, Rect::around(at, bar), &[(foe.hp as f32 / foe.full_hp as f32, Colour::RED)]);
    let name = at - vec2(0.0, bar.y / 2.0 + text_size * 0.62);
    let others = centres.filter(|&centre| centre != foe.body.centre());
    let clearance = others.map(|centre| centre.distance(name)).fold(TAG_CLEARANCE, f32::min) / TAG_CLEARANCE;
    let opacity = (2.0 * clearance - 1.0).max(MIN_TAG_OPACITY);
    canvas.label(foe.species.name, name, text_size).coloured(colour.faded(opacity)).shadowed();
    if let FoeState::WindingUp(_) = foe.state {
        let size = 0.75 * ease::pop(progress(foe, ctx) * 4.0);
        canvas.sprite(art::umbra::ALERT, at + vec2(bar.x / 2.0 + 9.0, 8.0)).scaled(size).rotated(0.2);
    }
}
