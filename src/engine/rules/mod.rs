//! What a game's rules and its bot promise to the stage.

mod snapshot;

use serde::Serialize;

pub use self::snapshot::{Actor, Snapshot};

use crate::input::{Input, KeySet};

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
pub enum MedalTier {
    /// Within reach on a first evening.
    Evening,
    Skill,
    /// Something odd.
    Feat,
}

impl MedalTier {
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

    fn snapshot(&self) -> Snapshot;

    /// Whether this run has met the goal of the game's medal.
    fn has_earned(&self, medal: MedalTier) -> bool;

    /// While this holds, letter keys only type: they trigger no action and no shortcut.
    fn wants_text(&self) -> bool {
        false
    }
}

/// Plays as a person does: it looks, and it holds keys.
pub trait Bot<R>: Default {
    /// The keys that are down for the coming tick.
    fn keys(&mut self, rules: &R) -> KeySet;
}
