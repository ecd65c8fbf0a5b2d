//! What a run starts from when it follows another.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::base::{Random, fresh_seed, seeded};

/// A restarted run's own seed: with it, that run can be played without those before it. Replays hold it, so no name
/// here may change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seed {
    Number(u64),
    /// The generator as the run before left it.
    Stream(Random),
    /// For a mode in which a run decides what level the next one is on.
    OnLevel {
        number: u64,
        level: u32,
    },
}

impl Seed {
    pub fn random(self) -> Random {
        match self {
            Self::Number(number) | Self::OnLevel { number, .. } => seeded(number),
            Self::Stream(random) => random,
        }
    }

    pub fn number(self) -> u64 {
        match self {
            Self::Number(number) | Self::OnLevel { number, .. } => number,
            Self::Stream(mut random) => fresh_seed(&mut random),
        }
    }

    /// A file could hold the one state that the generator never leaves.
    pub fn is_stuck(&self) -> bool {
        let mut random = self.clone().random();
        random.random::<u64>();
        *self == Self::Stream(random)
    }
}
