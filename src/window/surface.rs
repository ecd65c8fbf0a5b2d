//! A window's surface, through resizes and losses.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use glam::{UVec2, Vec2};
use image::RgbImage;
use wgpu::CurrentSurfaceTexture as Next;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::{PresentMode, WindowOptions, attributes};
use crate::canvas::Frame;
use crate::effects::Effects;
use crate::render::gpu::{self, NO_ADAPTER};
use crate::render::{Gpu, Letterbox, RenderStats, Renderer, offscreen};

/// The fields drop in order, and each must go before those that it came from.
pub struct WindowSurface {
    next: Option<wgpu::SurfaceTexture>,
    renderer: Renderer,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_stale: bool,
    pub present: PresentMode,
    pub(super) shortest_frame: Duration,
    pub gpu: Gpu,
    instance: wgpu::Instance,
    pub(super) window: Arc<Window>,
}

impl WindowSurface {
    pub fn new(event_loop: &ActiveEventLoop, window: Arc<Window>, options: &WindowOptions) -> Result<Self> {
        // GL needs the display from the start.
        let display = Box::new(event_loop.owned_display_handle());
        let instance = gpu::instance(wgpu::InstanceDescriptor::new_with_display_handle(display));
        let surface = instance.create_surface(window.clone()).ok().context(NO_ADAPTER)?;
        let gpu = Gpu::open(&instance, Some(&surface))?;

        let offered = surface.get_capabilities(&gpu.adapter);
        // Not sRGB: the art blends in gamma space, as SVG does.
        let formats = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let format = formats.into_iter().find(|format| offered.formats.contains(format));
        let config = wgpu::SurfaceConfiguration {
            format: format.context("the window offers no 8-bit colour format")?,
            ..surface.get_default_config(&gpu.adapter, 1, 1).context(NO_ADAPTER)?
        };
        let renderer = Renderer::new(&gpu, config.format)?;
        let (present, shortest_frame) = (PresentMode::Fifo, Duration::ZERO);
        let mut surface = Self {
            next: None,
            renderer,
            surface,
            config,
            is_stale: true,
            present,
            shortest_frame,
            gpu,
            instance,
            window,
        };
        surface.set_pace(&options.present, options.shortest_frame);
        Ok(surface)
    }

    /// Takes the first of `wanted` that the surface offers, or else vsync.
    pub fn set_pace(&mut self, wanted: &[PresentMode], shortest_frame: Duration) {
        let offered = self.surface.get_capabilities(&self.gpu.adapter).present_modes;
        let present = wanted.iter().copied().find(|present| offered.contains(&present.mode()));
        (self.present, self.shortest_frame) = (present.unwrap_or(PresentMode::Fifo), shortest_frame);
        self.is_stale |= self.config.present_mode != self.present.mode();
        self.config.present_mode = self.present.mode();
        // Under vsync, a longer queue is only more lag. Without it, the CPU should not wait for the GPU.
        self.config.desired_maximum_frame_latency = if self.present == PresentMode::Fifo { 1 } else { 2 };
    }

    pub fn set_full_screen(&self, is_on: bool) {
        self.window.set_fullscreen(attributes::full_screen(is_on));
    }

    /// Waits for a texture to draw on. False means that there is none for now.
    pub fn acquire(&mut self) -> Result<bool> {
        if self.next.is_some() {
            return Ok(true);
        }
        let size =
            UVec2::from_array(self.window.inner_size().into()).min(UVec2::splat(self.gpu.largest_side()));
        if size.min_element() == 0 {
            return Ok(false);
        }
        if self.is_stale || size != self.size() {
            (self.config.width, self.config.height, self.is_stale) = (size.x, size.y, false);
            self.surface.configure(&self.gpu.device, &self.config);
        }
        self.gpu.check()?;
        match self.surface.get_current_texture() {
            Next::Success(texture) => self.next = Some(texture),
            Next::Suboptimal(texture) => (self.next, self.is_stale) = (Some(texture), true),
            Next::Timeout | Next::Occluded => {}
            Next::Outdated => self.is_stale = true,
            Next::Lost => {
                (self.surface, self.is_stale) = (self.instance.create_surface(self.window.clone())?, true)
            }
            Next::Validation => bail!("the window can no longer be drawn to"),
        }
        Ok(self.next.is_some())
    }

    fn size(&self) -> UVec2 {
        UVec2::new(self.config.width, self.config.height)
    }

    pub(super) fn canvas_point(&self, pixel: Vec2) -> Vec2 {
        let letterbox = Letterbox::new(self.size());
        (pixel - letterbox.origin.as_vec2()) / letterbox.pixels_per_unit()
    }

    /// As [`Renderer::set_effects`].
    pub fn set_effects(&mut self, effects: &Effects, waits: bool) -> Result<bool, String> {
        self.renderer.set_effects(effects, waits)
    }

    /// Brings in the rest of the art over the coming frames, so that no later scene waits for its pictures.
    pub fn prefetch(&mut self) {
        self.renderer.prefetch();
    }

    /// Draws `frame` to a picture, as large as it is in the window.
    pub fn picture(&mut self, frame: &Frame) -> Result<RgbImage> {
        let size = Letterbox::new(self.size()).size;
        Ok(offscreen::capture(&self.gpu, &mut self.renderer, self.config.format, frame, size)?.0)
    }

    /// Draws on the texture that [`WindowSurface::acquire`] waited for.
    pub fn show(&mut self, frame: &Frame) -> Result<RenderStats> {
        let next = self.next.take().context("no texture was acquired")?;
        let stats = self.renderer.render(&self.gpu, frame, &next.texture)?;
        self.window.pre_present_notify();
        self.gpu.queue.present(next);
        Ok(stats)
    }
}

impl PresentMode {
    fn mode(self) -> wgpu::PresentMode {
        match self {
            Self::Fifo => wgpu::PresentMode::Fifo,
            Self::Mailbox => wgpu::PresentMode::Mailbox,
            Self::Immediate => wgpu::PresentMode::Immediate,
        }
    }
}
