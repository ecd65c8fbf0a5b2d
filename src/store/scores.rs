//! The top tens, the medals, and how far each game has been played: `scores.toml`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::disk::MAX_FILE_BYTES;
use super::file::{Format, parse_toml};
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

    /// Whether anyone but the bot has scored in this mode.
    pub fn has_played(&self, game: &str, mode: &str) -> bool {
        let kinds = self.games.get(game).and_then(|record| record.top.get(mode));
        kinds.is_some_and(|kinds| kinds.keys().any(|&kind| kind != RunKind::Bot))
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

    /// With each top ten sorted and cut to ten, as a file that was edited by hand may not be.
    pub(super) fn tidied(&self) -> Self {
        let mut scores = Self::default();
        scores.merge(self);
        scores
    }

    pub(super) fn would_rank(&self, board: Leaderboard, score: u32) -> bool {
        self.top(board).get(MAX_ENTRIES - 1).is_none_or(|last| score > last.score)
    }

    /// Adds a run that is still under way. It pushes no other out, since it may yet be withdrawn.
    pub(super) fn enter_unfinished(&mut self, board: Leaderboard, entry: Entry) {
        let top = self
            .record(board.game)
            .top
            .entry(board.mode.to_owned())
            .or_default()
            .entry(board.kind)
            .or_default();
        top.insert(top.partition_point(|other| other.score >= entry.score), entry);
    }

    /// Removes the entries that were made at these times.
    pub(super) fn withdraw(&mut self, times: &[String]) {
        for kinds in self.games.values_mut().flat_map(|record| record.top.values_mut()) {
            kinds.retain(|_, top| {
                top.retain(|entry| !times.contains(&entry.when));
                !top.is_empty()
            });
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
        parse_toml(source)
    }

    fn text(&self) -> Result<String, String> {
        let text = toml::to_string(self).map_err(|error| error.to_string())?;
        if text.len() <= MAX_FILE_BYTES {
            return Ok(text);
        }
        let games = toml::Value::try_from(&self.games).map_err(|error| error.to_string())?;
        Ok(format!("version = {}\ngames = {}\n", Self::VERSION, compact(&games)))
    }
}

/// `value` with no spaces, and without the fields that would be their defaults anyway. So a file that was within the
/// size limit stays so, however tightly it was written.
fn compact(value: &toml::Value) -> String {
    match value {
        toml::Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(compact)).join(",")),
        toml::Value::Table(table) => {
            let fields =
                table.iter().map(|(key, value)| format!("{}={}", toml_edit::Key::new(key), compact(value)));
            let needed =
                fields.filter(|field| !["medals=[]", "reached_level=0", "top={}"].contains(&field.as_str()));
            format!("{{{}}}", Vec::from_iter(needed).join(","))
        }
        other => other.to_string(),
    }
}
