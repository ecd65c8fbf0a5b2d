//! What one tick is told.

use arrayvec::ArrayString;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::action::MAX_ACTIONS;
use super::{Action, Device, Key, KeySet, MAX_PLAYERS, Stick};
use crate::base::{Direction, KeyRepeat};

/// Among typed characters, this one deletes the character before it.
pub const BACKSPACE: char = '\u{8}';
/// A full lean of a stick is this many whole steps.
pub(super) const STICK_STEPS: f32 = 100.0;
/// The share of its speed that a thing keeps while [`Action::SLOW`] is held.
const SLOW_SHARE: f32 = 0.3;
/// More than a key script can type on one tick. Text beyond this waits for the next.
const MAX_TYPED_BYTES: usize = 8;

/// One player's controls on one tick: actions, never keys. With the seed, a list of these decides a whole run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// For each action, 0 if it is not held. The later its press, the higher the number.
    pub(super) press_order: [u8; MAX_ACTIONS],
    /// A bit for each action that was pressed on this tick.
    pub(super) pressed: u16,
    /// Indexed by [`Stick`]: x then y, in whole steps. Keys leave them at rest.
    pub(super) sticks: [[i8; 2]; 2],
    typed: ArrayString<MAX_TYPED_BYTES>,
}

impl Input {
    /// Also true, for one tick, after a tap that was shorter than a tick.
    pub fn held(self, action: Action) -> bool {
        self.press_order[action.index] > 0
    }

    /// True on one tick for each press.
    pub fn pressed(self, action: Action) -> bool {
        self.pressed & 1 << action.index != 0
    }

    /// -1, 0 or 1. When both actions are held, the one pressed later wins.
    pub fn axis(self, negative: Action, positive: Action) -> f32 {
        f32::from(self.press_order[positive.index].cmp(&self.press_order[negative.index]) as i8)
    }

    /// Both axes of the four directions. A diagonal is not normalised.
    pub fn steering(self) -> Vec2 {
        vec2(self.axis(Action::LEFT, Action::RIGHT), self.axis(Action::UP, Action::DOWN))
    }

    /// Where to move, as a share of the top speed: by the stick in proportion, or else by the keys.
    pub fn movement(self) -> Vec2 {
        self.stick(Stick::Move).map_or(self.steering().normalize_or_zero(), |lean| lean.clamp_length_max(1.0))
    }

    /// As [`Self::movement`], for what moves only left and right, and less while [`Action::SLOW`] is held.
    pub fn sideways(self) -> f32 {
        let share = self.stick(Stick::Move).unwrap_or(self.steering()).x;
        if self.held(Action::SLOW) { SLOW_SHARE * share } else { share }
    }

    /// Each axis is from -1 to 1. `None` at rest.
    pub fn stick(self, stick: Stick) -> Option<Vec2> {
        let steps = self.sticks[stick as usize];
        (steps != [0, 0]).then(|| Vec2::from_array(steps.map(f32::from)) / STICK_STEPS)
    }

    /// Sets a stick to the step nearest to `lean`.
    pub fn lean(&mut self, stick: Stick, lean: Vec2) {
        self.sticks[stick as usize] =
            lean.to_array().map(|axis| libm::roundf(axis.clamp(-1.0, 1.0) * STICK_STEPS) as i8);
    }

    /// Whether anything is held, but for these actions.
    pub fn holds_other_than(mut self, actions: &[Action]) -> bool {
        for action in actions {
            self.press_order[action.index] = 0;
        }
        self.press_order != [0; MAX_ACTIONS]
    }

    /// Of the directions that are held, the one pressed last.
    pub fn direction(self) -> Option<Direction> {
        let held = Direction::ALL.into_iter().filter(|&direction| self.held(Action::toward(direction)));
        held.max_by_key(|&direction| self.press_order[Action::toward(direction).index])
    }

    /// The characters typed on this tick, in the player's own layout. Each is in the font, or is [`BACKSPACE`].
    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn holding(action: Action) -> Self {
        Self::default().with(action)
    }

    /// Holds the directions that lead along `way`, leaving out an axis on which it is within `tolerance`.
    pub fn toward(way: Vec2, tolerance: f32) -> Self {
        let directions =
            Direction::ALL.into_iter().filter(|direction| way.dot(direction.vector()) > tolerance);
        directions.map(Action::toward).fold(Self::default(), Self::with)
    }

    /// Also holds `action`.
    pub fn with(mut self, action: Action) -> Self {
        self.hold(action.index, false);
        self
    }

    /// Also holds `action`, which is pressed on this tick.
    pub fn with_press(mut self, action: Action) -> Self {
        self.hold(action.index, true);
        self
    }

    /// As if `action` had not been pressed on this tick.
    pub fn without_press(self, action: Action) -> Self {
        Self { pressed: self.pressed & !(1 << action.index), ..self }
    }

