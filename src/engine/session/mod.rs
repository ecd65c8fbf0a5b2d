//! A game being played, with what every game shares: pause, restart, recording, and the way back to the menu.

mod view;

use glam::Vec2;

use self::view::Overlays;
use super::replay::Tape;
use super::rules::{MedalTier, Phase, Snapshot};
use super::{ForTwo, Game, Launch, Mode, Origin, Replay, Rival, Run, Scene, Transition, ViewSettings};
use crate::base::{Diagnostic, Progress, Source, TICKS_PER_SECOND};
use crate::canvas::Canvas;
use crate::input::{Action, Input, Inputs, Keymap, MAX_PLAYERS, Stick, any_pressed};
use crate::sound::{Music, Playhead, Soundtrack, sounds};

/// The share of its amplitude that the music keeps while paused.
const PAUSED_MUSIC_GAIN: f32 = 0.4;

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
#[derive(Clone)]
pub struct Outcome {
    /// See [`Snapshot::record`].
    pub score: u32,
    pub level: u32,
    /// The lowest speed that any of the run was played at.
    pub speed_percent: u32,
    /// How long it was in play, without its title screen and its waits.
    pub play_ticks: u32,
    pub is_won: bool,
    /// It has no ticks unless the session [was recording](Session::is_recording).
    pub replay: Replay,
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
    /// Set it before the first tick, if at all.
    pub is_recording: bool,
    /// Whether the player picked the seed, and so may have met these runs before.
    pub has_chosen_seed: bool,
    /// Whether it is someone else's turn at the owner's keys.
    pub is_guest: bool,

    origin: Origin,
    run: Box<dyn Run>,
    log: RunLog,
    outcome: Option<Outcome>,
    rival: Option<Rival>,
    played_by: PlayedBy,
    default_keymap: Keymap,
    paused: bool,
    overlays: Overlays,
}

/// What the session has noted of the run under way.
struct RunLog {
    tape: Tape,
    ticks: u32,
    play_ticks: u32,
    lowest_speed_percent: u32,
    score_at_end: u32,
    /// Whether the run has given its outcome.
    is_concluded: bool,
}

impl Default for RunLog {
    fn default() -> Self {
        Self {
            tape: Tape::default(),
            ticks: 0,
            play_ticks: 0,
            lowest_speed_percent: 100,
            score_at_end: 0,
            is_concluded: false,
        }
    }
}

impl Session {
    pub fn new(
        game: &'static Game,
        mode: &'static Mode,
        launch: Launch,
        played_by: PlayedBy,
    ) -> Result<Self, Vec<Diagnostic>> {
        Self::of(Origin::new(game, mode, launch), played_by)
    }

    pub fn of(origin: Origin, played_by: PlayedBy) -> Result<Self, Vec<Diagnostic>> {
        let (has_bot, time_limit) = (played_by != PlayedBy::Human, origin.time_limit);
        Ok(Self {
            view_settings: ViewSettings { has_bot, time_limit, ..ViewSettings::default() },
            is_being_edited: origin.levels.is_some(),
            speed_percent: 100,
            keeps_progress: false,
            is_held: false,
            is_recording: false,
            has_chosen_seed: false,
            is_guest: false,
            run: origin.start()?,
            log: RunLog::default(),
            outcome: None,
            rival: None,
            played_by,
            default_keymap: Keymap::default_for(origin.game.actions),
            paused: false,
            overlays: Overlays::new(&origin, played_by),
            origin,
        })
    }

    /// A race from where `replay` started, under today's rules. The error is the cause, in words.
    pub fn race(replay: Replay, played_by: PlayedBy) -> Result<Self, String> {
        let rules_version = replay.origin.mode.rules_version();
        let origin = Origin { rules_version, choices: Vec::new(), ..replay.origin.clone() };
        let rival = Some(Rival::new(replay)?);
        let session = Self::of(origin, played_by).map_err(|_| "today's rules cannot start its run")?;
        Ok(Self { rival, has_chosen_seed: true, is_being_edited: false, ..session })
    }

