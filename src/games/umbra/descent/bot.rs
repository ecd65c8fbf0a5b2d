//! Descent's bot. It plays with the keys alone, and acts on what it saw a quarter of a second ago.
//! It picks relics at random, so that its runs show what each is worth. In the second seat it leaves the start, the
//! doors and the shared lives to the first player.

use std::collections::VecDeque;
use std::f32::consts::FRAC_PI_4;

use glam::{IVec2, Vec2};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::super::hero::{FULL_HP, Hero};
use super::super::layout::{TILE, Tile, cell_at, door, doorstep, tile};
use super::super::pathing::path_cost;
use super::super::reward::{Reward, Station, StationKind};
use super::super::roll::{ROLL, ROLL_SECONDS, ROLL_SPEED};
use super::choice::Choice;
use super::rules::Descent;
use super::run::Run;
use super::sight::{Danger, Sight};
use super::wares::{POTION_HP, Ware};
use crate::base::{Circle, Direction, Distances, Random, Timer};
use crate::engine::rules::{Bot, Phase};
use crate::input::{Action, Input};

const REACTION_SECONDS: f32 = 0.25;
/// It looks, and changes its keys, twice in that time.
const LOOKS_BEHIND: usize = 2;
const DECISION_SECONDS: f32 = REACTION_SECONDS / LOOKS_BEHIND as f32;
/// It reads the cards for this long, and leaves this long between two keys.
const READING_SECONDS: f32 = 2.5;
const KEY_SECONDS: f32 = 0.25;
/// It thinks a move through in this many steps, of this length.
const STEPS: u8 = 4;
const STEP_SECONDS: f32 = 0.11;
/// The gaps that it keeps from a foe and from an attack, in units.
const FOE_MARGIN: f32 = 45.0;
const ATTACK_MARGIN: f32 = 14.0;
/// The detour, in units, worth making to avoid one unit inside a margin: of a foe, of a mark, and of what hurts now.
const CROWDING_COST: f32 = 0.8;
const MARK_COST: f32 = 1.5;
const HIT_COST: f32 = 6.0;
/// It slashes from within this share of its reach.
const REACH_SHARE: f32 = 0.85;
/// Less than either component of a unit diagonal, so that a diagonal presses two keys.
const DEAD_ZONE: f32 = 0.5;
/// It tries a trial, or a shrine, only with this many lives.
const LIVES_FOR_A_TRIAL: u32 = 2;
const LIVES_FOR_A_SHRINE: u32 = 4;
const GOLD_FOR_A_SHOP: u32 = 60;

/// With `DODGES` off it still keeps clear of foes, but ignores their attacks.
#[derive(Default)]
pub struct DescentBot<const DODGES: bool = true> {
    sights: VecDeque<Sight>,
    keys: Input,
    next_decision: Timer,
    /// The card that it has settled on.
    wanted: Option<usize>,
    /// The last room whose merchant or shrine it has been to.
    visited: Option<u32>,
    /// A room, and the door that it has picked there.
    exit: Option<(u32, Direction)>,
}

impl<const DODGES: bool> Bot<Descent> for DescentBot<DODGES> {
    fn input(&mut self, rules: &Descent, seat: usize, random: &mut Random) -> Input {
        let run = &rules.run;
        if run.crawl.phase != Phase::Playing {
            return if seat == 0 && run.crawl.phase == Phase::Ready {
                Input::holding(Action::CONFIRM)
            } else {
                Input::default()
            };
        }
        self.next_decision.tick();
        match &run.choice {
            Some(choice) if choice.seat == seat => return self.pick(rules, choice, random),
            Some(_) => return Input::default(),
            None => self.wanted = None,
        }
        if !self.next_decision.is_running() {
            self.next_decision = Timer::seconds(DECISION_SECONDS);
            self.sights.push_back(Sight::new(run.crawl.heroes[seat].body.centre(), &run.crawl.room, random));
            if let Some(mut sight) =
                (self.sights.len() > LOOKS_BEHIND).then(|| self.sights.pop_front()).flatten()
            {
                sight.dangers.retain(|danger| DODGES || danger.is_body);
                self.keys = self.decide(run, seat, &sight, random);
            }
        }
        self.keys
    }
}

