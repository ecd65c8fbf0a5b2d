//! Effects paint pictures, and the one draw draws them.
//!
//! Each effect is a pipeline of its own. Before the main pass it paints each of its sprites into a tile of a sheet,
//! with a texel for each pixel that the sprite will cover. The sheet is copied to the atlas, where the sprites find
//! their tiles as ordinary regions. So an effect costs its own pixels, and the sprite shader knows nothing of it.
//!
//! An effect on the screen paints one tile, as large as the picture, and that is laid over the picture.

mod distances;
mod inspector;
mod painter;
mod pipeline;
mod sheet;
mod slot;
#[cfg(test)]
mod tests;
mod tile;

use std::time::Duration;

use anyhow::Result;
use glam::{UVec2, Vec2};
use wgpu::util::{TextureBlitter, TextureBlitterBuilder};

pub use self::inspector::{LOUPE_SIDE, Probe, Reading};
use self::painter::{Images, Painter, Pass};
use self::pipeline::{EffectCompiler, PICTURE_FORMAT};
use self::sheet::{GUTTER, Scratch, Sheet};
use self::slot::Slot;
use self::tile::{Output, Tile};
use super::atlas::{Atlas, TILE_REGIONS};
use super::gpu::extent;
use super::pages::Space;
use super::pipelines::built_in_shader_error;
use super::recorder::Recorder;
use super::region::baked::PAGE_SIDE;
use super::{Gpu, Letterbox};
use crate::canvas::{EffectJob, EffectSlot, Frame, Instance};
use crate::effects::Effect;

const SPRITES: usize = 0;
const SCREEN: usize = 1;
const CLEAR: Option<wgpu::Color> = Some(wgpu::Color::TRANSPARENT);

pub struct EffectRenderer {
    pub images: Images,
    slots: Vec<Slot>,
    compiler: EffectCompiler,
    /// GL has one context, and wgpu panics if a frame has to wait long for it.
    always_waits: bool,
    /// The sprites' sheet, and the screen's.
    sheets: [Sheet; 2],
    /// The page of the atlas that the sprites' sheet is copied to. An effect cannot paint that, since it reads the atlas.
    page: Option<Space>,
    /// The sprites that lie beneath an effect. It has the target's size and format.
    scene: Scratch,
    target_size: UVec2,
    target_format: wgpu::TextureFormat,
    output: Output,
    /// The sheet, the tile's index and the pixel that the lab is asking about.
    probed: Option<(usize, usize, Vec2)>,
    painter: Option<Painter>,
    blitter: Option<TextureBlitter>,
}

impl EffectRenderer {
    pub(super) fn new(gpu: &Gpu, target_format: wgpu::TextureFormat) -> Self {
        Self {
            images: Images::default(),
            slots: Vec::new(),
            compiler: EffectCompiler::new(gpu),
            always_waits: gpu.is_gl(),
            sheets: Default::default(),
            page: None,
            scene: Scratch::default(),
            target_size: UVec2::ONE,
            target_format,
            output: Output::Picture,
            probed: None,
            painter: None,
            blitter: None,
        }
    }

    /// Puts `effect` in `slot`, and returns whether it is in use yet. If it takes longer than `patience`, it goes on
    /// compiling in the background, so call again on later frames. An error is the driver's, and leaves the previous
    /// effect in use.
    ///
    /// A slot that is never set runs its shipped effect. While a slot has none, its sprites are drawn plain.
    pub fn set(
        &mut self,
        slot: &'static EffectSlot,
        effect: Option<&Effect>,
        patience: Option<Duration>,
    ) -> Result<bool, String> {
        let index = self.find(slot).unwrap_or_else(|| {
            self.slots.push(Slot::new(slot));
            self.slots.len() - 1
        });
        let Some(effect) = effect else {
            self.slots[index].deactivate();
            return Ok(true);
        };
        self.slots[index].request(&self.compiler, effect, patience.filter(|_| !self.always_waits))
    }

    /// What is known of the effect in `slot`, from frames that were inspected or timed.
    pub fn reading(&mut self, slot: &EffectSlot) -> Reading {
        let Some(index) = self.find(slot) else { return Reading::default() };
        let mut reading = self.slots[index].inspector.reading().clone();
        // The pointer may have left, or the sprite gone, since the last report.
        reading.probe.take_if(|_| {
            self.probed.is_none_or(|(sheet, tile, _)| self.sheets[sheet].tiles[tile].slot != index)
        });
        reading
    }

    fn find(&self, declared: &EffectSlot) -> Option<usize> {
        self.slots.iter().position(|slot| slot.declared == declared)
    }

