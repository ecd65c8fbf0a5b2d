//! A game being played, with what every game shares: pause, restart, the controls hint and the way back to the menu.

use glam::{Vec2, vec2};

use super::rules::{MedalTier, Phase, Snapshot, winner};
use super::{ForTwo, Game, Launch, Mode, Run, Scene, Transition, ViewSettings};
use crate::base::{Diagnostic, Interpolated, Progress, Source, Timer};
use crate::canvas::widgets::{self, Dialog, Prompt};
use crate::canvas::{Canvas, ease, seats};
use crate::input::{Action, Input, Inputs, Keymap, MAX_PLAYERS, any_pressed};
use crate::sound::{Music, Playhead, Soundtrack, sounds};

const HINT_CENTRE: Vec2 = vec2(640.0, 692.0);
const HINT_SECONDS: f32 = 6.0;
const HINT_FADE_SECONDS: f32 = 0.5;
const PAUSE_FADE_SECONDS: f32 = 0.15;
const RESTART_FADE_SECONDS: f32 = 0.3;
/// The share of its amplitude that the music keeps while paused.
const PAUSED_MUSIC_GAIN: f32 = 0.4;
/// Each player has a row of controls in the pause dialog.
const FIRST_SEAT_ROW_Y: f32 = 36.0;
const SEAT_ROW_HEIGHT: f32 = 52.0;
const SAVED_NOTE: &str = "This run is saved. If you leave, it waits in this room.";
const PAUSE_HINT: &[Prompt] = &[Prompt(&[Action::PAUSE], "pause")];
const PAUSE_PROMPTS: &[Prompt] = &[
    Prompt(&[Action::PAUSE], "resume"),
    Prompt(&[Action::RESTART], "restart"),
    Prompt(&[Action::OPTIONS], "settings"),
    Prompt(&[Action::MENU], "menu"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayedBy {
    Human,
    /// The bot has the second seat.
    HumanAndBot,
    /// It has every seat. The player can still pause, restart and leave.
    Bot,
}

impl PlayedBy {
    pub fn is_bot(self, seat: usize) -> bool {
        self == Self::Bot || self == Self::HumanAndBot && seat > 0
    }
}

/// What the player has asked for that a session cannot do itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Leave,
    /// The scores and the settings.
    Options,
}

/// How a run ended, or stood when it was given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// See [`Snapshot::record`].
    pub score: u32,
    pub level: u32,
    /// The lowest speed that any of the run was played at.
    pub speed_percent: u32,
}

pub struct Session {
    pub view_settings: ViewSettings,
    /// Whether its level or its shaders are open in an editor, so that a pause must not cover the game.
    pub is_being_edited: bool,
    /// The game speed setting. The session only notes it: the loop does the slowing.
    pub speed_percent: u32,
    /// Whether the run's progress reaches a file.
    pub keeps_progress: bool,
    /// While this is set, play stands still, though it is not paused.
    pub is_held: bool,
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
    played_by: PlayedBy,
    default_keymap: Keymap,
    paused: bool,
    /// How far the pause dialog has faded in, from 0 to 1.
    pause_opacity: Interpolated<f32>,
    hint: Timer,
    hint_prompts: Vec<Prompt>,
    restart_fade_timer: Timer,
}

impl Session {
    pub fn new(
        game: &'static Game,
        mode: &'static Mode,
        launch: Launch,
        played_by: PlayedBy,
    ) -> Result<Self, Vec<Diagnostic>> {
        let needs_hint = played_by != PlayedBy::Bot && !game.has_title_screen;
        Ok(Self {
            view_settings: ViewSettings { has_bot: played_by != PlayedBy::Human, ..ViewSettings::default() },
            is_being_edited: launch.levels.is_some(),
            speed_percent: 100,
            is_held: false,
            lowest_speed_percent: 100,
            is_concluded: false,
            keeps_progress: false,
            outcome: None,
            game,
            mode,
            seed: launch.seed,
            first_level: launch.first_level,
            has_own_levels: launch.levels.is_some(),
            run: (mode.start)(launch)?,
            played_by,
            default_keymap: Keymap::default_for(game.actions),
            paused: false,
            pause_opacity: Interpolated::new(0.0),
            hint: if needs_hint { Timer::seconds(HINT_SECONDS) } else { Timer::default() },
            hint_prompts: [game.controls_in(mode), PAUSE_HINT].concat(),
            restart_fade_timer: Timer::default(),
        })
    }

    /// A session in the default mode, on the game's own levels.
    #[cfg(test)]
    pub fn built_in(game: &'static Game, seed: u64, played_by: PlayedBy) -> Option<Self> {
        Self::new(game, game.modes.first()?, Launch::new(seed), played_by).ok()
    }

