//! What stands round the games: the menu, the way in and out of them, the overlays, and the benchmark's workload.

mod arcade;
mod honours;
mod lab;
mod menu;
mod meter;
mod notices;
mod options;
#[cfg(test)]
mod tests;
mod timing;
mod workload;

pub use arcade::Arcade;
pub use lab::{Knob, Lab, Order};
pub use meter::Meter;
pub use notices::Notices;
pub use timing::{Spread, Summary, Timing};
pub use workload::Workload;

/// Steps through a list of `count` things, and round its ends.
fn wrapped(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}
