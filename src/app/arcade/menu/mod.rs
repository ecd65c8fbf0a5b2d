//! The menu: a cabinet for each game, with its modes, its best score and its medals.

mod cabinet;
mod layout;
mod view;

use glam::Vec2;

use self::cabinet::Cabinet;
use super::wrapped;
use crate::base::{Interpolated, TICK, Timer};
use crate::engine::{Game, Mode};
use crate::games::GAMES;
use crate::input::{Action, Input, InputQueue, Key, Scheme};
use crate::sound::{Music, Soundtrack, sounds};
use crate::store::{Leaderboard, Profile};

/// A second Escape within this time quits. One alone may be left over from leaving a game.
const QUIT_SECONDS: f32 = 2.0;
const MUSIC: Music = Music { theme: &sounds::menu::THEME, amplitude: 0.8 };

pub enum Choice {
    Play { game: &'static Game, mode: &'static Mode, first_level: u32 },
    Options(Leaderboard),
    Quit,
}

/// The question of which level to start at, for a player who has been past the first.
#[derive(Clone, Copy)]
struct LevelPicker {
    chosen: usize,
    count: usize,
}

pub struct Menu {
    cabinets: Vec<Cabinet>,
    chosen: usize,
    picker: Option<LevelPicker>,
    quitting: Timer,
    seconds: Interpolated<f32>,
}

impl Menu {
    pub fn new(seed: u64) -> Self {
        let cabinets = GAMES.iter().filter_map(|game| Cabinet::new(game, 0, seed)).collect();
        Self {
            cabinets,
            chosen: 0,
            picker: None,
            quitting: Timer::default(),
            seconds: Interpolated::new(0.0),
        }
    }

    /// Chooses the game and the mode that were just played.
    pub fn return_from(&mut self, played: Leaderboard) {
        self.chosen =
            self.cabinets.iter().position(|cabinet| cabinet.game().name == played.game).unwrap_or(0);
        let cabinet = &mut self.cabinets[self.chosen];
        cabinet.set_mode(cabinet.game().modes.iter().position(|mode| mode.name == played.mode).unwrap_or(0));
        (self.picker, self.quitting) = (None, Timer::default());
    }

    pub fn tick(
        &mut self,
        keyboard: &mut InputQueue,
        profile: &Profile,
        sound: &mut Soundtrack,
    ) -> Option<Choice> {
        (sound.music, sound.paused) = (Some(MUSIC), false);
        self.animate(profile.settings.reduced_motion);
        let (input, before) = (keyboard.take(Scheme::Menu), self.selection());
        let choice = match self.picker {
            Some(picker) => self.pick_level(picker, &input),
            None => self.browse(&input, profile),
        };
        if choice.is_some() {
            sound.cues.push(sounds::menu::SELECT.cue());
        } else if self.selection() != before {
            sound.cues.push(sounds::menu::MOVE.cue());
            self.quitting = Timer::default();
        }
        choice
    }

    fn cabinet(&self) -> &Cabinet {
        &self.cabinets[self.chosen]
    }

    fn selection(&self) -> (usize, usize, Option<usize>) {
        (self.chosen, self.cabinet().mode, self.picker.map(|picker| picker.chosen))
    }

    fn animate(&mut self, reduced_motion: bool) {
        self.seconds.begin_tick();
        self.seconds.set(self.seconds.now() + if reduced_motion { 0.0 } else { TICK });
        self.quitting.tick();
        for (index, cabinet) in self.cabinets.iter_mut().enumerate() {
            cabinet.preview.settings.reduced_motion = reduced_motion;
            cabinet.rise(index == self.chosen);
        }
        self.cabinets[self.chosen].play();
    }

    fn browse(&mut self, input: &Input, profile: &Profile) -> Option<Choice> {
        let is_pointing = input.strokes.pointing().is_some_and(|pointer| self.point(pointer));
        self.chosen = wrapped(self.chosen, input.step(Action::Left, Action::Right), self.cabinets.len());
        let cabinet = &mut self.cabinets[self.chosen];
        cabinet.set_mode(wrapped(
            cabinet.mode,
            input.step(Action::Up, Action::Down),
            cabinet.game().modes.len(),
        ));

        if input.accepts() || is_pointing && input.strokes.pressed.has(Key::Click) {
            let game = cabinet.game();
            let count = profile.scores().reached_level(game.name).min(game.starting_levels) as usize;
            self.picker = (count > 1).then_some(LevelPicker { chosen: 0, count });
            return self.picker.is_none().then(|| self.play(1));
        }
        if input.pressed(Action::Pause) {
            let is_second = std::mem::replace(&mut self.quitting, Timer::seconds(QUIT_SECONDS)).is_running();
            return is_second.then_some(Choice::Quit);
        }
        input.pressed(Action::Options).then(|| Choice::Options(cabinet.board()))
    }

    /// Chooses the mode or the cabinet under the mouse, and says whether there is one.
    fn point(&mut self, pointer: Vec2) -> bool {
        let mode = layout::modes(self, 1.0).position(|place| place.contains(pointer));
        let cabinet = layout::cabinets(self, 1.0).position(|place| place.contains(pointer));
        mode.into_iter().for_each(|mode| self.cabinets[self.chosen].set_mode(mode));
        self.chosen = cabinet.unwrap_or(self.chosen);
        mode.or(cabinet).is_some()
    }

    fn pick_level(&mut self, LevelPicker { chosen, count }: LevelPicker, input: &Input) -> Option<Choice> {
        let pointed = input
            .strokes
            .pointing()
            .and_then(|pointer| layout::levels(count).position(|place| place.contains(pointer)));
        let chosen = wrapped(pointed.unwrap_or(chosen), input.step(Action::Left, Action::Right), count);
        self.picker = (!input.backs_out()).then_some(LevelPicker { chosen, count });
        (input.accepts() || pointed.is_some() && input.strokes.pressed.has(Key::Click))
            .then(|| self.play(chosen as u32 + 1))
    }

    fn play(&self, first_level: u32) -> Choice {
        Choice::Play { game: self.cabinet().game(), mode: self.cabinet().preview.mode(), first_level }
    }
}
