//! A two-pole state-variable filter, which stays stable while its cutoff moves.

use std::f32::consts::PI;

use super::RATE;

const MIN_HZ: f32 = 20.0;
const MAX_HZ: f32 = 18_000.0;

#[derive(Clone, Copy, Debug)]
pub enum FilterKind {
    Lowpass,
    Bandpass,
    Highpass,
}

#[derive(Default)]
pub struct Filter {
    /// The integrators' gain, from the prewarped cutoff.
    gain: f32,
    damping: f32,
    scale: f32,
    band_state: f32,
    low_state: f32,
}

impl Filter {
    pub fn tune(&mut self, hertz: f32, resonance: f32) {
        self.gain = (PI * hertz.clamp(MIN_HZ, MAX_HZ) / RATE).tan();
        self.damping = 1.0 / resonance;
        self.scale = 1.0 / (1.0 + self.gain * (self.gain + self.damping));
    }

    pub fn apply(&mut self, kind: FilterKind, samples: &mut [f32]) {
        for sample in samples {
            let band = self.scale * (self.band_state + self.gain * (*sample - self.low_state));
            let low = self.low_state + self.gain * band;
            self.band_state = 2.0 * band - self.band_state;
            self.low_state = 2.0 * low - self.low_state;
            *sample = match kind {
                FilterKind::Lowpass => low,
                FilterKind::Bandpass => band * self.damping,
                FilterKind::Highpass => *sample - band * self.damping - low,
            };
        }
    }
}
