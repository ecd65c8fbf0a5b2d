//! A row of bricks that slides to and fro, in Endless mode.

use glam::{Vec2, vec2};

use super::court::CELL;
use crate::base::{Rect, TICK};

/// In units/s. The ball always leaves a brick faster than this, so a row never runs into it twice.
pub const SPEED: f32 = 45.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SlidingRow {
    /// The row at the left end of its rail.
    pub start: Rect,
    /// Ticks from one end of the rail to the other. A whole number, so the row never reverses mid-tick.
    pub crossing_ticks: u32,
    /// How far into its round trip the row starts, in ticks.
    pub phase_ticks: u32,
}

impl SlidingRow {
    /// The row after `ticks` of the ball's flight. Rows stop while the ball waits, as the clock does.
    pub fn rect(self, ticks: u32) -> Rect {
        let along = ticks.saturating_add(self.phase_ticks) % (2 * self.crossing_ticks);
        let offset = vec2(along.min(2 * self.crossing_ticks - along) as f32 * SPEED * TICK, 0.0);
        Rect { min: self.start.min + offset, max: self.start.max + offset }
    }

    /// How far the row moves between `ticks` and the next tick.
    pub fn step(self, ticks: u32) -> Vec2 {
        self.rect(ticks.saturating_add(1)).min - self.rect(ticks).min
    }

    /// Where a ball on top of the row at `x` can fall off.
    pub fn drop_x(self, ticks: u32, x: f32) -> f32 {
        let rect = self.rect(ticks);
        if x < rect.centre().x { rect.min.x - CELL.x } else { rect.max.x + CELL.x }
    }
}
