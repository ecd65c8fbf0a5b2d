//! Turns a [`Frame`] into pixels with one instanced draw for its sprites, and one draw for its text.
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
//! A sprite with an effect is no exception. Beforehand, the effect paints a tile, and the sprite shows that.
//!
//! Start at [`Renderer::render`]. `docs/renderer.md` walks through the rest, from the device to the draw.

pub mod adapters;
mod atlas;
mod effects;
mod globals;
mod gpu;
mod gpu_timer;
#[cfg(test)]
mod harness;
mod letterbox;
pub mod offscreen;
mod pipelines;
mod recorder;
mod region;
mod shaper;
mod sprites;
#[cfg(test)]
mod tests;
mod text;

use std::time::{Duration, Instant};

use anyhow::Result;
use bytemuck::Zeroable;
use glam::UVec2;

use self::atlas::Atlas;
pub use self::effects::{EffectRenderer, LOUPE_SIDE, Probe, Reading};
pub use self::gpu::{AdapterInfo, Gpu};
use self::gpu_timer::GpuTimer;
pub use self::letterbox::Letterbox;
pub use self::offscreen::OffscreenRenderer;
pub use self::recorder::DrawCalls;
use self::recorder::Recorder;
pub use self::shaper::missing_warning;
use self::sprites::SpriteRenderer;
use self::text::LabelRenderer;
use crate::canvas::{Frame, Instance};

/// The colour of the letterbox bars, which are all that the sprites leave uncovered.
const CLEAR_COLOUR: wgpu::Color = wgpu::Color { r: 0.07, g: 0.045, b: 0.09, a: 1.0 };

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
    pub effects: EffectRenderer,
    atlas: Atlas,
    sprites: SpriteRenderer,
    labels: LabelRenderer,
    gpu_timer: GpuTimer,
}

impl Renderer {
    /// A pipeline is compiled for one colour format, so every target must have this `format`.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Result<Self> {
        let atlas = Atlas::new(gpu);
        Ok(Self {
            effects: EffectRenderer::new(gpu, format),
            sprites: SpriteRenderer::new(gpu, &atlas, format)?,
            atlas,
            labels: LabelRenderer::new(gpu, format),
            gpu_timer: GpuTimer::default(),
        })
    }

    /// Uploads the rest of the atlas over the coming frames.
    pub fn prefetch(&mut self) {
        self.atlas.prefetch();
    }

    /// Draws `frame` on `target`, which may be a window's surface texture or an offscreen one.
    pub fn render(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        target: &wgpu::Texture,
        times_gpu: bool,
    ) -> Result<RenderStats> {
        let size = gpu::size_of_texture(target);
        let letterbox = Letterbox::new(size);
        let mut stats = RenderStats { sprites: frame.sprites.len(), size, ..RenderStats::default() };
        let mut step_start = Instant::now();
        let mut end_step = || std::mem::replace(&mut step_start, Instant::now()).elapsed();

        let Self { effects, atlas, sprites, labels, gpu_timer } = self;
        stats.is_timed = times_gpu && gpu_timer.begin_frame(gpu);
        let encoder = gpu.device.create_command_encoder(&Default::default());
        let mut recorder = Recorder { gpu, encoder, timer: gpu_timer, draws: DrawCalls::default() };
        atlas.upload_missing(gpu, &frame.regions)?;

        // Only an effect that looks at other sprites needs them drawn beforehand, on a texture that it can read.
        let draw_scene = |recorder: &mut Recorder, sprites: &SpriteRenderer, (scene, depth)| {
            let mut pass = recorder.begin_pass(&[(&scene, Some(CLEAR_COLOUR))], None);
            sprites.draw(&mut pass, frame, 0..depth, letterbox, &mut recorder.draws);
        };
        effects.prepare(frame, letterbox, size)?;
        if let Some(scene) = effects.scene_for_sprites(gpu) {
            let hidden = frame.sprite_effects.iter().map(|job| (job.depth, Instance::zeroed()));
            sprites.upload(&mut recorder, frame, letterbox, hidden)?;
            draw_scene(&mut recorder, sprites, scene);
        }
        effects.paint_sprites(&mut recorder, atlas)?;
        stats.submit = end_step();
        stats.sprite_bytes = sprites.upload(&mut recorder, frame, letterbox, effects.patches(frame))?;
        stats.upload = end_step();
        labels.prepare(gpu, frame, letterbox, size)?;
        stats.missing_character =
            labels.take_missing().inspect(|&missing| log::warn!("{}", missing_warning(missing)));
        stats.text = end_step();

        let view = target.create_view(&Default::default());
        let (mut first_sprite, mut clear) = (0, Some(CLEAR_COLOUR));
        if let Some((scene, depth)) = effects.scene_for_screen(gpu) {
            draw_scene(&mut recorder, sprites, (scene, depth));
            effects.paint_screen(&mut recorder, atlas, &view)?;
            (first_sprite, clear) = (depth, None);
        }

        // Most frames have only this pass.
        let mut pass = recorder.begin_pass(&[(&view, clear)], None);
        sprites.draw(&mut pass, frame, first_sprite..frame.sprites.len(), letterbox, &mut recorder.draws);
        // glyphon works in pixels of the whole target.
        pass.set_viewport(0.0, 0.0, size.x as f32, size.y as f32, 0.0, 1.0);
        labels.draw(&mut pass, &mut recorder.draws)?;
        // Dropping a pass ends it.
        drop(pass);

        let Recorder { mut encoder, draws, .. } = recorder;
        stats.draws = draws;
        gpu_timer.resolve(&mut encoder);
        // Until here, commands were only recorded. Submitting starts them, and does not wait for them.
        gpu.queue.submit([encoder.finish()]);
        if let Some(times) = gpu_timer.take_oldest(gpu) {
            stats.earlier_gpu = Some(times.frame);
            effects.record_times(&times.effects);
        }
        stats.submit += end_step();

        gpu.check()?;
        Ok(stats)
    }
}
