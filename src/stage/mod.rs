//! Joins rules, views and bots into scenes, and runs scenes in time. `play`, `sim` and the tests all come through here.

mod beat;
mod game;
mod pacer;
#[cfg(test)]
pub mod rig;
mod run;
mod scene;
mod session;

pub use game::{Game, Launch, Medal, Mode, Moment, View, Viewer};
pub use run::{Run, assemble};
pub use scene::{Request, Scene, Stage};
pub use session::{Driver, Outcome, Session};
