//! Rules S1 to S8, in field units.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};
use rand::RngExt;

use super::feast::Feast;
use super::food::Food;
use super::player::{self, Player};
use super::tuning::{CLASSIC, CLASSIC_FOR_TWO, FEAST, GRAVITY, Tuning};
use crate::base::falling::{FallingItems, Item, Landing, Shaft};
use crate::base::{Random, Rect, Timer, seeded};
use crate::engine::rules::{Actor, MedalTier, Phase, Rules, Seed, Snapshot};
use crate::input::{Action, Input, MAX_PLAYERS, any_pressed};

/// A new food's falling speed, in units/s.
const START_SPEED: f32 = 90.0;
const FOODS_IN_PLAY: usize = 6;
const START_X: RangeInclusive<f32> = 55.0..=585.0;
const START_Y: RangeInclusive<f32> = -300.0..=-100.0;
const EVENING_MEDAL_SCORE: u32 = 60;
const SKILL_MEDAL_SCORE: u32 = 150_000;
const FEAT_MEDAL_SCORE: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Started,
    Caught {
        seat: usize,
        food: Food,
        at: Vec2,
        points: u32,
    },
    /// Feast's multiplier has changed.
    MultiplierChanged {
        seat: usize,
        before: u32,
    },
    /// Two trays have run into each other.
    Nudged,
    NextCourse,
    /// The clock now shows this many seconds.
    Second(u32),
    TimeUp,
}

#[derive(Clone)]
pub struct Saturday {
    pub phase: Phase,
    pub clock: Timer,
    /// By seat, which is also from left to right: trays cannot pass each other.
    pub players: Vec<Player>,
    pub foods: FallingItems,
    pub feast: Option<Feast>,
    pub tuning: &'static Tuning,
    random: Random,
}

impl Saturday {
    pub fn new(seed: u64, is_feast: bool, players: usize) -> Self {
        Self::new_round(Phase::Ready, is_feast, players, seeded(seed))
    }

    fn new_round(phase: Phase, is_feast: bool, count: usize, mut random: Random) -> Self {
        let classic = if count > 1 { &CLASSIC_FOR_TWO } else { &CLASSIC };
        let (tuning, food_count) = if is_feast { (&FEAST, 0) } else { (classic, FOODS_IN_PLAY) };
        let foods = (0..food_count).map(|_| new_food(&mut random)).collect();
        let start = |seat| tuning.field.max.x * (seat + 1) as f32 / (count + 1) as f32;
        let players = (0..count).map(|seat| Player::new(start(seat), is_feast)).collect();
        let feast = is_feast.then(|| Feast::new(&mut random));
        Self { phase, clock: Timer::seconds(tuning.seconds), players, foods, feast, tuning, random }
    }

    pub fn tray(&self, seat: usize) -> Rect {
        self.players[seat].tray(self.tuning)
    }

    fn step_foods(&mut self, events: &mut Vec<Event>) {
        let Tuning { field, food_size, tray_size, .. } = *self.tuning;
        // The shaft has one tray, which spans them all. Food between two of them falls on.
        let tray = Rect { min: self.tray(0).min, max: self.tray(self.players.len() - 1).max };
        let shaft = Shaft { gravity: GRAVITY, item_size: food_size, tray, floor: field.max.y };
        self.foods.step(shaft, |_, item, landing| {
            if landing == Landing::Caught {
                let offsets = self.players.iter().map(|player| (item.centre.x - player.tray_x.now()).abs());
                let (seat, offset) = offsets.enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
                if self.players.len() > 1 && offset >= (tray_size.x + food_size) / 2.0 {
                    return Some(item);
                }
                let food = Food::of(item);
                events.push(Event::Caught {
                    seat,
                    food,
                    at: item.centre,
                    points: self.players[seat].catch(food),
                });
            }
            self.feast.is_none().then(|| match landing {
                Landing::Caught => new_food(&mut self.random),
                Landing::Missed => food_above_field(item.kind, item.centre.x, &mut self.random),
            })
        });
    }

