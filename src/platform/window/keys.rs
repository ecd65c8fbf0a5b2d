//! From winit's key events to ours.

use winit::event::KeyEvent;
use winit::keyboard::{KeyCode, NamedKey, PhysicalKey};

use crate::canvas::font;
use crate::play::{Key, Keyboard, Typed};

pub fn feed(event: &KeyEvent, font: &font::Metrics, keyboard: &mut Keyboard) {
    let down = event.state.is_pressed();
    if let Some(key) = key_of(event).filter(|_| !event.repeat) {
        keyboard.set(key, down);
    }
    if down && event.logical_key == NamedKey::Backspace {
        keyboard.write(Typed::Backspace);
    } else if down {
        for character in
            event.text.iter().flat_map(|text| text.chars()).filter(|&character| font.covers(character))
        {
            keyboard.write(Typed::Character(character));
        }
    }
}

/// Keys are bound by their place, so that WASD is the same shape on AZERTY. R and M stand for words, so they also
/// answer wherever the layout puts those letters.
fn key_of(event: &KeyEvent) -> Option<Key> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    Some(match (code, event.logical_key.to_text()) {
        (KeyCode::ArrowLeft, _) => Key::Left,
        (KeyCode::ArrowRight, _) => Key::Right,
        (KeyCode::ArrowUp, _) => Key::Up,
        (KeyCode::ArrowDown, _) => Key::Down,
        (KeyCode::KeyW, _) => Key::W,
        (KeyCode::KeyA, _) => Key::A,
        (KeyCode::KeyS, _) => Key::S,
        (KeyCode::KeyD, _) => Key::D,
        (KeyCode::KeyR, _) | (_, Some("r" | "R")) => Key::R,
        (KeyCode::KeyM, _) | (_, Some("m" | "M")) => Key::M,
        (KeyCode::Space, _) => Key::Space,
        (KeyCode::Enter | KeyCode::NumpadEnter, _) => Key::Enter,
        (KeyCode::Escape, _) => Key::Escape,
        _ => return None,
    })
}
