//! A card over the menu or a game, with a page each for the scores, the settings and the controls.

mod controls;
mod rows;
mod scores;
mod settings;

use std::ops::ControlFlow;

use glam::{Vec2, vec2};

use self::controls::ControlsPage;
use self::scores::ScoresPage;
use self::settings::SettingsPage;
use super::wrapped;
use crate::base::{Interpolated, Rect};
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, Colour, SCREEN, art, ease};
use crate::input::{Action, Input, Key};
use crate::sound::{Soundtrack, sounds};
use crate::store::{Leaderboard, Profile, Settings};

const CARD: Rect = Rect::new(140.0, 14.0, 1000.0, 698.0);
/// What a page may fill.
const BODY: Rect = Rect::new(190.0, 104.0, 900.0, 530.0);
const TABS: Vec2 = vec2(640.0, 66.0);
const TAB_SIZE: Vec2 = vec2(190.0, 44.0);
const PROMPTS: Vec2 = vec2(640.0, 664.0);
const ENTRY_SECONDS: f32 = 0.12;
const VEIL: f32 = 0.7;
const DIM: Colour = Colour::hex(0xcbb8d8);
const NEXT_PAGE: Prompt = Prompt(&[Action::Options], "next page");
const BACK: Prompt = Prompt(&[Action::Pause], "back");
const UP_AND_DOWN: &[Action] = &[Action::Up, Action::Down];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Scores,
    Settings,
    Controls,
}

const PAGES: [(Page, &str); 3] =
    [(Page::Scores, "Scores"), (Page::Settings, "Settings"), (Page::Controls, "Controls")];

pub struct Options {
    page: Page,
    scores: ScoresPage,
    settings: SettingsPage,
    controls: ControlsPage,
    entry: Interpolated<f32>,
}

impl Options {
    pub fn on_scores(board: Leaderboard) -> Self {
        let (settings, controls) = Default::default();
        Self {
            page: Page::Scores,
            scores: ScoresPage::new(board),
            settings,
            controls,
            entry: Interpolated::new(0.0),
        }
    }

    pub fn on_settings(board: Leaderboard) -> Self {
        Self { page: Page::Settings, ..Self::on_scores(board) }
    }

    /// Breaks when it is closed.
    pub fn tick(
        &mut self,
        input: &Input,
        settings: &mut Settings,
        sound: &mut Soundtrack,
    ) -> ControlFlow<()> {
        self.entry.fade(true, ENTRY_SECONDS);
        let is_listening = self.controls.is_listening();
        let has_acted = !is_listening && self.turn_page(input)
            || match self.page {
                Page::Scores => self.scores.tick(input),
                Page::Settings => self.settings.tick(input, settings),
                Page::Controls => self.controls.tick(input, &mut settings.controls),
            };
        let closes = !is_listening && input.backs_out();
        sound.cues.extend((has_acted || closes).then(|| sounds::menu::MOVE.cue()));
        if closes { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn draw(&self, canvas: &mut Canvas, profile: &Profile, subtick: f32) {
        let canvas = &mut canvas.faded(ease::out(self.entry.at(subtick)));
        canvas.fill_rect(SCREEN, Colour::INK.faded(VEIL));
        canvas.fade_labels(SCREEN, 1.0);
        canvas.nine_slice(art::common::DIALOG, CARD, Colour::WHITE);
        for (index, (page, title)) in PAGES.into_iter().enumerate() {
            widgets::choice(canvas, title, tab(index), page == self.page);
        }
        let prompts = match self.page {
            Page::Scores => self.scores.draw(canvas, profile.scores()),
            Page::Settings => self.settings.draw(canvas, &profile.settings),
            Page::Controls => self.controls.draw(canvas, &profile.settings.controls),
        };
        widgets::prompts(canvas, prompts, PROMPTS);
    }

    fn turn_page(&mut self, input: &Input) -> bool {
        let click = input.strokes.pointer.filter(|_| input.strokes.pressed.has(Key::Click));
        let clicked = click.and_then(|at| (0..PAGES.len()).find(|&index| tab(index).contains(at)));
        let next = input.pressed(Action::Options).then(|| wrapped(self.page as usize, 1, PAGES.len()));
        clicked.or(next).map(|index| self.page = PAGES[index].0).is_some()
    }
}

fn tab(index: usize) -> Rect {
    widgets::in_a_row(TABS, TAB_SIZE, index, PAGES.len())
}

/// Arrows at both ends of `rect`, which the mouse can press.
fn arrows(canvas: &mut Canvas, rect: Rect, actions: [Action; 2]) {
    for (action, x) in actions.into_iter().zip([rect.min.x, rect.max.x]) {
        let at = vec2(x, rect.centre().y);
        let arrow = match action {
            Action::Left => Key::Left,
            Action::Right => Key::Right,
            Action::Up => Key::Up,
            _ => Key::Down,
        };
        canvas.button(Rect::around(at, Vec2::splat(rect.size().y)), action);
        widgets::key_cap(canvas, arrow.label(), at);
    }
}
