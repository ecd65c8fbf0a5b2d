//! Interface text. It snaps to pixels and covers every sprite, so numbers that fly about are sprites instead.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::draw::Transform;
use super::font::{CAP_HEIGHT, LINE_HEIGHT, text_width};
use super::{Colour, Frame};
use crate::base::{Rect, is_printable, printable_lines};

/// More than fits on the screen. Text from a user's file could be megabytes long, and each letter is shaped.
const MAX_CHARACTERS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of a line lies to the left of its anchor.
    pub fn share(self) -> f32 {
        self as u8 as f32 / 2.0
    }
}

/// Ink behind the letters, to lift them off a busy background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    None,
    Shadow,
    Outline,
}

/// A laid-out piece of text. Its measures are in canvas units.
#[derive(Clone, Debug)]
pub struct Label {
    /// The label's part of [`Frame::text`]. A `\n` starts a new line.
    pub text: Range<usize>,
    /// The point that the text is aligned with. It lies halfway up the capitals, of all lines together.
    pub anchor: Vec2,
    pub size: f32,
    pub align: Align,
    pub colour: Colour,
    pub edge: Edge,
    pub clip: Rect,
    /// The text's width and height, in font sizes.
    extent: Vec2,
}

impl Label {
    pub fn bounds(&self) -> Rect {
        let size = self.extent * self.size;
        Rect::around(self.anchor + vec2((0.5 - self.align.share()) * size.x, 0.0), size)
    }
}

/// Makes the end of `text`, from `start` on, safe to shape. Text that is so already costs no allocation.
pub(super) fn make_printable(text: &mut String, start: usize) {
    if let Some((length, _)) = text[start..].char_indices().nth(MAX_CHARACTERS) {
        text.replace_range(start + length.., "…");
    }
    if text[start..].contains(|character| character != '\n' && !is_printable(character)) {
        let label = printable_lines(&text[start..]);
        text.replace_range(start.., &label);
    }
}

/// A label on its way into the frame, which it joins when it is dropped.
pub struct LabelBuilder<'f> {
    frame: &'f mut Frame,
    transform: Transform,
    label: Label,
}

impl<'f> LabelBuilder<'f> {
    /// The label's text is the frame's, from `start` on.
    pub(super) fn new(frame: &'f mut Frame, transform: Transform, start: usize, at: Vec2, size: f32) -> Self {
        let text = &frame.text[start..];
        let label = Label {
            text: start..frame.text.len(),
            anchor: transform.point(at),
            size: size * transform.scale,
            align: Align::Centre,
            colour: Colour::CREAM,
            edge: Edge::None,
            clip: frame.viewports[usize::from(transform.viewport)].clip,
            extent: vec2(text_width(text, 1.0), CAP_HEIGHT + text.matches('\n').count() as f32 * LINE_HEIGHT),
        };
        Self { frame, transform, label }
    }

    /// Aligns the start of the text with the anchor.
    pub fn left(mut self) -> Self {
        self.label.align = Align::Left;
        self
    }

    /// Aligns the end of the text with the anchor.
    pub fn right(mut self) -> Self {
        self.label.align = Align::Right;
        self
    }

    pub fn coloured(mut self, colour: Colour) -> Self {
        self.label.colour = colour;
        self
    }

    pub fn shadowed(mut self) -> Self {
        self.label.edge = Edge::Shadow;
        self
    }

    pub fn outlined(mut self) -> Self {
        self.label.edge = Edge::Outline;
        self
    }

    /// Shrinks the text, if need be, to this width.
    pub fn max_width(mut self, width: f32) -> Self {
        self.label.size = self.label.size.min(width * self.transform.scale / self.label.extent.x);
        self
    }
}

impl Drop for LabelBuilder<'_> {
    fn drop(&mut self) {
        let label = Label { colour: self.label.colour.faded(self.transform.opacity), ..self.label.clone() };
        if label.size > 0.0 && label.bounds().overlaps(label.clip) {
            self.frame.labels.push(label);
        }
    }
}
