//! Rules S1 to S8, in field units.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};
use rand::RngExt;

use super::food::Food;
use crate::play::falling::{Falling, Item, Landing, Shaft};
use crate::play::{Action, Actor, Input, Phase, Random, Rect, Report, Rules, TICK, Timer, Tracked, seeded};

pub const FIELD: Rect = Rect::new(0.0, 0.0, 640.0, 425.0);
pub const TRAY_SIZE: Vec2 = vec2(200.0, 12.0);
pub const TRAY_TOP: f32 = 325.0;
/// In units/s.
pub const TRAY_SPEED: f32 = 300.0;
pub const FOOD_SIZE: f32 = 50.0;
/// In units/s each second.
pub const GRAVITY: f32 = 45.0;
/// In units/s.
const FIRST_SPEED: f32 = 90.0;
const FOODS_IN_PLAY: usize = 6;
const START_X: RangeInclusive<f32> = 55.0..=585.0;
const START_Y: RangeInclusive<f32> = -300.0..=-100.0;
const ROUND_SECONDS: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Started,
    Caught {
        food: Food,
        at: Vec2,
    },
    /// The clock now shows this many seconds.
    Second(u32),
    TimeUp,
}

pub struct Saturday {
    pub phase: Phase,
    pub score: u32,
    pub clock: Timer,
    /// The tray's centre.
    pub tray_x: Tracked<f32>,
    pub foods: Falling,
    random: Random,
}

impl Saturday {
    pub fn new(seed: u64) -> Self {
        Self::fresh(Phase::Ready, seeded(seed))
    }

    fn fresh(phase: Phase, mut random: Random) -> Self {
        let foods = (0..FOODS_IN_PLAY).map(|_| new_food(&mut random)).collect();
        let (clock, tray_x) = (Timer::seconds(ROUND_SECONDS), Tracked::new(FIELD.centre().x));
        Self { phase, score: 0, clock, tray_x, foods, random }
    }

    pub fn tray(&self) -> Rect {
        Rect::around(vec2(self.tray_x.now(), TRAY_TOP + TRAY_SIZE.y / 2.0), TRAY_SIZE)
    }

    fn move_tray(&mut self, input: &Input) {
        let x = self.tray_x.now() + input.axis(Action::Left, Action::Right) * TRAY_SPEED * TICK;
        self.tray_x.set(x.clamp(FIELD.min.x + TRAY_SIZE.x / 2.0, FIELD.max.x - TRAY_SIZE.x / 2.0));
    }

    fn drop_food(&mut self, events: &mut Vec<Event>) {
        let shaft = Shaft { gravity: GRAVITY, item_size: FOOD_SIZE, tray: self.tray(), floor: FIELD.max.y };
        self.foods.step(shaft, |item, landing| match landing {
            Landing::Caught => {
                self.score += Food::of(item).points();
                events.push(Event::Caught { food: Food::of(item), at: item.centre });
                Some(new_food(&mut self.random))
            }
            Landing::Missed => Some(from_above(item.kind, item.centre.x, &mut self.random)),
        });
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

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.tray_x.settle();
        match self.phase {
            Phase::Ready if input.pressed(Action::Confirm) => {
                self.phase = Phase::Playing;
                events.push(Event::Started);
            }
            Phase::Playing => {
                self.move_tray(input);
                self.drop_food(events);
                self.count_down(events);
            }
            _ => {}
        }
    }

    /// Only Enter leaves the start scene.
    fn restart(&mut self) {
        if self.phase != Phase::Ready {
            *self = Self::fresh(Phase::Playing, self.random.clone());
        }
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn has_earned(&self, _: crate::play::Tier) -> bool {
        false
    }

    fn report(&self) -> Report {
        let foods = self.foods.items().map(|item| Actor::new(Food::of(item).name(), item.centre));
        let report = Report::new(self.score, Actor::player(self.tray().centre()), foods);
        Report { seconds_left: Some(self.clock.seconds_left()), ..report }
    }
}