    pub(super) fn record_times(&mut self, times: &[(usize, Duration)]) {
        for &(slot, time) in times {
            self.slots[slot].inspector.record_time(time);
        }
    }

    /// Lays out the frame's tiles, and enters them in the atlas's table. Call it first.
    pub(super) fn prepare(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        letterbox: Letterbox,
        target_size: UVec2,
        atlas: &mut Atlas,
    ) -> Result<()> {
        self.target_size = target_size;
        self.probed = None;
        for (sheet, jobs) in [(SPRITES, &frame.sprite_effects[..]), (SCREEN, frame.screen_effect.as_slice())]
        {
            self.sheets[sheet].tiles.clear();
            for &job in jobs.iter().take(TILE_REGIONS.len()) {
                let tile = self.running_slot(job)?.and_then(|slot| Tile::new(job, slot, frame, letterbox));
                self.sheets[sheet].tiles.extend(tile);
            }
        }
        if !self.sheets[SPRITES].tiles.is_empty() {
            self.sheets[SPRITES].pack();
            let page = self.page.get_or_insert_with(|| atlas.pages.allocate(UVec2::splat(PAGE_SIDE))).page;
            atlas.pages.grow(gpu)?;
            for (tile, region) in self.sheets[SPRITES].tiles.iter().zip(TILE_REGIONS) {
                atlas.set_entry(region, tile.table_entry(page, GUTTER));
            }
        }
        self.sheets[SCREEN].size = target_size;
        for sheet in &mut self.sheets {
            sheet.advance(&self.slots);
        }

        self.output = match frame.inspection {
            None => Output::Picture,
            Some(inspection) if inspection.marks_faults => Output::Marked,
            Some(_) => Output::Shown,
        };
        let pointer = frame.inspection.and_then(|inspection| inspection.probe);
        self.probed = pointer.and_then(|pointer| self.tile_at(letterbox.to_pixels(pointer).floor()));
        Ok(())
    }

    /// The index of the job's slot and its effect's reach, if it has an effect to run.
    fn running_slot(&mut self, job: EffectJob) -> Result<Option<(usize, f32)>> {
        let declared = job.input.slot;
        if self.find(declared).is_none() {
            self.set(declared, Effect::shipped(declared).as_ref(), None).map_err(built_in_shader_error)?;
        }
        Ok(self.find(declared).and_then(|slot| Some((slot, self.slots[slot].active.as_ref()?.reach))))
    }

    /// The topmost sprite's tile, or else the screen's.
    fn tile_at(&self, pixel: Vec2) -> Option<(usize, usize, Vec2)> {
        self.sheets.iter().enumerate().find_map(|(sheet, Sheet { tiles, .. })| {
            let under = tiles.iter().enumerate().filter(|(_, tile)| tile.pixels.contains(pixel + 0.5));
            under.max_by_key(|(_, tile)| tile.job.depth).map(|(index, _)| (sheet, index, pixel))
        })
    }

    /// If a sprite's effect reads the scene: the texture to draw it on, and how many of the sprites it takes.
    pub(super) fn scene_for_sprites(&mut self, gpu: &Gpu) -> Option<(wgpu::TextureView, usize)> {
        let reads_scene = |tile: &&Tile| {
            self.slots[tile.slot].active.as_ref().is_some_and(|active| active.shader.reads_scene)
        };
        let depth = self.sheets[SPRITES].tiles.iter().filter(reads_scene).map(|tile| tile.job.depth).max()?;
        Some((self.scene.sized(gpu, self.target_size, self.target_format), depth))
    }

    /// The same, if there is an effect on the screen.
    pub(super) fn scene_for_screen(&mut self, gpu: &Gpu) -> Option<(wgpu::TextureView, usize)> {
        let depth = self.sheets[SCREEN].tiles.first()?.job.depth;
        Some((self.scene.sized(gpu, self.target_size, self.target_format), depth))
    }

    /// Paints the sprites' tiles, and puts them in the atlas.
    pub(super) fn paint_sprites(&mut self, recorder: &mut Recorder, atlas: &Atlas) -> Result<()> {
        if let Some((picture, page)) = self.paint(recorder, atlas, SPRITES)?.zip(self.page) {
            let (from, used) = (picture.texture().as_image_copy(), extent(self.sheets[SPRITES].used()));
            recorder.encoder.copy_texture_to_texture(from, atlas.pages.target(page), used);
        }
        Ok(())
    }

