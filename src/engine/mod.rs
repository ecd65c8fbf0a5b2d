//! Joins rules, views and bots into scenes, and runs scenes in time. `play`, `sim` and the tests all come through here.

mod game;
#[cfg(test)]
pub mod harness;
pub mod rules;
mod run;
mod scene;
mod session;
mod smoothing;
mod timestep;

pub use game::{DrawContext, Game, Launch, Medal, Mode, View, ViewSettings};
pub use run::{Run, assemble};
pub use scene::{GameLoop, Request, Scene};
pub use session::{Outcome, PlayedBy, Session};
pub use timestep::FixedTimestep;
