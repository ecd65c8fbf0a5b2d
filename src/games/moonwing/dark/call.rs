//! A call, which is longer the longer Fire was held (N3).

use std::ops::Range;

use super::nights::GREAT_OWL;
use crate::base::Timer;

/// A call goes out by itself once Fire has been held for this long.
pub const FULL_BREATH_SECONDS: f32 = 0.7;
/// No shorter than an echo takes to spread, since a bat has one at a time.
pub const COOLDOWN: Timer = Timer::seconds(0.7);
/// Each of these runs from the shortest call to the longest.
const RANGE: Range<f32> = 190.0..620.0;
const EARSHOT: Range<f32> = 380.0..900.0;
const TRACE_SECONDS: Range<f32> = 0.9..2.2;
/// The share of its range that an echo keeps in the rain (N9).
const RAIN_FACTOR: f32 = 0.72;
/// How many times as far the great owl hears (N11).
const GREAT_OWL_HEARING: f32 = 1.4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Call {
    /// From 0 for a tap to 1 for a full breath.
    pub length: f32,
}

impl Call {
    pub fn range(self, in_rain: bool) -> f32 {
        self.within(RANGE) * if in_rain { RAIN_FACTOR } else { 1.0 }
    }

    /// How far away the owl with this index hears it.
    pub fn earshot(self, owl: usize) -> f32 {
        self.within(EARSHOT) * if owl == GREAT_OWL { GREAT_OWL_HEARING } else { 1.0 }
    }

    /// How long a moth shows after the echo has spread.
    pub fn trace_seconds(self) -> f32 {
        self.within(TRACE_SECONDS)
    }

    fn within(self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.length
    }
}

#[derive(Clone, Copy, Default)]
pub struct Voice {
    /// Runs while Fire is held.
    breath: Timer,
    /// Fire is still down from the last call. A key that is simply held must not call its way into a chase.
    is_spent: bool,
    pub latest: Call,
}

impl Voice {
    /// The call that letting go of Fire would make, at a frame between the last two ticks.
    pub fn held_call(&self, subtick: f32) -> Option<Call> {
        self.breath.is_running().then(|| Call { length: self.breath.progress_at(subtick) })
    }

    pub fn hush(&mut self) {
        self.breath = Timer::default();
    }

    /// Returns the call that goes out on this tick.
    pub fn tick(&mut self, is_held: bool, can_call: bool) -> Option<Call> {
        self.is_spent &= is_held;
        if !can_call || self.is_spent {
            self.hush();
            return None;
        }
        if !self.breath.is_running() {
            if is_held {
                self.breath = Timer::seconds(FULL_BREATH_SECONDS);
            }
            return None;
        }
        if is_held && !self.breath.tick() {
            return None;
        }
        self.latest = Call { length: self.breath.progress() };
        self.is_spent = is_held;
        self.hush();
        Some(self.latest)
    }
}
