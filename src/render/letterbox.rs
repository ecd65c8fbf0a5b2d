//! Where the canvas lies in a target of any size.

use glam::{UVec2, Vec2};

use crate::base::Rect;
use crate::canvas::SCREEN;

/// The canvas's rectangle on the target, in whole pixels so that its edges are sharp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letterbox {
    pub origin: UVec2,
    pub size: UVec2,
}

impl Letterbox {
    pub fn new(target: UVec2) -> Self {
        let fitted = Rect { min: Vec2::ZERO, max: target.as_vec2() }.fit(SCREEN.size());
        let size = fitted.size().round().as_uvec2().min(target).max(UVec2::ONE);
        Self { origin: target.saturating_sub(size) / 2, size }
    }

    /// The canvas on a target of its own, with no bars.
    pub fn filling(size: UVec2) -> Self {
        Self { origin: UVec2::ZERO, size }
    }

    /// The pass's viewport maps clip space onto the letterbox, and its scissor keeps the bars clean.
    pub(super) fn confine(self, pass: &mut wgpu::RenderPass) {
        let Self { origin, size } = self;
        pass.set_scissor_rect(origin.x, origin.y, size.x, size.y);
        pass.set_viewport(origin.x as f32, origin.y as f32, size.x as f32, size.y as f32, 0.0, 1.0);
    }

    pub fn pixels_per_unit(self) -> f32 {
        self.size.x as f32 / SCREEN.size().x
    }

    pub fn to_pixels(self, point: Vec2) -> Vec2 {
        self.origin.as_vec2() + point / SCREEN.size() * self.size.as_vec2()
    }

    /// A canvas rectangle in pixels, with its edges rounded to whole ones.
    pub fn whole_pixels(self, rect: Rect) -> Rect {
        Rect { min: self.to_pixels(rect.min).round(), max: self.to_pixels(rect.max).round() }
    }

    /// The left, top, right and bottom of a canvas rectangle, in whole pixels.
    pub fn pixel_edges(self, rect: Rect) -> [i32; 4] {
        let Rect { min, max } = self.whole_pixels(rect);
        [min.x, min.y, max.x, max.y].map(|edge| edge as i32)
    }
}
