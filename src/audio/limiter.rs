//! Turns the whole mix down for a moment when many sounds peak together, since kira would clip them.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;
use kira::track::MainTrackBuilder;

/// The highest amplitude that leaves the mixer.
const CEILING: f32 = 0.95;
/// The time from silence to full gain. Much longer than the lowest note's cycle, to avoid distorting it.
const RELEASE_SECONDS: f32 = 0.5;

pub fn main_track() -> MainTrackBuilder {
    MainTrackBuilder::new().with_built_effect(Box::new(Limiter { gain: 1.0 }))
}

struct Limiter {
    gain: f32,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], frame_seconds: f64, _: &Info) {
        let release_step = frame_seconds as f32 / RELEASE_SECONDS;
        for frame in frames {
            let peak = frame.left.abs().max(frame.right.abs());
            self.gain = (self.gain + release_step).min(CEILING / peak.max(CEILING));
            *frame *= self.gain;
        }
    }
}
