//! The part of a level that never changes, and the routes through it, worked out once.

use glam::{IVec2, Vec2};

use super::distances::Distances;
use crate::play::{Direction, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Tree,
    GhostWall,
    Healer,
}

impl Tile {
    pub fn admits_clara(self) -> bool {
        matches!(self, Self::Floor | Self::Healer)
    }

    pub fn admits_ghosts(self) -> bool {
        self != Self::Tree
    }
}

#[derive(Debug)]
pub struct Maze {
    pub tiles: Grid<Tile>,
    pub clara_start: IVec2,
    pub ghost_starts: Vec<IVec2>,
    /// From Clara's start, by the ways that she can take.
    pub territory: Distances,
    pub to_healer: Distances,
    /// Zero on the ground that ghosts roam.
    pub way_out: Distances,
    /// Where ghosts start, as far as its outer ghost walls. Only the dead go back in.
    pub base: Distances,
}

impl Maze {
    pub fn new(tiles: Grid<Tile>, clara_start: IVec2, ghost_starts: Vec<IVec2>) -> Self {
        let territory = room(&tiles, clara_start);
        let to_healer = as_a_ghost(&tiles, cells_of(&tiles, Tile::Healer));
        let way_out = as_a_ghost(&tiles, roaming_ground(&tiles, clara_start, &ghost_starts));
        let indoors = |cell| way_out.at(cell).is_some_and(|steps| steps > 0);
        let base =
            Distances::new(tiles.size(), ghost_starts.iter().copied().filter(|&at| indoors(at)), indoors);
        Self { tiles, clara_start, ghost_starts, territory, to_healer, way_out, base }
    }

    pub fn size(&self) -> IVec2 {
        self.tiles.size()
    }

    pub fn cells_of(&self, tile: Tile) -> impl Iterator<Item = IVec2> {
        cells_of(&self.tiles, tile)
    }

    /// The tile one step away, across an edge if need be. In a maze of one row, up and down lead nowhere.
    pub fn next(&self, cell: IVec2, way: Direction) -> Option<IVec2> {
        Some(self.tiles.wrap(cell + way.step())).filter(|&next| next != cell)
    }

    pub fn lets_clara(&self, cell: IVec2, way: Direction) -> bool {
        self.next(cell, way).is_some_and(|next| self.tiles[next].admits_clara())
    }

    pub fn lets_roam(&self, cell: IVec2, way: Direction) -> bool {
        self.next(cell, way).is_some_and(|next| self.tiles[next].admits_ghosts() && !self.base.reaches(next))
    }

    /// How far a ghost has to go to get to `cell`.
    pub fn distances_to(&self, cell: IVec2) -> Distances {
        as_a_ghost(&self.tiles, [cell])
    }

    /// In a straight line, across the edges if that is shorter.
    pub fn gap(&self, one: Vec2, other: Vec2) -> f32 {
        let apart = (one - other).abs();
        apart.min(self.size().as_vec2() - apart).length()
    }
}

fn cells_of(tiles: &Grid<Tile>, wanted: Tile) -> impl Iterator<Item = IVec2> {
    tiles.cells().filter(move |&(_, &tile)| tile == wanted).map(|(cell, _)| cell)
}

fn as_a_ghost(tiles: &Grid<Tile>, starts: impl IntoIterator<Item = IVec2>) -> Distances {
    Distances::new(tiles.size(), starts, |cell| tiles[cell].admits_ghosts())
}

/// All that is joined to `cell` without a ghost wall between.
fn room(tiles: &Grid<Tile>, cell: IVec2) -> Distances {
    Distances::new(tiles.size(), [cell], |cell| tiles[cell].admits_clara())
}

/// Clara's room. Ghosts that trees shut off from her take the largest room that they can get to.
fn roaming_ground(tiles: &Grid<Tile>, clara_start: IVec2, ghost_starts: &[IVec2]) -> Vec<IVec2> {
    let cells = |distances: Distances| distances.reached().map(|(cell, _)| cell).collect::<Vec<_>>();
    let mut ground = cells(room(tiles, clara_start));
    let mut settled = Grid::from_fn(tiles.size(), |_| false);
    cells(as_a_ghost(tiles, [clara_start])).into_iter().for_each(|cell| settled[cell] = true);
    for &start in ghost_starts {
        if settled[start] {
            continue;
        }
        let mut largest = Vec::new();
        for cell in cells(as_a_ghost(tiles, [start])) {
            if !settled[cell] && tiles[cell].admits_clara() {
                let room = cells(room(tiles, cell));
                room.iter().for_each(|&cell| settled[cell] = true);
                largest = std::cmp::max_by_key(largest, room, Vec::len);
            }
        }
        ground.append(&mut largest);
    }
    ground
}
