//! The interface's state, which lasts from frame to frame: the mouse, the keys that prompts show, and the buttons.

use std::collections::BTreeMap;

use arrayvec::ArrayString;
use glam::Vec2;

use super::Canvas;
use crate::base::Rect;
use crate::input::{Action, Key, Keymap, Shortcut};

/// A button that has faded or been covered by more than this takes no click.
const MAX_BUTTON_FADE: f32 = 0.3;

/// What is printed on a key. It is held inline, so that drawing a prompt allocates nothing.
pub type KeyLabel = ArrayString<12>;

/// A canvas without one shows the default keys, and has no buttons.
#[derive(Debug, Default)]
pub struct Ui {
    /// In canvas units.
    pub pointer: Option<Vec2>,
    /// What the player's layout prints on the keys where it is not QWERTY.
    pub key_labels: BTreeMap<Key, char>,
    keymap: Keymap,
    is_on_pad: bool,
    /// The areas of the latest frame where a click presses a key, back to front.
    buttons: Vec<(Rect, Key)>,
    /// While this is set, nothing that is drawn becomes a button.
    is_inert: bool,
}

impl Ui {
    /// The key that a click presses, where the mouse is now.
    pub fn clicked_key(&self) -> Key {
        self.buttons.iter().rfind(|&&(rect, _)| self.is_over(rect)).map_or(Key::Click, |&(_, key)| key)
    }

    /// Takes away the buttons beneath something that covers `rect`.
    pub(super) fn cover(&mut self, rect: Rect, opacity: f32) {
        if opacity > MAX_BUTTON_FADE {
            self.buttons.retain(|(button, _)| !button.overlaps(rect));
        }
    }

    fn is_over(&self, rect: Rect) -> bool {
        self.pointer.is_some_and(|pointer| rect.contains(pointer))
    }
}

/// What a key cap in a prompt can stand for: an action, which may be rebound, or one fixed key.
pub trait PromptKey: Copy + 'static {
    fn key(self, ui: Option<&Ui>) -> Key;

    /// A prompt for a key that would do something else is left out.
    fn is_offered(self, _ui: Option<&Ui>) -> bool {
        true
    }
}

impl PromptKey for Action {
    fn key(self, ui: Option<&Ui>) -> Key {
        ui.map_or(self.default_key(), |ui| ui.keymap.prompt_key(self, ui.is_on_pad))
    }
}

impl PromptKey for Key {
    fn key(self, _: Option<&Ui>) -> Key {
        self
    }
}

/// For a row of prompts that has both.
#[derive(Clone, Copy, Debug)]
pub enum Control {
    Action(Action),
    Shortcut(Shortcut),
}

impl PromptKey for Control {
    fn is_offered(self, ui: Option<&Ui>) -> bool {
        let (Self::Shortcut(shortcut), Some(ui)) = (self, ui) else { return true };
        shortcut.is_free(ui.keymap, ui.is_on_pad)
    }

    fn key(self, ui: Option<&Ui>) -> Key {
        match self {
            Self::Action(action) => action.key(ui),
            Self::Shortcut(shortcut) => {
                let (keymap, is_on_pad) = ui.map(|ui| (ui.keymap, ui.is_on_pad)).unwrap_or_default();
                shortcut.key(keymap, is_on_pad)
            }
        }
    }
}

impl<'f> Canvas<'f> {
    /// Has prompts show the player's own keys, and become `ui`'s buttons.
    pub fn with_ui(self, ui: &'f mut Ui) -> Self {
        ui.buttons.clear();
        Self { ui: Some(ui), ..self }
    }

    pub fn set_prompt_keys(&mut self, keymap: Keymap, is_on_pad: bool) {
        if let Some(ui) = &mut self.ui {
            ui.keymap = keymap;
            ui.is_on_pad = is_on_pad;
        }
    }

    /// Has the prompts that `draw` makes show the keys for play, though those may type letters for now.
    pub fn with_keys_in_play(&mut self, draw: impl FnOnce(&mut Self)) {
        self.with_keymap(Keymap::in_play, draw);
    }

    /// Has the prompts that `draw` makes show the keys that `seat` plays with.
    pub fn with_seat(&mut self, seat: usize, draw: impl FnOnce(&mut Self)) {
        self.with_keymap(|keymap| keymap.in_play().for_seat(seat), draw);
    }

    /// What `draw` makes takes no click, if `is_inert`.
    pub fn with_inert(&mut self, is_inert: bool, draw: impl FnOnce(&mut Self)) {
        let Some(ui) = &mut self.ui else { return draw(self) };
        ui.is_inert = is_inert;
        draw(self);
        if let Some(ui) = &mut self.ui {
            ui.is_inert = false;
        }
    }

    /// Whether `seat` is the second, and no device is its own.
    pub fn is_bot(&self, seat: usize) -> bool {
        seat > 0 && self.ui.as_ref().is_some_and(|ui| ui.keymap.second().is_none())
    }

    /// Has the prompts that `draw` makes show the keys of another keymap.
    pub fn with_keymap(&mut self, change: impl FnOnce(Keymap) -> Keymap, draw: impl FnOnce(&mut Self)) {
        let Some(&Ui { keymap, is_on_pad, .. }) = self.ui.as_deref() else { return draw(self) };
        self.set_prompt_keys(change(keymap), is_on_pad);
        draw(self);
        self.set_prompt_keys(keymap, is_on_pad);
    }

    /// The key or the pad's button that a prompt shows for `action`.
    pub fn prompt_key(&self, action: Action) -> Key {
        action.key(self.ui.as_deref())
    }

    pub fn is_on_pad(&self) -> bool {
        self.ui.as_ref().is_some_and(|ui| ui.is_on_pad)
    }

    /// `←`, `→`, `↑` and `↓` stand for the arrows.
    pub fn key_label(&self, key: impl PromptKey) -> KeyLabel {
        let (key, mut label) = (key.key(self.ui.as_deref()), KeyLabel::new());
        match self.ui.as_ref().and_then(|ui| ui.key_labels.get(&key)) {
            Some(&character) => label.push(character),
            None => label.push_str(key.label()),
        }
        label
    }

    /// Makes a click on `rect` press `key`, and says whether the mouse is there.
    /// A scene that is shown small, as in the menu, has no buttons.
    pub fn button(&mut self, rect: Rect, key: impl PromptKey) -> bool {
        let is_active = self.transform.scale >= 1.0 && self.transform.opacity >= 1.0 - MAX_BUTTON_FADE;
        let Some(ui) = self.ui.as_deref_mut().filter(|ui| is_active && !ui.is_inert) else { return false };
        let rect = self.transform.rect(rect);
        ui.buttons.push((rect, key.key(Some(ui))));
        ui.is_over(rect)
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use crate::canvas::Frame;
    use crate::input::Key;

    #[test]
    fn every_key_s_label_fits() {
        let mut frame = Frame::default();
        for &key in Key::VARIANTS {
            assert_eq!(frame.begin().key_label(key).as_str(), key.label());
        }
    }
}
