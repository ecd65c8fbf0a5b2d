//! What the player's keyboard layout prints on each key.

use winit::event::KeyEvent;
use winit::keyboard::PhysicalKey;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::keys::physical_key;
use crate::input::Key;

/// Past this, letters are not Latin, and keyboards that have them also carry QWERTY's.
const LAST_LATIN: char = '\u{24f}';

pub fn of_event(event: &KeyEvent) -> Option<(Key, char)> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    let is_on_numpad = event.location == winit::keyboard::KeyLocation::Numpad;
    label(
        physical_key(code).filter(|_| !is_on_numpad)?,
        event.key_without_modifiers().to_text()?.parse().ok()?,
    )
}

/// Digits are printed on their keys in every layout, and M answers wherever its letter is.
fn label(key: Key, typed: char) -> Option<(Key, char)> {
    let varies = !key.name().starts_with("Numpad")
        && key.character().is_some_and(|qwerty| !matches!(qwerty, '0'..='9' | ' ' | 'm'));
    let is_printed = typed <= LAST_LATIN && !typed.is_control() && !typed.is_whitespace();
    (varies && is_printed).then(|| (key, typed.to_uppercase().to_string().parse().unwrap_or(typed)))
}

/// Only X11 tells before a key is pressed.
#[cfg(target_os = "linux")]
pub fn of_layout(event_loop: &winit::event_loop::ActiveEventLoop) -> Option<Vec<(Key, char)>> {
    use winit::platform::scancode::PhysicalKeyExtScancode;
    use winit::platform::x11::ActiveEventLoopExtX11;
    use x11rb::protocol::xproto::ConnectionExt;

    /// X11 counts keys from here, and the kernel from 0.
    const FIRST_KEY_CODE: u8 = 8;
    const MAIN_KEYS: u8 = 58;

    let (connection, _) = event_loop.is_x11().then(|| x11rb::connect(None))?.ok()?;
    let mapping = connection.get_keyboard_mapping(FIRST_KEY_CODE, MAIN_KEYS).ok()?.reply().ok()?;
    let keys = (0..).zip(mapping.keysyms.chunks(usize::from(mapping.keysyms_per_keycode).max(1)));
    let labels = keys.filter_map(|(scancode, symbols)| {
        let PhysicalKey::Code(code) = PhysicalKey::from_scancode(scancode) else { return None };
        // Only the symbols of Latin-1 are their own characters.
        label(physical_key(code)?, u8::try_from(symbols[0]).ok()?.into())
    });
    Some(labels.collect())
}

#[cfg(not(target_os = "linux"))]
pub fn of_layout(_: &winit::event_loop::ActiveEventLoop) -> Option<Vec<(Key, char)>> {
    None
}