impl<const DODGES: bool> DescentBot<DODGES> {
    fn pick(&mut self, rules: &Descent, choice: &Choice, random: &mut Random) -> Input {
        let Some(wanted) = self.wanted else {
            self.wanted = Some(best_card(rules, choice, random));
            (self.visited, self.keys) = (Some(rules.run.place.number), Input::default());
            self.next_decision = Timer::seconds(READING_SECONDS);
            return Input::default();
        };
        if self.next_decision.is_running() {
            return Input::default();
        }
        self.next_decision = Timer::seconds(KEY_SECONDS);
        if choice.cursor == wanted {
            self.wanted = None;
            return Input::holding(Action::FIRE);
        }
        Input::holding(if wanted < choice.cursor { Action::LEFT } else { Action::RIGHT })
    }

    fn decide(&mut self, run: &Run, seat: usize, sight: &Sight, random: &mut Random) -> Input {
        let (hero, layout) = (&run.crawl.heroes[seat], &run.crawl.room.layout);
        let here = hero.body.centre();
        let (goals, spot) = match sight.quarry {
            Some(quarry) => (firing_spots(run, hero, quarry), None),
            None => self.errand(run, seat, random),
        };
        let distances = layout.distances_to(goals);
        if let Some(spot) = spot.filter(|_| distances.at(cell_at(here)) == Some(0)) {
            return Input::toward((spot - here).normalize_or_zero(), DEAD_ZONE);
        }
        let directions = (0..8u8).map(|eighth| Vec2::from_angle(f32::from(eighth) * FRAC_PI_4));
        let best = |rolls: bool| {
            let ways = (!rolls).then_some(Vec2::ZERO).into_iter().chain(directions.clone());
            ways.map(|way| Plan::new(run, hero, way, rolls, sight, &distances))
                .min_by(|a, b| a.cost.total_cmp(&b.cost))
        };
        let Some(walk) = best(false) else { return Input::default() };
        if DODGES
            && walk.is_hit
            && !hero.roll.cooldown.is_running()
            && !hero.immunity.is_running()
            && let Some(roll) = best(true).filter(|roll| roll.cost < walk.cost)
        {
            return Input::toward(roll.way, DEAD_ZONE).with(ROLL);
        }
        let keys = Input::toward(walk.way, DEAD_ZONE);
        let is_in_reach =
            |quarry: Circle| quarry.centre.distance(here) - quarry.radius < hero.slash_stats.reach + TILE;
        if sight.quarry.is_some_and(is_in_reach) { keys.with(Action::FIRE) } else { keys }
    }

    /// With no foe to go for: the tiles to make for, and a spot to walk straight at from there.
    fn errand(&mut self, run: &Run, seat: usize, random: &mut Random) -> (Vec<IVec2>, Option<Vec2>) {
        let (room, number) = (&run.crawl.room, run.place.number);
        let is_worth_a_visit = |station: &&Station| match station.kind {
            StationKind::Chest => !run.stock[seat].is_empty(),
            StationKind::Merchant => self.visited != Some(number),
            StationKind::Shrine => self.visited != Some(number) && seat == 0,
            StationKind::Winch | StationKind::Lectern => false,
        };
        if let Some(station) = room.stations.iter().find(is_worth_a_visit) {
            // A choice that another player has closed opens again only after a step away.
            if station.circle().touches(run.crawl.heroes[seat].body.circle()) {
                let is_away = |&cell: &IVec2| tile(cell).centre().distance(station.at) > 2.0 * TILE;
                return (room.layout.cells_of(Tile::Floor).filter(is_away).collect(), None);
            }
            return (vec![cell_at(station.at)], Some(station.at));
        }
        if !room.is_open() || seat > 0 {
            return (room.layout.cells_of(Tile::Floor).collect(), None);
        }
        let side = self
            .exit
            .filter(|&(room, _)| room == number)
            .map_or_else(|| best_door(run, random), |(_, side)| side);
        self.exit = Some((number, side));
        (doorstep(side).to_vec(), Some(door(side) + side.vector() * TILE / 2.0))
    }
}

/// A move, thought through.
struct Plan {
    way: Vec2,
    cost: f32,
    /// Whether something would hit the hero soon enough for a roll to help.
    is_hit: bool,
}

