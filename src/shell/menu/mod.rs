//! The menu: a cabinet for each game, with its bot playing on the screen.

mod view;

use crate::canvas::Canvas;
use crate::games::GAMES;
use crate::play::{ARROWS, Action, Keyboard, TICK, Timer, Tracked, WASD, ticks};
use crate::sound::{Music, Soundtrack, sounds};
use crate::stage::{Driver, Game, Scene, Session};

/// Previews open this far into their games, where something is already happening.
const HEAD_START_SECONDS: f32 = 5.0;
/// A finished preview shows its ending for this long before it starts again.
const ENDING_SECONDS: f32 = 2.5;
/// The rate at which a cabinet rises or sinks, in 1/s.
const RISE_RATE: f32 = 16.0;
/// A second Escape within this time quits. One alone may be left over from leaving a game.
const QUIT_SECONDS: f32 = 2.0;
const MUSIC: Music = Music { theme: &sounds::menu::THEME, amplitude: 0.8 };

pub enum Choice {
    Play(&'static Game),
    Quit,
}

struct Cabinet {
    preview: Session,
    ending: Timer,
    /// From 0 to 1, which is chosen.
    raised: Tracked<f32>,
}

pub struct Menu {
    cabinets: Vec<Cabinet>,
    chosen: usize,
    quitting: Timer,
    seconds: Tracked<f32>,
    /// What the previews would sound like.
    unheard: Soundtrack,
}

impl Menu {
    pub fn new(last_played: Option<&Game>, seed: u64) -> Self {
        let chosen =
            GAMES.iter().position(|game| last_played.is_some_and(|last| last.name == game.name)).unwrap_or(0);
        let cabinets = (GAMES.iter().filter_map(|game| Session::built_in(game, seed, Driver::Bot)))
            .map(|preview| Cabinet {
                preview,
                ending: Timer::seconds(ENDING_SECONDS),
                raised: Tracked::new(0.0),
            })
            .collect();
        let mut menu = Self {
            cabinets,
            chosen,
            quitting: Timer::default(),
            seconds: Tracked::new(0.0),
            unheard: Soundtrack::default(),
        };
        (0..ticks(HEAD_START_SECONDS)).for_each(|_| menu.run_cabinets());
        menu
    }

    pub fn tick(&mut self, keyboard: &mut Keyboard, sound: &mut Soundtrack) -> Option<Choice> {
        let input = keyboard.take(|key| Action::bound_to(key, &[ARROWS, WASD]));
        (sound.music, sound.paused) = (Some(MUSIC), false);
        self.seconds.settle();
        self.seconds.set(self.seconds.now() + TICK);
        self.quitting.tick();
        self.run_cabinets();

        let count = self.cabinets.len();
        for (action, steps) in
            [(Action::Right, 1), (Action::Down, 1), (Action::Left, count - 1), (Action::Up, count - 1)]
        {
            if input.pressed(action) {
                self.chosen = (self.chosen + steps) % count;
                self.quitting = Timer::default();
                sound.cues.push(sounds::menu::MOVE.cue());
            }
        }
        if input.pressed(Action::Confirm) || input.pressed(Action::Fire) {
            sound.cues.push(sounds::menu::SELECT.cue());
            return Some(Choice::Play(self.cabinets[self.chosen].preview.game()));
        }
        if input.pressed(Action::Pause) {
            if self.quitting.is_running() {
                return Some(Choice::Quit);
            }
            self.quitting = Timer::seconds(QUIT_SECONDS);
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        view::draw(self, canvas, blend);
    }

    fn run_cabinets(&mut self) {
        self.unheard.cues.clear();
        for (index, Cabinet { preview, ending, raised }) in self.cabinets.iter_mut().enumerate() {
            preview.tick(&mut Keyboard::default(), &mut self.unheard);
            if preview.phase().is_finished() && ending.tick() {
                *ending = Timer::seconds(ENDING_SECONDS);
                preview.restart();
            }
            raised.settle();
            raised.set(raised.now() + (f32::from(index == self.chosen) - raised.now()) * RISE_RATE * TICK);
        }
    }
}
