//! A card over the menu or a game, with pages for the runs that have been played, the settings and the controls.

mod controls;
mod lifetime;
mod replays;
mod rows;
mod scores;
mod settings;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use strum::{IntoStaticStr, VariantArray};

use self::controls::ControlsPage;
use self::replays::ReplaysPage;
use self::scores::ScoresPage;
use self::settings::SettingsPage;
use super::root::Shared;
use super::{DIM, initials, viewer, wrapped};
use crate::base::{Interpolated, Rect};
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, Colour, Control, SCREEN, art, ease};
use crate::engine::{Scene, Transition};
use crate::input::{Action, Bindings, Inputs, Keymap, Shortcut, Slot};
use crate::sound::{Soundtrack, sounds};
use crate::store::{Entry, Leaderboard};

const CARD: Rect = Rect::new(140.0, 14.0, 1000.0, 698.0);
/// What a page may fill.
const BODY: Rect = Rect::new(190.0, 104.0, 900.0, 530.0);
const TABS: Vec2 = vec2(640.0, 66.0);
const TAB_SIZE: Vec2 = vec2(146.0, 42.0);
const PROMPTS: Vec2 = vec2(640.0, 664.0);
const FADE_SECONDS: f32 = 0.12;
const BACKDROP_OPACITY: f32 = 0.7;
const NEXT_PAGE: Prompt = Prompt(&[Action::OPTIONS], "next page");
const BACK: Prompt = Prompt(&[Action::PAUSE], "back");
const UP_AND_DOWN: &[Action] = &[Action::UP, Action::DOWN];

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Page {
    Replays,
    Lifetime,
    Scores,
    Settings,
    Controls,
    #[strum(serialize = "Two players")]
    ControlsForTwo,
}

pub struct OptionsScene {
    page: Page,
    replays: ReplaysPage,
    scores: ScoresPage,
    settings: SettingsPage,
    controls: ControlsPage,
    controls_for_two: ControlsPage,
    /// How far the card has faded in, from 0 to 1.
    fade_in: Interpolated<f32>,
}

impl OptionsScene {
    /// The Scores page starts on `leaderboard`.
    pub fn new(page: Page, leaderboard: Leaderboard, shared: &Shared) -> Self {
        let bindings = &shared.profile.settings.bindings;
        Self {
            page,
            replays: ReplaysPage::default(),
            scores: ScoresPage::new(shared.games, leaderboard),
            settings: SettingsPage::new(shared.games),
            controls: ControlsPage::new(shared.games, bindings, Slot::FOR_ONE),
            controls_for_two: ControlsPage::new(shared.games, bindings, Slot::FOR_TWO),
            fade_in: Interpolated::new(0.0),
        }
    }

    pub fn of_replays(shared: &Shared) -> Self {
        let game = shared.games[0];
        Self::new(Page::Replays, Leaderboard::standard(game.name, game.modes[0].name), shared)
    }

    /// Says whether the player asked for a page.
    fn turn_page(&mut self, inputs: &Inputs) -> bool {
        let count = Page::VARIANTS.len();
        let clicked = inputs.raw.click().and_then(|at| (0..count).find(|&index| tab(index).contains(at)));
        let next = inputs.pressed(Action::OPTIONS).then(|| wrapped(self.page as usize, 1, count));
        let Some(index) = clicked.or(next) else { return false };
        self.page = Page::VARIANTS[index];
        true
    }

    /// The run whose row is chosen.
    fn chosen_run<'a>(&self, shared: &'a Shared) -> Option<&'a Entry> {
        match self.page {
            Page::Replays => self.replays.chosen(shared.profile.scores()),
            Page::Scores => self.scores.chosen(shared.profile.scores()),
            _ => None,
        }
    }

    /// What a page leads on to: a run to watch or to race, or the initials.
    fn follow(&self, inputs: &Inputs, shared: &mut Shared) -> Option<Transition<Shared>> {
        if self.page == Page::Lifetime && inputs.confirms() {
            return Some(Transition::Push(Box::new(initials::ask())));
        }
        let pressed = |shortcut: Shortcut| shortcut.is_pressed(shared.menu_keymap(), &inputs.raw);
        let row =
            if self.page == Page::Replays { self.replays.chosen_area() } else { self.scores.chosen_area() };
        let watches = inputs.confirms()
            || pressed(Shortcut::WATCH)
            || inputs.raw.click().is_some_and(|at| row.contains(at));
        let races = pressed(Shortcut::RACE) && !shared.is_mid_run;
        let replay = viewer::replay_of(self.chosen_run(shared).filter(|_| watches || races)?, shared);
        if watches {
            return viewer::open(replay, shared);
        }
        shared.wanted_race = replay.map_err(|cause| viewer::tell_failure(&cause, shared)).ok();
        None
    }

    /// The prompts of a page of runs start with `first`, and offer what can be done with the chosen one.
    fn draw_run_prompts(&self, canvas: &mut Canvas, first: &[Prompt<Control>], shared: &Shared) {
        let offers = [
            Prompt(&[Control::Action(Action::CONFIRM)], "watch"),
            Prompt(&[Control::Shortcut(Shortcut::RACE)], "race"),
        ];
        let last = [
            Prompt(&[Control::Action(Action::OPTIONS)], NEXT_PAGE.1),
            Prompt(&[Control::Action(Action::PAUSE)], BACK.1),
        ];
        let has_replay = self.chosen_run(shared).is_some_and(|entry| entry.replay.is_some());
        let offered = if has_replay { offers.len() - usize::from(shared.is_mid_run) } else { 0 };
        let row: ArrayVec<_, 8> = [first, &offers[..offered], &last].into_iter().flatten().copied().collect();
        widgets::prompts(canvas, &row, PROMPTS);
    }

    /// A new key may be taken from a binding on the page that is not in sight.
    fn report_moved_key(&self, before: &Bindings, shared: &mut Shared) {
        let (slots, whose) = match self.page {
            Page::ControlsForTwo => (Slot::FOR_ONE, ""),
            _ => (Slot::FOR_TWO, ", for two players,"),
        };
        let now = &shared.profile.settings.bindings;
        for (action, slot) in now.actions().flat_map(|action| slots.map(|slot| (action, slot))) {
            if let Some(key) = now.key(action, slot).filter(|&key| before.key(action, slot) != Some(key)) {
                shared
                    .notices
                    .show("keys", &format!("\"{}\"{whose} has moved to {}", action.title, key.name()));
            }
        }
    }
}

