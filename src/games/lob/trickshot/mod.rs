//! Trickshot: puzzle courts, each to be cleared of coins in as few lobs as its par.

pub mod aim;
pub mod bot;
mod built_in;
mod check;
pub mod court;
mod event;
mod file;
pub mod flight;
mod motion;
mod retry;
pub mod rules;
pub mod search;
mod snapshot;
mod steering;
pub mod tally;

pub use self::bot::TrickshotBot;
pub use self::built_in::{COURTS, COURTS_PER_SET, courts, title};
pub use self::check::check;
pub use self::event::{Event, RetryCost};
pub use self::file::{is_court, unused_par};
pub use self::rules::{RETRY, Trickshot};