    /// The index of each sprite that has a tile, and an instance that shows the tile.
    pub(super) fn patches(&self, frame: &Frame) -> impl Iterator<Item = (usize, Instance)> {
        let depths = self.sheets[SPRITES].tiles.iter().map(|tile| tile.job.depth);
        depths.zip(TILE_REGIONS).map(|(depth, region)| (depth, frame.sprites[depth].showing(region as u16)))
    }

    /// How many pixels the frame's effects shade, with the two copies that an effect on the screen takes.
    pub(super) fn painted_pixels(&self) -> f32 {
        let tiles = self.sheets.iter().flat_map(|sheet| &sheet.tiles);
        let copies =
            2.0 * self.sheets[SCREEN].tiles.len() as f32 * self.target_size.as_vec2().element_product();
        tiles.map(|tile| tile.placement.texels.size().element_product()).sum::<f32>() + copies
    }

    /// Fills `target` with the scene, and the screen's tile over that.
    pub(super) fn paint_screen(
        &mut self,
        recorder: &mut Recorder,
        atlas: &Atlas,
        target: &wgpu::TextureView,
    ) -> Result<()> {
        let picture = self.paint(recorder, atlas, SCREEN)?;
        let device = &recorder.gpu.device;
        let blitter = self.blitter.get_or_insert_with(|| {
            let blend = wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING;
            TextureBlitterBuilder::new(device, self.target_format).blend_state(blend).build()
        });
        for layer in self.scene.0.iter().chain(&picture) {
            blitter.copy(device, &mut recorder.encoder, layer, target);
            recorder.draws.effects += 1;
        }
        Ok(())
    }

    /// Records a pass for each effect that has tiles on a sheet. Returns the sheet's picture, if any has.
    fn paint(
        &mut self,
        recorder: &mut Recorder,
        atlas: &Atlas,
        index: usize,
    ) -> Result<Option<wgpu::TextureView>> {
        let (gpu, sheet) = (recorder.gpu, &mut self.sheets[index]);
        if sheet.tiles.is_empty() {
            return Ok(None);
        }
        let painter = self.painter.get_or_insert_with(|| Painter::new(gpu, &self.compiler));
        painter.set_images(gpu, &self.images);
        let picture = sheet.picture.sized(gpu, sheet.size, PICTURE_FORMAT);
        let history_format = self.compiler.history_format;
        // The first pass on each texture clears it, since an effect may `discard` a pixel.
        let (mut clear_picture, mut clear_returned) = (CLEAR, CLEAR);

        for (slot, Slot { active, inspector, .. }) in self.slots.iter_mut().enumerate() {
            let tiles = sheet.tiles.iter().filter(|tile| tile.slot == slot);
            let strokes = Vec::from_iter(tiles.map(|tile| (tile, tile.placement, self.output)));
            let (Some(active), Some(&(largest, ..))) = (active.as_ref(), strokes.first()) else { continue };
            let keeps_history = active.shader.reads_history;
            let returned = keeps_history.then(|| sheet.returned[0].sized(gpu, sheet.size, history_format));
            // A stand-in of another format would make a software driver compile the effect twice.
            if keeps_history && sheet.returned[1].0.is_none() {
                sheet.returned[1].sized(gpu, sheet.size, history_format);
            }
            let mut attachments = vec![(&picture, clear_picture.take())];
            attachments.extend(returned.as_ref().map(|view| (view, clear_returned.take())));
            let (scene, history) = (self.scene.0.as_ref(), sheet.returned[1].0.as_ref());
            let pass =
                Pass { active, attachments: &attachments, timed_as: Some(slot), atlas, scene, history };
            painter.paint(recorder, &pass, &strokes)?;

            if !matches!(self.output, Output::Picture) && !inspector.is_busy() {
                let probed = self.probed.filter(|probed| probed.0 == index);
                let probed = probed
                    .map(|(_, tile, pixel)| (&sheet.tiles[tile], pixel))
                    .filter(|(tile, _)| tile.slot == slot);
                let targets = inspector
                    .targets
                    .iter_mut()
                    .zip([PICTURE_FORMAT, history_format])
                    .take(attachments.len());
                let targets = Vec::from_iter(
                    targets.map(|(target, format)| target.sized(gpu, inspector::REPORT_SIZE, format)),
                );
                let attachments = Vec::from_iter(targets.iter().map(|view| (view, CLEAR)));
                let pass = Pass { attachments: &attachments, timed_as: None, ..pass };
                painter.paint(recorder, &pass, &inspector::strokes(largest, probed, self.output))?;
                inspector.read_back(recorder, targets[0].texture(), probed);
            }
        }
        Ok(Some(picture))
    }
}