    pub fn without_typing(self) -> Self {
        Self { typed: ArrayString::new(), ..self }
    }

    /// This input as fingers would make it after `previous`: only what was not held before counts as pressed.
    pub fn after(self, previous: Self) -> Self {
        let mut indices: [usize; MAX_ACTIONS] = std::array::from_fn(|index| index);
        // Actions that stay held keep their order, and new ones follow.
        indices.sort_by_key(|&index| (previous.press_order[index] == 0, previous.press_order[index]));
        let mut input = Self { press_order: [0; MAX_ACTIONS], pressed: 0, ..self };
        for index in indices.into_iter().filter(|&index| self.press_order[index] > 0) {
            input.hold(index, previous.press_order[index] == 0);
        }
        input
    }

    /// Call it for the oldest press first.
    pub(super) fn hold(&mut self, index: usize, is_new_press: bool) {
        self.press_order[index] = self.press_order.into_iter().max().unwrap_or(0).saturating_add(1);
        self.pressed |= u16::from(is_new_press) << index;
    }

    /// Says whether there was room.
    pub(super) fn type_character(&mut self, character: char) -> bool {
        self.typed.try_push(character).is_ok()
    }
}

/// The keys themselves and the mouse on one tick, for menus and tools. Rules never see these.
#[derive(Clone, Copy, Debug, Default)]
pub struct RawInput {
    pub pressed: KeySet,
    /// Where the latest of those presses was made.
    pub device: Device,
    /// A key that was tapped counts as held for one tick.
    pub held: KeySet,
    /// In canvas units. `None` until the mouse has been over the window.
    pub pointer: Option<Vec2>,
    pub has_pointer_moved: bool,
}

impl RawInput {
    /// Where the mouse is, on a tick that it moves or clicks. A mouse that lies still must not fight the keys.
    pub fn active_pointer(&self) -> Option<Vec2> {
        self.pointer.filter(|_| self.has_pointer_moved || self.pressed.has(Key::Click))
    }

    /// Where the mouse was clicked on this tick.
    pub fn click(&self) -> Option<Vec2> {
        self.pointer.filter(|_| self.pressed.has(Key::Click))
    }
}

/// All that a scene is given on one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inputs {
    pub players: [Input; MAX_PLAYERS],
    pub raw: RawInput,
}

/// Whether any player pressed `action` on this tick.
pub fn any_pressed(players: &[Input], action: Action) -> bool {
    players.iter().any(|player| player.pressed(action))
}

/// Menus listen to every player.
impl Inputs {
    pub fn pressed(&self, action: Action) -> bool {
        any_pressed(&self.players, action)
    }

    /// -1, 0 or 1, while either action is held.
    pub fn axis(&self, negative: Action, positive: Action) -> i32 {
        self.players.iter().map(|player| player.axis(negative, positive) as i32).sum::<i32>().signum()
    }

    /// -1, 0 or 1, on the tick of a press.
    pub fn step(&self, negative: Action, positive: Action) -> i32 {
        i32::from(self.pressed(positive)) - i32::from(self.pressed(negative))
    }

    /// As [`Self::step`], and again each time that `repeat` falls due while either is held. Call it on every tick.
    pub fn repeated_step(&self, repeat: &mut KeyRepeat, negative: Action, positive: Action) -> i32 {
        let step = self.step(negative, positive);
        if repeat.tick(step != 0) { self.axis(negative, positive) } else { step }
    }

    pub fn confirms(&self) -> bool {
        self.pressed(Action::CONFIRM) || self.pressed(Action::FIRE)
    }

    pub fn cancels(&self) -> bool {
        self.pressed(Action::PAUSE) || self.pressed(Action::MENU)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::base::seeded;
    use crate::input::{GameActions, InputQueue, Keymap};

    #[test]
    fn an_input_is_small_and_survives_being_serialised() {
        let mut input = Input::holding(Action::UP).with(Action::FIRE).after(Input::holding(Action::FIRE));
        input.lean(Stick::Move, vec2(-1.0, 0.03));
        input.lean(Stick::Aim, Vec2::Y);
        input.type_character('é');
        assert_eq!(serde_json::from_str::<Input>(&serde_json::to_string(&input).unwrap()).unwrap(), input);
        assert!(size_of::<Input>() <= 36);
    }

    #[test]
    fn a_bot_makes_the_same_value_as_fingers_on_the_same_keys() {
        let keymap = Keymap::default_for(GameActions::NONE);
        let (mut queue, mut random, mut previous) = (InputQueue::default(), seeded(1), Input::default());
        for _ in 0..1000 {
            let held = Action::SHARED[..6].iter().copied().filter(|_| random.random()).collect::<Vec<_>>();
            queue.hold(held.iter().map(|action| action.default_key()).collect());
            previous = held.into_iter().fold(Input::default(), Input::with).after(previous);
            assert_eq!(queue.take(keymap).players[0], previous);
        }
    }
}
