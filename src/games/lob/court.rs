//! The fixed shape of the court, in field units.

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::base::Rect;

pub const FIELD: Rect = Rect::new(0.0, 0.0, 1000.0, 640.0);
/// A cell of the grid that bricks and coins lie on. The ball fits through a gap of one cell, either way.
pub const CELL: Vec2 = vec2(50.0, 40.0);
/// Columns and rows. The last row leaves room for the ball to pass above the paddle.
pub const GRID_SIZE: IVec2 = ivec2(20, 12);
const THICKNESS: f32 = 100.0;
/// The left wall, the right wall and the ceiling.
pub const WALLS: [Rect; 3] = [
    Rect::new(-THICKNESS, -THICKNESS, THICKNESS, FIELD.max.y + 2.0 * THICKNESS),
    Rect::new(FIELD.max.x, -THICKNESS, THICKNESS, FIELD.max.y + 2.0 * THICKNESS),
    Rect::new(0.0, -THICKNESS, FIELD.max.x, THICKNESS),
];
/// It stands between two players. The lowest row of bricks ends just above it.
pub const NET: Rect = Rect::new(492.0, 490.0, 16.0, FIELD.max.y - 490.0);

/// The part of the court that one paddle covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Whole,
    Left,
    Right,
}

impl Side {
    /// The x of its left end and of its right.
    pub fn ends(self) -> (f32, f32) {
        match self {
            Self::Whole => (FIELD.min.x, FIELD.max.x),
            Self::Left => (FIELD.min.x, NET.min.x),
            Self::Right => (NET.max.x, FIELD.max.x),
        }
    }

    pub fn middle(self) -> f32 {
        let (left, right) = self.ends();
        left.midpoint(right)
    }

    pub fn across_the_net(self) -> Option<Self> {
        match self {
            Self::Whole => None,
            Self::Left => Some(Self::Right),
            Self::Right => Some(Self::Left),
        }
    }
}
