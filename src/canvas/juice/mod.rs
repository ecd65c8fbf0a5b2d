//! Particles, shake and floating scores: all for looks, with random numbers of their own.
//!
//! Each is a formula of its age, so it is smooth at any frame rate without being stepped.

mod particles;
mod scores;

use glam::{Vec2, vec2};
use rand::RngExt;

pub use self::particles::Burst;
use self::particles::Particle;
use self::scores::FloatingScore;
use super::{Canvas, Colour, ease};
use crate::base::{Random, TICKS_PER_SECOND, seeded};

/// The time stamp of something that has not happened, so that its animation is long over, in seconds.
pub const LONG_AGO: f32 = -1000.0;
const SHAKE_SECONDS: f32 = 0.35;
/// The two rates are unrelated, so that the shake wanders rather than tracing a line.
const SHAKE_HZ: Vec2 = vec2(17.0, 23.0);

#[derive(Clone)]
pub struct Juice {
    ticks: u64,
    random: Random,
    particles: Vec<Particle>,
    scores: Vec<FloatingScore>,
    shaken_at: f32,
    shake_reach: f32,
}

impl Default for Juice {
    fn default() -> Self {
        Self {
            ticks: 0,
            random: seeded(0),
            particles: Vec::new(),
            scores: Vec::new(),
            shaken_at: 0.0,
            shake_reach: 0.0,
        }
    }
}

impl Juice {
    pub fn tick(&mut self) {
        let before = self.now();
        self.ticks += 1;
        self.particles.retain(|particle| particle.is_alive(before));
        self.scores.retain(|score| score.is_alive(before));
    }

    /// Seconds of play at this tick: the clock to stamp events with.
    pub fn now(&self) -> f32 {
        self.seconds(1.0)
    }

    /// Seconds of play at a frame between the last two ticks.
    pub fn seconds(&self, subtick: f32) -> f32 {
        ((self.ticks as f64 - 1.0 + f64::from(subtick)).max(0.0) / f64::from(TICKS_PER_SECOND)) as f32
    }

    /// A random number from 0 to 1, which does not disturb the rules' own.
    pub fn chance(&mut self) -> f32 {
        self.random.random()
    }

    pub fn burst(&mut self, burst: &Burst, at: Vec2) {
        let now = self.now();
        self.particles.extend((0..burst.count).map(|_| Particle::new(burst, at, now, &mut self.random)));
    }

    /// Floats `+points` up from `at`, in digits that are `height` high.
    pub fn score(&mut self, points: u32, at: Vec2, height: f32, colour: Colour) {
        self.scores.push(FloatingScore { points, at, height, colour, born: self.now() });
    }

    /// A weaker shake does not cut short a stronger one.
    pub fn shake(&mut self, reach: f32) {
        if reach >= self.shake_left(self.now()) {
            self.shaken_at = self.now();
            self.shake_reach = reach;
        }
    }

    /// How far to move whatever shakes.
    pub fn shake_offset(&self, seconds: f32) -> Vec2 {
        (SHAKE_HZ * (seconds - self.shaken_at).max(0.0)).map(ease::wave) * self.shake_left(seconds)
    }

    pub fn draw_particles(&self, canvas: &mut Canvas, seconds: f32) {
        for particle in &self.particles {
            particle.draw(canvas, seconds);
        }
    }

    pub fn draw_scores(&self, canvas: &mut Canvas, seconds: f32) {
        for score in &self.scores {
            score.draw(canvas, seconds);
        }
    }

    fn shake_left(&self, seconds: f32) -> f32 {
        self.shake_reach * (1.0 - ease::out((seconds - self.shaken_at) / SHAKE_SECONDS))
    }
}
