//! Seeking in a replay. Rules only go forward, so a seek starts from a copy that was kept on the way.

use super::Playback;
use super::playback::Desync;
use crate::base::ticks;

/// A seek plays at most this many ticks.
const KEYFRAME_TICKS: u32 = ticks(20.0);

pub struct Timeline {
    /// The run at each multiple of [`KEYFRAME_TICKS`] that the scout has passed.
    keyframes: Vec<Playback>,
    scout: Playback,
}

impl Timeline {
    /// `start` must have played no tick.
    pub fn new(start: &Playback) -> Self {
        Self { keyframes: vec![start.clone()], scout: start.clone() }
    }

    /// Looks `ticks` further ahead.
    pub fn scout(&mut self, ticks: u32) {
        let goal = self.scout.tick().saturating_add(ticks);
        while self.scout.tick() < goal && !self.scout.is_at_end() {
            let next_keyframe = self.keyframes.len() as u32 * KEYFRAME_TICKS;
            self.scout.skip_to(goal.min(next_keyframe));
            if self.scout.tick() == next_keyframe {
                self.keyframes.push(self.scout.clone());
            }
        }
    }

    /// How far a seek can go for now.
    pub fn scouted(&self) -> u32 {
        self.scout.tick()
    }

    pub fn desync(&self) -> Option<Desync> {
        self.scout.desync()
    }

    /// The run at `tick`, or as near to it as has been scouted.
    pub fn seek(&self, tick: u32) -> Playback {
        if tick >= self.scouted() {
            return self.scout.clone();
        }
        let mut playback = self.keyframes[(tick / KEYFRAME_TICKS) as usize].clone();
        playback.skip_to(tick);
        playback
    }
}