    pub fn game(&self) -> &'static Game {
        self.game
    }

    pub fn mode(&self) -> &'static Mode {
        self.mode
    }

    pub fn players(&self) -> usize {
        self.run.players()
    }

    pub fn for_two(&self) -> Option<&'static ForTwo> {
        self.mode.for_players(self.players())
    }

    pub fn is_versus(&self) -> bool {
        self.for_two().is_some_and(|for_two| for_two.is_versus)
    }

    /// Once two rivals have finished: the seat that won, or `None` for a draw.
    pub fn match_result(&self) -> Option<Option<usize>> {
        let is_decided = self.run.phase().is_finished() && self.is_versus();
        let Snapshot { players, .. } = is_decided.then(|| self.snapshot())?;
        Some(winner(std::array::from_fn(|seat| players[seat].score)))
    }

    pub fn run(&self) -> &dyn Run {
        self.run.as_ref()
    }

    /// Makes one of the run's [choices](Run::choices).
    pub fn choose(&mut self, name: &str, value: &str) {
        self.run.choose(name, value);
    }

    /// Takes up an earlier launch's [progress](Run::progress). `speed_percent` is the lowest that its run was played at.
    pub fn restore(&mut self, progress: Progress, speed_percent: u32) -> Result<(), String> {
        self.run.restore(progress)?;
        self.lowest_speed_percent = self.lowest_speed_percent.min(speed_percent);
        Ok(())
    }

    /// Whether the run would wait for the player if they left it now. It is then counted only when it ends.
    pub fn is_saved(&self) -> bool {
        self.keeps_progress && self.run.progress().is_some_and(|progress| progress.run.is_some())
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

    pub fn played_by(&self) -> PlayedBy {
        self.played_by
    }

    pub fn first_level(&self) -> u32 {
        self.first_level
    }

    pub fn lowest_speed_percent(&self) -> u32 {
        self.lowest_speed_percent
    }

    /// Whether letter keys type, and trigger no action.
    pub fn wants_text(&self) -> bool {
        self.run.wants_text() && !self.paused
    }

    /// The keymap with nothing rebound.
    pub fn default_keymap(&self) -> Keymap {
        self.default_keymap.typing(self.wants_text())
    }

    /// Each run gives one outcome: when it ends, is restarted or reloaded, or is [concluded](Self::conclude).
    pub fn take_outcome(&mut self) -> Option<Outcome> {
        self.outcome.take()
    }

    /// Counts the run as it stands.
    pub fn conclude(&mut self) {
        // A reload comes between ticks, so the run after it may end before the last outcome has been taken.
        let is_better = |outcome: &Outcome| self.outcome.is_none_or(|waiting| waiting.score < outcome.score);
        self.outcome = self.outcome_so_far().filter(is_better).or(self.outcome);
        self.is_concluded = true;
    }

    /// `None` once the run has given its outcome.
    pub fn outcome_so_far(&self) -> Option<Outcome> {
        let Snapshot { record: score, level, .. } = (!self.is_concluded).then(|| self.snapshot())?;
        Some(Outcome { score, level, speed_percent: self.lowest_speed_percent })
    }

    pub fn has_own_levels(&self) -> bool {
        self.has_own_levels
    }

    /// Counts the run, and starts again on a new version of the level file. A game that can start at any level
    /// keeps the one in play. After an error the run goes on.
    pub fn reload(&mut self, levels: &Source) -> Result<(), Vec<Diagnostic>> {
        let first_level = self.snapshot().level;
        let launch = Launch { seed: self.seed, levels: Some(levels), first_level, players: self.players() };
        let mut next = (self.mode.start)(launch)?;
        for (name, value) in self.run.choices() {
            next.choose(name, &value);
        }
        self.close_run();
        self.run = next;
        Ok(())
    }

    pub fn restart(&mut self) {
        self.close_run();
        self.run.restart();
        self.paused = false;
        self.restart_fade_timer = Timer::seconds(RESTART_FADE_SECONDS);
    }

    /// Counts the run, and gives the next one a clean record.
    fn close_run(&mut self) {
        self.conclude();
        self.is_concluded = false;
        self.lowest_speed_percent = 100;
    }

    fn play(&mut self, mut inputs: [Input; MAX_PLAYERS], sound: &mut Soundtrack) {
        for seat in (0..self.players()).filter(|&seat| self.played_by.is_bot(seat)) {
            inputs[seat] = self.run.bot_input(seat);
        }
        let was_finished = self.run.phase().is_finished();
        self.run.tick(inputs, &mut sound.cues);
        if !was_finished && let Some(Some(seat)) = self.match_result() {
            self.view_settings.wins[seat] += 1;
        }
        self.hint.tick();
        match self.run.phase() {
            Phase::Playing => self.lowest_speed_percent = self.lowest_speed_percent.min(self.speed_percent),
            Phase::Over | Phase::Won => self.conclude(),
            Phase::Ready | Phase::Paused => {}
        }
    }

    /// Whether ending the run now would lose anything.
    pub fn has_points(&self) -> bool {
        let Snapshot { record, players, .. } = self.snapshot();
        record > 0 || players.iter().any(|player| player.score > 0)
    }

    /// One stray press must not end a run.
    fn may_leave(&self) -> bool {
        match self.phase() {
            Phase::Playing => false,
            Phase::Ready => !self.has_points() || self.is_saved(),
            Phase::Paused | Phase::Over | Phase::Won => true,
        }
    }

    /// Either player can pause, restart and leave.
    pub fn tick(&mut self, inputs: [Input; MAX_PLAYERS], sound: &mut Soundtrack) -> Option<Request> {
        let pressed = |action| any_pressed(&inputs, action);
        let finished = self.run.phase().is_finished();
        let leaving = pressed(Action::MENU) && self.may_leave() || pressed(Action::PAUSE) && finished;

        if pressed(Action::RESTART) {
            self.restart();
            sound.cues.clear();
            sound.stop_effects = true;
        } else if pressed(Action::PAUSE) && !finished {
            self.paused = !self.paused;
            sound.cues.push(if self.paused {
                sounds::common::PAUSE.cue()
            } else {
                sounds::common::RESUME.cue()
            });
        }
        let wants_options = pressed(Action::OPTIONS);
        self.paused |= wants_options && !finished;
        if !self.is_still() {
            self.play(inputs, sound);
        }

        self.restart_fade_timer.tick();
        self.pause_opacity.fade(self.paused, PAUSE_FADE_SECONDS);
        self.ask_for_music(sound);
        sound.paused = self.is_still();
        leaving.then_some(Request::Leave).or(wants_options.then_some(Request::Options))
    }

    /// A theme that keeps time with play stops with it. Any other goes on through a pause.
    fn ask_for_music(&self, sound: &mut Soundtrack) {
        let speed = self.speed_percent as f32 / 100.0;
        sound.playhead = self.run.music_seconds().map(|seconds| Playhead { seconds, speed });
        let share = if self.paused { PAUSED_MUSIC_GAIN } else { 1.0 };
        let music = self.run.music().filter(|_| !(self.is_still() && sound.playhead.is_some()));
        sound.music = music.map(|music| Music { amplitude: music.amplitude * share, ..music });
    }

    fn is_still(&self) -> bool {
        self.paused || self.is_held
    }

    pub fn draw(&self, canvas: &mut Canvas, subtick: f32) {
        self.run.draw(canvas, if self.is_still() { 1.0 } else { subtick }, &self.view_settings);
        if self.hint.is_running() && !self.run.phase().is_finished() {
            let opacity = ease::smooth(self.hint.seconds_left() / HINT_FADE_SECONDS);
            let canvas = &mut canvas.faded(opacity * (1.0 - self.pause_opacity.now()));
            match self.for_two() {
                Some(for_two) => seats::hints(canvas, for_two.controls, HINT_CENTRE.y),
                None => widgets::hint(canvas, &self.hint_prompts, HINT_CENTRE),
            }
        }
        if self.restart_fade_timer.is_running() {
            canvas.dim(1.0 - ease::out(self.restart_fade_timer.progress_at(subtick)));
        }
        self.draw_pause(canvas, self.pause_opacity.at(subtick));
    }

    fn draw_pause(&self, canvas: &mut Canvas, opacity: f32) {
        if self.is_being_edited {
            return widgets::hint(&mut canvas.faded(opacity), PAUSE_PROMPTS, HINT_CENTRE);
        }
        let paused = Dialog {
            note: self.is_saved().then_some(&SAVED_NOTE),
            ..Dialog::new("Paused", &[PAUSE_PROMPTS])
        };
        let Some(for_two) = self.for_two() else {
            return Dialog { prompts: &[self.game.controls_in(self.mode), PAUSE_PROMPTS], ..paused }
                .draw(canvas, opacity);
        };
        let height = SEAT_ROW_HEIGHT * MAX_PLAYERS as f32;
        paused.draw_with(canvas, opacity, height, |canvas, body| {
            for seat in 0..MAX_PLAYERS {
                let y = body.min.y + FIRST_SEAT_ROW_Y + SEAT_ROW_HEIGHT * seat as f32;
                seats::hint(canvas, seat, for_two.controls, body.centre().with_y(y));
            }
        });
    }
}

/// A session by itself, with the default keys and no menu to leave for.
impl Scene for Session {
    fn keymap(&self, (): &()) -> Keymap {
        self.default_keymap()
    }

    fn tick(&mut self, inputs: &Inputs, (): &mut (), sound: &mut Soundtrack) -> Option<Transition> {
        (self.tick(inputs.players, sound) == Some(Request::Leave)).then_some(Transition::Pop)
    }

    fn draw(&self, canvas: &mut Canvas, (): &(), subtick: f32) {
        self.draw(canvas, subtick);
    }

    fn lose_focus(&mut self) {
        self.paused |= self.played_by != PlayedBy::Bot && !self.run.phase().is_finished();
    }
}
