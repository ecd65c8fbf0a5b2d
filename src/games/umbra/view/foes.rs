//! Foes. They are unlit, so the dark never hides a threat.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::super::foe::{Foe, FoeState};
use super::looks::{self, Leap};
use super::style::DANGER;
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
const CHILLED_TINT: Colour = Colour::hex(0xb8dcff);
const CHAMPION_SCALE: f32 = 1.15;
const FEET_PIVOT: Vec2 = vec2(0.5, 0.94);

pub fn feet(foe: &Foe, subtick: f32) -> Vec2 {
    foe.body.position.at(subtick) + vec2(0.0, foe.body.radius)
}

/// Passes 1 once the foe has risen out of the floor.
pub fn rise(foe: &Foe, ctx: DrawContext) -> f32 {
    (foe.age - (1.0 - ctx.subtick) * TICK) / RISE_SECONDS
}

/// Progress through the foe's current state. Its timer stops during hit-stop, and when the run is over.
pub fn progress(foe: &Foe, ctx: DrawContext) -> f32 {
    foe.timer.progress_at(if foe.body.is_stunned() || ctx.since_end.is_some() { 1.0 } else { ctx.subtick })
}

fn height(foe: &Foe, ctx: DrawContext) -> f32 {
    let hover = HOVER_HEIGHT
        * f32::from(foe.species.flies)
        * (1.0 + 0.5 * ease::wave(ctx.seconds + foe.animation_offset));
    hover
        + if leap(foe) == Some(Leap::Jump) { LEAP_HEIGHT * ease::wave(progress(foe, ctx) / 2.0) } else { 0.0 }
}

fn leap(foe: &Foe) -> Option<Leap> {
    foe.is_airborne().then(|| looks::foe(foe.species.kind).leap)
}

fn poses(foe: &Foe) -> [AtlasRegion; 3] {
    let look = looks::foe(foe.species.kind);
    look.sheet[if look.has_row_per_phase { foe.phase } else { [2, 0, 2, 1][foe.facing() as usize] }]
}

fn scale(foe: &Foe) -> f32 {
    looks::foe(foe.species.kind).scale * if foe.is_champion { CHAMPION_SCALE } else { 1.0 }
}

/// The box that the foe's picture stands in.
pub fn bounds(foe: &Foe, ctx: DrawContext) -> Rect {
    let size = poses(foe)[0].size * scale(foe);
    Rect::around(feet(foe, ctx.subtick) - vec2(0.0, height(foe, ctx) + size.y / 2.0), size)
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
    if leap(foe) == Some(Leap::Dig) {
        canvas.sprite(art::umbra::MOUND, at).standing().squashed(0.1 * ease::wave(ctx.seconds * 9.0));
        return;
    }
    let opacity = if leap(foe) == Some(Leap::Fade) {
        1.0 - 0.85 * ease::out(2.0 * ease::wave(progress / 2.0))
    } else {
        1.0
    };
    let canvas = &mut canvas.faded(opacity);
    let tint = match foe.ailments.is_chilled() {
        true => CHILLED_TINT,
        false if foe.is_enraged() && !look.has_row_per_phase => ENRAGED_TINT,
        false => Colour::WHITE,
    };
    // A boss that cannot be staggered is hit many times a second, and to flash each time would hide its wind-up.
    let (flinch, can_flash) = (
        1.0 - foe.flinch.progress_at(ctx.subtick),
        foe.species.knockback > 0.0 && !ctx.settings.reduced_motion,
    );
    let rage_glow = 0.45 * f32::from(foe.is_enraged());
    canvas
        .glow(at - vec2(0.0, foe.body.radius), foe.body.radius * 5.0, DANGER)
        .faded(f32::max(attack_glow, rage_glow));
    canvas
        .sprite(region, at)
        .pivoted(FEET_PIVOT)
        .scaled(scale(foe) * ease::pop(rise(foe, ctx)) * if foe.is_enraged() { 1.08 } else { 1.0 })
        .squashed(squash + if foe.flinch.is_running() { 0.05 * flinch } else { 0.0 })
        .rotated(lean * foe.heading.x)
        .flip_x(foe.facing() == Direction::Left && !look.has_row_per_phase)
        .tinted(tint)
        .flashing(foe.flinch.is_running() && foe.body.is_reeling() && can_flash);
    draw_trappings(canvas, foe, ctx);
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

/// A champion's crown, and the signs of burning and chill.
fn draw_trappings(canvas: &mut Canvas, foe: &Foe, ctx: DrawContext) {
    let (area, cycles) = (bounds(foe, ctx), ctx.seconds + foe.animation_offset);
    let at = |x: f32, y: f32| area.centre() + vec2(x, y) * area.size();
    if foe.is_champion {
        canvas
            .sprite(art::umbra::CROWN, at(0.0, -0.34))
            .scaled(0.9 * ease::pop(rise(foe, ctx)))
            .rotated(0.12 * ease::wave(cycles));
    }
    if foe.ailments.is_burning() {
        for (x, y) in [(-0.2, 0.3), (0.18, 0.42)] {
            canvas.sprite(cycle(&art::umbra::FLAME, 2.5 * cycles + x), at(x, y)).standing().scaled(0.65);
        }
    }
    if foe.ailments.is_chilled() {
        canvas.sprite(art::umbra::SNOWFLAKE, at(0.3, -0.2)).scaled(0.8).rotated(cycles);
    }
}

pub fn draw_corpse(canvas: &mut Canvas, foe: &Foe, age: f32, reduced_motion: bool) {
    let melted = ease::smooth((age / MELT_SECONDS - MELT_DELAY) / (1.0 - MELT_DELAY));
    canvas
        .sprite(poses(foe)[2], feet(foe, 1.0))
        .pivoted(FEET_PIVOT)
        .scaled(scale(foe))
        .squashed(0.6 * melted)
        .flip_x(foe.facing() == Direction::Left)
        .faded(1.0 - melted)
        .flashing(!reduced_motion);
}
