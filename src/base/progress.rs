//! What a game keeps from one launch to the next, besides its scores.

use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The names of what has been found or unlocked. It only grows.
    pub discoveries: BTreeSet<String>,
    /// The run under way, in its game's own terms, as it would be taken up again.
    pub run: Option<toml::Table>,
}
