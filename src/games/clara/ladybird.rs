//! How Clara answers the keys: rules C1, C3 and C4.

use super::maze::Maze;
use super::walker::Walker;
use crate::base::Direction;
use crate::input::{Action, Input};

/// In tiles/s.
const CLARA_SPEED: f32 = 6.0;
/// She still takes an opening that she has passed by no more than this, in tiles.
const LATE_TURN: f32 = 0.4;

pub struct Ladybird {
    pub walker: Walker,
    /// In tiles/s.
    pub speed: f32,
    has_set_off: bool,
    /// It is kept until she can take it, or another key replaces it.
    wish: Option<Direction>,
}

impl Ladybird {
    pub fn new(maze: &Maze, haste: f32) -> Self {
        let walker = Walker::new(maze.clara_start, Direction::Right, maze.size());
        Self { walker, speed: CLARA_SPEED * haste, has_set_off: false, wish: None }
    }

    pub fn walk(&mut self, input: Input, maze: &Maze) {
        // The key that she is already following does not cancel a turn that was tapped meanwhile.
        let is_news = |key: &Direction| {
            *key != self.walker.heading || !self.has_set_off || input.pressed(Action::toward(*key))
        };
        self.wish = input.direction().filter(is_news).or(self.wish);
        if let Some(wish) = self.wish.filter(|&wish| wish != self.walker.heading && !self.walker.is_centred())
        {
            let (passed, by) = self.walker.behind();
            if wish == self.walker.heading.opposite() {
                self.walker.turn_round();
            } else if input.pressed(Action::toward(wish)) && by <= LATE_TURN && maze.lets_clara(passed, wish)
            {
                self.walker.cut_back();
            }
        }
        self.walker.walk(self.speed, |cell, heading| {
            let onward = self.has_set_off.then_some(heading);
            let way = [self.wish, onward].into_iter().flatten().find(|&way| maze.lets_clara(cell, way));
            self.has_set_off |= way.is_some();
            way
        });
    }
}
