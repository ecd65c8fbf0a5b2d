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
    Space, Enter, Escape, Tab, Backspace, Delete, Home, End, PageUp, PageDown, Shift, RightShift, Control, Alt,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Insert, CapsLock, NumLock, ScrollLock, Pause, PrintScreen, ContextMenu, IntlBackslash, IntlRo, IntlYen,
    Convert, NonConvert, KanaMode, Lang1, Lang2, Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6,
    Numpad7, Numpad8, Numpad9, NumpadDecimal, NumpadDivide, NumpadMultiply, NumpadComma, NumpadEqual,
    F13, F14, F15, F16, F17, F18, F19, F20, F21, F22, F23, F24, Help, Eject, LaunchApp1, LaunchApp2, LaunchMail,
    MediaPlayPause, MediaStop, MediaTrackNext, MediaTrackPrevious, MediaSelect,
    AudioVolumeUp, AudioVolumeDown, AudioVolumeMute, BrowserBack, BrowserForward, BrowserHome, BrowserRefresh,
    BrowserSearch, BrowserStop, BrowserFavorites, Click,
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
            Insert => "Ins", CapsLock => "Caps", NumLock => "NumLk", ScrollLock => "ScrLk", PrintScreen => "PrtSc",
            ContextMenu => "Menu", IntlBackslash => "<", IntlRo => "_", IntlYen => "¥", KanaMode => "Kana",
            RightShift => "R Shift",
            Numpad0 => "Num 0", Numpad1 => "Num 1", Numpad2 => "Num 2", Numpad3 => "Num 3", Numpad4 => "Num 4",
            Numpad5 => "Num 5", Numpad6 => "Num 6", Numpad7 => "Num 7", Numpad8 => "Num 8", Numpad9 => "Num 9",
            NumpadDecimal => "Num .", NumpadDivide => "Num /", NumpadMultiply => "Num *", NumpadComma => "Num ,",
            NumpadEqual => "Num =", LaunchApp1 => "App 1", LaunchApp2 => "App 2", LaunchMail => "Mail",
            MediaPlayPause => "Play", MediaStop => "Stop", MediaTrackNext => "Next", MediaTrackPrevious => "Prev",
            MediaSelect => "Media", AudioVolumeUp => "Vol +", AudioVolumeDown => "Vol -", AudioVolumeMute => "Mute",
            BrowserBack => "Web back", BrowserForward => "Forward", BrowserHome => "Web home",
            BrowserRefresh => "Refresh", BrowserSearch => "Search", BrowserStop => "Web stop",
            BrowserFavorites => "Favourites",
            PadA => "Pad A", PadB => "Pad B", PadX => "Pad X", PadY => "Pad Y",
            _ => self.name().trim_start_matches("Digit").trim_start_matches("Pad"),
        }
    }

    /// This key as a list of one, for a prompt.
    pub fn alone(self) -> &'static [Self] {
        std::slice::from_ref(&Self::VARIANTS[self as usize])
    }

    pub fn is_on_pad(self) -> bool {
        self >= Self::PadLeft
    }

    /// What this key types on a QWERTY keyboard.
    pub fn character(self) -> Option<char> {
        match (self, self.label().trim_start_matches("Num ").as_bytes()) {
            (_, [letter]) => Some(letter.to_ascii_lowercase().into()),
            (Self::Space, _) => Some(' '),
            (Self::IntlYen, _) => Some('¥'),
            _ => None,
        }
    }

    /// The key that this one acts as, unless it has a use of its own.
    pub fn stands_for(self) -> Self {
        match self {
            Self::RightShift => Self::Shift,
            Self::Numpad4 => Self::Left,
            Self::Numpad6 => Self::Right,
            Self::Numpad8 => Self::Up,
            Self::Numpad2 => Self::Down,
            _ => self,
        }
    }
}

/// A bit for each key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeySet([u64; Key::COUNT.div_ceil(WORD_BITS)]);

const WORD_BITS: usize = u64::BITS as usize;

impl KeySet {
    pub const NONE: Self = Self([0; _]);

    #[cfg(test)]
    pub fn of(key: Key) -> Self {
        Self::NONE.with(key)
    }

    pub fn with(mut self, key: Key) -> Self {
        self.0[key as usize / WORD_BITS] |= Self::bit(key);
        self
    }

    pub fn has(self, key: Key) -> bool {
        self.0[key as usize / WORD_BITS] & Self::bit(key) != 0
    }

    /// For a scene that reads keys, and has no bindings.
    pub fn keypad_as_arrows(self) -> Self {
        self.iter().map(Key::stands_for).collect()
    }

    fn bit(key: Key) -> u64 {
        1 << (key as usize % WORD_BITS)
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
