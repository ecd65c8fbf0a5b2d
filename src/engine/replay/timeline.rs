//! Seeking in a replay. Rules only go forward, so a seek starts from a copy that was kept on the way.

use std::time::{Duration, Instant};

use super::Playback;
use super::playback::Desync;
use crate::base::ticks;

/// A keyframe is kept after this many ticks, or this much work: a tick in a huge maze takes hundreds of times the usual.
const KEYFRAME_TICKS: u32 = ticks(20.0);
const KEYFRAME_WORK: Duration = Duration::from_millis(20);
/// At this many, every other one is dropped, and those to come are twice as far apart.
const MAX_KEYFRAMES: usize = 256;
/// How many ticks are played between two looks at the clock.
const SLICE_TICKS: u32 = 4;

pub struct Timeline {
    /// In order, from the start.
    keyframes: Vec<Playback>,
    scout: Playback,
    /// What the scout has done since the latest keyframe.
    ticks: u32,
    work: Duration,
    /// The factor on both limits between keyframes.
    spacing: u32,
}

impl Timeline {
    /// `start` must have played no tick.
    pub fn new(start: &Playback) -> Self {
        Self {
            keyframes: vec![start.clone()],
            scout: start.clone(),
            ticks: 0,
            work: Duration::ZERO,
            spacing: 1,
        }
    }

    /// Looks further ahead, for about this long.
    pub fn scout(&mut self, budget: Duration) {
        let mut spent = Duration::ZERO;
        while spent < budget && !self.scout.is_at_end() {
            let started = Instant::now();
            self.scout.skip_to(self.scout.tick() + SLICE_TICKS);
            (self.ticks, self.work) = (self.ticks + SLICE_TICKS, self.work + started.elapsed());
            if self.ticks >= KEYFRAME_TICKS * self.spacing || self.work >= KEYFRAME_WORK * self.spacing {
                self.keep_keyframe();
            }
            spent += started.elapsed();
        }
    }

    fn keep_keyframe(&mut self) {
        if self.keyframes.len() == MAX_KEYFRAMES {
            self.keyframes = std::mem::take(&mut self.keyframes).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
        self.keyframes.push(self.scout.clone());
        (self.ticks, self.work) = (0, Duration::ZERO);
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
        let after = self.keyframes.partition_point(|keyframe| keyframe.tick() <= tick);
        let mut playback = self.keyframes[after - 1].clone();
        playback.skip_to(tick);
        playback
    }
}
