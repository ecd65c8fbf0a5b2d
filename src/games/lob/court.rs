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
