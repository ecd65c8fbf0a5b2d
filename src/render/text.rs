//! All of a frame's labels, in one glyphon draw.
//!
//! glyphon is wgpu middleware: it has a pipeline and a glyph atlas of its own, uploads in `prepare`, and then draws
//! into our pass.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::ops::Range;

use anyhow::{Context, Result};
use glam::{UVec2, Vec2, vec2};
use glyphon::TextArea;

use super::shaper::{SHAPED_SIZE, ShapedLine, Shaper};
use super::{DrawCalls, Gpu, Letterbox};
use crate::canvas::{Colour, Edge, Frame, Label, font};

/// Glyphs are rasterised again for each font size, so a zooming label grows in steps.
const SIZES_PER_PIXEL: f32 = 4.0;
/// Text under this many pixels, as in the menu's previews, is prepared last. The glyph atlas's packer opens a new shelf
/// for each such glyph while it has room. If larger ones came after, it would grow for them until it ran out of buckets.
const TINY_SIZE: f32 = 8.0;
/// How far an outline and a shadow lie from their text, in font sizes.
const OUTLINE_RADIUS: f32 = 0.075;
const SHADOW_OFFSET: f32 = 0.07;
/// glyphon has no outlines, so one is made of dark copies of the text in a ring.
const OUTLINE_COPIES: usize = 12;

/// A label rounded to whole pixels and 8-bit colour, so that one which drifts by less is not laid out again.
#[derive(PartialEq)]
struct PixelLabel {
    text: Range<usize>,
    anchor: Vec2,
    size: f32,
    align: f32,
    colour: [u8; 4],
    edge: Edge,
    clip: [i32; 4],
}

impl PixelLabel {
    fn new(label: &Label, letterbox: Letterbox) -> Self {
        Self {
            text: label.text.clone(),
            anchor: letterbox.to_pixels(label.anchor).round(),
            size: (label.size * letterbox.pixels_per_unit() * SIZES_PER_PIXEL).round().max(1.0)
                / SIZES_PER_PIXEL,
            align: label.align.share(),
            colour: label.colour.bytes(),
            edge: label.edge,
            clip: letterbox.pixel_edges(label.clip),
        }
    }
}

pub struct LabelRenderer {
    shaper: Shaper,
    glyphs: glyphon::SwashCache,
    atlas: glyphon::TextAtlas,
    viewport: glyphon::Viewport,
    renderer: glyphon::TextRenderer,
    /// Shaping is costly, so a line is kept for as long as it is shown.
    lines: HashMap<String, ShapedLine>,
    /// This frame's labels, kept here to reuse the allocation.
    labels: Vec<PixelLabel>,
    /// What glyphon last prepared. Most frames show the same again, and so skip the work.
    prepared_labels: Vec<PixelLabel>,
    prepared_text: String,
    prepared_size: UVec2,
}

