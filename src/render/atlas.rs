//! The atlas on the GPU: its pages, the table of where each region lies on them, and their sampler.
//!
//! A region is uploaded when a frame first needs it, so the first frame waits for no other art. One more
//! page follows the art. It holds the tiles that effects have painted for this frame, which are regions like any other.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::Result;
use glam::{UVec2, uvec2};

use super::Gpu;
use super::gpu::extent;
use super::recorder::Recorder;
use super::region::{self, DecodedRegion, TableEntry, baked};
use crate::canvas::RegionSet;

/// As in `shaders/atlas.wgsl`. A region takes two texels of the table.
const REGIONS_PER_ROW: usize = 128;
const TABLE_WIDTH: u32 = 2 * REGIONS_PER_ROW as u32;
/// An instance names its region in twelve bits.
const MAX_REGIONS: usize = 1 << 12;
pub const TILE_PAGE: u32 = baked::PAGES;
/// The tiles take the table's rows that the art leaves free.
pub const FIRST_TILE_REGION: usize =
    (baked::REGION_TABLE.len() / size_of::<TableEntry>()).next_multiple_of(REGIONS_PER_ROW);
pub const MAX_TILES: usize = MAX_REGIONS - FIRST_TILE_REGION;
/// Prefetching stops for the frame once it has uploaded this much, so that it causes no hitch.
const PREFETCH_BYTES_PER_FRAME: usize = 2 << 20;
/// How many decoded regions may wait to be uploaded.
const PREFETCH_QUEUE_LENGTH: usize = 32;

pub struct Atlas {
    /// A texture array with a layer for each page, so that one binding reaches all the art.
    pages: wgpu::Texture,
    /// The pages without that of the tiles, and then with it. Until it is bound, that page takes up no memory.
    page_views: [wgpu::TextureView; 2],
    sampler: wgpu::Sampler,
    /// Where each region lies on its page. It is a texture, since GL has no storage buffers in the vertex stage.
    table: wgpu::TextureView,
    uploaded: RegionSet,
    missing_count: u16,
    prefetched: Option<Receiver<DecodedRegion>>,
}

impl Atlas {
    pub fn new(gpu: &Gpu) -> Self {
        // wgpu's GL backend takes six square layers for a cube map.
        let layers = TILE_PAGE + 1 + u32::from(gpu.is_gl() && TILE_PAGE + 1 == 6);
        let pages = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("atlas pages"),
            size: wgpu::Extent3d { depth_or_array_layers: layers, ..extent(UVec2::splat(baked::PAGE_SIDE)) },
            mip_level_count: baked::MIP_LEVELS,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            // Not sRGB, so that sampling gives the stored values and the art blends in gamma space, as SVG does.
            format: wgpu::TextureFormat::Rgba8Unorm,
            usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
        });
        let page_views = [TILE_PAGE, TILE_PAGE + 1].map(|count| {
            pages.create_view(&wgpu::TextureViewDescriptor {
                array_layer_count: Some(count),
                ..Default::default()
            })
        });
        let mut entries = baked::REGION_TABLE.to_vec();
        entries.resize(MAX_REGIONS * size_of::<TableEntry>(), 0);
        let size = uvec2(TABLE_WIDTH, (MAX_REGIONS / REGIONS_PER_ROW) as u32);
        Self {
            pages,
            page_views,
            sampler: create_sampler(gpu),
            table: gpu.upload_texture("atlas regions", size, wgpu::TextureFormat::Rgba32Float, &entries),
            uploaded: RegionSet::default(),
            missing_count: region::count(),
            prefetched: None,
        }
    }

    /// What `shaders/atlas.wgsl` declares.
    pub fn bindings(&self, has_tiles: bool) -> [wgpu::BindingResource<'_>; 3] {
        use wgpu::BindingResource::{Sampler, TextureView};
        [
            TextureView(&self.page_views[usize::from(has_tiles)]),
            Sampler(&self.sampler),
            TextureView(&self.table),
        ]
    }

    /// Records a copy of the top left of `sheet` to the page of tiles, and makes `entries` the regions from
    /// [`FIRST_TILE_REGION`] on. An effect cannot paint that page directly, since it reads the atlas as it paints.
    pub fn set_tiles(
        &self,
        recorder: &mut Recorder,
        sheet: &wgpu::Texture,
        size: UVec2,
        mut entries: Vec<TableEntry>,
    ) {
        let page = wgpu::Origin3d { x: 0, y: 0, z: TILE_PAGE };
        let target = wgpu::TexelCopyTextureInfo { origin: page, ..self.pages.as_image_copy() };
        recorder.encoder.copy_texture_to_texture(sheet.as_image_copy(), target, extent(size));

        let rows = entries.len().div_ceil(REGIONS_PER_ROW);
        entries.resize(rows * REGIONS_PER_ROW, TableEntry::default());
        let origin = wgpu::Origin3d { x: 0, y: (FIRST_TILE_REGION / REGIONS_PER_ROW) as u32, z: 0 };
        let target = wgpu::TexelCopyTextureInfo { origin, ..self.table.texture().as_image_copy() };
        recorder.gpu.write_texture(target, uvec2(TABLE_WIDTH, rows as u32), bytemuck::cast_slice(&entries));
    }

    /// Decodes the missing regions on another thread, so that no later frame has to wait for one.
    pub fn prefetch(&mut self) {
        let (sender, receiver) = mpsc::sync_channel(PREFETCH_QUEUE_LENGTH);
        let uploaded = self.uploaded.clone();
        thread::spawn(move || {
            let missing = (0..region::count()).filter(|&index| !uploaded.contains(index));
            // A damaged region is skipped here, and reported by the first frame that needs it.
            for region in missing.flat_map(region::decode) {
                if sender.send(region).is_err() {
                    break;
                }
            }
        });
        self.prefetched = Some(receiver);
    }

    /// Uploads some of the prefetched regions, and then all of `needed` that are still missing.
    pub fn upload_missing(&mut self, gpu: &Gpu, needed: &RegionSet) -> Result<()> {
        if self.missing_count == 0 {
            return Ok(());
        }
        let mut bytes = 0;
        while bytes < PREFETCH_BYTES_PER_FRAME
            && let Some(region) = self.prefetched.as_ref().and_then(|queue| queue.try_recv().ok())
        {
            bytes += region.mip_levels[0].len();
            self.upload(gpu, &region);
        }
        for index in 0..region::count() {
            if needed.contains(index) && !self.uploaded.contains(index) {
                self.upload(gpu, &region::decode(index)?);
            }
        }
        Ok(())
    }

    fn upload(&mut self, gpu: &Gpu, region: &DecodedRegion) {
        if self.uploaded.contains(region.index) {
            return;
        }
        self.uploaded.insert(region.index);
        self.missing_count -= 1;
        for (mip_level, image) in (0_u32..).zip(&region.mip_levels) {
            let corner = region.corner >> mip_level;
            let origin = wgpu::Origin3d { x: corner.x, y: corner.y, z: region.page };
            let target = wgpu::TexelCopyTextureInfo { mip_level, origin, ..self.pages.as_image_copy() };
            gpu.write_texture(target, image.dimensions().into(), image);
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
        mipmap_filter: wgpu::MipmapFilterMode::Nearest,
        ..Default::default()
    })
}
