//! Rules S1 to S8, in field units.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};
use rand::RngExt;

use super::feast::Feast;
use super::food::Food;
use super::service::{CLASSIC, FEAST, GRAVITY, Service};
use crate::base::falling::{FallingItems, Item, Landing, Shaft};
use crate::base::{Interpolated, Random, Rect, TICK, Timer, seeded};
use crate::engine::rules::{Actor, MedalTier, Phase, Rules, Snapshot};
use crate::input::{Action, Input};

/// In units/s.
const FIRST_SPEED: f32 = 90.0;
const FOODS_IN_PLAY: usize = 6;
const START_X: RangeInclusive<f32> = 55.0..=585.0;
const START_Y: RangeInclusive<f32> = -300.0..=-100.0;
const EVENING_SCORE: u32 = 60;
const FEAST_SCORE: u32 = 150_000;
const CLEAN_SCORE: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Started,
    Caught {
        food: Food,
        at: Vec2,
        points: u32,
    },
    /// Feast's multiplier has changed from this.
    Multiplied {
        before: u32,
    },
    NextCourse,
    /// The clock now shows this many seconds.
    Second(u32),
    TimeUp,
}

pub struct Saturday {
    pub phase: Phase,
    pub score: u32,
    pub clock: Timer,
    /// The tray's centre.
    pub tray_x: Interpolated<f32>,
    pub foods: FallingItems,
    /// How many of each food have been caught, and what they scored.
    pub caught: [(u32, u32); 5],
    pub feast: Option<Feast>,
    random: Random,
}

impl Saturday {
    pub fn new(seed: u64, is_feast: bool) -> Self {
        Self::fresh(Phase::Ready, is_feast, seeded(seed))
    }

    fn fresh(phase: Phase, is_feast: bool, mut random: Random) -> Self {
        let (service, foods) = if is_feast { (&FEAST, 0) } else { (&CLASSIC, FOODS_IN_PLAY) };
        let foods = (0..foods).map(|_| new_food(&mut random)).collect();
        let (clock, tray_x) = (Timer::seconds(service.seconds), Interpolated::new(service.field.centre().x));
        let feast = is_feast.then(|| Feast::new(&mut random));
        Self { phase, score: 0, clock, tray_x, foods, caught: Default::default(), feast, random }
    }

    pub fn service(&self) -> &'static Service {
        if self.feast.is_some() { &FEAST } else { &CLASSIC }
    }

    pub fn tray(&self) -> Rect {
        let Service { tray_top, tray_size, .. } = *self.service();
        Rect::around(vec2(self.tray_x.now(), tray_top + tray_size.y / 2.0), tray_size)
    }

    fn move_tray(&mut self, input: Input) {
        let Service { field, tray_size, tray_speed, .. } = *self.service();
        let x = self.tray_x.now() + input.axis(Action::LEFT, Action::RIGHT) * tray_speed * TICK;
        self.tray_x.set(x.clamp(field.min.x + tray_size.x / 2.0, field.max.x - tray_size.x / 2.0));
    }

    fn drop_food(&mut self, events: &mut Vec<Event>) {
        let Service { field, food_size, .. } = *self.service();
        let shaft = Shaft { gravity: GRAVITY, item_size: food_size, tray: self.tray(), floor: field.max.y };
        self.foods.step(shaft, |item, landing| {
            if landing == Landing::Caught {
                let food = Food::of(item);
                let points = food.points() * self.feast.as_mut().map_or(1, |feast| feast.eat(food));
                let (count, scored) = &mut self.caught[food as usize];
                (*count, *scored, self.score) = (*count + 1, *scored + points, self.score + points);
                events.push(Event::Caught { food, at: item.centre, points });
            }
            self.feast.is_none().then(|| match landing {
                Landing::Caught => new_food(&mut self.random),
                Landing::Missed => from_above(item.kind, item.centre.x, &mut self.random),
            })
        });
    }

    fn serve(&mut self, events: &mut Vec<Event>) {
        let before = self.feast.as_ref().map(|feast| (feast.multiplier, feast.course));
        self.drop_food(events);
        if let Some((feast, (multiplier, course))) = self.feast.as_mut().zip(before) {
            feast.pour(&mut self.foods);
            events
                .extend((feast.multiplier != multiplier).then_some(Event::Multiplied { before: multiplier }));
            events.extend((feast.course != course).then_some(Event::NextCourse));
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
    from_above(random.random_range(0..Food::ALL.len() as u8), random.random_range(START_X), random)
}

fn from_above(kind: u8, x: f32, random: &mut Random) -> Item {
    Item { centre: vec2(x, random.random_range(START_Y)), speed: FIRST_SPEED, kind }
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
                self.serve(events);
                self.count_down(events);
            }
            _ => {}
        }
    }

    /// Only Enter leaves the start scene.
    fn restart(&mut self) {
        if self.phase != Phase::Ready {
            *self = Self::fresh(Phase::Playing, self.feast.is_some(), self.random.clone());
        }
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        let is_clean = self.phase == Phase::Over && self.caught[Food::Pizza as usize].0 == 0;
        match (medal, &self.feast) {
            (MedalTier::Evening, None) => self.score >= EVENING_SCORE,
            (MedalTier::Skill, Some(_)) => self.score >= FEAST_SCORE,
            (MedalTier::Feat, None) => is_clean && self.score >= CLEAN_SCORE,
            _ => false,
        }
    }

    fn snapshot(&self) -> Snapshot {
        let foods = self.foods.items().map(|item| Actor::new(Food::of(item).name(), item.centre));
        let snapshot = Snapshot::new(self.score, Actor::player(self.tray().centre()), foods);
        let snapshot = Snapshot { seconds_left: Some(self.clock.seconds_left()), ..snapshot };
        self.feast.iter().fold(snapshot, |snapshot, feast| snapshot.with("multiplier", feast.multiplier))
    }
}
