//! The arcade: the menu, the games and the options, in a window with sound.

mod aids;
mod display;
mod effects;
mod game_scene;
mod levels;
mod medals;
mod menu;
mod options;
mod progress;
mod root;
mod safeguards;
mod seating;
#[cfg(test)]
mod tests;
mod window;

pub use self::window::run;
use super::GameSetup;
use crate::window::PresentMode;

#[derive(Default)]
pub struct ArcadeOptions {
    /// The game to open on, in place of the menu.
    pub game: Option<GameSetup>,
    /// By default, each launch has another seed.
    pub seed: Option<u64>,
    /// These two stand in for their settings, and are never saved.
    pub present_mode: Option<PresentMode>,
    pub max_fps: Option<f64>,
}

/// Steps through a list of `count` things, and round its ends.
fn wrapped(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}
