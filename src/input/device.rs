//! What a player holds.

use super::Key;

/// Seats are numbered from 0.
pub const MAX_PLAYERS: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// The mouse counts as part of it.
    #[default]
    Keyboard,
    /// A gamepad that is plugged in again usually has the same number.
    Pad(usize),
}

impl Device {
    /// Where a pad's button comes from when no pad pressed it, as when its prompt is clicked.
    pub const NO_PAD: Self = Self::Pad(usize::MAX);

    pub(super) fn of(key: Key) -> Self {
        if key.is_on_pad() { Self::NO_PAD } else { Self::Keyboard }
    }
}
