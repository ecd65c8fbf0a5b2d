//! Keys as they arrive, kept until a tick has seen them: a frame may run no tick, or several.

use std::collections::VecDeque;

use glam::Vec2;

use super::{Bindings, Input, Key, KeySet, Scheme, Typed};

/// The keys themselves and the mouse on one tick, for menus and tools. Rules use actions alone.
#[derive(Clone, Copy, Debug, Default)]
pub struct RawInput {
    pub pressed: KeySet,
    /// Also has, for one tick, a key that was tapped.
    pub held: KeySet,
    /// In canvas units. `None` until the mouse has been over the window.
    pub pointer: Option<Vec2>,
    pub has_pointer_moved: bool,
}

impl RawInput {
    /// Where the mouse is, on a tick that it moves or clicks. One that lies still must not fight the keys.
    pub fn pointing(&self) -> Option<Vec2> {
        self.pointer.filter(|_| self.has_pointer_moved || self.pressed.has(Key::Click))
    }
}

#[derive(Clone, Copy, Debug)]
enum Change {
    Press(Key),
    Release(Key),
    Type(Typed),
    Point(Vec2),
}

#[derive(Debug, Default)]
pub struct InputQueue {
    pub controls: Bindings,
    /// Whether the latest press was on a gamepad.
    pub is_pad: bool,
    /// As the fingers are now.
    down: KeySet,
    unseen: VecDeque<Change>,
    /// As the last tick left them, the oldest press first.
    held: Vec<Key>,
    pointer: Option<Vec2>,
}

impl InputQueue {
    /// A change that changes nothing is ignored. Returns whether it counted.
    pub fn set(&mut self, key: Key, down: bool) -> bool {
        let changed = self.down.has(key) != down;
        if changed {
            self.is_pad = if down { key.is_on_pad() } else { self.is_pad };
            self.down = if down { self.down.with(key) } else { self.down.without(key) };
            self.unseen.push_back(if down { Change::Press(key) } else { Change::Release(key) });
        }
        changed
    }

    /// Presses and releases whatever it takes for just `keys` to be down.
    pub fn hold(&mut self, keys: KeySet) {
        if self.down != keys {
            for &key in Key::ALL {
                self.set(key, keys.has(key));
            }
        }
    }

    /// Forgets every key, and every change that no tick has seen.
    pub fn let_go(&mut self) {
        *self = Self { controls: self.controls, is_pad: self.is_pad, ..Self::default() };
    }

    pub fn write(&mut self, typed: Typed) {
        self.unseen.push_back(Change::Type(typed));
    }

    /// Moves the mouse to `at`, in canvas units.
    pub fn point(&mut self, at: Vec2) {
        self.unseen.push_back(Change::Point(at));
    }

    /// Whether `key` has been pressed. No tick will see it, so this is for keys that work in every scene.
    pub fn intercept(&mut self, key: Key) -> bool {
        let unseen = self.unseen.len();
        self.unseen.retain(|&change| !matches!(change, Change::Press(pressed) if pressed == key));
        self.unseen.len() < unseen
    }

