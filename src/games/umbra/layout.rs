//! A room's pillars and pits, read from a text grid.

use std::rc::Rc;

use glam::{IVec2, Vec2};

use crate::base::{
    CheckResult, Circle, Diagnostic, Direction, Distances, Grid, GridText, Rect, Source, counted, sweep,
};

pub const FLOOR: Rect = Rect::new(0.0, 0.0, 500.0, 500.0);
pub const TILE: f32 = 50.0;
pub const TILES: i32 = 10;
const LEGEND: &str = ".#~";
/// A room with less floor than this leaves nowhere to dodge.
const MIN_FLOOR_TILES: usize = 40;
/// Each door needs floor this far away, for a boss to spawn on.
const MIN_BOSS_DISTANCE: f32 = 5.0 * TILE;

macro_rules! layouts {
    ($($name:literal)*) => { [$(include_str!(concat!("../../../levels/umbra/", $name, ".txt"))),*] };
}

pub const BUILT_IN: [&str; 14] = layouts!("01-bare-hall" "02-four-posts" "03-corner-wells" "04-gateposts" "05-the-well"
    "06-cloister" "07-moat" "08-buttresses" "09-crossroads" "10-two-trenches"
    "11-the-altar" "12-stepping-stones" "13-pinwheel" "14-cave-in");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    /// A pillar stops everything.
    Pillar,
    /// A pit stops only those who walk.
    Pit,
    Wall,
}

impl Tile {
    /// The room's walls are not counted, since [`FLOOR`] bounds everything.
    fn stops(self, flies: bool) -> bool {
        self == Self::Pillar || self == Self::Pit && !flies
    }
}

#[derive(Debug)]
pub struct Layout {
    /// One more row and column hold the wall. The grid's edges join up, so they serve for both sides.
    pub tiles: Grid<Tile>,
    obstacles: Vec<IVec2>,
}

pub fn cell_at(point: Vec2) -> IVec2 {
    (point / TILE).as_ivec2().clamp(IVec2::ZERO, IVec2::splat(TILES - 1))
}

pub fn tile(cell: IVec2) -> Rect {
    Rect::tile(FLOOR.min, Vec2::splat(TILE), cell)
}

/// The middle of the door on `side`.
pub fn door(side: Direction) -> Vec2 {
    FLOOR.centre() + side.vector() * FLOOR.size() / 2.0
}

/// The two tiles in front of the door on `side`.
pub fn doorstep(side: Direction) -> [IVec2; 2] {
    [-1.0, 1.0].map(|along| cell_at(door(side) + side.vector().perp() * along))
}

impl Layout {
    /// The built-in layouts, or else the one in the user's `file`, which then serves for every room.
    pub fn all(file: Option<&Source>) -> Result<Vec<Rc<Self>>, Vec<Diagnostic>> {
        let sources = file
            .map_or_else(|| BUILT_IN.map(|text| Source::new("", text)).to_vec(), |file| vec![file.clone()]);
        sources.iter().map(|source| Self::new(&GridText::read(source, LEGEND)?).map(Rc::new)).collect()
    }

    pub fn check(source: &Source) -> CheckResult {
        match GridText::read(source, LEGEND).and_then(|text| Ok((Self::new(&text)?, text.warning))) {
            Ok((layout, warning)) => {
                let pillars = counted(layout.cells_of(Tile::Pillar).count(), "pillar", "pillars");
                let pits = counted(layout.cells_of(Tile::Pit).count(), "pit", "pits");
                CheckResult {
                    playable: vec![format!("{TILES}x{TILES}, {pillars}, {pits}")],
                    diagnostics: Vec::from_iter(warning),
                }
            }
            Err(diagnostics) => CheckResult { playable: Vec::new(), diagnostics },
        }
    }

    fn new(text: &GridText) -> Result<Self, Vec<Diagnostic>> {
        let size = text.symbols.size();
        if size != IVec2::splat(TILES) {
            let message =
                format!("a room is {TILES}x{TILES}, and this is {}x{}: write '.' for floor", size.x, size.y);
            return Err(vec![Diagnostic::error(text.position_of(size - 1), message)]);
        }
        let tiles = Grid::from_fn(size + 1, |cell| match text.symbols.get(cell) {
            Some('#') => Tile::Pillar,
            Some('~') => Tile::Pit,
            Some(_) => Tile::Floor,
            None => Tile::Wall,
        });
        let layout = Self { tiles, obstacles: text.find('#').chain(text.find('~')).collect() };
        let diagnostics = layout.diagnostics(text);
        if diagnostics.is_empty() { Ok(layout) } else { Err(diagnostics) }
    }

