//! The daily pentathlon: a short round of each game, from a seed that is made of the date.

mod calendar;
pub(super) mod code;
pub(super) mod pentathlon;
pub(super) mod rounds;
mod share;
mod table;
mod view;

use chrono::{NaiveDate, TimeDelta};

pub(super) use self::pentathlon::Pentathlon;
use self::pentathlon::{MAX_TURN_TAKERS, is_finished};
pub use self::rounds::DAILY_DATES;
pub(super) use self::view::draw_clock;
use super::exports::Export;
use super::game_scene::GameScene;
use super::initials::{self, initials_of};
use super::letters::LetterEntry;
use super::options::OptionsScene;
use super::root::Shared;
use super::{menu, wrapped};
use crate::base::{KeyRepeat, Timer};
use crate::canvas::Canvas;
use crate::engine::{Scene, Transition};
use crate::input::{Action, Inputs, Keymap, Shortcut};
use crate::sound::{Soundtrack, sounds};
use crate::store::DailyTry;

/// A second press within this time leaves a try that would be lost.
const LEAVE_SECONDS: f32 = 2.5;
/// A pad fires and confirms with one button, which may still be mashed as a round ends. It begins another only after
/// a gap this long.
const MASHING_SECONDS: f32 = 1.2;

/// The try itself is in [`Shared::pentathlon`], where a round can reach it. Until there is one, this is the lobby.
pub struct Daily {
    date: NaiveDate,
    players: usize,
    /// A friend's day and total.
    challenge: Option<(NaiveDate, u32)>,
    wants_code: bool,
    leaving: Timer,
    mashing: Timer,
    repeat: KeyRepeat,
}

impl Daily {
    /// By default it opens on today.
    pub fn new(date: Option<NaiveDate>, shared: &Shared) -> Self {
        let (date, (leaving, mashing, repeat)) = (date.unwrap_or_else(shared.today), Default::default());
        Self { date, players: 1, challenge: None, wants_code: false, leaving, mashing, repeat }
    }

    pub fn asking_for_code(self) -> Self {
        Self { wants_code: true, ..self }
    }

    /// Those under way, or else the day's first.
    fn tries<'a>(&self, shared: &'a Shared) -> &'a [DailyTry] {
        let kept = || shared.profile.scores().daily().get(&self.date).map_or(&[][..], std::slice::from_ref);
        shared.pentathlon.as_ref().map_or_else(kept, |pentathlon| &pentathlon.tries)
    }

    /// The friend's total, while their day is shown.
    fn target(&self) -> Option<u32> {
        self.challenge.filter(|&(date, _)| date == self.date).map(|(_, total)| total)
    }

    fn tick_lobby(&mut self, inputs: &Inputs, shared: &mut Shared) -> Option<Transition<Shared>> {
        let today = (shared.today)();
        let step = inputs.repeated_step(&mut self.repeat, Action::LEFT, Action::RIGHT);
        let clicked = inputs.raw.click().and_then(|pointer| calendar::day_at(pointer, self.date));
        let wanted = clicked.unwrap_or(self.date + TimeDelta::days(step.into()));
        if wanted <= today.max(self.date) && DAILY_DATES.contains(&wanted) {
            self.date = wanted;
        }
        self.players = 1 + wrapped(self.players - 1, inputs.step(Action::DOWN, Action::UP), MAX_TURN_TAKERS);
        if std::mem::take(&mut self.wants_code)
            || Shortcut::CODE.is_pressed(shared.menu_keymap(), &inputs.raw)
        {
            return Some(Transition::Push(Box::new(LetterEntry::new(&code::ASK_CODE))));
        }
        if !inputs.confirms() {
            return inputs.cancels().then_some(Transition::Pop);
        }
        shared.pentathlon = Some(Pentathlon::new(self.date, today, self.players, shared.profile.scores()));
        let is_new_here = initials_of(0, &shared.profile.settings).is_empty();
        is_new_here.then(|| Transition::Push(Box::new(initials::ask())))
    }

    fn tick_try(&mut self, inputs: &Inputs, shared: &mut Shared) -> Option<Transition<Shared>> {
        let Shared { pentathlon: Some(pentathlon), games, profile, .. } = shared else { return None };
        let is_mashed = self.mashing.is_running() && inputs.pressed(Action::FIRE);
        if is_mashed {
            self.mashing = Timer::seconds(MASHING_SECONDS);
        }
        if inputs.pressed(Action::CONFIRM) && !is_mashed {
            let Some(session) = pentathlon.begin_round(games, profile) else {
                shared.pentathlon = None;
                return None;
            };
            self.mashing = Timer::seconds(MASHING_SECONDS);
            return Some(Transition::Push(Box::new(GameScene::new(session, profile))));
        }
        let unkept = &pentathlon.tries[usize::from(pentathlon.counts)..];
        let would_lose = !pentathlon.is_finished() && unkept.iter().any(|attempt| !attempt.scores.is_empty());
        let leaves = inputs.cancels()
            && (!would_lose
                || std::mem::replace(&mut self.leaving, Timer::seconds(LEAVE_SECONDS)).is_running());
        leaves.then_some(Transition::Pop)
    }

    fn copy(&self, shared: &mut Shared) {
        let (tries, counts) =
            (self.tries(shared), shared.pentathlon.as_ref().is_none_or(|pentathlon| pentathlon.counts));
        if !tries.is_empty() && tries.iter().all(is_finished) {
            shared.wanted_export = Some(Export::Text(share::text(self.date, tries, counts, shared)));
        }
    }
}

impl Scene<Shared> for Daily {
    fn keymap(&self, shared: &Shared) -> Keymap {
        shared.menu_keymap()
    }

    fn tick(
        &mut self,
        inputs: &Inputs,
        shared: &mut Shared,
        sound: &mut Soundtrack,
    ) -> Option<Transition<Shared>> {
        (sound.music, sound.paused) = (Some(menu::MUSIC), false);
        self.leaving.tick();
        self.mashing.tick();
        if let Some(challenge @ (date, _)) = shared.challenge.take() {
            (self.date, self.challenge) = (date, Some(challenge));
        }
        if Shortcut::COPY.is_pressed(shared.menu_keymap(), &inputs.raw) {
            self.copy(shared);
        }
        if inputs.pressed(Action::OPTIONS) {
            return Some(Transition::Push(Box::new(OptionsScene::of_replays(shared))));
        }
        let before = (self.date, self.players, shared.pentathlon.is_some());
        let transition = if shared.pentathlon.is_some() {
            self.tick_try(inputs, shared)
        } else {
            self.tick_lobby(inputs, shared)
        };
        if transition.is_some() {
            sound.cues.push(sounds::menu::SELECT.cue());
        } else if before != (self.date, self.players, shared.pentathlon.is_some()) {
            sound.cues.push(sounds::menu::MOVE.cue());
        }
        transition
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, _: f32) {
        view::draw(self, canvas, shared);
    }
}
