//! The part of a level that never changes, and its precomputed distance fields.

use glam::{IVec2, Vec2};

use crate::base::{Direction, Distances, Grid};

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
    /// Reaches exactly the tiles that Clara can walk to.
    pub clara_area: Distances,
    pub to_healer: Distances,
    /// Leads ghosts out of their base: zero on the tiles that they roam.
    pub out_of_base: Distances,
    /// Reaches the tiles of each base, up to its outer ghost walls. Only dead ghosts go back in.
    pub base: Distances,
    /// Leads to the tile nearest each corner: the scatter targets, in the order of `Personality`.
    pub to_corners: [Distances; 4],
}

impl Maze {
    pub fn new(tiles: Grid<Tile>, clara_start: IVec2, ghost_starts: Vec<IVec2>) -> Self {
        let clara_area = Distances::new(tiles.size(), [clara_start], |cell| tiles[cell].admits_clara());
        let to_healer = ghost_distances(&tiles, cells_of(&tiles, Tile::Healer));
        let out_of_base = ghost_distances(&tiles, roaming_cells(&tiles, clara_start, &ghost_starts));
        let in_base = |cell| out_of_base.at(cell).is_some_and(|steps| steps > 0);
        let base =
            Distances::new(tiles.size(), ghost_starts.iter().copied().filter(|&at| in_base(at)), in_base);
        let to_corners = [IVec2::X, IVec2::ZERO, IVec2::ONE, IVec2::Y].map(|corner| {
            let cells = clara_area.reached().map(|(cell, _)| cell);
            ghost_distances(&tiles, cells.min_by_key(|cell| cell.distance_squared(corner * tiles.size())))
        });
        Self { tiles, clara_start, ghost_starts, clara_area, to_healer, out_of_base, base, to_corners }
    }

    pub fn size(&self) -> IVec2 {
        self.tiles.size()
    }

    pub fn cells_of(&self, tile: Tile) -> impl Iterator<Item = IVec2> {
        cells_of(&self.tiles, tile)
    }

    /// The tile one step away, wrapping at the edges. In a maze of one row, up and down lead nowhere.
    pub fn next(&self, cell: IVec2, way: Direction) -> Option<IVec2> {
        Some(self.tiles.wrap(cell + way.step())).filter(|&next| next != cell)
    }

    /// The edge tiles that wrap to the opposite side, and the direction out of each.
    pub fn openings(&self) -> impl Iterator<Item = (IVec2, Direction)> {
        let ways = self.tiles.cells().flat_map(|(cell, _)| Direction::ALL.map(|way| (cell, way)));
        ways.filter(|&(cell, way)| self.is_opening(cell, way))
    }

    pub fn is_opening(&self, cell: IVec2, way: Direction) -> bool {
        let open = |cell| self.tiles[cell].admits_ghosts();
        self.tiles.get(cell + way.step()).is_none() && open(cell) && self.next(cell, way).is_some_and(open)
    }

    pub fn clara_can_move(&self, cell: IVec2, way: Direction) -> bool {
        self.next(cell, way).is_some_and(|next| self.tiles[next].admits_clara())
    }

    pub fn ghost_can_roam(&self, cell: IVec2, way: Direction) -> bool {
        self.next(cell, way).is_some_and(|next| self.tiles[next].admits_ghosts() && !self.base.reaches(next))
    }

    /// A ghost's distance to `cell` from every tile.
    pub fn distances_to(&self, cell: IVec2) -> Distances {
        ghost_distances(&self.tiles, [cell])
    }

    /// The straight line from one point to another, across the edges if that is shorter.
    pub fn wrapped_offset(&self, from: Vec2, to: Vec2) -> Vec2 {
        let size = self.size().as_vec2();
        to - from - size * ((to - from) / size + 0.5).floor()
    }

    /// The length of that line.
    pub fn wrapped_distance(&self, one: Vec2, other: Vec2) -> f32 {
        let apart = (one - other).abs();
        apart.min(self.size().as_vec2() - apart).length()
    }
}

fn cells_of(tiles: &Grid<Tile>, wanted: Tile) -> impl Iterator<Item = IVec2> {
    tiles.cells().filter(move |&(_, &tile)| tile == wanted).map(|(cell, _)| cell)
}

fn ghost_distances(tiles: &Grid<Tile>, starts: impl IntoIterator<Item = IVec2>) -> Distances {
    Distances::new(tiles.size(), starts, |cell| tiles[cell].admits_ghosts())
}

/// The tiles that ghosts roam. A room is an area enclosed by trees and ghost walls. Ghosts roam Clara's
/// room or, if trees shut them off from her, the largest room that they can reach.
fn roaming_cells(tiles: &Grid<Tile>, clara_start: IVec2, ghost_starts: &[IVec2]) -> Vec<IVec2> {
    let seen_by_ghosts = &mut Grid::from_fn(tiles.size(), |_| false);
    let seen_in_rooms = &mut Grid::from_fn(tiles.size(), |_| false);
    let mut cells = flood(tiles, seen_in_rooms, clara_start, Tile::admits_clara);
    flood(tiles, seen_by_ghosts, clara_start, Tile::admits_ghosts);
    for &start in ghost_starts {
        let rooms = (flood(tiles, seen_by_ghosts, start, Tile::admits_ghosts).into_iter())
            .map(|cell| flood(tiles, seen_in_rooms, cell, Tile::admits_clara));
        cells.extend(rooms.max_by_key(Vec::len).unwrap_or_default());
    }
    cells
}

/// Flood fill: marks and returns the open tiles joined to `start` that were not yet `seen`.
fn flood(tiles: &Grid<Tile>, seen: &mut Grid<bool>, start: IVec2, is_open: fn(Tile) -> bool) -> Vec<IVec2> {
    let (mut cells, mut frontier) = (Vec::new(), vec![start]);
    while let Some(cell) = frontier.pop() {
        if is_open(tiles[cell]) && !std::mem::replace(&mut seen[cell], true) {
            cells.push(cell);
            frontier.extend(Direction::ALL.map(|way| tiles.wrap(cell + way.step())));
        }
    }
    cells
}
