//! Steering Clara: rules C1, C3 and C4.

use super::maze::Maze;
use super::walker::Walker;
use crate::base::Direction;
use crate::input::{Action, Input};

/// In tiles/s.
const CLARA_SPEED: f32 = 6.0;
/// Clara still takes an opening that she has passed by up to this many tiles.
const MAX_LATE_TURN: f32 = 0.4;

pub struct Ladybird {
    pub walker: Walker,
    /// In tiles/s.
    pub speed: f32,
    has_started: bool,
    /// Kept until Clara can take it, or another key replaces it.
    buffered_turn: Option<Direction>,
}

impl Ladybird {
    pub fn new(maze: &Maze, speed_factor: f32) -> Self {
        let walker = Walker::new(maze.clara_start, Direction::Right, maze.size());
        Self { walker, speed: CLARA_SPEED * speed_factor, has_started: false, buffered_turn: None }
    }

    pub fn walk(&mut self, input: Input, maze: &Maze) {
        // Holding the key for the current heading must not cancel a turn that was tapped meanwhile.
        let is_new_turn = |key: &Direction| {
            *key != self.walker.heading || !self.has_started || input.pressed(Action::toward(*key))
        };
        self.buffered_turn = input.direction().filter(is_new_turn).or(self.buffered_turn);
        if let Some(turn) = self.buffered_turn
            && turn != self.walker.heading
            && !self.walker.is_centred()
        {
            let (passed, overshoot) = self.walker.behind();
            if turn == self.walker.heading.opposite() {
                self.walker.reverse();
            } else if input.pressed(Action::toward(turn))
                && overshoot <= MAX_LATE_TURN
                && maze.clara_can_move(passed, turn)
            {
                self.walker.cut_corner();
            }
        }
        self.walker.walk(self.speed, |cell, heading| {
            let onward = self.has_started.then_some(heading);
            let is_open = |&way: &Direction| maze.clara_can_move(cell, way);
            let way = self.buffered_turn.filter(is_open).or(onward.filter(is_open));
            self.has_started |= way.is_some();
            way
        });
    }
}
