//! A bot that gathers a train of a chosen length, and then takes a mushroom. Its key presses come late, as a person's do.

use glam::{IVec2, Vec2};
use rand::RngExt;

use super::route;
use super::rules::Rush;
use crate::base::{Direction, Random, Timer};
use crate::engine::rules::{Bot, Phase};
use crate::input::{Action, Input};

/// No other length scores clearly better: `docs/games/clara-rush.md` has the figures.
pub const BEST_LENGTH: usize = 30;
/// The bot chooses a turn one tile ahead. The press comes up to this much later, and most often much sooner.
const MAX_LATENESS_SECONDS: f32 = 0.2;
/// A turn within this many tiles of the last press is one movement of the hand with it, and so is no later.
const QUICK_TURN: f32 = 0.75;
/// With less time than this left, the bot takes a mushroom for any train.
const LAST_CALL_SECONDS: f32 = 8.0;

pub struct RushBot {
    /// The length of train at which it makes for a mushroom.
    wanted_length: usize,
    held: Input,
    /// A choice, and the wait until its key goes down.
    reaching_for: Option<(Direction, Timer)>,
    /// The tile that it last chose a direction for.
    chosen_for: Option<IVec2>,
}

impl Default for RushBot {
    fn default() -> Self {
        Self::wanting(BEST_LENGTH)
    }
}

impl Bot<Rush> for RushBot {
    fn input(&mut self, rules: &Rush, _seat: usize, random: &mut Random) -> Input {
        if rules.phase != Phase::Playing {
            *self = Self::wanting(self.wanted_length);
            return self.held;
        }
        let walker = &rules.round.clara.walker;
        let (next, distance) = walker.ahead();
        let is_stuck = walker.is_centred() && walker.position.step() == Vec2::ZERO;
        if self.reaching_for.is_none() && (self.chosen_for != Some(next) || is_stuck) {
            self.chosen_for = Some(next);
            let way = self.best_way(rules, next).unwrap_or(walker.heading);
            if self.held != Input::holding(Action::toward(way)) {
                let lateness = MAX_LATENESS_SECONDS * random.random::<f32>() * random.random::<f32>();
                self.reaching_for =
                    Some((way, Timer::seconds(if distance < QUICK_TURN { 0.0 } else { lateness })));
            }
        }
        if let Some((way, wait)) = &mut self.reaching_for {
            wait.tick();
            // Turning back is instant, so it waits until she has eaten what is on the tile.
            let is_early =
                *way == walker.heading.opposite() && self.chosen_for == Some(next) && walker.cell() != next;
            if !wait.is_running() && !is_early {
                self.held = Input::holding(Action::toward(*way));
                self.reaching_for = None;
            }
        }
        self.held
    }
}

impl RushBot {
    pub fn wanting(wanted_length: usize) -> Self {
        Self { wanted_length, held: Input::default(), reaching_for: None, chosen_for: None }
    }

    fn best_way(&self, rules: &Rush, here: IVec2) -> Option<Direction> {
        let (round, length) = (&rules.round, rules.train.length());
        let is_followed = length > 0 && !round.scare.is_running();
        let back = round.clara.walker.heading.opposite();
        let ways = Direction::ALL.into_iter().filter(|&way| round.level.maze.clara_can_move(here, way));
        let mut ways = ways.filter(|&way| !(is_followed && way == back));
        if ways.clone().count() == 1 {
            return ways.next();
        }
        let wanted = if rules.clock.seconds_left() < LAST_CALL_SECONDS { 1 } else { self.wanted_length };
        route::best_way(rules, here, ways, is_followed && length >= wanted)
    }
}
