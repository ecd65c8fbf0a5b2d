//! The maze as paths and hedges, in field units.

use glam::{IVec2, Vec2, vec2};

use super::layout::{TILE, in_field};
use super::prop::{Dice, Prop};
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

/// Back to front.
pub fn under_the_actors(maze: &Maze, season: usize) -> Vec<Prop> {
    let mut props = paths(maze);
    let trees = || maze.cells_of(Tile::Tree);
    props.extend(trees().map(|cell| Prop::shadow(centre(cell) + vec2(9.0, 22.0), vec2(92.0, 54.0))));
    props.extend(joints(maze, |tile| tile == Tile::Tree).map(|(cell, way)| {
        Prop::new(Dice(cell).pick(way as u32, &BUSH), centre(cell) + way.vector() * TILE / 2.0, 1.1)
    }));
    props.extend(trees().map(|cell| tree(maze, cell, season)));
    props.extend(logs(maze, LOG[0]));
    props
}

/// As [`under_the_actors`], with one sprite to a tile.
pub fn in_miniature(maze: &Maze, season: usize) -> Vec<Prop> {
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

pub fn over_the_actors(maze: &Maze) -> Vec<Prop> {
    logs(maze, LOG[1]).collect()
}

/// The tiles at the edge that can be left, and the way out of each.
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
        let trail = Prop::new(Dice(cell).pick(0, &TRAIL), centre(cell) + offset * TILE, scale);
        Prop { tint, angle: Dice(cell).between(1, 0.0, 6.0), ..trail }
    };
    let indoors = |cell| maze.base.reaches(cell) && maze.tiles[cell] != Tile::GhostWall;
    let earth = |cell| if indoors(cell) { BASE_EARTH } else { SAND };
    let halves = joints(maze, Tile::admits_ghosts).chain(openings(maze));

    let mut props: Vec<Prop> = cells().map(|cell| patch(cell, Vec2::ZERO, 1.2, VERGE)).collect();
    props.extend(halves.map(|(cell, way)| {
        let tint = if indoors(cell) { earth(cell + way.step()) } else { SAND };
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
    let gritty = cells().filter(|&cell| !indoors(cell) && Dice(cell).roll(2) < 0.7);
    props.extend(gritty.map(|cell| Prop::new(Dice(cell).pick(3, &GRIT), centre(cell), 1.0)));
    props
}

/// Each pair of neighbours that are both `alike`, as the first of them and the way to the second.
fn joints(maze: &Maze, alike: fn(Tile) -> bool) -> impl Iterator<Item = (IVec2, Direction)> {
    let cells = maze.tiles.cells().filter(move |&(_, &tile)| alike(tile));
    let pairs = cells.flat_map(|(cell, _)| [(cell, Direction::Right), (cell, Direction::Down)]);
    pairs.filter(move |&(cell, way)| maze.tiles.get(cell + way.step()).is_some_and(|&tile| alike(tile)))
}

fn tree(maze: &Maze, cell: IVec2, season: usize) -> Prop {
    let outer = cell.min_element() == 0 || (maze.size() - cell).min_element() == 1;
    let dice = Dice(cell);
    let species = dice.pick(4, if outer { &OUTER_TREES } else { &SEASONS[season % SEASONS.len()] });
    // The tip of a fir would poke into a path above it.
    let path_above = maze.tiles.get(cell - IVec2::Y).is_some_and(|tile| tile.admits_ghosts());
    let species = if species == FIR && path_above { OAK } else { species };
    let at = centre(cell) + dice.nudge(5, 1.5) + vec2(0.0, 1.0);
    Prop { sway: 0.03, ..Prop::new(dice.pick(6, &species), at, dice.between(7, 1.02, 1.14)) }
}

fn logs(maze: &Maze, region: AtlasRegion) -> impl Iterator<Item = Prop> {
    openings(maze).map(move |(cell, way)| Prop {
        angle: way.angle(),
        flipped: way == Direction::Left,
        ..Prop::new(region, centre(cell) + way.vector() * LOG_DISTANCE * TILE, 1.0)
    })
}

fn centre(cell: IVec2) -> Vec2 {
    in_field(cell.as_vec2())
}
