//! The atlas on the GPU: the regions on its pages, the table of where each lies, and their sampler.
//!
//! A region is given space and uploaded when a frame first needs it, so the first frame waits for no other art, and
//! the benchmark holds one page. What the renderer paints is copied to the pages too, and is a region like any other.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::Result;
use glam::{UVec2, uvec2};

use super::Gpu;
use super::pages::{Pages, Space, texel};
use super::region::baked::{self, GUTTER, MIP_LEVELS};
use super::region::{self, BakedRegion, MipLevels, TableEntry};
use crate::canvas::RegionSet;

/// As in `shaders/atlas.wgsl`.
const REGIONS_PER_ROW: usize = 128;
const TABLE_WIDTH: u32 = (REGIONS_PER_ROW * size_of::<TableEntry>() / size_of::<[f32; 4]>()) as u32;
/// An instance names its region in twelve bits. After the art come the still layer's cells, and the effects' tiles.
pub const CELL_REGIONS: Range<usize> = baked::MAX_REGIONS..baked::MAX_REGIONS + 256;
pub const TILE_REGIONS: Range<usize> = CELL_REGIONS.end..1 << 12;
/// Prefetching stops for the frame once it has uploaded this much, so that it causes no hitch.
const PREFETCH_BYTES_PER_FRAME: usize = 2 << 20;
/// Prefetching leaves room for the still layer and the effects' tiles, so that the atlas seldom grows during play.
const SPARE_PAGES: usize = 2;
/// How many decoded regions may wait to be uploaded.
const PREFETCH_QUEUE_LENGTH: usize = 32;

pub struct Atlas {
    pub pages: Pages,
    sampler: wgpu::Sampler,
    /// Where each region lies. It is a texture, since GL has no storage buffers in the vertex stage.
    table: wgpu::TextureView,
    entries: Vec<TableEntry>,
    /// The entries that the texture lacks.
    changed: Option<Range<usize>>,
    /// For each baked region that has been given space, that of each mip level.
    spaces: Vec<Option<[Space; MIP_LEVELS]>>,
    uploaded: RegionSet,
    prefetched: Option<Receiver<(u16, MipLevels)>>,
}

impl Atlas {
    pub fn new(gpu: &Gpu) -> Self {
        let entries = vec![TableEntry::default(); TILE_REGIONS.end];
        let size = uvec2(TABLE_WIDTH, (entries.len() / REGIONS_PER_ROW) as u32);
        let format = wgpu::TextureFormat::Rgba32Float;
        Self {
            pages: Pages::new(gpu),
            sampler: create_sampler(gpu),
            table: gpu.upload_texture("atlas regions", size, format, bytemuck::cast_slice(&entries)),
            entries,
            changed: None,
            spaces: vec![None; region::count().into()],
            uploaded: RegionSet::default(),
            prefetched: None,
        }
    }

    /// What `shaders/atlas.wgsl` declares.
    pub fn bindings(&self) -> [wgpu::BindingResource<'_>; 3] {
        use wgpu::BindingResource::{Sampler, TextureView};
        [TextureView(&self.pages.view), Sampler(&self.sampler), TextureView(&self.table)]
    }

    pub fn entry(&self, region: u16) -> TableEntry {
        self.entries[usize::from(region)]
    }

    pub fn set_entry(&mut self, region: usize, entry: TableEntry) {
        self.entries[region] = entry;
        let changed = self.changed.take().unwrap_or(region..region);
        self.changed = Some(changed.start.min(region)..changed.end.max(region + 1));
    }

    /// Sends the rows of the table that have changed. Call it before the frame is submitted.
    pub fn upload_table(&mut self, gpu: &Gpu) {
        let Some(changed) = self.changed.take() else { return };
        let rows = changed.start / REGIONS_PER_ROW..changed.end.div_ceil(REGIONS_PER_ROW);
        let entries = &self.entries[rows.start * REGIONS_PER_ROW..rows.end * REGIONS_PER_ROW];
        let target = texel(self.table.texture(), 0, uvec2(0, rows.start as u32));
        gpu.write_texture(target, uvec2(TABLE_WIDTH, rows.len() as u32), bytemuck::cast_slice(entries));
    }

    /// Gives all the art its space, and decodes it on another thread, so that no later frame has to wait for any.
    pub fn prefetch(&mut self) {
        let (sender, receiver) = mpsc::sync_channel(PREFETCH_QUEUE_LENGTH);
        let missing = Vec::from_iter((0..region::count()).filter(|&index| !self.uploaded.contains(index)));
        self.place(missing.clone());
        (0..SPARE_PAGES).for_each(|_| self.pages.add_page());
        thread::spawn(move || {
            // A damaged region is skipped here, and reported by the first frame that needs it.
            let mut decoded =
                missing.into_iter().filter_map(|index| Some((index, region::decode(index).ok()?)));
            decoded.all(|region| sender.send(region).is_ok())
        });
        self.prefetched = Some(receiver);
    }

    /// Uploads some of the prefetched regions, and then all of `needed` that are still missing.
    pub fn upload_missing(&mut self, gpu: &Gpu, needed: &RegionSet) -> Result<()> {
        let missing = Vec::from_iter(needed.without(&self.uploaded));
        self.place(missing.clone());
        self.pages.grow(gpu)?;
        let mut bytes = 0;
        while bytes < PREFETCH_BYTES_PER_FRAME
            && let Some((index, levels)) = self.prefetched.as_ref().and_then(|queue| queue.try_recv().ok())
        {
            bytes += levels[0].len();
            self.upload(gpu, index, &levels);
        }
        for index in missing {
            if !self.uploaded.contains(index) {
                self.upload(gpu, index, &region::decode(index)?);
            }
        }
        Ok(())
    }

    /// Finds space for those of `regions` that have none, and enters them and their pieces in the table.
    fn place(&mut self, mut regions: Vec<u16>) {
        regions.retain(|&index| self.spaces[usize::from(index)].is_none());
        // Tallest first, since each opens a shelf of its own height.
        regions.sort_by_key(|&index| Reverse(BakedRegion::of(index).size.y));
        for index in regions {
            let region = BakedRegion::of(index);
            let padded = region.size.map(|side| (side + 2 * GUTTER).next_multiple_of(GUTTER));
            let spaces = std::array::from_fn(|level| self.pages.allocate(padded >> level as u32));
            self.spaces[usize::from(index)] = Some(spaces);
            let corners = spaces.map(|space| (space.page, space.corner));
            self.set_entry(index.into(), region.table_entry([0, 0, region.size.x, region.size.y], corners));
            for (piece, &texels) in (region.first_piece..).zip(region.pieces) {
                self.set_entry(piece.into(), region.table_entry(texels, corners));
            }
        }
    }

    fn upload(&mut self, gpu: &Gpu, index: u16, levels: &MipLevels) {
        if !self.uploaded.contains(index) {
            self.uploaded.insert(index);
            for (&space, image) in self.spaces[usize::from(index)].iter().flatten().zip(levels) {
                gpu.write_texture(self.pages.target(space), UVec2::from(image.dimensions()), image);
            }
        }
    }
}

/// One bilinear sample from the nearest mip level: sharper than blending two levels, and half the work.
fn create_sampler(gpu: &Gpu) -> wgpu::Sampler {
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        // Gutters keep every sample off the pages' edges, and a software adapter wraps faster than it clamps.
        address_mode_u: wgpu::AddressMode::Repeat,
        address_mode_v: wgpu::AddressMode::Repeat,
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    })
}
