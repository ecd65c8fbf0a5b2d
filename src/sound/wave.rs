//! Oscillators.

use std::f32::consts::TAU;

use strum::{EnumString, VariantNames};

use super::RATE;
use super::filter::{Filter, FilterKind};
use super::tone::Tone;

const MIN_HZ: f32 = 25.0;
const MAX_HZ: f32 = 12_000.0;
/// The plucked string's delay line holds one cycle of the lowest note.
const STRING_FRAMES: usize = 2048;
/// Where the string is plucked, as a fraction of its length.
const PLUCK_POSITION: f32 = 0.18;
const PLUCK_NOISE: f32 = 0.15;
/// Narrows the wind's band-pass filter enough, at the default resonance, to follow a slide.
const WIND_RESONANCE_FACTOR: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Pulse,
    Saw,
    Pluck,
    Noise,
    Wind,
}

pub struct Oscillator<'a> {
    tone: &'a Tone,
    /// Phases are in cycles, from 0 to 1.
    phase: f32,
    modulator_phase: f32,
    noise: u32,
    wind: Filter,
    string: [f32; STRING_FRAMES],
    string_age: usize,
}

impl<'a> Oscillator<'a> {
    pub fn new(tone: &'a Tone) -> Self {
        Oscillator {
            tone,
            phase: 0.0,
            modulator_phase: 0.0,
            noise: 0x9e37_79b9,
            wind: Filter::default(),
            string: [0.0; STRING_FRAMES],
            string_age: 0,
        }
    }

    /// Generates the next block, with `fm` radians of phase modulation.
    pub fn fill(&mut self, block: &mut [f32], hertz: f32, fm: f32) {
        let step = hertz.clamp(MIN_HZ, MAX_HZ) / RATE;
        for sample in block.iter_mut() {
            let phase = self.phase;
            *sample = match self.tone.wave {
                Wave::Sine => {
                    self.modulator_phase = wrap(self.modulator_phase + step * self.tone.fm_ratio);
                    sine(wrap(phase + fm / TAU * sine(self.modulator_phase)))
                }
                Wave::Triangle => triangle(wrap(phase + 0.25), step),
                Wave::Square => saw(phase, step) - saw(wrap(phase + 0.5), step),
                Wave::Pulse => saw(phase, step) - saw(wrap(phase + 0.25), step),
                Wave::Saw => saw(phase, step),
                Wave::Pluck => self.pluck(step),
                Wave::Noise | Wave::Wind => self.noise(),
            };
            self.phase = wrap(phase + step);
        }
        if self.tone.wave == Wave::Wind {
            self.wind.tune(hertz, self.tone.resonance * WIND_RESONANCE_FACTOR);
            self.wind.apply(FilterKind::Bandpass, block);
        }
    }

    /// Xorshift from a fixed seed, so that a sequence always gives the same samples.
    fn noise(&mut self) -> f32 {
        self.noise ^= self.noise << 13;
        self.noise ^= self.noise >> 17;
        self.noise ^= self.noise << 5;
        self.noise as i32 as f32 / i32::MAX as f32
    }

    /// Karplus-Strong: one cycle goes round a delay line and grows duller on each lap.
    fn pluck(&mut self, step: f32) -> f32 {
        let period = 1.0 / step;
        // Averaging two neighbours delays by the other half frame.
        let delay = period - 0.5;
        let whole = delay as usize;
        let past = |frames: usize| self.string[(self.string_age + STRING_FRAMES - frames) % STRING_FRAMES];
        let share = delay - whole as f32;
        let mut sample = 0.5 * ((1.0 - share) * past(whole) + past(whole + 1) + share * past(whole + 2));
        if (self.string_age as f32) < period {
            let shape = saw(self.phase, step) - saw(wrap(self.phase + PLUCK_POSITION), step);
            sample += shape + PLUCK_NOISE * self.noise();
        }
        self.string[self.string_age % STRING_FRAMES] = sample;
        self.string_age += 1;
        sample
    }
}

/// The fractional part of a phase above -4. `f32::floor` is a library call on baseline x86-64.
#[inline(always)]
fn wrap(phase: f32) -> f32 {
    phase - ((phase + 4.0) as i32 - 4) as f32
}

/// Folds the cycle onto a quarter wave, where a short Taylor series is good to -75 dB.
#[inline(always)]
fn sine(phase: f32) -> f32 {
    let x = TAU * (0.25 - (wrap(phase + 0.25) - 0.5).abs());
    let square = x * x;
    x * (1.0 + square * (-1.0 / 6.0 + square * (1.0 / 120.0 - square * (1.0 / 5040.0))))
}

/// The jump is spread over two frames (polyBLEP), which keeps high notes from aliasing.
#[inline(always)]
fn saw(phase: f32, step: f32) -> f32 {
    let after_jump = (1.0 - phase / step).max(0.0);
    let before_jump = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + after_jump * after_jump - before_jump * before_jump
}

/// The corners are rounded over two frames, which keeps high notes from aliasing.
#[inline(always)]
fn triangle(phase: f32, step: f32) -> f32 {
    let from_peak = (phase - 0.5).abs();
    let near_peak = (1.0 - from_peak / step).max(0.0);
    let near_trough = (1.0 - (0.5 - from_peak) / step).max(0.0);
    let rounding = near_trough * near_trough * near_trough - near_peak * near_peak * near_peak;
    1.0 - 4.0 * from_peak + 4.0 / 3.0 * step * rounding
}
