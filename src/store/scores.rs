//! The top tens, the latest runs, the medals and each day's pentathlon: `scores.toml`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use chrono::{NaiveDate, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::disk::MAX_FILE_BYTES;
use super::file::{Format, parse_toml};
use super::{DailyTry, Entry, LatestRun, Leaderboard, RunKind};
use crate::base::{Diagnostic, Source};

const MAX_ENTRIES: usize = 10;
const MAX_DRAFTS: usize = 10;
const MAX_LATEST: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Record {
    medals: BTreeSet<String>,
    reached_level: u32,
    /// The top tens, by mode and kind of run. Each list has its best first, for one own level after another.
    top: BTreeMap<String, BTreeMap<RunKind, Vec<Entry>>>,
}

/// A misspelt field makes the file damaged, since to skip it would drop it at the next save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scores {
    version: u64,
    #[serde(default)]
    games: BTreeMap<String, Record>,
    /// The newest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    latest: Vec<LatestRun>,
    /// By UTC date.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    daily: BTreeMap<NaiveDate, DailyTry>,
}

impl Default for Scores {
    fn default() -> Self {
        Self { version: Self::VERSION, games: BTreeMap::new(), latest: Vec::new(), daily: BTreeMap::new() }
    }
}

impl Scores {
    pub fn top(&self, board: Leaderboard) -> &[Entry] {
        let mut tops = self.tops(board.game, board.mode);
        tops.find(|(kind, top)| (*kind, top[0].level_id()) == (board.kind, board.level))
            .map_or(&[], |(_, top)| top)
    }

    /// Each of a mode's top tens that is not empty.
    pub fn tops(&self, game: &str, mode: &str) -> impl Iterator<Item = (RunKind, &[Entry])> + use<'_> {
        let kinds = self.games.get(game).and_then(|record| record.top.get(mode)).into_iter().flatten();
        kinds.flat_map(|(&kind, list)| list.chunk_by(is_on_same_level).map(move |top| (kind, top)))
    }

    pub fn latest(&self) -> &[LatestRun] {
        &self.latest
    }

    pub fn daily(&self) -> &BTreeMap<NaiveDate, DailyTry> {
        &self.daily
    }

    pub fn best(&self, board: Leaderboard) -> Option<u32> {
        self.top(board).first().map(|entry| entry.score)
    }

    /// Whether anyone but the bot has scored in this mode, of their own choosing.
    pub fn has_played(&self, game: &str, mode: &str) -> bool {
        let kinds = self.games.get(game).and_then(|record| record.top.get(mode));
        kinds.is_some_and(|kinds| kinds.keys().any(|&kind| !matches!(kind, RunKind::Bot | RunKind::Daily)))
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

    pub fn enter_latest(&mut self, board: Leaderboard, entry: Entry) {
        self.merge_latest(&[LatestRun::new(board, entry)]);
    }

    /// Of two tries at one day, the one that began first stays, as far as it has got.
    pub fn enter_daily(&mut self, date: NaiveDate, new: &DailyTry) {
        let kept = self.daily.entry(date).or_insert_with(|| new.clone());
        let progress = |attempt: &DailyTry| {
            (
                Reverse(attempt.started.clone()),
                attempt.scores.len(),
                attempt.scores.last().copied(),
                Reverse(attempt.speed_percent),
            )
        };
        if progress(new) > progress(kept) {
            kept.clone_from(new);
        }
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
        self.merge_latest(&other.latest);
        for (&date, first_try) in &other.daily {
            self.enter_daily(date, first_try);
        }
    }

    fn merge_latest(&mut self, runs: &[LatestRun]) {
        // Runs from a clock that was set ahead would otherwise keep every later one out.
        let tomorrow = Utc::now() + TimeDelta::days(1);
        self.latest.extend_from_slice(runs);
        self.latest.sort_by_cached_key(|LatestRun { entry, .. }| {
            let instant = entry.instant().filter(|&instant| instant < tomorrow);
            Reverse((instant, entry.when.clone(), entry.initials.clone()))
        });
        self.latest.dedup_by(|a, b| a.entry.is_same_run(&b.entry));
        self.latest.truncate(MAX_LATEST);
    }

    /// The name of every replay that is listed.
    pub(super) fn replays(&self) -> BTreeSet<String> {
        let tops = self.games.values().flat_map(|record| record.top.values()).flat_map(BTreeMap::values);
        let entries = tops.flatten().chain(self.latest.iter().map(|run| &run.entry));
        entries.filter_map(|entry| entry.replay.clone()).collect()
    }

    /// With each top ten sorted and cut to ten, as a file that was edited by hand may not be.
    pub(super) fn tidied(&self) -> Self {
        let mut scores = Self::default();
        scores.merge(self);
        scores
    }

    fn would_rank(&self, board: Leaderboard, score: u32) -> bool {
        self.top(board).get(MAX_ENTRIES - 1).is_none_or(|last| score > last.score)
    }

    /// Adds a run that is still under way. It pushes no other out, since it may yet be withdrawn.
    pub(super) fn enter_unfinished(&mut self, board: Leaderboard, entry: Entry) {
        self.latest.insert(0, LatestRun::new(board, entry.clone()));
        if !self.would_rank(board, entry.score) {
            return;
        }
        let top = self
            .record(board.game)
            .top
            .entry(board.mode.to_owned())
            .or_default()
            .entry(board.kind)
            .or_default();
        top.insert(top.partition_point(|other| rank(other) <= rank(&entry)), entry);
    }

    /// Removes the entries that were made at these times.
    pub(super) fn withdraw(&mut self, times: &[String]) {
        self.latest.retain(|run| !times.contains(&run.entry.when));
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
            (
                rank(entry),
                entry.when.clone(),
                entry.level,
                entry.speed_percent,
                Reverse(entry.initials.clone()),
            )
        });
        top.dedup_by(|a, b| a.is_same_run(b));
        *top = top
            .chunk_by(is_on_same_level)
            .flat_map(|level| level.iter().take(MAX_ENTRIES))
            .cloned()
            .collect();
        drop_old_drafts(top);
    }
}

