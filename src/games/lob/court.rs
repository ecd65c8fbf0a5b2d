//! The fixed shape of the court, in field units.

use crate::base::Rect;

pub const FIELD: Rect = Rect::new(0.0, 0.0, 1000.0, 640.0);
const THICKNESS: f32 = 100.0;
/// Left, right and the ceiling.
pub const WALLS: [Rect; 3] = [
    Rect::new(-THICKNESS, -THICKNESS, THICKNESS, FIELD.max.y + 2.0 * THICKNESS),
    Rect::new(FIELD.max.x, -THICKNESS, THICKNESS, FIELD.max.y + 2.0 * THICKNESS),
    Rect::new(0.0, -THICKNESS, FIELD.max.x, THICKNESS),
];
