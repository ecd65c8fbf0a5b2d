//! The window's wgpu surface: configured for its size and present mode, acquired, drawn on and presented.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use glam::{UVec2, Vec2};
use image::RgbImage;
use wgpu::CurrentSurfaceTexture as Acquired;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::{PresentMode, WindowOptions, attributes};
use crate::canvas::Frame;
use crate::effects::Effects;
use crate::render::gpu::{self, NO_ADAPTER};
use crate::render::{Gpu, Letterbox, RenderStats, Renderer, offscreen};

/// The fields drop in order, and each must drop before those that it was made from.
pub struct WindowSurface {
    /// The texture that the next frame is drawn on.
    acquired: Option<wgpu::SurfaceTexture>,
    renderer: Renderer,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    /// Whether the swapchain must be made again before the next frame.
    needs_configure: bool,
    pub present_mode: PresentMode,
    pub(super) min_frame_time: Duration,
    /// Whether to ask the GPU how long each frame takes.
    pub times_gpu: bool,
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
        let (present_mode, min_frame_time) = (PresentMode::Fifo, Duration::ZERO);
        let mut surface = Self {
            acquired: None,
            renderer,
            surface,
            config,
            needs_configure: true,
            present_mode,
            min_frame_time,
            times_gpu: false,
            gpu,
            instance,
            window,
        };
        surface.set_frame_pacing(&options.present_mode, Duration::ZERO);
        Ok(surface)
    }

    /// Takes the first of `wanted` that the surface offers, or else vsync.
    pub fn set_frame_pacing(&mut self, wanted: &[PresentMode], min_frame_time: Duration) {
        let offered = self.surface.get_capabilities(&self.gpu.adapter).present_modes;
        let present_mode = wanted.iter().copied().find(|present_mode| offered.contains(&present_mode.mode()));
        self.present_mode = present_mode.unwrap_or(PresentMode::Fifo);
        self.min_frame_time = min_frame_time;
        self.needs_configure |= self.config.present_mode != self.present_mode.mode();
        self.config.present_mode = self.present_mode.mode();
        // Under vsync, a longer queue is only more lag. Without it, the CPU should not wait for the GPU.
        self.config.desired_maximum_frame_latency =
            if self.present_mode == PresentMode::Fifo { 1 } else { 2 };
    }

    pub fn set_full_screen(&self, is_on: bool) {
        self.window.set_fullscreen(attributes::full_screen(is_on));
    }

    /// Waits for a texture to draw on. False means that there is none for now.
    pub fn acquire(&mut self) -> Result<bool> {
        if self.acquired.is_some() {
            return Ok(true);
        }
        let size =
            UVec2::from_array(self.window.inner_size().into()).min(UVec2::splat(self.gpu.max_texture_size()));
        // Configuring a surface of zero size panics, as does one past the texture limit.
        if size.min_element() == 0 {
            return Ok(false);
        }
        if self.needs_configure || size != self.size() {
            self.config.width = size.x;
            self.config.height = size.y;
            self.needs_configure = false;
            self.surface.configure(&self.gpu.device, &self.config);
        }
        self.gpu.check()?;
        match self.surface.get_current_texture() {
            Acquired::Success(texture) => self.acquired = Some(texture),
            Acquired::Suboptimal(texture) => {
                self.acquired = Some(texture);
                self.needs_configure = true;
            }
            Acquired::Timeout | Acquired::Occluded => {}
            Acquired::Outdated => self.needs_configure = true,
            Acquired::Lost => {
                self.surface = self.instance.create_surface(self.window.clone())?;
                self.needs_configure = true;
            }
            Acquired::Validation => bail!("the window can no longer be drawn to"),
        }
        Ok(self.acquired.is_some())
    }

    fn size(&self) -> UVec2 {
        UVec2::new(self.config.width, self.config.height)
    }

    /// From pixels in the window to canvas units.
    pub(super) fn canvas_point(&self, pixel: Vec2) -> Vec2 {
        let letterbox = Letterbox::new(self.size());
        (pixel - letterbox.origin.as_vec2()) / letterbox.pixels_per_unit()
    }

    /// See [`Renderer::set_effects`].
    pub fn set_effects(&mut self, effects: &Effects, waits: bool) -> Result<bool, String> {
        self.renderer.set_effects(effects, waits)
    }

    /// Brings in the rest of the art over the coming frames, so that no later scene waits for it.
    pub fn prefetch(&mut self) {
        self.renderer.prefetch();
    }

    /// Draws `frame` to an image, as large as it is in the window.
    pub fn screenshot(&mut self, frame: &Frame) -> Result<RgbImage> {
        let size = Letterbox::new(self.size()).size;
        Ok(offscreen::capture(&self.gpu, &mut self.renderer, self.config.format, frame, size)?.0)
    }

    /// Draws on the texture that [`WindowSurface::acquire`] waited for.
    pub fn present(&mut self, frame: &Frame) -> Result<RenderStats> {
        let acquired = self.acquired.take().context("no texture was acquired")?;
        let stats = self.renderer.render(&self.gpu, frame, &acquired.texture, self.times_gpu)?;
        self.window.pre_present_notify();
        self.gpu.queue.present(acquired);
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
