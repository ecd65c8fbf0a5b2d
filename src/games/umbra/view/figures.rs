//! The hero, the hero's slashes, and the treasure.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::super::armoury::OLD_SWORD;
use super::super::missile::Slash;
use super::super::rules::Umbra;
use super::super::treasure::{Pickup, Treasure};
use super::UmbraView;
use crate::canvas::{AtlasRegion, Canvas, Colour, art, cycle, ease};
use crate::engine::DrawContext;

/// Each row is standing, two steps and hurt.
const SHEETS: [[[AtlasRegion; 4]; 4]; 2] = [art::umbra::HERO_MALE, art::umbra::HERO_FEMALE];
/// The row for each direction, in the order of `Direction::ALL`.
const ROWS: [usize; 4] = [3, 0, 2, 1];
/// Where the feet are in a frame.
const FEET: Vec2 = vec2(0.5, 0.95);
const STRIDES_PER_SECOND: f32 = 2.6;
const HURT_POSE_SECONDS: f32 = 0.5;
const HURT_FLASH_SECONDS: f32 = 0.08;
const SWING_SECONDS: f32 = 0.25;
const FALL_SECONDS: f32 = 0.5;
/// An immune hero shimmers at this rate, and the ward fades over the last of the time.
const SHIMMER_HZ: f32 = 2.5;
const WARD_FADE_SECONDS: f32 = 0.5;
const WARD: Colour = Colour::hex(0xa3dcff);
/// The hero holds a new weapon aloft for this long.
const FIND_SECONDS: f32 = 1.3;

impl UmbraView {
    pub(super) fn draw_hero(&self, rules: &Umbra, canvas: &mut Canvas, feet: Vec2, ctx: DrawContext) {
        let (hero, seconds) = (&rules.hero, ctx.seconds);
        let [standing, left_foot, right_foot, hurt] =
            SHEETS[rules.identity.figure as usize][ROWS[hero.facing as usize]];
        if let Some(age) = ctx.since_end {
            let fall = ease::pop(age / FALL_SECONDS);
            canvas.sprite(hurt, feet + vec2(26.0, -12.0) * fall).pivoted(FEET).rotated(-FRAC_PI_2 * fall);
            return;
        }
        let since_hurt = seconds - self.hurt_at;
        let strides = seconds * STRIDES_PER_SECOND;
        let (region, hop) = if since_hurt < HURT_POSE_SECONDS {
            (hurt, 0.0)
        } else if hero.body.position.step() == Vec2::ZERO {
            (standing, 0.0)
        } else {
            (cycle(&[left_foot, right_foot], strides), 3.0 * ease::wave(strides).abs())
        };
        let swing = (seconds - self.slashed_at) / SWING_SECONDS;
        let thrust = hero.facing.vector() * 7.0 * ease::out(swing * 5.0) * (1.0 - ease::smooth(swing));
        let ward = (hero.immunity.seconds_left() / WARD_FADE_SECONDS).min(1.0);
        let shimmer = ease::wave(seconds * SHIMMER_HZ);
        canvas
            .sprite(region, feet + thrust - vec2(0.0, hop))
            .pivoted(FEET)
            .squashed(0.018 * ease::wave(seconds * 0.7) + 0.12 * ease::wobble(swing))
            .faded(1.0 - ward * (0.3 + 0.2 * shimmer))
            .flashing(since_hurt < HURT_FLASH_SECONDS && !ctx.settings.reduced_motion);
        canvas
            .sprite(art::common::RING, feet - vec2(0.0, 31.0))
            .wide((90.0 + 3.0 * shimmer) * ease::pop(since_hurt / SWING_SECONDS))
            .tinted(WARD.faded(0.6 * ward))
            .additive();
    }

    /// The weapon that has just been taken, above the hero's head.
    pub(super) fn draw_find(&self, rules: &Umbra, canvas: &mut Canvas, hero: Vec2, seconds: f32) {
        let life = (seconds - self.armed_at) / FIND_SECONDS;
        if life < 1.0 {
            let (weapon, at) = (rules.hero.weapon(), hero - vec2(0.0, 30.0 + 46.0 * ease::pop(life * 4.0)));
            let canvas = &mut canvas.faded((1.0 - life) * 5.0);
            canvas.glow(at, 110.0, weapon.colour).faded(0.6);
            canvas.sprite(weapon.icon, at);
            canvas
                .label(format_args!("+{} power, {}", weapon.power, weapon.gift), at - vec2(0.0, 36.0), 17.0)
                .coloured(Colour::GOLD)
                .outlined();
        }
    }
}

pub fn draw_slash(canvas: &mut Canvas, slash: &Slash, colour: Colour, ctx: DrawContext) {
    let (at, flown) = (slash.flight.position.at(ctx.subtick), slash.range.progress_at(ctx.subtick));
    let (width, way) = (slash.flight.radius / OLD_SWORD.gives.radius, slash.flight.velocity.normalize());
    let (size, angle) = (width * (0.45 + 0.3 * ease::out(flown * 3.0)), way.to_angle());
    let opacity = ease::out(flown * 10.0).min(ease::out((1.0 - flown) * 4.0));
    let tint = colour.faded(opacity);
    canvas.light(at, 120.0, tint.faded(0.35));
    canvas.glow(at, 110.0, tint).faded(0.22);
    for (lag, scale, strength) in [(34.0, 0.6, 0.25), (18.0, 0.8, 0.5)] {
        let echo = at - way * lag * ease::out(flown * 2.0);
        canvas
            .sprite(art::umbra::SLASH, echo)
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

pub fn draw_pickup(canvas: &mut Canvas, pickup: &Pickup, seconds: f32) {
    let sway = ease::wave(seconds * 0.6 + pickup.at.x / 370.0);
    let at = pickup.at + vec2(0.0, 4.0 * sway - 22.0);
    let (region, width, glow) = match pickup.treasure {
        Treasure::Weapon(weapon) => {
            canvas.label(weapon.name, pickup.at - vec2(0.0, 102.0), 20.0).coloured(Colour::GOLD).outlined();
            canvas.label(weapon.gift, pickup.at - vec2(0.0, 80.0), 14.0).outlined();
            (weapon.icon, 66.0, weapon.colour)
        }
        Treasure::Heart => (art::common::HEART, 38.0, Colour::PINK),
    };
    canvas.light(pickup.at, 120.0, glow.faded(0.35));
    canvas.sprite(art::common::SHADOW, pickup.at + vec2(0.0, 9.0)).wide(32.0 + 3.0 * sway);
    canvas.glow(at, width * 2.2, glow).faded(0.45);
    canvas.sprite(region, at).wide(width).rotated(0.06 * sway);
    for star in 0..3 {
        let life = (seconds * 0.5 + star as f32 / 3.0).fract();
        let place = at + Vec2::from_angle(star as f32 * 2.3 + life) * width * 0.55;
        canvas.sprite(art::common::SPARKLE, place).wide(12.0 * ease::wave(life / 2.0)).tinted(Colour::CREAM);
    }
}
