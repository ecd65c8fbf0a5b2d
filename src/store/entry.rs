//! One run as the scores file lists it, and the names of the lists.

use chrono::{DateTime, FixedOffset, Local, SecondsFormat};
use serde::{Deserialize, Serialize};

use crate::base::Source;

/// Runs of different kinds never share a top ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum RunKind {
    Standard,
    ChosenSeed,
    Daily,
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
    /// The [`OwnLevel::id`] of its entries.
    pub level: Option<u32>,
}

impl Leaderboard {
    pub const fn standard(game: &'static str, mode: &'static str) -> Self {
        Self { game, mode, kind: RunKind::Standard, level: None }
    }
}

/// A user's level file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnLevel {
    /// A hash of its text. So a level keeps its scores under any name, and one that is made easier starts afresh.
    pub id: u32,
    pub name: String,
}

impl OwnLevel {
    /// Editors add and remove space at the ends of lines unasked, so that does not count.
    pub fn of(Source { name, text }: &Source) -> Self {
        let mut hasher = crc32fast::Hasher::new();
        for line in text.trim_end().lines() {
            hasher.update(line.trim_end().as_bytes());
            hasher.update(b"\n");
        }
        Self { id: hasher.finalize(), name: name.clone() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub score: u32,
    pub level: u32,
    pub speed_percent: u32,
    /// RFC 3339, in the player's own time zone. Its microseconds tell apart runs that are otherwise alike.
    pub when: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub initials: String,
    /// The name of its file in the replays folder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_level: Option<OwnLevel>,
}

impl Entry {
    pub fn now(score: u32, level: u32, speed_percent: u32) -> Self {
        let when = Local::now().to_rfc3339_opts(SecondsFormat::Micros, false);
        Self { score, level, speed_percent, when, initials: String::new(), replay: None, own_level: None }
    }

    pub fn date(&self) -> &str {
        self.when.split('T').next().unwrap_or_default()
    }

    /// The hour and the minute.
    pub fn time(&self) -> &str {
        self.when.split('T').nth(1).and_then(|time| time.get(..5)).unwrap_or_default()
    }

    pub(super) fn instant(&self) -> Option<DateTime<FixedOffset>> {
        DateTime::parse_from_rfc3339(&self.when).ok()
    }

    pub fn level_id(&self) -> Option<u32> {
        self.own_level.as_ref().map(|level| level.id)
    }

    /// A run is entered again once its initials are known.
    pub fn is_same_run(&self, other: &Self) -> bool {
        let key = |entry: &Self| (entry.score, entry.level, entry.speed_percent, entry.level_id());
        self.when == other.when && key(self) == key(other)
    }
}

/// One of the latest runs, whatever its top ten.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LatestRun {
    pub game: String,
    pub mode: String,
    pub kind: RunKind,
    pub entry: Entry,
}

impl LatestRun {
    pub(super) fn new(Leaderboard { game, mode, kind, .. }: Leaderboard, entry: Entry) -> Self {
        Self { game: game.to_owned(), mode: mode.to_owned(), kind, entry }
    }
}

/// The first try at one day's pentathlon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyTry {
    /// RFC 3339, in UTC.
    pub started: String,
    /// Whether it was begun on a later day.
    pub is_late: bool,
    /// For each round that has been begun.
    pub scores: Vec<u32>,
    pub speed_percent: u32,
}
