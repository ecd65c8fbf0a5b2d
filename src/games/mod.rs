//! The games. Each is a folder of rules, a view and a bot, and none names another.
//!
//! The build script lists each of these modules' `GAME` in [`GAMES`], in this order, which is the menu's.

mod saturday;

mod clara;

mod moonwing;

mod lob;

mod umbra;

pub use self::clara::{GhostPose, SCARE_SECONDS, ghost_showcase};
pub use self::saturday::FOOD_PICTURES;

pub static GAMES: &[&crate::stage::Game] = include!(concat!(env!("OUT_DIR"), "/games.rs"));
