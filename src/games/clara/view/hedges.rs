//! The maze as paths and hedges, in field units.

use glam::{IVec2, Vec2, vec2};

use super::layout::{TILE, tiles_to_field};
use super::prop::{CellNoise, Layers, Prop};
use crate::base::Direction;
use crate::canvas::art::clara::{BUSH, GRIT, LOG, TRAIL, TREE};
use crate::canvas::art::common::SOLID;
use crate::canvas::{AtlasRegion, Colour};
use crate::games::clara::maze::{Maze, Tile};

const VERGE: Colour = Colour::hex(0xb3a75c);
const SAND: Colour = Colour::hex(0xeed69b);
const BASE_EARTH: Colour = Colour::hex(0x75608c);
/// From the centre of an opening to the centre of its log, in tiles.
const LOG_DISTANCE: f32 = 1.05;

type Species = [AtlasRegion; 2];
const OAK: Species = TREE[0];
const LIME: Species = TREE[1];
const FIR: Species = TREE[2];
const HAWTHORN: Species = TREE[3];
const MAPLE: Species = TREE[4];
const OUTER_TREES: [Species; 5] = [OAK, OAK, OAK, FIR, FIR];
/// The inner trees, level by level: spring, deep summer, early autumn.
const SEASONS: [[Species; 5]; 3] =
    [[OAK, LIME, LIME, HAWTHORN, HAWTHORN], [OAK, OAK, LIME, FIR, HAWTHORN], [OAK, LIME, MAPLE, MAPLE, LIME]];

/// The paths, the trees and the backs of the logs, in drawing order.
pub fn under_actors(maze: &Maze, season: usize) -> Layers {
    let mut props = paths(maze);
    let trees = || maze.cells_of(Tile::Tree);
    props.extend(trees().map(|cell| Prop::shadow(centre(cell) + vec2(9.0, 22.0), vec2(92.0, 54.0))));
    props.extend(adjacent_pairs(maze, |tile| tile == Tile::Tree).map(|(cell, way)| {
        Prop::new(CellNoise(cell).pick(way as u32, &BUSH), centre(cell) + way.vector() * TILE / 2.0, 1.1)
    }));
    Layers {
        still: props,
        swaying: trees().map(|cell| tree(maze, cell, season)).chain(logs(maze, LOG[0])).collect(),
    }
}

/// A cheaper [`under_actors`] for large mazes, with one sprite to a tile.
pub fn low_detail(maze: &Maze, season: usize) -> Vec<Prop> {
    let path = |(cell, _)| Prop {
        size: Vec2::splat(TILE * 1.02),
        tint: SAND,
        ..Prop::new(SOLID, centre(cell), 1.0)
    };
    let paths = maze.tiles.cells().filter(|(_, tile)| tile.admits_ghosts()).map(path);
    paths
        .chain(maze.cells_of(Tile::Tree).map(|cell| Prop { sway: 0.0, ..tree(maze, cell, season) }))
        .collect()
}

pub fn over_actors(maze: &Maze) -> Vec<Prop> {
    logs(maze, LOG[1]).collect()
}

/// The edge tiles that wrap to the opposite side, and the direction out of each.
pub fn openings(maze: &Maze) -> impl Iterator<Item = (IVec2, Direction)> {
    let open = |cell| maze.tiles[cell].admits_ghosts();
    let ways = maze.tiles.cells().flat_map(|(cell, _)| Direction::ALL.map(|way| (cell, way)));
    ways.filter(move |&(cell, way)| {
        maze.tiles.get(cell + way.step()).is_none() && open(cell) && maze.next(cell, way).is_some_and(open)
    })
}

fn paths(maze: &Maze) -> Vec<Prop> {
    let cells = || maze.tiles.cells().filter(|(_, tile)| tile.admits_ghosts()).map(|(cell, _)| cell);
    let patch = |cell, offset: Vec2, scale, tint| {
        let trail = Prop::new(CellNoise(cell).pick(0, &TRAIL), centre(cell) + offset * TILE, scale);
        Prop { tint, angle: CellNoise(cell).between(1, 0.0, 6.0), ..trail }
    };
    let in_base = |cell| maze.base.reaches(cell) && maze.tiles[cell] != Tile::GhostWall;
    let earth = |cell| if in_base(cell) { BASE_EARTH } else { SAND };
    let links = adjacent_pairs(maze, Tile::admits_ghosts).chain(openings(maze));

    let mut props: Vec<Prop> = cells().map(|cell| patch(cell, Vec2::ZERO, 1.2, VERGE)).collect();
    props.extend(links.map(|(cell, way)| {
        let tint = if in_base(cell) { earth(cell + way.step()) } else { SAND };
        patch(cell, way.vector() / 2.0, 0.96, tint)
    }));
    props.extend(cells().map(|cell| patch(cell, Vec2::ZERO, 1.0, earth(cell))));
    let clearing = |cell: IVec2| {
        let corners = [IVec2::X, IVec2::Y, IVec2::ONE].map(|step| maze.tiles.get(cell + step));
        corners.into_iter().all(|tile| tile.is_some_and(|tile| tile.admits_ghosts()))
    };
    props.extend(
        cells().filter(|&cell| clearing(cell)).map(|cell| patch(cell, vec2(0.5, 0.5), 0.6, earth(cell))),
    );
    let gritty = cells().filter(|&cell| !in_base(cell) && CellNoise(cell).value(2) < 0.7);
    props.extend(gritty.map(|cell| Prop::new(CellNoise(cell).pick(3, &GRIT), centre(cell), 1.0)));
    props
}

/// Each pair of neighbours that both pass `accepts`, as the first tile and the direction to the second.
fn adjacent_pairs(maze: &Maze, accepts: fn(Tile) -> bool) -> impl Iterator<Item = (IVec2, Direction)> {
    let cells = maze.tiles.cells().filter(move |&(_, &tile)| accepts(tile));
    let pairs = cells.flat_map(|(cell, _)| [(cell, Direction::Right), (cell, Direction::Down)]);
    pairs.filter(move |&(cell, way)| maze.tiles.get(cell + way.step()).is_some_and(|&tile| accepts(tile)))
}

fn tree(maze: &Maze, cell: IVec2, season: usize) -> Prop {
    let outer = cell.min_element() == 0 || (maze.size() - cell).min_element() == 1;
    let noise = CellNoise(cell);
    let species = noise.pick(4, if outer { &OUTER_TREES } else { &SEASONS[season % SEASONS.len()] });
    // The tip of a fir would poke into a path above it.
    let path_above = maze.tiles.get(cell - IVec2::Y).is_some_and(|tile| tile.admits_ghosts());
    let species = if species == FIR && path_above { OAK } else { species };
    let at = centre(cell) + noise.jitter(5, 1.5) + vec2(0.0, 1.0);
    Prop { sway: 0.03, ..Prop::new(noise.pick(6, &species), at, noise.between(7, 1.02, 1.14)) }
}

fn logs(maze: &Maze, region: AtlasRegion) -> impl Iterator<Item = Prop> {
    openings(maze).map(move |(cell, way)| Prop {
        angle: way.angle(),
        flipped: way == Direction::Left,
        ..Prop::new(region, centre(cell) + way.vector() * LOG_DISTANCE * TILE, 1.0)
    })
}

fn centre(cell: IVec2) -> Vec2 {
    tiles_to_field(cell.as_vec2())
}
