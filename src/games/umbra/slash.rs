//! The arc that the hero's blade throws (U4).

use glam::Vec2;

use super::room::FLOOR;
use crate::play::{Circle, Direction, TICK, Timer, Tracked};

/// In units/s.
const SPEED: f32 = 420.0;
pub const RANGE: f32 = 175.0;
const RADIUS: f32 = 20.0;

#[derive(Clone, Copy, Debug)]
pub struct Slash {
    pub position: Tracked,
    pub direction: Direction,
    pub flight: Timer,
}

impl Slash {
    pub fn new(from: Vec2, direction: Direction) -> Self {
        Self { position: Tracked::new(from), direction, flight: Timer::seconds(RANGE / SPEED) }
    }

    pub fn circle(&self) -> Circle {
        Circle::new(self.position.now(), RADIUS)
    }

    /// Says whether it is still in the air: the end of its range stops it, and so does a wall.
    pub fn fly(&mut self) -> bool {
        let had_range_left = self.flight.is_running();
        self.flight.tick();
        self.position.set(self.position.now() + self.direction.vector() * SPEED * TICK);
        had_range_left && FLOOR.contains(self.position.now())
    }
}
