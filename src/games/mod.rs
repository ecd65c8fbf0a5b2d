//! The games. Each is a folder of rules, a view and a bot, and none names another.

mod clara;
mod lob;
mod moonwing;
mod saturday;
mod umbra;

pub use self::clara::{GhostPose, SCARE_SECONDS, ghost_showcase};
pub use self::saturday::FOOD_REGIONS;
use crate::engine::Game;

/// In the menu's order.
pub static GAMES: &[&Game] = &[&saturday::GAME, &clara::GAME, &moonwing::GAME, &lob::GAME, &umbra::GAME];
