//! Key changes as they arrive, kept until a tick has seen them: a frame may run no tick, or several.

use std::collections::VecDeque;

use glam::Vec2;

use super::keymap::Purpose;
use super::stick::{self, STICK_KEYS};
use super::{Action, Device, Input, Inputs, Key, KeySet, Keymap, MAX_PLAYERS, RawInput, Stick};
use crate::base::Direction;

/// One key of one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Button {
    key: Key,
    device: Device,
    /// Whether it is a direction that the moving stick presses.
    is_stick: bool,
}

#[derive(Clone, Copy, Debug)]
enum Change {
    Press(Button),
    Release(Button),
    Type(char),
    MovePointer(Vec2),
}

#[derive(Clone, Copy, Debug)]
struct Held {
    button: Button,
    /// Whether it was pressed on this tick.
    is_new: bool,
    /// A tap counts as held for one tick.
    is_tap: bool,
}

#[derive(Debug)]
struct Sticks {
    device: Device,
    /// Indexed by [`Stick`].
    leans: [Vec2; 2],
    keys: KeySet,
}

#[derive(Debug, Default)]
pub struct InputQueue {
    /// The buttons that are down at this instant.
    down: Vec<Button>,
    pending: VecDeque<Change>,
    /// The buttons that the last tick saw down, the oldest press first.
    held: Vec<Held>,
    sticks: Vec<Sticks>,
    pointer: Option<Vec2>,
    /// The devices that the first player has used, the latest last.
    used: Vec<Device>,
}

impl InputQueue {
    /// Presses or releases `key`. Says whether that changed anything: a key repeat does not.
    pub fn set(&mut self, key: Key, down: bool) -> bool {
        self.set_on(Device::of(key), key, down)
    }

    pub fn set_on(&mut self, device: Device, key: Key, down: bool) -> bool {
        self.set_button(Button { key, device, is_stick: false }, down)
    }

    /// The stick stays there until it is set again.
    pub fn lean(&mut self, device: Device, stick: Stick, lean: Vec2) {
        let index = self.sticks.iter().position(|sticks| sticks.device == device).unwrap_or_else(|| {
            self.sticks.push(Sticks { device, leans: [Vec2::ZERO; 2], keys: KeySet::NONE });
            self.sticks.len() - 1
        });
        let sticks = &mut self.sticks[index];
        sticks.leans[stick as usize] = lean;
        sticks.keys = stick::keys_of(sticks.leans[Stick::Move as usize], sticks.keys);
        let keys = sticks.keys;
        for (key, _) in STICK_KEYS {
            self.set_button(Button { key, device, is_stick: true }, keys.has(key));
        }
    }

    /// Presses and releases whatever it takes for just `keys` to be down.
    #[cfg(test)]
    pub fn hold(&mut self, keys: KeySet) {
        for &key in <Key as strum::VariantArray>::VARIANTS {
            self.set(key, keys.has(key));
        }
    }

    /// Forgets every key and stick, and every change that no tick has seen.
    pub fn clear(&mut self) {
        *self = Self { used: std::mem::take(&mut self.used), ..Self::default() };
    }

    /// Lets go of all that `device` holds.
    pub fn unplug(&mut self, device: Device) {
        while let Some(&button) = self.down.iter().find(|button| button.device == device) {
            self.set_button(button, false);
        }
        self.sticks.retain(|sticks| sticks.device != device);
        self.used.retain(|&used| used != device);
    }

    pub fn type_character(&mut self, character: char) {
        self.pending.push_back(Change::Type(character));
    }

    /// `at` is in canvas units.
    pub fn move_pointer(&mut self, at: Vec2) {
        self.pending.push_back(Change::MovePointer(at));
    }

    /// Whether `key` has been pressed. No tick will see the press, so this is for keys that work in every scene.
    pub fn intercept(&mut self, key: Key) -> bool {
        let count = self.pending.len();
        self.pending.retain(|&change| !matches!(change, Change::Press(button) if button.key == key));
        self.pending.len() < count
    }

    /// What each seat's player holds: for the first, whatever they used last.
    pub fn devices(&self, keymap: Keymap) -> [Option<Device>; MAX_PLAYERS] {
        let first = self.used.iter().copied().rfind(|&device| keymap.for_seat(0).hears(device));
        [first.or(Some(Device::Keyboard)), keymap.second()]
    }

