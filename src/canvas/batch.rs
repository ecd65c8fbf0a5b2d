//! The bulk path: thousands of falling items, packed at about the speed of a copy.

use bytemuck::cast;
use glam::Vec2;

use super::instance::{STEPS_PER_UNIT, round_to_i16, steps};
use super::{AtlasRegion, Canvas, Colour, Instance};
use crate::base::falling::FallingItems;

/// Items are packed this many at a time: few enough that their corners stay in the L1 cache.
const CHUNK: usize = 64;

impl Canvas<'_> {
    /// Draws upright sprites of one size. An item's kind is its index into `regions`. Nothing is culled, so each
    /// must lie within 2,000 canvas units of the screen's top left.
    pub fn sprite_batch(&mut self, regions: &[AtlasRegion], size: Vec2, items: &FallingItems, subtick: f32) {
        let transform = self.transform;
        let scale = transform.scale * STEPS_PER_UNIT;
        let offset = transform.point(-size / 2.0) * STEPS_PER_UNIT;
        let size = steps(size * transform.scale);
        let tint = Colour::WHITE.faded(transform.opacity).premultiplied();
        // A template is an instance with a zero corner, as one integer, so that a single OR completes it. There is one
        // for every possible kind, so that the loop has no bounds check.
        let mut templates = [0_u128; 1 << u8::BITS];
        for (template, region) in templates.iter_mut().zip(regions) {
            *template = cast(Instance::upright([0; 2], size, transform.viewport, region.index, tint));
            self.frame.regions.insert(region.index);
        }

        self.frame.sprites.reserve(items.len());
        let mut corners = [0_u32; CHUNK];
        for first in (0..items.len()).step_by(CHUNK) {
            let chunk = || items.part(first..items.len().min(first + CHUNK));
            // Two loops, since the first vectorises only without the second's look-up. The corner is an instance's
            // first four bytes, which are the low ones on every platform that wgpu runs on.
            for (corner, item) in corners.iter_mut().zip(chunk()) {
                let [x, y] =
                    round_to_i16(item.at(subtick) * scale + offset).map(|side| u32::from(side as u16));
                *corner = x | y << u16::BITS;
            }
            self.frame.sprites.extend(chunk().zip(&corners).map(|(item, &corner)| {
                cast::<u128, Instance>(templates[usize::from(item.kind)] | u128::from(corner))
            }));
        }
    }
}
