//! Holds the frame rate down.

use std::time::{Duration, Instant};

/// Each frame is due one frame after the last was due, not after it began, so that oversleeping does not add up.
#[derive(Default)]
pub struct FrameLimiter {
    due: Option<Instant>,
}

impl FrameLimiter {
    /// How long to wait before the next frame.
    pub fn wait(&mut self, now: Instant, min_frame_time: Duration) -> Duration {
        let due = (self.due.unwrap_or(now) + min_frame_time).max(now);
        self.due = Some(due);
        due - now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn oversleeping_is_made_up_but_a_slow_frame_is_not() {
        let (mut frame_limiter, start, ms) = (FrameLimiter::default(), Instant::now(), Duration::from_millis);
        let waits = [0, 13, 22, 90, 91].map(|now| frame_limiter.wait(start + ms(now), ms(10)));
        assert_eq!(waits, [10, 7, 8, 0, 9].map(ms));
    }
}
