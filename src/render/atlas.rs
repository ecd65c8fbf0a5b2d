//! The atlas on the GPU: its pages, the table of where each region lies on them, and their sampler.
//!
//! A region is uploaded when a frame first needs it, so the first frame waits for no other art.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::Result;
use wgpu::util::DeviceExt;

use super::Gpu;
use super::region::{self, DecodedRegion, baked};
use crate::canvas::RegionSet;

/// The region table's width, as in `shaders/atlas.wgsl`: 128 regions to a row, and two texels to a region.
const TABLE_WIDTH: u32 = 256;
const TABLE_TEXEL_BYTES: usize = size_of::<[f32; 4]>();
/// Prefetching stops for the frame once it has uploaded this much, so that it causes no hitch.
const PREFETCH_BYTES_PER_FRAME: usize = 2 << 20;
/// How many decoded regions may wait to be uploaded.
const PREFETCH_QUEUE_LENGTH: usize = 32;

pub struct Atlas {
    /// A texture array with a layer for each page, so that one binding reaches all the art.
    pages: wgpu::Texture,
    uploaded: RegionSet,
    missing_count: u16,
    prefetched: Option<Receiver<DecodedRegion>>,
}

impl Atlas {
    pub fn new(gpu: &Gpu) -> Self {
        // wgpu's GL backend takes one square layer for a plain texture, and six for a cube map.
        let extra_layers = u32::from(gpu.is_gl() && matches!(baked::PAGES, 1 | 6));
        let size = wgpu::Extent3d {
            width: baked::PAGE_SIDE,
            height: baked::PAGE_SIDE,
            depth_or_array_layers: baked::PAGES + extra_layers,
        };
        // Not sRGB, so that sampling gives the stored values and the art blends in gamma space, as SVG does.
        let descriptor =
            texture_descriptor("atlas pages", size, baked::MIP_LEVELS, wgpu::TextureFormat::Rgba8Unorm);
        let pages = gpu.device.create_texture(&descriptor);
        Self { pages, uploaded: RegionSet::default(), missing_count: region::count(), prefetched: None }
    }

    pub fn pages_view(&self) -> wgpu::TextureView {
        self.pages.create_view(&Default::default())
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
            let (width, height) = image.dimensions();
            let corner = region.corner >> mip_level;
            let origin = wgpu::Origin3d { x: corner.x, y: corner.y, z: region.page };
            // The write runs ahead of the next submission. Unlike a copy from a buffer, it takes unpadded rows.
            gpu.queue.write_texture(
                wgpu::TexelCopyTextureInfo { mip_level, origin, ..self.pages.as_image_copy() },
                image,
                wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * width), ..Default::default() },
                wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            );
        }
    }
}

/// Where each region lies on its page. The table is a texture, since GL has no storage buffers in the vertex stage.
pub fn create_region_table(gpu: &Gpu) -> wgpu::TextureView {
    let row_bytes = TABLE_WIDTH as usize * TABLE_TEXEL_BYTES;
    let mut table = baked::REGION_TABLE.to_vec();
    table.resize(table.len().next_multiple_of(row_bytes), 0);
    let size = wgpu::Extent3d {
        width: TABLE_WIDTH,
        height: (table.len() / row_bytes) as u32,
        depth_or_array_layers: 1,
    };
    let descriptor = texture_descriptor("atlas regions", size, 1, wgpu::TextureFormat::Rgba32Float);
    gpu.device
        .create_texture_with_data(&gpu.queue, &descriptor, Default::default(), &table)
        .create_view(&Default::default())
}

/// One bilinear sample from the nearest mip level: sharper than blending two levels, and half the work.
pub fn create_sampler(gpu: &Gpu) -> wgpu::Sampler {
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

/// A texture that the CPU writes and shaders read.
fn texture_descriptor(
    label: &str,
    size: wgpu::Extent3d,
    mip_level_count: u32,
    format: wgpu::TextureFormat,
) -> wgpu::TextureDescriptor<'_> {
    wgpu::TextureDescriptor {
        label: Some(label),
        size,
        mip_level_count,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        view_formats: &[],
    }
}
