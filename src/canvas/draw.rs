//! The canvas that scenes draw on: a frame, and the transform that is applied to whatever is added to it.

use std::fmt::{Display, Write};

use glam::{Vec2, Vec3, vec2};

use super::frame::{Light, Still, Viewport};
use super::label::LabelBuilder;
use super::label::make_printable;
use super::sprite::SpriteBuilder;
use super::{AtlasRegion, Colour, Frame, MAX_LIGHTS, MAX_VIEWPORTS, NineSlice, SCREEN, Ui, art};
use crate::base::Rect;

/// Maps a canvas's own units to the screen's. It also carries the opacity and the clip that all drawing inherits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Transform {
    pub offset: Vec2,
    pub scale: f32,
    pub opacity: f32,
    pub viewport: u8,
    pub shows_prompts: bool,
}

impl Transform {
    pub fn point(self, point: Vec2) -> Vec2 {
        point * self.scale + self.offset
    }

    pub fn rect(self, rect: Rect) -> Rect {
        Rect { min: self.point(rect.min), max: self.point(rect.max) }
    }
}

/// Later sprites cover earlier ones. Labels cover all sprites.
pub struct Canvas<'f> {
    pub(super) frame: &'f mut Frame,
    pub(super) ui: Option<&'f mut Ui>,
    pub(super) transform: Transform,
}

impl<'f> Canvas<'f> {
    pub(super) fn new(frame: &'f mut Frame) -> Self {
        Self {
            frame,
            ui: None,
            transform: Transform {
                offset: Vec2::ZERO,
                scale: 1.0,
                opacity: 1.0,
                viewport: 0,
                shows_prompts: true,
            },
        }
    }

