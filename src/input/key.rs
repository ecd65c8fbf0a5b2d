//! Physical keys, and sets of them.

use glam::Vec2;

use crate::base::Direction;

macro_rules! keys {
    ($($key:ident $label:literal,)*) => {
        /// A physical key, named as on a QWERTY keyboard. The mouse's main button and a gamepad's are keys too.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Key { $($key,)* }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$key,)*];

            /// What a QWERTY keyboard prints on it.
            pub fn label(self) -> &'static str {
                [$($label,)*][self as usize]
            }

            /// In the settings file.
            pub fn name(self) -> &'static str {
                [$(stringify!($key),)*][self as usize]
            }
        }
    };
}

keys! {
    Left "←", Right "→", Up "↑", Down "↓", A "A", B "B", C "C", D "D", E "E", F "F", G "G", H "H", I "I",
    J "J", K "K", L "L", M "M", N "N", O "O", P "P", Q "Q", R "R", S "S", T "T", U "U", V "V", W "W", X "X",
    Y "Y", Z "Z", Digit0 "0", Digit1 "1", Digit2 "2", Digit3 "3", Digit4 "4", Digit5 "5", Digit6 "6",
    Digit7 "7", Digit8 "8", Digit9 "9", Minus "-", Equal "=", BracketLeft "[", BracketRight "]",
    Backslash "\\", Semicolon ";", Quote "'", Backquote "`", Comma ",", Period ".", Slash "/",
    Space "Space", Enter "Enter", Escape "Esc", Tab "Tab", Backspace "Backspace", Delete "Del", Home "Home",
    End "End", PageUp "PgUp", PageDown "PgDn", Shift "Shift", Control "Ctrl", Alt "Alt", F1 "F1", F2 "F2",
    F3 "F3", F4 "F4", F5 "F5", F6 "F6", F7 "F7", F8 "F8", F9 "F9", F10 "F10", F11 "F11", F12 "F12",
    Click "Click", PadLeft "←", PadRight "→", PadUp "↑", PadDown "↓", PadA "Pad A", PadB "Pad B", PadX "Pad X",
    PadY "Pad Y", PadLB "LB", PadRB "RB", PadLT "LT", PadRT "RT", PadStart "Start", PadBack "Back",
}

impl Key {
    pub fn arrow(direction: Direction) -> Self {
        [Self::Right, Self::Down, Self::Left, Self::Up][direction as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| key.name().eq_ignore_ascii_case(name))
    }

    pub fn is_on_pad(self) -> bool {
        self >= Self::PadLeft
    }

    /// What it types on a QWERTY keyboard.
    pub fn character(self) -> Option<char> {
        match self.label().as_bytes() {
            [letter] => Some(letter.to_ascii_lowercase().into()),
            _ => (self == Self::Space).then_some(' '),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeySet(u128);

const _: () = assert!(Key::ALL.len() <= u128::BITS as usize);

impl KeySet {
    pub const NONE: Self = Self(0);

    pub fn of(key: Key) -> Self {
        Self(1 << key as u32)
    }

    /// The arrows that lead along `way`, leaving out an axis on which it is within `slack`.
    pub fn toward(way: Vec2, slack: f32) -> Self {
        (Direction::ALL.into_iter().filter(|direction| way.dot(direction.vector()) > slack))
            .fold(Self::NONE, |keys, direction| keys.with(Key::arrow(direction)))
    }

    pub fn with(self, key: Key) -> Self {
        Self(self.0 | Self::of(key).0)
    }

    pub fn without(self, key: Key) -> Self {
        Self(self.0 & !Self::of(key).0)
    }

    pub fn iter(self) -> impl Iterator<Item = Key> {
        Key::ALL.iter().copied().filter(move |&key| self.has(key))
    }

    pub fn has(self, key: Key) -> bool {
        self.0 & Self::of(key).0 != 0
    }
}
