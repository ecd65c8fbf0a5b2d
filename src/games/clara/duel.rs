//! Two players take turns as Clara. The other steers the first ghost.

use crate::base::Timer;

/// Each plays Clara once in each of two mazes.
pub const TURNS: u32 = 4;
const TURN_SECONDS: f32 = 60.0;
/// For clearing the maze, so that the quicker of two who do wins.
const POINTS_PER_SECOND_LEFT: u32 = 20;
/// An index into [`Round::ghosts`](super::round::Round::ghosts).
pub const STEERED_GHOST: usize = 0;

#[derive(Clone, Copy)]
pub struct Duel {
    /// Counted from 0.
    pub turn: u32,
    pub clock: Timer,
}

impl Duel {
    pub fn at_turn(turn: u32) -> Self {
        Self { turn, clock: Timer::seconds(TURN_SECONDS) }
    }

    pub fn clara_seat(self) -> usize {
        self.turn as usize % 2
    }

    pub fn ghost_seat(self) -> usize {
        1 - self.clara_seat()
    }

    pub fn mazes_played(self) -> u32 {
        self.turn / 2
    }

    pub fn is_last_turn(self) -> bool {
        self.turn + 1 == TURNS
    }

    pub fn time_bonus(self) -> u32 {
        POINTS_PER_SECOND_LEFT * self.clock.whole_seconds_left()
    }
}
