//! The atlas on the GPU. A picture is sent when a frame first needs it, so the first frame waits for no others.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::Result;
use wgpu::util::DeviceExt;

use super::Gpu;
use super::patch::{self, Decoded, baked};
use crate::canvas::RegionSet;

/// As in `shaders/atlas.wgsl`: 128 frames to a row, two texels to a frame.
const TABLE_WIDTH: u32 = 256;
const TABLE_TEXEL_BYTES: usize = 16;
/// Pictures that are not needed yet stop for the frame once this much of them has been sent.
const PREFETCH_BYTES_PER_FRAME: usize = 2 << 20;
/// How many decoded pictures may wait to be sent.
const PREFETCH_QUEUE: usize = 32;

pub struct Atlas {
    pages: wgpu::Texture,
    sent: RegionSet,
    missing: u16,
    prefetched: Option<Receiver<Decoded>>,
}

impl Atlas {
    pub fn new(gpu: &Gpu) -> Self {
        // GL takes one square layer for a plain texture, and six for a cube.
        let spare = gpu.is_gl() && matches!(baked::PAGES, 1 | 6);
        let (side, layers) = (baked::PAGE_SIDE, baked::PAGES + u32::from(spare));
        let size = wgpu::Extent3d { width: side, height: side, depth_or_array_layers: layers };
        let descriptor = describe("atlas pages", size, baked::MIP_LEVELS, wgpu::TextureFormat::Rgba8Unorm);
        let pages = gpu.device.create_texture(&descriptor);
        Self { pages, sent: RegionSet::default(), missing: patch::count(), prefetched: None }
    }

    pub fn view(&self) -> wgpu::TextureView {
        self.pages.create_view(&Default::default())
    }

    /// Decodes the rest on another thread, so that no later frame has to wait for a picture.
    pub fn prefetch(&mut self) {
        let ((decoded, prefetched), sent) = (mpsc::sync_channel(PREFETCH_QUEUE), self.sent.clone());
        thread::spawn(move || {
            let missing = (0..patch::count()).filter(|&frame| !sent.contains(frame));
            missing.flat_map(patch::decode).all(|region| decoded.send(region).is_ok())
        });
        self.prefetched = Some(prefetched);
    }

    pub fn supply(&mut self, gpu: &Gpu, needed: &RegionSet) -> Result<()> {
        if self.missing == 0 {
            return Ok(());
        }
        let mut bytes = 0;
        while bytes < PREFETCH_BYTES_PER_FRAME
            && let Some(region) = self.prefetched.as_ref().and_then(|queue| queue.try_recv().ok())
        {
            bytes += region.levels[0].len();
            self.send(gpu, &region);
        }
        for frame in 0..patch::count() {
            if needed.contains(frame) && !self.sent.contains(frame) {
                self.send(gpu, &patch::decode(frame)?);
            }
        }
        Ok(())
    }

    fn send(&mut self, gpu: &Gpu, region: &Decoded) {
        if self.sent.contains(region.frame) {
            return;
        }
        self.sent.insert(region.frame);
        self.missing -= 1;
        for (mip_level, image) in (0_u32..).zip(&region.levels) {
            let ((width, height), corner) = (image.dimensions(), region.corner >> mip_level);
            let origin = wgpu::Origin3d { x: corner.x, y: corner.y, z: region.page };
            gpu.queue.write_texture(
                wgpu::TexelCopyTextureInfo { mip_level, origin, ..self.pages.as_image_copy() },
                image,
                wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * width), ..Default::default() },
                wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            );
        }
    }
}

pub fn frames(gpu: &Gpu) -> wgpu::TextureView {
    let row_bytes = TABLE_WIDTH as usize * TABLE_TEXEL_BYTES;
    let mut table = baked::FRAMES.to_vec();
    table.resize(table.len().next_multiple_of(row_bytes), 0);
    let size = wgpu::Extent3d {
        width: TABLE_WIDTH,
        height: (table.len() / row_bytes) as u32,
        depth_or_array_layers: 1,
    };
    let descriptor = describe("atlas frames", size, 1, wgpu::TextureFormat::Rgba32Float);
    gpu.device
        .create_texture_with_data(&gpu.queue, &descriptor, Default::default(), &table)
        .create_view(&Default::default())
}

/// One bilinear sample from the nearest mipmap: sharper than blending two, and half the work.
pub fn sampler(gpu: &Gpu) -> wgpu::Sampler {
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

fn describe(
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
