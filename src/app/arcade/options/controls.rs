//! A page of controls: choose a cell of the table, and press the key for it.

use glam::vec2;

use super::rows::Rows;
use super::{BACK, BODY, DIM, NEXT_PAGE};
use crate::app::arcade::wrapped;
use crate::base::{Rect, Timer};
use crate::canvas::widgets::{self, FOUR_WAYS, Prompt};
use crate::canvas::{Canvas, Colour, art};
use crate::engine::Game;
use crate::input::{Action, Bindings, Inputs, Key, Slot};

const PROMPTS: &[Prompt] =
    &[Prompt(FOUR_WAYS, "choose"), Prompt(&[Action::CONFIRM], "change"), NEXT_PAGE, BACK];
const HEADINGS_Y: f32 = BODY.min.y + 10.0;
const LIST: Rect = Rect::new(BODY.min.x, BODY.min.y + 26.0, 900.0, 504.0);
const FIRST_COLUMN_X: f32 = 560.0;
const COLUMN_WIDTH: f32 = 175.0;
/// Where the games' actions make rows lower than this, their contents shrink to fit.
const MIN_ROW_HEIGHT: f32 = 33.0;
/// A player with only a pad has no key that gives up, since any button may be the new one.
const LISTENING_SECONDS: f32 = 8.0;

pub struct ControlsPage {
    /// Each action and its title. After them comes the row that resets them all.
    actions: Vec<(Action, String)>,
    rows: Rows,
    /// The columns, and which of them is chosen.
    slots: [Slot; 3],
    column: usize,
    listening: Timer,
}

impl ControlsPage {
    pub fn new(games: &[&Game], bindings: &Bindings, slots: [Slot; 3]) -> Self {
        let titled = |action: Action| {
            let owners = games.iter().filter(|game| game.actions.custom.contains(&action));
            match Vec::from_iter(owners.map(|game| game.title)).join(", ") {
                owners if owners.is_empty() => (action, action.title.to_owned()),
                owners => (action, format!("{owners}: {}", action.title)),
            }
        };
        let actions: Vec<_> =
            bindings.actions().filter(|&action| slots[0].serves(action)).map(titled).collect();
        Self {
            rows: Rows::new(LIST, actions.len() + 1),
            actions,
            slots,
            column: 0,
            listening: Timer::default(),
        }
    }

    pub fn is_listening(&self) -> bool {
        self.listening.is_running()
    }

    /// Says whether anything changed.
    pub fn tick(&mut self, inputs: &Inputs, bindings: &mut Bindings) -> bool {
        if self.is_listening() {
            return self.listen(inputs, bindings);
        }
        let (has_moved, column, columns) = (self.rows.tick(inputs), self.column, self.slots.len());
        let pointer = inputs.raw.active_pointer().filter(|&at| LIST.contains(at));
        let pointed = pointer
            .and_then(|at| (0..columns).find(|&column| self.cell(self.rows.chosen, column).contains(at)));
        self.column = wrapped(pointed.unwrap_or(column), inputs.step(Action::LEFT, Action::RIGHT), columns);

        let is_pushed = inputs.confirms() || pointer.is_some() && inputs.raw.pressed.has(Key::Click);
        if is_pushed && self.rows.chosen == self.actions.len() {
            bindings.reset(&self.slots);
        } else if is_pushed {
            self.listening = Timer::seconds(LISTENING_SECONDS);
        }
        has_moved || is_pushed || column != self.column
    }

    fn listen(&mut self, inputs: &Inputs, bindings: &mut Bindings) -> bool {
        let (action, slot) = (self.actions[self.rows.chosen].0, self.slots[self.column]);
        let Some(key) = inputs.raw.pressed.iter().next() else { return self.listening.tick() };
        match key {
            Key::Escape if action != Action::PAUSE => {}
            Key::Delete | Key::Backspace if slot.may_be_empty(action) => bindings.clear(action, slot),
            key if slot.accepts(key) => bindings.bind(action, slot, key),
            _ => {}
        }
        self.listening = Timer::default();
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, bindings: &Bindings) -> &'static [Prompt] {
        for (column, &slot) in self.slots.iter().enumerate() {
            canvas
                .label(heading(slot), vec2(self.cell(0, column).centre().x, HEADINGS_Y), 18.0)
                .coloured(DIM);
        }
        let scale = (self.rows.area(0).size().y / MIN_ROW_HEIGHT).min(1.0);
        for (row, (action, title)) in self.actions.iter().enumerate() {
            self.rows.draw_title(canvas, row, title, 21.0 * scale);
            for (column, &slot) in self.slots.iter().enumerate() {
                self.draw_cell(canvas, row, column, bindings.key(*action, slot), scale);
            }
        }
        self.rows.draw_title(canvas, self.actions.len(), "Reset them all", 21.0 * scale);
        if !self.is_listening() {
            return PROMPTS;
        }
        let advice = match self.slots[self.column] {
            slot if slot.is_on_pad() => "Press the new button. If it is in use, the two actions swap.",
            slot if slot.may_be_empty(self.actions[self.rows.chosen].0) => {
                "Press the new key, or Backspace for none."
            }
            _ => "Press the new key. If it is in use, the two actions swap.",
        };
        canvas.label(advice, super::PROMPTS, 20.0).coloured(Colour::GOLD);
        &[]
    }

    fn draw_cell(&self, canvas: &mut Canvas, row: usize, column: usize, key: Option<Key>, scale: f32) {
        let (cell, is_chosen) = (self.cell(row, column), (row, column) == (self.rows.chosen, self.column));
        if is_chosen && self.is_listening() {
            return widgets::choice(
                canvas,
                format_args!("Press… {}", self.listening.whole_seconds_left()),
                cell,
                true,
            );
        }
        if is_chosen {
            canvas.nine_slice(art::common::PILL, cell, Colour::GOLD);
        }
        let canvas = &mut canvas.zoomed(cell.centre(), scale);
        match key.map(|key| canvas.key_label(key)) {
            Some(label) => widgets::key_cap(canvas, &label, cell.centre()),
            None => drop(canvas.label("–", cell.centre(), 20.0).coloured(if is_chosen {
                Colour::INK
            } else {
                DIM
            })),
        }
    }

    fn cell(&self, row: usize, column: usize) -> Rect {
        let row = self.rows.area(row);
        Rect::new(FIRST_COLUMN_X + column as f32 * COLUMN_WIDTH, row.min.y, COLUMN_WIDTH, row.size().y)
    }
}

fn heading(slot: Slot) -> &'static str {
    match slot {
        Slot::Key => "Key",
        Slot::SecondKey => "Second key",
        Slot::Pad => "Gamepad",
        Slot::P1Key => "Player 1's key",
        Slot::P2Key => "Player 2's key",
        Slot::P2Pad => "Player 2's gamepad",
    }
}
