//! The paddle (L3).

use glam::{Vec2, vec2};

use super::court::FIELD;
use crate::base::{Circle, Hit, Interpolated, Rect, TICK, sweep};

pub const SIZE: Vec2 = vec2(130.0, 22.0);
pub const TOP: f32 = 561.0;
/// In units/s. Above the ball's top sideways speed, so a player who stays under the ball never misses.
pub const SPEED: f32 = 600.0;

#[derive(Clone, Copy, Debug)]
pub struct Paddle {
    /// The paddle's centre.
    pub x: Interpolated<f32>,
    pub width: f32,
}

impl Paddle {
    pub fn new(x: f32, width: f32) -> Self {
        Self { x: Interpolated::new(x), width }
    }

    /// The least and the greatest `x` that keep the paddle in the field.
    pub fn limits(self) -> (f32, f32) {
        (FIELD.min.x + self.width / 2.0, FIELD.max.x - self.width / 2.0)
    }

    pub fn rect(self) -> Rect {
        Rect::around(vec2(self.x.now(), TOP + SIZE.y / 2.0), SIZE.with_x(self.width))
    }

    /// Where `x` lies along the paddle: from -1 at its left end to 1 at its right.
    pub fn aim_at(self, x: f32) -> f32 {
        ((x - self.x.now()) / (self.width / 2.0)).clamp(-1.0, 1.0)
    }

    /// Moves for one tick, but never into the ball. Returns the contact if the ball stopped it.
    pub fn slide(&mut self, direction: f32, ball: Option<Circle>) -> Option<Hit> {
        let (leftmost, rightmost) = self.limits();
        let step = (self.x.now() + direction * SPEED * TICK).clamp(leftmost, rightmost) - self.x.now();
        let hit = ball.and_then(|ball| sweep(ball, vec2(-step, 0.0), self.rect()));
        self.x.set(self.x.now() + step * hit.map_or(1.0, |hit| hit.time));
        hit
    }
}
