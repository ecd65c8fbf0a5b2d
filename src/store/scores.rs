//! The top tens, the medals, and how far each game has been played: `scores.toml`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::file::Format;
use crate::base::{Diagnostic, Source};

const MAX_ENTRIES: usize = 10;

/// Runs of different kinds never share a top ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum RunKind {
    Standard,
    Slowed,
    LaterStart,
    OwnLevel,
    Bot,
}

/// Names one top ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub game: &'static str,
    pub mode: &'static str,
    pub kind: RunKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub score: u32,
    pub level: u32,
    pub speed_percent: u32,
    /// RFC 3339, in the player's own time zone. Its microseconds tell apart runs that are otherwise alike.
    pub when: String,
}

impl Entry {
    pub fn now(score: u32, level: u32, speed_percent: u32) -> Self {
        let when = chrono::Local::now().to_rfc3339_opts(chrono::SecondsFormat::Micros, false);
        Self { score, level, speed_percent, when }
    }

    pub fn date(&self) -> &str {
        self.when.split('T').next().unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Record {
    medals: BTreeSet<String>,
    reached_level: u32,
    /// The top tens, by mode and kind of run. Each list has its best first.
    top: BTreeMap<String, BTreeMap<RunKind, Vec<Entry>>>,
}

/// A misspelt field makes the file damaged, since to skip it would drop it at the next save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scores {
    version: u64,
    #[serde(default)]
    games: BTreeMap<String, Record>,
}

impl Default for Scores {
    fn default() -> Self {
        Self { version: Self::VERSION, games: BTreeMap::new() }
    }
}

impl Scores {
    pub fn top(&self, Leaderboard { game, mode, kind }: Leaderboard) -> &[Entry] {
        let top = || self.games.get(game)?.top.get(mode)?.get(&kind);
        top().map_or(&[], Vec::as_slice)
    }

    pub fn best(&self, board: Leaderboard) -> Option<u32> {
        self.top(board).first().map(|entry| entry.score)
    }

    pub fn has_medal(&self, game: &str, medal: &str) -> bool {
        self.games.get(game).is_some_and(|record| record.medals.contains(medal))
    }

    pub fn reached_level(&self, game: &str) -> u32 {
        self.games.get(game).map_or(0, |record| record.reached_level).max(1)
    }

    pub fn enter(&mut self, board: Leaderboard, entry: Entry) {
        self.record(board.game).enter(board.mode, board.kind, &[entry]);
    }

    pub fn award(&mut self, game: &str, medal: &str) {
        self.record(game).medals.insert(medal.to_owned());
    }

    pub fn reach(&mut self, game: &str, level: u32) {
        let record = self.record(game);
        record.reached_level = record.reached_level.max(level);
    }

    /// To merge the same scores twice changes nothing, so a save can always be tried again.
    pub(super) fn merge(&mut self, other: &Self) {
        for (game, theirs) in &other.games {
            self.reach(game, theirs.reached_level);
            let ours = self.record(game);
            ours.medals.extend(theirs.medals.iter().cloned());
            for (mode, kinds) in &theirs.top {
                for (&kind, entries) in kinds.iter() {
                    ours.enter(mode, kind, entries);
                }
            }
        }
    }

    fn record(&mut self, game: &str) -> &mut Record {
        self.games.entry(game.to_owned()).or_default()
    }
}

impl Record {
    /// Of two equal scores, the earlier keeps its place.
    fn enter(&mut self, mode: &str, kind: RunKind, entries: &[Entry]) {
        let top = self.top.entry(mode.to_owned()).or_default().entry(kind).or_default();
        top.extend_from_slice(entries);
        top.sort_by_cached_key(|entry| {
            (Reverse(entry.score), entry.when.clone(), entry.level, entry.speed_percent)
        });
        top.dedup();
        top.truncate(MAX_ENTRIES);
    }
}

impl Format for Scores {
    const FILE_NAME: &str = "scores.toml";
    const VERSION: u64 = 1;

    fn parse(source: &Source) -> Result<Self, Diagnostic> {
        let read: Self = toml::from_str(&source.text).map_err(|error| {
            Diagnostic::error(error.span().and_then(|span| source.position_of(span.start)), error.message())
        })?;
        // This sorts a file that was edited by hand.
        let mut scores = Self::default();
        scores.merge(&read);
        Ok(scores)
    }

    fn text(&self) -> Result<String, String> {
        toml::to_string(self).map_err(|error| error.to_string())
    }
}
