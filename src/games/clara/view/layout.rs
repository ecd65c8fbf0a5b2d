//! Where a maze of any shape goes on the screen, and where that leaves room for the signs.

use std::ops::Range;

use glam::{BVec2, IVec2, Vec2, ivec2, vec2};

use crate::base::{Direction, Rect};
use crate::canvas::{Canvas, SCREEN};
use crate::games::clara::maze::Maze;

/// The side of a tile in field units, which are those that the art is drawn in.
pub const TILE: f32 = 64.0;
/// In canvas units. The limit keeps a tiny maze from becoming a close-up.
const MAX_TILE_SIZE: f32 = 76.0;
/// A maze whose tiles would be smaller than this scrolls instead, with tiles of the second size.
const MIN_TILE_SIZE: f32 = 22.0;
const SCROLLING_TILE_SIZE: f32 = 42.0;
/// How far a closed edge scrolls in from the side of its pane: enough to clear the signs and the map.
const EDGE_MARGIN: f32 = 190.0;
/// How far a log sticks out of the maze, in tiles.
const LOG_LENGTH: f32 = 1.3;
/// No sprite reaches farther than this from its tile's centre, in tiles.
const SPRITE_REACH: f32 = 2.0;

/// A place for a maze: the box for its tiles, and the larger one that its logs must keep within.
struct Room {
    tiles: Rect,
    logs: Rect,
}

const UNDER_THE_SIGNS: Room =
    Room { tiles: Rect::new(70.0, 68.0, 1140.0, 634.0), logs: Rect::new(0.0, 68.0, 1280.0, 652.0) };
const BETWEEN_THE_SIGNS: Room =
    Room { tiles: Rect::new(310.0, 16.0, 660.0, 688.0), logs: Rect::new(290.0, 0.0, 700.0, 720.0) };

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The part of the screen that shows the maze: all of it, unless two players each have a half.
    pub pane: Rect,
    /// The maze, in canvas units.
    pub on_screen: Rect,
    pub signs_beside: bool,
    /// The axes on which the maze has openings and scrolls. It is drawn end to end there, with no logs.
    pub repeats: BVec2,
    scrolls: BVec2,
    /// In tiles.
    size: Vec2,
}

impl Layout {
    pub fn new(maze: &Maze, pane: Rect) -> Self {
        let size = maze.size().as_vec2();
        let opens = |way| maze.openings().any(|(_, out)| out == way);
        let has_logs = BVec2::new(opens(Direction::Right), opens(Direction::Down));
        let with_logs = size + Vec2::select(has_logs, Vec2::splat(2.0 * LOG_LENGTH), Vec2::ZERO);
        let tile_in = |room: &Room| {
            (room.tiles.size() / size).min(room.logs.size() / with_logs).min_element().min(MAX_TILE_SIZE)
        };
        let is_narrow = tile_in(&BETWEEN_THE_SIGNS) > tile_in(&UNDER_THE_SIGNS);
        let room = if is_narrow { BETWEEN_THE_SIGNS } else { UNDER_THE_SIGNS };
        let (room, tile, scrolls) = if tile_in(&room) >= MIN_TILE_SIZE {
            let centre = Vec2::select(has_logs, room.logs.centre(), room.tiles.centre());
            (Rect::around(centre, room.tiles.size()), tile_in(&room), BVec2::FALSE)
        } else {
            let room = UNDER_THE_SIGNS.logs.intersection(pane);
            (room, SCROLLING_TILE_SIZE, (with_logs * SCROLLING_TILE_SIZE).cmpgt(room.size()))
        };
        Self {
            pane,
            on_screen: Rect::around(room.centre(), size * tile),
            signs_beside: is_narrow && !scrolls.any(),
            repeats: scrolls & has_logs,
            scrolls,
            size,
        }
    }

    pub fn scrolls(&self) -> bool {
        self.scrolls.any()
    }

