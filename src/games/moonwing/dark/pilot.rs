//! How the bot flies: toward a moth that it sees or remembers, and clear of owls and webs.

use glam::{Vec2, vec2};

use super::memory::Memory;
use super::sight::{SeenOwl, Sight};
use super::temper::{CHASE_LEVEL, CHASE_SPEED};
use super::webs;
use crate::games::moonwing::bat;
use crate::games::moonwing::bot::{COURTESY_DISTANCE, bat_after, directions};
use crate::games::moonwing::moth::Species;
use crate::games::moonwing::owl::{CHASE_TURN_RADIUS, SWOOP_SPEED};

/// A direction is judged by where it would take the bat in this time.
const GOAL_LOOKAHEAD_SECONDS: f32 = 0.12;
/// The owls are followed ahead for this many steps. Each step matters less than the one before.
const STEPS: u32 = 9;
const STEP_SECONDS: f32 = 0.08;
const STEP_DISCOUNT: f32 = 0.85;
/// The gaps that it likes to leave between its body and an owl's, and a web.
const OWL_GAP: f32 = 70.0;
const WEB_GAP: f32 = 18.0;
const WEB_LOOKAHEAD_SECONDS: [f32; 2] = [0.1, 0.2];
/// Units of detour that are worth flying to avoid a touch from each.
const OWL_COST: f32 = 220.0;
const WEB_COST: f32 = 120.0;
/// A remembered moth counts as this much further away than one in sight, and a rare one as this much nearer.
const LEAD_DISTANCE: f32 = 200.0;
const RARE_DISTANCE: f32 = 120.0;
/// It comes this near to a bat that an owl holds.
const RESCUE_DISTANCE: f32 = 200.0;

/// The way to fly from `here`, given a `sight` that is `age` seconds old.
pub fn steer(sight: &Sight, age: f32, memory: &Memory, here: Vec2) -> Vec2 {
    let (goal, standoff) = match sight.partner {
        Some((taken, false)) => (taken, RESCUE_DISTANCE),
        _ => (choose_moth(sight, memory, here).unwrap_or_else(|| memory.unsearched(here)), 0.0),
    };
    let cost = |direction: Vec2| {
        let course = direction + vec2(sight.wind / bat::SPEED, 0.0);
        let owls: f32 = sight.owls.iter().map(|&owl| owl_danger(owl, age, here, course)).sum();
        let webs: f32 = memory.webs.iter().map(|&web| web_danger(web, here, course)).sum();
        let distance = goal.distance(bat_after(here, course, GOAL_LOOKAHEAD_SECONDS));
        (direction, (distance - standoff).abs() + OWL_COST * owls + WEB_COST * webs)
    };
    directions().map(cost).min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Vec2::ZERO, |(direction, _)| direction)
}

fn choose_moth(sight: &Sight, memory: &Memory, here: Vec2) -> Option<Vec2> {
    let seen = sight.moths.iter().map(|moth| match moth.species {
        Species::Luna | Species::Tiger => (moth.at, -RARE_DISTANCE),
        Species::Common | Species::Pale => (moth.at, 0.0),
    });
    let cost = |(at, extra): (Vec2, f32)| {
        let is_theirs = sight.partner.is_some_and(|(partner, _)| partner.distance(at) < here.distance(at));
        (at, here.distance(at) + extra + if is_theirs { COURTESY_DISTANCE } else { 0.0 })
    };
    let remembered = memory.leads.iter().map(|&(at, _)| (at, LEAD_DISTANCE));
    seen.chain(remembered).map(cost).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
}

/// 1 at a touch, and 0 from `gap` outward.
fn closeness(distance: f32, radius: f32, gap: f32) -> f32 {
    let share = (1.0 - (distance - radius - bat::RADIUS) / gap).max(0.0);
    share * share
}

fn web_danger(web: Vec2, here: Vec2, course: Vec2) -> f32 {
    let at = |seconds| closeness(web.distance(bat_after(here, course, seconds)), webs::RADIUS, WEB_GAP);
    WEB_LOOKAHEAD_SECONDS.into_iter().map(at).sum::<f32>().min(1.0)
}

fn owl_danger(mut owl: SeenOwl, age: f32, here: Vec2, course: Vec2) -> f32 {
    foresee(&mut owl, here, age);
    let (mut danger, mut weight) = (0.0, 1.0);
    for step in 1..=STEPS {
        let bat = bat_after(here, course, step as f32 * STEP_SECONDS);
        foresee(&mut owl, bat, STEP_SECONDS);
        danger += weight * closeness(owl.at.distance(bat), owl.radius, OWL_GAP);
        weight *= STEP_DISCOUNT;
    }
    danger
}

/// Moves an owl on as a player expects it to fly: to its mark, after the `bat`, or straight ahead.
fn foresee(owl: &mut SeenOwl, bat: Vec2, seconds: f32) {
    if let Some((mark, wait)) = &mut owl.mark {
        owl.at = owl.at.move_towards(*mark, SWOOP_SPEED * (seconds - *wait).max(0.0));
        *wait = (*wait - seconds).max(0.0);
    } else if owl.temper >= CHASE_LEVEL {
        let distance = owl.speed.max(CHASE_SPEED) * seconds;
        let way = (bat - owl.at).normalize_or(owl.forward);
        owl.forward = owl.forward.rotate_towards(way, distance / CHASE_TURN_RADIUS);
        owl.at += owl.forward * distance;
    } else {
        owl.at += owl.forward * owl.speed * seconds;
    }
}
