//! Tests are named after the rules N1 to N13 in `docs/games/moonwing-dark.md`.

mod balance;
mod calls;
mod hazards;
mod lessons;
mod nights;
mod sight;

use super::*;
use crate::base::{TICK, Timer, ticks};
use crate::engine::rules::{Bot, MedalTier, Rules};
use crate::games::moonwing::dark::swarms::Swarms;
use crate::input::Input;

type DarkHarness = Harness<DarkView, DarkBot>;

/// Far from every light.
const DARK_SPOT: Vec2 = vec2(560.0, 480.0);

fn night(number: u32) -> DarkHarness {
    Harness::new(&GAME, Dark::new(1, number, 1))
}

/// A night with nothing in it but the bats, the first of which is at [`DARK_SPOT`].
fn empty_night(number: u32, players: usize) -> DarkHarness {
    let mut rules = Dark::new(1, number, players);
    rules.hunt.bats[0].flier = Flier::new(DARK_SPOT, 0.0);
    rules.hunt.moths.clear();
    rules.hunt.owls.clear();
    rules.tempers.clear();
    rules.webs.clear();
    rules.swarms = Swarms::default();
    Harness::new(&GAME, rules)
}

fn bat(game: &DarkHarness) -> Vec2 {
    game.rules().hunt.bats[0].flier.centre()
}

fn add_moth(game: &mut DarkHarness, species: Species, offset: Vec2) {
    let moth = Moth::new(species, 0, Flier::new(bat(game) + offset, 0.0));
    game.rules_mut().hunt.moths.push(moth);
}

/// The owl hangs still until it is provoked.
fn add_owl(game: &mut DarkHarness, offset: Vec2) {
    let mut owl = Owl::gliding(Flier::new(bat(game) + offset, 0.0), 0);
    (owl.speed, owl.warning_seconds) = (0.0, game.rules().tonight().warning_seconds);
    game.rules_mut().hunt.owls.push(owl);
    game.rules_mut().tempers.push(Default::default());
}

/// Holds Fire for this long, and ticks until the call is out.
fn call(game: &mut DarkHarness, seconds: f32) {
    game.hold_for(Key::Space, TICK + seconds);
    game.tick();
}

fn shield(game: &mut DarkHarness) {
    game.rules_mut().hunt.bats[0].immunity = Timer::seconds(60.0);
}

/// Catches the night's last moth.
fn feed(game: &mut DarkHarness) {
    game.rules_mut().moths_left = 1;
    game.rules_mut().hunt.moths.clear();
    add_moth(game, Species::Common, Vec2::ZERO);
    game.tick();
}

fn lit(game: &DarkHarness) -> Vec<bool> {
    game.rules().hunt.moths.iter().map(|moth| moth.lit.is_running()).collect()
}

fn medals(rules: &Dark) -> [bool; 3] {
    [MedalTier::Beginner, MedalTier::Skill, MedalTier::Feat].map(|tier| rules.has_earned(tier))
}