    pub fn note_use(&mut self, device: Device) {
        self.used.retain(|&used| used != device);
        self.used.push(device);
    }

    /// What the coming tick sees. A second press of one key waits for the next tick, so that each counts once.
    pub fn take(&mut self, keymap: Keymap) -> Inputs {
        let mut inputs = Inputs::default();
        let Inputs { players, raw } = &mut inputs;
        while let Some(&change) = self.pending.front() {
            match change {
                Change::Press(button)
                    if self.held.iter().any(|held| held.is_new && held.button == button) =>
                {
                    break;
                }
                // In a menu, each press changes what the next one means.
                Change::Press(_) if keymap.purpose == Purpose::Menu && raw.pressed != KeySet::NONE => break,
                Change::Press(button) => self.press(button, keymap.for_seat(0), raw),
                Change::Release(button) => self.held.retain_mut(|held| {
                    held.is_tap |= held.button == button;
                    held.is_new || !held.is_tap
                }),
                Change::Type(character) => {
                    if !players[0].type_character(character) {
                        break;
                    }
                }
                // A click lands where it was made.
                Change::MovePointer(_) if raw.pressed.has(Key::Click) => break,
                Change::MovePointer(at) => {
                    self.pointer = Some(at);
                    raw.has_pointer_moved = true;
                }
            }
            self.pending.pop_front();
        }
        raw.pointer = self.pointer;
        raw.held = self.held.iter().map(|held| held.button.key).collect();
        for (seat, input) in players.iter_mut().enumerate() {
            self.fill(input, keymap.for_seat(seat));
        }
        self.held.retain_mut(|held| {
            held.is_new = false;
            !held.is_tap
        });
        inputs
    }

    fn set_button(&mut self, button: Button, down: bool) -> bool {
        if self.down.contains(&button) == down {
            return false;
        }
        self.down.retain(|&other| other != button);
        self.down.extend(down.then_some(button));
        self.pending.push_back(if down { Change::Press(button) } else { Change::Release(button) });
        true
    }

    /// `first` is the first seat's keymap.
    fn press(&mut self, button: Button, first: Keymap, raw: &mut RawInput) {
        // Some drivers show one pad as two, so a key that its seat already holds is no new press.
        let is_twin = |other: Button| {
            other.key == button.key && first.hears(other.device) == first.hears(button.device)
        };
        let is_new = !self.held.iter().any(|held| is_twin(held.button) && !held.is_tap);
        self.held.push(Held { button, is_new, is_tap: false });
        if is_new {
            raw.pressed = raw.pressed.with(button.key);
            raw.device = button.device;
        }
        if first.hears(button.device) && (first.uses(button.key) || !first.is_split()) {
            self.note_use(button.device);
        }
    }

