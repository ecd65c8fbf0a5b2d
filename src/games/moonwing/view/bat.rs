//! The bat: its wingbeat, the arrowhead that shows its heading, its wake and its fall.

use glam::{Vec2, vec2};

use super::ART_TURN;
use crate::base::{Interpolated, TICK};
use crate::canvas::{Burst, Canvas, Colour, Juice, art, cycle, ease};
use crate::engine::DrawContext;
use crate::games::moonwing::flier::Flier;

/// Wingbeats a second.
const HOVERING_BEAT: f32 = 2.2;
const FLYING_BEAT: f32 = 3.8;
/// How far each beat moves it to and fro.
const SURGE: f32 = 2.0;
const POINTER_AHEAD: f32 = 62.0;
/// The pointer's opacity until the bat can call again.
const BREATHLESS_POINTER: f32 = 0.4;
const WAKE_BEHIND: f32 = 26.0;
/// The chance of a mote on each tick of flight.
const WAKE_CHANCE: f32 = 0.45;
const WAKE: Burst = Burst {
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
/// When it is struck: in units/s, units/s each second, and radians/s.
const FALL_KICK: f32 = 380.0;
const FALL_GRAVITY: f32 = 1500.0;
const FALL_SPIN: f32 = 11.0;

#[derive(Default)]
pub struct BatLook {
    beats: Interpolated<f32>,
}

impl BatLook {
    pub fn follow(&mut self, bat: Flier, juice: &mut Juice) {
        let way = bat.position.step().try_normalize();
        self.beats.begin_tick();
        self.beats.set(self.beats.now() + TICK * if way.is_some() { FLYING_BEAT } else { HOVERING_BEAT });
        self.beats.wrap(-self.beats.now().floor());
        if let Some(way) = way.filter(|_| juice.chance() < WAKE_CHANCE) {
            juice.burst(&WAKE, bat.centre() - way * WAKE_BEHIND);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, bat: Flier, since_catch: f32, can_call: bool, ctx: DrawContext) {
        let (heading, beats) = (bat.heading.at(ctx.subtick), self.beats.at(ctx.subtick));
        let (forward, fallen) = (Vec2::from_angle(heading), ctx.since_end.unwrap_or(0.0));
        let at = bat.position.at(ctx.subtick) + vec2(0.0, (FALL_GRAVITY * fallen / 2.0 - FALL_KICK) * fallen);

        canvas.glow(at, 190.0, Colour::hex(0xc58cff).faded(0.35));
        canvas
            .sprite(art::moonwing::POINTER, at + forward * POINTER_AHEAD)
            .rotated(heading + ART_TURN)
            .faded(if can_call { 1.0 } else { BREATHLESS_POINTER } - fallen / FLASH_SECONDS);
        canvas
            .sprite(cycle(&art::moonwing::BAT, beats), at - forward * SURGE * ease::wave(beats))
            .squashed(GULP_SQUASH * ease::wobble(since_catch / GULP_SECONDS))
            .rotated(heading + ART_TURN + FALL_SPIN * fallen)
            .flashing(ctx.since_end.is_some_and(|age| age < FLASH_SECONDS) && !ctx.settings.reduced_motion);
    }
}
