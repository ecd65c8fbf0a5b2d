//! One effect's half of the lab: its name, and its sliders or its fault.

use glam::{Vec2, vec2};

use crate::app::common::fold;
use crate::base::Rect;
use crate::canvas::{Canvas, Colour, art, font};
use crate::effects::Param;

const HEADING_HEIGHT: f32 = 36.0;
const ROW_HEIGHT: f32 = 25.0;
const ROWS: usize = 7;
const NAME_WIDTH: f32 = 150.0;
const VALUE_WIDTH: f32 = 58.0;
const TEXT: f32 = 15.0;
const FAULT_CHARACTERS: usize = 68;
const FAULT_LINES: usize = 6;
const DIM: Colour = Colour::hex(0xa995b8);
const TRACK: Colour = Colour::hex(0x43304f);
const CHANNELS: [Colour; 3] = [Colour::RED, Colour::GREEN, Colour::BLUE];
const NO_KNOBS: &str = "For a slider, put a range after a value:\nconst SWAY = 0.05; // 0..0.2";

/// A knob, and one of its parts.
type Slider = (usize, usize);

#[derive(Default)]
pub struct Column {
    pub title: String,
    pub params: Vec<Param>,
    /// As the terminal shows it.
    pub diagnostic: Option<String>,
    /// Among all the sliders.
    cursor: usize,
    first_row: usize,
}

impl Column {
    fn sliders(&self) -> impl Iterator<Item = Slider> {
        let shown = self.params.iter().enumerate().filter(|_| self.diagnostic.is_none());
        shown.flat_map(|(row, param)| (0..param.values.len()).map(move |part| (row, part)))
    }

    fn chosen(&self) -> Option<Slider> {
        self.sliders().take(self.cursor + 1).last()
    }

    /// Moves the cursor by `steps`, and scrolls to keep it in view.
    pub(super) fn choose(&mut self, steps: isize) {
        let count = self.sliders().count().max(1);
        self.cursor = (self.cursor.min(count - 1) as isize + steps).rem_euclid(count as isize) as usize;
        let row = self.chosen().map_or(0, |(row, _)| row);
        let last_first_row = self.params.len().saturating_sub(ROWS);
        // One row beyond the cursor shows too, so that clicks can scroll.
        self.first_row =
            self.first_row.clamp((row + 2).saturating_sub(ROWS), row.saturating_sub(1)).min(last_first_row);
    }

    pub(super) fn nudge(&mut self, way: f32) {
        if let Some((row, part)) = self.chosen() {
            self.params[row].nudge(part, way);
        }
    }

    pub(super) fn reset(&mut self) {
        if let Some((row, _)) = self.chosen() {
            self.params[row].reset();
        }
    }

    /// Puts the cursor on the slider at `point`, if there is one.
    pub(super) fn grab(&mut self, place: Rect, point: Vec2) -> bool {
        let reach = vec2(8.0, ROW_HEIGHT / 2.0);
        let is_hit =
            |slider| self.track(place, slider).is_some_and(|track| track.grown(reach).contains(point));
        let hit = self.sliders().position(is_hit);
        self.cursor = hit.unwrap_or(self.cursor);
        hit.is_some()
    }

    pub(super) fn drag(&mut self, place: Rect, point: Vec2) {
        if let Some((row, part)) = self.chosen()
            && let Some(track) = self.track(place, (row, part))
        {
            self.params[row].slide(part, ((point.x - track.min.x) / track.size().x).clamp(0.0, 1.0));
        }
    }

