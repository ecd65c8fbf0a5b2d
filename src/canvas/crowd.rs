//! The bulk path: thousands of falling items, of which only the corners change from frame to frame.

use glam::Vec2;

use super::instance::{Look, STEPS_PER_UNIT, round_to_i16, steps};
use super::{AtlasRegion, Canvas, Colour, Instance};
use crate::base::falling::{FallingItems, Rain};

pub const MAX_KINDS: usize = 16;

/// Upright sprites of one size, which differ only in their place and their kind. The frame holds the items
/// themselves, so that the renderer can pack them straight into its staging buffer.
#[derive(Debug)]
pub struct Crowd {
    /// The index of the frame's sprite that stands for them all.
    pub index: usize,
    pub members: Members,
    /// The look of each kind, and how many kinds there are.
    pub looks: [Look; MAX_KINDS],
    pub kinds: usize,
    /// From a member's centre to its corner, in steps.
    pub scale: f32,
    pub offset: Vec2,
}

#[derive(Debug)]
pub enum Members {
    Items {
        items: FallingItems,
        subtick: f32,
    },
    /// The GPU works them out, and they take the kinds in turn.
    Rain(Rain),
}

impl Crowd {
    pub fn count(&self) -> usize {
        match &self.members {
            Members::Items { items, .. } => items.len(),
            Members::Rain(rain) => rain.count as usize,
        }
    }

    /// Each member's [`Instance::corner`], unless only the GPU knows them. As one integer, it vectorises better.
    #[inline]
    pub fn corners(&self) -> Option<impl ExactSizeIterator<Item = u32>> {
        let &Self { members: Members::Items { ref items, subtick }, scale, offset, .. } = self else {
            return None;
        };
        Some(items.items().map(move |item| {
            // The low bytes come first on every platform that wgpu runs on.
            let [x, y] = round_to_i16(item.at(subtick) * scale + offset).map(|side| u32::from(side as u16));
            x | y << u16::BITS
        }))
    }

    /// Each member's look, and a stamp that is the same for as long as their kinds are.
    pub fn member_looks(&self) -> Option<(impl ExactSizeIterator<Item = Look>, u64)> {
        let Members::Items { items, .. } = &self.members else { return None };
        Some((items.items().map(|item| self.looks[usize::from(item.kind) % MAX_KINDS]), items.kinds_stamp()))
    }

    pub fn instances(&self) -> impl Iterator<Item = Instance> {
        let members = self
            .corners()
            .zip(self.member_looks())
            .into_iter()
            .flat_map(|(corners, (looks, _))| corners.zip(looks));
        members.map(|(corner, look)| Instance { corner: bytemuck::cast(corner), look })
    }
}

impl Canvas<'_> {
    /// Draws upright sprites of one size. An item's kind is its index into `regions`. Nothing is culled, so each
    /// must lie within 2,000 canvas units of the screen's top left.
    pub fn crowd(&mut self, regions: &[AtlasRegion], size: Vec2, items: &FallingItems, subtick: f32) {
        self.add_crowd(regions, size, Members::Items { items: items.clone(), subtick });
    }

    /// Draws a crowd that the GPU steps. It must be the frame's first.
    pub fn rain(&mut self, regions: &[AtlasRegion], rain: Rain) {
        self.add_crowd(regions, Vec2::splat(rain.shaft.item_size), Members::Rain(rain));
    }

    fn add_crowd(&mut self, regions: &[AtlasRegion], size: Vec2, members: Members) {
        debug_assert!(regions.len() <= MAX_KINDS);
        let (frame, transform) = (&mut *self.frame, self.transform);
        let tint = Colour::WHITE.faded(transform.opacity).premultiplied();
        let mut looks = [Look::default(); MAX_KINDS];
        for (look, region) in looks.iter_mut().zip(regions) {
            *look = Look::upright(steps(size * transform.scale), transform.viewport, region.index, tint);
            frame.regions.insert(region.index);
        }
        let (scale, offset) =
            (transform.scale * STEPS_PER_UNIT, transform.point(-size / 2.0) * STEPS_PER_UNIT);
        let crowd = Crowd { index: frame.sprites.len(), members, looks, kinds: regions.len(), scale, offset };
        // A frame has one crowd. The members of any other are sprites like the rest.
        if frame.crowd.is_some() {
            frame.sprites.extend(crowd.instances());
        } else {
            frame.sprites.push(Instance::default());
            frame.crowd = Some(crowd);
        }
    }
}
