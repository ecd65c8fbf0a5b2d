//! A day's five rounds, and the points that each gives. Everyone must agree on these, so none of it may change.

use std::ops::RangeInclusive;

use chrono::NaiveDate;

use crate::base::{fresh_seed, seeded};
use crate::engine::rules::Seed;
use crate::engine::{DailyRound, Game, Launch, Mode, Origin};

/// The days that a code has room for.
pub const DAILY_DATES: RangeInclusive<NaiveDate> =
    NaiveDate::from_ymd_opt(1970, 1, 1).unwrap()..=NaiveDate::from_ymd_opt(2148, 12, 31).unwrap();
pub const ROUNDS: usize = 5;
/// What a round gives at most.
pub const MAX_POINTS: u32 = 1000;

#[derive(Clone, Copy)]
pub struct Round {
    pub game: &'static Game,
    pub rules: &'static DailyRound,
}

pub fn rounds(games: &[&'static Game]) -> impl Iterator<Item = Round> {
    games.iter().filter_map(|&game| Some(Round { game, rules: game.daily.as_ref()? })).take(ROUNDS)
}

/// `scores` are the games' own, in the order of the rounds.
pub fn total(games: &[&'static Game], scores: &[u32]) -> u32 {
    rounds(games).zip(scores).map(|(round, &score)| round.points(score)).sum()
}

/// Days since the first of [`DAILY_DATES`].
pub fn day_number(date: NaiveDate) -> u64 {
    (date - *DAILY_DATES.start()).num_days().unsigned_abs()
}

impl Round {
    pub fn mode(self) -> &'static Mode {
        &self.game.modes[self.rules.mode]
    }

    /// In proportion to the score, up to full marks.
    pub fn points(self, score: u32) -> u32 {
        score.min(self.rules.full_marks) * MAX_POINTS / self.rules.full_marks
    }

    /// It starts past any title screen, and with nothing that a player has unlocked. `index` is its place in the day.
    pub fn origin(self, date: NaiveDate, index: usize) -> Origin {
        let seed = fresh_seed(&mut seeded(day_number(date) * ROUNDS as u64 + index as u64));
        Origin {
            restart: Some(Seed::Number(seed)),
            time_limit: Some(self.rules.seconds),
            ..Origin::new(self.game, self.mode(), Launch::new(seed))
        }
    }
}
