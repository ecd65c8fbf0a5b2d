//! A bot that takes every treasure, lines up on the nearest foe, and steps out of what is marked on the floor.

use glam::{IVec2, Vec2};

use super::attack::Threat;
use super::foe::Foe;
use super::layout::{TILE, Tile, cell_at, door, doorstep, tile};
use super::room::RoomKind;
use super::rules::Umbra;
use crate::base::{Circle, Direction, Distances, TICK, Timer};
use crate::engine::rules::{Bot, Phase};
use crate::input::{Action, Input};

/// It keeps its keys for this long, as a person does, in seconds.
const THINKING_SECONDS: f32 = 0.28;
/// It notices a wind-up only once this share of it has passed.
const ALERTNESS: f32 = 0.6;
/// Like a person, it can watch only so many foes: the nearest.
const FOES_WATCHED: usize = 2;
/// It wants this much room between its edge and a foe's, and between its edge and a marked attack.
const COMFORT: f32 = 50.0;
const BERTH: f32 = 12.0;
/// How many units of detour one unit of crowding is worth, and one unit of danger.
const CROWDING_COST: f32 = 3.0;
const DANGER_COST: f32 = 8.0;
/// It steps aside from where a bolt will be within this time, in seconds.
const BOLT_FORESIGHT: f32 = 0.3;
/// It pictures a step in so many strides, each short enough to slide round a pillar.
const STRIDES: u8 = 4;
/// Less than either part of a diagonal.
const SLACK: f32 = 0.5;

#[derive(Default)]
pub struct Delver {
    walking: Input,
    thinking: Timer,
}

impl Bot<Umbra> for Delver {
    fn input(&mut self, rules: &Umbra) -> Input {
        if rules.phase == Phase::Ready {
            return Input::holding(Action::CONFIRM);
        }
        self.thinking.tick();
        if self.thinking.is_running() || rules.phase.is_finished() {
            return self.walking;
        }
        (self.walking, self.thinking) =
            (Input::toward(best_way(rules), SLACK), Timer::seconds(THINKING_SECONDS));
        let (here, is_ready) = (rules.hero.body.centre(), !rules.hero.recovery.is_running());
        let aim = rules.room.foes.iter().find_map(|foe| aim_at(rules, here, foe)).filter(|_| is_ready);
        // A flick of one tick turns the hero to face the foe.
        aim.map_or(self.walking, |way| Input::holding(Action::toward(way)).with(Action::FIRE))
    }
}

/// The way to slash from `from` to hit `foe`, if there is one.
fn aim_at(rules: &Umbra, from: Vec2, foe: &Foe) -> Option<Direction> {
    let (gap, blade) = (foe.body.centre() - from, rules.hero.blade);
    let way = Direction::along(gap);
    let path = way.vector() * (gap.dot(way.vector()) - foe.body.radius).max(0.0);
    let is_lined_up = path.length() < blade.reach
        && gap.perp_dot(way.vector()).abs() < foe.body.radius + blade.radius - 4.0;
    let is_clear = || rules.room.layout.clear_path(Circle::new(from, 0.5), path, true) == path;
    (is_lined_up && !foe.blocks(way.vector()) && is_clear()).then_some(way)
}

