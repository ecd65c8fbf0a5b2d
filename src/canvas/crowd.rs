//! The bulk path: thousands of falling items, of which only the corners change from frame to frame.

use glam::Vec2;

use super::instance::{Look, STEPS_PER_UNIT, round_to_i16, steps};
use super::{AtlasRegion, Canvas, Colour, Instance};
use crate::base::falling::{FallingItems, Rain};

/// Upright sprites of one size, which differ only in their place and their kind.
#[derive(Debug, Default)]
pub struct Crowd {
    /// The index of the frame's sprite that stands for them all. `None` if the frame has no crowd, and then the
    /// other fields are stale.
    pub index: Option<usize>,
    /// The look of each kind.
    pub looks: Vec<Look>,
    /// Each member's [`Instance::corner`], as one integer, which vectorises better.
    pub corners: Vec<u32>,
    pub kinds: Vec<u8>,
    /// If set, the GPU works out the members, and there are no corners or kinds here.
    pub rain: Option<Rain>,
    /// From a member's centre to its corner, in steps: a scale, and then an offset.
    pub to_corner: (f32, Vec2),
}

impl Crowd {
    pub fn count(&self) -> usize {
        self.index.map_or(0, |_| self.rain.map_or(self.kinds.len(), |rain| rain.count as usize))
    }

    /// Those that the CPU has placed.
    pub fn members(&self) -> impl Iterator<Item = Instance> {
        let member = |(&corner, &kind)| Instance {
            corner: bytemuck::cast(corner),
            look: self.looks[usize::from(kind)],
        };
        self.corners.iter().zip(&self.kinds).map(member)
    }
}

impl Canvas<'_> {
    /// Draws upright sprites of one size. An item's kind is its index into `regions`. Nothing is culled, so each
    /// must lie within 2,000 canvas units of the screen's top left.
    pub fn crowd(&mut self, regions: &[AtlasRegion], size: Vec2, items: &FallingItems, subtick: f32) {
        let is_second = self.frame.crowd.index.is_some();
        let mut second = Crowd::default();
        let (looks, transform) = (self.looks(regions, size), self.transform);
        let crowd = if is_second { &mut second } else { &mut self.frame.crowd };
        crowd.looks.clear();
        crowd.looks.extend(looks);
        let (scale, offset) =
            (transform.scale * STEPS_PER_UNIT, transform.point(-size / 2.0) * STEPS_PER_UNIT);
        crowd.to_corner = (scale, offset);
        crowd.rain = None;
        items.kinds().clone_into(&mut crowd.kinds);
        crowd.corners.resize(items.len(), 0);
        for (corner, item) in crowd.corners.iter_mut().zip(items.items()) {
            // The low bytes come first on every platform that wgpu runs on.
            let [x, y] = round_to_i16(item.at(subtick) * scale + offset).map(|side| u32::from(side as u16));
            *corner = x | y << u16::BITS;
        }

        // A frame has one crowd. The members of any other are sprites like the rest.
        if is_second {
            self.frame.sprites.extend(second.members());
        } else {
            crowd.index = Some(self.frame.sprites.len());
            self.frame.sprites.push(Instance::default());
        }
    }

    /// Makes the frame's crowd one that the GPU steps. Its members take `regions` in turn.
    pub fn rain(&mut self, regions: &[AtlasRegion], rain: Rain) {
        debug_assert!(self.frame.crowd.index.is_none());
        self.crowd(regions, Vec2::splat(rain.shaft.item_size), &FallingItems::default(), 1.0);
        self.frame.crowd.rain = Some(rain);
    }

    fn looks<'r>(&mut self, regions: &'r [AtlasRegion], size: Vec2) -> impl Iterator<Item = Look> + use<'r> {
        regions.iter().for_each(|region| self.frame.regions.insert(region.index));
        let (size, viewport) = (steps(size * self.transform.scale), self.transform.viewport);
        let tint = Colour::WHITE.faded(self.transform.opacity).premultiplied();
        regions.iter().map(move |region| Look::upright(size, viewport, region.index, tint))
    }
}
