//! The bat's call: a ring that spreads from where it was made.

use glam::Vec2;

use crate::base::Timer;

/// How far a call carries in Classic.
pub const RANGE: f32 = 430.0;
pub const SPREAD_SECONDS: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub struct Echo {
    pub centre: Vec2,
    pub range: f32,
    pub spreading: Timer,
    /// Counts every bat's calls from 1, so that an owl answers each echo only once.
    pub number: u32,
}

impl Echo {
    pub fn new(centre: Vec2, range: f32, number: u32) -> Self {
        Self { centre, range, spreading: Timer::seconds(SPREAD_SECONDS), number }
    }

    pub fn radius(&self) -> f32 {
        self.range * self.spreading.progress()
    }

    pub fn has_reached(&self, point: Vec2) -> bool {
        self.centre.distance(point) <= self.radius()
    }
}