    fn multipliers(&self) -> [Option<u32>; MAX_PLAYERS] {
        std::array::from_fn(|seat| Some(self.players.get(seat)?.multiplier?.value))
    }

    fn update_foods(&mut self, events: &mut Vec<Event>) {
        let multipliers = self.multipliers();
        self.step_foods(events);
        for (seat, (before, now)) in multipliers.into_iter().zip(self.multipliers()).enumerate() {
            events.extend(
                before.filter(|_| before != now).map(|before| Event::MultiplierChanged { seat, before }),
            );
        }
        if let Some(feast) = &mut self.feast {
            let course = feast.course;
            feast.spawn(&mut self.foods);
            if feast.course != course {
                events.push(Event::NextCourse);
            }
        }
    }

    fn count_down(&mut self, events: &mut Vec<Event>) {
        let shown = self.clock.whole_seconds_left();
        if self.clock.tick() {
            self.phase = Phase::Over;
            events.push(Event::TimeUp);
        } else if self.clock.whole_seconds_left() != shown {
            events.push(Event::Second(self.clock.whole_seconds_left()));
        }
    }
}

fn new_food(random: &mut Random) -> Item {
    food_above_field(random.random_range(0..Food::ALL.len() as u8), random.random_range(START_X), random)
}

fn food_above_field(kind: u8, x: f32, random: &mut Random) -> Item {
    Item { centre: vec2(x, random.random_range(START_Y)), speed: START_SPEED, kind }
}

impl Rules for Saturday {
    type Event = Event;

    fn players(&self) -> usize {
        self.players.len()
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        for player in &mut self.players {
            player.tray_x.begin_tick();
        }
        match self.phase {
            Phase::Ready if any_pressed(inputs, Action::CONFIRM) => {
                self.phase = Phase::Playing;
                events.push(Event::Started);
            }
            Phase::Playing => {
                if player::move_trays(&mut self.players, inputs, self.tuning) {
                    events.push(Event::Nudged);
                }
                self.update_foods(events);
                self.count_down(events);
            }
            _ => {}
        }
    }

    /// Only Enter leaves the title screen.
    fn next_seed(&self) -> Option<Seed> {
        (self.phase != Phase::Ready).then(|| Seed::Stream(self.random.clone()))
    }

    fn restart(&mut self, seed: Seed) {
        *self = Self::new_round(Phase::Playing, self.feast.is_some(), self.players.len(), seed.random());
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        let Player { score, caught, .. } = self.players[0];
        let is_clean = self.phase == Phase::Over && caught[Food::Pizza as usize].count == 0;
        match (medal, &self.feast) {
            (MedalTier::Beginner, None) => score >= EVENING_MEDAL_SCORE,
            (MedalTier::Skill, Some(_)) => score >= SKILL_MEDAL_SCORE,
            (MedalTier::Feat, None) => is_clean && score >= FEAT_MEDAL_SCORE,
            _ => false,
        }
    }

    fn snapshot(&self) -> Snapshot {
        let foods = self.foods.items().map(|item| Actor::new(Food::of(item).name(), item.centre));
        let seats = self.players.iter().map(|player| {
            let actor = Actor::player(player.tray(self.tuning).centre());
            match player.multiplier.filter(|_| self.players.len() > 1) {
                Some(multiplier) => (actor.with("multiplier", multiplier.value), player.score),
                None => (actor, player.score),
            }
        });
        let snapshot = Snapshot::of_seats(self.players[0].score, seats, foods);
        let snapshot = Snapshot { seconds_left: Some(self.clock.seconds_left()), ..snapshot };
        match self.players[0].multiplier {
            Some(multiplier) => snapshot.with("multiplier", multiplier.value),
            None => snapshot,
        }
    }
}
