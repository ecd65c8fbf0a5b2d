//! A row of bricks that slides to and fro, in Endless mode.

use glam::{Vec2, vec2};

use super::layout::CELL;
use crate::base::{Rect, TICK};

/// In units/s. The ball always leaves a brick faster than this, so a shuttle never runs into it twice.
pub const SPEED: f32 = 45.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shuttle {
    /// At the left end of its run.
    pub start: Rect,
    /// For one way. It turns only between two ticks.
    pub run_ticks: u32,
    pub head_start: u32,
}

impl Shuttle {
    /// After the ball has flown for so many ticks. Shuttles wait for the ball, as the clock does.
    pub fn rect(self, ticks: u32) -> Rect {
        let along = (ticks + self.head_start) % (2 * self.run_ticks);
        let offset = vec2(along.min(2 * self.run_ticks - along) as f32 * SPEED * TICK, 0.0);
        Rect { min: self.start.min + offset, max: self.start.max + offset }
    }

    /// How far it goes on the tick after that.
    pub fn step(self, ticks: u32) -> Vec2 {
        self.rect(ticks + 1).min - self.rect(ticks).min
    }

    /// Where a ball on top of it at `x` can fall off.
    pub fn drop_x(self, ticks: u32, x: f32) -> f32 {
        let rect = self.rect(ticks);
        if x < rect.centre().x { rect.min.x - CELL.x } else { rect.max.x + CELL.x }
    }
}
