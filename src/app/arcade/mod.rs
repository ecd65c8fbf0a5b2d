//! The arcade: the menu, the games and the options, in a window with sound.

mod aids;
mod badge;
mod daily;
mod display;
mod effects;
mod exports;
mod game_scene;
mod initials;
mod letters;
mod levels;
mod medals;
mod menu;
mod options;
mod progress;
mod race;
mod results;
mod root;
mod safeguards;
mod seating;
#[cfg(test)]
mod tests;
mod viewer;
mod window;

use std::path::PathBuf;

use chrono::NaiveDate;

pub use self::daily::DAILY_DATES;
pub use self::race::RaceSetup;
pub use self::window::run;
use super::GameSetup;
use crate::canvas::Colour;
use crate::window::PresentMode;

/// For small print on a card.
const DIM: Colour = Colour::hex(0xcbb8d8);

/// What the window opens on.
#[derive(Default)]
pub enum Opening {
    #[default]
    Menu,
    Game(GameSetup),
    Race(RaceSetup),
    Replay {
        file: PathBuf,
        seconds: Option<f64>,
    },
    /// By default, today's.
    Daily(Option<NaiveDate>),
}

#[derive(Default)]
pub struct ArcadeOptions {
    pub opening: Opening,
    /// A folder of ghost effects, in place of the installed ones.
    pub shaders: Option<PathBuf>,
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