    /// A line. `None` if it is scrolled out of view.
    fn track(&self, place: Rect, (row, part): Slider) -> Option<Rect> {
        let line = row.checked_sub(self.first_row).filter(|&line| line < ROWS)?;
        let width = (place.size().x - NAME_WIDTH) / self.params[row].values.len() as f32;
        let y = place.min.y + HEADING_HEIGHT + (line as f32 + 0.5) * ROW_HEIGHT;
        Some(Rect::new(place.min.x + NAME_WIDTH + part as f32 * width, y, width - VALUE_WIDTH - 10.0, 0.0))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, place: Rect, has_focus: bool) {
        let accent = if has_focus { Colour::GOLD } else { DIM };
        let heading = vec2(place.min.x, place.min.y + 12.0);
        canvas.label(&self.title, heading, 19.0).left().max_width(place.size().x - 110.0).coloured(accent);
        canvas.fill_rect(Rect::new(place.min.x, place.min.y + 28.0, place.size().x, 2.0), accent.faded(0.6));
        let body = Rect { min: place.min + vec2(0.0, HEADING_HEIGHT), ..place };
        if let Some(diagnostic) = &self.diagnostic {
            return draw_fault(canvas, body, diagnostic);
        }
        if self.params.is_empty() {
            canvas.label(NO_KNOBS, body.centre(), 17.0).coloured(DIM);
        } else if self.params.len() > ROWS {
            let shown =
                format_args!("{}–{} of {}", self.first_row + 1, self.first_row + ROWS, self.params.len());
            canvas.label(shown, heading.with_x(place.max.x), TEXT).right().coloured(DIM);
        }
        for slider in self.sliders() {
            self.draw_slider(canvas, place, slider, has_focus && self.chosen() == Some(slider));
        }
    }

    fn draw_slider(&self, canvas: &mut Canvas, place: Rect, (row, part): Slider, is_chosen: bool) {
        let (param, Some(track)) = (&self.params[row], self.track(place, (row, part))) else { return };
        if part == 0 {
            canvas
                .label(&param.name, track.min.with_x(place.min.x), TEXT)
                .left()
                .max_width(NAME_WIDTH - 40.0);
        }
        if part == 0 && param.is_colour() {
            let swatch = Colour::from_rgb([0, 1, 2].map(|part| param.share(part)));
            canvas.sprite(art::common::DOT, track.min - vec2(24.0, 0.0)).wide(20.0).tinted(swatch);
        }
        let handle = track.min.lerp(track.max, param.share(part));
        let fill = if param.is_colour() { CHANNELS[part] } else { Colour::TEAL };
        canvas.nine_slice(art::common::PILL, track.grown(Vec2::splat(3.0)), TRACK);
        canvas.nine_slice(art::common::PILL, Rect { max: handle, ..track }.grown(Vec2::splat(3.0)), fill);
        let (width, colour) = if is_chosen { (22.0, Colour::GOLD) } else { (14.0, Colour::CREAM) };
        canvas.sprite(art::common::DOT, handle).wide(width).tinted(colour);
        let value = format_args!("{}{}", param.values[part], if param.is_moved(part) { "*" } else { "" });
        canvas
            .label(value, track.max + vec2(14.0, 0.0), TEXT)
            .left()
            .max_width(VALUE_WIDTH - 14.0)
            .coloured(colour);
    }
}

fn draw_fault(canvas: &mut Canvas, body: Rect, diagnostic: &str) {
    canvas.nine_slice(art::common::PILL, body, Colour::hex(0x6e1a30));
    let text = fold(diagnostic, FAULT_CHARACTERS, FAULT_LINES);
    let (left, width) = (body.min.x + 18.0, body.size().x - 36.0);
    let height = text.lines().count() as f32 * font::LINE_HEIGHT * 16.0;
    canvas.label(text, vec2(left, body.min.y + 12.0 + height / 2.0), 16.0).left().max_width(width);
    if let Some(line) = diagnostic.lines().find(|line| line.starts_with(' ')) {
        let at = vec2(left, body.min.y + 26.0 + height);
        canvas.label(line.trim(), at, TEXT).left().max_width(width).coloured(Colour::GOLD);
    }
    let calm = "The last good effect is still running.";
    canvas.label(calm, vec2(left, body.max.y - 14.0), 13.0).left().coloured(Colour::PINK);
}