impl LabelRenderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let cache = glyphon::Cache::new(&gpu.device);
        // `ColorMode::Web` blends in gamma space, as the sprites do.
        let mut atlas = glyphon::TextAtlas::with_color_mode(
            &gpu.device,
            &gpu.queue,
            &cache,
            format,
            glyphon::ColorMode::Web,
        );
        Self {
            shaper: Shaper::new(),
            glyphs: glyphon::SwashCache::new(),
            viewport: glyphon::Viewport::new(&gpu.device, &cache),
            renderer: glyphon::TextRenderer::new(&mut atlas, &gpu.device, Default::default(), None),
            atlas,
            lines: HashMap::new(),
            labels: Vec::new(),
            prepared_labels: Vec::new(),
            prepared_text: String::new(),
            prepared_size: UVec2::ZERO,
        }
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: &Frame, letterbox: Letterbox, target: UVec2) -> Result<()> {
        let visible = frame.labels.iter().filter(|label| label.colour.alpha() > 0.0);
        self.labels.clear();
        let labels = visible.map(|label| PixelLabel::new(label, letterbox));
        self.labels.extend(labels.clone().filter(|label| label.size >= TINY_SIZE));
        self.labels.extend(labels.filter(|label| label.size < TINY_SIZE));
        if self.labels == self.prepared_labels
            && frame.text == self.prepared_text
            && target == self.prepared_size
        {
            return Ok(());
        }
        std::mem::swap(&mut self.labels, &mut self.prepared_labels);
        self.prepared_text.clone_from(&frame.text);
        self.prepared_size = target;

        for text in self.prepared_labels.iter().flat_map(|label| frame.text[label.text.clone()].lines()) {
            if let Some(line) = self.lines.get_mut(text) {
                line.is_in_use = true;
            } else {
                self.lines.insert(text.to_owned(), self.shaper.shape(text));
            }
        }
        self.lines.retain(|_, line| std::mem::take(&mut line.is_in_use));

        let lines = &self.lines;
        let areas = self.prepared_labels.iter().flat_map(|label| {
            let text = &frame.text[label.text.clone()];
            let middle = text.matches('\n').count() as f32 / 2.0;
            (text.lines().enumerate())
                .flat_map(move |(row, text)| text_areas(label, &lines[text], row as f32 - middle))
        });
        // Lets the glyph atlas evict the glyphs that this frame does not use.
        self.atlas.trim();
        self.viewport.update(&gpu.queue, glyphon::Resolution { width: target.x, height: target.y });
        self.renderer
            .prepare(
                &gpu.device,
                &gpu.queue,
                &mut self.shaper.fonts,
                &mut self.atlas,
                &self.viewport,
                areas,
                &mut self.glyphs,
            )
            .context("the text does not fit on the graphics device")
    }

    /// See [`Shaper::take_missing`].
    pub fn take_missing(&mut self) -> Option<char> {
        self.shaper.take_missing()
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, draws: &mut DrawCalls) -> Result<()> {
        if !self.lines.is_empty() {
            self.renderer.render(&self.atlas, &self.viewport, pass)?;
            draws.text += 1;
        }
        Ok(())
    }
}

/// One line of a label, `row` lines below its anchor: first the copies that make its edge, then the text itself.
fn text_areas<'a>(label: &PixelLabel, line: &'a ShapedLine, row: f32) -> impl Iterator<Item = TextArea<'a>> {
    let &PixelLabel { size, clip: [left, top, right, bottom], .. } = label;
    let scale = size / SHAPED_SIZE;
    let baseline = (row * font::LINE_HEIGHT + font::CAP_HEIGHT / 2.0) * size;
    let pen = label.anchor + vec2(-line.width * scale * label.align, baseline).round();
    let copy = move |offset: Vec2, [r, g, b, a]: [u8; 4]| {
        TextArea {
            buffer: &line.buffer,
            left: pen.x + offset.x,
            // glyphon rounds the baseline and the top apart, so the same rounding keeps the baseline in place.
            top: pen.y + offset.y.round() - (line.baseline * scale).round(),
            scale,
            bounds: glyphon::TextBounds { left, top, right, bottom },
            default_color: glyphon::Color::rgba(r, g, b, a),
            custom_glyphs: &[],
        }
    };

    let (copies, radius, down) = match label.edge {
        Edge::None => (0, 0.0, 0.0),
        Edge::Shadow => (1, 0.0, SHADOW_OFFSET),
        Edge::Outline => (OUTLINE_COPIES, OUTLINE_RADIUS, SHADOW_OFFSET / 3.0),
    };
    // Ink behind translucent text would muddy it, so the edge fades sooner. Its copies add up to that opacity.
    let transparency = 1.0 - (f32::from(label.colour[3]) / 255.0).powi(3);
    let ink = Colour::INK.faded(1.0 - transparency.powf(1.0 / copies.max(1) as f32)).bytes();
    let offset = move |index| Vec2::from_angle(index as f32 / copies as f32 * TAU) * radius + vec2(0.0, down);
    (0..copies).map(move |index| copy(offset(index) * size, ink)).chain([copy(Vec2::ZERO, label.colour)])
}
