//! Rush: five minutes in a maze that regrows, with a train of ghosts at Clara's heels.
//! The rules R1 to R9 are listed in `docs/games/clara-rush.md`.

pub mod bot;
pub mod chain;
mod den;
mod encounters;
pub mod event;
pub mod food;
pub mod halves;
mod route;
pub mod rules;
mod snapshot;
pub mod speed;
pub mod train;

pub use self::bot::RushBot;
pub use self::rules::Rush;
