//! Turns a frame into pixels: one draw for all its sprites, and one for all its text.

mod atlas;
mod effect_pipelines;
pub mod gpu;
mod gpu_timer;
mod letterbox;
pub mod offscreen;
mod patch;
mod pipelines;
mod sprites;
#[cfg(test)]
mod tests;
mod text;
mod uniforms;

use std::time::{Duration, Instant};

use anyhow::Result;
use glam::UVec2;
use serde::Serialize;

pub use self::gpu::{AdapterInfo, Gpu};
use self::gpu_timer::GpuTimer;
pub use self::letterbox::Letterbox;
pub use self::offscreen::OffscreenRenderer;
use self::sprites::Sprites;
use self::text::Text;
use crate::canvas::Frame;
use crate::effects::Effects;

/// The bars beside the canvas, in a window of another shape.
const BARS: wgpu::Color = wgpu::Color { r: 0.07, g: 0.045, b: 0.09, a: 1.0 };

/// Counted where the calls are made.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct DrawCalls {
    pub sprites: u32,
    pub text: u32,
}

/// What it took to draw one frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct RenderStats {
    pub draws: DrawCalls,
    pub sprites: usize,
    pub sprite_bytes: usize,
    /// Of the target, in pixels.
    pub size: UVec2,
    /// CPU time to copy the instances, to lay out the text, and to record and submit the draws.
    pub upload: Duration,
    pub text: Duration,
    pub submit: Duration,
    /// Whether the GPU is timing this frame.
    pub is_timed: bool,
    /// The GPU's time for the oldest timed frame that has not been told yet.
    pub earlier_gpu: Option<Duration>,
}

pub struct Renderer {
    sprites: Sprites,
    text: Text,
    pub gpu_timer: GpuTimer,
}

impl Renderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Result<Self> {
        let sprites = Sprites::new(gpu, format)?;
        Ok(Self { sprites, text: Text::new(gpu, format), gpu_timer: GpuTimer::default() })
    }

    /// Whether `effects` are the ones that run now. Unless it `waits`, ask again on later frames. After an error,
    /// which is the driver's reason for refusing them, those before go on running.
    pub fn set_effects(&mut self, effects: &Effects, waits: bool) -> Result<bool, String> {
        self.sprites.effect_pipelines.request(effects, waits)
    }

    /// Brings in the rest of the art over the coming frames.
    pub fn prefetch(&mut self) {
        self.sprites.atlas.prefetch();
    }

    /// The same for a window and for a PNG.
    pub fn render(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        target: &wgpu::Texture,
        times_gpu: bool,
    ) -> Result<RenderStats> {
        let size = UVec2::new(target.width(), target.height());
        let letterbox = Letterbox::new(size);
        let mut stats = RenderStats { sprites: frame.sprites.len(), size, ..RenderStats::default() };
        let mut last = Instant::now();
        let mut lap = || std::mem::replace(&mut last, Instant::now()).elapsed();

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        self.sprites.atlas.supply(gpu, &frame.regions)?;
        stats.submit = lap();
        stats.sprite_bytes = self.sprites.upload(gpu, &mut encoder, frame, letterbox)?;
        stats.upload = lap();
        self.text.prepare(gpu, frame, letterbox, size)?;
        stats.text = lap();

        let view = target.create_view(&Default::default());
        let timestamp_writes = if times_gpu { self.gpu_timer.start(gpu) } else { None };
        stats.is_timed = timestamp_writes.is_some();
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: wgpu::LoadOp::Clear(BARS), store: wgpu::StoreOp::Store },
            })],
            timestamp_writes,
            ..Default::default()
        });
        let Letterbox { origin, size: inner } = letterbox;
        pass.set_scissor_rect(origin.x, origin.y, inner.x, inner.y);
        pass.set_viewport(origin.x as f32, origin.y as f32, inner.x as f32, inner.y as f32, 0.0, 1.0);
        self.sprites.draw(&mut pass, frame, &mut stats.draws);
        pass.set_viewport(0.0, 0.0, size.x as f32, size.y as f32, 0.0, 1.0);
        self.text.draw(&mut pass, &mut stats.draws)?;
        drop(pass);
        if stats.is_timed {
            self.gpu_timer.stop(&mut encoder);
        }
        gpu.queue.submit([encoder.finish()]);
        stats.earlier_gpu = self.gpu_timer.read(gpu);
        stats.submit += lap();

        gpu.check()?;
        Ok(stats)
    }
}
