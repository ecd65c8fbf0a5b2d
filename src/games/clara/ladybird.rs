//! How Clara answers the keys: rules C1, C3 and C4.

use super::maze::Maze;
use super::walker::Walker;
use crate::play::{Direction, Timer};

/// In tiles/s.
pub const CLARA_SPEED: f32 = 6.0;
/// She can only turn at the centre of a tile, so a tap has to last until she is at one.
const TAP_SECONDS: f32 = 0.25;

pub struct Ladybird {
    pub walker: Walker,
    has_set_off: bool,
    wish: Option<Direction>,
    wish_lasts: Timer,
}

impl Ladybird {
    pub fn new(maze: &Maze) -> Self {
        let walker = Walker::new(maze.clara_start, Direction::Right, maze.size());
        Self { walker, has_set_off: false, wish: None, wish_lasts: Timer::default() }
    }

    pub fn walk(&mut self, key: Option<Direction>, maze: &Maze) {
        if key.is_some() {
            (self.wish, self.wish_lasts) = (key, Timer::seconds(TAP_SECONDS));
        } else if self.wish_lasts.tick() {
            self.wish = None;
        }
        if self.wish == Some(self.walker.heading.opposite()) && !self.walker.is_centred() {
            self.walker.turn_round();
        }
        self.walker.walk(CLARA_SPEED, |cell, heading| {
            let onward = self.has_set_off.then_some(heading);
            let way = [self.wish, onward].into_iter().flatten().find(|&way| maze.lets_clara(cell, way));
            self.has_set_off |= way.is_some();
            way
        });
    }
}
