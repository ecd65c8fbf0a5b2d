//! A bot that takes every treasure, fights the nearest foe, and steps out of the way of a lunge.

use glam::Vec2;

use super::foe::{Foe, Mood};
use super::hero::Hero;
use super::room::{FLOOR, door};
use super::rules::Umbra;
use super::slash::RANGE;
use crate::play::{Bot, Direction, Key, Keys, Phase, Timer};

/// It keeps its keys for this long, as a person does, in seconds.
const THINKING_SECONDS: f32 = 0.1;
/// Near enough to a line that it walks along: more than half of what it walks between two thoughts.
const SLACK: f32 = 10.0;
/// It backs away from a foe whose edge is nearer than this to its own.
const COMFORT: f32 = 55.0;
/// It leaves this gap between itself and the path of a lunge.
const BERTH: f32 = 18.0;

#[derive(Default)]
pub struct Delver {
    keys: Keys,
    thinking: Timer,
}

impl Bot<Umbra> for Delver {
    fn keys(&mut self, rules: &Umbra) -> Keys {
        self.thinking.tick();
        if !self.thinking.is_running() {
            (self.keys, self.thinking) = (decide(rules), Timer::seconds(THINKING_SECONDS));
        }
        self.keys
    }
}

fn decide(rules: &Umbra) -> Keys {
    let Umbra { hero, room, .. } = rules;
    let at = hero.body.centre();
    let nearer = |a: &Vec2, b: &Vec2| a.distance(at).total_cmp(&b.distance(at));
    if rules.phase == Phase::Ready {
        Keys::of(Key::Enter)
    } else if let Some(way) = room.foes.iter().find_map(|foe| sidestep(hero, foe)) {
        Keys::toward(way, 0.4)
    } else if let Some(foe) = room.foes.iter().min_by(|a, b| nearer(&a.body.centre(), &b.body.centre())) {
        fight(hero, foe)
    } else if let Some(treasure) = room.pickups.iter().map(|pickup| pickup.at).min_by(nearer) {
        Keys::toward(treasure - at, SLACK)
    } else if room.is_open() {
        Keys::toward(Direction::ALL.map(door).into_iter().min_by(nearer).unwrap_or(at) - at, SLACK)
    } else {
        Keys::NONE
    }
}

/// The way out of the foe's lunge, if the hero is in its path.
fn sidestep(hero: &Hero, foe: &Foe) -> Option<Vec2> {
    let from_foe = hero.body.centre() - foe.body.centre();
    let width = hero.body.radius + foe.body.radius + BERTH;
    let (ahead, aside) = (from_foe.dot(foe.heading), foe.heading.perp_dot(from_foe));
    let in_path = (0.0..foe.lunge_length() + width).contains(&ahead) && aside.abs() < width;
    (foe.mood != Mood::Wandering && in_path && !hero.immunity.is_running()).then(|| {
        let way = foe.heading.perp() * aside.signum();
        if FLOOR.contains(hero.body.centre() + way * (width - aside.abs() + hero.body.radius)) {
            way
        } else {
            -way
        }
    })
}

fn fight(hero: &Hero, foe: &Foe) -> Keys {
    let gap = foe.body.centre() - hero.body.centre();
    let aim = Direction::along(gap);
    let aside = gap.reject_from_normalized(aim.vector());
    let too_near = gap.length() < hero.body.radius + foe.body.radius + COMFORT;
    let can_slash = hero.recovery.seconds_left() < THINKING_SECONDS;
    if gap.length() > RANGE {
        Keys::toward(gap, foe.body.radius)
    } else if too_near && !can_slash {
        Keys::toward(-gap, SLACK)
    } else if aside.length() > foe.body.radius + SLACK {
        Keys::toward(aside, SLACK)
    } else if hero.facing == aim {
        Keys::of(Key::Space)
    } else if can_slash {
        Keys::of(Key::Space).with(Key::arrow(aim))
    } else {
        Keys::NONE
    }
}
