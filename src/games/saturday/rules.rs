//! Rules S1 to S8, in field units.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};
use rand::RngExt;

use super::feast::Feast;
use super::food::Food;
use super::tuning::{CLASSIC, FEAST, GRAVITY, Tuning};
use crate::base::falling::{FallingItems, Item, Landing, Shaft};
use crate::base::{Interpolated, Random, Rect, TICK, Timer, seeded};
use crate::engine::rules::{Actor, MedalTier, Phase, Rules, Snapshot};
use crate::input::{Action, Input};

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
        food: Food,
        at: Vec2,
        points: u32,
    },
    /// Feast's multiplier has changed.
    MultiplierChanged {
        before: u32,
    },
    NextCourse,
    /// The clock now shows this many seconds.
    Second(u32),
    TimeUp,
}

/// How many of one food have been caught, and what they scored.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub count: u32,
    pub points: u32,
}

pub struct Saturday {
    pub phase: Phase,
    pub score: u32,
    pub clock: Timer,
    /// The tray's centre.
    pub tray_x: Interpolated<f32>,
    pub foods: FallingItems,
    /// Indexed by [`Food`].
    pub caught: [Tally; 5],
    pub feast: Option<Feast>,
    random: Random,
}

impl Saturday {
    pub fn new(seed: u64, is_feast: bool) -> Self {
        Self::new_round(Phase::Ready, is_feast, seeded(seed))
    }

    fn new_round(phase: Phase, is_feast: bool, mut random: Random) -> Self {
        let (tuning, food_count) = if is_feast { (&FEAST, 0) } else { (&CLASSIC, FOODS_IN_PLAY) };
        let foods = (0..food_count).map(|_| new_food(&mut random)).collect();
        let clock = Timer::seconds(tuning.seconds);
        let tray_x = Interpolated::new(tuning.field.centre().x);
        let feast = is_feast.then(|| Feast::new(&mut random));
        Self { phase, score: 0, clock, tray_x, foods, caught: Default::default(), feast, random }
    }

    pub fn tuning(&self) -> &'static Tuning {
        if self.feast.is_some() { &FEAST } else { &CLASSIC }
    }

    pub fn tray(&self) -> Rect {
        let Tuning { tray_top, tray_size, .. } = *self.tuning();
        Rect::around(vec2(self.tray_x.now(), tray_top + tray_size.y / 2.0), tray_size)
    }

    fn move_tray(&mut self, input: Input) {
        let Tuning { field, tray_size, tray_speed, .. } = *self.tuning();
        let x = self.tray_x.now() + input.axis(Action::LEFT, Action::RIGHT) * tray_speed * TICK;
        self.tray_x.set(x.clamp(field.min.x + tray_size.x / 2.0, field.max.x - tray_size.x / 2.0));
    }

    fn step_foods(&mut self, events: &mut Vec<Event>) {
        let Tuning { field, food_size, .. } = *self.tuning();
        let shaft = Shaft { gravity: GRAVITY, item_size: food_size, tray: self.tray(), floor: field.max.y };
        self.foods.step(shaft, |_, item, landing| {
            if landing == Landing::Caught {
                let food = Food::of(item);
                let points = food.points() * self.feast.as_mut().map_or(1, |feast| feast.eat(food));
                let tally = &mut self.caught[food as usize];
                tally.count = tally.count.saturating_add(1);
                tally.points = tally.points.saturating_add(points);
                self.score = self.score.saturating_add(points);
                events.push(Event::Caught { food, at: item.centre, points });
            }
            self.feast.is_none().then(|| match landing {
                Landing::Caught => new_food(&mut self.random),
                Landing::Missed => food_above_field(item.kind, item.centre.x, &mut self.random),
            })
        });
    }

    fn update_foods(&mut self, events: &mut Vec<Event>) {
        let before = self.feast.as_ref().map(|feast| (feast.multiplier, feast.course));
        self.step_foods(events);
        if let Some((feast, (multiplier, course))) = self.feast.as_mut().zip(before) {
            feast.spawn(&mut self.foods);
            if feast.multiplier != multiplier {
                events.push(Event::MultiplierChanged { before: multiplier });
            }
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

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.tray_x.begin_tick();
        match self.phase {
            Phase::Ready if input.pressed(Action::CONFIRM) => {
                self.phase = Phase::Playing;
                events.push(Event::Started);
            }
            Phase::Playing => {
                self.move_tray(input);
                self.update_foods(events);
                self.count_down(events);
            }
            _ => {}
        }
    }

    /// Does nothing on the title screen, which only Enter leaves.
    fn restart(&mut self) {
        if self.phase != Phase::Ready {
            *self = Self::new_round(Phase::Playing, self.feast.is_some(), self.random.clone());
        }
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        let is_clean = self.phase == Phase::Over && self.caught[Food::Pizza as usize].count == 0;
        match (medal, &self.feast) {
            (MedalTier::Beginner, None) => self.score >= EVENING_MEDAL_SCORE,
            (MedalTier::Skill, Some(_)) => self.score >= SKILL_MEDAL_SCORE,
            (MedalTier::Feat, None) => is_clean && self.score >= FEAT_MEDAL_SCORE,
            _ => false,
        }
    }

    fn snapshot(&self) -> Snapshot {
        let foods = self.foods.items().map(|item| Actor::new(Food::of(item).name(), item.centre));
        let snapshot = Snapshot::new(self.score, Actor::player(self.tray().centre()), foods);
        let snapshot = Snapshot { seconds_left: Some(self.clock.seconds_left()), ..snapshot };
        match &self.feast {
            Some(feast) => snapshot.with("multiplier", feast.multiplier),
            None => snapshot,
        }
    }
}
