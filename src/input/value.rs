//! What one tick is told: actions, never keys.

use glam::{Vec2, vec2};

use super::RawInput;
use crate::base::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Right,
    Down,
    Left,
    Up,
    TurnLeft,
    TurnRight,
    Forward,
    Fire,
    Confirm,
    Pause,
    Restart,
    Menu,
    /// Opens the scores and the settings.
    Options,
}

pub const ACTIONS: usize = Action::Options as usize + 1;
/// In the order of [`Direction::ALL`].
const STEERING: [Action; 4] = [Action::Right, Action::Down, Action::Left, Action::Up];

impl Action {
    pub const ALL: [Self; ACTIONS] = {
        use Action::*;
        [Right, Down, Left, Up, TurnLeft, TurnRight, Forward, Fire, Confirm, Pause, Restart, Menu, Options]
    };
}

/// One edit to a line of text, in the player's own keyboard layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    /// Printable, and in the font.
    Character(char),
    Backspace,
}

#[derive(Debug, Default)]
pub struct Input {
    pub strokes: RawInput,
    /// Zero for an action that is not held. The later its press, the higher.
    recency: [u8; ACTIONS],
    pressed: [bool; ACTIONS],
    typed: Vec<Typed>,
}

impl Input {
    /// Also true, for one tick, after a tap that was shorter than a tick.
    pub fn held(&self, action: Action) -> bool {
        self.recency[action as usize] > 0
    }

    /// True on one tick for each press.
    pub fn pressed(&self, action: Action) -> bool {
        self.pressed[action as usize]
    }

    /// -1, 0 or 1. When both are held, the later wins.
    pub fn axis(&self, negative: Action, positive: Action) -> f32 {
        f32::from(self.recency[positive as usize].cmp(&self.recency[negative as usize]) as i8)
    }

    /// -1, 0 or 1, on the tick of a press.
    pub fn step(&self, back: Action, forth: Action) -> i32 {
        i32::from(self.pressed(forth)) - i32::from(self.pressed(back))
    }

    /// In a menu.
    pub fn accepts(&self) -> bool {
        self.pressed(Action::Confirm) || self.pressed(Action::Fire)
    }

    /// In a menu.
    pub fn backs_out(&self) -> bool {
        self.pressed(Action::Pause) || self.pressed(Action::Menu)
    }

    /// Both axes of the four direction keys. A diagonal is not normalised.
    pub fn steering(&self) -> Vec2 {
        vec2(self.axis(Action::Left, Action::Right), self.axis(Action::Up, Action::Down))
    }

    /// Of the direction keys that are held, the one pressed last.
    pub fn direction(&self) -> Option<Direction> {
        self.directions().next()
    }

    /// Whether that direction's key was pressed on this tick.
    pub fn steers(&self, direction: Direction) -> bool {
        self.pressed(STEERING[direction as usize])
    }

    /// The direction keys that are held, the one pressed last first.
    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        let recency = |direction: &Direction| self.recency[STEERING[*direction as usize] as usize];
        let mut directions = Direction::ALL;
        directions.sort_unstable_by_key(recency);
        directions.into_iter().rev().filter(move |direction| recency(direction) > 0)
    }

    pub fn typed(&self) -> &[Typed] {
        &self.typed
    }

    /// Called for the oldest press first.
    pub(super) fn hold(&mut self, action: Action, just_pressed: bool) {
        self.recency[action as usize] = self.recency.into_iter().max().unwrap_or(0) + 1;
        self.pressed[action as usize] |= just_pressed;
    }

    pub(super) fn write(&mut self, typed: Typed) {
        self.typed.push(typed);
    }
}
