//! Which keys trigger which actions in one scene.

use strum::EnumCount;

use super::action::{MAX_ACTIONS, is_for_playing};
use super::{Action, Bindings, Device, GameActions, Key, Slot};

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
    /// What the second player holds. Every other device is the first player's.
    pub(super) second: Option<Device>,
    /// Whose keys [`Self::actions`] and [`Self::prompt_key`] speak of.
    pub(super) seat: usize,
}

/// By action, then by [`Slot::FOR_ONE`].
type KeysInForce = [[Option<Key>; Slot::FOR_ONE.len()]; MAX_ACTIONS];

/// A menu's, with nothing rebound.
impl Default for Keymap {
    fn default() -> Self {
        let keys =
            |index| Action::SHARED.get(index).map(|action: &Action| action.default_keys).unwrap_or_default();
        Self::new(std::array::from_fn(keys), Purpose::Menu)
    }
}

impl Keymap {
    pub(super) fn new(keys: [[Option<Key>; Slot::COUNT]; MAX_ACTIONS], purpose: Purpose) -> Self {
        Self { keys, purpose, second: None, seat: 0 }
    }

    /// A game's, with nothing rebound.
    pub fn default_for(game: GameActions) -> Self {
        Bindings::new([game]).game_keymap(game)
    }

    pub fn typing(self, is_typing: bool) -> Self {
        if is_typing { Self { purpose: Purpose::Typing, ..self } } else { self }
    }

    /// Seats a second player, who holds `device`.
    pub fn with_second(self, device: Option<Device>) -> Self {
        Self { second: device, ..self }
    }

    pub fn for_seat(self, seat: usize) -> Self {
        Self { seat, ..self }
    }

    pub fn second(self) -> Option<Device> {
        self.second
    }

    /// Whether this seat's player holds `device`, or half of it.
    pub(super) fn hears(self, device: Device) -> bool {
        match device {
            Device::Keyboard => self.seat == 0 || self.is_split(),
            Device::Pad(_) => (self.seat == 1) == (self.second == Some(device)),
        }
    }

    /// Menus and typing need the whole keyboard, so it is split only in play.
    pub(super) fn is_split(self) -> bool {
        self.second == Some(Device::Keyboard) && self.purpose == Purpose::Play
    }

    /// The same bindings as they act in play, once any typing is over.
    pub fn in_play(self) -> Self {
        Self { purpose: Purpose::Play, ..self }
    }

    /// The key that a prompt shows for `action`. `on_pad` says what the first player holds.
    pub fn prompt_key(self, action: Action, on_pad: bool) -> Key {
        let on_pad = if self.seat == 0 { on_pad } else { matches!(self.second, Some(Device::Pad(_))) };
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
        // On a split keyboard, a key that stood for another could reach into the other player's half.
        let key = if is_bound(key) || self.types(key) || self.is_split() { key } else { key.stands_for() };
        let falls_back = self.purpose != Purpose::Play && !is_bound(key) && key.character().is_none();
        let keys = if falls_back && !key.is_on_pad() { Self::default().keys_in_force() } else { keys };
        (0..MAX_ACTIONS).filter(move |&index| keys[index].contains(&Some(key)) && !self.types(key))
    }

    /// While text is typed, choosing, confirming and going back must stay possible. If one of them is bound to a
    /// letter, it takes back its default key.
    fn keys_in_force(self) -> KeysInForce {
        const NEEDED: [Action; 6] =
            [Action::CONFIRM, Action::PAUSE, Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN];
        let mut keys: KeysInForce = std::array::from_fn(|index| self.keys_of_seat(index));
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

    fn keys_of_seat(self, action: usize) -> [Option<Key>; Slot::FOR_ONE.len()] {
        let [key, second_key, pad, p1_key, p2_key, p2_pad] = self.keys[action];
        match self.seat {
            _ if !is_for_playing(action) => [key, second_key, pad],
            0 if self.is_split() => [p1_key, None, pad],
            0 => [key, second_key, pad],
            _ => [p2_key, None, p2_pad],
        }
    }

    fn types(self, key: Key) -> bool {
        self.purpose == Purpose::Typing && key.character().is_some()
    }
}
