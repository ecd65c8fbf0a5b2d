//! Time in whole ticks, and values that can be drawn between two of them.

use std::ops::{Add, Mul, Sub};

use glam::Vec2;

pub const TICKS_PER_SECOND: u32 = 120;
/// The length of a tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The whole number of ticks nearest to `seconds`.
pub const fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

/// A countdown. The default one has already run out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timer {
    left: u32,
    length: u32,
}

impl Timer {
    pub const fn seconds(seconds: f32) -> Self {
        Self { left: ticks(seconds), length: ticks(seconds) }
    }

    /// Counts one tick, and says whether that was the last.
    pub fn tick(&mut self) -> bool {
        let last = self.left == 1;
        self.left = self.left.saturating_sub(1);
        last
    }

    pub fn is_running(self) -> bool {
        self.left > 0
    }

    pub fn seconds_left(self) -> f32 {
        self.left as f32 / TICKS_PER_SECOND as f32
    }

    /// [`Self::seconds_left`] at a frame between the last two ticks.
    pub fn seconds_left_at(self, subtick: f32) -> f32 {
        self.length as f32 * TICK * (1.0 - self.progress_at(subtick))
    }

    /// What a clock on screen shows: it reads 0 only once the time is up.
    pub fn whole_seconds_left(self) -> u32 {
        self.left.div_ceil(TICKS_PER_SECOND)
    }

    /// From 0 at the start to 1 when it has run out.
    pub fn progress(self) -> f32 {
        1.0 - self.left as f32 / self.length.max(1) as f32
    }

    /// [`Self::progress`] at a frame between the last two ticks.
    pub fn progress_at(self, subtick: f32) -> f32 {
        let behind = if self.is_running() { (1.0 - subtick) / self.length as f32 } else { 0.0 };
        (self.progress() - behind).max(0.0)
    }
}

/// Whole seconds, shown as `2:05`.
pub struct Clock(pub u32);

impl std::fmt::Display for Clock {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

/// Key repeat for menus: a delay, and then a steady rate.
#[derive(Debug, Default)]
pub struct KeyRepeat(Timer);

impl KeyRepeat {
    const DELAY_SECONDS: f32 = 0.35;
    const INTERVAL_SECONDS: f32 = 0.05;

    /// Whether a key that is still held should act again on this tick.
    pub fn tick(&mut self, was_pressed: bool) -> bool {
        let is_due = self.0.tick() && !was_pressed;
        if was_pressed || is_due {
            self.0 = Timer::seconds(if is_due { Self::INTERVAL_SECONDS } else { Self::DELAY_SECONDS });
        }
        is_due
    }
}

/// A value that remembers the tick before, so that frames can be drawn between the two.
///
/// Rules call [`Interpolated::begin_tick`] at the top of every tick, in every phase. Otherwise a thing at rest would replay
/// its last step for ever.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Interpolated<T = Vec2> {
    before: T,
    now: T,
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Interpolated<T> {
    /// Also the way to teleport: nothing is drawn between an old value and a new one.
    pub fn new(value: T) -> Self {
        Self { before: value, now: value }
    }

    pub fn begin_tick(&mut self) {
        self.before = self.now;
    }

    pub fn set(&mut self, value: T) {
        self.now = value;
    }

    /// Jumps by `offset` but keeps this tick's motion, as when leaving by one edge and coming back at the other.
    pub fn wrap(&mut self, offset: T) {
        self.before = self.before + offset;
        self.now = self.now + offset;
    }

    pub fn now(self) -> T {
        self.now
    }

    /// How far the value has moved on this tick.
    pub fn step(self) -> T {
        self.now - self.before
    }

    /// The value to draw: a `subtick` of 0 is the tick before, and 1 is now.
    pub fn at(self, subtick: f32) -> T {
        self.before + self.step() * subtick
    }
}

impl Interpolated<f32> {
    /// One tick of a fade that takes `seconds`: toward 1 if `on`, and otherwise toward 0.
    pub fn fade(&mut self, on: bool, seconds: f32) {
        self.begin_tick();
        self.set((self.now + if on { TICK } else { -TICK } / seconds).clamp(0.0, 1.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timer_fires_once_on_its_last_tick() {
        let mut timer = Timer::seconds(0.35);
        let fired: Vec<u32> = (1..100).filter(|_| timer.tick()).collect();
        assert_eq!(fired, [42]);
        assert_eq!((timer.seconds_left(), timer.progress()), (0.0, 1.0));
    }

    #[test]
    fn a_clock_reads_zero_only_when_the_time_is_up() {
        let mut timer = Timer::seconds(2.0 * TICK);
        timer.tick();
        assert_eq!(timer.whole_seconds_left(), 1);
        timer.tick();
        assert_eq!(timer.whole_seconds_left(), 0);
    }

    #[test]
    fn a_wrap_leaves_no_streak_and_a_value_at_rest_stands_still() {
        let mut x = Interpolated::new(9.0);
        x.set(11.0);
        assert_eq!(x.at(0.25), 9.5);
        x.wrap(-10.0);
        assert_eq!(x.at(0.25), -0.5);
        x.begin_tick();
        assert_eq!(x.at(0.25), 1.0);
    }
}
