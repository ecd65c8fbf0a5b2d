//! One effect's column in the lab: its name, and its sliders or its errors.

use glam::{Vec2, vec2};

use crate::app::common::wrap_text;
use crate::base::{Diagnostics, Rect};
use crate::canvas::{Canvas, Colour, art, font};
use crate::effects::Param;

const HEADING_HEIGHT: f32 = 36.0;
const ROW_HEIGHT: f32 = 25.0;
const ROWS: usize = 7;
const NAME_WIDTH: f32 = 150.0;
const VALUE_WIDTH: f32 = 58.0;
const STATUS_WIDTH: f32 = 190.0;
const TEXT_SIZE: f32 = 15.0;
const ERROR_CHARACTERS: usize = 68;
const ERROR_LINES: usize = 6;
/// For the lab's lesser text.
pub const DIM: Colour = Colour::hex(0xa995b8);
const TRACK: Colour = Colour::hex(0x43304f);
const CHANNELS: [Colour; 3] = [Colour::RED, Colour::GREEN, Colour::BLUE];
const NO_PARAMS: &str = "For a slider, put a range after a value:\nconst SWAY = 0.05; // 0..0.2";
const NO_FILE: &str =
    "With this file, an effect runs on the whole maze in a scare.\nG shows one to start from.";

/// The index of a parameter, and of one of its components.
type Slider = (usize, usize);

/// What a column holds beneath its heading.
pub enum Content<'a> {
    Sliders(&'a [Param]),
    Errors {
        errors: &'a Diagnostics,
        has_last_good: bool,
    },
    /// For a slot that has no effect.
    Empty,
}

/// The cursor and the scrolling of a list of sliders. The effect owns their values.
#[derive(Default)]
pub struct Column {
    /// The index of the chosen slider.
    cursor: usize,
    first_row: usize,
}

fn sliders(params: &[Param]) -> impl Iterator<Item = Slider> {
    params.iter().enumerate().flat_map(|(row, param)| (0..param.values.len()).map(move |part| (row, part)))
}

impl Column {
    fn chosen(&self, params: &[Param]) -> Option<Slider> {
        sliders(params).take(self.cursor + 1).last()
    }

    /// Moves the cursor by `steps`, and scrolls to keep it in view.
    pub fn move_cursor(&mut self, params: &[Param], steps: isize) {
        let count = sliders(params).count().max(1);
        self.cursor = (self.cursor.min(count - 1) as isize + steps).rem_euclid(count as isize) as usize;
        let row = self.chosen(params).map_or(0, |(row, _)| row);
        let last_first_row = params.len().saturating_sub(ROWS);
        // One row beyond the cursor shows too, so that clicks can scroll.
        self.first_row =
            self.first_row.clamp((row + 2).saturating_sub(ROWS), row.saturating_sub(1)).min(last_first_row);
    }

    pub fn nudge(&mut self, params: &mut [Param], way: f32) {
        if let Some((row, part)) = self.chosen(params) {
            params[row].nudge(part, way);
        }
    }

    pub fn reset(&mut self, params: &mut [Param]) {
        if let Some((row, _)) = self.chosen(params) {
            params[row].reset();
        }
    }

    /// Puts the cursor on the slider at `point`, if there is one.
    pub fn grab(&mut self, params: &[Param], area: Rect, point: Vec2) -> bool {
        let reach = vec2(8.0, ROW_HEIGHT / 2.0);
        let is_hit =
            |slider| self.track(params, area, slider).is_some_and(|track| track.grown(reach).contains(point));
        let hit = sliders(params).position(is_hit);
        self.cursor = hit.unwrap_or(self.cursor);
        hit.is_some()
    }

    pub fn drag(&mut self, params: &mut [Param], area: Rect, point: Vec2) {
        if let Some((row, part)) = self.chosen(params)
            && let Some(track) = self.track(params, area, (row, part))
        {
            params[row].slide(part, ((point.x - track.min.x) / track.size().x).clamp(0.0, 1.0));
        }
    }

