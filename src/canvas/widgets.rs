//! The interface pieces that every game shares, so that the games feel like one product.

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::{Canvas, Colour, PromptKey, SCREEN, art, ease, font};
use crate::base::{Direction, Rect};
use crate::input::Action;

const KEY_HEIGHT: f32 = 30.0;
const KEY_GAP: f32 = 3.0;
const KEY_TEXT_SIZE: f32 = 15.0;
const PROMPT_TEXT_SIZE: f32 = 18.0;
/// Between a prompt's keys and its words, and between two prompts.
const WORD_GAP: f32 = 7.0;
const PROMPT_GAP: f32 = 22.0;
const CHOICE_GAP: f32 = 10.0;
const DIALOG_DIMMING: f32 = 0.55;
const DIALOG_WIDTH: f32 = 480.0;
const DIALOG_MARGIN: f32 = 44.0;
const DIALOG_ROW: f32 = 40.0;
const NOTE_COLOUR: Colour = Colour::hex(0x9af0dc);
/// How long a dialog takes to appear, in seconds.
pub const DIALOG_ENTRY: f32 = 0.3;
/// The last moment of play stays in view for this long, in seconds.
const ENDING_DELAY: f32 = 0.9;

/// Key caps, and the words for what they do.
#[derive(Clone, Copy, Debug)]
pub struct Prompt<C: PromptKey = Action>(pub &'static [C], pub &'static str);

pub const SIDEWAYS: &[Action] = &[Action::LEFT, Action::RIGHT];
pub const FOUR_WAYS: &[Action] = &[Action::LEFT, Action::UP, Action::DOWN, Action::RIGHT];
pub const AFTER_A_GAME: &[Prompt] = &[
    Prompt(&[Action::CONFIRM, Action::RESTART], "play again"),
    Prompt(&[Action::OPTIONS], "scores"),
    Prompt(&[Action::MENU], "menu"),
];

/// A row of prompts, centred on `centre`. A click on a key presses it, and one on the words presses the last.
pub fn prompts(canvas: &mut Canvas, prompts: &[Prompt<impl PromptKey>], centre: Vec2) {
    if !canvas.shows_prompts() {
        return;
    }
    let mut at = centre - vec2(prompts_width(canvas, prompts) / 2.0, 0.0);
    for prompt @ Prompt(keys, meaning) in prompts {
        if !is_offered(canvas, prompt) {
            continue;
        }
        let words = WORD_GAP + font::text_width(meaning, PROMPT_TEXT_SIZE);
        let mut colour = Colour::CREAM;
        for (index, &cap) in keys.iter().enumerate() {
            let key = &canvas.key_label(cap);
            let width = key_width(key);
            let reach = width + KEY_GAP + if index + 1 == keys.len() { words } else { 0.0 };
            if canvas.button(Rect::new(at.x, at.y - DIALOG_ROW / 2.0, reach, DIALOG_ROW), cap) {
                colour = Colour::GOLD;
            }
            key_cap(canvas, key, at + vec2(width / 2.0, 0.0));
            at.x += width + KEY_GAP;
        }
        canvas.label(meaning, at + vec2(WORD_GAP, 0.0), PROMPT_TEXT_SIZE).left().coloured(colour);
        at.x += words + PROMPT_GAP;
    }
}

/// One of a row of choices. The chosen one is filled in.
pub fn choice(canvas: &mut Canvas, text: impl Display, rect: Rect, is_chosen: bool) {
    let (fill, letters) =
        if is_chosen { (Colour::GOLD, Colour::INK) } else { (Colour::INK.faded(0.8), Colour::CREAM) };
    canvas.nine_slice(art::common::PILL, rect, fill);
    canvas.label(text, rect.centre(), 0.55 * rect.size().y).max_width(rect.size().x - 16.0).coloured(letters);
}

/// The area of one of `count` boxes of this size, side by side about `centre`.
pub fn in_a_row(centre: Vec2, size: Vec2, index: usize, count: usize) -> Rect {
    Rect::around(centre + vec2((index as f32 - (count - 1) as f32 / 2.0) * (size.x + CHOICE_GAP), 0.0), size)
}

/// A row of prompts on a dark pill, legible over anything.
pub fn hint(canvas: &mut Canvas, row: &[Prompt<impl PromptKey>], centre: Vec2) {
    if canvas.shows_prompts() && row.iter().any(|prompt| is_offered(canvas, prompt)) {
        pill(canvas, centre, prompts_width(canvas, row));
        prompts(canvas, row, centre);
    }
}

/// The ground for a row of key caps and words that is `width` wide.
pub fn pill(canvas: &mut Canvas, centre: Vec2, width: f32) {
    let pill = Rect::around(centre, vec2(width + 36.0, KEY_HEIGHT + 14.0));
    canvas.fade_labels(pill, 1.0);
    canvas.nine_slice(art::common::PILL, pill, Colour::INK.faded(0.88));
}

pub fn key_cap(canvas: &mut Canvas, key: &str, centre: Vec2) {
    canvas.nine_slice(
        art::common::KEY_CAP,
        Rect::around(centre, vec2(key_width(key), KEY_HEIGHT)),
        Colour::WHITE,
    );
    let face = centre - vec2(0.0, 2.0);
    match arrow_of(key) {
        Some(direction) => drop(canvas.sprite(art::common::ARROW, face).rotated(direction.angle())),
        None => drop(canvas.label(key, face, KEY_TEXT_SIZE).coloured(Colour::INK)),
    }
}

fn is_offered(canvas: &Canvas, Prompt(keys, _): &Prompt<impl PromptKey>) -> bool {
    keys.iter().all(|key| key.is_offered(canvas.ui.as_deref()))
}

