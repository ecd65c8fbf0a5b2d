//! How the pentathlon looks: its card, and the clock over a round.

use std::cmp::Ordering;

use chrono::NaiveDate;
use glam::{Vec2, vec2};

use super::pentathlon::is_finished;
use super::rounds::{MAX_POINTS, ROUNDS, rounds, total};
use super::{Daily, Pentathlon, calendar, code, table};
use crate::app::arcade::DIM;
use crate::app::arcade::initials::initials_of;
use crate::app::arcade::root::Shared;
use crate::app::arcade::{badge, menu};
use crate::base::{Clock, Rect, counted};
use crate::canvas::widgets::{self, Prompt};
use crate::canvas::{Canvas, Colour, Control, art};
use crate::engine::Session;
use crate::input::{Action, Shortcut};
use crate::store::DailyTry;

const CARD: Rect = Rect::new(40.0, 14.0, 1200.0, 698.0);
const TITLE: Vec2 = vec2(86.0, 74.0);
const CHALLENGE: Vec2 = vec2(700.0, 74.0);
const HEAD_RIGHT: Vec2 = vec2(1194.0, 74.0);
const STATUS: Vec2 = vec2(640.0, 590.0);
const DETAIL: Vec2 = vec2(640.0, 624.0);
const PROMPTS: Vec2 = vec2(640.0, 666.0);
const STATUS_SIZE: f32 = 23.0;
/// A round's clock changes colour for this long at the end.
const LAST_SECONDS: u32 = 10;

const CONFIRM: &[Control] = &[Control::Action(Action::CONFIRM)];
const BACK: &[Control] = &[Control::Action(Action::PAUSE)];
const REPLAYS: Prompt<Control> = Prompt(&[Control::Action(Action::OPTIONS)], "replays");
const COPY: Prompt<Control> = Prompt(&[Control::Shortcut(Shortcut::COPY)], "copy the result");

pub fn draw(daily: &Daily, canvas: &mut Canvas, shared: &Shared) {
    menu::draw_room(canvas, 0.0);
    canvas.nine_slice(art::common::DIALOG, CARD, Colour::WHITE);
    canvas.label("Daily pentathlon", TITLE, 44.0).left().coloured(Colour::GOLD).outlined();
    let (tries, today) = (daily.tries(shared), if daily.date == (shared.today)() { "Today, " } else { "" });
    canvas.label(format_args!("{today}{}", daily.date), HEAD_RIGHT, 26.0).right();
    if let Some(points) = daily.target() {
        draw_challenge(canvas, tries.first(), points, shared);
    }
    let next = shared.pentathlon.as_ref().and_then(Pentathlon::next);
    table::draw(canvas, daily.players, tries, next, shared);
    calendar::draw(canvas, daily.date, shared);
    match (&shared.pentathlon, next) {
        (None, _) => draw_lobby(daily, canvas, tries.first(), shared),
        (Some(pentathlon), Some(next)) => draw_next(daily, canvas, pentathlon, next, shared),
        (Some(pentathlon), None) => draw_result(canvas, pentathlon, shared),
    }
}

fn draw_challenge(canvas: &mut Canvas, own: Option<&DailyTry>, target: u32, shared: &Shared) {
    let points = own.map_or(0, |own| total(shared.games, &own.scores));
    let verdict = match points.cmp(&target) {
        Ordering::Greater => "You beat",
        _ if !own.is_some_and(is_finished) => "Beat",
        Ordering::Equal => "You matched",
        Ordering::Less => "You fell short of",
    };
    canvas.label(format_args!("{verdict} your friend's {target}"), CHALLENGE, 26.0).coloured(Colour::PINK);
}

fn draw_lobby(daily: &Daily, canvas: &mut Canvas, kept: Option<&DailyTry>, shared: &Shared) {
    let (today, finished) = ((shared.today)(), kept.filter(|kept| is_finished(kept)));
    let (status, verb) = match kept {
        _ if daily.date > today => ("That day has not come, so this is practice.", "practise"),
        _ if finished.is_some() => ("Your first try is in. Any other is practice.", "practise"),
        Some(_) => ("Your first try waits for its next round.", "go on"),
        None if daily.date < today => {
            ("Your first try goes on the calendar, but not toward the streak.", "start")
        }
        None => ("Five short rounds, the same for everyone today. Your first try counts.", "start"),
    };
    canvas.label(status, STATUS, STATUS_SIZE);
    match finished {
        Some(kept) => draw_code(canvas, daily.date, kept, shared),
        None => {
            let text = format_args!(
                "Each round is worth up to {MAX_POINTS} points. A new day starts at midnight, UTC."
            );
            canvas.label(text, DETAIL, 18.0).coloured(DIM);
        }
    }
    let prompts = [
        Prompt(CONFIRM, verb),
        Prompt(&[Control::Action(Action::LEFT), Control::Action(Action::RIGHT)], "day"),
        Prompt(&[Control::Action(Action::UP), Control::Action(Action::DOWN)], "players"),
        Prompt(&[Control::Shortcut(Shortcut::CODE)], "friend's code"),
        REPLAYS,
        Prompt(BACK, "back"),
        COPY,
    ];
    widgets::prompts(canvas, &prompts[..prompts.len() - usize::from(finished.is_none())], PROMPTS);
}

