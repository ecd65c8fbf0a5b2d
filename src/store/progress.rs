//! Each game's discoveries, and the runs that wait to be taken up: `progress.toml`.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::file::{Format, parse_toml};
use crate::base::{Diagnostic, Source};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRun {
    /// The lowest speed that any of it was played at.
    pub speed_percent: u32,
    /// Only its game can read this.
    pub state: toml::Table,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameProgress {
    pub discoveries: BTreeSet<String>,
    /// One for each way to play that ranks apart.
    pub runs: BTreeMap<String, SavedRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProgressFile {
    version: u64,
    #[serde(default)]
    pub games: BTreeMap<String, GameProgress>,
}

/// A change to one game's progress.
#[derive(Clone, Debug, Default)]
pub struct ProgressChanges {
    pub discoveries: BTreeSet<String>,
    /// `None` for a run that has ended.
    pub runs: BTreeMap<String, Option<SavedRun>>,
}

impl ProgressChanges {
    pub(super) fn add(&mut self, later: Self) {
        self.discoveries.extend(later.discoveries);
        self.runs.extend(later.runs);
    }
}

impl Default for ProgressFile {
    fn default() -> Self {
        Self { version: Self::VERSION, games: BTreeMap::new() }
    }
}

impl ProgressFile {
    pub(super) fn apply(&mut self, game: &str, changes: &ProgressChanges) {
        let progress = self.games.entry(game.to_owned()).or_default();
        progress.discoveries.extend(changes.discoveries.iter().cloned());
        for (slot, run) in &changes.runs {
            match run {
                Some(run) => progress.runs.insert(slot.clone(), run.clone()),
                None => progress.runs.remove(slot),
            };
        }
    }
}

impl Format for ProgressFile {
    const FILE_NAME: &str = "progress.toml";
    const VERSION: u64 = 1;

    fn parse(source: &Source) -> Result<Self, Diagnostic> {
        parse_toml(source)
    }

    fn text(&self) -> Result<String, String> {
        toml::to_string(self).map_err(|error| error.to_string())
    }
}
