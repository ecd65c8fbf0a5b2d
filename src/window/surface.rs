//! The window's wgpu surface: configured for its size and present mode, acquired, drawn on and presented.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use glam::{UVec2, Vec2};
use image::RgbImage;
use wgpu::CurrentSurfaceTexture as Acquired;

use winit::window::Window;

use super::crash_guard::CrashGuard;
use super::{PresentMode, attributes};
use crate::canvas::Frame;
use crate::render::{EffectRenderer, Gpu, Letterbox, RenderOptions, RenderStats, Renderer, offscreen};

/// Under vsync, a second frame in the queue lets the CPU and the GPU overlap, and adds a refresh of lag. From this
/// rate up the lag is at most 5 ms, and without the overlap refreshes would be missed.
const DEEP_QUEUE_MILLIHERTZ: u32 = 200_000;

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
    /// How many frames may wait for the monitor, if the player has chosen.
    chosen_latency: Option<u32>,
    pub render_options: RenderOptions,
    /// In a window, a software GL writes its timestamps before it has drawn anything.
    has_true_timestamps: bool,
    pub gpu: Gpu,
    pub(super) instance: wgpu::Instance,
    pub(super) window: Arc<Window>,
    /// As the latest event gave it. To ask the window would be a trip to the display server, and a panic if that is gone.
    pub(super) window_size: UVec2,
}

impl WindowSurface {
    pub(super) fn new(
        instance: &wgpu::Instance,
        adapter: wgpu::Adapter,
        window: Arc<Window>,
    ) -> Result<Self> {
        let _crash_guard = CrashGuard::hold(adapter.get_info().backend);
        let surface = instance.create_surface(window.clone())?;
        let gpu = Gpu::open(adapter)?;

        let offered = surface.get_capabilities(&gpu.adapter);
        // Not sRGB: the art blends in gamma space, as SVG does.
        let formats = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let format = formats.into_iter().find(|format| offered.formats.contains(format));
        let config = wgpu::SurfaceConfiguration {
            format: format.context("the window offers no 8-bit colour format")?,
            ..surface.get_default_config(&gpu.adapter, 1, 1).context("it cannot draw in the window")?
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
            chosen_latency: None,
            render_options: RenderOptions::LIVE,
            has_true_timestamps: !(gpu.is_gl() && gpu.info().is_software),
            gpu,
            instance: instance.clone(),
            window_size: UVec2::from_array(window.inner_size().into()),
            window,
        };
        surface.set_frame_pacing(&[], Duration::ZERO);
        // An adapter can fail as late as its first frame. This one is empty, so no user's shader can be the cause.
        if surface.acquire()? {
            let mut empty = Frame::default();
            empty.begin();
            surface.present(&empty)?;
        }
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
        self.follow_monitor();
    }

    /// With `None`, it suits the monitor.
    pub fn set_frame_latency(&mut self, frames: Option<u32>) {
        if std::mem::replace(&mut self.chosen_latency, frames) != frames {
            self.follow_monitor();
        }
    }

    /// Call it when the window may have moved to another monitor.
    pub(super) fn follow_monitor(&mut self) {
        let refresh = self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        let latency = self.chosen_latency.unwrap_or(frame_latency(self.present_mode, refresh));
        self.needs_configure |=
            std::mem::replace(&mut self.config.desired_maximum_frame_latency, latency) != latency;
    }

    pub fn set_full_screen(&self, is_on: bool) {
        // On X11, winit does not know what the window manager has done, and ignores a change that it thinks is none.
        if self.window.fullscreen().is_some() == is_on {
            self.window.set_fullscreen(attributes::full_screen(!is_on));
        }
        self.window.set_fullscreen(attributes::full_screen(is_on));
    }

