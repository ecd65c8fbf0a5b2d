//! Seeded random numbers.

use rand::{RngExt, SeedableRng};

/// A named generator, so that a seed means the same game in every version and on every machine.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// A seed that is short enough to read off the screen and type.
pub fn fresh_seed(random: &mut Random) -> u64 {
    random.random_range(0..1_000_000)
}
