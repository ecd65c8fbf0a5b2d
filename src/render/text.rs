//! All of a frame's labels, in one glyphon draw.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::ops::Range;
use std::sync::Arc;

use anyhow::{Context, Result};
use glam::{UVec2, Vec2, vec2};
use glyphon::{Attrs, Buffer, Family, FontSystem, TextArea, Weight, fontdb};

use super::{DrawCalls, Gpu, Letterbox};
use crate::canvas::{Colour, Edge, Frame, Label, font};

/// Every line is shaped at this size and then scaled, so a resized window shapes nothing again.
const SHAPED_SIZE: f32 = 64.0;
/// Each size needs its own glyph pictures, so a zooming label moves in steps.
const SIZES_PER_PIXEL: f32 = 4.0;
/// In font sizes.
const OUTLINE_REACH: f32 = 0.075;
const SHADOW_DROP: f32 = 0.07;
const OUTLINE_COPIES: usize = 12;

struct Line {
    buffer: Buffer,
    width: f32,
    baseline: f32,
    is_in_use: bool,
}

/// A label in whole pixels and bytes, so that one which drifts by less than that is not laid out again.
#[derive(PartialEq)]
struct Placed {
    text: Range<usize>,
    anchor: Vec2,
    size: f32,
    align: f32,
    colour: [u8; 4],
    edge: Edge,
    clip: [i32; 4],
}

impl Placed {
    fn new(label: &Label, letterbox: Letterbox) -> Self {
        Self {
            text: label.text.clone(),
            anchor: letterbox.pixel(label.anchor).round(),
            size: (label.size * letterbox.pixels_per_unit() * SIZES_PER_PIXEL).round().max(1.0)
                / SIZES_PER_PIXEL,
            align: label.align.share(),
            colour: label.colour.bytes(),
            edge: label.edge,
            clip: letterbox.edges(label.clip),
        }
    }
}

pub struct Text {
    fonts: FontSystem,
    glyphs: glyphon::SwashCache,
    atlas: glyphon::TextAtlas,
    viewport: glyphon::Viewport,
    renderer: glyphon::TextRenderer,
    /// Shaping is costly, so a line is kept for as long as it is shown.
    lines: HashMap<String, Line>,
    /// This frame's, and those that are ready to draw. Most frames show just what the one before did.
    labels: [Vec<Placed>; 2],
    prepared: (String, UVec2),
}

impl Text {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        // Our font alone: the system's are slow to scan, and differ between machines.
        let mut database = fontdb::Database::new();
        database.load_font_source(fontdb::Source::Binary(Arc::new(font::DATA)));
        let cache = glyphon::Cache::new(&gpu.device);
        let mut atlas = glyphon::TextAtlas::with_color_mode(
            &gpu.device,
            &gpu.queue,
            &cache,
            format,
            glyphon::ColorMode::Web,
        );
        Self {
            fonts: FontSystem::new_with_locale_and_db("en".into(), database),
            glyphs: glyphon::SwashCache::new(),
            viewport: glyphon::Viewport::new(&gpu.device, &cache),
            renderer: glyphon::TextRenderer::new(&mut atlas, &gpu.device, Default::default(), None),
            atlas,
            lines: HashMap::new(),
            labels: Default::default(),
            prepared: Default::default(),
        }
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: &Frame, letterbox: Letterbox, target: UVec2) -> Result<()> {
        let ([placed, prepared], (text, size)) = (&mut self.labels, &mut self.prepared);
        placed.clear();
        placed.extend(
            frame
                .labels
                .iter()
                .filter(|label| label.colour.alpha() > 0.0)
                .map(|label| Placed::new(label, letterbox)),
        );
        if (&*prepared, &*text, *size) == (&*placed, &frame.text, target) {
            return Ok(());
        }
        std::mem::swap(placed, prepared);
        text.clone_from(&frame.text);
        *size = target;

        for text in prepared.iter().flat_map(|label| frame.text[label.text.clone()].lines()) {
            match self.lines.get_mut(text) {
                Some(line) => line.is_in_use = true,
                None => drop(self.lines.insert(text.to_owned(), shape(&mut self.fonts, text))),
            }
        }
        self.lines.retain(|_, line| std::mem::take(&mut line.is_in_use));

        let lines = &self.lines;
        let areas = prepared.iter().flat_map(|label| {
            let text = &frame.text[label.text.clone()];
            let middle = text.matches('\n').count() as f32 / 2.0;
            (text.lines().enumerate())
                .flat_map(move |(row, text)| areas(label, &lines[text], row as f32 - middle))
        });
        self.atlas.trim();
        self.viewport.update(&gpu.queue, glyphon::Resolution { width: target.x, height: target.y });
        self.renderer
            .prepare(
                &gpu.device,
                &gpu.queue,
                &mut self.fonts,
                &mut self.atlas,
                &self.viewport,
                areas,
                &mut self.glyphs,
            )
            .context("the text does not fit on the graphics device")
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, draws: &mut DrawCalls) -> Result<()> {
        if !self.lines.is_empty() {
            self.renderer.render(&self.atlas, &self.viewport, pass)?;
            draws.text += 1;
        }
        Ok(())
    }
}

fn shape(fonts: &mut FontSystem, text: &str) -> Line {
    let mut buffer = Buffer::new_empty(glyphon::Metrics::relative(SHAPED_SIZE, font::LINE_HEIGHT));
    let style = Attrs::new().family(Family::Name("Nunito")).weight(Weight::EXTRA_BOLD);
    buffer.set_text(text, &style, glyphon::Shaping::Advanced, None);
    buffer.shape_until_scroll(fonts, false);
    let (width, baseline) = buffer.layout_runs().next().map_or((0.0, 0.0), |run| (run.line_w, run.line_y));
    Line { buffer, width, baseline, is_in_use: true }
}

/// One line of a label, `row` lines below its anchor: first the copies that make its edge, then its face.
fn areas<'a>(label: &Placed, line: &'a Line, row: f32) -> impl Iterator<Item = TextArea<'a>> {
    let &Placed { size, clip: [left, top, right, bottom], .. } = label;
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

    let (copies, reach, drop) = match label.edge {
        Edge::None => (0, 0.0, 0.0),
        Edge::Shadow => (1, 0.0, SHADOW_DROP),
        Edge::Outline => (OUTLINE_COPIES, OUTLINE_REACH, SHADOW_DROP / 3.0),
    };
    // Ink behind a half-clear face would muddy it, so the edge fades sooner. Its copies share that opacity.
    let clearness = 1.0 - (f32::from(label.colour[3]) / 255.0).powi(3);
    let ink = Colour::INK.faded(1.0 - clearness.powf(1.0 / copies.max(1) as f32)).bytes();
    let offset = move |index| Vec2::from_angle(index as f32 / copies as f32 * TAU) * reach + vec2(0.0, drop);
    (0..copies).map(move |index| copy(offset(index) * size, ink)).chain([copy(Vec2::ZERO, label.colour)])
}