    /// Treasure and foes are only put on floor, so if all of that is joined up, all of them can be reached.
    fn diagnostics(&self, text: &GridText) -> Vec<Diagnostic> {
        let error_at = |message| move |cell| Diagnostic::error(text.position_of(cell), message);
        let blocked =
            Direction::ALL.into_iter().flat_map(doorstep).filter(|&cell| self.tiles[cell] != Tile::Floor);
        let blocked: Vec<Diagnostic> = blocked
            .map(error_at("this blocks a door: the middle two tiles of each side are floor"))
            .collect();
        if !blocked.is_empty() {
            return blocked;
        }
        if self.cells_of(Tile::Floor).count() < MIN_FLOOR_TILES {
            return vec![Diagnostic::error(
                None,
                format!("a room needs {MIN_FLOOR_TILES} tiles of floor at least"),
            )];
        }
        let is_inner = |cell: IVec2| cell.min_element() > 0 && cell.max_element() < TILES - 1;
        let has_boss_spawn = |side: Direction| {
            self.cells_of(Tile::Floor)
                .any(|cell| is_inner(cell) && tile(cell).centre().distance(door(side)) >= MIN_BOSS_DISTANCE)
        };
        if !Direction::ALL.into_iter().all(has_boss_spawn) {
            return vec![Diagnostic::error(
                None,
                "a boss needs floor away from the walls, five tiles or more from each door",
            )];
        }
        let walk = self.distances_to(doorstep(Direction::Down));
        let cut_off = self.cells_of(Tile::Floor).filter(|&cell| !walk.reaches(cell));
        cut_off
            .map(error_at("the hero cannot walk here from the lower door: open a way, or fill it in"))
            .collect()
    }

    pub fn cells_of(&self, wanted: Tile) -> impl Iterator<Item = IVec2> {
        self.tiles.cells().filter(move |&(_, &tile)| tile == wanted).map(|(cell, _)| cell)
    }

    /// Walking distances, in tiles.
    pub fn distances_to(&self, goals: impl IntoIterator<Item = IVec2>) -> Distances {
        Distances::new(self.tiles.size(), goals, |cell| self.tiles[cell] == Tile::Floor)
    }

    /// The pillar or pit that overlaps `circle` most. The circle must be less than a tile across.
    pub fn obstacle(&self, circle: Circle, flies: bool) -> Option<Rect> {
        let first = cell_at(circle.centre - circle.radius);
        let near = [first, first + IVec2::X, first + IVec2::Y, first + 1]
            .into_iter()
            .filter(|&cell| self.tiles[cell].stops(flies));
        let gap = |rect: &Rect| rect.clamp(circle.centre).distance_squared(circle.centre);
        near.map(tile).filter(|&rect| circle.touches_box(rect)).min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// How far `circle` gets along `motion` before a pillar or a pit stops it.
    pub fn clear_path(&self, circle: Circle, motion: Vec2, flies: bool) -> Vec2 {
        let obstacles = self.obstacles.iter().filter(|&&cell| self.tiles[cell].stops(flies));
        motion
            * obstacles
                .filter_map(|&cell| sweep(circle, motion, tile(cell)))
                .fold(1.0, |least, hit| hit.time.min(least))
    }

    /// Where a ray from `from` meets a pillar or a wall. `direction` is a unit vector.
    pub fn ray_end(&self, from: Vec2, direction: Vec2) -> Vec2 {
        let to_walls = (Vec2::select(direction.cmpgt(Vec2::ZERO), FLOOR.max, FLOOR.min) - from) / direction;
        let length = to_walls.x.abs().min(to_walls.y.abs());
        from + self.clear_path(Circle::new(from, 1.0), direction * length, true)
    }

    /// `wanted` if `radius` is clear round it, or else the middle of the nearest floor tile that `is_free`.
    pub fn place_near(&self, wanted: Vec2, radius: f32, is_free: impl Fn(Vec2) -> bool) -> Vec2 {
        let is_clear = self.obstacle(Circle::new(wanted, radius), false).is_none();
        let floor = self.cells_of(Tile::Floor).map(|cell| tile(cell).centre());
        let places = is_clear.then_some(wanted).into_iter().chain(floor).filter(|&place| is_free(place));
        places.min_by(|a, b| a.distance(wanted).total_cmp(&b.distance(wanted))).unwrap_or(wanted)
    }
}
