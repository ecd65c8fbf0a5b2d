//! Which keys trigger which actions in one scene.

use strum::EnumCount;

use super::action::MAX_ACTIONS;
use super::{Action, Bindings, GameActions, Key, Slot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Play,
    /// The arrows, Enter and Escape work even if they are no longer bound.
    Menu,
    /// As in a menu, but a key that types does nothing else.
    Typing,
}

#[derive(Clone, Copy, Debug)]
pub struct Keymap {
    /// By action, then by [`Slot`].
    pub(super) keys: [[Option<Key>; Slot::COUNT]; MAX_ACTIONS],
    pub(super) purpose: Purpose,
}

/// A menu's, with nothing rebound.
impl Default for Keymap {
    fn default() -> Self {
        let keys =
            |index| Action::SHARED.get(index).map(|action: &Action| action.default_keys).unwrap_or_default();
        Self { keys: std::array::from_fn(keys), purpose: Purpose::Menu }
    }
}

impl Keymap {
    /// A game's, with nothing rebound.
    pub fn default_for(game: GameActions) -> Self {
        Bindings::new([game]).game_keymap(game)
    }

    /// While text is typed, confirming and going back must stay possible. If either is bound to a letter, it takes
    /// back its default key.
    pub fn typing(mut self, is_typing: bool) -> Self {
        if is_typing {
            self.purpose = Purpose::Typing;
            // Confirm is looked at twice: if it was bound to Escape, Pause has just taken that from it.
            for action in [Action::CONFIRM, Action::PAUSE, Action::CONFIRM] {
                if self.keys[action.index][Slot::Key as usize].is_none_or(|key| self.types(key)) {
                    for key in self.keys.as_flattened_mut() {
                        key.take_if(|key| *key == action.default_key());
                    }
                    self.keys[action.index][Slot::Key as usize] = Some(action.default_key());
                }
            }
        }
        self
    }

    /// The key that a prompt shows for `action`.
    pub fn prompt_key(self, action: Action, on_pad: bool) -> Key {
        let slot = if on_pad { Slot::Pad } else { Slot::Key };
        self.keys[action.index][slot as usize].filter(|&key| !self.types(key)).unwrap_or(action.default_key())
    }

    /// The index of each action that `key` triggers.
    pub(super) fn actions(self, key: Key) -> impl Iterator<Item = usize> {
        let is_bound = |key| self.keys.as_flattened().contains(&Some(key));
        // The keypad's arrows stand for the others, unless they have a use of their own.
        let key = if is_bound(key) || self.types(key) { key } else { key.keypad_as_arrow() };
        let falls_back = self.purpose != Purpose::Play && !is_bound(key) && key.character().is_none();
        let keys = if falls_back && !key.is_on_pad() { Self::default().keys } else { self.keys };
        (0..MAX_ACTIONS).filter(move |&index| keys[index].contains(&Some(key)) && !self.types(key))
    }

    fn types(self, key: Key) -> bool {
        self.purpose == Purpose::Typing && key.character().is_some()
    }
}