    /// A session in the default mode, on the game's own levels.
    #[cfg(test)]
    pub fn built_in(game: &'static Game, seed: u64, played_by: PlayedBy) -> Option<Self> {
        Self::new(game, game.modes.first()?, Launch::new(seed), played_by).ok()
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn game(&self) -> &'static Game {
        self.origin.game
    }

    pub fn mode(&self) -> &'static Mode {
        self.origin.mode
    }

    pub fn players(&self) -> usize {
        self.run.players()
    }

    pub fn for_two(&self) -> Option<&'static ForTwo> {
        self.origin.for_two()
    }

    pub fn rival(&self) -> Option<&Rival> {
        self.rival.as_ref()
    }

    /// Whether it is a race that starts in the middle of someone's run, with what they had won by then.
    pub fn has_head_start(&self) -> bool {
        self.rival.is_some() && self.origin.is_resumed()
    }

    /// A round of the pentathlon has one try, so it cannot be restarted.
    pub fn is_round(&self) -> bool {
        self.origin.time_limit.is_some() && self.rival.is_none()
    }

    /// Whole seconds until a run with a time limit is cut short.
    pub fn seconds_left(&self) -> Option<u32> {
        Some(self.origin.time_limit?.saturating_sub(self.log.ticks / TICKS_PER_SECOND))
    }

    /// The run so far.
    pub fn replay(&self) -> Replay {
        Replay {
            origin: self.origin.clone(),
            initials: String::new(),
            date: String::new(),
            has_bot: self.played_by != PlayedBy::Human,
            tape: self.log.tape.cut(self.run()),
        }
    }

    pub fn run(&self) -> &dyn Run {
        self.run.as_ref()
    }

    /// Makes one of the run's [choices](Run::choices), before its first tick.
    pub fn choose(&mut self, name: &str, value: &str) {
        self.origin.choices.push((name.to_owned(), value.to_owned()));
        self.run.choose(name, value);
    }

    /// Takes up an earlier launch's [progress](Run::progress). `speed_percent` is the lowest that its run was played at.
    pub fn restore(&mut self, progress: Progress, speed_percent: u32) -> Result<(), String> {
        let restored = self.run.restore(progress);
        self.origin.progress = self.run.progress().cloned();
        restored?;
        self.log.lowest_speed_percent = self.log.lowest_speed_percent.min(speed_percent);
        Ok(())
    }

    /// Whether the run would wait for the player if they left it now. It is then counted only when it ends.
    pub fn is_saved(&self) -> bool {
        self.keeps_progress && self.run.progress().is_some_and(|progress| progress.run.is_some())
    }

    pub fn phase(&self) -> Phase {
        if self.paused { Phase::Paused } else { self.phase_of_run() }
    }

    fn phase_of_run(&self) -> Phase {
        if self.is_cut_short() { Phase::Over } else { self.run.phase() }
    }

    fn is_cut_short(&self) -> bool {
        self.origin.is_time_up(self.log.ticks) && !self.run.phase().is_finished()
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
        self.origin.first_level
    }

    pub fn lowest_speed_percent(&self) -> u32 {
        self.log.lowest_speed_percent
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
        let is_better =
            |outcome: &Outcome| self.outcome.as_ref().is_none_or(|waiting| waiting.score < outcome.score);
        self.outcome = self.outcome_so_far().filter(is_better).or(self.outcome.take());
        self.log.is_concluded = true;
    }

    /// `None` once the run has given its outcome.
    pub fn outcome_so_far(&self) -> Option<Outcome> {
        let RunLog { play_ticks, lowest_speed_percent: speed_percent, is_concluded, .. } = self.log;
        let Snapshot { record: score, level, .. } = (!is_concluded).then(|| self.snapshot())?;
        let is_won = self.run.phase() == Phase::Won;
        Some(Outcome { score, level, speed_percent, play_ticks, is_won, replay: self.replay() })
    }

    pub fn has_own_levels(&self) -> bool {
        self.origin.levels.is_some()
    }

    /// Counts the run, and starts again on a new version of the level file. A game that can start at any level
    /// keeps the one in play. After an error the run goes on.
    pub fn reload(&mut self, levels: &Source) -> Result<(), Vec<Diagnostic>> {
        let Origin { game, mode, seed, players, .. } = self.origin;
        let launch = Launch { seed, levels: Some(levels), first_level: self.snapshot().level, players };
        let origin = Origin { choices: self.choices(), ..Origin::new(game, mode, launch) };
        let run = origin.start()?;
        self.close_run();
        (self.origin, self.run) = (origin, run);
        Ok(())
    }

    /// A race starts again on its rival's seed, and any other run on a seed of its own.
    pub fn restart(&mut self) {
        let seed = self.run.next_seed();
        if self.rival.is_some()
            && let Ok(run) = self.origin.start()
        {
            self.close_run();
            self.run = run;
        } else if seed.is_some() {
            self.close_run();
            self.run.restart(seed.clone());
            self.origin.restart = seed;
            self.origin.progress = self.run.progress().cloned();
            self.origin.choices = self.choices();
        } else {
            self.run.restart(None);
        }
        self.paused = false;
        self.overlays.on_restart();
    }

    fn choices(&self) -> Vec<(String, String)> {
        self.run.choices().into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }

    /// Counts the run, and gives the next one a clean record.
    fn close_run(&mut self) {
        self.conclude();
        self.log = RunLog::default();
        if let Some(rival) = &mut self.rival {
            rival.rewind();
        }
    }

    /// What the rules are given for `seat`. It leaves out what they do not read, so that no replay holds that.
    fn input_for(&mut self, seat: usize, held: Input) -> Input {
        if seat >= self.players() {
            return Input::default();
        }
        let mut input = if self.played_by.is_bot(seat) { self.run.bot_input(seat) } else { held };
        if !self.run.aims() {
            input.lean(Stick::Aim, Vec2::ZERO);
        }
        if self.run.wants_text() { input } else { input.without_typing() }
    }

    fn play(&mut self, inputs: [Input; MAX_PLAYERS], sound: &mut Soundtrack) {
        let inputs = std::array::from_fn(|seat| self.input_for(seat, inputs[seat]));
        let before = self.run.phase();
        self.run.tick(inputs, &mut sound.cues);
        let (log, run) = (&mut self.log, self.run.as_ref());
        if self.is_recording {
            log.tape.record(inputs, run);
        }
        if before.is_finished() {
            return;
        }
        log.ticks = log.ticks.saturating_add(1);
        log.play_ticks = log.play_ticks.saturating_add((before == Phase::Playing).into());
        if run.phase() == Phase::Playing {
            log.lowest_speed_percent = log.lowest_speed_percent.min(self.speed_percent);
        }
        if let Some(rival) = &mut self.rival {
            rival.follow(run, log.ticks, before == Phase::Playing);
        }
        if self.phase_of_run().is_finished() {
            self.finish(sound);
        }
    }

    fn finish(&mut self, sound: &mut Soundtrack) {
        if let Some(Some(seat)) = self.origin.match_result(self.run()) {
            self.view_settings.wins[seat] += 1;
        }
        if let Some(rival) = &mut self.rival {
            rival.settle(self.run.as_ref());
        }
        if self.is_cut_short() {
            self.log.score_at_end = self.snapshot().record;
            sound.cues.push(sounds::common::TIME_UP.cue());
        }
        self.conclude();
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
            Phase::Ready => !self.has_points() && !self.is_round() || self.is_saved(),
            Phase::Paused | Phase::Over | Phase::Won => true,
        }
    }

    /// Either player can pause, restart and leave.
    pub fn tick(&mut self, inputs: [Input; MAX_PLAYERS], sound: &mut Soundtrack) -> Option<Request> {
        let pressed = |action| any_pressed(&inputs, action);
        let finished = self.phase_of_run().is_finished();
        let leaving = pressed(Action::MENU) && self.may_leave() || pressed(Action::PAUSE) && finished;

        if pressed(Action::RESTART) && !self.is_round() {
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
        let plays = !self.is_still() && !self.is_cut_short();
        if plays {
            self.play(inputs, sound);
        }

        self.overlays.tick(plays, self.paused, self.is_cut_short());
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
        self.paused |= self.played_by != PlayedBy::Bot && !self.phase_of_run().is_finished();
    }
}
