//! Tests are named after the rules M1 to M9 in `docs/games/moonwing.md`.

mod dark;
mod echoes;
mod flight;
mod hunt;
mod partners;
mod view;

use glam::{Vec2, vec2};

use super::flier::{FIELD, Flier};
use super::moth::{Moth, Species};
use super::owl::Owl;
use super::*;
use crate::engine::harness::Harness;
use crate::engine::rules::Phase;
use crate::input::{Key, Stick};

type MoonwingHarness = Harness<MoonwingView, MoonwingBot>;

fn new_game(seed: u64) -> MoonwingHarness {
    Harness::new(&GAME, Moonwing::new(seed, 1))
}

/// A game with no owl, so that nothing cuts a flight short.
fn game_without_owls() -> MoonwingHarness {
    let mut game = new_game(1);
    game.rules_mut().hunt.owls.clear();
    game
}

/// A game that is over, so the moths and owls fly on undisturbed.
fn game_without_bat(seed: u64) -> MoonwingHarness {
    let mut game = new_game(seed);
    game.rules_mut().hunt.phase = Phase::Over;
    game
}

fn bat(game: &MoonwingHarness) -> Vec2 {
    game.rules().hunt.bats[0].flier.centre()
}

/// Replaces the moths with some at these offsets from the bat.
fn place_moths(game: &mut MoonwingHarness, offsets: &[Vec2]) {
    let bat = bat(game);
    let moths = (0..)
        .zip(offsets)
        .map(|(number, &offset)| Moth::new(Species::Common, number, Flier::new(bat + offset, 0.0)));
    game.rules_mut().hunt.moths = moths.collect();
}

/// Replaces the owls with one that glides at the bat from the left.
fn send_owl(game: &mut MoonwingHarness, distance: f32) {
    game.rules_mut().hunt.owls = vec![Owl::gliding(Flier::new(bat(game) - vec2(distance, 0.0), 0.0), 0)];
}

fn end_the_night(game: &mut MoonwingHarness) {
    place_moths(game, &[Vec2::ZERO]);
    game.tick();
}