impl Scene<Shared> for OptionsScene {
    fn keymap(&self, shared: &Shared) -> Keymap {
        shared.menu_keymap()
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
        self.fade_in.fade(true, FADE_SECONDS);
        let is_listening = self.controls.is_listening() || self.controls_for_two.is_listening();
        let before = is_listening.then(|| shared.profile.settings.bindings.clone());
        let has_acted = !is_listening && self.turn_page(inputs)
            || match self.page {
                Page::Replays => self.replays.tick(inputs, shared.profile.scores()),
                Page::Lifetime => false,
                Page::Scores => self.scores.tick(inputs, shared),
                Page::Settings => self.settings.tick(inputs, &mut shared.profile.settings),
                Page::Controls => self.controls.tick(inputs, &mut shared.profile.settings.bindings),
                Page::ControlsForTwo => {
                    self.controls_for_two.tick(inputs, &mut shared.profile.settings.bindings)
                }
            };
        if let Some(before) = before {
            self.report_moved_key(&before, shared);
        }
        let closes = !is_listening && inputs.cancels();
        if has_acted || closes {
            sound.cues.push(sounds::menu::MOVE.cue());
        }
        if closes { Some(Transition::Pop) } else { self.follow(inputs, shared) }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, subtick: f32) {
        let profile = &shared.profile;
        let canvas = &mut canvas.faded(ease::out(self.fade_in.at(subtick)));
        canvas.fill_rect(SCREEN, Colour::INK.faded(BACKDROP_OPACITY));
        canvas.fade_labels(SCREEN, 1.0);
        canvas.nine_slice(art::common::DIALOG, CARD, Colour::WHITE);
        for &page in Page::VARIANTS {
            widgets::choice(canvas, <&str>::from(page), tab(page as usize), page == self.page);
        }
        let prompts = match self.page {
            Page::Replays => {
                self.replays.draw(canvas, shared);
                return self.draw_run_prompts(canvas, replays::PROMPTS, shared);
            }
            Page::Lifetime => lifetime::draw(canvas, shared),
            Page::Scores => {
                self.scores.draw(canvas, profile.scores());
                return self.draw_run_prompts(canvas, scores::PROMPTS, shared);
            }
            Page::Settings => self.settings.draw(canvas, &profile.settings),
            Page::Controls => self.controls.draw(canvas, &profile.settings.bindings),
            Page::ControlsForTwo => self.controls_for_two.draw(canvas, &profile.settings.bindings),
        };
        widgets::prompts(canvas, prompts, PROMPTS);
    }
}

fn tab(index: usize) -> Rect {
    widgets::in_a_row(TABS, TAB_SIZE, index, Page::VARIANTS.len())
}

/// Arrows at both ends of `rect`, which the mouse can press.
fn arrows(canvas: &mut Canvas, rect: Rect, actions: [Action; 2]) {
    for (action, x) in actions.into_iter().zip([rect.min.x, rect.max.x]) {
        let at = vec2(x, rect.centre().y);

        canvas.button(Rect::around(at, Vec2::splat(rect.size().y)), action);
        widgets::key_cap(canvas, action.default_key().label(), at);
    }
}

/// Beside a run that has a replay.
fn draw_play_mark(canvas: &mut Canvas, entry: &Entry, at: Vec2) {
    if entry.replay.is_some() {
        canvas.sprite(art::common::ARROW, at).flashing(true).faded(0.8);
    }
}