fn draw_next(
    daily: &Daily,
    canvas: &mut Canvas,
    pentathlon: &Pentathlon,
    (player, index): (usize, usize),
    shared: &Shared,
) {
    let (Some(round), settings) = (rounds(shared.games).nth(index), &shared.profile.settings) else { return };
    let (name, colon) =
        if daily.players > 1 { (initials_of(player, settings), ", your turn. ") } else { ("", "") };
    let label = if daily.leaving.is_running() {
        let kept =
            if pentathlon.counts { "Only the first player's try is kept." } else { "Practice is not kept." };
        canvas
            .label(format_args!("Press it again to leave. {kept}"), STATUS, STATUS_SIZE)
            .coloured(Colour::PINK)
    } else {
        canvas.label(format_args!("{name}{colon}{}", round.mode().blurb), STATUS, STATUS_SIZE)
    };
    drop(label.max_width(CARD.size().x - 90.0));
    // The round's clock runs from its first tick, so its keys are shown before it.
    let keymap = settings.bindings.game_keymap(round.game.actions);
    canvas.with_inert(true, |canvas| {
        canvas.with_keymap(
            |_| keymap,
            |canvas| widgets::prompts(canvas, round.game.controls_in(round.mode()), DETAIL),
        );
    });
    let leave = if pentathlon.counts && daily.players == 1 { "go on later" } else { "leave" };
    widgets::prompts(canvas, &[Prompt(CONFIRM, "play this round"), REPLAYS, Prompt(BACK, leave)], PROMPTS);
}

fn draw_result(canvas: &mut Canvas, pentathlon: &Pentathlon, shared: &Shared) {
    let totals = || pentathlon.tries.iter().map(|attempt| total(shared.games, &attempt.scores));
    let best = totals().max().unwrap_or(0);
    let points = counted(best as usize, "point", "points");
    let winner = totals().position(|points| points == best).unwrap_or(0);
    let label = match totals().filter(|&points| points == best).count() {
        _ if pentathlon.tries.len() == 1 => {
            let kind = if pentathlon.counts { "That is your day's result" } else { "That was practice" };
            canvas.label(format_args!("{points}! {kind}."), STATUS, STATUS_SIZE)
        }
        1 => {
            let name = initials_of(winner, &shared.profile.settings);
            canvas.label(format_args!("{name} wins, with {points}!"), STATUS, STATUS_SIZE)
        }
        _ => canvas.label(format_args!("It is a draw, on {points}!"), STATUS, STATUS_SIZE),
    };
    drop(label.coloured(Colour::GOLD));
    draw_code(canvas, pentathlon.date, &pentathlon.tries[0], shared);
    widgets::prompts(canvas, &[COPY, Prompt(CONFIRM, "done"), REPLAYS, Prompt(BACK, "menu")], PROMPTS);
}

fn draw_code(canvas: &mut Canvas, date: NaiveDate, own: &DailyTry, shared: &Shared) {
    let code = code::write(date, total(shared.games, &own.scores));
    canvas
        .label(format_args!("Friends play these rounds with the code {code}"), DETAIL, 20.0)
        .coloured(Colour::TEAL);
}

/// Draws nothing unless `session` is a round.
pub fn draw_clock(canvas: &mut Canvas, session: &Session, pentathlon: &Pentathlon, shared: &Shared) {
    let Some(left) = session.seconds_left() else { return };
    let number = pentathlon.tries[pentathlon.turn()].scores.len();
    let name = if pentathlon.tries.len() > 1 {
        initials_of(pentathlon.turn(), &shared.profile.settings)
    } else {
        "Daily"
    };
    let colour = if left <= LAST_SECONDS { Colour::PINK } else { Colour::GOLD };
    badge::draw(
        canvas,
        session.game(),
        name,
        Clock(left),
        colour,
        format_args!("round {number} of {ROUNDS}"),
    );
}
