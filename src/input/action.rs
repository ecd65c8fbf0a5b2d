//! What a player can ask for, whichever key or button is bound to it.

use strum::EnumCount;

use super::{Key, Slot};
use crate::base::Direction;

/// The shared actions and one game's own, together.
pub(super) const MAX_ACTIONS: usize = 16;
const SHARED_ACTIONS: usize = 10;
/// The index of the first shared action that is not for playing.
const FIRST_FOR_MENUS: usize = 5;
const SLOW_INDEX: usize = MAX_ACTIONS - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// The action's name in the settings file: a-z, 0-9 and _. No two actions may share one.
    pub name: &'static str,
    /// The action's name on the Controls page.
    pub title: &'static str,
    /// The action's index in an [`Input`](super::Input).
    pub(super) index: usize,
    /// Indexed by [`Slot`].
    pub(super) default_keys: [Option<Key>; Slot::COUNT],
}

impl Action {
    pub const LEFT: Self =
        Self::new(0, "left", "Left", Key::Left, Key::PadLeft).or(Key::A).split(Key::A, Key::Left);
    pub const RIGHT: Self =
        Self::new(1, "right", "Right", Key::Right, Key::PadRight).or(Key::D).split(Key::D, Key::Right);
    pub const UP: Self = Self::new(2, "up", "Up", Key::Up, Key::PadUp).or(Key::W).split(Key::W, Key::Up);
    pub const DOWN: Self =
        Self::new(3, "down", "Down", Key::Down, Key::PadDown).or(Key::S).split(Key::S, Key::Down);
    pub const FIRE: Self = Self::new(4, "fire", "Launch, dash, slash, echo", Key::Space, Key::PadA)
        .split(Key::Space, Key::Slash);
    pub const CONFIRM: Self = Self::new(5, "confirm", "Confirm", Key::Enter, Key::PadA);
    pub const PAUSE: Self = Self::new(6, "pause", "Pause, back", Key::Escape, Key::PadStart);
    pub const RESTART: Self = Self::new(7, "restart", "Restart", Key::R, Key::PadBack);
    pub const MENU: Self = Self::new(8, "menu", "Menu", Key::M, Key::PadB);
    pub const OPTIONS: Self = Self::new(9, "options", "Scores and settings", Key::Tab, Key::PadY);

    /// A game that lists this among its own moves at a share of its speed while it is held: see
    /// [`Input::sideways`](super::Input::sideways).
    pub const SLOW: Self =
        Self::new(SLOW_INDEX, "slow", "slow", Key::Shift, Key::PadLB).split(Key::Shift, Key::RightShift);

    /// The actions that every scene has, in the order of their indices.
    pub const SHARED: [Self; SHARED_ACTIONS] = [
        Self::LEFT,
        Self::RIGHT,
        Self::UP,
        Self::DOWN,
        Self::FIRE,
        Self::CONFIRM,
        Self::PAUSE,
        Self::RESTART,
        Self::MENU,
        Self::OPTIONS,
    ];

    /// An action of one game, with its default key and gamepad button. Each game numbers its own, from 0.
    pub const fn custom(number: usize, name: &'static str, title: &'static str, key: Key, pad: Key) -> Self {
        assert!(Self::SHARED.len() + number < SLOW_INDEX, "a game has at most five actions of its own");
        Self::new(Self::SHARED.len() + number, name, title, key, pad)
    }

    /// Gives the action a key on each half of a keyboard that two players share.
    pub const fn split(mut self, first: Key, second: Key) -> Self {
        self.default_keys[Slot::P1Key as usize] = Some(first);
        self.default_keys[Slot::P2Key as usize] = Some(second);
        self
    }

    /// Whether each player has a binding of their own for it. The others, such as pausing, are everyone's.
    pub fn is_for_playing(self) -> bool {
        is_for_playing(self.index)
    }

    pub fn toward(direction: Direction) -> Self {
        match direction {
            Direction::Left => Self::LEFT,
            Direction::Right => Self::RIGHT,
            Direction::Up => Self::UP,
            Direction::Down => Self::DOWN,
        }
    }

    pub fn default_key(self) -> Key {
        self.default_keys[Slot::Key as usize].expect("`new` gives every action a key")
    }

    const fn new(index: usize, name: &'static str, title: &'static str, key: Key, pad: Key) -> Self {
        let second_pad = if is_for_playing(index) { Some(pad) } else { None };
        Self { name, title, index, default_keys: [Some(key), None, Some(pad), None, None, second_pad] }
    }

    const fn or(mut self, second_key: Key) -> Self {
        self.default_keys[Slot::SecondKey as usize] = Some(second_key);
        self
    }
}

pub(super) const fn is_for_playing(index: usize) -> bool {
    index < FIRST_FOR_MENUS || index >= SHARED_ACTIONS
}

/// The actions that one game adds to the shared ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameActions {
    pub custom: &'static [Action],
    /// Whether the directions keep their second keys. A game that wants W, A, S or D for itself says no.
    pub keeps_wasd: bool,
}

impl GameActions {
    pub const NONE: Self = Self { custom: &[], keeps_wasd: true };

    /// Whether this game listens to the key in `slot` of `action`.
    pub(super) fn listens_to(self, action: Action, slot: Slot) -> bool {
        let is_wasd = slot == Slot::SecondKey && Direction::ALL.map(Action::toward).contains(&action);
        let has_action = action.index < Action::SHARED.len() || self.custom.contains(&action);
        has_action && (self.keeps_wasd || !is_wasd)
    }
}
