//! Which keys do what: two keys and a gamepad button for each action.

use super::{ACTIONS, Action, Key};

/// They do one thing in every scene.
const RESERVED: [Key; 5] = [Key::F3, Key::F11, Key::F12, Key::Alt, Key::Click];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Key,
    /// The only one that may be empty.
    SecondKey,
    Pad,
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::Key, Self::SecondKey, Self::Pad];

    pub fn takes(self, key: Key) -> bool {
        key.is_on_pad() == (self == Self::Pad) && !RESERVED.contains(&key)
    }
}

/// Which bindings a scene listens to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    /// Four directions.
    Compass,
    /// The keys that turn and fly forward take the place of the directions' second keys.
    Flight,
    /// As `Compass`, and the arrows, Enter and Escape work even if they are no longer bound.
    Menu,
    /// As `Menu`, but a key that types does nothing else.
    Typing,
}

type Binding = (Action, Slot);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bindings([[Option<Key>; 3]; ACTIONS]);

impl Default for Bindings {
    fn default() -> Self {
        Self(Action::ALL.map(|action| {
            let (key, second, pad) = usual(action);
            [Some(key), second, Some(pad)]
        }))
    }
}

impl Bindings {
    pub fn key(&self, action: Action, slot: Slot) -> Option<Key> {
        self.0[action as usize][slot as usize]
    }

    /// Whatever had the key is given another, the one that is freed if it can be, so that no action is left out.
    pub fn bind(&mut self, action: Action, slot: Slot, key: Key) {
        let freed = self.0[action as usize][slot as usize].replace(key);
        let robbed: Vec<Binding> = self.rivals((action, slot), key).collect();
        for place @ (action, slot) in robbed {
            let spares = [usual(action).0].into_iter().chain(Key::ALL.iter().copied());
            let mut choices = freed.into_iter().chain(spares.filter(|_| slot != Slot::SecondKey));
            self.0[action as usize][slot as usize] =
                choices.find(|&key| slot.takes(key) && self.rivals(place, key).next().is_none());
        }
    }

    pub fn clear_second_key(&mut self, action: Action) {
        self.0[action as usize][Slot::SecondKey as usize] = None;
    }

    pub fn actions(&self, key: Key, scheme: Scheme) -> impl Iterator<Item = Action> {
        let is_typed = scheme == Scheme::Typing && key.character().is_some();
        let is_bound = move |action: Action| {
            Slot::ALL
                .into_iter()
                .any(|slot| self.key(action, slot) == Some(key) && is_live((action, slot), scheme))
        };
        let falls_back = match scheme {
            Scheme::Compass | Scheme::Flight => false,
            Scheme::Menu | Scheme::Typing => {
                key.character().is_none() && !Action::ALL.into_iter().any(is_bound)
            }
        };
        let does = move |&action: &Action| is_bound(action) || falls_back && usual(action).0 == key;
        Action::ALL.into_iter().filter(move |_| !is_typed).filter(does)
    }

    /// The key that prompts show for each action.
    pub fn shown(&self, scheme: Scheme, on_pad: bool) -> [Key; ACTIONS] {
        Action::ALL.map(|action| {
            let key = self.key(action, if on_pad { Slot::Pad } else { Slot::Key });
            key.filter(|key| scheme != Scheme::Typing || key.character().is_none()).unwrap_or(usual(action).0)
        })
    }

    /// The other places that hold `key`, and cannot share it with `place`.
    fn rivals(&self, place: Binding, key: Key) -> impl Iterator<Item = Binding> {
        let places = Action::ALL.into_iter().flat_map(|action| Slot::ALL.map(|slot| (action, slot)));
        places.filter(move |&other| {
            other != place && self.key(other.0, other.1) == Some(key) && clash(place, other)
        })
    }
}

