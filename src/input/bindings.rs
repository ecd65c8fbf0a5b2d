//! The player's choice of keys: two keys and a gamepad button for each action, and three more for when two play.

use strum::{EnumCount, IntoStaticStr, VariantArray};

use super::keymap::Purpose;
use super::{Action, GameActions, Key, Keymap};

/// These keys do one thing in every scene, and cannot be bound.
const RESERVED: [Key; 5] = [Key::F3, Key::F11, Key::F12, Key::Alt, Key::Click];

/// One of an action's bindings. The settings file has their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Slot {
    Key,
    SecondKey,
    Pad,
    /// Each player's key, when they share the keyboard.
    P1Key,
    P2Key,
    P2Pad,
}

impl Slot {
    pub const FOR_ONE: [Self; 3] = [Self::Key, Self::SecondKey, Self::Pad];
    pub const FOR_TWO: [Self; 3] = [Self::P1Key, Self::P2Key, Self::P2Pad];

    pub fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad | Self::P2Pad)
    }

    pub fn accepts(self, key: Key) -> bool {
        key.is_on_pad() == self.is_on_pad() && !RESERVED.contains(&key)
    }

    pub fn serves(self, action: Action) -> bool {
        !self.is_for_two() || action.is_for_playing()
    }

    pub fn may_be_empty(self, action: Action) -> bool {
        self == Self::SecondKey || action.default_keys[self as usize].is_none()
    }

    /// Keys in this slot's half of the keyboard, for a binding that loses its own to one on the other page.
    fn spares(self) -> &'static [Key] {
        use Key::*;
        match self {
            Self::P1Key => &[Q, E, F, Z, X],
            Self::P2Key => &[Period, Comma, Semicolon, Quote, L],
            _ => &[],
        }
    }

    fn is_for_two(self) -> bool {
        Self::FOR_TWO.contains(&self)
    }
}