impl Plan {
    fn new(run: &Run, hero: &Hero, way: Vec2, rolls: bool, sight: &Sight, distances: &Distances) -> Self {
        let (mut body, mut plan) = (hero.body, Self { way, cost: 0.0, is_hit: false });
        for step in 1..=STEPS {
            let seconds = f32::from(step) * STEP_SECONDS;
            let is_rolling = rolls && seconds - STEP_SECONDS < ROLL_SECONDS;
            // Half steps, each short enough to slide round a pillar.
            for _ in 0..2 {
                let speed = if is_rolling { ROLL_SPEED } else { hero.speed };
                body.move_and_slide(way * speed * STEP_SECONDS / 2.0, &run.crawl.room.layout);
            }
            if step == STEPS / 2 {
                plan.cost += path_cost(distances, body.centre());
            }
            for danger in sight.dangers.iter().filter(|_| !rolls || seconds > ROLL_SECONDS) {
                let (cost, hits) = weigh(danger, hero, body.centre(), REACTION_SECONDS + seconds);
                plan.cost += cost;
                plan.is_hit |= hits && seconds < ROLL_SECONDS;
            }
        }
        plan
    }
}

/// What it costs to be at `place`, `seconds` after `danger` was seen, and whether that is a hit.
fn weigh(danger: &Danger, hero: &Hero, place: Vec2, seconds: f32) -> (f32, bool) {
    let radius = if danger.is_body { hero.body.radius } else { hero.hurtbox().radius };
    let gap = danger.threat.moved(danger.velocity * seconds).signed_distance(place) - radius;
    let is_due = danger.delay <= seconds;
    let crowding = if danger.is_body { CROWDING_COST * (FOE_MARGIN - gap).max(0.0) } else { 0.0 };
    (
        crowding + if is_due { HIT_COST } else { MARK_COST } * (ATTACK_MARGIN - gap).max(0.0),
        is_due && gap < 0.0,
    )
}

fn firing_spots(run: &Run, hero: &Hero, quarry: Circle) -> Vec<IVec2> {
    let layout = &run.crawl.room.layout;
    let gap = |cell: IVec2| tile(cell).centre().distance(quarry.centre) - quarry.radius;
    let is_in_sight = |cell: IVec2| {
        let way = quarry.centre - tile(cell).centre();
        layout.clear_path(Circle::new(tile(cell).centre(), 0.5), way, true) == way
    };
    let floor = || layout.cells_of(Tile::Floor);
    let spots: Vec<IVec2> = floor()
        .filter(|&cell| gap(cell) < REACH_SHARE * hero.slash_stats.reach && is_in_sight(cell))
        .collect();
    if spots.is_empty() { Vec::from_iter(floor().min_by_key(|&cell| gap(cell) as i32)) } else { spots }
}

fn best_door(run: &Run, random: &mut Random) -> Direction {
    let (hero, lives) = (&run.crawl.heroes[0], run.crawl.lives);
    let worth = |reward| match reward {
        Reward::Heart if lives < LIVES_FOR_A_SHRINE - 1 => 6,
        Reward::Relic => 5,
        Reward::Shop if hero.inventory.gold >= GOLD_FOR_A_SHOP => 5,
        Reward::Trial if lives >= LIVES_FOR_A_TRIAL => 4,
        Reward::Shrine if lives >= LIVES_FOR_A_SHRINE => 4,
        Reward::Heart => 4,
        Reward::Potion if hero.hp + POTION_HP <= FULL_HP => 3,
        Reward::Gold | Reward::Whetstone => 2,
        _ => 0,
    };
    let doors = Direction::ALL.into_iter().filter_map(|side| {
        Some((side, worth(run.crawl.room.rewards[side as usize]?), random.random::<u8>()))
    });
    doors.max_by_key(|&(_, worth, luck)| (worth, luck)).map_or(Direction::Up, |(side, ..)| side)
}

/// Any relic that it can have, or else what it needs, or else the last card, which leaves.
fn best_card(rules: &Descent, choice: &Choice, random: &mut Random) -> usize {
    let hero = &rules.run.crawl.heroes[choice.seat];
    let cards = choice.wares.iter().copied().enumerate();
    let open =
        cards.filter(|&(_, ware)| rules.run.refusal(choice, ware, &rules.progress.discoveries).is_none());
    let may_have_relic = choice.station != StationKind::Shrine || choice.seat == 0;
    let relic =
        open.clone().filter(|(_, ware)| may_have_relic && matches!(ware, Ware::Relic(_))).choose(random);
    let need = || {
        open.clone().find(|&(_, ware)| {
            ware == Ware::Whetstone || ware == Ware::Potion && hero.hp + POTION_HP <= FULL_HP
        })
    };
    let keeps_cursor = matches!(choice.station, StationKind::Winch | StationKind::Lectern);
    relic
        .or_else(need)
        .map_or(if keeps_cursor { choice.cursor } else { choice.count - 1 }, |(index, _)| index)
}
