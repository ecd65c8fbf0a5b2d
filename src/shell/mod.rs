//! What stands round the games: the menu, the way in and out of them, the overlays, and the benchmark's workload.

mod arcade;
mod lab;
mod menu;
mod meter;
mod notices;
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
