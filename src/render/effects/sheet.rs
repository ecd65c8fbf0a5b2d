//! A frame's tiles side by side on one texture, and what is kept of them for the next frame.

use std::collections::HashMap;

use etagere::{AtlasAllocator, size2};
use glam::{UVec2, Vec2, vec2};
use wgpu::TextureUsages;

use super::slot::Slot;
use super::tile::{History, Tile};
use crate::base::Rect;
use crate::render::Gpu;
use crate::render::gpu::size_of_texture;
use crate::render::region::baked::PAGE_SIDE;

/// Texels round a packed tile, so that filtering never reaches a neighbour.
pub const GUTTER: f32 = 1.0;
/// Tiles that do not fit on the atlas's page are shrunk by this much, until they do.
const SHRINK: f32 = 0.7;
/// After a longer gap, or a step back in time, an effect starts afresh.
const MAX_DELTA_SECONDS: f32 = 1.0;

/// The slot, the generation of its shader, the viewport and the sprite's id.
type Key = (usize, u32, u8, u32);

#[derive(Default)]
pub struct Sheet {
    pub tiles: Vec<Tile>,
    pub size: UVec2,
    pub picture: Scratch,
    /// What the effects return on this frame, and what they returned on the one before. The two take turns, since a
    /// pass cannot read the texture that it paints.
    pub returned: [Scratch; 2],
    /// The tiles on each of those.
    painted: [HashMap<Key, History>; 2],
    allocator: Option<AtlasAllocator>,
}

impl Sheet {
    /// Places the tiles within one page of the atlas, with a texel to a pixel if there is room.
    pub fn pack(&mut self) {
        let allocator = self
            .allocator
            .get_or_insert_with(|| AtlasAllocator::new(size2(PAGE_SIDE as i32, PAGE_SIDE as i32)));
        // Tallest first, since a tile opens a shelf of its own height.
        self.tiles.sort_by(|one, other| other.pixels.size().y.total_cmp(&one.pixels.size().y));
        let mut scale = 1.0;
        let mut place = |scale: f32| {
            allocator.clear();
            self.tiles.iter_mut().try_for_each(|tile| {
                let size = (tile.pixels.size() * scale).ceil().max(Vec2::ONE);
                let padded = (size + 2.0 * GUTTER).as_ivec2();
                let corner = allocator.allocate(size2(padded.x, padded.y))?.rectangle.min;
                let min = vec2(corner.x as f32, corner.y as f32) + GUTTER;
                tile.place(Rect { min, max: min + size }, GUTTER);
                Some(())
            })
        };
        while place(scale).is_none() {
            scale *= SHRINK;
        }
        // The size only grows, and by doubling, so that the textures are seldom made again.
        self.size = self.size.max(self.used().map(u32::next_power_of_two));
    }

    /// How far the tiles reach from the top left.
    pub fn used(&self) -> UVec2 {
        self.tiles.iter().fold(UVec2::ZERO, |used, tile| used.max(tile.placement.texels.max.as_uvec2()))
    }

    /// Gives each tile its history. A frame at the same time as the last, as in a pause, is that frame over again.
    pub fn advance(&mut self, slots: &[Slot]) {
        let key = |Tile { slot, job, .. }: &Tile| {
            let generation = slots[*slot].active.as_ref().map_or(0, |active| active.generation);
            (*slot, generation, job.viewport, job.input.id)
        };
        let has_moved_on = |tile| Some(self.painted[0].get(&key(tile))?.seconds != tile.job.input.seconds);
        // Only a tile that was there before can tell.
        if self.tiles.iter().filter_map(has_moved_on).max().unwrap_or(true) {
            self.painted.swap(0, 1);
            self.returned.swap(0, 1);
        }
        let [now, before] = &mut self.painted;
        now.clear();
        for tile in &mut self.tiles {
            let seconds = tile.job.input.seconds;
            let is_recent =
                |history: &History| (0.0..=MAX_DELTA_SECONDS).contains(&(seconds - history.seconds));
            tile.history = before.get(&key(tile)).copied().filter(is_recent);
            now.insert(key(tile), History { seconds, placement: tile.placement });
        }
    }
}

/// A texture that passes paint and read, made when it is first needed.
#[derive(Default)]
pub struct Scratch(pub Option<wgpu::TextureView>);

impl Scratch {
    /// A texture cannot be resized, so one of another size is replaced.
    pub fn sized(&mut self, gpu: &Gpu, size: UVec2, format: wgpu::TextureFormat) -> wgpu::TextureView {
        self.0.take_if(|view| size_of_texture(view.texture()) != size);
        let usage =
            TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_SRC;
        self.0.get_or_insert_with(|| gpu.create_texture("effects", size, format, usage)).clone()
    }
}
