//! What a game declares about itself.

use super::Run;
use super::rules::MedalTier;
use crate::base::{CheckResult, Diagnostic, Rect, Source};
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
    /// Indexed by [`MedalTier`].
    pub medals: [Medal; 3],
    /// Where a card with a race's lead or a round's clock hides nothing that matters. It needs 124 by 84.
    pub badge_area: Rect,
    /// Its part in the daily pentathlon.
    pub daily: Option<DailyRound>,
    /// Validates a user's level file. `None` if the game has no level files.
    pub check: Option<fn(&Source) -> CheckResult>,
}

impl Game {
    /// A medal that can be won in `mode`, and its name in the scores file.
    pub fn medal<'a>(&'a self, mode: &'a Mode, tier: MedalTier) -> (&'static str, &'a Medal) {
        match &mode.extras.medals {
            Some(medals) => (medals[tier as usize].0, &medals[tier as usize].1),
            None => (tier.into(), &self.medals[tier as usize]),
        }
    }

    /// How many of its built-in levels a run of `mode` can start at.
    pub fn starting_levels_in(&self, mode: &Mode) -> u32 {
        mode.extras.starting_levels.unwrap_or(self.starting_levels)
    }

    pub fn controls_in(&self, mode: &Mode) -> &'static [Prompt] {
        mode.extras.controls.unwrap_or(self.controls)
    }
}

/// Every mode of every game, in the menu's order.
pub fn all_modes(games: &[&'static Game]) -> impl Iterator<Item = (&'static Game, &'static Mode)> {
    games.iter().flat_map(|&game| game.modes.iter().map(move |mode| (game, mode)))
}

/// Every mode for one player, and then for two, with that number.
pub fn all_seatings(games: &[&'static Game]) -> impl Iterator<Item = (&'static Game, &'static Mode, usize)> {
    let for_two = all_modes(games).filter(|(_, mode)| mode.for_two.is_some());
    all_modes(games).map(|(game, mode)| (game, mode, 1)).chain(for_two.map(|(game, mode)| (game, mode, 2)))
}

/// A day's code stands for the same rounds and points in every release, so none of this may change.
pub struct DailyRound {
    /// An index into the game's modes.
    pub mode: usize,
    pub seconds: u32,
    /// The score that earns all of the round's points: about the 95th percentile of the bot's.
    pub full_marks: u32,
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
    /// `None` if it is for one player only.
    pub for_two: Option<ForTwo>,
    pub extras: ModeExtras,
    pub start: Start,
}

/// What a mode has of its own, in place of its game's.
pub struct ModeExtras {
    /// Whether the menu starts a newcomer on it, and not on the game's first mode.
    pub is_inviting: bool,
    pub controls: Option<&'static [Prompt]>,
    /// Each with its name in the scores file.
    pub medals: Option<[(&'static str, Medal); 3]>,
    /// How far `--start-at` goes.
    pub starting_levels: Option<u32>,
    /// Words for a level in the top tens, in place of its number.
    pub describe_level: Option<fn(u32) -> &'static str>,
    /// Set where each of those starting levels earns a [rating](super::rules::Rules::rating). The menu lists them.
    pub rated_levels: Option<RatedLevels>,
    /// How to start each version of its rules before the present one, from version 1 on. Only replays use them.
    pub earlier_rules: &'static [Start],
}

/// How the menu lists a mode's levels, each with the player's best rating.
pub struct RatedLevels {
    /// What the mode calls a level, such as "chart".
    pub noun: &'static str,
    /// The title of a level, counted from 1.
    pub title: fn(u32) -> &'static str,
    pub per_row: u32,
    pub scale: RatingScale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatingScale {
    /// One of [`GRADES`].
    Grades,
    /// Up to [`MAX_STARS`](super::rules::MAX_STARS).
    Stars,
}

/// From rank 1 to rank 5.
pub const GRADES: [&str; 5] = ["D", "C", "B", "A", "S"];

impl ModeExtras {
    pub const NONE: Self = Self {
        is_inviting: false,
        controls: None,
        medals: None,
        starting_levels: None,
        describe_level: None,
        rated_levels: None,
        earlier_rules: &[],
    };
}

/// A mode as two play it.
pub struct ForTwo {
    /// The name of its top tens in the scores file.
    pub name: &'static str,
    pub blurb: &'static str,
    /// How each of them plays.
    pub controls: &'static [Prompt],
    /// Whether the higher score wins. Otherwise they share a result.
    pub is_versus: bool,
    /// What its top tens rank, as the start of a sentence: see [`Snapshot::record`](super::rules::Snapshot::record).
    pub measure: &'static str,
}

impl Mode {
    /// The version of the rules that [`Self::start`] gives. A replay names the one that it was played by.
    pub fn rules_version(&self) -> usize {
        self.extras.earlier_rules.len() + 1
    }

    /// [`Self::for_two`], if that many play.
    pub fn for_players(&self, players: usize) -> Option<&ForTwo> {
        self.for_two.as_ref().filter(|_| players > 1)
    }

    /// The name of its top tens for this many players.
    pub fn board_name(&self, players: usize) -> &'static str {
        self.for_players(players).map_or(self.name, |for_two| for_two.name)
    }

    /// What those top tens rank.
    pub fn measure(&self, players: usize) -> &'static str {
        self.for_players(players).map_or("Best", |for_two| for_two.measure)
    }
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
    /// From 1 to [`Game::starting_levels`], or to the mode's own.
    pub first_level: u32,
    /// 1, or 2 in a mode that is [for two](Mode::for_two).
    pub players: usize,
}

impl Launch<'_> {
    /// Starts one player on the first of the built-in levels.
    pub fn new(seed: u64) -> Self {
        Self { seed, levels: None, first_level: 1, players: 1 }
    }
}
