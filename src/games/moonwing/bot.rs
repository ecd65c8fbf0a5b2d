//! A bot that flies with the arrows, toward the nearest moth and around the owls.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;

use super::rules::Moonwing;
use super::{bat, echo};
use crate::base::{TICK, Timer};
use crate::engine::rules::Bot;
use crate::input::{Action, Input};

/// The bot holds each choice for this long, as a person would.
const REACTION_SECONDS: f32 = 0.17;
/// A direction is judged by where it would take the bat in this time.
const MOTH_LOOKAHEAD_SECONDS: f32 = 0.11;
/// The times ahead at which the owls' positions are predicted.
const OWL_LOOKAHEAD_SECONDS: [f32; 4] = [0.1, 0.25, 0.4, 0.6];
/// An owl that would come nearer than this counts as a danger.
const SAFE_DISTANCE: f32 = 150.0;
/// Units of detour that are worth flying to stay one unit further from such an owl.
const DANGER_WEIGHT: f32 = 2.0;
/// The bot calls when at least this many moths are in the echo's range.
const MIN_MOTHS_TO_CALL: usize = 4;
/// The bot never calls with an owl nearer than this.
const SAFE_CALL_DISTANCE: f32 = 380.0;
/// Below either component of a unit diagonal, so that a diagonal holds two arrows.
const DEAD_ZONE: f32 = 0.5;

#[derive(Default)]
pub struct MoonwingBot {
    held: Input,
    next_decision: Timer,
}

impl Bot<Moonwing> for MoonwingBot {
    fn input(&mut self, rules: &Moonwing) -> Input {
        if !self.next_decision.is_running() {
            let directions = (0..8).map(|eighth| Vec2::from_angle(eighth as f32 * FRAC_PI_4));
            let costs = directions.map(|direction| {
                (direction, moth_distance(rules, direction) + DANGER_WEIGHT * danger(rules, direction))
            });
            let best = costs.min_by(|a, b| a.1.total_cmp(&b.1));
            self.held = best.map_or(Input::default(), |(direction, _)| Input::toward(direction, DEAD_ZONE));
            if wants_to_call(rules) {
                self.held = self.held.with(Action::FIRE);
            }
            self.next_decision = Timer::seconds(REACTION_SECONDS);
        }
        self.next_decision.tick();
        self.held
    }
}

fn wants_to_call(rules: &Moonwing) -> bool {
    let within = |point: Vec2, range| point.distance(rules.bat.flier.centre()) < range;
    let moths =
        rules.moths.iter().filter(|moth| moth.is_visible() && within(moth.flier.centre(), echo::RANGE));
    moths.count() >= MIN_MOTHS_TO_CALL
        && !rules.owls.iter().any(|owl| within(owl.flier.centre(), SAFE_CALL_DISTANCE))
}

fn bat_after(rules: &Moonwing, direction: Vec2, seconds: f32) -> Vec2 {
    bat::BOUNDS.clamp(rules.bat.flier.centre() + direction * bat::SPEED * seconds)
}

/// How far away the nearest moth would be after flying toward `direction`.
fn moth_distance(rules: &Moonwing, direction: Vec2) -> f32 {
    let bat = bat_after(rules, direction, MOTH_LOOKAHEAD_SECONDS);
    rules
        .moths
        .iter()
        .filter(|moth| moth.is_visible())
        .map(|moth| moth.flier.centre().distance(bat))
        .reduce(f32::min)
        .unwrap_or(0.0)
}

/// How far the owls would come inside [`SAFE_DISTANCE`], if they flew straight on or along their marked swoops.
fn danger(rules: &Moonwing, direction: Vec2) -> f32 {
    let intrusion = |seconds: f32| {
        let bat = bat_after(rules, direction, seconds);
        let owls = rules.owls.iter().map(|owl| match owl.mark() {
            Some(mark) => {
                let (from, path) = (owl.flier.centre(), mark - owl.flier.centre());
                from + path * ((bat - from).dot(path) / path.length_squared().max(1.0)).clamp(0.0, 1.0)
            }
            None => owl.flier.centre() + owl.flier.position.step() * seconds / TICK,
        });
        owls.map(|owl| (SAFE_DISTANCE - owl.distance(bat)).max(0.0)).sum::<f32>()
    };
    OWL_LOOKAHEAD_SECONDS.into_iter().map(intrusion).sum()
}
