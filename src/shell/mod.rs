//! What stands round the games: the menu, the way in and out of them, and the benchmark's workload.

mod arcade;
mod menu;
mod notices;
#[cfg(test)]
mod tests;
mod workload;

pub use arcade::Arcade;
pub use notices::Notices;
pub use workload::Workload;
