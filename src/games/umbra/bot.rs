//! Classic's bot, which takes every treasure, lines up on the nearest foe, and steps out of what is marked on the floor.
//! In the second seat it leaves the start, the first pick of weapons and the choice of door to the first player.

use glam::{IVec2, Vec2};

use super::attack::Threat;
use super::classic::Classic;
use super::crawl::Crawl;
use super::foe::Foe;
use super::hero::Hero;
use super::layout::{TILE, Tile, cell_at, door, doorstep, tile};
use super::pathing::path_cost;
use super::room::{Room, RoomKind};
use crate::base::{Circle, Direction, Random, TICK, Timer};
use crate::engine::rules::{Bot, Phase};
use crate::input::{Action, Input};

/// The bot holds its keys for this long between decisions, as a person does.
const DECISION_SECONDS: f32 = 0.28;
/// The bot notices a wind-up only once this fraction of it has passed.
const WIND_UP_NOTICED_AT: f32 = 0.6;
/// Like a person, the bot watches only the nearest few foes.
const MAX_FOES_WATCHED: usize = 2;
/// The gaps that the bot keeps from a foe and from a marked attack, in units.
const FOE_MARGIN: f32 = 50.0;
const ATTACK_MARGIN: f32 = 12.0;
/// The detour, in units, worth making to avoid one unit inside a foe's margin, and inside an attack's.
const CROWDING_COST: f32 = 3.0;
const DANGER_COST: f32 = 8.0;
/// The bot steps aside from where a bolt will be within this time.
const BOLT_LOOKAHEAD_SECONDS: f32 = 0.3;
/// A move is simulated in this many steps, each short enough to slide round a pillar.
const SUBSTEPS: u8 = 4;
/// The dead zone is less than either component of a unit diagonal, so a diagonal presses two keys.
const DEAD_ZONE: f32 = 0.5;
/// The bot slashes only if the arc would overlap the foe by this much, in units.
const AIM_MARGIN: f32 = 4.0;

#[derive(Default)]
pub struct ClassicBot {
    walking: Input,
    next_decision: Timer,
}

impl Bot<Classic> for ClassicBot {
    fn input(&mut self, Classic { crawl, .. }: &Classic, seat: usize, _: &mut Random) -> Input {
        if crawl.phase == Phase::Ready {
            return if seat == 0 { Input::holding(Action::CONFIRM) } else { Input::default() };
        }
        self.next_decision.tick();
        if self.next_decision.is_running() || crawl.phase.is_finished() {
            return self.walking;
        }
        self.walking = Input::toward(best_direction(crawl, seat), DEAD_ZONE);
        self.next_decision = Timer::seconds(DECISION_SECONDS);
        let hero = &crawl.heroes[seat];
        let (here, is_ready) = (hero.body.centre(), !hero.cooldown.is_running());
        let aim = crawl.room.foes.iter().find_map(|foe| aim_at(crawl, hero, here, foe)).filter(|_| is_ready);
        // Holding a direction for one tick turns the hero to face the foe.
        aim.map_or(self.walking, |direction| Input::holding(Action::toward(direction)).with(Action::FIRE))
    }
}

/// The direction to slash from `from` to hit `foe`, if there is one.
fn aim_at(crawl: &Crawl, hero: &Hero, from: Vec2, foe: &Foe) -> Option<Direction> {
    let (gap, slash_stats) = (foe.body.centre() - from, hero.slash_stats);
    let direction = Direction::along(gap);
    let path = direction.vector() * (gap.dot(direction.vector()) - foe.body.radius).max(0.0);
    let is_lined_up = path.length() < slash_stats.reach
        && gap.perp_dot(direction.vector()).abs() < foe.body.radius + slash_stats.radius - AIM_MARGIN;
    let is_clear = || crawl.room.layout.clear_path(Circle::new(from, 0.5), path, true) == path;
    (is_lined_up && !foe.blocks(direction.vector()) && is_clear()).then_some(direction)
}

