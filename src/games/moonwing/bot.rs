//! A bot that flies with the arrows, toward the nearest moth and around the owls.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;

use super::rules::Moonwing;
use super::{bat, echo};
use crate::base::{TICK, Timer};
use crate::engine::rules::Bot;
use crate::input::{Action, Input};

/// It keeps to a choice for this long, as a person would, in seconds.
const REACTION: f32 = 0.17;
/// It judges a way by where the bat would be this soon, in seconds.
const AIM: f32 = 0.11;
/// The moments ahead at which it pictures the owls, in seconds.
const FORESIGHT: [f32; 4] = [0.1, 0.25, 0.4, 0.6];
/// It minds an owl that would come nearer than this.
const WARY_DISTANCE: f32 = 150.0;
/// How many units of detour it would fly to stay one unit further from such an owl.
const CAUTION: f32 = 2.0;
/// It calls when so many moths are in range, unless an owl is this near.
const WORTH_A_CALL: usize = 4;
const HUSH_DISTANCE: f32 = 380.0;
/// Less than either part of a diagonal.
const SLACK: f32 = 0.5;

#[derive(Default)]
pub struct Hunter {
    held: Input,
    resolve: Timer,
}

impl Bot<Moonwing> for Hunter {
    fn input(&mut self, rules: &Moonwing) -> Input {
        if !self.resolve.is_running() {
            let ways = (0..8).map(|eighth| Vec2::from_angle(eighth as f32 * FRAC_PI_4));
            let costs = ways.map(|way| (way, hunger(rules, way) + CAUTION * danger(rules, way)));
            let best = costs.min_by(|a, b| a.1.total_cmp(&b.1));
            self.held = best.map_or(Input::default(), |(way, _)| Input::toward(way, SLACK));
            if wants_to_call(rules) {
                self.held = self.held.with(Action::FIRE);
            }
            self.resolve = Timer::seconds(REACTION);
        }
        self.resolve.tick();
        self.held
    }
}

fn wants_to_call(rules: &Moonwing) -> bool {
    let within = |place: Vec2, range| place.distance(rules.bat.flier.centre()) < range;
    let moths = rules.moths.iter().filter(|moth| moth.is_shown() && within(moth.flier.centre(), echo::RANGE));
    moths.count() >= WORTH_A_CALL && !rules.owls.iter().any(|owl| within(owl.flier.centre(), HUSH_DISTANCE))
}

fn bat_after(rules: &Moonwing, way: Vec2, seconds: f32) -> Vec2 {
    bat::BOUNDS.clamp(rules.bat.flier.centre() + way * bat::SPEED * seconds)
}

/// How far the nearest moth would be.
fn hunger(rules: &Moonwing, way: Vec2) -> f32 {
    let bat = bat_after(rules, way, AIM);
    rules
        .moths
        .iter()
        .filter(|moth| moth.is_shown())
        .map(|moth| moth.flier.centre().distance(bat))
        .reduce(f32::min)
        .unwrap_or(0.0)
}

/// How far the owls would intrude, if they flew straight on or along their marked swoops.
fn danger(rules: &Moonwing, way: Vec2) -> f32 {
    let intrusion = |seconds: f32| {
        let bat = bat_after(rules, way, seconds);
        let owls = rules.owls.iter().map(|owl| match owl.mark() {
            Some(mark) => {
                let (from, path) = (owl.flier.centre(), mark - owl.flier.centre());
                from + path * ((bat - from).dot(path) / path.length_squared().max(1.0)).clamp(0.0, 1.0)
            }
            None => owl.flier.centre() + owl.flier.position.step() * seconds / TICK,
        });
        owls.map(|owl| (WARY_DISTANCE - owl.distance(bat)).max(0.0)).sum::<f32>()
    };
    FORESIGHT.into_iter().map(intrusion).sum()
}
