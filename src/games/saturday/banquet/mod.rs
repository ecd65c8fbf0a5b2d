//! Banquet mode: composed charts, in which food lands on the beat and the lane forks.
//! The rules B1 to B10 are listed in `docs/games/saturday-banquet.md`.

pub mod bot;
pub mod chart;
pub mod charts;
pub mod event;
pub mod junk;
pub mod player;
mod reader;
pub mod rules;
pub mod serving;
pub mod sides;
pub mod solver;
pub mod tally;
pub mod tray;
pub mod tune;
