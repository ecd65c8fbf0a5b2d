//! The stored files, on a real disk.

mod mishaps;
mod replays;
mod scores;
mod settings;

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::file::Format;
use super::*;
use crate::base::Source;
use crate::base::fuzz::{assert_mixed, mutations};
use crate::input::{Action, Bindings, GameActions, Key};

const LEADERBOARD: Leaderboard = Leaderboard::standard("clara", "classic");
const SCORES: &str = "scores.toml";
const SETTINGS: &str = "settings.toml";

struct TestDirs(TempDir);

impl TestDirs {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let dirs = Self::new();
        fs::write(dirs.path(name), contents).unwrap();
        dirs
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn open(&self) -> Profile {
        Profile::open(Some(&UserDirs::at(self.0.path())), defaults())
    }
}

/// Those of a game with an assist, and with the actions that version 1 of the file names.
fn defaults() -> Settings {
    const CUSTOM: &[Action] = &[
        Action::custom(0, "turn_left", "", Key::A, Key::PadLB),
        Action::custom(1, "turn_right", "", Key::D, Key::PadRB),
        Action::custom(2, "forward", "", Key::W, Key::PadRT),
    ];
    Settings::new(Bindings::new([GameActions { custom: CUSTOM, keeps_wasd: false }]), ["assists"])
}

fn score(profile: &mut Profile, score: u32) {
    profile.record(|scores| scores.enter(LEADERBOARD, Entry::now(score, 1, 100)));
}

/// Stands in for a replay: the store never looks inside one.
fn replay(score: u32) -> Encoder {
    std::sync::Arc::new(move || Ok(score.to_string().into_bytes()))
}

fn top(profile: &Profile) -> Vec<u32> {
    profile.scores().top(LEADERBOARD).iter().map(|entry| entry.score).collect()
}

/// Everything that the player is told, once all is saved.
fn told(profile: &mut Profile) -> String {
    profile.flush();
    let text = |notification: Notification| match notification.message {
        Message::Info(text) | Message::Error(text) => text,
        Message::Diagnostics(diagnostics) => diagnostics.headlines(),
    };
    profile.notifications().map(text).collect()
}