/// Each save of a level that is being edited starts a top ten. Of a file's versions with one run each, the latest stay.
fn drop_old_drafts(top: &mut Vec<Entry>) {
    let lone = top.chunk_by(is_on_same_level).filter(|level| level.len() == 1).flatten();
    let mut drafts = Vec::from_iter(lone.filter_map(|entry| {
        entry.own_level.as_ref().map(|level| (level.name.clone(), Reverse(entry.instant()), level.id))
    }));
    drafts.sort();
    let old = drafts.chunk_by(|a, b| a.0 == b.0).flat_map(|versions| versions.iter().skip(MAX_DRAFTS));
    let old = BTreeSet::from_iter(old.map(|&(.., id)| Some(id)));
    top.retain(|entry| !old.contains(&entry.level_id()));
}

fn rank(entry: &Entry) -> (Option<u32>, Reverse<u32>) {
    (entry.level_id(), Reverse(entry.score))
}

fn is_on_same_level(one: &Entry, other: &Entry) -> bool {
    one.level_id() == other.level_id()
}

impl Format for Scores {
    const FILE_NAME: &str = "scores.toml";
    const VERSION: u64 = 2;

    /// Version 2 only added fields and kinds of run, so version 1 is read as it is.
    fn parse(source: &Source) -> Result<Self, Diagnostic> {
        Ok(Self { version: Self::VERSION, ..parse_toml(source)? })
    }

    fn text(&self) -> Result<String, String> {
        let text = toml::to_string(self).map_err(|error| error.to_string())?;
        if text.len() <= MAX_FILE_BYTES {
            return Ok(text);
        }
        let table = toml::Table::try_from(self).map_err(|error| error.to_string())?;
        Ok(table.iter().map(|(key, value)| format!("{key} = {}\n", compact(value))).collect())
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
