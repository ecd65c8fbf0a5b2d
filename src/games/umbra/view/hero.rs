//! The hero, and the companions that relics bring.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, vec2};

use super::super::hero::Hero;

use super::super::inventory::RelicKind;
use super::event_times::EventTimes;
use super::style::draw_bar;
use crate::base::Rect;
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
/// From the feet to the middle of the figure.
const CHEST: Vec2 = vec2(0.0, -28.0);
const SHADOW_TWIN: Colour = Colour::hex(0x9a78f0);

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
    if hero.roll.timer.is_running() {
        return draw_roll(canvas, hero, left_foot, feet, ctx);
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
    draw_charms(canvas, hero, feet, ctx);
    if let Some(aim) = hero.aim {
        let at = feet - vec2(0.0, hero.body.radius) + aim * AIM_MARK_DISTANCE;
        canvas.sprite(art::umbra::CHEVRON, at).scaled(0.55).rotated(aim.to_angle()).tinted(Colour::CREAM);
    }
}

fn draw_roll(canvas: &mut Canvas, hero: &Hero, pose: AtlasRegion, feet: Vec2, ctx: DrawContext) {
    let (progress, direction) = (hero.roll.timer.progress_at(ctx.subtick), hero.roll.direction);
    let tuck = ease::wave(progress / 2.0);
    for (lag, opacity) in [(36.0, 0.2 * tuck), (18.0, 0.4 * tuck), (0.0, 1.0)] {
        canvas
            .sprite(pose, feet + CHEST - direction * lag * tuck)
            .scaled(1.0 - 0.22 * tuck)
            .rotated(TAU * ease::smooth(progress) * if direction.x < 0.0 { -1.0 } else { 1.0 })
            .flashing(lag > 0.0)
            .tinted(if lag > 0.0 { IMMUNITY_RING } else { Colour::WHITE })
            .faded(opacity);
    }
}

/// The wait for the next roll, a ward, and a full charge.
fn draw_charms(canvas: &mut Canvas, hero: &Hero, feet: Vec2, ctx: DrawContext) {
    if hero.roll.cooldown.is_running() {
        let bar = Rect::around(feet + vec2(0.0, 9.0), vec2(34.0, 8.0));
        draw_bar(canvas, bar, &[(hero.roll.cooldown.progress_at(ctx.subtick), IMMUNITY_RING)]);
    }
    if hero.has_ward {
        let wobble = 0.04 * ease::wave(ctx.seconds * 0.9);
        canvas
            .sprite(art::common::DOT, feet + CHEST)
            .wide(78.0)
            .squashed(wobble)
            .tinted(Colour::BLUE.faded(0.22));
        canvas
            .sprite(art::common::RING, feet + CHEST)
            .wide(82.0)
            .squashed(wobble)
            .tinted(Colour::WHITE.faded(0.6));
    }
    if let Some(hourglass) = hero.inventory.relic(RelicKind::Hourglass) {
        canvas.glow(feet + CHEST, 110.0 * hourglass.meter, Colour::GOLD).faded(0.5 * hourglass.meter.powi(4));
    }
}

pub fn draw_companions(canvas: &mut Canvas, hero: &Hero, ctx: DrawContext) {
    if let Some(twin) = hero.inventory.relic(RelicKind::ShadowTwin) {
        let [standing, left_foot, right_foot, _] =
            SHEETS[hero.identity.figure as usize][ROWS[hero.facing as usize]];
        let is_walking = hero.body.position.step() != Vec2::ZERO;
        let pose = if is_walking {
            cycle(&[right_foot, left_foot], ctx.seconds * STRIDES_PER_SECOND)
        } else {
            standing
        };
        let feet = twin.companion.at(ctx.subtick) + vec2(0.0, hero.body.radius);
        canvas.glow(feet + CHEST, 90.0, Colour::VIOLET).faded(0.35);
        canvas.sprite(pose, feet).pivoted(FEET_PIVOT).scaled(0.92).tinted(SHADOW_TWIN).faded(0.65);
    }
    if let Some(firefly) = hero.inventory.relic(RelicKind::Firefly) {
        let at = firefly.companion.at(ctx.subtick)
            + vec2(3.0 * ease::wave(ctx.seconds * 0.7), 4.0 * ease::wave(ctx.seconds * 1.6));
        canvas.glow(at, 60.0, Colour::GOLD).faded(0.5);
        canvas
            .sprite(art::umbra::RELIC_FIREFLY, at)
            .wide(30.0)
            .squashed(0.08 * ease::wave(ctx.seconds * 7.0));
    }
}
