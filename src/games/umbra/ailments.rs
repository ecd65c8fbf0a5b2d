//! Burning and chill, which relics lay on foes.

use super::inventory::Lineage;
use crate::base::Timer;

const BURN_PULSES: u32 = 6;
const PULSE_SECONDS: f32 = 0.5;
const CHILL_SECONDS: f32 = 2.0;
/// The share of its speed that a chilled foe keeps.
const CHILLED_PACE: f32 = 0.55;

#[derive(Clone, Copy, Debug)]
pub struct Burn {
    pub seat: usize,
    pub lineage: Lineage,
    /// The share of the hero's power that each pulse takes off.
    pub share: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Ailments {
    burn: Option<Burn>,
    pulses_left: u32,
    next_pulse: Timer,
    chill: Timer,
}

impl Ailments {
    /// A fire that is fed burns for longer, and no hotter.
    pub fn ignite(&mut self, burn: Burn) {
        if !self.is_burning() {
            self.next_pulse = Timer::seconds(PULSE_SECONDS);
        }
        (self.burn, self.pulses_left) = (Some(burn), BURN_PULSES);
    }

    pub fn chill(&mut self) {
        self.chill = Timer::seconds(CHILL_SECONDS);
    }

    pub fn is_burning(self) -> bool {
        self.pulses_left > 0
    }

    pub fn is_chilled(self) -> bool {
        self.chill.is_running()
    }

    pub fn pace(self) -> f32 {
        if self.is_chilled() { CHILLED_PACE } else { 1.0 }
    }

    /// Returns the burn, on a tick that it hurts.
    pub fn tick(&mut self) -> Option<Burn> {
        self.chill.tick();
        (self.is_burning() && self.next_pulse.tick()).then(|| {
            self.pulses_left -= 1;
            self.next_pulse = Timer::seconds(PULSE_SECONDS);
            self.burn
        })?
    }
}
