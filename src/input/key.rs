//! Physical keys, and sets of them.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

/// A physical key, named as on a QWERTY keyboard. The mouse's main button and a gamepad's buttons are keys too.
/// The settings file has these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[strum(ascii_case_insensitive)]
#[rustfmt::skip]
pub enum Key {
    Left, Right, Up, Down, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    Minus, Equal, BracketLeft, BracketRight, Backslash, Semicolon, Quote, Backquote, Comma, Period, Slash,
    Space, Enter, Escape, Tab, Backspace, Delete, Home, End, PageUp, PageDown, Shift, Control, Alt,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, Click,
    PadLeft, PadRight, PadUp, PadDown, PadA, PadB, PadX, PadY, PadLB, PadRB, PadLT, PadRT, PadStart, PadBack,
}

impl Key {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What a QWERTY keyboard, or an Xbox pad, prints on this key.
    #[rustfmt::skip]
    pub fn label(self) -> &'static str {
        use Key::*;
        match self {
            Left | PadLeft => "←", Right | PadRight => "→", Up | PadUp => "↑", Down | PadDown => "↓",
            Minus => "-", Equal => "=", BracketLeft => "[", BracketRight => "]", Backslash => "\\",
            Semicolon => ";", Quote => "'", Backquote => "`", Comma => ",", Period => ".", Slash => "/",
            Escape => "Esc", Delete => "Del", PageUp => "PgUp", PageDown => "PgDn", Control => "Ctrl",
            PadA => "Pad A", PadB => "Pad B", PadX => "Pad X", PadY => "Pad Y",
            _ => self.name().trim_start_matches("Digit").trim_start_matches("Pad"),
        }
    }

    pub fn is_on_pad(self) -> bool {
        self >= Self::PadLeft
    }

    /// What this key types on a QWERTY keyboard.
    pub fn character(self) -> Option<char> {
        match self.label().as_bytes() {
            [letter] => Some(letter.to_ascii_lowercase().into()),
            _ => (self == Self::Space).then_some(' '),
        }
    }
}

/// A bit for each key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeySet(u128);

const _: () = assert!(Key::COUNT <= u128::BITS as usize);

impl KeySet {
    pub const NONE: Self = Self(0);

    pub fn of(key: Key) -> Self {
        Self(1 << key as u32)
    }

    pub fn with(self, key: Key) -> Self {
        Self(self.0 | Self::of(key).0)
    }

    pub fn without(self, key: Key) -> Self {
        Self(self.0 & !Self::of(key).0)
    }

    pub fn has(self, key: Key) -> bool {
        self.0 & Self::of(key).0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Key> {
        Key::VARIANTS.iter().copied().filter(move |&key| self.has(key))
    }
}

impl FromIterator<Key> for KeySet {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        keys.into_iter().fold(Self::NONE, Self::with)
    }
}