fn arrow_of(key: &str) -> Option<Direction> {
    ["→", "↓", "←", "↑"].iter().position(|&arrow| arrow == key).map(|index| Direction::ALL[index])
}

fn key_width(key: &str) -> f32 {
    if key.chars().count() == 1 { KEY_HEIGHT } else { font::text_width(key, KEY_TEXT_SIZE) + 18.0 }
}

pub fn prompts_width<C: PromptKey>(canvas: &Canvas, prompts: &[Prompt<C>]) -> f32 {
    let width = |Prompt(keys, meaning): &Prompt<C>| {
        let caps: f32 = keys.iter().map(|&cap| key_width(&canvas.key_label(cap)) + KEY_GAP).sum();
        caps + WORD_GAP + font::text_width(meaning, PROMPT_TEXT_SIZE) + PROMPT_GAP
    };
    prompts.iter().filter(|prompt| is_offered(canvas, prompt)).map(width).sum::<f32>() - PROMPT_GAP
}

/// A card in the middle of the screen, over a dimmed scene.
#[derive(Clone, Copy)]
pub struct Dialog<'a> {
    pub title: &'a str,
    pub colour: Colour,
    /// Named numbers, one to a row. The last is the one that matters most.
    pub stats: &'a [(&'a str, u32)],
    /// A line under the numbers.
    pub note: Option<&'a dyn Display>,
    pub prompts: &'a [&'a [Prompt]],
}

impl<'a> Dialog<'a> {
    pub fn new(title: &'a str, prompts: &'a [&'a [Prompt]]) -> Self {
        Self { title, colour: Colour::CREAM, stats: &[], note: None, prompts }
    }

    /// `progress` runs from 0, when it cannot be seen, to 1.
    pub fn draw(&self, canvas: &mut Canvas, progress: f32) {
        self.draw_with(canvas, progress, 0.0, |_, _| ());
    }

    /// Leaves `height` free under the title, for `body` to fill.
    pub fn draw_with(
        &self,
        canvas: &mut Canvas,
        progress: f32,
        height: f32,
        body: impl FnOnce(&mut Canvas, Rect),
    ) {
        self.draw_around(canvas, progress, vec2(0.0, height), body);
    }

    /// As [`Self::draw_with`], for a body that also needs some width.
    pub fn draw_around(
        &self,
        canvas: &mut Canvas,
        progress: f32,
        room: Vec2,
        body: impl FnOnce(&mut Canvas, Rect),
    ) {
        let (width, height) = room.into();
        if progress <= 0.0 {
            return;
        }
        canvas.dim(DIALOG_DIMMING * ease::out(progress));
        let prompt_rows = if canvas.shows_prompts() { self.prompts } else { &[] };
        let widest = prompt_rows.iter().map(|row| prompts_width(canvas, row)).fold(width, f32::max);
        let lines = self.stats.len() + usize::from(self.note.is_some());
        let rows = lines as f32 * DIALOG_ROW + prompt_rows.len() as f32 * (DIALOG_ROW + 8.0);
        let size = vec2(DIALOG_WIDTH.max(widest + 2.0 * DIALOG_MARGIN), rows + height + 150.0);
        let card = Rect::around(SCREEN.centre(), size);

        let mut canvas = canvas.faded(ease::out(progress));
        let canvas = &mut canvas.moved(vec2(0.0, 40.0 * (1.0 - ease::pop(progress))));
        canvas.fade_labels(card, 1.0);
        canvas.nine_slice(art::common::DIALOG, card, Colour::WHITE);
        let mut at = vec2(card.centre().x, card.min.y + 62.0);
        canvas
            .label(self.title, at, 52.0)
            .max_width(size.x - 2.0 * DIALOG_MARGIN)
            .coloured(self.colour)
            .outlined();
        body(
            canvas,
            Rect::new(card.min.x + DIALOG_MARGIN, at.y + 34.0, size.x - 2.0 * DIALOG_MARGIN, height),
        );
        at.y += 26.0 + height;
        for (index, (name, value)) in self.stats.iter().enumerate() {
            let (size, colour) =
                if index + 1 == self.stats.len() { (32.0, Colour::GOLD) } else { (24.0, Colour::CREAM) };
            at.y += DIALOG_ROW;
            canvas.label(name, at - vec2(150.0, 0.0), size).left().coloured(colour);
            canvas.label(value, at + vec2(150.0, 0.0), size).right().coloured(colour);
        }
        if let Some(note) = self.note {
            at.y += DIALOG_ROW;
            canvas
                .label(note, at + vec2(0.0, 4.0), 21.0)
                .max_width(size.x - 2.0 * DIALOG_MARGIN)
                .coloured(NOTE_COLOUR);
        }
        at.y += if lines == 0 { 0.0 } else { 14.0 };
        for row in prompt_rows {
            at.y += DIALOG_ROW + 8.0;
            prompts(canvas, row, at);
        }
    }
}

/// How far the dialog that ends a game has appeared, `age` seconds after the end.
pub fn ending_entry(age: f32) -> f32 {
    (age - ENDING_DELAY) / DIALOG_ENTRY
}

/// Large words that slide in, stay, and have left by `duration` seconds. They block nothing.
pub fn banner(canvas: &mut Canvas, text: impl Display, centre: Vec2, age: f32, duration: f32) {
    let opacity = ease::out(age / DIALOG_ENTRY).min(ease::smooth((duration - age) / DIALOG_ENTRY));
    if opacity > 0.0 {
        let at = centre + vec2(0.0, 30.0 * (1.0 - ease::pop(age / DIALOG_ENTRY)));
        let canvas = &mut canvas.faded(opacity);
        canvas.sprite(art::common::SHADOW, at).sized(vec2(480.0, 110.0));
        canvas.label(text, at, 56.0).coloured(Colour::GOLD).outlined();
    }
}
