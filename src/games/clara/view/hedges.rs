//! The maze as paths and hedges, in field units.

use glam::{IVec2, Vec2, vec2};

use super::layout::{Layout, TILE, tiles_to_field};
use super::prop::{CellNoise, Layers, Prop};
use crate::base::{Direction, Grid};
use crate::canvas::art::clara::{BUSH, GRIT, LOG, OLD_TREE, TRAIL, TREE};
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

/// The share of the tiles round a scrolling maze that have an old tree, and the clear ground before them, in tiles.
const OLD_TREE_SHARE: f32 = 0.4;
const OLD_TREE_CLEARANCE: f32 = 2.5;

/// Props for the tiles in sight, in drawing order.
#[derive(Clone, Default)]
pub struct Hedges {
    /// The paths, the trees and the backs of the logs.
    pub under_actors: Layers,
    pub over_actors: Vec<Prop>,
}

/// What hedges are planted from.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub maze: &'a Maze,
    /// The maze's, but for those that have yet to regrow.
    pub tiles: &'a Grid<Tile>,
    pub layout: &'a Layout,
    pub season: usize,
}

impl Hedges {
    pub fn plant(&mut self, plan: Plan) {
        let Self { under_actors: Layers { still, swaying }, over_actors } = self;
        [&mut *still, swaying, over_actors].into_iter().for_each(Vec::clear);
        plan.add_paths(still);
        let is_tree = |tile| tile == Tile::Tree;
        still.extend(
            plan.cells(is_tree).map(|cell| Prop::shadow(centre(cell) + vec2(9.0, 22.0), vec2(92.0, 54.0))),
        );
        still.extend(plan.adjacent_pairs(is_tree).map(|(cell, way)| {
            Prop::new(plan.noise(cell).pick(way as u32, &BUSH), centre(cell) + way.vector() * TILE / 2.0, 1.1)
        }));
        swaying.extend(
            plan.cells(is_tree).map(|cell| plan.tree(cell)).chain(plan.old_trees()).chain(plan.logs(LOG[0])),
        );
        over_actors.extend(plan.logs(LOG[1]));
    }
}

impl Plan<'_> {
    fn is(self, cell: IVec2, accepts: fn(Tile) -> bool) -> bool {
        self.layout.holds(cell) && accepts(self.tiles[cell])
    }

    fn cells(self, accepts: fn(Tile) -> bool) -> impl Iterator<Item = IVec2> {
        self.layout.window().cells().filter(move |&cell| self.is(cell, accepts))
    }

    /// The same in every repeat of the maze.
    fn noise(self, cell: IVec2) -> CellNoise {
        CellNoise(IVec2::select(self.layout.repeats, self.tiles.wrap(cell), cell))
    }

    /// Each pair of neighbours that both pass `accepts`, as the first tile and the direction to the second.
    fn adjacent_pairs(self, accepts: fn(Tile) -> bool) -> impl Iterator<Item = (IVec2, Direction)> {
        let pairs = self.cells(accepts).flat_map(|cell| [(cell, Direction::Right), (cell, Direction::Down)]);
        pairs.filter(move |&(cell, way)| self.is(cell + way.step(), accepts))
    }

    /// The openings that lead into a log.
    fn openings(self) -> impl Iterator<Item = (IVec2, Direction)> {
        let ways = self.cells(Tile::admits_ghosts).flat_map(|cell| Direction::ALL.map(|way| (cell, way)));
        ways.filter(move |&(cell, way)| {
            !self.layout.holds(cell + way.step()) && self.maze.is_opening(self.tiles.wrap(cell), way)
        })
    }

    fn add_paths(self, props: &mut Vec<Prop>) {
        let cells = || self.cells(Tile::admits_ghosts);
        let patch = |cell, offset: Vec2, scale, tint| {
            let trail = Prop::new(self.noise(cell).pick(0, &TRAIL), centre(cell) + offset * TILE, scale);
            Prop { tint, angle: self.noise(cell).between(1, 0.0, 6.0), ..trail }
        };
        let in_base = |cell| self.maze.base.reaches(cell) && self.tiles[cell] != Tile::GhostWall;
        let earth = |cell| if in_base(cell) { BASE_EARTH } else { SAND };
        let links = self.adjacent_pairs(Tile::admits_ghosts).chain(self.openings());

        props.extend(cells().map(|cell| patch(cell, Vec2::ZERO, 1.2, VERGE)));
        props.extend(links.map(|(cell, way)| {
            let tint = if in_base(cell) { earth(cell + way.step()) } else { SAND };
            patch(cell, way.vector() / 2.0, 0.96, tint)
        }));
        props.extend(cells().map(|cell| patch(cell, Vec2::ZERO, 1.0, earth(cell))));
        let clearing = |&cell: &IVec2| {
            [IVec2::X, IVec2::Y, IVec2::ONE].into_iter().all(|step| self.is(cell + step, Tile::admits_ghosts))
        };
        props.extend(cells().filter(clearing).map(|cell| patch(cell, vec2(0.5, 0.5), 0.6, earth(cell))));
        let gritty = cells().filter(|&cell| !in_base(cell) && self.noise(cell).value(2) < 0.7);
        props.extend(gritty.map(|cell| Prop::new(self.noise(cell).pick(3, &GRIT), centre(cell), 1.0)));
    }

    fn tree(self, cell: IVec2) -> Prop {
        let noise @ CellNoise(own) = self.noise(cell);
        let outer = own.min_element() == 0 || (self.tiles.size() - own).min_element() == 1;
        let species = noise.pick(4, if outer { &OUTER_TREES } else { &SEASONS[self.season % SEASONS.len()] });
        // The tip of a fir would poke into a path above it.
        let species =
            if species == FIR && self.is(cell - IVec2::Y, Tile::admits_ghosts) { OAK } else { species };
        let at = centre(cell) + noise.jitter(5, 1.5) + vec2(0.0, 1.0);
        Prop { sway: 0.03, ..Prop::new(noise.pick(6, &species), at, noise.between(7, 1.02, 1.14)) }
    }

    /// The wood beyond the edges of a maze that scrolls.
    fn old_trees(self) -> impl Iterator<Item = Prop> {
        let is_far = move |cell: &IVec2| self.layout.overhang(cell.as_vec2()).length() > OLD_TREE_CLEARANCE;
        let spots = self.layout.window().cells().filter(is_far).map(move |cell| (cell, self.noise(cell)));
        spots.filter(|(_, noise)| noise.value(0) < OLD_TREE_SHARE).map(|(cell, noise)| {
            Prop::new(
                noise.pick(1, &OLD_TREE),
                centre(cell) + noise.jitter(2, 20.0),
                noise.between(3, 1.1, 1.4),
            )
        })
    }

    fn logs(self, region: AtlasRegion) -> impl Iterator<Item = Prop> {
        self.openings().map(move |(cell, way)| Prop {
            angle: way.angle(),
            flipped: way == Direction::Left,
            ..Prop::new(region, centre(cell) + way.vector() * LOG_DISTANCE * TILE, 1.0)
        })
    }
}

fn centre(cell: IVec2) -> Vec2 {
    tiles_to_field(cell.as_vec2())
}