fn usual(action: Action) -> (Key, Option<Key>, Key) {
    match action {
        Action::Right => (Key::Right, Some(Key::D), Key::PadRight),
        Action::Down => (Key::Down, Some(Key::S), Key::PadDown),
        Action::Left => (Key::Left, Some(Key::A), Key::PadLeft),
        Action::Up => (Key::Up, Some(Key::W), Key::PadUp),
        Action::TurnLeft => (Key::A, None, Key::PadLB),
        Action::TurnRight => (Key::D, None, Key::PadRB),
        Action::Forward => (Key::W, None, Key::PadRT),
        Action::Fire => (Key::Space, None, Key::PadA),
        Action::Confirm => (Key::Enter, None, Key::PadA),
        Action::Pause => (Key::Escape, None, Key::PadStart),
        Action::Restart => (Key::R, None, Key::PadBack),
        Action::Menu => (Key::M, None, Key::PadB),
        Action::Options => (Key::Tab, None, Key::PadY),
    }
}

fn is_live((action, slot): Binding, scheme: Scheme) -> bool {
    match action {
        Action::TurnLeft | Action::TurnRight | Action::Forward => scheme == Scheme::Flight,
        Action::Right | Action::Down | Action::Left | Action::Up => {
            scheme != Scheme::Flight || slot != Slot::SecondKey
        }
        _ => true,
    }
}

/// No scene gives both firing and confirming a meaning, so those two may share a key.
fn clash(a: Binding, b: Binding) -> bool {
    let are_both_live =
        [Scheme::Compass, Scheme::Flight].into_iter().any(|scheme| is_live(a, scheme) && is_live(b, scheme));
    are_both_live && !matches!((a.0, b.0), (Action::Fire, Action::Confirm) | (Action::Confirm, Action::Fire))
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::base::seeded;

    fn actions(controls: &Bindings, key: Key, scheme: Scheme) -> Vec<Action> {
        controls.actions(key, scheme).collect()
    }

    #[test]
    fn binding_a_key_that_is_taken_swaps_the_two() {
        let mut controls = Bindings::default();
        controls.bind(Action::Fire, Slot::Key, Key::R);
        assert_eq!(actions(&controls, Key::R, Scheme::Compass), [Action::Fire]);
        assert_eq!(actions(&controls, Key::Space, Scheme::Compass), [Action::Restart]);
    }

    #[test]
    fn a_name_can_be_confirmed_though_confirming_is_bound_to_a_letter() {
        let mut controls = Bindings::default();
        controls.bind(Action::Confirm, Slot::Key, Key::K);
        assert_eq!(actions(&controls, Key::K, Scheme::Typing), []);
        assert_eq!(actions(&controls, Key::Enter, Scheme::Typing), [Action::Confirm]);
        assert_eq!(actions(&controls, Key::Enter, Scheme::Compass), []);
        let shown = [Scheme::Typing, Scheme::Menu]
            .map(|scheme| controls.shown(scheme, false)[Action::Confirm as usize]);
        assert_eq!(shown, [Key::Enter, Key::K]);
    }

    #[test]
    fn however_keys_are_rebound_each_action_keeps_a_key_and_a_button_of_its_own() {
        let (mut controls, mut random) = (Bindings::default(), seeded(1));
        for _ in 0..2000 {
            let (action, slot) =
                (*Action::ALL.choose(&mut random).unwrap(), *Slot::ALL.choose(&mut random).unwrap());
            let keys: Vec<Key> = Key::ALL.iter().copied().filter(|&key| slot.takes(key)).take(20).collect();
            let key = *keys.choose(&mut random).unwrap();
            controls.bind(action, slot, key);
            assert_eq!(controls.key(action, slot), Some(key));
            for (action, slot) in
                Action::ALL.into_iter().flat_map(|action| [(action, Slot::Key), (action, Slot::Pad)])
            {
                let key = controls.key(action, slot).unwrap();
                assert!(
                    slot.takes(key) && controls.rivals((action, slot), key).next().is_none(),
                    "{controls:?}"
                );
            }
        }
    }
}
