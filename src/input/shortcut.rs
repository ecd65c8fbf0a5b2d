//! Keys that a screen offers beside the actions. They cannot be rebound, so each gives way to whatever is bound.

use super::Key::{self, *};
use super::{KeySet, Keymap, RawInput};

/// The keys and the pad's buttons that it would like, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut(&'static [Key], &'static [Key]);

/// Those on one screen have no key in common.
impl Shortcut {
    pub const WATCH: Self = Self(&[V, Digit1, Numpad1], &[PadLT]);
    pub const RACE: Self = Self(&[G, Digit2, Numpad3], &[PadX]);
    pub const DAILY: Self = Self(&[P, Digit3, Numpad5], &[PadLB]);
    pub const CODE: Self = Self(&[K, Digit4, Numpad7], &[PadRT]);
    pub const COPY: Self = Self(&[C, Digit5, Numpad9], &[PadLT]);
    pub const GIF: Self = Self(&[F, Digit6, Numpad0], &[PadRT]);
    pub const BACK: Self = Self(&[BracketLeft, Comma, PageUp], &[PadLB]);
    pub const FORWARD: Self = Self(&[BracketRight, Period, PageDown], &[PadRB]);

    pub fn key(self, keymap: Keymap, is_on_pad: bool) -> Key {
        free_key(keymap, if is_on_pad { self.1 } else { self.0 })
    }

    /// A pad has too few buttons for a second choice.
    pub fn is_free(self, keymap: Keymap, is_on_pad: bool) -> bool {
        !is_used(keymap, self.key(keymap, is_on_pad))
    }

    pub fn is_pressed(self, keymap: Keymap, raw: &RawInput) -> bool {
        self.is_in(keymap, raw.pressed)
    }

    pub fn is_held(self, keymap: Keymap, raw: &RawInput) -> bool {
        self.is_in(keymap, raw.held)
    }

    fn is_in(self, keymap: Keymap, keys: KeySet) -> bool {
        let is_among = |wanted: &[Key]| wanted.iter().any(|&key| keys.has(key) && !is_used(keymap, key));
        is_among(self.0) || is_among(self.1)
    }
}

/// The first of `keys` that triggers no action, or else the last.
pub fn free_key(keymap: Keymap, keys: &[Key]) -> Key {
    keys.iter().copied().find(|&key| !is_used(keymap, key)).unwrap_or(keys[keys.len() - 1])
}

fn is_used(keymap: Keymap, key: Key) -> bool {
    keymap.uses(key) || key.is_on_pad() && keymap.for_seat(1).uses(key)
}
