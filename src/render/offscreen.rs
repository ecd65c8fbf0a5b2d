//! Draws a frame on a texture of our own instead of a window's, and reads it back as an image.

use anyhow::{Context, Result, ensure};
use glam::UVec2;
use image::RgbImage;
use wgpu::TextureFormat::{Bgra8Unorm, Rgba8Unorm};

use super::{AdapterInfo, EffectRenderer, Gpu, RenderStats, Renderer, adapters};
use crate::canvas::{Frame, SCREEN};

const PIXEL_BYTES: u32 = 4;

pub struct OffscreenRenderer {
    gpu: Gpu,
    renderer: Renderer,
    format: wgpu::TextureFormat,
    /// The texture that [`Self::draw`] reuses from call to call.
    target: Option<wgpu::Texture>,
}

impl OffscreenRenderer {
    /// On the best adapter that works.
    pub fn open() -> Result<Self> {
        Self::open_with(false)
    }

    /// With its channels in the order that a window's surface has them.
    pub fn open_with(is_blue_first: bool) -> Result<Self> {
        let format = if is_blue_first { Bgra8Unorm } else { Rgba8Unorm };
        let instance = adapters::instance(wgpu::InstanceDescriptor::new_without_display_handle());
        let (offscreen, warning) =
            adapters::first_working(adapters::ranked(&instance)?, |adapter| Self::new(adapter, format))?;
        if let Some(warning) = warning {
            log::warn!("{warning}");
        }
        Ok(offscreen)
    }

    pub(super) fn new(adapter: wgpu::Adapter, format: wgpu::TextureFormat) -> Result<Self> {
        let gpu = Gpu::open(adapter)?;
        let renderer = Renderer::new(&gpu, format)?;
        gpu.check()?;
        Ok(Self { renderer, gpu, format, target: None })
    }

    pub fn adapter(&self) -> AdapterInfo {
        self.gpu.info()
    }

    pub fn effects(&mut self) -> &mut EffectRenderer {
        &mut self.renderer.effects
    }

    /// For benchmarks: draws at one pixel to a canvas unit, times the pass, and waits for the GPU. Nothing is read back.
    pub fn draw(&mut self, frame: &Frame) -> Result<RenderStats> {
        let target = match self.target.take() {
            Some(target) => target,
            None => create_target(&self.gpu, self.format, SCREEN.size().as_uvec2())?,
        };
        let stats = self.renderer.render(&self.gpu, frame, self.target.insert(target), true)?;
        self.gpu.wait()?;
        Ok(stats)
    }

    /// Drops the GPU times that have not been reported yet.
    pub fn forget_times(&mut self) {
        self.renderer.gpu_timer = Default::default();
    }

    pub fn capture(&mut self, frame: &Frame, size: UVec2) -> Result<(RgbImage, RenderStats)> {
        capture(&self.gpu, &mut self.renderer, self.format, frame, size)
    }
}

/// Draws `frame` as an image of `size` pixels. `format` must be the one that `renderer` was made for.
pub fn capture(
    gpu: &Gpu,
    renderer: &mut Renderer,
    format: wgpu::TextureFormat,
    frame: &Frame,
    size: UVec2,
) -> Result<(RgbImage, RenderStats)> {
    let target = create_target(gpu, format, size)?;
    let stats = renderer.render(gpu, frame, &target, false)?;
    Ok((read_back(gpu, &target)?, stats))
}

/// A texture that a pass can draw on, and that can then be copied from.
fn create_target(gpu: &Gpu, format: wgpu::TextureFormat, size: UVec2) -> Result<wgpu::Texture> {
    let limit = gpu.max_texture_size();
    ensure!(size.max_element() <= limit, "this adapter draws at most {limit} pixels a side");
    let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
    Ok(gpu.create_texture("screenshot", size, format, usage).texture().clone())
}

/// A texture cannot be mapped, so its pixels are copied to a buffer that can.
fn read_back(gpu: &Gpu, texture: &wgpu::Texture) -> Result<RgbImage> {
    // Each row in the buffer must start at a multiple of 256 bytes. The padding is skipped again below.
    let padded_row_bytes =
        (texture.width() * PIXEL_BYTES).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
    let buffer =
        gpu.create_buffer("screenshot", u64::from(padded_row_bytes) * u64::from(texture.height()), usage);
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(padded_row_bytes), ..Default::default() };
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_buffer(
        texture.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
        texture.size(),
    );
    gpu.queue.submit([encoder.finish()]);
    // The mapping is done once the wait is. The callback is not needed: if mapping fails, so does `get_mapped_range`.
    buffer.map_async(wgpu::MapMode::Read, .., drop);
    gpu.wait()?;

    let bytes = buffer.get_mapped_range(..).context("the picture could not be read back")?;
    // A screenshot of a window has the surface's format, which may put blue first.
    let channels = if texture.format() == Bgra8Unorm { [2, 1, 0] } else { [0, 1, 2] };
    Ok(RgbImage::from_fn(texture.width(), texture.height(), |x, y| {
        let pixel = &bytes[y as usize * padded_row_bytes as usize + (x * PIXEL_BYTES) as usize..];
        channels.map(|channel| pixel[channel]).into()
    }))
}
