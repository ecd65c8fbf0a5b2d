//! What a game declares about itself.

use super::Run;
use crate::base::{CheckResult, Diagnostic, Source};
use crate::canvas::widgets::Prompt;
use crate::canvas::{Colour, EffectSlot};
use crate::input::GameActions;

pub struct Game {
    /// The game's name on the command line and in the scores file. Its folder has the same name.
    pub name: &'static str,
    pub title: &'static str,
    /// The colour of the game's cabinet.
    pub colour: Colour,
    /// The actions that it adds to the shared ones. The Controls page and the settings file list them.
    pub actions: GameActions,
    /// How to play, for the hint and the pause dialog.
    pub controls: &'static [Prompt],
    pub assists: &'static [Assist],
    /// Where its view runs effects. `--shaders` and the lab look for a file for each.
    pub effects: &'static [&'static EffectSlot],
    /// A game with a title screen shows its controls there. The others get a hint as they start.
    pub has_title_screen: bool,
    /// The first mode is `classic`, the default.
    pub modes: &'static [Mode],
    /// How many of its built-in levels a run can start at.
    pub starting_levels: u32,
    /// Indexed by [`MedalTier`](super::rules::MedalTier).
    pub medals: [Medal; 3],
    /// Validates a user's level file. `None` if the game has no level files.
    pub check: Option<fn(&Source) -> CheckResult>,
}

/// Every mode of every game, in the menu's order.
pub fn all_modes(games: &[&'static Game]) -> impl Iterator<Item = (&'static Game, &'static Mode)> {
    games.iter().flat_map(|&game| game.modes.iter().map(move |mode| (game, mode)))
}

type Start = fn(Launch) -> Result<Box<dyn Run>, Vec<Diagnostic>>;

/// One way to play a game.
pub struct Mode {
    /// The mode's name on the command line and in the scores file.
    pub name: &'static str,
    pub title: &'static str,
    /// One line for the menu.
    pub blurb: &'static str,
    /// Whether it can be played on a user's level file.
    pub takes_levels: bool,
    pub start: Start,
}

/// [`Rules::has_earned`](super::rules::Rules::has_earned) says when a medal is won.
pub struct Medal {
    pub title: &'static str,
    pub goal: &'static str,
}

/// An aid that a game's view draws, unless the player switches it off on the Settings page.
pub struct Assist {
    /// The assist's name in the settings file: a-z, 0-9 and _. No two settings may share one.
    pub name: &'static str,
    pub title: &'static str,
    pub help: &'static str,
}

/// What a run starts from.
#[derive(Clone, Copy)]
pub struct Launch<'a> {
    pub seed: u64,
    /// A user's file, in place of the built-in levels.
    pub levels: Option<&'a Source>,
    /// From 1 to [`Game::starting_levels`].
    pub first_level: u32,
}

impl Launch<'_> {
    /// Starts on the first of the built-in levels.
    pub fn new(seed: u64) -> Self {
        Self { seed, levels: None, first_level: 1 }
    }
}