    /// Gives `input` all that the keymap's seat holds.
    fn fill(&self, input: &mut Input, keymap: Keymap) {
        let direction_of = |index| Direction::ALL.into_iter().find(|&way| Action::toward(way).index == index);
        let mut steers_by_key = false;
        for &Held { button, is_new, .. } in self.held.iter().filter(|held| keymap.hears(held.button.device)) {
            for index in keymap.actions(button.key) {
                input.hold(index, is_new);
                steers_by_key |= !button.is_stick && direction_of(index).is_some();
            }
        }
        let furthest = |stick: Stick| {
            let own = self.sticks.iter().filter(|sticks| keymap.hears(sticks.device));
            own.map(|sticks| sticks.leans[stick as usize]).max_by(|a, b| a.length().total_cmp(&b.length()))
        };
        if let Some(lean) = furthest(Stick::Aim) {
            input.lean(Stick::Aim, lean);
        }
        if let Some(lean) = furthest(Stick::Move).filter(|_| !steers_by_key) {
            // Each side of the stick goes the way that the same side of the cross is bound to.
            let along = |(key, side): (Key, Vec2)| {
                let ways = keymap.actions(key).filter_map(direction_of);
                ways.map(Direction::vector).sum::<Vec2>() * lean.dot(side).max(0.0)
            };
            input.lean(Stick::Move, STICK_KEYS.map(along).into_iter().sum());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::GameActions;

    fn tick(queue: &mut InputQueue) -> Input {
        queue.take(Keymap::default_for(GameActions::NONE)).players[0]
    }

    fn tap(queue: &mut InputQueue, key: Key) {
        queue.set(key, true);
        queue.set(key, false);
    }

    #[test]
    fn a_tap_between_two_ticks_counts_for_one_tick() {
        let mut queue = InputQueue::default();
        tap(&mut queue, Key::Left);
        let input = tick(&mut queue);
        assert!(input.pressed(Action::LEFT) && input.held(Action::LEFT));
        let input = tick(&mut queue);
        assert!(!input.pressed(Action::LEFT) && !input.held(Action::LEFT));
    }

    #[test]
    fn two_taps_between_two_ticks_count_twice_and_keep_their_order() {
        let mut queue = InputQueue::default();
        for key in [Key::Right, Key::Right, Key::Enter] {
            tap(&mut queue, key);
        }
        let seen = [(); 3].map(|()| tick(&mut queue));
        let pressed = seen.map(|input| (input.pressed(Action::RIGHT), input.pressed(Action::CONFIRM)));
        assert_eq!(pressed, [(true, false), (true, true), (false, false)]);
    }

    #[test]
    fn a_menu_sees_one_press_a_tick() {
        let mut queue = InputQueue::default();
        for key in [Key::Tab, Key::Down] {
            tap(&mut queue, key);
        }
        assert_eq!(
            [(); 2].map(|()| queue.take(Keymap::default()).raw.pressed),
            [Key::Tab, Key::Down].map(KeySet::of)
        );
    }

    #[test]
    fn the_later_direction_wins_and_the_earlier_returns_when_it_is_let_go() {
        let mut queue = InputQueue::default();
        queue.set(Key::Left, true);
        queue.set(Key::Right, true);
        let input = tick(&mut queue);
        assert_eq!((input.steering().x, input.direction()), (1.0, Some(Direction::Right)));
        queue.set(Key::Right, false);
        let input = tick(&mut queue);
        assert_eq!((input.steering().x, input.direction()), (-1.0, Some(Direction::Left)));
    }

    #[test]
    fn an_action_is_held_while_either_of_its_keys_is() {
        let mut queue = InputQueue::default();
        queue.hold(KeySet::of(Key::Up).with(Key::W));
        tick(&mut queue);
        queue.set(Key::Up, false);
        assert!(tick(&mut queue).held(Action::UP));
    }

    #[test]
    fn a_click_lands_where_it_was_made_though_the_mouse_moves_on() {
        let mut queue = InputQueue::default();
        queue.move_pointer(Vec2::X);
        tap(&mut queue, Key::Click);
        queue.move_pointer(Vec2::Y);
        let seen = [(); 2].map(|()| queue.take(Keymap::default()).raw);
        let seen = seen.map(|raw| (raw.pressed.has(Key::Click), raw.pointer));
        assert_eq!(seen, [(true, Some(Vec2::X)), (false, Some(Vec2::Y))]);
    }

    #[test]
    fn an_intercepted_press_counts_once_and_reaches_no_tick() {
        let mut queue = InputQueue::default();
        queue.hold(KeySet::of(Key::F3).with(Key::Left));
        assert_eq!([(); 2].map(|()| queue.intercept(Key::F3)), [true, false]);
        assert_eq!(queue.take(Keymap::default()).raw.held, KeySet::of(Key::Left));
    }

    #[test]
    fn text_that_does_not_fit_one_tick_arrives_whole_and_before_the_next_press() {
        let mut queue = InputQueue::default();
        for character in "Олена Zoë".chars() {
            queue.type_character(character);
        }
        tap(&mut queue, Key::Enter);
        let seen = [(); 2].map(|()| tick(&mut queue));
        assert_eq!(seen.each_ref().map(Input::typed), ["Олен", "а Zoë"]);
        assert_eq!(seen.map(|input| input.pressed(Action::CONFIRM)), [false, true]);
    }

    #[test]
    fn a_key_repeat_is_no_new_press() {
        let mut queue = InputQueue::default();
        queue.set(Key::Space, true);
        tick(&mut queue);
        queue.set(Key::Space, true);
        let input = tick(&mut queue);
        assert!(input.held(Action::FIRE) && !input.pressed(Action::FIRE));
    }
}
