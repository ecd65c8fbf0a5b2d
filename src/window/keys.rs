//! From winit's key events to ours.

use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, KeyLocation, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::base::is_printable;
use crate::input::{BACKSPACE, InputQueue, Key};

pub fn handle_event(event: &KeyEvent, modifiers: ModifiersState, queue: &mut InputQueue) {
    let down = event.state.is_pressed();
    match key_of(event).filter(|_| !event.repeat) {
        Some(Key::Enter) if down && modifiers.alt_key() => {
            queue.set(Key::F11, true);
            queue.set(Key::F11, false);
        }
        // Such chords are the desktop's.
        Some(Key::Tab) if down && modifiers.alt_key() => {}
        Some(_) if down && modifiers.super_key() => {}
        Some(key) => drop(queue.set(key, down)),
        None => {}
    }
    if down && event.logical_key == NamedKey::Backspace {
        queue.type_character(BACKSPACE);
    } else if down {
        for character in
            event.text.iter().flat_map(|text| text.chars()).filter(|&character| is_printable(character))
        {
            queue.type_character(character);
        }
    }
}

/// Keys are bound by their position, so that WASD is the same shape on AZERTY. R and M stand for words, so they also
/// answer wherever the layout puts those letters.
fn key_of(event: &KeyEvent) -> Option<Key> {
    if let Some(key) = named_key(event) {
        return Some(key);
    }
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    match (physical_key(code), event.logical_key.to_text()) {
        (key @ Some(Key::W | Key::A | Key::S | Key::D | Key::R), _) => key,
        (_, Some("r" | "R")) => Some(Key::R),
        (_, Some("m" | "M")) => Some(Key::M),
        (key, _) => key,
    }
}

/// A key that prints no character is whatever the system says it is, since people make Caps Lock their Escape.
fn named_key(event: &KeyEvent) -> Option<Key> {
    let keyboard::Key::Named(named) = event.key_without_modifiers() else { return None };
    let key = match named {
        NamedKey::Escape => Key::Escape,
        NamedKey::Control => Key::Control,
        NamedKey::Shift if event.location == KeyLocation::Right => Key::RightShift,
        NamedKey::Shift => Key::Shift,
        NamedKey::Alt => Key::Alt,
        NamedKey::CapsLock => Key::CapsLock,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Enter => Key::Enter,
        NamedKey::Tab => Key::Tab,
        _ => return None,
    };
    (event.location != KeyLocation::Numpad).then_some(key)
}

pub fn physical_key(code: KeyCode) -> Option<Key> {
    macro_rules! table {
        ($($same:ident)*; $($($theirs:ident)|+ => $ours:ident,)*) => {
            match code {
                $(KeyCode::$same => Some(Key::$same),)*
                $($(KeyCode::$theirs)|+ => Some(Key::$ours),)*
                _ => None,
            }
        };
    }
    table! {
        Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Minus Equal BracketLeft
        BracketRight Backslash Semicolon Quote Backquote Comma Period Slash Space Enter Escape Tab Backspace
        Delete Home End PageUp PageDown F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
        Insert CapsLock NumLock ScrollLock Pause PrintScreen ContextMenu IntlBackslash IntlRo IntlYen
        Convert NonConvert KanaMode Lang1 Lang2 Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6
        Numpad7 Numpad8 Numpad9 NumpadDecimal NumpadDivide NumpadMultiply NumpadComma NumpadEqual F13 F14
        F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 Help Eject LaunchApp1 LaunchApp2 LaunchMail MediaPlayPause
        MediaStop MediaTrackNext MediaTrackPrevious MediaSelect AudioVolumeUp AudioVolumeDown
        AudioVolumeMute BrowserBack BrowserForward BrowserHome BrowserRefresh BrowserSearch BrowserStop
        BrowserFavorites;
        ArrowLeft => Left, ArrowRight => Right, ArrowUp => Up, ArrowDown => Down, KeyA => A, KeyB => B,
        KeyC => C, KeyD => D, KeyE => E, KeyF => F, KeyG => G, KeyH => H, KeyI => I, KeyJ => J, KeyK => K,
        KeyL => L, KeyM => M, KeyN => N, KeyO => O, KeyP => P, KeyQ => Q, KeyR => R, KeyS => S, KeyT => T,
        KeyU => U, KeyV => V, KeyW => W, KeyX => X, KeyY => Y, KeyZ => Z, ShiftLeft => Shift,
        ShiftRight => RightShift, ControlLeft | ControlRight => Control, AltLeft | AltRight => Alt,
        NumpadEnter => Enter, NumpadAdd => Equal, NumpadSubtract => Minus,
    }
}
