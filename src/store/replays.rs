//! The folder of replays. A file stays there for as long as the scores list its run.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use super::{Entry, Leaderboard, disk, draft};
use crate::base::printable_path;

const EXTENSION: &str = ".replay";

/// Makes a replay's bytes, which takes too long for a frame.
pub type Encoder = Arc<dyn Fn() -> io::Result<Vec<u8>> + Send + Sync>;

pub(super) struct Encoded {
    name: String,
    bytes: io::Result<Vec<u8>>,
    encoder: Encoder,
}

#[derive(Clone, Default)]
pub struct ReplayFolder {
    /// `None` where nothing is saved.
    path: Option<PathBuf>,
    /// By name, those that are not on the disk yet.
    unsaved: Arc<Mutex<BTreeMap<String, Encoder>>>,
}

impl ReplayFolder {
    pub(super) fn new(data: &Path) -> Self {
        Self { path: Some(data.join("replays")), ..Self::default() }
    }

    /// Gives `entry` its replay, which the next save of the scores writes.
    pub fn attach(&self, Leaderboard { game, mode, .. }: Leaderboard, entry: &mut Entry, replay: Encoder) {
        let time = entry.when.split('+').next().unwrap_or_default().replace(':', "").replace(['T', '.'], "-");
        let name = format!("{game}-{mode}-{time}{EXTENSION}");
        self.unsaved().insert(name.clone(), replay);
        entry.replay = Some(name);
    }

    /// Stops one byte past `limit`.
    pub fn read(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        let unsaved = self.unsaved().get(name).cloned();
        match unsaved {
            Some(encode) => encode(),
            None => disk::read_past(&self.path_of(name).ok_or(io::ErrorKind::NotFound)?, limit),
        }
    }

    /// The name comes from the scores file, and must not lead out of the folder.
    fn path_of(&self, name: &str) -> Option<PathBuf> {
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        name.strip_suffix(EXTENSION)?.chars().all(is_plain).then_some(self.path.as_ref()?.join(name))
    }

    /// Makes the bytes of those that are not on the disk. Call it before taking a lock that another copy may wait for.
    pub(super) fn encode(&self) -> Vec<Encoded> {
        let waiting = self.unsaved().clone();
        waiting.into_iter().map(|(name, encoder)| Encoded { name, bytes: encoder(), encoder }).collect()
    }

    /// Writes those that are `listed`. One that fails waits for the next call.
    pub(super) fn write(&self, replays: Vec<Encoded>, listed: &BTreeSet<String>) -> Result<(), String> {
        for Encoded { name, bytes, encoder } in replays {
            let Some(path) = self.path_of(&name).filter(|_| listed.contains(&name)) else { continue };
            draft::sweep(&path);
            bytes
                .and_then(|bytes| disk::write(&path, &bytes))
                .map_err(|error| format!("{} cannot be saved: {error}", printable_path(&path)))?;
            // A later checkpoint of the run may have taken its place meanwhile.
            self.unsaved().retain(|_, other| !Arc::ptr_eq(other, &encoder));
        }
        Ok(())
    }

    /// Only what has dropped off the lists goes. So a friend's file stays, as do those of scores that were set aside.
    pub(super) fn remove<'a>(&self, names: impl Iterator<Item = &'a String>) {
        for path in names.filter_map(|name| self.path_of(name)) {
            let _ = fs::remove_file(path);
        }
    }

    pub(super) fn forget_unlisted(&self, listed: &BTreeSet<String>) {
        self.unsaved().retain(|name, _| listed.contains(name));
    }

    fn unsaved(&self) -> MutexGuard<'_, BTreeMap<String, Encoder>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
