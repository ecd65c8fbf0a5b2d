//! A bot that flies with the arrows, toward the nearest moth and around the owls. It goes to the rescue of
//! another bat.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;

use super::bat::{self, Bat};
use super::echo;
use super::hunt::Hunt;
use super::rules::Moonwing;
use crate::base::{Random, TICK, Timer};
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
/// The bot comes this near to a bat that an owl holds, and calls from within the second distance.
const RESCUE_DISTANCE: f32 = 260.0;
const RESCUE_CALL_DISTANCE: f32 = 340.0;
/// A moth that is nearer to the other bat counts as this much further away.
pub const COURTESY_DISTANCE: f32 = 250.0;
/// Below either component of a unit diagonal, so that a diagonal holds two arrows.
pub const DEAD_ZONE: f32 = 0.5;

#[derive(Default)]
pub struct MoonwingBot {
    held: Input,
    next_decision: Timer,
}

impl Bot<Moonwing> for MoonwingBot {
    fn input(&mut self, Moonwing { hunt }: &Moonwing, seat: usize, _: &mut Random) -> Input {
        if !self.next_decision.is_running() {
            let (here, other) = (hunt.bats[seat].flier.centre(), hunt.bats.get(1 - seat));
            let costs = directions().map(|direction| {
                (
                    direction,
                    goal_distance(hunt, bat_after(here, direction, MOTH_LOOKAHEAD_SECONDS), other)
                        + DANGER_WEIGHT * danger(hunt, here, direction),
                )
            });
            let best = costs.min_by(|a, b| a.1.total_cmp(&b.1));
            self.held = best.map_or(Input::default(), |(direction, _)| Input::toward(direction, DEAD_ZONE));
            if wants_to_call(hunt, here, other) {
                self.held = self.held.with(Action::FIRE);
            }
            self.next_decision = Timer::seconds(REACTION_SECONDS);
        }
        self.next_decision.tick();
        self.held
    }
}

fn wants_to_call(hunt: &Hunt, here: Vec2, other: Option<&Bat>) -> bool {
    let within = |point: Vec2, range| point.distance(here) < range;
    if let Some(taken) = other.filter(|other| !other.is_free()) {
        return within(taken.flier.centre(), RESCUE_CALL_DISTANCE);
    }
    let moths =
        hunt.moths.iter().filter(|moth| moth.is_visible() && within(moth.flier.centre(), echo::RANGE));
    moths.count() >= MIN_MOTHS_TO_CALL
        && !hunt.owls.iter().any(|owl| within(owl.flier.centre(), SAFE_CALL_DISTANCE))
}

/// The eight ways that the arrows can fly a bat.
pub fn directions() -> impl Iterator<Item = Vec2> {
    (0..8).map(|eighth| Vec2::from_angle(eighth as f32 * FRAC_PI_4))
}

pub fn bat_after(here: Vec2, direction: Vec2, seconds: f32) -> Vec2 {
    bat::BOUNDS.clamp(here + direction * bat::SPEED * seconds)
}

/// How far a bat at `bat` is from the nearest moth, or from where it can free the `other`.
fn goal_distance(hunt: &Hunt, bat: Vec2, other: Option<&Bat>) -> f32 {
    if let Some(taken) = other.filter(|other| !other.is_free()) {
        return (taken.flier.centre().distance(bat) - RESCUE_DISTANCE).abs();
    }
    let distance = |moth: Vec2| {
        let is_theirs = other.is_some_and(|other| other.flier.centre().distance(moth) < bat.distance(moth));
        moth.distance(bat) + if is_theirs { COURTESY_DISTANCE } else { 0.0 }
    };
    let moths = hunt.moths.iter().filter(|moth| moth.is_visible());
    moths.map(|moth| distance(moth.flier.centre())).reduce(f32::min).unwrap_or(0.0)
}

/// How far the owls would come inside [`SAFE_DISTANCE`], if they flew straight on or along their marked swoops.
fn danger(hunt: &Hunt, here: Vec2, direction: Vec2) -> f32 {
    let intrusion = |seconds: f32| {
        let bat = bat_after(here, direction, seconds);
        let owls = hunt.owls.iter().map(|owl| match owl.mark() {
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
