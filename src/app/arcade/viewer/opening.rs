//! The ways into the viewer from inside the window: a run in the scores, and a dropped file.

use std::path::Path;

use super::Viewer;
use crate::app::arcade::root::{Arcade, Shared};
use crate::app::common::replays;
use crate::engine::{MAX_REPLAY_BYTES, Playback, Replay, Transition};
use crate::store::{Entry, disk};

const TOPIC: &str = "replay";

/// The way to a viewer, or else a notice of why there is none.
pub fn open(replay: Result<Replay, String>, shared: &mut Shared) -> Option<Transition<Shared>> {
    let start = replay.and_then(Playback::new).map_err(|cause| tell_failure(&cause, shared)).ok()?;
    Some(Transition::Push(Box::new(Viewer::new(start))))
}

/// The error is the cause, in words.
pub fn replay_of(entry: &Entry, Shared { profile, games, .. }: &Shared) -> Result<Replay, String> {
    let name = entry.replay.as_deref().ok_or("it is from before runs were recorded")?;
    let bytes = profile
        .replays
        .read(name, MAX_REPLAY_BYTES)
        .map_err(|cause| format!("{name} cannot be read: {cause}"))?;
    Replay::from_bytes(&bytes, games).map_err(|cause| format!("{name}: {cause}"))
}

pub fn tell_failure(cause: &str, shared: &mut Shared) {
    shared.notices.show(TOPIC, &format!("This run cannot be played back: {cause}"));
}

/// Says whether the file was meant to be a replay, by its name or by its first bytes.
pub fn open_dropped(path: &Path, arcade: &mut Arcade) -> bool {
    let is_named = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("replay"));
    let starts_so =
        || disk::read_past(path, size_of::<u32>()).is_ok_and(|bytes| Replay::has_signature(&bytes));
    let is_replay = is_named || path.is_file() && starts_so();
    match is_replay.then(|| replays::open(path, arcade.shared.games)) {
        Some(Ok(start)) => arcade.watch(Viewer::new(start)),
        Some(Err(errors)) => {
            errors.log();
            arcade.shared.notices.show(TOPIC, &errors.headlines());
        }
        None => {}
    }
    is_replay
}
