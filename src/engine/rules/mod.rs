//! What a game's rules and its bot implement. This is all of the engine that they may use.

mod snapshot;

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

pub use self::snapshot::{Actor, Snapshot};
use crate::input::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Before play or between rounds.
    Ready,
    Playing,
    /// Only a session says this: it pauses by not ticking, so rules never know.
    Paused,
    Over,
    Won,
}

impl Phase {
    pub fn is_finished(self) -> bool {
        matches!(self, Self::Over | Self::Won)
    }
}

/// Each game has one medal of each tier. The scores file has their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum MedalTier {
    /// Within reach on a first evening.
    #[strum(serialize = "evening")]
    Beginner,
    Skill,
    /// Something odd.
    Feat,
}

/// A game as a pure function of its seed and its input.
pub trait Rules {
    /// Something that happened, for the view to turn into sound and sparks.
    type Event;

    /// Moves on by one tick. This is also called after the game has finished.
    fn tick(&mut self, input: Input, events: &mut Vec<Self::Event>);

    /// Starts afresh, with the random numbers going on from where they are.
    fn restart(&mut self);

    fn phase(&self) -> Phase;

    /// The state as `sim` prints it.
    fn snapshot(&self) -> Snapshot;

    /// Whether this run has met the goal of the game's medal.
    fn has_earned(&self, medal: MedalTier) -> bool;

    /// While this holds, letter keys only type: they trigger no action and no shortcut.
    fn wants_text(&self) -> bool {
        false
    }
}

/// Plays as a person does: it looks at the game, and holds controls.
pub trait Bot<R>: Default {
    /// What it holds on the coming tick. An action counts as pressed on the first tick that it is held.
    fn input(&mut self, rules: &R) -> Input;
}
