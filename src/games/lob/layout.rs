//! Where a level's bricks and coins are, read from a text grid.

use glam::{IVec2, Vec2, ivec2};

use super::court::{CELL, FIELD, GRID_SIZE};
use super::sliding_row::SlidingRow;
use crate::base::{Diagnostic, GridText, Rect};

pub const LEGEND: &str = "#*+.";
pub const NO_COIN: &str = "there is no star-coin: add a *";
const BRICK: char = '#';
/// The symbols of the two sets of coins, which take turns in this order.
pub const COIN_SETS: [char; 2] = ['*', '+'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brick {
    pub rect: Rect,
    /// The middle of the nearest gap that a ball on top of this brick can fall through.
    pub drop_x: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub bricks: Vec<Brick>,
    pub sliding_rows: Vec<SlidingRow>,
    pub has_net: bool,
    /// There is at least one set, and none is empty.
    pub coin_sets: Vec<Vec<Vec2>>,
}

impl Layout {
    pub fn new(grid: &GridText) -> Result<Self, Vec<Diagnostic>> {
        check_size(grid)?;
        let mut diagnostics = Vec::new();
        let mut bricks = Vec::new();
        for cell in grid.find(BRICK) {
            let above = cell - IVec2::Y;
            let drop = nearest_drop(above, |cell| is_solid(grid, cell));
            // Report each pocket once, at its left end.
            if drop.is_none() && !is_solid(grid, above) && is_solid(grid, above - IVec2::X) {
                let message = "the ball could never leave this pocket: open one end of it, or fill it in";
                diagnostics.push(Diagnostic::error(grid.position_of(above), message));
            }
            let drop_x = tile(grid, drop.unwrap_or(cell)).centre().x;
            bricks.push(Brick { rect: tile(grid, cell), drop_x });
        }
        let set_of = |symbol| grid.find(symbol).map(|cell| tile(grid, cell).centre()).collect::<Vec<_>>();
        let coin_sets: Vec<_> = COIN_SETS.into_iter().map(set_of).filter(|set| !set.is_empty()).collect();
        if coin_sets.is_empty() {
            diagnostics.push(Diagnostic::error(None, NO_COIN));
        }
        if diagnostics.is_empty() {
            Ok(Self { bricks, sliding_rows: Vec::new(), has_net: false, coin_sets })
        } else {
            Err(diagnostics)
        }
    }
}

pub fn check_size(grid: &GridText) -> Result<(), Vec<Diagnostic>> {
    let Some((cell, _)) = grid.symbols.cells().find(|(cell, _)| cell.cmpge(GRID_SIZE).any()) else {
        return Ok(());
    };
    let message = format!("a court is at most {} columns by {} rows", GRID_SIZE.x, GRID_SIZE.y);
    Err(vec![Diagnostic::error(grid.position_of(cell), message)])
}

/// A cell's rectangle in the field.
pub fn tile(grid: &GridText, cell: IVec2) -> Rect {
    Rect::tile(FIELD.min, CELL, cell + ivec2(margin(grid), 0))
}

/// The columns between the left wall and a narrow grid, which is centred in the court.
pub fn margin(grid: &GridText) -> i32 {
    (GRID_SIZE.x - grid.symbols.size().x) / 2
}

/// Whether `cell` is a brick, a wall or the ceiling.
fn is_solid(grid: &GridText, cell: IVec2) -> bool {
    cell.y < 0
        || !(0..GRID_SIZE.x).contains(&(cell.x + margin(grid)))
        || grid.symbols.get(cell) == Some(&BRICK)
}

/// The nearest cell with nothing under it that can be reached along the row from `start`.
pub fn nearest_drop(start: IVec2, is_solid: impl Fn(IVec2) -> bool) -> Option<IVec2> {
    let along = |step: IVec2| {
        let mut open = (0..).map(|steps| start + step * steps).take_while(|&cell| !is_solid(cell));
        open.find(|&cell| !is_solid(cell + IVec2::Y))
    };
    [IVec2::NEG_X, IVec2::X].into_iter().filter_map(along).min_by_key(|cell| (cell.x - start.x).abs())
}
