//! The hero and the hero's slashes.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::super::armoury::OLD_SWORD;
use super::super::hero::Hero;

use super::super::projectile::Slash;
use super::event_times::EventTimes;
use crate::canvas::{AtlasRegion, Canvas, Colour, art, cycle, ease, seats};
use crate::engine::DrawContext;

/// One sheet for each figure. Each row is standing, two walking poses and hurt.
const SHEETS: [[[AtlasRegion; 4]; 4]; 2] = [art::umbra::HERO_MALE, art::umbra::HERO_FEMALE];
/// The row for each direction, in the order of `Direction::ALL`.
const ROWS: [usize; 4] = [3, 0, 2, 1];
const FEET_PIVOT: Vec2 = vec2(0.5, 0.95);
const STRIDES_PER_SECOND: f32 = 2.6;
const HURT_POSE_SECONDS: f32 = 0.5;
const HURT_FLASH_SECONDS: f32 = 0.08;
const SWING_SECONDS: f32 = 0.25;
const FALL_SECONDS: f32 = 0.5;
/// An immune hero shimmers at this rate, and the shimmer and ring fade as the immunity ends.
const SHIMMER_HZ: f32 = 2.5;
const IMMUNITY_FADE_SECONDS: f32 = 0.5;
const IMMUNITY_RING: Colour = Colour::hex(0xa3dcff);
/// From a hero's centre to the chevron that shows where they aim.
const AIM_MARK_DISTANCE: f32 = 52.0;

/// On the floor, under one of two heroes.
pub fn draw_seat_ring(canvas: &mut Canvas, seat: usize, feet: Vec2) {
    canvas
        .sprite(art::common::RING, feet - vec2(0.0, 2.0))
        .sized(vec2(58.0, 28.0))
        .tinted(seats::COLOURS[seat]);
}

pub fn draw(canvas: &mut Canvas, hero: &Hero, seat: usize, feet: Vec2, times: &EventTimes, ctx: DrawContext) {
    let seconds = ctx.seconds;
    let [standing, left_foot, right_foot, hurt] =
        SHEETS[hero.identity.figure as usize][ROWS[hero.facing as usize]];
    if let Some(age) = ctx.since_end {
        let fall = ease::pop(age / FALL_SECONDS);
        canvas.sprite(hurt, feet + vec2(26.0, -12.0) * fall).pivoted(FEET_PIVOT).rotated(-FRAC_PI_2 * fall);
        return;
    }
    let since_hurt = seconds - times.hurt[seat];
    let strides = seconds * STRIDES_PER_SECOND;
    let (region, hop) = if since_hurt < HURT_POSE_SECONDS {
        (hurt, 0.0)
    } else if hero.body.position.step() == Vec2::ZERO {
        (standing, 0.0)
    } else {
        (cycle(&[left_foot, right_foot], strides), 3.0 * ease::wave(strides).abs())
    };
    let swing = (seconds - times.slashed[seat]) / SWING_SECONDS;
    let thrust = hero.facing.vector() * 7.0 * ease::out(swing * 5.0) * (1.0 - ease::smooth(swing));
    let immunity = (hero.immunity.seconds_left() / IMMUNITY_FADE_SECONDS).min(1.0);
    let shimmer = ease::wave(seconds * SHIMMER_HZ);
    canvas
        .sprite(region, feet + thrust - vec2(0.0, hop))
        .pivoted(FEET_PIVOT)
        .squashed(0.018 * ease::wave(seconds * 0.7) + 0.12 * ease::wobble(swing))
        .faded(1.0 - immunity * (0.3 + 0.2 * shimmer))
        .flashing(since_hurt < HURT_FLASH_SECONDS && !ctx.settings.reduced_motion);
    canvas
        .sprite(art::common::RING, feet - vec2(0.0, 31.0))
        .wide((90.0 + 3.0 * shimmer) * ease::pop(since_hurt / SWING_SECONDS))
        .tinted(IMMUNITY_RING.faded(0.6 * immunity))
        .additive();
    if let Some(aim) = hero.aim {
        let at = feet - vec2(0.0, hero.body.radius) + aim * AIM_MARK_DISTANCE;
        canvas.sprite(art::umbra::CHEVRON, at).scaled(0.55).rotated(aim.to_angle()).tinted(Colour::CREAM);
    }
}

pub fn draw_slash(canvas: &mut Canvas, slash: &Slash, colour: Colour, ctx: DrawContext) {
    let at = slash.projectile.position.at(ctx.subtick);
    let progress = slash.lifetime.progress_at(ctx.subtick);
    let direction = slash.projectile.velocity.normalize();
    let angle = direction.to_angle();
    let size = slash.projectile.radius / OLD_SWORD.bonus.radius * (0.45 + 0.3 * ease::out(progress * 3.0));
    let opacity = ease::out(progress * 10.0).min(ease::out((1.0 - progress) * 4.0));
    let tint = colour.faded(opacity);
    canvas.light(at, 120.0, tint.faded(0.35));
    canvas.glow(at, 110.0, tint).faded(0.22);
    for (lag, scale, strength) in [(34.0, 0.6, 0.25), (18.0, 0.8, 0.5)] {
        let trail = at - direction * lag * ease::out(progress * 2.0);
        canvas
            .sprite(art::umbra::SLASH, trail)
            .scaled(size * scale)
            .rotated(angle)
            .tinted(tint)
            .faded(strength)
            .additive();
    }
    canvas
        .sprite(art::umbra::SLASH, at)
        .scaled(size)
        .rotated(angle)
        .tinted(tint.mix(Colour::WHITE.faded(opacity), 0.35));
}
