//! The paddle (L3).

use glam::{Vec2, vec2};

use super::court::Side;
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
    pub side: Side,
}

impl Paddle {
    pub fn new(x: f32, width: f32) -> Self {
        Self { x: Interpolated::new(x), width, side: Side::Whole }
    }

    /// A paddle of the usual size, in the middle of `side`.
    pub fn on(side: Side) -> Self {
        Self { side, ..Self::new(side.middle(), SIZE.x) }
    }

    /// A paddle of the usual size, as nearly centred on `x` as the walls allow.
    pub fn under(x: f32) -> Self {
        let (leftmost, rightmost) = Self::on(Side::Whole).limits();
        Self::new(x.clamp(leftmost, rightmost), SIZE.x)
    }

    /// The least and the greatest `x` that keep the paddle on its side.
    pub fn limits(self) -> (f32, f32) {
        let (left, right) = self.side.ends();
        (left + self.width / 2.0, right - self.width / 2.0)
    }

    pub fn rect(self) -> Rect {
        Rect::around(vec2(self.x.now(), TOP + SIZE.y / 2.0), SIZE.with_x(self.width))
    }

    /// Where `x` lies along the paddle: from -1 at its left end to 1 at its right.
    pub fn aim_at(self, x: f32) -> f32 {
        ((x - self.x.now()) / (self.width / 2.0)).clamp(-1.0, 1.0)
    }

    /// Moves for one tick at `share` of its speed, but never into the ball. Returns the contact if the ball stopped it.
    pub fn slide(&mut self, share: f32, ball: Option<Circle>) -> Option<Hit> {
        let (leftmost, rightmost) = self.limits();
        let step = (self.x.now() + share * SPEED * TICK).clamp(leftmost, rightmost) - self.x.now();
        let hit = ball.and_then(|ball| sweep(ball, vec2(-step, 0.0), self.rect()));
        self.x.set(self.x.now() + step * hit.map_or(1.0, |hit| hit.time));
        hit
    }
}
