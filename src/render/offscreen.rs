//! Draws a frame on a texture of our own instead of a window's, and reads it back as an image.

use anyhow::{Context, Result, ensure};
use glam::UVec2;
use image::RgbImage;
use wgpu::TextureFormat::{Bgra8Unorm, Rgba8Unorm};

use super::gpu::size_of_texture;
use super::{AdapterInfo, EffectRenderer, Gpu, Letterbox, RenderOptions, RenderStats, Renderer, adapters};
use crate::canvas::Frame;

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

    /// For benchmarks: draws as a window of `size` pixels would, times that, and waits for the GPU.
    pub fn draw(&mut self, frame: &Frame, size: UVec2) -> Result<RenderStats> {
        self.draw_with(frame, size, RenderOptions { times_gpu: true, ..RenderOptions::LIVE })
    }

    pub(super) fn draw_with(
        &mut self,
        frame: &Frame,
        size: UVec2,
        options: RenderOptions,
    ) -> Result<RenderStats> {
        let target = match self.target.take().filter(|target| size_of_texture(target) == size) {
            Some(target) => target,
            None => create_target(&self.gpu, self.format, size)?,
        };
        let stats = self.renderer.render(&self.gpu, frame, self.target.insert(target), options)?;
        self.gpu.wait()?;
        Ok(stats)
    }

    /// What [`Self::draw`] last drew.
    pub fn picture(&self) -> Result<RgbImage> {
        read_back(&self.gpu, self.target.as_ref().context("nothing has been drawn")?)
    }

    /// The pixels that the last [`Self::draw`] shaded for sprites and effects, over those of the canvas. It draws the
    /// sprites again to count them, which spoils the picture.
    pub fn overdraw(&mut self) -> Result<f32> {
        let target = self.target.as_ref().context("nothing has been drawn")?;
        self.renderer.count_layers(&self.gpu, target)?;
        let sprites: u64 = self.picture()?.pixels().map(|pixel| u64::from(pixel[0])).sum();
        let canvas = Letterbox::new(size_of_texture(target)).size.as_vec2().element_product();
        Ok((sprites as f32 + self.renderer.effects.painted_pixels()) / canvas)
    }

    pub fn caught_on_gpu(&self) -> Result<u64> {
        self.renderer.caught_on_gpu(&self.gpu)
    }

    /// Drops the GPU times that have not been reported yet.
    pub fn forget_times(&mut self) {
        self.renderer.gpu_timer = Default::default();
    }

    pub fn capture(&mut self, frame: &Frame, size: UVec2) -> Result<(RgbImage, RenderStats)> {
        capture(&self.gpu, &mut self.renderer, self.format, frame, size)
    }
}

#[cfg(test)]
impl OffscreenRenderer {
    /// Another renderer on the same adapter.
    pub(super) fn twin(&self) -> Self {
        Self::new(self.gpu.adapter.clone(), self.format).unwrap()
    }

    pub(super) fn atlas_pages(&self) -> u32 {
        self.renderer.atlas.pages.view.texture().depth_or_array_layers()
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
    let stats = renderer.render(gpu, frame, &target, RenderOptions::SNAPSHOT)?;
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
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(padded_row_bytes), ..Default::default() };
    let bytes =
        gpu.read_back(u64::from(padded_row_bytes) * u64::from(texture.height()), |encoder, buffer| {
            let to = wgpu::TexelCopyBufferInfo { buffer, layout };
            encoder.copy_texture_to_buffer(texture.as_image_copy(), to, texture.size());
        })?;
    // A screenshot of a window has the surface's format, which may put blue first.
    let channels = if texture.format() == Bgra8Unorm { [2, 1, 0] } else { [0, 1, 2] };
    Ok(RgbImage::from_fn(texture.width(), texture.height(), |x, y| {
        let pixel = &bytes[y as usize * padded_row_bytes as usize + (x * PIXEL_BYTES) as usize..];
        channels.map(|channel| pixel[channel]).into()
    }))
}