/// Whether two bindings can be in force at once. For playing, those for two take the place of those for one.
fn coexist((one, one_slot): (Action, Slot), (other, other_slot): (Action, Slot)) -> bool {
    one_slot.is_for_two() == other_slot.is_for_two() || !one.is_for_playing() || !other.is_for_playing()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings {
    rows: Vec<(Action, [Option<Key>; Slot::COUNT])>,
    /// Two actions may share a key if no game listens to both.
    games: Vec<GameActions>,
}

impl Bindings {
    /// The default keys of the shared actions, and of those of `games`.
    pub fn new(games: impl IntoIterator<Item = GameActions>) -> Self {
        let games: Vec<GameActions> = games.into_iter().chain([GameActions::NONE]).collect();
        // The games' actions are listed after the shared ones for playing, and before those for menus.
        let (playing, navigating) = Action::SHARED.split_at(Action::CONFIRM.index);
        let actions = playing.iter().chain(games.iter().flat_map(|game| game.custom)).chain(navigating);
        let mut rows = Vec::new();
        for row in actions.map(|&action| (action, action.default_keys)) {
            // Several games may list one action.
            if !rows.contains(&row) {
                rows.push(row);
            }
        }
        Self { rows, games }
    }

    /// In the order of the Controls page and of the settings file.
    pub fn actions(&self) -> impl ExactSizeIterator<Item = Action> {
        self.rows.iter().map(|&(action, _)| action)
    }

    pub fn key(&self, action: Action, slot: Slot) -> Option<Key> {
        self.rows.iter().find(|row| row.0 == action)?.1[slot as usize]
    }

    /// An action that loses `key` gets another, the freed one if possible, so that none is left without.
    pub fn bind(&mut self, action: Action, slot: Slot, key: Key) {
        let (freed, is_for_two) = (self.key(action, slot), slot.is_for_two());
        self.set(action, slot, Some(key));
        for (loser, slot) in self.conflicts(action, slot, key) {
            let spares = [loser.default_key()].into_iter().chain(Key::VARIANTS.iter().copied());
            let nearby = slot.spares().iter().copied().filter(|_| !is_for_two);
            let mut choices = nearby.chain(freed).chain(spares.filter(|_| slot != Slot::SecondKey));
            // The bindings for two give way in their turn, so that they never spoil a swap for one.
            let gives_way = |&(_, theirs): &(Action, Slot)| theirs.is_for_two() && !slot.is_for_two();
            let is_free = |other| other != key && self.conflicts(loser, slot, other).iter().all(gives_way);
            match choices.find(|&other| slot.accepts(other) && is_free(other)) {
                Some(other) => self.bind(loser, slot, other),
                None => self.clear(loser, slot),
            }
        }
    }

    pub fn clear(&mut self, action: Action, slot: Slot) {
        self.set(action, slot, None);
    }

    pub fn reset(&mut self, slots: &[Slot]) {
        let cells: Vec<_> = self.all().filter(|binding| slots.contains(&binding.1)).collect();
        for &(action, slot, _) in &cells {
            self.clear(action, slot);
        }
        for (action, slot, _) in cells {
            if let Some(key) = action.default_keys[slot as usize] {
                self.bind(action, slot, key);
            }
        }
    }

    pub fn game_keymap(&self, game: GameActions) -> Keymap {
        let mut keymap = Keymap::new(Default::default(), Purpose::Play);
        for (action, slot, key) in self.all().filter(|&(action, slot, _)| game.listens_to(action, slot)) {
            keymap.keys[action.index][slot as usize] = key;
        }
        keymap
    }

    pub fn menu_keymap(&self) -> Keymap {
        Keymap { purpose: Purpose::Menu, ..self.game_keymap(GameActions::NONE) }
    }

    fn all(&self) -> impl Iterator<Item = (Action, Slot, Option<Key>)> {
        self.rows.iter().flat_map(|&(action, keys)| {
            Slot::VARIANTS.iter().zip(keys).map(move |(&slot, key)| (action, slot, key))
        })
    }

    fn set(&mut self, action: Action, slot: Slot, key: Option<Key>) {
        if let Some((_, keys)) = self.rows.iter_mut().find(|row| row.0 == action) {
            keys[slot as usize] = key;
        }
    }

    /// The other bindings that hold `key`, and cannot share it with this one.
    fn conflicts(&self, action: Action, slot: Slot, key: Key) -> Vec<(Action, Slot)> {
        let holders =
            self.all().filter(|binding| binding.2 == Some(key)).map(|binding| (binding.0, binding.1));
        let conflicts = |&(other, other_slot): &(Action, Slot)| {
            // No scene gives both firing and confirming a meaning, so those two may share a key.
            let may_share = [Action::FIRE, Action::CONFIRM].iter().all(|one| [action, other].contains(one));
            let hears_both =
                |game: &GameActions| game.listens_to(action, slot) && game.listens_to(other, other_slot);
            (other, other_slot) != (action, slot)
                && !may_share
                && coexist((action, slot), (other, other_slot))
                && self.games.iter().any(hears_both)
        };
        holders.filter(conflicts).collect()
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::base::seeded;

    const ROLL: Action = Action::custom(0, "roll", "roll", Key::A, Key::PadX);
    const DIG: Action = Action::custom(0, "dig", "dig", Key::Shift, Key::PadX);
    const FLYING: GameActions = GameActions { custom: &[ROLL], keeps_wasd: false };
    const MINING: GameActions = GameActions { custom: &[DIG], keeps_wasd: true };

    #[track_caller]
    fn assert_triggers(keymap: Keymap, key: Key, actions: &[Action]) {
        assert_eq!(
            keymap.actions(key).collect::<Vec<_>>(),
            actions.iter().map(|action| action.index).collect::<Vec<_>>()
        );
    }

    #[test]
    fn binding_a_key_that_is_taken_swaps_the_two() {
        let mut bindings = Bindings::new([]);
        bindings.bind(Action::FIRE, Slot::Key, Key::R);
        assert_triggers(bindings.game_keymap(GameActions::NONE), Key::R, &[Action::FIRE]);
        assert_triggers(bindings.game_keymap(GameActions::NONE), Key::Space, &[Action::RESTART]);
        assert_eq!(bindings.key(Action::FIRE, Slot::P1Key), Some(Key::Q));
    }

    #[test]
    fn a_game_s_own_action_works_in_that_game_alone_and_may_share_a_key_with_another_game_s() {
        let mut bindings = Bindings::new([FLYING, MINING]);
        assert_triggers(bindings.game_keymap(FLYING), Key::A, &[ROLL]);
        assert_triggers(bindings.game_keymap(FLYING), Key::S, &[]);
        assert_triggers(bindings.game_keymap(MINING), Key::A, &[Action::LEFT]);
        assert_triggers(bindings.menu_keymap(), Key::Shift, &[]);
        bindings.bind(ROLL, Slot::Key, Key::Shift);
        assert_eq!([ROLL, DIG].map(|action| bindings.key(action, Slot::Key)), [Some(Key::Shift); 2]);
    }

    #[test]
    fn the_keypad_s_arrows_steer_unless_they_are_bound_or_type_digits() {
        let mut bindings = Bindings::new([]);
        bindings.bind(Action::FIRE, Slot::Key, Key::Numpad8);
        let playing = bindings.game_keymap(GameActions::NONE);
        assert_triggers(playing, Key::Numpad4, &[Action::LEFT]);
        assert_triggers(playing, Key::Numpad8, &[Action::FIRE]);
        assert_triggers(bindings.menu_keymap(), Key::Numpad2, &[Action::DOWN]);
        assert_triggers(playing.typing(true), Key::Numpad4, &[]);
    }

    #[test]
    fn right_shift_is_shift_for_one_player_and_never_reaches_the_first_of_two() {
        let keymap = Keymap::default_for(GameActions { custom: &[Action::SLOW], keeps_wasd: true });
        let split = keymap.with_second(Some(crate::input::Device::Keyboard));
        assert_triggers(keymap, Key::RightShift, &[Action::SLOW]);
        assert_triggers(split, Key::RightShift, &[]);
        assert_triggers(split.for_seat(1), Key::RightShift, &[Action::SLOW]);
    }

    #[test]
    fn a_name_can_be_confirmed_though_confirming_is_bound_to_a_letter() {
        let mut bindings = Bindings::new([]);
        bindings.bind(Action::CONFIRM, Slot::Key, Key::K);
        let playing = bindings.game_keymap(GameActions::NONE);
        assert_triggers(playing.typing(true), Key::K, &[]);
        assert_triggers(playing.typing(true), Key::Enter, &[Action::CONFIRM]);
        assert_triggers(playing, Key::Enter, &[]);
        let shown = [playing.typing(true), bindings.menu_keymap()]
            .map(|keymap| keymap.prompt_key(Action::CONFIRM, false));
        assert_eq!(shown, [Key::Enter, Key::K]);
    }

    #[test]
    fn typing_can_be_ended_though_enter_and_escape_are_bound_to_something_else() {
        let mut bindings = Bindings::new([]);
        for (action, key) in [
            (Action::CONFIRM, Key::K),
            (Action::PAUSE, Key::P),
            (Action::UP, Key::Enter),
            (Action::LEFT, Key::Escape),
        ] {
            bindings.bind(action, Slot::Key, key);
        }
        let typing = bindings.game_keymap(GameActions::NONE).typing(true);
        assert_triggers(typing, Key::Enter, &[Action::CONFIRM]);
        assert_triggers(typing, Key::Escape, &[Action::PAUSE]);
    }

    #[test]
    fn however_keys_are_rebound_each_action_keeps_a_key_and_a_button_of_its_own() {
        let (mut bindings, mut random) = (Bindings::new([FLYING, MINING]), seeded(1));
        let actions: Vec<Action> = bindings.actions().collect();
        for _ in 0..1200 {
            let (action, slot) =
                (*actions.choose(&mut random).unwrap(), *Slot::VARIANTS.choose(&mut random).unwrap());
            if !slot.serves(action) {
                continue;
            }
            let keys: Vec<Key> =
                Key::VARIANTS.iter().copied().filter(|&key| slot.accepts(key)).take(20).collect();
            let key = *keys.choose(&mut random).unwrap();
            bindings.bind(action, slot, key);
            assert_eq!(bindings.key(action, slot), Some(key));
            for (action, slot, key) in bindings.all().filter(|&(action, slot, _)| slot.serves(action)) {
                assert!(key.is_some() || slot.may_be_empty(action));
                let Some(key) = key else { continue };
                assert!(
                    slot.accepts(key) && bindings.conflicts(action, slot, key).is_empty(),
                    "{bindings:?}"
                );
            }
        }
    }
}
