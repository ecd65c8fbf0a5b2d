//! Replay files, and the frames of a replay's GIF.

use std::path::Path;

use super::{files, images};
use crate::base::Diagnostics;
use crate::canvas::Frame;
use crate::engine::{Game, MAX_REPLAY_BYTES, Playback, Replay};
use crate::store::disk;

/// The replay in a file, before its first tick.
pub fn open(path: &Path, games: &[&'static Game]) -> Result<Playback, Diagnostics> {
    let bytes = disk::read_past(path, MAX_REPLAY_BYTES).map_err(|cause| files::cannot_read(path, cause))?;
    Replay::from_bytes(&bytes, games).and_then(Playback::new).map_err(|cause| files::error(path, cause))
}

pub fn frame_of(playback: &Playback) -> Frame {
    let mut frame = Frame::default();
    playback.draw(&mut frame.begin(), 1.0, &playback.view_settings());
    frame
}

/// The frames that lead up to the tick `last`. `playback` must not be past the first of them.
pub fn gif_frames(mut playback: Playback, last: u32) -> impl Iterator<Item = Frame> {
    let ticks = last.saturating_sub(images::GIF_TICKS)..=last;
    ticks.filter(move |tick| images::is_in_gif((last - tick).into())).map(move |tick| {
        playback.skip_to(tick);
        frame_of(&playback)
    })
}
