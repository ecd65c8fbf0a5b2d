//! The games. Each is a folder of rules, a view and a bot, and none names another.

mod clara;
#[cfg(test)]
#[path = "../../docs/sixth-game/mod.rs"]
pub mod example;
mod lob;
mod moonwing;
mod saturday;
#[cfg(test)]
mod tests;
mod umbra;

pub use self::clara::{DEAD_SPEED, GhostPose, GhostState, SCARE_SECONDS, SCARED_SPEED, ghost_showcase};
pub use self::saturday::FOOD_REGIONS;
pub use self::umbra::full_build_showcase;
use crate::canvas::EffectSlot;
use crate::engine::Game;

/// In the menu's order.
pub static GAMES: &[&Game] = &[&saturday::GAME, &clara::GAME, &moonwing::GAME, &lob::GAME, &umbra::GAME];

/// Every game's slots for effects.
pub fn effect_slots() -> impl Iterator<Item = &'static EffectSlot> {
    GAMES.iter().flat_map(|game| game.effects).copied()
}

/// [`GAMES`] and the manual's sixth game, so that the tests of every game hold the manual to its word. A listed
/// copy of it takes its place.
#[cfg(test)]
pub fn with_example() -> &'static [&'static Game] {
    static ALL: std::sync::LazyLock<Vec<&Game>> = std::sync::LazyLock::new(|| {
        let is_listed = GAMES.iter().any(|game| game.name == example::GAME.name);
        GAMES.iter().copied().chain((!is_listed).then_some(&example::GAME)).collect()
    });
    &ALL
}
