//! Key changes as they arrive, kept until a tick has seen them: a frame may run no tick, or several.

use std::collections::VecDeque;

use glam::Vec2;

use super::keymap::Purpose;
use super::{Input, Inputs, Key, KeySet, Keymap, RawInput};

#[derive(Clone, Copy, Debug)]
enum Change {
    Press(Key),
    Release(Key),
    Type(char),
    MovePointer(Vec2),
}

#[derive(Debug, Default)]
pub struct InputQueue {
    /// Whether the latest press was on a gamepad, so that prompts should show its buttons.
    pub is_on_pad: bool,
    /// The keys that are down at this instant.
    down: KeySet,
    pending: VecDeque<Change>,
    /// The keys that the last tick saw down, the oldest press first.
    held: Vec<Key>,
    pointer: Option<Vec2>,
}

impl InputQueue {
    /// Presses or releases `key`. Says whether that changed anything: a key repeat does not.
    pub fn set(&mut self, key: Key, down: bool) -> bool {
        if self.down.has(key) == down {
            return false;
        }
        if down {
            self.is_on_pad = key.is_on_pad();
            self.down = self.down.with(key);
            self.pending.push_back(Change::Press(key));
        } else {
            self.down = self.down.without(key);
            self.pending.push_back(Change::Release(key));
        }
        true
    }

    /// Presses and releases whatever it takes for just `keys` to be down.
    #[cfg(test)]
    pub fn hold(&mut self, keys: KeySet) {
        for &key in <Key as strum::VariantArray>::VARIANTS {
            self.set(key, keys.has(key));
        }
    }

    /// Forgets every key, and every change that no tick has seen.
    pub fn clear(&mut self) {
        *self = Self { is_on_pad: self.is_on_pad, ..Self::default() };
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
        self.pending.retain(|&change| !matches!(change, Change::Press(pressed) if pressed == key));
        self.pending.len() < count
    }

    /// What the coming tick sees. A second press of one key waits for the next tick, so that each counts once.
    pub fn take(&mut self, keymap: Keymap) -> Inputs {
        let (mut input, mut raw) = (Input::default(), RawInput::default());
        let mut tapped = KeySet::NONE;
        while let Some(&change) = self.pending.front() {
            match change {
                Change::Press(key) if raw.pressed.has(key) => break,
                // In a menu, each press changes what the next one means.
                Change::Press(_) if keymap.purpose == Purpose::Menu && raw.pressed != KeySet::NONE => break,
                Change::Press(key) => {
                    raw.pressed = raw.pressed.with(key);
                    self.held.push(key);
                }
                // A tap counts as held for this one tick.
                Change::Release(key) if raw.pressed.has(key) => tapped = tapped.with(key),
                Change::Release(key) => self.held.retain(|&held| held != key),
                Change::Type(character) => {
                    if !input.type_character(character) {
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
        raw.held = self.held.iter().copied().collect();
        for &key in &self.held {
            for action in keymap.actions(key) {
                input.hold(action, raw.pressed.has(key));
            }
        }
        self.held.retain(|&key| !tapped.has(key));
        Inputs { players: [input], raw }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Direction;
    use crate::input::{Action, GameActions};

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
