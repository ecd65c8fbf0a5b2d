//! A finished pentathlon as a few lines of text, to paste to a friend.

use chrono::NaiveDate;

use super::code;
use super::pentathlon::streak;
use super::rounds::{MAX_POINTS, ROUNDS, rounds, total};
use crate::app::arcade::initials::initials_of;
use crate::app::arcade::root::Shared;
use crate::base::printable;
use crate::store::DailyTry;

const BAR_CELLS: u32 = 10;

/// The rounds are those of the first of `tries`. Their bars come first, so that they line up in any font.
pub fn text(date: NaiveDate, tries: &[DailyTry], counts: bool, shared: &Shared) -> String {
    let (Shared { games, profile, .. }, own) = (shared, &tries[0]);
    let points = total(games, &own.scores);
    let mut lines = vec![format!("Pentacade daily {date}: {points} of {}", MAX_POINTS * ROUNDS as u32)];
    for (round, &score) in rounds(games).zip(&own.scores) {
        let points = round.points(score);
        let filled = (points * BAR_CELLS + MAX_POINTS / 2) / MAX_POINTS;
        let bar = String::from_iter((0..BAR_CELLS).map(|cell| if cell < filled { '■' } else { '□' }));
        lines.push(format!("{bar} {points} {}", round.game.title));
    }
    if tries.len() > 1 {
        let totals = tries.iter().enumerate().map(|(player, attempt)| {
            format!("{} {}", printable(initials_of(player, &profile.settings)), total(games, &attempt.scores))
        });
        lines.push(Vec::from_iter(totals).join(", "));
    }
    let standing = match (counts, own.is_late) {
        (false, _) => "Practice".to_owned(),
        (true, true) => "First try, on a later day".to_owned(),
        (true, false) => format!("First try, streak {}", streak(profile.scores(), date)),
    };
    let speed =
        if own.speed_percent < 100 { format!(", at {}% speed", own.speed_percent) } else { String::new() };
    lines.push(format!("{standing}{speed}. Code {}", code::write(date, points)));
    lines.join("\n")
}
