//! A month of first tries, and the streak.

use chrono::{Datelike, NaiveDate};
use glam::{Vec2, vec2};

use super::pentathlon::{is_finished, is_in_streak, longest_streak, streak};
use super::rounds::total;
use crate::app::arcade::DIM;
use crate::app::arcade::root::Shared;
use crate::base::Rect;
use crate::canvas::{Canvas, Colour, art};

const PANEL: Rect = Rect::new(826.0, 122.0, 374.0, 444.0);
const FIRST_CELL: Vec2 = vec2(863.0, 222.0);
const PITCH: Vec2 = vec2(50.0, 46.0);
const CELL_SIZE: Vec2 = vec2(46.0, 42.0);
const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December",
];
const UNPLAYED: Colour = Colour::hex(0x43345a);

/// Each day of the month that `date` is in, with its cell.
fn days(date: NaiveDate) -> impl Iterator<Item = (NaiveDate, Rect)> {
    let skipped = date.with_day(1).map_or(0, |first| first.weekday().num_days_from_monday());
    (0..).map_while(move |index| {
        let cell = vec2(((skipped + index) % 7) as f32, ((skipped + index) / 7) as f32);
        Some((date.with_day0(index)?, Rect::around(FIRST_CELL + cell * PITCH, CELL_SIZE)))
    })
}

/// The day under `pointer`, while the month of `shown` is on the screen.
pub fn day_at(pointer: Vec2, shown: NaiveDate) -> Option<NaiveDate> {
    days(shown).find(|(_, cell)| cell.contains(pointer)).map(|(date, _)| date)
}

pub fn draw(canvas: &mut Canvas, chosen: NaiveDate, shared: &Shared) {
    let (scores, today, middle) =
        (shared.profile.scores(), (shared.today)(), |y: f32| PANEL.centre().with_y(y));
    canvas.nine_slice(art::common::PILL, PANEL, Colour::INK.faded(0.6));
    canvas.label(format_args!("{} {}", MONTHS[chosen.month0() as usize], chosen.year()), middle(150.0), 24.0);
    for (column, name) in WEEKDAYS.into_iter().enumerate() {
        canvas.label(name, FIRST_CELL + vec2(column as f32 * PITCH.x, -36.0), 15.0).coloured(DIM);
    }
    for (date, cell) in days(chosen) {
        let canvas = &mut canvas.faded(if date > today && date != chosen { 0.35 } else { 1.0 });
        if date == chosen {
            canvas.nine_slice(art::common::PILL, cell.grown(Vec2::splat(3.0)), Colour::CREAM);
        }
        let first_try = scores.daily().get(&date);
        let (fill, ink) = match first_try {
            _ if is_in_streak(scores, date) => (Colour::GOLD, Colour::INK),
            Some(first_try) if is_finished(first_try) => (Colour::VIOLET, Colour::CREAM),
            _ => (UNPLAYED, if date == today { Colour::GOLD } else { Colour::CREAM }),
        };
        canvas.nine_slice(art::common::PILL, cell, fill);
        let lift = vec2(0.0, first_try.map_or(0.0, |_| 8.0));
        canvas.label(date.day(), cell.centre() - lift, 16.0).coloured(ink);
        if let Some(first_try) = first_try {
            canvas.label(total(shared.games, &first_try.scores), cell.centre() + lift, 13.0).coloured(ink);
        }
    }
    let days = streak(scores, today);
    let text = format_args!("Streak: {days} {}", if days == 1 { "day" } else { "days" });
    canvas.label(text, middle(504.0), 30.0).coloured(if days > 0 { Colour::GOLD } else { Colour::CREAM });
    canvas.label(format_args!("Longest: {}", longest_streak(scores)), middle(540.0), 18.0).coloured(DIM);
}
