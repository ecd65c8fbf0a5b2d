//! Descent: a run through three floors to a last boss, with relics to choose on the way.
//! `docs/games/umbra-descent.md` defines the rules D1 to D12 that the code and the tests cite.

mod bot;
mod checkpoint;
pub mod choice;
pub mod codex;
pub mod depth;
mod event;
pub mod floors;
pub mod foes;
pub mod route;
mod rules;
mod run;
mod showcase;
mod sight;
mod stations;
pub mod wares;

pub use self::bot::DescentBot;
pub use self::event::DescentEvent;
pub use self::rules::{Descent, ENDING_SECONDS};
pub use self::run::Run;
pub use self::showcase::full_build;
