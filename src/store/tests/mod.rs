//! The stored files, on a real disk.

mod mishaps;
mod scores;
mod settings;

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::file::Format;
use super::*;
use crate::base::Source;
use crate::base::fuzz::{assert_mixed, mutations};

const BOARD: Leaderboard = Leaderboard { game: "clara", mode: "classic", class: Class::Standard };
const SCORES: &str = "scores.toml";
const SETTINGS: &str = "settings.toml";

struct Shelf(TempDir);

impl Shelf {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let shelf = Self::new();
        fs::write(shelf.path(name), contents).unwrap();
        shelf
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn open(&self) -> Profile {
        Profile::open(Some(&UserDirs::at(self.0.path())))
    }
}

fn score(profile: &mut Profile, score: u32) {
    profile.record(|scores| scores.enter(BOARD, Entry::now(score, 1, 100)));
}

fn top(profile: &Profile) -> Vec<u32> {
    profile.scores().top(BOARD).iter().map(|entry| entry.score).collect()
}

/// Everything that the player is told, once all is saved.
fn told(profile: &mut Profile) -> String {
    profile.flush();
    profile.news().map(|news| news.text).collect()
}
