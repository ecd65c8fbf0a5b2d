//! What a game's rules and its bot promise to the stage.

use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::{Input, Keys, Report};

/// A named generator, so that a seed means the same game in every version and on every machine.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// One that is short enough to read off the screen and type.
pub fn fresh_seed(random: &mut Random) -> u64 {
    random.random_range(0..1_000_000)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Before play or between rounds.
    Ready,
    Playing,
    /// Only the stage says this: pausing is not ticking, so rules never know of it.
    Paused,
    Over,
    Won,
}

impl Phase {
    pub fn is_finished(self) -> bool {
        matches!(self, Self::Over | Self::Won)
    }
}

/// Each game has one medal of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// Within reach on a first evening.
    Evening,
    Skill,
    /// Something odd.
    Feat,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Evening, Self::Skill, Self::Feat];

    /// In the scores file.
    pub fn name(self) -> &'static str {
        ["evening", "skill", "feat"][self as usize]
    }
}

/// A game as a pure function of its seed and its input.
pub trait Rules {
    /// Something that happened, for the view to turn into sound and sparks.
    type Event;

    /// Moves on by one tick. It is also called after the game has finished.
    fn tick(&mut self, input: &Input, events: &mut Vec<Self::Event>);

    /// Starts afresh, with the random numbers going on from where they are.
    fn restart(&mut self);

    fn phase(&self) -> Phase;

    fn report(&self) -> Report;

    /// Whether this run has met the goal of the game's medal.
    fn has_earned(&self, medal: Tier) -> bool;

    /// While this holds, letter keys only type: they trigger no action and no shortcut.
    fn wants_text(&self) -> bool {
        false
    }
}

/// Plays as a person does: it looks, and it holds keys.
pub trait Bot<R>: Default {
    /// The keys that are down for the coming tick.
    fn keys(&mut self, rules: &R) -> Keys;
}
