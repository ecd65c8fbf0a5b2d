//! A few letters, typed or dialled with a pad: the player's initials, or a friend's code.

use glam::{Vec2, vec2};

use super::root::Shared;
use super::wrapped;
use crate::base::{Interpolated, KeyRepeat, Rect};
use crate::canvas::widgets::{self, DIALOG_ENTRY, Dialog, FOUR_WAYS, Prompt};
use crate::canvas::{Canvas, Colour, art};
use crate::engine::{Scene, Transition};
use crate::input::{Action, BACKSPACE, Inputs, Key, Keymap};
use crate::sound::{Soundtrack, sounds};

const BLANK: char = ' ';
const SLOT_SIZE: Vec2 = vec2(58.0, 72.0);
const BODY_HEIGHT: f32 = 140.0;

/// What a [`LetterEntry`] asks for.
pub struct Question {
    pub title: &'static str,
    pub note: &'static str,
    pub length: usize,
    /// What a pad dials through. A blank may be among them.
    pub alphabet: &'static str,
    /// What a typed capital or digit stands for.
    pub read: fn(char) -> char,
    /// Takes the answer, or `None` if the player backs out. An error is shown, and the question stays.
    pub answer: fn(Option<&str>, &mut Shared) -> Result<(), &'static str>,
}

pub struct LetterEntry {
    question: &'static Question,
    slots: Vec<char>,
    /// Past the last slot once that has been typed in.
    caret: usize,
    error: Option<&'static str>,
    repeat: KeyRepeat,
    fade_in: Interpolated<f32>,
}

impl LetterEntry {
    pub fn new(question: &'static Question) -> Self {
        let (slots, repeat) = (vec![BLANK; question.length], KeyRepeat::default());
        Self { question, slots, caret: 0, error: None, repeat, fade_in: Interpolated::new(0.0) }
    }

    fn type_letter(&mut self, typed: char) {
        let letter = (self.question.read)(typed.to_ascii_uppercase());
        if typed == BACKSPACE {
            let is_on_letter = self.slots.get(self.caret).is_some_and(|&slot| slot != BLANK);
            self.caret = self.caret.saturating_sub((!is_on_letter).into());
            self.slots[self.caret] = BLANK;
        } else if letter != BLANK && self.question.alphabet.contains(letter) && self.caret < self.slots.len()
        {
            self.slots[self.caret] = letter;
            self.caret += 1;
        }
    }

    /// Only the last word is taken, so a friend's whole result can be pasted for its code.
    fn paste(&mut self, text: &str) {
        self.slots.fill(BLANK);
        self.caret = 0;
        text.split_whitespace()
            .next_back()
            .unwrap_or_default()
            .chars()
            .for_each(|letter| self.type_letter(letter));
    }

    fn dial(&mut self, inputs: &Inputs) {
        let sideways = inputs.step(Action::LEFT, Action::RIGHT);
        let step = inputs.repeated_step(&mut self.repeat, Action::DOWN, Action::UP);
        if sideways != 0 {
            self.caret = wrapped(self.shown_caret(), sideways, self.slots.len());
        }
        if step != 0 {
            self.caret = self.shown_caret();
            let (alphabet, slot) = (self.question.alphabet, &mut self.slots[self.caret]);
            let index = alphabet.find(*slot).map_or(0, |index| wrapped(index, step, alphabet.len()));
            *slot = alphabet.as_bytes()[index].into();
        }
    }

    fn shown_caret(&self) -> usize {
        self.caret.min(self.slots.len() - 1)
    }
}

impl Scene<Shared> for LetterEntry {
    fn keymap(&self, shared: &Shared) -> Keymap {
        shared.menu_keymap().typing(true)
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn tick(
        &mut self,
        inputs: &Inputs,
        shared: &mut Shared,
        sound: &mut Soundtrack,
    ) -> Option<Transition<Shared>> {
        self.fade_in.fade(true, DIALOG_ENTRY);
        let before = (self.slots.clone(), self.caret);
        if inputs.raw.held.has(Key::Control) {
            shared.wants_paste |=
                inputs.players[0].typed().contains(['v', 'V']) || inputs.raw.pressed.has(Key::V);
        } else {
            inputs.players[0].typed().chars().for_each(|typed| self.type_letter(typed));
        }
        if let Some(text) = shared.pasted.take() {
            self.paste(&text);
        }
        self.dial(inputs);
        if before != (self.slots.clone(), self.caret) {
            self.error = None;
            sound.cues.push(sounds::menu::MOVE.cue());
        }
        if !inputs.confirms() && !inputs.cancels() {
            return None;
        }
        let text = String::from_iter(self.slots.iter().filter(|&&slot| slot != BLANK));
        self.error = (self.question.answer)(inputs.confirms().then_some(&text), shared).err();
        sound.cues.push(sounds::menu::SELECT.pitched(if self.error.is_some() { -12.0 } else { 0.0 }));
        self.error.is_none().then_some(Transition::Pop)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared, subtick: f32) {
        let Question { title, note, length, .. } = *self.question;
        let how = if canvas.is_on_pad() { Prompt(FOUR_WAYS, "letters") } else { Prompt(&[], "Type, then") };
        let prompts = &[how, Prompt(&[Action::CONFIRM], "done"), Prompt(&[Action::PAUSE], "skip")];
        let (note, rows) = (self.error.unwrap_or(note), &[&prompts[..]]);
        let room =
            vec2(widgets::in_a_row(Vec2::ZERO, SLOT_SIZE, length - 1, length).max.x * 2.0, BODY_HEIGHT);
        let opacity = self.fade_in.at(subtick);
        // What lies beneath has words and prompts of its own, which must not be read with these.
        canvas.dim(0.6 * opacity);
        let dialog = Dialog { note: Some(&note), ..Dialog::new(title, rows) };
        dialog.draw_around(canvas, opacity, room, |canvas, body| {
            for (index, letter) in self.slots.iter().enumerate() {
                let area = widgets::in_a_row(body.centre(), SLOT_SIZE, index, length);
                draw_slot(canvas, *letter, area, index == self.shown_caret());
            }
        });
    }
}

fn draw_slot(canvas: &mut Canvas, letter: char, area: Rect, has_caret: bool) {
    widgets::choice(canvas, letter, area, has_caret);
    if letter == BLANK {
        let line = Rect::around(area.centre() + vec2(0.0, 18.0), vec2(26.0, 3.0));
        canvas.fill_rect(line, if has_caret { Colour::INK } else { Colour::CREAM.faded(0.5) });
    }
    for side in [-1.0, 1.0].into_iter().filter(|_| has_caret) {
        let way = Vec2::Y * side;
        let at = area.centre() + way * (SLOT_SIZE.y / 2.0 + 14.0);
        canvas.sprite(art::common::ARROW, at).rotated(way.to_angle()).flashing(true);
    }
}