    /// A new layout, scrolled so that the point `tiles` is in the middle, or as near as a closed edge allows.
    pub fn looking_at(self, tiles: Vec2) -> Self {
        let shift = tiles_to_field((self.size - 1.0) / 2.0 - tiles) * self.scale();
        let reach = ((self.on_screen.size() - self.pane.size()) / 2.0 + EDGE_MARGIN).max(Vec2::ZERO);
        let shift = Vec2::select(self.repeats, shift, shift.clamp(-reach, reach));
        let centre = self.on_screen.centre() + Vec2::select(self.scrolls, shift, Vec2::ZERO);
        Self { on_screen: Rect::around(centre, self.on_screen.size()), ..self }
    }

    /// A canvas in field units.
    pub fn field<'c>(&self, canvas: &'c mut Canvas) -> Canvas<'c> {
        canvas.mapped(
            Rect::around(tiles_to_field(self.size - 1.0) / 2.0, tiles_to_field(self.size)),
            self.on_screen,
        )
    }

    /// Canvas units per field unit.
    pub fn scale(&self) -> f32 {
        self.on_screen.size().x / (self.size.x * TILE)
    }

    pub fn tiles_to_screen(&self, tiles: Vec2) -> Vec2 {
        self.on_screen.min + tiles_to_field(tiles + vec2(0.5, 0.5)) * self.scale()
    }

    /// What the pane shows, in tiles.
    pub fn sight(&self) -> Rect {
        let to_tiles = |point: Vec2| (point - self.on_screen.min) / (TILE * self.scale()) - 0.5;
        Rect { min: to_tiles(self.pane.min), max: to_tiles(self.pane.max) }
    }

    /// The tiles whose sprites may show. Round a maze that scrolls, some lie beyond its edges.
    pub fn window(&self) -> Window {
        if !self.scrolls() {
            return Window { columns: 0..self.size.x as i32, rows: 0..self.size.y as i32 };
        }
        let sight = self.sight().grown(Vec2::splat(SPRITE_REACH));
        let (min, max) = (sight.min.floor().as_ivec2(), sight.max.ceil().as_ivec2());
        Window { columns: min.x..max.x + 1, rows: min.y..max.y + 1 }
    }

    /// Whether a tile is one of the maze's, or of a repeat of it.
    pub fn holds(&self, cell: IVec2) -> bool {
        (self.repeats | (cell.cmpge(IVec2::ZERO) & cell.cmplt(self.size.as_ivec2()))).all()
    }

    /// How far each repeat of the maze that may show is from the maze itself, in tiles.
    pub fn shifts(&self) -> impl Iterator<Item = Vec2> + Clone + use<> {
        let (size, sight) = (self.size, self.sight().grown(Vec2::splat(SPRITE_REACH)));
        let [first, last] = [sight.min, sight.max]
            .map(|corner| Vec2::select(self.repeats, ((corner + 0.5) / size).floor(), Vec2::ZERO).as_ivec2());
        let repeats = Window { columns: first.x..last.x + 1, rows: first.y..last.y + 1 };
        repeats.cells().map(move |repeat| repeat.as_vec2() * size)
    }

    /// The repeat of a point that is nearest to `other`.
    pub fn nearest(&self, point: Vec2, other: Vec2) -> Vec2 {
        point + Vec2::select(self.repeats, ((other - point) / self.size).round() * self.size, Vec2::ZERO)
    }

    /// How far a point has gone out of the maze and into a log, in tiles.
    pub fn overhang(&self, point: Vec2) -> Vec2 {
        Vec2::select(self.repeats, Vec2::ZERO, point - point.clamp(Vec2::ZERO, self.size - 1.0))
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }
}

/// A box of tiles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Window {
    columns: Range<i32>,
    rows: Range<i32>,
}

impl Window {
    /// Row by row, from the top left.
    pub fn cells(self) -> impl Iterator<Item = IVec2> + Clone {
        self.rows.flat_map(move |y| self.columns.clone().map(move |x| ivec2(x, y)))
    }
}

/// The half of the screen for each of two seats.
pub fn half_screen(seat: usize) -> Rect {
    Rect::tile(Vec2::ZERO, SCREEN.size() * vec2(0.5, 1.0), ivec2(seat as i32, 0))
}

pub fn tiles_to_field(tiles: Vec2) -> Vec2 {
    tiles * TILE
}
