//! Each game's discoveries, ratings, best runs and totals, and the runs that wait to be taken up: `progress.toml`.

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

/// Sums over every run that a person has played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Totals {
    pub runs: u32,
    pub wins: u32,
    pub seconds: u32,
    pub points: u64,
    pub races: u32,
    pub races_won: u32,
}

impl Totals {
    pub fn add(&mut self, more: Self) {
        *self = Self {
            runs: self.runs.saturating_add(more.runs),
            wins: self.wins.saturating_add(more.wins),
            seconds: self.seconds.saturating_add(more.seconds),
            // TOML's numbers stop there.
            points: self.points.saturating_add(more.points).min(i64::MAX as u64),
            races: self.races.saturating_add(more.races),
            races_won: self.races_won.saturating_add(more.races_won),
        };
    }

    fn is_zero(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameProgress {
    #[serde(skip_serializing_if = "Totals::is_zero")]
    pub totals: Totals,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub discoveries: BTreeSet<String>,
    /// By mode: the best grade or stars for each level in turn, and 0 for none.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub ratings: BTreeMap<String, Vec<u8>>,
    /// By mode: the score over time of the best run that was finished.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub histories: BTreeMap<String, Vec<u32>>,
    /// One for each way to play that ranks apart.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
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
    /// What to add.
    pub totals: Totals,
    pub discoveries: BTreeSet<String>,
    pub ratings: BTreeMap<String, Vec<u8>>,
    pub histories: BTreeMap<String, Vec<u32>>,
    /// `None` for a run that has ended.
    pub runs: BTreeMap<String, Option<SavedRun>>,
}

impl ProgressChanges {
    pub(super) fn add(&mut self, later: Self) {
        self.totals.add(later.totals);
        self.discoveries.extend(later.discoveries);
        keep_best_ratings(&mut self.ratings, &later.ratings);
        keep_best_histories(&mut self.histories, &later.histories);
        self.runs.extend(later.runs);
    }
}

fn keep_best_ratings(kept: &mut BTreeMap<String, Vec<u8>>, new: &BTreeMap<String, Vec<u8>>) {
    for (mode, ranks) in new {
        let best = kept.entry(mode.clone()).or_default();
        best.resize(best.len().max(ranks.len()), 0);
        best.iter_mut().zip(ranks).for_each(|(best, &rank)| *best = rank.max(*best));
    }
}

fn keep_best_histories(kept: &mut BTreeMap<String, Vec<u32>>, new: &BTreeMap<String, Vec<u32>>) {
    for (mode, history) in new {
        let best = kept.entry(mode.clone()).or_default();
        if history.last() > best.last() {
            best.clone_from(history);
        }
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
        progress.totals.add(changes.totals);
        progress.discoveries.extend(changes.discoveries.iter().cloned());
        keep_best_ratings(&mut progress.ratings, &changes.ratings);
        keep_best_histories(&mut progress.histories, &changes.histories);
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
