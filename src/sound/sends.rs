//! The send effects, echo and reverb. Both are linear, so a theme's tail can be wrapped round afterwards.

use super::{Stereo, frames_in};

/// Coefficients of the one-pole low-pass in each feedback loop: lower is duller.
const ECHO_BRIGHTNESS: f32 = 0.35;
const REVERB_BRIGHTNESS: f32 = 0.55;
/// How much of each repeat reaches the other channel.
const ECHO_CROSSFEED: f32 = 0.35;
/// Prime lengths, so that no two delay lines resonate together.
const REVERB_DELAY_FRAMES: [usize; 4] = [1427, 1783, 2179, 2693];
const DIFFUSER_FRAMES: [usize; 3] = [139, 379, 613];
const DIFFUSION: f32 = 0.65;
const REVERB_GAIN: f32 = 0.4;
/// Keeps dying feedback away from denormal numbers, which are very slow.
const DENORMAL_GUARD: f32 = 1e-18;

/// The time in which an echo falls by 60 dB.
pub fn echo_tail_seconds(delay_seconds: f32, feedback: f32) -> f32 {
    delay_seconds * (1.0 - 3.0 / feedback.log10())
}

/// Adds repeats of `send` that bounce from side to side.
pub fn add_echo(mix: &mut [Stereo], send: &[f32], delay_seconds: f32, feedback: f32) {
    let delay = frames_in(delay_seconds);
    let (mut left, mut right) = (DelayLine::new(delay), DelayLine::new(delay));
    for (frame, input) in mix.iter_mut().zip(send) {
        let (from_left, from_right) =
            (left.read_lowpassed(ECHO_BRIGHTNESS), right.read_lowpassed(ECHO_BRIGHTNESS));
        left.push(input + from_right * feedback);
        right.push(from_left * feedback);
        frame[0] += from_left + ECHO_CROSSFEED * from_right;
        frame[1] += from_right + ECHO_CROSSFEED * from_left;
    }
}

/// Adds a reverberation of `send` that falls by 60 dB in `seconds`: all-pass diffusers, then four
/// delays that feed one another through a Hadamard matrix.
pub fn add_reverb(mix: &mut [Stereo], send: &[f32], seconds: f32) {
    let mut diffusers = DIFFUSER_FRAMES.map(DelayLine::new);
    let mut lines = REVERB_DELAY_FRAMES.map(DelayLine::new);
    let feedback =
        REVERB_DELAY_FRAMES.map(|frames| 0.5 * 0.001f32.powf(frames as f32 / frames_in(seconds) as f32));
    for (frame, &input) in mix.iter_mut().zip(send) {
        let input = diffusers[0].diffuse(input);
        let input = diffusers[1].diffuse(input);
        let input = diffusers[2].diffuse(input);
        let a = lines[0].read_lowpassed(REVERB_BRIGHTNESS);
        let b = lines[1].read_lowpassed(REVERB_BRIGHTNESS);
        let c = lines[2].read_lowpassed(REVERB_BRIGHTNESS);
        let d = lines[3].read_lowpassed(REVERB_BRIGHTNESS);
        lines[0].push(input + feedback[0] * (a + b + c + d));
        lines[1].push(input + feedback[1] * (a - b + c - d));
        lines[2].push(input + feedback[2] * (a + b - c - d));
        lines[3].push(input + feedback[3] * (a - b - c + d));
        frame[0] += REVERB_GAIN * (a - d);
        frame[1] += REVERB_GAIN * (b - c);
    }
}

struct DelayLine {
    samples: Vec<f32>,
    oldest: usize,
    smoothed: f32,
}

impl DelayLine {
    fn new(frames: usize) -> DelayLine {
        DelayLine { samples: vec![0.0; frames], oldest: 0, smoothed: 0.0 }
    }

    /// The oldest sample, through a one-pole low-pass.
    #[inline(always)]
    fn read_lowpassed(&mut self, brightness: f32) -> f32 {
        self.smoothed += brightness * (self.samples[self.oldest] - self.smoothed);
        self.smoothed
    }

    /// One step of a Schroeder all-pass filter.
    #[inline(always)]
    fn diffuse(&mut self, input: f32) -> f32 {
        let delayed = self.samples[self.oldest];
        let fed = input + DIFFUSION * delayed;
        self.push(fed);
        delayed - DIFFUSION * fed
    }

    #[inline(always)]
    fn push(&mut self, sample: f32) {
        self.samples[self.oldest] = sample + DENORMAL_GUARD;
        self.oldest = if self.oldest + 1 == self.samples.len() { 0 } else { self.oldest + 1 };
    }
}
