//! Where a maze of any shape goes on the screen, and where that leaves room for the signs.

use glam::{IVec2, Vec2, vec2};

use crate::base::Rect;
use crate::canvas::Canvas;

/// The side of a tile in field units, which are those that the art is drawn in.
pub const TILE: f32 = 64.0;
/// In canvas units. The limit keeps a tiny maze from becoming a close-up.
const MAX_TILE_SIZE: f32 = 76.0;
/// Smaller tiles than this, in canvas units, are drawn in low detail.
const MIN_DETAILED_TILE_SIZE: f32 = 16.0;
const UNDER_THE_SIGNS: Rect = Rect::new(70.0, 68.0, 1140.0, 634.0);
const BETWEEN_THE_SIGNS: Rect = Rect::new(310.0, 16.0, 660.0, 688.0);

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The maze, in canvas units.
    pub on_screen: Rect,
    pub signs_beside: bool,
    /// The maze, in field units.
    field: Rect,
}

impl Layout {
    pub fn new(size: IVec2) -> Self {
        let size = size.as_vec2();
        let tile_in = |area: Rect| (area.size() / size).min_element().min(MAX_TILE_SIZE);
        let signs_beside = tile_in(BETWEEN_THE_SIGNS) > tile_in(UNDER_THE_SIGNS);
        let area = if signs_beside { BETWEEN_THE_SIGNS } else { UNDER_THE_SIGNS };
        let field = Rect::around(tiles_to_field(size - 1.0) / 2.0, tiles_to_field(size));
        Self { on_screen: Rect::around(area.centre(), size * tile_in(area)), signs_beside, field }
    }

    /// A canvas in field units.
    pub fn field<'c>(&self, canvas: &'c mut Canvas) -> Canvas<'c> {
        canvas.mapped(self.field, self.on_screen)
    }

    /// Canvas units per field unit.
    pub fn scale(&self) -> f32 {
        self.on_screen.size().x / self.field.size().x
    }

    /// Whether tiles are so small that detail would only cost time.
    pub fn is_low_detail(&self) -> bool {
        self.scale() * TILE < MIN_DETAILED_TILE_SIZE
    }

    pub fn tiles_to_screen(&self, tiles: Vec2) -> Vec2 {
        self.on_screen.min + tiles_to_field(tiles + vec2(0.5, 0.5)) * self.scale()
    }
}

pub fn tiles_to_field(tiles: Vec2) -> Vec2 {
    tiles * TILE
}