    /// What the coming tick sees. A second press of one key waits for the next tick, so that each counts once.
    pub fn take(&mut self, scheme: Scheme) -> Input {
        let mut input = Input::default();
        let (mut pressed, mut released) = (KeySet::NONE, KeySet::NONE);
        while let Some(&change) = self.unseen.front() {
            match change {
                Change::Press(key) if pressed.has(key) => break,
                // In a menu, each press changes what the next one means.
                Change::Press(_) if scheme == Scheme::Menu && pressed != KeySet::NONE => break,
                Change::Press(key) => {
                    pressed = pressed.with(key);
                    self.held.push(key);
                }
                // A tap counts as held for this one tick.
                Change::Release(key) if pressed.has(key) => released = released.with(key),
                Change::Release(key) => self.held.retain(|&held| held != key),
                Change::Type(typed) => input.write(typed),
                // A click lands where it was made.
                Change::Point(_) if pressed.has(Key::Click) => break,
                Change::Point(at) => (self.pointer, input.strokes.has_pointer_moved) = (Some(at), true),
            }
            self.unseen.pop_front();
        }
        (input.strokes.pressed, input.strokes.pointer) = (pressed, self.pointer);
        for &key in &self.held {
            input.strokes.held = input.strokes.held.with(key);
            for action in self.controls.actions(key, scheme) {
                input.hold(action, pressed.has(key));
            }
        }
        self.held.retain(|&key| !released.has(key));
        input
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Direction;
    use crate::input::Action;

    fn tick(keyboard: &mut InputQueue) -> Input {
        keyboard.take(Scheme::Compass)
    }

    fn tap(keyboard: &mut InputQueue, key: Key) {
        keyboard.set(key, true);
        keyboard.set(key, false);
    }

    #[test]
    fn a_tap_between_two_ticks_counts_for_one_tick() {
        let mut keyboard = InputQueue::default();
        tap(&mut keyboard, Key::Left);
        let input = tick(&mut keyboard);
        assert!(input.pressed(Action::Left) && input.held(Action::Left));
        let input = tick(&mut keyboard);
        assert!(!input.pressed(Action::Left) && !input.held(Action::Left));
    }

    #[test]
    fn two_taps_between_two_ticks_count_twice_and_keep_their_order() {
        let mut keyboard = InputQueue::default();
        for key in [Key::Right, Key::Right, Key::Enter] {
            tap(&mut keyboard, key);
        }
        let seen = [(); 3].map(|()| tick(&mut keyboard));
        let pressed = seen.map(|input| (input.pressed(Action::Right), input.pressed(Action::Confirm)));
        assert_eq!(pressed, [(true, false), (true, true), (false, false)]);
    }

    #[test]
    fn a_menu_sees_one_press_a_tick() {
        let mut keyboard = InputQueue::default();
        [Key::Tab, Key::Down].into_iter().for_each(|key| tap(&mut keyboard, key));
        assert_eq!(
            [(); 2].map(|()| keyboard.take(Scheme::Menu).strokes.pressed),
            [Key::Tab, Key::Down].map(KeySet::of)
        );
    }

    #[test]
    fn the_later_direction_wins_and_the_earlier_returns_when_it_is_let_go() {
        let mut keyboard = InputQueue::default();
        keyboard.set(Key::Left, true);
        keyboard.set(Key::Right, true);
        let input = tick(&mut keyboard);
        assert_eq!((input.steering().x, input.direction()), (1.0, Some(Direction::Right)));
        keyboard.set(Key::Right, false);
        let input = tick(&mut keyboard);
        assert_eq!((input.steering().x, input.direction()), (-1.0, Some(Direction::Left)));
    }

    #[test]
    fn an_action_is_held_while_either_of_its_keys_is() {
        let mut keyboard = InputQueue::default();
        keyboard.hold(KeySet::of(Key::Up).with(Key::W));
        tick(&mut keyboard);
        keyboard.set(Key::Up, false);
        assert!(tick(&mut keyboard).held(Action::Up));
    }

    #[test]
    fn a_click_lands_where_it_was_made_though_the_mouse_moves_on() {
        let mut keyboard = InputQueue::default();
        keyboard.point(Vec2::X);
        tap(&mut keyboard, Key::Click);
        keyboard.point(Vec2::Y);
        let seen = [(); 2].map(|()| tick(&mut keyboard).strokes);
        let seen = seen.map(|strokes| (strokes.pressed.has(Key::Click), strokes.pointer));
        assert_eq!(seen, [(true, Some(Vec2::X)), (false, Some(Vec2::Y))]);
    }

    #[test]
    fn an_intercepted_press_counts_once_and_reaches_no_tick() {
        let mut keyboard = InputQueue::default();
        keyboard.hold(KeySet::of(Key::F3).with(Key::Left));
        assert_eq!([(); 2].map(|()| keyboard.intercept(Key::F3)), [true, false]);
        assert_eq!(tick(&mut keyboard).strokes.held, KeySet::of(Key::Left));
    }

    #[test]
    fn a_key_repeat_is_no_new_press() {
        let mut keyboard = InputQueue::default();
        keyboard.set(Key::Space, true);
        tick(&mut keyboard);
        keyboard.set(Key::Space, true);
        let input = tick(&mut keyboard);
        assert!(input.held(Action::Fire) && !input.pressed(Action::Fire));
    }
}