    /// The line that a slider runs along. `None` if it is scrolled out of view.
    fn track(&self, params: &[Param], area: Rect, (row, part): Slider) -> Option<Rect> {
        let line = row.checked_sub(self.first_row).filter(|&line| line < ROWS)?;
        let width = (area.size().x - NAME_WIDTH) / params[row].values.len() as f32;
        let y = area.min.y + HEADING_HEIGHT + (line as f32 + 0.5) * ROW_HEIGHT;
        Some(Rect::new(area.min.x + NAME_WIDTH + part as f32 * width, y, width - VALUE_WIDTH - 10.0, 0.0))
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        [title, status]: [&str; 2],
        content: Content,
        has_focus: bool,
    ) {
        let accent = if has_focus { Colour::GOLD } else { DIM };
        let heading = vec2(area.min.x, area.min.y + 12.0);
        canvas.label(title, heading, 19.0).left().max_width(area.size().x - STATUS_WIDTH).coloured(accent);
        canvas.fill_rect(Rect::new(area.min.x, area.min.y + 28.0, area.size().x, 2.0), accent.faded(0.6));

        let body = Rect { min: area.min + vec2(0.0, HEADING_HEIGHT), ..area };
        let params = match content {
            Content::Sliders(params) => params,
            _ => &[],
        };
        let scrolled = (params.len() > ROWS)
            .then(|| format!("{}–{} of {}    ", self.first_row + 1, self.first_row + ROWS, params.len()));
        let status = format_args!("{}{status}", scrolled.unwrap_or_default());
        canvas.label(status, heading.with_x(area.max.x), TEXT_SIZE).right().coloured(DIM);
        match content {
            Content::Errors { errors, has_last_good } => draw_errors(canvas, body, errors, has_last_good),
            Content::Empty => drop(canvas.label(NO_FILE, body.centre(), 17.0).coloured(DIM)),
            Content::Sliders([]) => drop(canvas.label(NO_PARAMS, body.centre(), 17.0).coloured(DIM)),
            Content::Sliders(_) => {}
        }
        for slider in sliders(params) {
            self.draw_slider(canvas, params, area, slider, has_focus && self.chosen(params) == Some(slider));
        }
    }

    fn draw_slider(
        &self,
        canvas: &mut Canvas,
        params: &[Param],
        area: Rect,
        (row, part): Slider,
        is_chosen: bool,
    ) {
        let (param, Some(track)) = (&params[row], self.track(params, area, (row, part))) else { return };
        if part == 0 {
            canvas
                .label(&param.name, track.min.with_x(area.min.x), TEXT_SIZE)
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
            .label(value, track.max + vec2(14.0, 0.0), TEXT_SIZE)
            .left()
            .max_width(VALUE_WIDTH - 14.0)
            .coloured(colour);
    }
}

fn draw_errors(canvas: &mut Canvas, body: Rect, errors: &Diagnostics, has_last_good: bool) {
    canvas.nine_slice(art::common::PILL, body, Colour::hex(0x6e1a30));
    let text = wrap_text(&errors.headlines(), ERROR_CHARACTERS, ERROR_LINES);
    let (left, width) = (body.min.x + 18.0, body.size().x - 36.0);
    let height = text.lines().count() as f32 * font::LINE_HEIGHT * 16.0;
    canvas.label(text, vec2(left, body.min.y + 12.0 + height / 2.0), 16.0).left().max_width(width);
    if let Some(line) = errors.first_excerpt() {
        let at = vec2(left, body.min.y + 26.0 + height);
        canvas.label(line.trim(), at, TEXT_SIZE).left().max_width(width).coloured(Colour::GOLD);
    }
    if has_last_good {
        let reassurance = "The last good effect is still running.";
        canvas.label(reassurance, vec2(left, body.max.y - 14.0), 13.0).left().coloured(Colour::PINK);
    }
}
