//! Decodes the baked atlas and puts it on the GPU.

use std::thread;

use anyhow::{Context, Result};
use image::{ImageFormat, RgbaImage};
use wgpu::util::DeviceExt;

use crate::platform::Gpu;

mod baked {
    include!(concat!(env!("OUT_DIR"), "/atlas.rs"));
}

/// As in `shaders/atlas.wgsl`: 128 frames to a row, two texels to a frame.
const TABLE_WIDTH: u32 = 256;
const TABLE_TEXEL_BYTES: usize = 16;

pub fn pages(gpu: &Gpu) -> Result<wgpu::TextureView> {
    // GL takes one square layer for a plain texture, and six for a cube.
    let spare = gpu.adapter.get_info().backend == wgpu::Backend::Gl && matches!(baked::PAGES.len(), 1 | 6);
    let layers = baked::PAGES.len() as u32 + u32::from(spare);
    let size =
        wgpu::Extent3d { width: baked::PAGE_SIDE, height: baked::PAGE_SIDE, depth_or_array_layers: layers };
    let texture = gpu.device.create_texture(&describe(
        "atlas pages",
        size,
        baked::MIP_LEVELS,
        wgpu::TextureFormat::Rgba8Unorm,
    ));

    // A page to a core. Each is sent before more are decoded, so that the whole atlas is never in memory twice.
    let cores = thread::available_parallelism().map_or(1, usize::from);
    for (layer, levels) in (0..).zip(baked::PAGES.chunks(cores).flat_map(decode_pages)) {
        for (mip_level, image) in (0..).zip(levels?) {
            let (width, height) = image.dimensions();
            let origin = wgpu::Origin3d { x: 0, y: 0, z: layer };
            gpu.queue.write_texture(
                wgpu::TexelCopyTextureInfo { mip_level, origin, ..texture.as_image_copy() },
                &image,
                wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * width), ..Default::default() },
                wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            );
        }
        gpu.queue.submit([]);
    }
    Ok(texture.create_view(&Default::default()))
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
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        mipmap_filter: wgpu::MipmapFilterMode::Nearest,
        ..Default::default()
    })
}

/// Each page's mipmap levels, each page on a thread of its own.
fn decode_pages(pages: &[[&[u8]; baked::MIP_LEVELS as usize]]) -> Vec<Result<Vec<RgbaImage>>> {
    thread::scope(|scope| {
        let decoders: Vec<_> =
            pages.iter().map(|levels| scope.spawn(|| levels.map(decode).into_iter().collect())).collect();
        decoders
            .into_iter()
            .map(|decoder| decoder.join().ok().context("a page's decoder panicked")?)
            .collect()
    })
}

fn decode(png: &[u8]) -> Result<RgbaImage> {
    Ok(image::load_from_memory_with_format(png, ImageFormat::Png)
        .context("the built-in atlas is damaged")?
        .into_rgba8())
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
