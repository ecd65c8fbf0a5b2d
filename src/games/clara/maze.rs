//! The part of a level that never changes, and the routes through it, worked out once.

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
    /// From Clara's start, by the ways that she can take.
    pub territory: Distances,
    pub to_healer: Distances,
    /// Zero on the ground that ghosts roam.
    pub way_out: Distances,
    /// Where ghosts start, as far as its outer ghost walls. Only the dead go back in.
    pub base: Distances,
    /// To the ground nearest each corner, where each of Arcade mode's temperaments scatters to.
    pub to_corners: [Distances; 4],
}

impl Maze {
    pub fn new(tiles: Grid<Tile>, clara_start: IVec2, ghost_starts: Vec<IVec2>) -> Self {
        let territory = room(&tiles, clara_start);
        let to_healer = as_a_ghost(&tiles, cells_of(&tiles, Tile::Healer));
        let way_out = as_a_ghost(&tiles, roaming_ground(&tiles, clara_start, &ghost_starts));
        let indoors = |cell| way_out.at(cell).is_some_and(|steps| steps > 0);
        let base =
            Distances::new(tiles.size(), ghost_starts.iter().copied().filter(|&at| indoors(at)), indoors);
        let to_corners = [IVec2::X, IVec2::ZERO, IVec2::ONE, IVec2::Y].map(|corner| {
            let cells = territory.reached().map(|(cell, _)| cell);
            as_a_ghost(&tiles, cells.min_by_key(|cell| cell.distance_squared(corner * tiles.size())))
        });
        Self { tiles, clara_start, ghost_starts, territory, to_healer, way_out, base, to_corners }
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
    let mut seen = [(); 2].map(|()| Grid::from_fn(tiles.size(), |_| false));
    let [seen_by_ghosts, seen_in_rooms] = &mut seen;
    let mut ground = flood(tiles, seen_in_rooms, clara_start, Tile::admits_clara);
    flood(tiles, seen_by_ghosts, clara_start, Tile::admits_ghosts);
    for &start in ghost_starts {
        let rooms = (flood(tiles, seen_by_ghosts, start, Tile::admits_ghosts).into_iter())
            .map(|cell| flood(tiles, seen_in_rooms, cell, Tile::admits_clara));
        ground.extend(rooms.max_by_key(Vec::len).unwrap_or_default());
    }
    ground
}

/// The open tiles that are joined to `start` and were not yet `seen`. It takes time only for those.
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
