//! Turns a [`Frame`] into pixels with one instanced draw for its sprites, and one draw for its text.
//!
//! A draw call has to end wherever the texture, the blend state or the scissor changes, so here none of them does:
//!
//! - All the art is in one texture array, the atlas, and each sprite names its own region of it.
//! - Colours are premultiplied, so one blend state both covers and adds light.
//! - The shaders clip each sprite to its viewport.
//!
//! What is left of a sprite fits in a 16-byte `Instance`. Each frame copies its instances to two vertex buffers, back to
//! front, and `shaders/sprite.wgsl` makes a quad of each. There is no depth buffer, no index buffer and no sorting.
//!
//! A sprite with an effect is no exception. Beforehand, the effect paints a tile, and the sprite shows that.
//!
//! Start at [`Renderer::render`]. `docs/renderer.md` walks through the rest, from the device to the draw.

pub mod adapters;
mod atlas;
mod draw_list;
mod effects;
mod globals;
mod gpu;
mod gpu_timer;
#[cfg(test)]
mod harness;
mod letterbox;
pub mod offscreen;
mod pages;
mod pipelines;
mod rain;
mod recorder;
mod region;
mod shaper;
mod sprite_pipelines;
mod sprites;
mod still;
#[cfg(test)]
mod tests;
mod text;
mod upscaler;
mod vertex_buffers;

use std::time::{Duration, Instant};

use anyhow::Result;

use glam::UVec2;

use self::atlas::Atlas;
pub use self::effects::{EffectRenderer, LOUPE_SIDE, Probe, Reading};
pub use self::gpu::{AdapterInfo, Gpu};
use self::gpu_timer::GpuTimer;
pub use self::letterbox::Letterbox;
pub use self::offscreen::OffscreenRenderer;
use self::rain::RainStepper;
pub use self::recorder::DrawCalls;
use self::recorder::Recorder;
pub use self::shaper::missing_warning;
use self::sprite_pipelines::Variant;
use self::sprites::{Draw, SpriteRenderer};
use self::still::StillLayer;
use self::text::LabelRenderer;
use self::upscaler::Upscaler;
use crate::canvas::{Crowd, Frame, Instance, Members};

/// The colour of the letterbox bars, which are all that the sprites leave uncovered.
const CLEAR_COLOUR: wgpu::Color = wgpu::Color { r: 0.07, g: 0.045, b: 0.09, a: 1.0 };

#[derive(Clone, Copy)]
pub struct RenderOptions {
    pub times_gpu: bool,
    /// The share of the target's width and height that sprites and effects are drawn at. Text always has all of it.
    pub scale: f32,
    /// Whether more such frames will follow, so that a still layer is worth painting.
    pub keeps_still: bool,
}

impl RenderOptions {
    pub const LIVE: Self = Self { times_gpu: false, scale: 1.0, keeps_still: true };
    pub const SNAPSHOT: Self = Self { keeps_still: false, ..Self::LIVE };
}

/// What it took to draw one frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct RenderStats {
    pub draws: DrawCalls,
    pub sprites: usize,
    /// The instances' bytes that were sent to the GPU.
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
    still: StillLayer,
    labels: LabelRenderer,
    gpu_timer: GpuTimer,
    /// These two are made when a frame first needs them. The rain ends with the first frame that has none.
    upscaler: Option<Upscaler>,
    rain: Option<RainStepper>,
}