/// The move that ends safest and nearest to the goal: one of eight directions, or standing still.
fn best_direction(crawl: &Crawl, seat: usize) -> Vec2 {
    let (hero, room) = (&crawl.heroes[seat], &crawl.room);
    let here = hero.body.centre();
    let dangers = Dangers::new(hero, room);
    let (goals, spot) = goal(crawl, seat, &dangers);
    let distances = room.layout.distances_to(goals);
    if let Some(spot) = spot.filter(|_| distances.at(cell_at(here)) == Some(0)) {
        return (spot - here).normalize_or_zero();
    }
    let cost = |direction: Vec2| {
        let mut body = hero.body;
        let substep = direction * hero.speed * DECISION_SECONDS / f32::from(SUBSTEPS);
        for _ in 0..SUBSTEPS {
            body.move_and_slide(substep, &room.layout);
        }
        path_cost(&distances, body.centre()) + dangers.at(body.centre())
    };
    let directions = (0..8).map(|eighth| Vec2::from_angle(eighth as f32 * std::f32::consts::FRAC_PI_4));
    let costs = [Vec2::ZERO].into_iter().chain(directions).map(|direction| (direction, cost(direction)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(Vec2::ZERO, |(direction, _)| direction)
}

/// The tiles to make for, and a spot to walk straight at from there.
fn goal(crawl: &Crawl, seat: usize, dangers: &Dangers) -> (Vec<IVec2>, Option<Vec2>) {
    let (room, hero) = (&crawl.room, &crawl.heroes[seat]);
    let (here, may_pick) = (hero.body.centre(), seat == 0 || crawl.heroes[0].has_chosen);
    let pickups = room.pickups.iter().filter(|pickup| may_pick && pickup.is_for(hero));
    let distance = |place: Vec2| place.distance(here) as u32;
    let floor = || room.layout.cells_of(Tile::Floor);
    if let Some(foe) = room.foes.iter().min_by_key(|foe| distance(foe.body.centre())) {
        let is_firing_spot = |at: Vec2| aim_at(crawl, hero, at, foe).is_some() && dangers.at(at) == 0.0;
        let firing_spots: Vec<IVec2> = floor().filter(|&cell| is_firing_spot(tile(cell).centre())).collect();
        let nearest = || floor().min_by_key(|&cell| tile(cell).centre().distance(foe.body.centre()) as u32);
        (if firing_spots.is_empty() { Vec::from_iter(nearest()) } else { firing_spots }, None)
    } else if let Some(pickup) = pickups.min_by_key(|pickup| distance(pickup.at)) {
        (vec![cell_at(pickup.at)], Some(pickup.at))
    } else if room.is_open() && seat == 0 {
        let difficulty = |side: Direction| match room.leads_to[side as usize] {
            RoomKind::Treasure => 0,
            RoomKind::Enemy => 1,
            RoomKind::Boss => 2,
        };
        let side = Direction::ALL.into_iter().min_by_key(|&side| (difficulty(side), distance(door(side))));
        let side = side.unwrap_or(Direction::Up);
        (doorstep(side).to_vec(), Some(door(side) + side.vector() * TILE / 2.0))
    } else {
        (floor().filter(|&cell| dangers.at(tile(cell).centre()) == 0.0).collect(), None)
    }
}

/// What to keep away from: each threat, the margin to leave it, and the cost per unit inside that margin.
struct Dangers(Vec<(Threat, f32, f32)>);

impl Dangers {
    fn new(hero: &Hero, room: &Room) -> Self {
        let mut watched: Vec<&Foe> = room.foes.iter().collect();
        watched.sort_by_key(|foe| foe.body.centre().distance(hero.body.centre()) as u32);
        watched.truncate(MAX_FOES_WATCHED);
        let is_noticed =
            |foe: &&Foe| foe.timer.progress() > WIND_UP_NOTICED_AT || foe.body.position.step() != Vec2::ZERO;
        let bolts = room.bolts.iter().map(|bolt| {
            let Circle { centre, radius } = bolt.projectile.circle();
            Threat::Lane {
                from: centre,
                to: centre + bolt.projectile.velocity * BOLT_LOOKAHEAD_SECONDS,
                radius,
            }
        });
        let attacks =
            watched.iter().copied().filter(is_noticed).flat_map(|foe| foe.threats(&room.layout)).chain(bolts);
        let foes = watched.iter().copied().chain(room.spawn_markers.iter().map(|marker| &marker.foe)).map(
            |Foe { body, .. }| {
                Threat::Area(Circle::new(
                    body.centre() + body.position.step() * DECISION_SECONDS / TICK,
                    body.radius,
                ))
            },
        );
        let attacks = attacks.map(|attack| (attack, hero.body.radius + ATTACK_MARGIN, DANGER_COST));
        Self(attacks.chain(foes.map(|foe| (foe, hero.body.radius + FOE_MARGIN, CROWDING_COST))).collect())
    }

    fn at(&self, place: Vec2) -> f32 {
        self.0
            .iter()
            .map(|&(threat, margin, cost)| cost * (margin - threat.signed_distance(place)).max(0.0))
            .sum()
    }
}