    /// Makes the swapchain again if need be. False means that the window has no size.
    fn configure(&mut self) -> Result<bool> {
        // Configuring a surface of zero size panics, as does one past the texture limit.
        let size = self.window_size.min(UVec2::splat(self.gpu.max_texture_size()));
        let has_size = size.min_element() > 0;
        if has_size && (self.needs_configure || size != self.size()) {
            self.config.width = size.x;
            self.config.height = size.y;
            self.needs_configure = false;
            self.surface.configure(&self.gpu.device, &self.config);
        }
        self.gpu.check().map(|()| has_size)
    }

    /// Waits for a texture to draw on. False means that there is none for now.
    pub fn acquire(&mut self) -> Result<bool> {
        if self.acquired.is_some() {
            return Ok(true);
        }
        if !self.configure()? {
            return Ok(false);
        }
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

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.config.width, self.config.height)
    }

    pub fn is_blue_first(&self) -> bool {
        self.config.format == wgpu::TextureFormat::Bgra8Unorm
    }

    /// From pixels in the window to canvas units.
    pub(super) fn canvas_point(&self, pixel: Vec2) -> Vec2 {
        let letterbox = Letterbox::new(self.size());
        (pixel - letterbox.origin.as_vec2()) / letterbox.pixels_per_unit()
    }

    pub fn effects(&mut self) -> &mut EffectRenderer {
        &mut self.renderer.effects
    }

    /// Brings in the rest of the art over the coming frames, so that no later scene waits for it.
    pub fn prefetch(&mut self) -> Result<()> {
        self.renderer.prefetch(&self.gpu)
    }

    pub fn caught_on_gpu(&self) -> Result<u64> {
        self.renderer.caught_on_gpu(&self.gpu)
    }

    /// Draws `frame` to an image, as large as it is in the window.
    pub fn screenshot(&mut self, frame: &Frame) -> Result<RgbImage> {
        self.capture(frame, Letterbox::new(self.size()).size)
    }

    pub fn capture(&mut self, frame: &Frame, size: UVec2) -> Result<RgbImage> {
        Ok(offscreen::capture(&self.gpu, &mut self.renderer, self.config.format, frame, size)?.0)
    }

    /// Draws on the texture that [`WindowSurface::acquire`] waited for.
    pub fn present(&mut self, frame: &Frame) -> Result<RenderStats> {
        let acquired = self.acquired.as_ref().context("no texture was acquired")?;
        let times_gpu = self.render_options.times_gpu && self.has_true_timestamps;
        let stats = self.renderer.render(
            &self.gpu,
            frame,
            &acquired.texture,
            RenderOptions { times_gpu, ..self.render_options },
        )?;
        // After this call, Wayland holds the next frame back until the monitor wants one.
        if self.present_mode == PresentMode::Fifo {
            self.window.pre_present_notify();
        }
        if let Some(acquired) = self.acquired.take() {
            self.gpu.queue.present(acquired);
        }

        Ok(stats)
    }
}

impl Drop for WindowSurface {
    /// On a lost device, wgpu lets go of a texture only if it is dropped while a thread unwinds. A surface that still
    /// has one panics when it is dropped, and leaves its swapchain on the window.
    fn drop(&mut self) {
        if let Some(texture) = self.acquired.take_if(|_| self.gpu.check().is_err()) {
            let _ = catch_unwind(AssertUnwindSafe(move || {
                let _texture = texture;
                resume_unwind(Box::new(()))
            }));
        }
    }
}

/// How many frames may wait for the monitor. Without vsync, the CPU should never wait for the GPU.
fn frame_latency(present_mode: PresentMode, refresh_millihertz: Option<u32>) -> u32 {
    if present_mode == PresentMode::Fifo && refresh_millihertz < Some(DEEP_QUEUE_MILLIHERTZ) { 1 } else { 2 }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn under_vsync_only_a_fast_monitor_gets_a_second_frame_in_the_queue() {
        let rates = [None, Some(60_000), Some(165_000), Some(239_760), Some(360_000)];
        assert_eq!(rates.map(|rate| frame_latency(PresentMode::Fifo, rate)), [1, 1, 1, 2, 2]);
        assert_eq!(rates.map(|rate| frame_latency(PresentMode::Immediate, rate)), [2; 5]);
    }
}
