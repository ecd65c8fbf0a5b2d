//! Rush's maze: a fixed middle, between two halves that regrow.

use std::ops::Range;

use glam::{IVec2, ivec2};
use rand::seq::IteratorRandom;

use crate::base::{Grid, GridText, Random, Source, positions};
use crate::games::clara::level::Level;

pub const SIZE: IVec2 = ivec2(29, 15);
const HALF_COLUMNS: i32 = 12;
const LEGEND: &str = "#.$@%?|z*";
const SLEEPER: char = 'z';
const BERRY: char = '*';

macro_rules! part {
    ($name:literal) => {
        include_str!(concat!("../../../../levels/clara/rush/", $name, ".txt"))
    };
}

const MIDDLE: &str = part!("middle");
/// Each is written as a left half. A run starts with the first two.
pub const HALVES: [&str; 10] = [
    part!("long-lane"),
    part!("keyhole"),
    part!("staircase"),
    part!("serpent"),
    part!("horseshoe"),
    part!("hourglass"),
    part!("ladder"),
    part!("pinwheel"),
    part!("fish-hook"),
    part!("orchard"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// `None` in the middle.
    pub fn of(cell: IVec2) -> Option<Self> {
        Self::BOTH.into_iter().find(|side| side.columns().contains(&cell.x))
    }

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn columns(self) -> Range<i32> {
        match self {
            Self::Left => 0..HALF_COLUMNS,
            Self::Right => SIZE.x - HALF_COLUMNS..SIZE.x,
        }
    }

    pub fn cells(self) -> impl Iterator<Item = IVec2> {
        positions(ivec2(HALF_COLUMNS, SIZE.y)).map(move |cell| cell.with_x(cell.x + self.columns().start))
    }
}

#[derive(Clone)]
pub struct Halves {
    /// By side, an index into [`HALVES`].
    shown: [usize; 2],
    symbols: Grid<char>,
}

impl Halves {
    pub fn new(shown: [usize; 2]) -> Self {
        let (middle, [left, right]) = (read(MIDDLE), shown.map(|half| read(HALVES[half])));
        let symbols = Grid::from_fn(SIZE, |cell| match Side::of(cell) {
            Some(Side::Left) => left[cell],
            Some(Side::Right) => right[cell.with_x(SIZE.x - 1 - cell.x)],
            None => middle[cell.with_x(cell.x - HALF_COLUMNS)],
        });
        Self { shown, symbols }
    }

    /// Replaces one side with a half that neither side shows now.
    pub fn regrow(&mut self, side: Side, random: &mut Random) {
        let mut shown = self.shown;
        shown[side as usize] =
            (0..HALVES.len()).filter(|half| !shown.contains(half)).choose(random).unwrap_or(0);
        *self = Self::new(shown);
    }

    /// The whole maze, with all its food. A sleeper lies in a tree, and a berry's spot has a leaf.
    pub fn level(&self) -> Level {
        Level::new(&Grid::from_fn(SIZE, |cell| match self.symbols[cell] {
            SLEEPER => '#',
            BERRY => '.',
            symbol => symbol,
        }))
    }

    pub fn sleepers(&self, side: Side) -> impl Iterator<Item = IVec2> {
        side.cells().filter(|&cell| self.symbols[cell] == SLEEPER)
    }

    /// Where a berry grows on this side.
    pub fn berry_spot(&self, side: Side) -> IVec2 {
        side.cells().find(|&cell| self.symbols[cell] == BERRY).unwrap_or_default()
    }
}

fn read(text: &str) -> Grid<char> {
    GridText::read(&Source::new("rush", text), LEGEND).expect("the tests read every built-in half").symbols
}
