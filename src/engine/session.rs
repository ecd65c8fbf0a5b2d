//! A game as a scene, with what all five share: pause, restart, the controls hint and the way back to the menu.

use glam::{Vec2, vec2};

use super::rules::{MedalTier, Phase, Snapshot};
use super::{Game, Launch, Mode, Request, Run, Scene, ViewSettings};
use crate::base::{Diagnostic, Interpolated, Source, Timer};
use crate::canvas::widgets::{self, Dialog, Prompt};
use crate::canvas::{Canvas, Colour, ease};
use crate::input::{Action, Input, InputQueue, Scheme};
use crate::sound::{Music, Soundtrack, sounds};

const HINT_PLACE: Vec2 = vec2(640.0, 692.0);
const HINT_SECONDS: f32 = 6.0;
const HINT_FADE_SECONDS: f32 = 0.5;
const PAUSE_FADE_SECONDS: f32 = 0.15;
const RESTART_FADE_SECONDS: f32 = 0.3;
/// The share of its amplitude that the music keeps while paused.
const PAUSED_MUSIC: f32 = 0.4;
const PAUSE_HINT: &[Prompt] = &[Prompt(&[Action::Pause], "pause")];
const PAUSE_PROMPTS: &[Prompt] = &[
    Prompt(&[Action::Pause], "resume"),
    Prompt(&[Action::Restart], "restart"),
    Prompt(&[Action::Options], "settings"),
    Prompt(&[Action::Menu], "menu"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayedBy {
    Human,
    /// The bot plays on a keyboard of its own. The real one can still pause, restart and leave.
    Bot,
}

/// How a run ended, or stood when it was given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub score: u32,
    pub level: u32,
    /// The lowest speed that any of it was played at.
    pub speed_percent: u32,
}

pub struct Session {
    pub settings: ViewSettings,
    /// Its level or its shaders are open in an editor, so a pause must not cover it.
    pub is_being_edited: bool,
    /// What it is being played at now. The scene that holds it makes that so.
    pub speed_percent: u32,
    lowest_speed_percent: u32,
    /// Whether this run has given its outcome.
    is_concluded: bool,
    outcome: Option<Outcome>,
    game: &'static Game,
    mode: &'static Mode,
    seed: u64,
    first_level: u32,
    has_own_levels: bool,
    run: Box<dyn Run>,
    bot_keyboard: Option<InputQueue>,
    paused: bool,
    /// From 0 to 1.
    pause_dialog: Interpolated<f32>,
    hint: Timer,
    hint_prompts: Vec<Prompt>,
    restart_fade: Timer,
}

impl Session {
    pub fn new(
        game: &'static Game,
        mode: &'static Mode,
        launch: Launch,
        driver: PlayedBy,
    ) -> Result<Self, Vec<Diagnostic>> {
        let needs_hint = driver == PlayedBy::Human && !game.has_start_scene;
        Ok(Self {
            settings: ViewSettings::default(),
            is_being_edited: launch.levels.is_some(),
            speed_percent: 100,
            lowest_speed_percent: 100,
            is_concluded: false,
            outcome: None,
            game,
            mode,
            seed: launch.seed,
            first_level: launch.first_level,
            has_own_levels: launch.levels.is_some(),
            run: (mode.start)(launch)?,
            bot_keyboard: (driver == PlayedBy::Bot).then(InputQueue::default),
            paused: false,
            pause_dialog: Interpolated::new(0.0),
            hint: if needs_hint { Timer::seconds(HINT_SECONDS) } else { Timer::default() },
            hint_prompts: [game.controls, PAUSE_HINT].concat(),
            restart_fade: Timer::default(),
        })
    }

    /// In the default mode, on the game's own levels.
    #[cfg(test)]
    pub fn built_in(game: &'static Game, seed: u64, driver: PlayedBy) -> Option<Self> {
        Self::new(game, game.modes.first()?, Launch::new(seed), driver).ok()
    }

    pub fn game(&self) -> &'static Game {
        self.game
    }

    pub fn mode(&self) -> &'static Mode {
        self.mode
    }

    pub fn phase(&self) -> Phase {
        if self.paused { Phase::Paused } else { self.run.phase() }
    }

    pub fn snapshot(&self) -> Snapshot {
        self.run.snapshot()
    }

    pub fn has_earned(&self, medal: MedalTier) -> bool {
        self.run.has_earned(medal)
    }

    pub fn driver(&self) -> PlayedBy {
        if self.bot_keyboard.is_some() { PlayedBy::Bot } else { PlayedBy::Human }
    }

    pub fn first_level(&self) -> u32 {
        self.first_level
    }

    pub fn lowest_speed_percent(&self) -> u32 {
        self.lowest_speed_percent
    }

    pub fn scheme(&self) -> Scheme {
        self.game.scheme_when(self.run.wants_text() && !self.paused)
    }

    /// Each run gives one: when it ends, is restarted or is [concluded](Self::conclude).
    pub fn take_outcome(&mut self) -> Option<Outcome> {
        self.outcome.take()
    }

    /// Counts the run as it stands.
    pub fn conclude(&mut self) {
        if !std::mem::replace(&mut self.is_concluded, true) {
            let Snapshot { score, level, .. } = self.snapshot();
            self.outcome = Some(Outcome { score, level, speed_percent: self.lowest_speed_percent });
        }
    }

    pub fn has_own_levels(&self) -> bool {
        self.has_own_levels
    }

    /// Starts the level that is in play again, from a new version of its file.
    pub fn reload(&mut self, levels: &Source) -> Result<(), Vec<Diagnostic>> {
        let first_level = self.snapshot().level;
        self.run = (self.mode.start)(Launch { seed: self.seed, levels: Some(levels), first_level })?;
        self.is_concluded = false;
        Ok(())
    }

    pub fn restart(&mut self) {
        self.conclude();
        self.run.restart();
        (self.paused, self.is_concluded, self.lowest_speed_percent) = (false, false, 100);
        self.restart_fade = Timer::seconds(RESTART_FADE_SECONDS);
    }

    fn play(&mut self, human: Input, sound: &mut Soundtrack) {
        let input = match &mut self.bot_keyboard {
            Some(keyboard) => {
                keyboard.hold(self.run.bot_keys());
                keyboard.take(self.game.scheme_when(self.run.wants_text()))
            }
            None => human,
        };
        self.run.tick(&input, &mut sound.cues);
        self.hint.tick();
        match self.run.phase() {
            Phase::Playing => self.lowest_speed_percent = self.lowest_speed_percent.min(self.speed_percent),
            Phase::Over | Phase::Won => self.conclude(),
            Phase::Ready | Phase::Paused => {}
        }
    }

    /// One stray press must not end a run.
    fn may_leave(&self) -> bool {
        match self.phase() {
            Phase::Playing => false,
            Phase::Ready => self.snapshot().score == 0,
            Phase::Paused | Phase::Over | Phase::Won => true,
        }
    }
}

