//! The bat: its wingbeat, the arrowhead that shows its heading, its trail, its struggle with an owl and its fall.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::ART_ROTATION;
use crate::base::{Interpolated, TICK};
use crate::canvas::{AtlasRegion, Burst, Canvas, Colour, Juice, LONG_AGO, art, cycle, ease, seats};
use crate::engine::DrawContext;
use crate::games::moonwing::bat::Bat;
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

/// Each seat's frames, trail and halo.
const LOOKS: [([AtlasRegion; 4], Burst, Colour); 2] = [
    (art::moonwing::BAT, TRAIL, Colour::hex(0xc58cff)),
    (
        art::moonwing::BAT_TWO,
        Burst { colours: &[Colour::TEAL, Colour::BLUE], ..TRAIL },
        Colour::hex(0x62d0ea),
    ),
];
const STRUGGLE_HZ: f32 = 5.0;
const SHIMMER_HZ: f32 = 2.5;
/// The time that is left to free a bat is a ring of dots round it.
const COUNTDOWN_DOTS: u32 = 20;
const COUNTDOWN_RADIUS: f32 = 66.0;

#[derive(Clone)]
pub struct BatView {
    pub caught_at: f32,
    seat: usize,
    /// The position in the wingbeat, in cycles.
    beats: Interpolated<f32>,
}

impl BatView {
    pub fn new(seat: usize) -> Self {
        Self { caught_at: LONG_AGO, seat, beats: Interpolated::default() }
    }

    pub fn tick(&mut self, bat: Flier, juice: &mut Juice) {
        let direction = bat.position.step().try_normalize();
        self.beats.begin_tick();
        self.beats.set(
            self.beats.now() + TICK * if direction.is_some() { FLYING_FLAP_HZ } else { HOVERING_FLAP_HZ },
        );
        self.beats.wrap(-self.beats.now().floor());
        if let Some(direction) = direction.filter(|_| juice.chance() < TRAIL_CHANCE) {
            juice.burst(&LOOKS[self.seat].1, bat.centre() - direction * TRAIL_BEHIND);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, bat: &Bat, fall_age: Option<f32>, ctx: DrawContext) {
        let (frames, _, halo) = &LOOKS[self.seat];
        let (since_catch, can_call) = (ctx.seconds - self.caught_at, bat.can_call());
        let struggle = if bat.is_free() { 0.0 } else { 0.35 * ease::wave(STRUGGLE_HZ * ctx.seconds) };
        let shimmer =
            bat.immunity.seconds_left().min(1.0) * (0.35 + 0.2 * ease::wave(SHIMMER_HZ * ctx.seconds));
        let (canvas, bat) = (&mut canvas.faded(1.0 - shimmer), bat.flier);
        let (heading, beats) = (bat.heading.at(ctx.subtick), self.beats.at(ctx.subtick));
        let forward = Vec2::from_angle(heading);
        let is_struck = fall_age.is_some_and(|age| age < FLASH_SECONDS);
        let fall_age = fall_age.unwrap_or(0.0);
        let at = bat.position.at(ctx.subtick)
            + vec2(0.0, (FALL_GRAVITY * fall_age / 2.0 - FALL_LAUNCH_SPEED) * fall_age);

        super::halo(canvas, at, 190.0, halo.faded(0.35));
        canvas
            .sprite(art::moonwing::POINTER, at + forward * POINTER_AHEAD)
            .rotated(heading + ART_ROTATION)
            .faded(if can_call { 1.0 } else { COOLDOWN_POINTER_OPACITY } - fall_age / FLASH_SECONDS);
        canvas
            .sprite(cycle(frames, beats), at - forward * BOB_DISTANCE * ease::wave(beats))
            .squashed(GULP_SQUASH * ease::wobble(since_catch / GULP_SECONDS))
            .rotated(heading + ART_ROTATION + FALL_SPIN * fall_age + struggle)
            .flashing(is_struck && !ctx.settings.reduced_motion);
    }

    /// Over a bat that an owl holds: how long the other has to call.
    pub fn draw_countdown(&self, canvas: &mut Canvas, bat: &Bat, subtick: f32) {
        let Some(grip) = bat.grip else { return };
        let (at, left) = (bat.flier.position.at(subtick), 1.0 - grip.time_left.progress_at(subtick));
        for dot in 0..COUNTDOWN_DOTS {
            let share = dot as f32 / COUNTDOWN_DOTS as f32;
            let place = at + COUNTDOWN_RADIUS * Vec2::from_angle(TAU * share - ART_ROTATION);
            let canvas = &mut canvas.faded((left - share) * COUNTDOWN_DOTS as f32);
            canvas.sprite(art::common::DOT, place).wide(18.0).tinted(Colour::INK);
            canvas.sprite(art::common::DOT, place).wide(13.0).tinted(seats::COLOURS[self.seat]);
        }
    }
}
