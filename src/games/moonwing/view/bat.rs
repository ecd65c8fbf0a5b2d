//! The bat: its wingbeat, the arrowhead that shows its heading, its trail and its fall.

use glam::{Vec2, vec2};

use super::ART_ROTATION;
use crate::base::{Interpolated, TICK};
use crate::canvas::{Burst, Canvas, Colour, Juice, art, cycle, ease};
use crate::engine::DrawContext;
use crate::games::moonwing::flier::Flier;

const HOVERING_FLAP_HZ: f32 = 2.2;
const FLYING_FLAP_HZ: f32 = 3.8;
/// How far each wingbeat moves the bat to and fro.
const BOB_DISTANCE: f32 = 2.0;
const POINTER_AHEAD: f32 = 62.0;
const COOLDOWN_POINTER_OPACITY: f32 = 0.4;
const TRAIL_BEHIND: f32 = 26.0;
/// The chance of a trail particle on each tick of flight.
const TRAIL_CHANCE: f32 = 0.45;
const TRAIL: Burst = Burst {
    colours: &[Colour::PINK, Colour::hex(0xc3a6ff)],
    count: 1,
    size: 17.0,
    speed: 50.0,
    seconds: 0.7,
    ..Burst::SPARKLE
};
const GULP_SECONDS: f32 = 0.35;
const GULP_SQUASH: f32 = 0.22;
const FLASH_SECONDS: f32 = 0.1;
/// The fall after an owl strikes: upward speed in units/s, gravity in units/s², and spin in radians/s.
const FALL_LAUNCH_SPEED: f32 = 380.0;
const FALL_GRAVITY: f32 = 1500.0;
const FALL_SPIN: f32 = 11.0;

#[derive(Default)]
pub struct BatView {
    /// The position in the wingbeat, in cycles.
    beats: Interpolated<f32>,
}

impl BatView {
    pub fn tick(&mut self, bat: Flier, juice: &mut Juice) {
        let direction = bat.position.step().try_normalize();
        self.beats.begin_tick();
        self.beats.set(
            self.beats.now() + TICK * if direction.is_some() { FLYING_FLAP_HZ } else { HOVERING_FLAP_HZ },
        );
        self.beats.wrap(-self.beats.now().floor());
        if let Some(direction) = direction.filter(|_| juice.chance() < TRAIL_CHANCE) {
            juice.burst(&TRAIL, bat.centre() - direction * TRAIL_BEHIND);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, bat: Flier, since_catch: f32, can_call: bool, ctx: DrawContext) {
        let (heading, beats) = (bat.heading.at(ctx.subtick), self.beats.at(ctx.subtick));
        let forward = Vec2::from_angle(heading);
        let fall_age = ctx.since_end.unwrap_or(0.0);
        let at = bat.position.at(ctx.subtick)
            + vec2(0.0, (FALL_GRAVITY * fall_age / 2.0 - FALL_LAUNCH_SPEED) * fall_age);

        super::halo(canvas, at, 190.0, Colour::hex(0xc58cff).faded(0.35));
        canvas
            .sprite(art::moonwing::POINTER, at + forward * POINTER_AHEAD)
            .rotated(heading + ART_ROTATION)
            .faded(if can_call { 1.0 } else { COOLDOWN_POINTER_OPACITY } - fall_age / FLASH_SECONDS);
        canvas
            .sprite(cycle(&art::moonwing::BAT, beats), at - forward * BOB_DISTANCE * ease::wave(beats))
            .squashed(GULP_SQUASH * ease::wobble(since_catch / GULP_SECONDS))
            .rotated(heading + ART_ROTATION + FALL_SPIN * fall_age)
            .flashing(ctx.since_end.is_some_and(|age| age < FLASH_SECONDS) && !ctx.settings.reduced_motion);
    }
}
