//! Movement from one tile's centre to the next, in fixed point so that nobody drifts off a path.

use glam::{IVec2, Vec2};

use crate::base::{Direction, Interpolated, TICKS_PER_SECOND};

/// Chosen so that any speed in tenths of a tile a second is a whole number of subtiles a tick.
const SUBTILES_PER_TILE: i32 = 10 * TICKS_PER_SECOND as i32;
const HALF_TILE: i32 = SUBTILES_PER_TILE / 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Walker {
    /// In tiles. Wraps to the opposite edge half a tile beyond the outermost centres.
    pub position: Interpolated,
    pub heading: Direction,
    /// The exact position, in subtiles.
    subtiles: IVec2,
    /// The offset from the path that is left after cutting a corner, in subtiles.
    overshoot: IVec2,
    maze_size: IVec2,
}

impl Walker {
    pub fn new(cell: IVec2, heading: Direction, maze_size: IVec2) -> Self {
        let position = Interpolated::new(cell.as_vec2());
        Self { position, heading, subtiles: cell * SUBTILES_PER_TILE, overshoot: IVec2::ZERO, maze_size }
    }

    /// The tile whose centre is nearest.
    pub fn cell(&self) -> IVec2 {
        (self.subtiles + HALF_TILE) / SUBTILES_PER_TILE
    }

    pub fn is_centred(&self) -> bool {
        self.subtiles % SUBTILES_PER_TILE == IVec2::ZERO
    }

    /// The centre that the walker is on or reaches next, and its distance in tiles.
    pub fn ahead(&self) -> (IVec2, f32) {
        self.next_centre(self.heading)
    }

    /// As [`Walker::ahead`], in the opposite direction.
    pub fn behind(&self) -> (IVec2, f32) {
        self.next_centre(self.heading.opposite())
    }

    pub fn reverse(&mut self) {
        self.heading = self.heading.opposite();
    }

    /// Snaps to the nearest centre for a late turn. `position` slides after it over the next ticks.
    pub fn cut_corner(&mut self) {
        let centre = self.cell() * SUBTILES_PER_TILE;
        self.overshoot += self.subtiles - centre;
        self.subtiles = centre;
    }

    /// Whether the walker is on a centre, or will pass one on the coming tick at `speed` tiles/s.
    pub fn is_about_to_choose(&self, speed: f32) -> bool {
        self.subtiles_to_centre(self.heading) < subtiles_per_tick(speed)
    }

    /// Walks for one tick at `speed` tiles/s. At each centre, `choose` gets the tile and the heading,
    /// and returns the next heading, or `None` to stand still.
    pub fn walk(&mut self, speed: f32, mut choose: impl FnMut(IVec2, Direction) -> Option<Direction>) {
        let mut remaining = subtiles_per_tick(speed);
        self.overshoot -= self.overshoot.clamp(IVec2::splat(-remaining), IVec2::splat(remaining));
        while remaining > 0 {
            let mut to_centre = self.subtiles_to_centre(self.heading);
            if to_centre == 0 {
                let Some(way) = choose(self.cell(), self.heading) else { break };
                self.heading = way;
                to_centre = SUBTILES_PER_TILE;
            }
            let subtiles = to_centre.min(remaining);
            self.advance(self.heading.step() * subtiles);
            remaining -= subtiles;
        }
        self.position.set(to_tiles(self.subtiles + self.overshoot));
    }

    fn advance(&mut self, by: IVec2) {
        let unwrapped = self.subtiles + by;
        self.subtiles = (unwrapped + HALF_TILE).rem_euclid(self.maze_size * SUBTILES_PER_TILE) - HALF_TILE;
        self.position.wrap(to_tiles(self.subtiles - unwrapped));
    }

    fn subtiles_to_centre(&self, way: Direction) -> i32 {
        (-self.subtiles.dot(way.step())).rem_euclid(SUBTILES_PER_TILE)
    }

    fn next_centre(&self, way: Direction) -> (IVec2, f32) {
        let subtiles = self.subtiles_to_centre(way);
        let cell = (self.subtiles + way.step() * subtiles) / SUBTILES_PER_TILE;
        (cell.rem_euclid(self.maze_size), subtiles as f32 / SUBTILES_PER_TILE as f32)
    }
}

fn subtiles_per_tick(speed: f32) -> i32 {
    libm::roundf(speed * (SUBTILES_PER_TILE / TICKS_PER_SECOND as i32) as f32) as i32
}

fn to_tiles(subtiles: IVec2) -> Vec2 {
    subtiles.as_vec2() / SUBTILES_PER_TILE as f32
}
