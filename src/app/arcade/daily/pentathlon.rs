//! One try at a day's rounds, by up to four who take turns.

use chrono::{NaiveDate, SecondsFormat, Utc};

use super::rounds::{ROUNDS, rounds};
use crate::engine::{Game, PlayedBy, Session};
use crate::store::{DailyTry, Profile, Scores};

pub const MAX_TURN_TAKERS: usize = 4;

pub struct Pentathlon {
    pub date: NaiveDate,
    /// One for each player. The first is the owner's, and only that one is ever kept.
    pub tries: Vec<DailyTry>,
    /// Whether it is the owner's first try, and so counts.
    pub counts: bool,
    /// Whose round was begun last.
    turn: usize,
}

impl Pentathlon {
    /// A first try that was left unfinished goes on. A day that has not come can only be practised.
    pub fn new(date: NaiveDate, today: NaiveDate, players: usize, scores: &Scores) -> Self {
        let (kept, started) =
            (scores.daily().get(&date), Utc::now().to_rfc3339_opts(SecondsFormat::Micros, true));
        let fresh = DailyTry { started, is_late: date < today, scores: Vec::new(), speed_percent: 100 };
        let counts = date <= today && !kept.is_some_and(is_finished);
        let mut tries = vec![fresh; players];
        if let Some(kept) = kept.filter(|_| counts) {
            tries[0] = DailyTry { is_late: date < today, ..kept.clone() };
        }
        Self { date, tries, counts, turn: 0 }
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The player and the round that come next. Everyone plays a round before anyone plays the next.
    pub fn next(&self) -> Option<(usize, usize)> {
        let turns = self.tries.iter().map(|attempt| attempt.scores.len()).enumerate();
        turns.min_by_key(|&(_, round)| round).filter(|&(_, round)| round < ROUNDS)
    }

    pub fn is_finished(&self) -> bool {
        self.next().is_none()
    }

    /// The round is used up from now on, so that quitting gives no second try at it.
    pub fn begin_round(&mut self, games: &[&'static Game], profile: &mut Profile) -> Option<Session> {
        let (player, index) = self.next()?;
        let mut session =
            Session::of(rounds(games).nth(index)?.origin(self.date, index), PlayedBy::Human).ok()?;
        (self.turn, session.is_guest) = (player, player > 0);
        self.tries[player].scores.push(0);
        self.save(profile);
        Some(session)
    }

    /// How the round that was begun last stands.
    pub fn note_score(&mut self, score: u32, speed_percent: u32, profile: &mut Profile) {
        let DailyTry { scores, speed_percent: lowest, .. } = &mut self.tries[self.turn];
        *lowest = speed_percent.min(*lowest);
        if let Some(last) = scores.last_mut() {
            *last = score;
        }
        self.save(profile);
    }

    fn save(&self, profile: &mut Profile) {
        if self.counts && profile.scores().daily().get(&self.date) != Some(&self.tries[0]) {
            profile.record_quietly(|scores| scores.enter_daily(self.date, &self.tries[0]));
        }
    }
}

pub fn is_finished(first_try: &DailyTry) -> bool {
    first_try.scores.len() >= ROUNDS
}

/// Whether that day's pentathlon was finished, and not made up later.
pub fn is_in_streak(scores: &Scores, date: NaiveDate) -> bool {
    scores.daily().get(&date).is_some_and(|first_try| is_finished(first_try) && !first_try.is_late)
}

fn days_in_a_row(scores: &Scores, last: NaiveDate) -> usize {
    std::iter::successors(Some(last), NaiveDate::pred_opt)
        .take_while(|&date| is_in_streak(scores, date))
        .count()
}

/// It stands until today has gone by unplayed.
pub fn streak(scores: &Scores, today: NaiveDate) -> usize {
    let last = if is_in_streak(scores, today) { Some(today) } else { today.pred_opt() };
    last.map_or(0, |last| days_in_a_row(scores, last))
}

pub fn longest_streak(scores: &Scores) -> usize {
    let ends_one = |date: &&NaiveDate| date.succ_opt().is_none_or(|next| !is_in_streak(scores, next));
    scores.daily().keys().filter(ends_one).map(|&last| days_in_a_row(scores, last)).max().unwrap_or(0)
}
