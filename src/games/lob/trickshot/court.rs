//! A court's pieces, and what a player has done to them.

use arrayvec::ArrayVec;
use glam::{IVec2, Vec2, ivec2};

use super::aim::Spot;
use crate::base::{Grid, Rect, positions};
use crate::games::lob::court::{CELL, FIELD, GRID_SIZE};

/// The most coins in a court, and the most heaps of sand. Each has a bit.
pub const MAX_OF_A_KIND: usize = u64::BITS as usize;
/// A user's court has this many. The built-in ones have their own.
const SPARE_LOBS: u32 = 3;
/// The grid, and the row under it, from which a ball can touch the last.
const MAP_SIZE: IVec2 = ivec2(GRID_SIZE.x, GRID_SIZE.y + 1);

/// A `side` is -1 for the left and 1 for the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Coin {
        bit: u64,
    },
    Brick,
    /// Sand bricks that share a side are one heap, with one bit, and crumble together.
    Sand {
        bit: u64,
    },
    Spring {
        side: f32,
    },
    Fan {
        side: f32,
    },
    /// `twin` is an index into the court's pieces.
    Portal {
        pair: usize,
        twin: usize,
    },
    Switch,
    Gate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub kind: Kind,
    pub cell: IVec2,
}

impl Piece {
    pub fn rect(self) -> Rect {
        Rect::tile(FIELD.min, CELL, self.cell)
    }

    pub fn centre(self) -> Vec2 {
        self.rect().centre()
    }
}

/// What has happened to a court that alters a ball's flight. Coins do not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Changes {
    /// A bit for each heap of sand that has crumbled.
    pub crumbled: u64,
    pub are_gates_open: bool,
}

impl Changes {
    pub fn is_solid(self, kind: Kind) -> bool {
        match kind {
            Kind::Brick | Kind::Fan { .. } => true,
            Kind::Sand { bit } => self.crumbled & bit == 0,
            Kind::Gate => !self.are_gates_open,
            Kind::Coin { .. } | Kind::Spring { .. } | Kind::Portal { .. } | Kind::Switch => false,
        }
    }
}

/// What a ball in one cell must look out for.
#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    /// The indices of the pieces in this cell and the eight round it. A ball reaches no others within a tick.
    pub pieces: ArrayVec<u8, 9>,
    /// The sum of the sides that fans blow toward here.
    pub wind: f32,
}

#[derive(Clone, Debug)]
pub struct Court {
    pub title: String,
    /// A line that is shown before the first lob. It may be empty.
    pub hint: String,
    pub par: u32,
    /// A ball lasts for this many lobs more than the par.
    pub spare_lobs: u32,
    /// Where each ball waits for its first lob.
    pub tee: Spot,
    pub pieces: Vec<Piece>,
    /// A bit for each coin.
    pub coins: u64,
    map: Grid<Surroundings>,
}

impl Court {
    pub fn new(title: String, hint: String, par: u32, tee: Spot, pieces: Vec<Piece>) -> Self {
        let (mut map, mut coins) = (Grid::from_fn(MAP_SIZE, |_| Surroundings::default()), 0);
        for (index, piece) in pieces.iter().enumerate() {
            for cell in positions(IVec2::splat(3)).map(|offset| piece.cell + offset - 1) {
                if map.get(cell).is_some() {
                    map[cell].pieces.push(index as u8);
                }
            }
            if let Kind::Coin { bit } = piece.kind {
                coins |= bit;
            }
        }
        let mut court = Self { title, hint, par, spare_lobs: SPARE_LOBS, tee, pieces, coins, map };
        for fan in court.pieces.clone() {
            let Kind::Fan { side } = fan.kind else { continue };
            for steps in 1..=court.wind_length(fan.cell, side) {
                court.map[fan.cell + ivec2(side as i32 * steps, 0)].wind += side;
            }
        }
        court
    }

    /// How many cells a fan blows along: as far as a wall, a brick or another fan.
    pub fn wind_length(&self, fan: IVec2, side: f32) -> i32 {
        let all_gone = Changes { crumbled: u64::MAX, are_gates_open: true };
        let cells = (1..).map(|steps| fan + ivec2(side as i32 * steps, 0));
        cells.take_while(|&cell| !self.is_blocked(cell, all_gone)).count() as i32
    }

    /// `None` well below the grid.
    pub fn surroundings(&self, at: Vec2) -> Option<&Surroundings> {
        self.map.get((at / CELL).as_ivec2())
    }

    /// Whether `cell` holds something solid, or lies beyond a wall or the ceiling.
    pub fn is_blocked(&self, cell: IVec2, changes: Changes) -> bool {
        self.map.get(cell).is_none_or(|near| {
            let mut pieces = near.pieces.iter().map(|&index| self.pieces[usize::from(index)]);
            pieces.any(|piece| piece.cell == cell && changes.is_solid(piece.kind))
        })
    }

    /// The pieces that are coins, but for those that have a bit in `taken`.
    pub fn coins_left(&self, taken: u64) -> impl Iterator<Item = Piece> + Clone {
        self.pieces
            .iter()
            .copied()
            .filter(move |piece| matches!(piece.kind, Kind::Coin { bit } if bit & taken == 0))
    }
}
