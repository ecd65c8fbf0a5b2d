//! Runs as data: recorded, written to a file, played back, and raced.

mod file;
mod playback;
mod rival;
mod tape;
mod timeline;

pub use self::file::MAX_REPLAY_BYTES;
pub use self::playback::Playback;
pub use self::rival::Rival;
pub use self::tape::MAX_REPLAY_SECONDS;
pub(super) use self::tape::Tape;
pub use self::timeline::Timeline;
use super::Origin;

/// One run, whole. It is cheap to clone, and can go to another thread.
#[derive(Clone)]
pub struct Replay {
    pub origin: Origin,
    /// Whose run it is, and on what day. Either may be empty.
    pub initials: String,
    pub date: String,
    /// Whether the bot had a seat.
    pub has_bot: bool,
    pub(super) tape: Tape,
}

impl Replay {
    pub fn ticks(&self) -> u32 {
        self.tape.ticks()
    }

    /// What the top ten ranks, at its last tick.
    pub fn score(&self) -> u32 {
        self.tape.score
    }
}