/// Of standing still and the eight ways, the one that ends safest and nearest to the goal.
fn best_way(rules: &Umbra) -> Vec2 {
    let Umbra { hero, room, .. } = rules;
    let here = hero.body.centre();
    let dangers = Dangers::new(rules);
    let (goals, spot) = goal(rules, &dangers);
    let routes = room.layout.distances_to(goals);
    if let Some(spot) = spot.filter(|_| routes.at(cell_at(here)) == Some(0)) {
        return (spot - here).normalize_or_zero();
    }
    let cost = |way: Vec2| {
        let mut body = hero.body;
        let stride = way * hero.speed * THINKING_SECONDS / f32::from(STRIDES);
        (0..STRIDES).for_each(|_| _ = body.shift(stride, &room.layout));
        remoteness(&routes, body.centre()) + dangers.at(body.centre())
    };
    let ways = (0..8).map(|eighth| Vec2::from_angle(eighth as f32 * std::f32::consts::FRAC_PI_4));
    let costs = [Vec2::ZERO].into_iter().chain(ways).map(|way| (way, cost(way)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Vec2::ZERO, |(way, _)| way)
}

/// The tiles to make for, and a spot to walk straight at from there.
fn goal(rules: &Umbra, dangers: &Dangers) -> (Vec<IVec2>, Option<Vec2>) {
    let (room, here) = (&rules.room, rules.hero.body.centre());
    let nearness = |place: Vec2| place.distance(here) as u32;
    let floor = || room.layout.cells_of(Tile::Floor);
    if let Some(foe) = room.foes.iter().min_by_key(|foe| nearness(foe.body.centre())) {
        let is_post = |at: Vec2| aim_at(rules, at, foe).is_some() && dangers.at(at) == 0.0;
        let posts: Vec<IVec2> = floor().filter(|&cell| is_post(tile(cell).centre())).collect();
        let nearest = || floor().min_by_key(|&cell| tile(cell).centre().distance(foe.body.centre()) as u32);
        (if posts.is_empty() { Vec::from_iter(nearest()) } else { posts }, None)
    } else if let Some(pickup) = room.pickups.iter().min_by_key(|pickup| nearness(pickup.at)) {
        (vec![cell_at(pickup.at)], Some(pickup.at))
    } else if room.is_open() {
        let dread = |side: Direction| {
            [RoomKind::Treasure, RoomKind::Enemy].iter().position(|&kind| kind == room.beyond[side as usize])
        };
        let side =
            Direction::ALL.into_iter().min_by_key(|&side| (dread(side).unwrap_or(2), nearness(door(side))));
        let side = side.unwrap_or(Direction::Up);
        (doorstep(side).to_vec(), Some(door(side) + side.vector() * TILE / 2.0))
    } else {
        (floor().filter(|&cell| dangers.at(tile(cell).centre()) == 0.0).collect(), None)
    }
}

/// How far it is to walk from `at` to a goal.
fn remoteness(routes: &Distances, at: Vec2) -> f32 {
    let near =
        Direction::ALL.map(Direction::step).into_iter().chain([IVec2::ZERO]).map(|step| cell_at(at) + step);
    // A step counts for more than its length, so that no tile's middle is a place to rest.
    let by_way_of = |cell| Some(f32::from(routes.at(cell)?) * 1.5 * TILE + tile(cell).centre().distance(at));
    near.filter_map(by_way_of).reduce(f32::min).unwrap_or(0.0)
}

/// What to keep away from, each with the room to leave it and the cost of each unit less than that.
struct Dangers(Vec<(Threat, f32, f32)>);

impl Dangers {
    fn new(Umbra { hero, room, .. }: &Umbra) -> Self {
        let mut watched: Vec<&Foe> = room.foes.iter().collect();
        watched.sort_by_key(|foe| foe.body.centre().distance(hero.body.centre()) as u32);
        watched.truncate(FOES_WATCHED);
        let is_noticed =
            |foe: &&Foe| foe.timer.progress() > ALERTNESS || foe.body.position.step() != Vec2::ZERO;
        let bolts = room.bolts.iter().map(|bolt| {
            let Circle { centre, radius } = bolt.flight.circle();
            Threat::Lane { from: centre, to: centre + bolt.flight.velocity * BOLT_FORESIGHT, radius }
        });
        let attacks =
            watched.iter().copied().filter(is_noticed).flat_map(|foe| foe.threats(&room.layout)).chain(bolts);
        let foes = watched.iter().copied().chain(room.omens.iter().map(|omen| &omen.foe)).map(
            |Foe { body, .. }| {
                Threat::Patch(Circle::new(
                    body.centre() + body.position.step() * THINKING_SECONDS / TICK,
                    body.radius,
                ))
            },
        );
        let attacks = attacks.map(|attack| (attack, hero.body.radius + BERTH, DANGER_COST));
        Self(attacks.chain(foes.map(|foe| (foe, hero.body.radius + COMFORT, CROWDING_COST))).collect())
    }

    fn at(&self, place: Vec2) -> f32 {
        self.0.iter().map(|&(threat, room, cost)| cost * (room - threat.gap(place)).max(0.0)).sum()
    }
}
