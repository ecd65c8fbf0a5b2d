//! What a game's rules and its bot implement. This is all of the engine that they may use.

mod seed;
mod snapshot;

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

pub use self::seed::Seed;
pub use self::snapshot::{Actor, Snapshot};
use crate::base::{Progress, Random};
use crate::input::{Input, MAX_PLAYERS};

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

/// Each game, and each mode with medals of its own, has one medal of each tier. The scores file has their names.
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

/// The best [`Rating`] in a mode that gives stars.
pub const MAX_STARS: u8 = 3;

/// How well a level was finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub level: u32,
    /// The stars, or the grade: from 1, and higher is better.
    pub rank: u8,
}

/// A game as a pure function of its seed and its input. A replay keeps clones to seek from.
pub trait Rules: Clone + 'static {
    /// Something that happened, for the view to turn into sound and sparks.
    type Event;

    /// How many play. Rules keep a list of them, by seat.
    fn players(&self) -> usize {
        1
    }

    /// Moves on by one tick, given an input for each player. This is also called after the game has finished.
    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Self::Event>);

    /// What a restart would start from now. `None` on a title screen, where a restart does nothing.
    fn next_seed(&self) -> Option<Seed>;

    /// Starts afresh, past any title screen. Of the old run, only its launch, its choices and its discoveries may last.
    fn restart(&mut self, seed: Seed);

    fn phase(&self) -> Phase;

    /// The state as `sim` prints it.
    fn snapshot(&self) -> Snapshot;

    /// Whether this run has met the goal of the game's medal.
    fn has_earned(&self, medal: MedalTier) -> bool;

    /// While this holds, letter keys only type: they trigger no action and no shortcut.
    fn wants_text(&self) -> bool {
        false
    }

    /// What the players have chosen before play, for the arcade to remember: each choice's name in the settings
    /// file, and its value, which is empty for the default.
    fn choices(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Makes one of [`Self::choices`] again. The value comes from a file, so it may be anything.
    fn choose(&mut self, _name: &str, _value: &str) {}

    /// While this holds, the players pick from a menu of the game's own, and the keys take over from the mouse.
    fn is_choosing(&self) -> bool {
        false
    }

    /// While this holds, a finished game is playing a scene, and the key that would start another run skips it instead.
    fn is_in_cutscene(&self) -> bool {
        false
    }

    /// For the level that this run finished last. The arcade keeps the best for each, and opens the level after it.
    fn rating(&self) -> Option<Rating> {
        None
    }

    /// The score at even steps of the run so far. The arcade keeps the best run's, for the view to compare.
    fn score_history(&self) -> &[u32] {
        &[]
    }

    /// What the arcade saves whenever it changes. `None` in a mode that keeps nothing.
    fn progress(&self) -> Option<&Progress> {
        None
    }

    /// Takes up an earlier launch's [`Self::progress`], before the first tick. It comes from a file, so it may be
    /// anything: an error says why its run cannot go on.
    fn restore(&mut self, _progress: Progress) -> Result<(), String> {
        Ok(())
    }
}

/// Where a seat's player stands among `count` in a row, in spacings from their middle.
pub fn seat_offset(seat: usize, count: usize) -> f32 {
    seat as f32 - (count - 1) as f32 / 2.0
}

/// The seat with the higher score. `None` for a draw.
pub fn winner([first, second]: [u32; MAX_PLAYERS]) -> Option<usize> {
    (first != second).then_some(usize::from(second > first))
}

/// Plays as a person does: it looks at the game, and holds controls.
pub trait Bot<R>: Default + 'static {
    /// What it holds on the coming tick. An action counts as pressed on the first tick that it is held.
    /// Each seat has its own bot. `random` is the bots' own, so that they never disturb the rules'.
    fn input(&mut self, rules: &R, seat: usize, random: &mut Random) -> Input;
}