impl Renderer {
    /// A pipeline is compiled for one colour format, so every target must have this `format`.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Result<Self> {
        Ok(Self {
            effects: EffectRenderer::new(gpu, format),
            atlas: Atlas::new(gpu),
            sprites: SpriteRenderer::new(gpu, format)?,
            still: StillLayer::default(),
            labels: LabelRenderer::new(gpu, format),
            gpu_timer: GpuTimer::default(),
            upscaler: None,
            rain: None,
        })
    }

    /// Compiles the games' other pipelines now, and uploads the rest of the atlas over the coming frames.
    pub fn prefetch(&mut self, gpu: &Gpu) -> Result<()> {
        self.atlas.prefetch();
        let variants = [Variant::Full, Variant::Still];
        variants
            .into_iter()
            .try_for_each(|variant| self.sprites.pipelines.get(&gpu.device, variant).map(drop))
    }

    /// Draws `frame` on `target`, which may be a window's surface texture or an offscreen one.
    pub fn render(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        target: &wgpu::Texture,
        options: RenderOptions,
    ) -> Result<RenderStats> {
        let size = gpu::size_of_texture(target);
        let mut stats = RenderStats { sprites: frame.sprite_count(), size, ..RenderStats::default() };
        let mut step_start = Instant::now();
        let mut end_step = || std::mem::replace(&mut step_start, Instant::now()).elapsed();
        let (view, on_target) = (target.create_view(&Default::default()), Letterbox::new(size));
        let (stage, letterbox) = self.stage(gpu, &view, on_target, options.scale)?;
        self.prepare(gpu, frame, letterbox, gpu::size_of_texture(stage.texture()), options.keeps_still)?;

        let Self { effects, atlas, sprites, still, labels, gpu_timer, upscaler, rain } = self;
        stats.is_timed = options.times_gpu && gpu_timer.begin_frame(gpu);
        let mut recorder = Recorder::new(gpu, gpu_timer);
        let clear = Some(CLEAR_COLOUR);

        // Only an effect that looks at other sprites needs them drawn beforehand, on a texture that it can read.
        if let Some((scene, depth)) = effects.scene_for_sprites(gpu) {
            sprites.list.patch(frame.sprite_effects.iter().map(|job| (job.depth, Instance::default())));
            sprites.upload(&mut recorder, frame, letterbox)?;
            sprites.draw(&mut recorder, sprites.plan(0..depth, (&scene, clear), letterbox))?;
            sprites.list.patch(frame.sprite_effects.iter().map(|job| (job.depth, frame.sprites[job.depth])));
        }
        effects.paint_sprites(&mut recorder, atlas)?;
        sprites.list.patch(effects.patches(frame));
        stats.submit = end_step();
        stats.sprite_bytes = sprites.upload(&mut recorder, frame, letterbox)?;
        stats.upload = end_step();
        labels.prepare(gpu, frame, on_target, size)?;
        stats.missing_character =
            labels.take_missing().inspect(|&missing| log::warn!("{}", missing_warning(missing)));
        stats.text = end_step();

        let stepper = rain.take();
        if let Some(crowd @ &Crowd { members: Members::Rain(falling), .. }) = frame.crowd.as_ref() {
            let stepper = stepper.map_or_else(|| RainStepper::new(gpu), Ok)?;
            rain.insert(stepper).step(
                &mut recorder,
                falling,
                crowd,
                &sprites.buffers,
                sprites.list.crowd_start,
            );
        }
        still.paint(&mut recorder, frame, sprites, atlas)?;
        let (mut first_sprite, mut stage_clear) = (0, clear);
        if let Some((scene, depth)) = effects.scene_for_screen(gpu) {
            sprites.draw(&mut recorder, sprites.plan(0..depth, (&scene, clear), letterbox))?;
            effects.paint_screen(&mut recorder, atlas, &stage)?;
            (first_sprite, stage_clear) = (depth, None);
        }

        // Most frames have only this pass. Dropping a pass ends it.
        let draw = sprites.plan(first_sprite..frame.sprites.len(), (&stage, stage_clear), letterbox);
        let mut pass = sprites.draw(&mut recorder, draw)?;
        if let Some(upscaler) = upscaler.as_ref().filter(|_| stage != view) {
            drop(pass);
            pass = upscaler.draw(&mut recorder, (&view, clear), on_target);
        }
        // glyphon works in pixels of the whole target.
        pass.set_viewport(0.0, 0.0, size.x as f32, size.y as f32, 0.0, 1.0);
        labels.draw(&mut pass, &mut recorder.draws)?;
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

    /// What the sprites are drawn on, and where. That is the target itself, unless the render scale makes it smaller.
    fn stage(
        &mut self,
        gpu: &Gpu,
        target: &wgpu::TextureView,
        letterbox: Letterbox,
        scale: f32,
    ) -> Result<(wgpu::TextureView, Letterbox)> {
        let scaled = (letterbox.size.as_vec2() * scale).round().as_uvec2().max(UVec2::ONE);
        if scaled == letterbox.size {
            return Ok((target.clone(), letterbox));
        }
        let upscaler = Upscaler::resized(self.upscaler.take(), gpu, scaled, target.texture().format())?;
        Ok((self.upscaler.insert(upscaler).picture.clone(), Letterbox::filling(scaled)))
    }

    /// All that takes space in the atlas, which cannot grow once recording has begun, and then the draw list.
    fn prepare(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        letterbox: Letterbox,
        stage_size: UVec2,
        keeps_still: bool,
    ) -> Result<()> {
        let Self { effects, atlas, sprites, still, .. } = self;
        atlas.upload_missing(gpu, &frame.regions)?;
        effects.prepare(gpu, frame, letterbox, stage_size, atlas)?;
        let cells = if keeps_still { still.prepare(gpu, frame, letterbox.size, atlas)? } else { None };
        atlas.upload_table(gpu);
        sprites.bind(gpu, atlas);
        sprites.list.build(frame, cells);
        Ok(())
    }

    /// Draws the last frame's sprites on its `target` again, each as one level of red.
    fn count_layers(&mut self, gpu: &Gpu, target: &wgpu::Texture) -> Result<()> {
        let (view, mut timer) = (target.create_view(&Default::default()), GpuTimer::default());
        let mut recorder = Recorder::new(gpu, &mut timer);
        let draw = Draw {
            target: (&view, Some(wgpu::Color::BLACK)),
            letterbox: Letterbox::new(gpu::size_of_texture(target)),
            places: 0..self.sprites.list.count(),
            variant: Variant::Overdraw,
        };
        self.sprites.draw(&mut recorder, draw)?;
        gpu.queue.submit([recorder.encoder.finish()]);
        Ok(())
    }

    /// How many items of the last frame's rain have met the tray. It waits for the GPU.
    pub fn caught_on_gpu(&self, gpu: &Gpu) -> Result<u64> {
        self.rain.as_ref().map_or(Ok(0), |rain| rain.caught(gpu))
    }
}
