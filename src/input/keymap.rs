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

    pub fn typing(self, is_typing: bool) -> Self {
        if is_typing { Self { purpose: Purpose::Typing, ..self } } else { self }
    }

    /// The same bindings as they act in play, once any typing is over.
    pub fn in_play(self) -> Self {
        Self { purpose: Purpose::Play, ..self }
    }

    /// The key that a prompt shows for `action`.
    pub fn prompt_key(self, action: Action, on_pad: bool) -> Key {
        let slot = if on_pad { Slot::Pad } else { Slot::Key };
        let key = self.keys_in_force()[action.index][slot as usize];
        key.filter(|&key| !self.types(key)).unwrap_or(action.default_key())
    }

    /// Whether `key` triggers any action.
    pub fn uses(self, key: Key) -> bool {
        self.actions(key).next().is_some()
    }

    /// The index of each action that `key` triggers.
    pub(super) fn actions(self, key: Key) -> impl Iterator<Item = usize> {
        let keys = self.keys_in_force();
        let is_bound = |key| keys.as_flattened().contains(&Some(key));
        // The keypad's arrows stand for the others, unless they have a use of their own.
        let key = if is_bound(key) || self.types(key) { key } else { key.keypad_as_arrow() };
        let falls_back = self.purpose != Purpose::Play && !is_bound(key) && key.character().is_none();
        let keys = if falls_back && !key.is_on_pad() { Self::default().keys } else { keys };
        (0..MAX_ACTIONS).filter(move |&index| keys[index].contains(&Some(key)) && !self.types(key))
    }

    /// While text is typed, choosing, confirming and going back must stay possible. If one of them is bound to a
    /// letter, it takes back its default key.
    fn keys_in_force(self) -> [[Option<Key>; Slot::COUNT]; MAX_ACTIONS] {
        const NEEDED: [Action; 6] =
            [Action::CONFIRM, Action::PAUSE, Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN];
        let mut keys = self.keys;
        // Taking back a key may leave another of them without one.
        while self.purpose == Purpose::Typing
            && let Some(action) = NEEDED
                .into_iter()
                .find(|action| keys[action.index][Slot::Key as usize].is_none_or(|key| self.types(key)))
        {
            for key in keys.as_flattened_mut() {
                key.take_if(|key| *key == action.default_key());
            }
            keys[action.index][Slot::Key as usize] = Some(action.default_key());
        }
        keys
    }

    fn types(self, key: Key) -> bool {
        self.purpose == Purpose::Typing && key.character().is_some()
    }
}
