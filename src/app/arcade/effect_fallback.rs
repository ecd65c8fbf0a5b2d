//! Keeps Clara playable with no GPU.
//!
//! Older software adapters run both ghost effects for every pixel of a frame that shows one, which can take a second.

use std::time::Duration;

const SLOW_FRAME: Duration = Duration::from_millis(250);
/// One slow frame is no proof: the first frame with an effect also compiles it.
const SLOW_FRAMES_IN_A_ROW: u32 = 2;

pub const WARNING: &str = "this software adapter is too slow for the ghost effects, so ghosts are only \
    tinted from now on. `--shaders DIR` always runs them";

#[derive(Default)]
pub struct EffectFallback {
    slow_frames: u32,
}

impl EffectFallback {
    /// Records how long a frame took. True on the one frame that ends the effects.
    pub fn record(&mut self, had_effects: bool, elapsed: Duration) -> bool {
        if self.is_active() {
            return false;
        }
        self.slow_frames = if had_effects && elapsed > SLOW_FRAME { self.slow_frames + 1 } else { 0 };
        self.is_active()
    }

    pub fn is_active(&self) -> bool {
        self.slow_frames >= SLOW_FRAMES_IN_A_ROW
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_run_of_slow_frames_with_effects_ends_them_and_then_for_good() {
        let frames =
            [(false, 900), (false, 900), (true, 900), (true, 100), (true, 900), (true, 900), (false, 10)];
        let mut fallback = EffectFallback::default();
        let ended = frames.map(|(had_effects, ms)| fallback.record(had_effects, Duration::from_millis(ms)));
        assert_eq!(ended, [false, false, false, false, false, true, false]);
        assert!(fallback.is_active());
    }
}
