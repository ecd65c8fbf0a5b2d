//! A test, or several, for each of the rules C1 to C13, and for level files.

mod arcade;
mod balance;
mod duels;
mod generated;
mod ghosts;
mod java;
mod levels;
mod rush;
mod rush_view;
mod scares;
mod scrolling;
mod sight;
mod walking;
mod whole_games;

use glam::{Vec2, ivec2, vec2};

use super::ghost::{Ghost, State};
use super::rules::{Event, JINGLE_SECONDS};
use super::walker::Walker;
use super::*;
use crate::base::{Direction, Source};
use crate::canvas::art::clara as art;
use crate::engine::harness::Harness;
use crate::engine::rules::Phase;
use crate::input::Key;

type ClaraHarness = Harness<ClaraView, ClaraBot>;

fn read(rows: &[&str]) -> Pack {
    Pack::read(&Source::new("maze.txt", &rows.join("\n")))
}

fn built_in(seed: u64) -> ClaraHarness {
    built_in_at(Ruleset::Classic, 0, seed)
}

fn built_in_at(ruleset: Ruleset, first_level: u32, seed: u64) -> ClaraHarness {
    Harness::new(
        &GAME,
        Clara::new(ruleset, Pack::built_in().playable().unwrap(), first_level, 1, seeded(seed)),
    )
}

/// A game of Classic, just after the jingle.
fn playing(rows: &[&str]) -> ClaraHarness {
    playing_in(Ruleset::Classic, rows)
}

fn playing_in(ruleset: Ruleset, rows: &[&str]) -> ClaraHarness {
    let mut game = Harness::new(&GAME, Clara::new(ruleset, read(rows).playable().unwrap(), 0, 1, seeded(1)));
    game.wait(JINGLE_SECONDS);
    game.events.clear();
    game
}

fn clara(game: &ClaraHarness) -> Vec2 {
    game.rules().round.clara.walker.position.now()
}

fn ghost(game: &ClaraHarness) -> &Ghost {
    &game.rules().round.ghosts[0]
}

fn ghost_at(game: &ClaraHarness) -> Vec2 {
    ghost(game).walker.position.now()
}

fn is_dead(ghost: &Ghost) -> bool {
    matches!(ghost.state, State::Dead { .. })
}

/// Puts the first ghost on a tile, as if it had walked there.
fn put_ghost(game: &mut ClaraHarness, x: i32, y: i32, heading: Direction) {
    let round = &mut game.rules_mut().round;
    round.ghosts[0].walker = Walker::new(ivec2(x, y), heading, round.level.maze.size());
}
