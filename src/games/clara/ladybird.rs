//! Clara herself.

use super::maze::Maze;
use super::steering::Steering;
use super::walker::Walker;
use crate::base::Direction;
use crate::input::Input;

/// In tiles/s.
pub const CLARA_SPEED: f32 = 6.0;

#[derive(Clone)]
pub struct Ladybird {
    pub walker: Walker,
    /// In tiles/s.
    pub speed: f32,
    steering: Steering,
}

impl Ladybird {
    pub fn new(maze: &Maze, speed_factor: f32) -> Self {
        let walker = Walker::new(maze.clara_start, Direction::Right, maze.size());
        Self { walker, speed: CLARA_SPEED * speed_factor, steering: Steering::default() }
    }

    pub fn walk(&mut self, input: Input, maze: &Maze) {
        self.steering.walk(&mut self.walker, self.speed, input, |cell, way| maze.clara_can_move(cell, way));
    }
}
