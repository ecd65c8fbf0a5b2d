//! Steering by a player: rules C1, C3 and C4. A second player's ghost answers just as Clara does.

use glam::IVec2;

use super::walker::Walker;
use crate::base::Direction;
use crate::input::{Action, Input};

/// A walker still takes an opening that it has passed by up to this many tiles.
const MAX_LATE_TURN: f32 = 0.4;

/// The default one stands still until it is first steered.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Steering {
    has_started: bool,
    /// Kept until the walker can take it, or another key replaces it.
    buffered_turn: Option<Direction>,
}

impl Steering {
    pub const UNDER_WAY: Self = Self { has_started: true, buffered_turn: None };

    /// Walks for one tick, at `speed` tiles/s.
    pub fn walk(
        &mut self,
        walker: &mut Walker,
        speed: f32,
        input: Input,
        can_move: impl Fn(IVec2, Direction) -> bool,
    ) {
        // Holding the key for the current heading must not cancel a turn that was tapped meanwhile.
        let is_new_turn = |key: &Direction| {
            *key != walker.heading || !self.has_started || input.pressed(Action::toward(*key))
        };
        self.buffered_turn = input.direction().filter(is_new_turn).or(self.buffered_turn);
        if let Some(turn) = self.buffered_turn
            && turn != walker.heading
            && !walker.is_centred()
        {
            let (passed, overshoot) = walker.behind();
            if turn == walker.heading.opposite() {
                walker.reverse();
            } else if input.pressed(Action::toward(turn))
                && overshoot <= MAX_LATE_TURN
                && can_move(passed, turn)
            {
                walker.cut_corner();
            }
        }
        walker.walk(speed, |cell, heading| {
            let onward = self.has_started.then_some(heading);
            let is_open = |&way: &Direction| can_move(cell, way);
            let way = self.buffered_turn.filter(is_open).or(onward.filter(is_open));
            self.has_started |= way.is_some();
            way
        });
    }
}
