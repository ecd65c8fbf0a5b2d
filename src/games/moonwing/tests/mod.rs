//! A test, or several, for each of the rules M1 to M9.

mod echoes;
mod flight;
mod hunt;
mod looks;

use glam::{Vec2, vec2};

use super::flier::{FIELD, Flier};
use super::moth::{Moth, Species};
use super::owl::Owl;
use super::*;
use crate::engine::harness::Harness;
use crate::engine::rules::Phase;
use crate::input::Key;

type Meadow = Harness<MoonwingView, Hunter>;

fn meadow(seed: u64) -> Meadow {
    Harness::new(&GAME, Moonwing::new(seed))
}

/// With no owl, so that nothing cuts a flight short.
fn safe_meadow() -> Meadow {
    let mut meadow = meadow(1);
    meadow.rules_mut().owls.clear();
    meadow
}

/// With the bat out of the game, and the others flying on undisturbed.
fn meadow_without_bat(seed: u64) -> Meadow {
    let mut meadow = meadow(seed);
    meadow.rules_mut().phase = Phase::Over;
    meadow
}

fn bat(meadow: &Meadow) -> Vec2 {
    meadow.rules().bat.flier.centre()
}

/// Replaces the moths with some at these offsets from the bat.
fn place_moths(meadow: &mut Meadow, offsets: &[Vec2]) {
    let bat = bat(meadow);
    let moths = (0..)
        .zip(offsets)
        .map(|(number, &offset)| Moth::new(Species::Common, number, Flier::new(bat + offset, 0.0)));
    meadow.rules_mut().moths = moths.collect();
}

/// Replaces the owls with one that glides at the bat from the left.
fn send_owl(meadow: &mut Meadow, distance: f32) {
    meadow.rules_mut().owls = vec![Owl::gliding(Flier::new(bat(meadow) - vec2(distance, 0.0), 0.0), 0)];
}

fn end_the_night(meadow: &mut Meadow) {
    place_moths(meadow, &[Vec2::ZERO]);
    meadow.tick();
}
