//! A recorded run that keeps pace with a live one.

use super::playback::Desync;
use super::{Playback, Replay};
use crate::engine::Run;
use crate::engine::rules::Phase;
use crate::engine::view::RivalFigure;

/// How often the lead is worked out. It takes a snapshot of each run, and Feast's has thousands of actors.
const LEAD_TICKS: u32 = 12;

/// The two are compared after the same time in play: neither loses by waiting on a title screen, or to launch a ball.
pub struct Rival {
    /// The run as its play begins.
    start: Playback,
    playback: Playback,
    is_moving: bool,
    lead: i64,
}

impl Rival {
    /// The error is the cause, in words.
    pub fn new(replay: Replay) -> Result<Self, String> {
        let mut start = Playback::new(replay)?;
        skip_waiting(&mut start);
        Ok(Self { playback: start.clone(), start, is_moving: false, lead: 0 })
    }

    pub fn replay(&self) -> &Replay {
        self.start.replay()
    }

    /// How far the player is ahead: of the rival as it stands, or of its last score once they have finished.
    pub fn lead(&self) -> i64 {
        self.lead
    }

    /// Set once the rival has done other than it was recorded to.
    pub fn desync(&self) -> Option<Desync> {
        self.playback.desync()
    }

    pub fn has_finished(&self) -> bool {
        self.playback.is_at_end() || self.playback.phase().is_finished()
    }

    pub(in crate::engine) fn rewind(&mut self) {
        (self.playback, self.is_moving, self.lead) = (self.start.clone(), false, 0);
    }

    /// Call it after the player's tick number `tick`. `was_playing` is about the phase before that tick.
    pub(in crate::engine) fn follow(&mut self, player: &dyn Run, tick: u32, was_playing: bool) {
        self.is_moving = was_playing;
        if was_playing && !self.has_finished() {
            self.playback.step(&mut Vec::new());
            skip_waiting(&mut self.playback);
        }
        if tick.is_multiple_of(LEAD_TICKS) {
            self.lead = score(player) - score(self.playback.run());
        }
    }

    pub(in crate::engine) fn settle(&mut self, player: &dyn Run) {
        self.lead = score(player) - i64::from(self.replay().score());
    }

    pub(in crate::engine) fn figure(&self, subtick: f32) -> Option<RivalFigure<'_>> {
        let subtick = if self.is_moving { subtick } else { 1.0 };
        (!self.has_finished()).then(|| self.playback.run().figure(subtick))
    }
}

fn score(run: &dyn Run) -> i64 {
    run.snapshot().record.into()
}

fn skip_waiting(playback: &mut Playback) {
    while playback.phase() == Phase::Ready && !playback.is_at_end() {
        playback.skip_to(playback.tick() + 1);
    }
}
