//! Turns a [`Frame`] into pixels with one render pass: one instanced draw for its sprites, and one draw for its text.
//!
//! A draw call has to end wherever the texture, the blend state or the scissor changes, so here none of them does:
//!
//! - All the art is in one texture array, the atlas, and each sprite names its own region of it.
//! - Colours are premultiplied, so one blend state both covers and adds light.
//! - The fragment shader clips each sprite to its viewport.
//!
//! What is left of a sprite fits in a 16-byte `Instance`. Each frame copies its instances to a vertex buffer, back to
//! front, and `shaders/sprite.wgsl` makes a quad of each. There is no depth buffer, no index buffer and no sorting.
//!
//! Start at [`Renderer::render`]. `docs/renderer.md` walks through the rest, from the device to the draw.

pub mod adapters;
mod atlas;
mod effect_pipelines;
mod globals;
mod gpu;
mod gpu_timer;
mod letterbox;
pub mod offscreen;
mod pipelines;
mod region;
mod shaper;
mod sprites;
#[cfg(test)]
mod tests;
mod text;

use std::time::{Duration, Instant};

use anyhow::Result;
use glam::UVec2;
use serde::Serialize;

pub use self::gpu::{AdapterInfo, Gpu};
use self::gpu_timer::GpuTimer;
pub use self::letterbox::Letterbox;
pub use self::offscreen::OffscreenRenderer;
pub use self::shaper::missing_warning;
use self::sprites::SpriteRenderer;
use self::text::LabelRenderer;
use crate::canvas::Frame;
use crate::effects::Effects;

/// The colour of the letterbox bars, which are all that the sprites leave uncovered.
const CLEAR_COLOUR: wgpu::Color = wgpu::Color { r: 0.07, g: 0.045, b: 0.09, a: 1.0 };

/// The draw calls of one frame, counted where they are made.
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
    /// The target's size, in pixels.
    pub size: UVec2,
    /// CPU time to copy the instances, to lay out the text, and to record and submit the draws.
    pub upload: Duration,
    pub text: Duration,
    pub submit: Duration,
    /// Whether the GPU is timing this frame.
    pub is_timed: bool,
    /// The GPU's time for an earlier frame: the oldest timed one that has not been reported yet.
    pub earlier_gpu: Option<Duration>,
    /// A character that no font has, on the first frame that shows one.
    pub missing_character: Option<char>,
}

pub struct Renderer {
    sprites: SpriteRenderer,
    labels: LabelRenderer,
    gpu_timer: GpuTimer,
}

impl Renderer {
    /// A pipeline is compiled for one colour format, so every target must have this `format`.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Result<Self> {
        Ok(Self {
            sprites: SpriteRenderer::new(gpu, format)?,
            labels: LabelRenderer::new(gpu, format),
            gpu_timer: GpuTimer::default(),
        })
    }

    /// Switches to `effects`, and returns whether they are in use yet. Unless `waits` is set they compile in the
    /// background, so call again on later frames. An error is the driver's, and leaves the previous effects in use.
    pub fn set_effects(&mut self, effects: &Effects, waits: bool) -> Result<bool, String> {
        self.sprites.effect_pipelines.request(effects, waits)
    }

    /// Uploads the rest of the atlas over the coming frames.
    pub fn prefetch(&mut self) {
        self.sprites.atlas.prefetch();
    }

    /// Draws `frame` on `target`, which may be a window's surface texture or an offscreen one.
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
        let mut step_start = Instant::now();
        let mut end_step = || std::mem::replace(&mut step_start, Instant::now()).elapsed();

        // Uploads come first, since an encoder can record no copy while a pass is open.
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        self.sprites.atlas.upload_missing(gpu, &frame.regions)?;
        stats.submit = end_step();
        stats.sprite_bytes = self.sprites.upload(gpu, &mut encoder, frame, letterbox)?;
        stats.upload = end_step();
        self.labels.prepare(gpu, frame, letterbox, size)?;
        stats.missing_character =
            self.labels.take_missing().inspect(|&missing| log::warn!("{}", missing_warning(missing)));
        stats.text = end_step();

        let view = target.create_view(&Default::default());
        let timestamp_writes = if times_gpu { self.gpu_timer.timestamp_writes(gpu) } else { None };
        stats.is_timed = timestamp_writes.is_some();
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(CLEAR_COLOUR),
                    store: wgpu::StoreOp::Store,
                },
            })],
            timestamp_writes,
            ..Default::default()
        });
        // The pass's viewport maps clip space onto the letterbox, and the scissor keeps the bars clean.
        let Letterbox { origin, size: inner } = letterbox;
        pass.set_scissor_rect(origin.x, origin.y, inner.x, inner.y);
        pass.set_viewport(origin.x as f32, origin.y as f32, inner.x as f32, inner.y as f32, 0.0, 1.0);
        self.sprites.draw(&mut pass, frame, &mut stats.draws);
        // glyphon works in pixels of the whole target.
        pass.set_viewport(0.0, 0.0, size.x as f32, size.y as f32, 0.0, 1.0);
        self.labels.draw(&mut pass, &mut stats.draws)?;
        // Dropping a pass ends it.
        drop(pass);

        self.gpu_timer.resolve(&mut encoder);
        // Until here, commands were only recorded. Submitting starts them, and does not wait for them.
        gpu.queue.submit([encoder.finish()]);
        stats.earlier_gpu = self.gpu_timer.take_oldest(gpu);
        stats.submit += end_step();

        gpu.check()?;
        Ok(stats)
    }
}
