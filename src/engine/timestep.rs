//! The fixed timestep: frame times become whole ticks. It counts in integers, so no rate drifts.

use std::time::Duration;

use super::smoothing::DeltaSmoother;
use crate::base::TICKS_PER_SECOND;

/// A frame is a stall if it is longer than this, and also [`STALL_RATIO`] times the one before. The game does not
/// rush to make up a stall, but it keeps its speed on a machine that is slow all the time.
const MIN_STALL: Duration = Duration::from_millis(50);
const STALL_RATIO: u32 = 3;
/// No frame counts for more than this.
const MAX_FRAME_TIME: Duration = Duration::from_millis(500);
const NANOS_PER_SECOND: u64 = 1_000_000_000;

#[derive(Debug, Default)]
pub struct FixedTimestep {
    /// Time that no tick has used yet, in billionths of a tick.
    accumulator: u64,
    last_frame: Duration,
    smoothing: DeltaSmoother,
}

impl FixedTimestep {
    /// How many ticks a frame that took `elapsed` should run, at `speed` times the usual.
    pub fn ticks_for(&mut self, elapsed: Duration, speed: f32) -> u64 {
        self.last_frame = elapsed.min(MIN_STALL.max(self.last_frame * STALL_RATIO)).min(MAX_FRAME_TIME);
        let nanos = self.smoothing.smooth(self.last_frame).as_nanos() as f64 * f64::from(speed);
        self.accumulator += nanos as u64 * u64::from(TICKS_PER_SECOND);
        let ticks = self.accumulator / NANOS_PER_SECOND;
        self.accumulator %= NANOS_PER_SECOND;
        ticks
    }

    /// Where the frame lies between the last two ticks.
    pub fn subtick(&self) -> f32 {
        self.accumulator as f32 / NANOS_PER_SECOND as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_frame_moves_on_by_its_own_length_at_any_rate() {
        for hz in [30.0, 60.0, 143.9, 144.0, 165.0, 240.0, 360.0] {
            let (mut timestep, mut ticks) = (FixedTimestep::default(), 0);
            for frame in 1..=2000 {
                ticks += timestep.ticks_for(Duration::from_secs_f64(1.0 / hz), 1.0);
                let shown = ticks as f64 + f64::from(timestep.subtick());
                assert!((shown - f64::from(frame) * 120.0 / hz).abs() < 1e-3, "frame {frame} at {hz} Hz");
            }
        }
    }

    #[test]
    fn half_speed_runs_half_the_ticks() {
        let mut timestep = FixedTimestep::default();
        assert_eq!((0..100).map(|_| timestep.ticks_for(Duration::from_millis(10), 0.5)).sum::<u64>(), 60);
    }

    #[test]
    fn a_minute_s_stall_is_not_made_up() {
        let mut timestep = FixedTimestep::default();
        let ticks = [25, 0, 60_000, 0].map(|ms| timestep.ticks_for(Duration::from_millis(ms), 1.0));
        assert_eq!(ticks, [3, 0, 6, 0]);
    }

    #[test]
    fn a_machine_that_draws_four_frames_a_second_still_plays_at_full_speed() {
        let mut timestep = FixedTimestep::default();
        assert_eq!(
            [250; 5].map(|ms| timestep.ticks_for(Duration::from_millis(ms), 1.0)),
            [6, 18, 30, 30, 30]
        );
    }
}
