//! Dark: twelve nights in which the echo is how you see. `docs/games/moonwing-dark.md` defines the rules N1 to N13
//! that the code and the tests cite.

pub mod bot;
pub mod call;
mod echoes;
mod memory;
pub mod nights;
mod pilot;
mod rules;
pub mod sight;
mod spacing;
pub mod swarms;
pub mod temper;
pub mod webs;
pub mod wind;

pub use self::bot::DarkBot;
pub use self::echoes::JAM_RADIUS;
pub use self::nights::NIGHTS;
pub use self::rules::{Dark, LAST_SECONDS, LIVES};
