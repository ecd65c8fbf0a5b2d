//! A test, or several, for each of the rules C1 to C13, and for level files.

mod arcade;
mod generated;
mod ghosts;
mod java;
mod levels;
mod scares;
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

type Wood = Harness<ClaraView, Forager>;

fn read(rows: &[&str]) -> Pack {
    Pack::read(&Source::new("maze.txt", &rows.join("\n")))
}

fn built_in(seed: u64) -> Wood {
    shipped(Style::Classic, 0, seed)
}

fn shipped(style: Style, first_level: u32, seed: u64) -> Wood {
    Harness::new(&GAME, Clara::new(style, Pack::built_in().playable().unwrap(), first_level, seeded(seed)))
}

/// Just after the jingle.
fn playing(rows: &[&str]) -> Wood {
    playing_in(Style::Classic, rows)
}

fn playing_in(style: Style, rows: &[&str]) -> Wood {
    let mut wood = Harness::new(&GAME, Clara::new(style, read(rows).playable().unwrap(), 0, seeded(1)));
    wood.wait(JINGLE_SECONDS);
    wood.events.clear();
    wood
}

fn clara(wood: &Wood) -> Vec2 {
    wood.rules().round.clara.walker.position.now()
}

fn ghost(wood: &Wood) -> &Ghost {
    &wood.rules().round.ghosts[0]
}

fn ghost_at(wood: &Wood) -> Vec2 {
    ghost(wood).walker.position.now()
}

fn is_dead(ghost: &Ghost) -> bool {
    matches!(ghost.state, State::Dead { .. })
}

/// Puts the first ghost on a tile, as if it had walked there.
fn put_ghost(wood: &mut Wood, x: i32, y: i32, heading: Direction) {
    let round = &mut wood.rules_mut().round;
    round.ghosts[0].walker = Walker::new(ivec2(x, y), heading, round.level.maze.size());
}
