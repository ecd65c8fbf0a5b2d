//! A replay being played.

use std::sync::Arc;

use super::{Replay, tape};
use crate::base::{TICKS_PER_SECOND, printable};
use crate::canvas::Canvas;
use crate::engine::rules::Phase;
use crate::engine::{Run, ViewSettings};
use crate::input::{Input, MAX_PLAYERS};
use crate::sound::Cue;

/// The first checksum that a run has not met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "it does not come out as it was recorded: the run differs at tick {tick}, {} s in",
    tick / TICKS_PER_SECOND
)]
pub struct Desync {
    pub tick: u32,
}

pub struct Playback {
    replay: Arc<Replay>,
    run: Box<dyn Run>,
    tick: u32,
    desync: Option<Desync>,
}

impl Clone for Playback {
    fn clone(&self) -> Self {
        Self { replay: self.replay.clone(), run: self.run.fork(), ..*self }
    }
}

impl Playback {
    /// The error is the cause, in words.
    pub fn new(replay: Replay) -> Result<Self, String> {
        let run = replay.origin.start().map_err(|errors| {
            let cause = errors.first().map(|error| printable(&error.message)).unwrap_or_default();
            format!("the run in it cannot start: {cause}")
        })?;
        let mut playback = Self { replay: Arc::new(replay), run, tick: 0, desync: None };
        playback.check();
        Ok(playback)
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn run(&self) -> &dyn Run {
        self.run.as_ref()
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn is_at_end(&self) -> bool {
        self.tick == self.replay.ticks()
    }

    pub fn phase(&self) -> Phase {
        if self.replay.origin.is_time_up(self.tick) { Phase::Over } else { self.run.phase() }
    }

    /// What the latest tick was given.
    pub fn inputs(&self) -> [Input; MAX_PLAYERS] {
        self.replay.tape.inputs(self.tick)
    }

    pub fn desync(&self) -> Option<Desync> {
        self.desync
    }

    /// Plays a tick. Past the end, a finished game goes on to its end screen, and any other stands still.
    pub fn step(&mut self, cues: &mut Vec<Cue>) {
        if self.is_at_end() {
            if self.run.phase().is_finished() {
                self.run.tick(Default::default(), cues);
            }
            return;
        }
        self.tick += 1;
        self.run.tick(self.inputs(), cues);
        self.check();
    }

    fn check(&mut self) {
        let recorded = self.replay.tape.checksum(self.tick);
        if self.desync.is_some() || recorded.is_none() && !self.is_at_end() {
            return;
        }
        let snapshot = self.run.snapshot();
        if recorded.is_some_and(|recorded| recorded != tape::checksum(self.run(), &snapshot))
            || self.is_at_end() && snapshot.record != self.replay.score()
        {
            self.desync = Some(Desync { tick: self.tick });
        }
    }

    /// Plays in silence up to `tick`, or to the end.
    pub fn skip_to(&mut self, tick: u32) {
        let mut cues = Vec::new();
        while self.tick < tick.min(self.replay.ticks()) {
            self.step(&mut cues);
            cues.clear();
        }
    }

    /// Plays to the end, or to the first checksum that is not met. Gives the last tick's cues.
    pub fn verify(&mut self) -> Result<Vec<Cue>, Desync> {
        let mut cues = Vec::new();
        while !self.is_at_end() && self.desync.is_none() {
            cues.clear();
            self.step(&mut cues);
        }
        self.desync.map_or(Ok(cues), Err)
    }

    /// What its view was told, for a player who has changed no setting.
    pub fn view_settings(&self) -> ViewSettings {
        let Replay { has_bot, origin, .. } = self.replay();
        ViewSettings { has_bot: *has_bot, time_limit: origin.time_limit, ..ViewSettings::default() }
    }

    pub fn draw(&self, canvas: &mut Canvas, subtick: f32, settings: &ViewSettings) {
        let mut wins = [0; MAX_PLAYERS];
        if let Some(Some(seat)) = self.replay.origin.match_result(self.run()) {
            wins[seat] = 1;
        }
        self.run.draw(canvas, subtick, &ViewSettings { wins, ..settings.clone() }, None);
    }
}
