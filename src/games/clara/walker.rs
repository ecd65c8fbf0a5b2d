//! Walking from the centre of one tile to the next. It is all whole numbers, so nobody drifts off a path.

use glam::{IVec2, Vec2};

use crate::base::{Direction, Interpolated, TICKS_PER_SECOND};

/// Every speed in tenths of a tile a second is then a whole number of paces a tick.
const PACES_PER_TILE: i32 = 10 * TICKS_PER_SECOND as i32;
const HALF_TILE: i32 = PACES_PER_TILE / 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Walker {
    /// In tiles. It changes sides half a tile beyond the outermost centres.
    pub position: Interpolated,
    pub heading: Direction,
    paces: IVec2,
    /// What is left of a corner that it is cutting, in paces.
    overshoot: IVec2,
    maze_size: IVec2,
}

impl Walker {
    pub fn new(cell: IVec2, heading: Direction, maze_size: IVec2) -> Self {
        let (position, paces) = (Interpolated::new(cell.as_vec2()), cell * PACES_PER_TILE);
        Self { position, heading, paces, overshoot: IVec2::ZERO, maze_size }
    }

    /// The tile that most of it is on.
    pub fn cell(&self) -> IVec2 {
        (self.paces + HALF_TILE) / PACES_PER_TILE
    }

    pub fn is_centred(&self) -> bool {
        self.paces % PACES_PER_TILE == IVec2::ZERO
    }

    /// The centre that it comes to next, or is on, and how far that is in tiles.
    pub fn ahead(&self) -> (IVec2, f32) {
        self.next_centre(self.heading)
    }

    /// As [`Walker::ahead`], if it were to turn round.
    pub fn behind(&self) -> (IVec2, f32) {
        self.next_centre(self.heading.opposite())
    }

    pub fn turn_round(&mut self) {
        self.heading = self.heading.opposite();
    }

    /// Sets off again from the centre of its tile, and slides back onto the path as it goes.
    pub fn cut_back(&mut self) {
        let centre = self.cell() * PACES_PER_TILE;
        (self.overshoot, self.paces) = (self.overshoot + self.paces - centre, centre);
    }

    /// Whether it is on a centre, or will pass one on the coming tick at `speed` tiles/s.
    pub fn is_about_to_choose(&self, speed: f32) -> bool {
        self.paces_to_centre(self.heading) < paces_a_tick(speed)
    }

    /// Walks for one tick at `speed` tiles/s. `choose` is asked once for each centre that it sets off from, with
    /// the tile and the heading so far; `None` stands still.
    pub fn walk(&mut self, speed: f32, mut choose: impl FnMut(IVec2, Direction) -> Option<Direction>) {
        let mut paces_left = paces_a_tick(speed);
        self.overshoot -= self.overshoot.clamp(IVec2::splat(-paces_left), IVec2::splat(paces_left));
        while paces_left > 0 {
            let mut stretch = self.paces_to_centre(self.heading);
            if stretch == 0 {
                let Some(way) = choose(self.cell(), self.heading) else { break };
                (self.heading, stretch) = (way, PACES_PER_TILE);
            }
            let paces = stretch.min(paces_left);
            self.advance(self.heading.step() * paces);
            paces_left -= paces;
        }
        self.position.set(in_tiles(self.paces + self.overshoot));
    }

    fn advance(&mut self, by: IVec2) {
        let unwrapped = self.paces + by;
        self.paces = (unwrapped + HALF_TILE).rem_euclid(self.maze_size * PACES_PER_TILE) - HALF_TILE;
        self.position.wrap(in_tiles(self.paces - unwrapped));
    }

    fn paces_to_centre(&self, way: Direction) -> i32 {
        (-self.paces.dot(way.step())).rem_euclid(PACES_PER_TILE)
    }

    fn next_centre(&self, way: Direction) -> (IVec2, f32) {
        let paces = self.paces_to_centre(way);
        let cell = (self.paces + way.step() * paces) / PACES_PER_TILE;
        (cell.rem_euclid(self.maze_size), paces as f32 / PACES_PER_TILE as f32)
    }
}

fn paces_a_tick(speed: f32) -> i32 {
    (speed * (PACES_PER_TILE / TICKS_PER_SECOND as i32) as f32).round() as i32
}

fn in_tiles(paces: IVec2) -> Vec2 {
    paces.as_vec2() / PACES_PER_TILE as f32
}