impl Scene for Session {
    fn tick(&mut self, keyboard: &mut InputQueue, sound: &mut Soundtrack) -> Option<Request> {
        let input = keyboard.take(self.scheme());
        let finished = self.run.phase().is_finished();
        let leaving =
            input.pressed(Action::Menu) && self.may_leave() || input.pressed(Action::Pause) && finished;

        if input.pressed(Action::Restart) {
            self.restart();
            sound.cues.clear();
            sound.hush = true;
        } else if input.pressed(Action::Pause) && !finished {
            self.paused = !self.paused;
            sound.cues.push(if self.paused {
                sounds::common::PAUSE.cue()
            } else {
                sounds::common::RESUME.cue()
            });
        }
        let wants_options = input.pressed(Action::Options);
        self.paused |= wants_options && !finished;
        if !self.paused {
            self.play(input, sound);
        }

        self.restart_fade.tick();
        self.pause_dialog.fade(self.paused, PAUSE_FADE_SECONDS);
        let share = if self.paused { PAUSED_MUSIC } else { 1.0 };
        sound.music = self.run.music().map(|music| Music { amplitude: music.amplitude * share, ..music });
        sound.paused = self.paused;
        leaving.then_some(Request::Leave).or(wants_options.then_some(Request::Options))
    }

    fn draw(&self, canvas: &mut Canvas, subtick: f32) {
        self.run.draw(canvas, if self.paused { 1.0 } else { subtick }, self.settings);
        if self.hint.is_running() && !self.run.phase().is_finished() {
            let opacity = ease::smooth(self.hint.seconds_left() / HINT_FADE_SECONDS);
            widgets::hint(
                &mut canvas.faded(opacity * (1.0 - self.pause_dialog.now())),
                &self.hint_prompts,
                HINT_PLACE,
            );
        }
        if self.restart_fade.is_running() {
            canvas.dim(1.0 - ease::out(self.restart_fade.progress_at(subtick)));
        }
        if self.is_being_edited {
            return widgets::hint(
                &mut canvas.faded(self.pause_dialog.at(subtick)),
                PAUSE_PROMPTS,
                HINT_PLACE,
            );
        }
        let prompts = &[self.game.controls, PAUSE_PROMPTS];
        Dialog { title: "Paused", colour: Colour::CREAM, figures: &[], prompts }
            .draw(canvas, self.pause_dialog.at(subtick));
    }

    fn lose_focus(&mut self) {
        self.paused |= self.bot_keyboard.is_none() && !self.run.phase().is_finished();
    }
}
