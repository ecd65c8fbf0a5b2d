//! Delta-time smoothing: finds the monitor's refresh period in a jittery clock.
//!
//! A monitor shows frames at even intervals, but the program wakes a little early or late for each. Moving things by
//! the measured time would judder. This fits a straight line to the waking times instead (an alpha-beta filter), so it
//! needs no word from the system about the rate, and follows the window from one monitor to another.

use std::time::Duration;

/// How far a frame may stray from the period, as a share of it, and at the least and most in nanoseconds.
const JITTER_SHARE: f64 = 0.25;
const MIN_JITTER: f64 = 1.5e6;
const MAX_JITTER: f64 = 4.0e6;
/// An estimate from few frames tolerates more jitter: this many times the usual, divided by their number.
const WARM_UP_TOLERANCE: f64 = 6.0;
/// After this many frames, the period is known well enough to tell a missed refresh.
const FRAMES_TO_TRUST: f64 = 16.0;
const FRAMES_REMEMBERED: f64 = 512.0;

/// Times are in nanoseconds.
#[derive(Debug, Default)]
pub struct DeltaSmoother {
    /// The estimated time from one refresh to the next.
    period: f64,
    /// Real time that has not been handed out. It stays small, so the game keeps to the clock.
    lag: f64,
    /// How many frames the estimate rests on.
    frames: f64,
    was_late: bool,
    missed_a_refresh: bool,
}

impl DeltaSmoother {
    /// How far to move on for a frame that the clock says took `elapsed`.
    pub fn smooth(&mut self, elapsed: Duration) -> Duration {
        let due = self.lag + elapsed.as_nanos() as f64;
        let step = self.fit(due).unwrap_or_else(|| {
            self.period = elapsed.as_nanos() as f64;
            self.frames = 2.0;
            due
        });
        let step = step.max(0.0).round();
        self.lag = due - step;
        Duration::from_nanos(step as u64)
    }

    /// `None` if the frame does not fit the period.
    fn fit(&mut self, due: f64) -> Option<f64> {
        if self.period <= 0.0 {
            return None;
        }
        let is_trusted = self.frames >= FRAMES_TO_TRUST;
        let refreshes = if is_trusted { (due / self.period).round().max(1.0) } else { 1.0 };
        // Two long frames in a row are a slower monitor.
        if std::mem::replace(&mut self.missed_a_refresh, refreshes > 1.0) && refreshes > 1.0 {
            return None;
        }
        let expected = refreshes * self.period;
        let miss = due - expected;

        let jitter = (self.period * JITTER_SHARE).clamp(MIN_JITTER, MAX_JITTER);
        let strays = miss.abs() > jitter * (1.0 + WARM_UP_TOLERANCE / self.frames);
        // One late waking teaches nothing, and the next frame makes it up.
        self.was_late = strays && miss > 0.0 && is_trusted && !self.was_late;
        if strays {
            return self.was_late.then_some(expected);
        }

        // These gains make it a least-squares fit.
        self.frames = (self.frames + 1.0).min(FRAMES_REMEMBERED);
        let spread = self.frames * (self.frames + 1.0);
        self.period += miss * 6.0 / spread / refreshes;
        Some(expected + miss * (4.0 * self.frames - 2.0) / spread)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::base::seeded;

    /// Takes and gives the lengths of frames, in milliseconds.
    fn smoothed(frames: impl IntoIterator<Item = f64>) -> Vec<f64> {
        let mut smoothing = DeltaSmoother::default();
        frames
            .into_iter()
            .map(|ms| smoothing.smooth(Duration::from_secs_f64(ms / 1e3)).as_secs_f64() * 1e3)
            .collect()
    }

    fn are_all(steps: &[f64], ms: f64) -> bool {
        steps.iter().all(|step| (step - ms).abs() < 0.001)
    }

    #[test]
    fn a_missed_refresh_is_two_steps_and_one_late_waking_is_none() {
        let steps = smoothed([[7.0; 100].as_slice(), &[14.0, 7.0, 10.0, 4.0, 7.0]].concat());
        assert_eq!(steps[100..], [14.0, 7.0, 7.0, 7.0, 7.0]);
    }

    #[test]
    fn it_follows_the_window_from_one_monitor_to_another() {
        for (from, to) in [(60.0, 240.0), (240.0, 60.0), (144.0, 165.0), (360.0, 144.0), (165.0, 360.0)] {
            let steps = smoothed([[1e3 / from; 600], [1e3 / to; 600]].concat());
            assert!(are_all(&steps[620..], 1e3 / to), "from {from} to {to} Hz: {:?}", &steps[600..640]);
        }
    }

    #[test]
    fn a_variable_rate_keeps_to_the_clock() {
        let mut random = seeded(1);
        for longest in [1.0, 4.0, 12.0, 200.0] {
            let frames: Vec<f64> = (0..5000).map(|_| random.random_range(0.0..longest)).collect();
            let mut lag = 0.0;
            for (frame, step) in frames.iter().zip(smoothed(frames.clone())) {
                lag += frame - step;
                assert!(lag.abs() < 2.0 + longest / 2.0, "{lag} ms off, with frames of up to {longest} ms");
            }
        }
    }
}
