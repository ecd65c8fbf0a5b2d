//! The bottom layer: ticks and timers, geometry, collision, grids, random numbers and diagnostics.

mod diagnostic;
mod distances;
pub mod falling;
#[cfg(test)]
pub mod fuzz;
mod geometry;
mod grid;
mod grid_text;
mod maths;
mod progress;
mod random;
mod signal;
mod source;
mod sweep;
mod text;
mod time;

pub use diagnostic::{CheckResult, Diagnostic, Diagnostics, counted};
pub use distances::Distances;
pub use geometry::{Circle, Direction, Rect};
pub use grid::{Grid, positions};
pub use grid_text::{GridText, Row};
pub use maths::squared;
pub use progress::Progress;
pub use random::{Random, fresh_seed, seeded};
pub use signal::StopSignal;
pub use source::{Position, Source};
pub use sweep::{Hit, sweep, sweep_all};
pub use text::{is_printable, printable, printable_lines, printable_path};
pub use time::{Clock, Interpolated, KeyRepeat, TICK, TICKS_PER_SECOND, Timer, ticks};
