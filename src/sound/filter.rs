//! A two-pole state-variable filter, which stays stable while its cutoff moves.

use std::f32::consts::PI;

use super::RATE;

const LOWEST_HZ: f32 = 20.0;
const HIGHEST_HZ: f32 = 18_000.0;

#[derive(Clone, Copy, Debug)]
pub enum Pass {
    Low,
    Band,
    High,
}

#[derive(Default)]
pub struct Filter {
    slope: f32,
    damping: f32,
    scale: f32,
    band_state: f32,
    low_state: f32,
}

impl Filter {
    pub fn tune(&mut self, hertz: f32, resonance: f32) {
        self.slope = (PI * hertz.clamp(LOWEST_HZ, HIGHEST_HZ) / RATE).tan();
        self.damping = 1.0 / resonance;
        self.scale = 1.0 / (1.0 + self.slope * (self.slope + self.damping));
    }

    pub fn apply(&mut self, pass: Pass, samples: &mut [f32]) {
        for sample in samples {
            let band = self.scale * (self.band_state + self.slope * (*sample - self.low_state));
            let low = self.low_state + self.slope * band;
            self.band_state = 2.0 * band - self.band_state;
            self.low_state = 2.0 * low - self.low_state;
            *sample = match pass {
                Pass::Low => low,
                Pass::Band => band * self.damping,
                Pass::High => *sample - band * self.damping - low,
            };
        }
    }
}
