//! Trickshot, as `docs/games/lob-trickshot.md` describes it.

mod balance;
mod files;
mod pars;
mod pieces;
mod runs;
mod view;

use super::*;
use crate::base::ticks;
use crate::engine::rules::{MedalTier, Rules};
use crate::games::lob::trickshot::aim::Notch;
use crate::games::lob::trickshot::bot::keys_toward;
use crate::games::lob::trickshot::rules::{BALLS, Stage};
use crate::games::lob::trickshot::search::{Verdict, solve};
use crate::games::lob::trickshot::{Event, courts};

type Game = Harness<TrickshotView, TrickshotBot>;

/// A coin that no lob in these tests comes near, so that the court goes on.
const FAR_COIN: (usize, usize, char) = (19, 11, '*');

fn built_in(number: u32) -> Game {
    Harness::new(&GAME, Trickshot::new(courts(None).unwrap(), number))
}

/// A court's text, with each symbol at its column and row.
fn text_of(par: u32, symbols: &[(usize, usize, char)]) -> String {
    let mut rows = [['.'; 20]; 12];
    for &(column, row, symbol) in symbols {
        rows[row][column] = symbol;
    }
    format!("par {par}\n{}\n", rows.map(String::from_iter).join("\n"))
}

fn game_of(par: u32, symbols: &[(usize, usize, char)]) -> Game {
    let source = Source::new("court.txt", &text_of(par, symbols));
    Harness::new(&GAME, Trickshot::new(courts(Some(&source)).unwrap(), 1))
}

/// One tick with the keys down that take the paddle toward `x`.
fn steer(game: &mut Game, x: f32) {
    let input = keys_toward(game.rules(), x);
    let held = [Action::LEFT, Action::RIGHT, Action::SLOW].into_iter().filter(|&action| input.held(action));
    game.tick_with(held.map(Action::default_key).collect());
}

/// Makes the next lob by keys, standing `error` units from the middle of the notch. Notches count from 1, as in `check`.
#[track_caller]
fn lob_with_error(game: &mut Game, notch: usize, error: f32) {
    let (lobs, is_teed) = (game.rules().attempt.lobs, game.rules().stage == Stage::Teed);
    let x = game.rules().next_spot().unwrap().stance(Notch(notch - 1)).unwrap() + error;
    for tick in 0..ticks(11.0) {
        if game.rules().attempt.lobs > lobs {
            return game.tick_with(Default::default());
        }
        if is_teed && tick == ticks(2.0) {
            game.tap(Key::Space);
        } else {
            steer(game, x);
        }
    }
    panic!("the ball was not lobbed");
}

#[track_caller]
fn lob(game: &mut Game, notch: usize) {
    lob_with_error(game, notch, 0.0);
}

/// Keeps the paddle away until the ball has gone.
fn drop_ball(game: &mut Game) {
    let away = if game.rules().ending.ball.centre.now().x < FIELD.centre().x { FIELD.max.x } else { 0.0 };
    while game.rules().phase() == Phase::Playing {
        steer(game, away);
    }
}

fn wait_for_clearing(game: &mut Game) {
    game.wait_until(12.0, |rules| matches!(rules.stage, Stage::Cleared(_) | Stage::Won));
}

/// Clears the court by the search's way, setting off for each catch after a person's reaction time.
fn make_par(game: &mut Game, error: f32) {
    let Verdict::Solved(way) = solve(game.rules().court()) else { panic!("it has no solution") };
    for notch in way {
        game.wait(0.3);
        lob_with_error(game, notch.0 + 1, error);
    }
    wait_for_clearing(game);
}

fn next_court(game: &mut Game) {
    game.wait_until(3.0, |rules| rules.stage == Stage::Teed);
}

/// A run that has come to its second court.
fn after_par_on(number: u32) -> Game {
    let mut game = built_in(number);
    make_par(&mut game, 0.0);
    next_court(&mut game);
    game
}
