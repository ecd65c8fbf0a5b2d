//! Keys as they arrive, kept until a tick has seen them: a frame may run no tick, or several.

use std::collections::VecDeque;

use glam::Vec2;

use super::{Action, Direction, Input, Typed};

/// A physical key, named as on a QWERTY keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    W,
    A,
    S,
    D,
    R,
    M,
    Space,
    Enter,
    Escape,
}

impl Key {
    const ALL: [Self; 13] = {
        use Key::*;
        [Left, Right, Up, Down, W, A, S, D, R, M, Space, Enter, Escape]
    };

    pub fn arrow(direction: Direction) -> Self {
        [Self::Right, Self::Down, Self::Left, Self::Up][direction as usize]
    }

    /// What it types on a QWERTY keyboard.
    pub fn character(self) -> Option<char> {
        match self {
            Self::W => Some('w'),
            Self::A => Some('a'),
            Self::S => Some('s'),
            Self::D => Some('d'),
            Self::R => Some('r'),
            Self::M => Some('m'),
            Self::Space => Some(' '),
            _ => None,
        }
    }
}

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys(u16);

impl Keys {
    pub const NONE: Self = Self(0);

    pub fn of(key: Key) -> Self {
        Self(1 << key as u16)
    }

    /// The arrows that lead along `way`, leaving out an axis on which it is within `slack`.
    pub fn toward(way: Vec2, slack: f32) -> Self {
        (Direction::ALL.into_iter().filter(|direction| way.dot(direction.vector()) > slack))
            .fold(Self::NONE, |keys, direction| keys.with(Key::arrow(direction)))
    }

    pub fn with(self, key: Key) -> Self {
        Self(self.0 | Self::of(key).0)
    }

    pub fn has(self, key: Key) -> bool {
        self.0 & Self::of(key).0 != 0
    }

    fn without(self, key: Key) -> Self {
        Self(self.0 & !Self::of(key).0)
    }
}

#[derive(Clone, Copy, Debug)]
enum Change {
    Press(Key),
    Release(Key),
    Type(Typed),
}

#[derive(Debug, Default)]
pub struct Keyboard {
    /// As the fingers are now.
    down: Keys,
    unseen: VecDeque<Change>,
    /// As the last tick left them, the oldest press first.
    held: Vec<Key>,
}

impl Keyboard {
    /// A change that changes nothing is ignored. Returns whether it counted.
    pub fn set(&mut self, key: Key, down: bool) -> bool {
        let changed = self.down.has(key) != down;
        if changed {
            self.down = if down { self.down.with(key) } else { self.down.without(key) };
            self.unseen.push_back(if down { Change::Press(key) } else { Change::Release(key) });
        }
        changed
    }

    /// Presses and releases whatever it takes for just `keys` to be down.
    pub fn hold(&mut self, keys: Keys) {
        for key in Key::ALL {
            self.set(key, keys.has(key));
        }
    }

    pub fn write(&mut self, typed: Typed) {
        self.unseen.push_back(Change::Type(typed));
    }

    /// What the coming tick sees. A second press of one key waits for the next tick, so that each counts once.
    pub fn take(&mut self, action_of: impl Fn(Key) -> Option<Action>) -> Input {
        let mut input = Input::default();
        let (mut pressed, mut released) = (Keys::NONE, Keys::NONE);
        while let Some(&change) = self.unseen.front() {
            match change {
                Change::Press(key) if pressed.has(key) => break,
                Change::Press(key) => {
                    pressed = pressed.with(key);
                    self.held.push(key);
                }
                // A tap counts as held for this one tick.
                Change::Release(key) if pressed.has(key) => released = released.with(key),
                Change::Release(key) => self.held.retain(|&held| held != key),
                Change::Type(typed) => input.write(typed),
            }
            self.unseen.pop_front();
        }
        for &key in &self.held {
            if let Some(action) = action_of(key) {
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
    use crate::play::{ARROWS, WASD};

    fn tick(keyboard: &mut Keyboard) -> Input {
        keyboard.take(|key| Action::bound_to(key, &[ARROWS, WASD]))
    }

    fn tap(keyboard: &mut Keyboard, key: Key) {
        keyboard.set(key, true);
        keyboard.set(key, false);
    }

    #[test]
    fn a_tap_between_two_ticks_counts_for_one_tick() {
        let mut keyboard = Keyboard::default();
        tap(&mut keyboard, Key::Left);
        let input = tick(&mut keyboard);
        assert!(input.pressed(Action::Left) && input.held(Action::Left));
        let input = tick(&mut keyboard);
        assert!(!input.pressed(Action::Left) && !input.held(Action::Left));
    }

    #[test]
    fn two_taps_between_two_ticks_count_twice_and_keep_their_order() {
        let mut keyboard = Keyboard::default();
        for key in [Key::Right, Key::Right, Key::Enter] {
            tap(&mut keyboard, key);
        }
        let seen = [(); 3].map(|()| tick(&mut keyboard));
        let pressed = seen.map(|input| (input.pressed(Action::Right), input.pressed(Action::Confirm)));
        assert_eq!(pressed, [(true, false), (true, true), (false, false)]);
    }

    #[test]
    fn the_later_direction_wins_and_the_earlier_returns_when_it_is_let_go() {
        let mut keyboard = Keyboard::default();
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
        let mut keyboard = Keyboard::default();
        keyboard.hold(Keys::of(Key::Up).with(Key::W));
        tick(&mut keyboard);
        keyboard.set(Key::Up, false);
        assert!(tick(&mut keyboard).held(Action::Up));
    }

    #[test]
    fn a_key_repeat_is_no_new_press() {
        let mut keyboard = Keyboard::default();
        keyboard.set(Key::Space, true);
        tick(&mut keyboard);
        keyboard.set(Key::Space, true);
        let input = tick(&mut keyboard);
        assert!(input.held(Action::Fire) && !input.pressed(Action::Fire));
    }
}