    /// A canvas on which `field` appears as large as it can in the middle of `onto`, and nothing outside `onto`.
    pub fn viewport(&mut self, field: Rect, onto: Rect) -> Canvas<'_> {
        let clip = self.transform.rect(onto).intersection(self.clip());
        let mut transform = self.mapped(field, onto).transform;
        // Past the limit, a viewport is clipped only as its parent is.
        if self.frame.viewports.len() < MAX_VIEWPORTS {
            transform.viewport = self.frame.viewports.len() as u8;
            self.frame.viewports.push(Viewport { clip, ambient: Vec3::ONE });
        }
        self.with_transform(transform)
    }

    /// The same canvas, with nothing drawn outside `rect`. What is hidden then costs no pixels.
    pub fn clipped(&mut self, rect: Rect) -> Canvas<'_> {
        self.viewport(rect, rect)
    }

    /// As [`Canvas::viewport`], but sprites may hang over the edge.
    pub fn mapped(&mut self, field: Rect, onto: Rect) -> Canvas<'_> {
        let onto = self.transform.rect(onto);
        let scale = (onto.size() / field.size()).min_element();
        self.with_transform(Transform {
            offset: onto.centre() - field.centre() * scale,
            scale,
            ..self.transform
        })
    }

    pub fn moved(&mut self, offset: Vec2) -> Canvas<'_> {
        self.with_transform(Transform { offset: self.transform.point(offset), ..self.transform })
    }

    pub fn zoomed(&mut self, about: Vec2, factor: f32) -> Canvas<'_> {
        let scale = self.transform.scale * factor;
        self.with_transform(Transform {
            offset: self.transform.point(about) - about * scale,
            scale,
            ..self.transform
        })
    }

    pub fn faded(&mut self, opacity: f32) -> Canvas<'_> {
        self.with_transform(Transform {
            opacity: self.transform.opacity * opacity.clamp(0.0, 1.0),
            ..self.transform
        })
    }

    /// The same canvas with no prompts on it, for a game that the keys do not reach.
    pub fn without_prompts(&mut self) -> Canvas<'_> {
        self.with_transform(Transform { shows_prompts: false, ..self.transform })
    }

    pub fn shows_prompts(&self) -> bool {
        self.transform.shows_prompts
    }

    /// A sprite at the region's own size, in this canvas's units. It joins the frame at the end of the statement.
    pub fn sprite(&mut self, region: AtlasRegion, centre: Vec2) -> SpriteBuilder<'_> {
        SpriteBuilder::new(self.frame, self.transform, region, centre)
    }

    /// Stretches the region over `rect`. Boxes that share an edge leave no seam.
    pub fn fill(&mut self, region: AtlasRegion, rect: Rect) -> SpriteBuilder<'_> {
        self.sprite(region, rect.centre()).filling(rect)
    }

    pub fn fill_rect(&mut self, rect: Rect, colour: Colour) {
        self.fill(art::common::SOLID, rect).tinted(colour);
    }

    /// A round patch of added light.
    pub fn glow(&mut self, centre: Vec2, width: f32, colour: Colour) -> SpriteBuilder<'_> {
        self.sprite(art::common::GLOW, centre).wide(width).tinted(colour).additive()
    }

    /// Stretches `panel` over `rect`, with its corners at their own size.
    pub fn nine_slice(&mut self, panel: NineSlice, rect: Rect, tint: Colour) {
        let corner = panel.corner.min(rect.size().min_element() / 2.0);
        let edges = [rect.min, rect.min + corner, rect.max - corner, rect.max];
        for (index, slice) in panel.slices.into_iter().enumerate() {
            let (column, row) = (index % 3, index / 3);
            let (min, max) =
                (vec2(edges[column].x, edges[row].y), vec2(edges[column + 1].x, edges[row + 1].y));
            self.fill(slice, Rect { min, max }).tinted(tint);
        }
    }

    /// Draws sprites that stay the same for many frames, moved by `offset`. The renderer paints them once.
    /// They must all be lit or all unlit, with no viewport, crowd or effect of their own. A frame has one such layer.
    pub fn still(&mut self, offset: Vec2, draw: impl FnOnce(&mut Canvas)) {
        if !self.frame.still.sprites.is_empty() {
            return draw(&mut self.moved(offset));
        }
        let first = self.frame.sprites.len();
        draw(self);
        self.frame.still =
            Still { sprites: first..self.frame.sprites.len(), offset: offset * self.transform.scale };
    }

    /// Sets the light that falls everywhere on this viewport's lit sprites.
    pub fn ambient(&mut self, colour: Colour) {
        self.frame.viewports[usize::from(self.transform.viewport)].ambient = colour.rgb();
    }

    /// Adds a point light for this viewport's lit sprites, with the colour's alpha as its strength. Lights past the limit are dropped.
    pub fn light(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        if self.frame.lights.len() < MAX_LIGHTS && radius > 0.0 {
            self.frame.lights.push(Light {
                centre: self.transform.point(centre),
                radius: radius * self.transform.scale,
                colour: colour.rgb() * colour.alpha(),
                viewport: self.transform.viewport,
            });
        }
    }

    /// A label, centred on `at` and in cream unless the builder says otherwise. `size` is the font size.
    pub fn label(&mut self, text: impl Display, at: Vec2, size: f32) -> LabelBuilder<'_> {
        let start = self.frame.text.len();
        let _ = write!(self.frame.text, "{text}");
        make_printable(&mut self.frame.text, start);
        LabelBuilder::new(self.frame, self.transform, start, at, size)
    }

    /// Dims all that is drawn so far, labels too, toward the ink colour.
    pub fn dim(&mut self, opacity: f32) {
        self.fill_rect(SCREEN, Colour::INK.faded(opacity));
        self.fade_labels(SCREEN, opacity);
    }

    /// Text is drawn over every sprite, so what covers `rect` by `opacity` must fade the labels there itself.
    pub fn fade_labels(&mut self, rect: Rect, opacity: f32) {
        let rect = self.transform.rect(rect).intersection(self.clip());
        for label in self.frame.labels.iter_mut().filter(|label| label.bounds().overlaps(rect)) {
            label.colour = label.colour.faded(1.0 - opacity * self.transform.opacity);
        }
        if let Some(ui) = &mut self.ui {
            ui.cover(rect, opacity * self.transform.opacity);
        }
    }

    fn clip(&self) -> Rect {
        self.frame.viewports[usize::from(self.transform.viewport)].clip
    }

    fn with_transform(&mut self, transform: Transform) -> Canvas<'_> {
        Canvas { frame: self.frame, ui: self.ui.as_deref_mut(), transform }
    }
}
