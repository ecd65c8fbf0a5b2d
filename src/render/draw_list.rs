//! A frame's sprites as the draw will have them: large ones in pieces, and the still layer as its cells.

use std::ops::Range;

use glam::Vec2;

use super::region::BakedRegion;
use super::sprite_pipelines::Variant;
use crate::base::Rect;
use crate::canvas::{Crowd, Frame, Instance, SCREEN};

#[derive(Default)]
pub struct DrawList {
    /// Back to front, without the crowd.
    pub instances: Vec<Instance>,
    /// The index in `instances` at which the crowd goes, and its size.
    pub crowd_start: usize,
    pub crowd_count: usize,
    /// The least that the shaders must be able to do.
    pub variant: Variant,
    /// For each of the frame's sprites, the index in `instances` where it starts. The end follows.
    starts: Vec<usize>,
    crowd_index: Option<usize>,
}

impl DrawList {
    /// Any `cells` take the place of the still layer's sprites.
    pub fn build(&mut self, frame: &Frame, cells: Option<&[Instance]>) {
        self.instances.clear();
        self.starts.clear();

        self.crowd_index = frame.crowd.as_ref().map(|crowd| crowd.index);
        let still = &frame.still;
        let mut with_effects = frame.sprite_effects.iter().map(|job| job.depth).peekable();

        for (index, &sprite) in frame.sprites.iter().enumerate() {
            self.starts.push(self.instances.len());
            if still.sprites.contains(&index) {
                let own = [sprite];
                let parts =
                    cells.map_or(&own[..], |cells| if index == still.sprites.start { cells } else { &[] });
                self.instances.extend(parts.iter().map(|part| part.moved(still.offset)));
            } else if with_effects.next_if_eq(&index).is_some() {
                self.instances.push(sprite);
            } else if self.crowd_index != Some(index) {
                self.push_in_pieces(sprite);
            }
        }
        self.starts.push(self.instances.len());
        // A game's frame, which starts with a backdrop, stays on a variant that was compiled beforehand.
        let least = if self.crowd_index == Some(0) { Variant::Plain } else { Variant::Usual };
        self.variant =
            self.instances.iter().map(|&sprite| variant_for(sprite, frame)).fold(least, Variant::max);

        self.crowd_start = self.crowd_index.map_or(self.instances.len(), |index| self.starts[index]);
        self.crowd_count = frame.crowd.as_ref().map_or(0, Crowd::count);
    }

    /// A turned sprite stays whole, since its pieces could leave cracks. So does a lit one, whose corners take the light.
    fn push_in_pieces(&mut self, sprite: Instance) {
        let (look, region) = (sprite.look, BakedRegion::of(sprite.look.region()));
        if sprite.rect().size().element_product() > region.min_cut_area as f32
            && look.angle() == 0.0
            && !look.is_lit()
        {
            let pieces = (region.first_piece..).take(region.pieces.len());
            self.instances.extend(pieces.map(|piece| sprite.with_region(piece)));
        } else {
            self.instances.push(sprite);
        }
    }

    /// Each of `patches` takes the place of the frame's sprite at its index, which must be one with an effect.
    pub fn patch(&mut self, patches: impl Iterator<Item = (usize, Instance)>) {
        for (index, patch) in patches {
            self.instances[self.starts[index]] = patch;
        }
    }

    /// Where some of the frame's sprites are in the vertex buffers.
    pub fn places(&self, sprites: Range<usize>) -> Range<usize> {
        let is_past_crowd = |index| self.crowd_index.is_some_and(|crowd| index > crowd);
        let place = |index| self.starts[index] + if is_past_crowd(index) { self.crowd_count } else { 0 };
        place(sprites.start)..place(sprites.end)
    }

    pub fn count(&self) -> usize {
        self.instances.len() + self.crowd_count
    }
}

fn variant_for(sprite: Instance, frame: &Frame) -> Variant {
    let look = sprite.look;
    if look.is_flashing() {
        return Variant::Full;
    }
    if look.angle() == 0.0 {
        return if look.is_lit() { Variant::Usual } else { Variant::Plain };
    }
    // The scissor clips at the screen's edge.
    let rect = sprite.rect();
    let reach = Rect::around(rect.centre(), Vec2::splat(rect.size().length())).intersection(SCREEN);
    let clip = frame.viewports[usize::from(look.viewport())].clip;
    if reach.intersection(clip) == reach { Variant::Usual } else { Variant::Full }
}
