//! The tunes that a chart can be written to.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::base::TICKS_PER_SECOND;

pub const BEATS_PER_BAR: usize = 4;

/// From the slowest to the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Tune {
    Stroll,
    Polka,
    Tango,
    Disco,
    Surf,
    Galop,
}

impl Tune {
    /// In beats a minute, as in its score.
    pub fn tempo(self) -> u32 {
        [108, 120, 128, 138, 152, 168][self as usize]
    }

    pub fn ticks_per_beat(self) -> f32 {
        (60 * TICKS_PER_SECOND) as f32 / self.tempo() as f32
    }

    /// The tick nearest to a time in beats.
    pub fn tick_of(self, beats: f32) -> i32 {
        libm::roundf(beats * self.ticks_per_beat()) as i32
    }
}
