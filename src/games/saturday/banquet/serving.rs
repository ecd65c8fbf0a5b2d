//! One chart being played: the tray, the appetite, and what lands on each tick.

use std::ops::Range;
use std::rc::Rc;

use glam::{Vec2, vec2};

use super::chart::{Chart, Dish, LANDING_Y};
use super::junk::{self, Junk};
use super::tally::Tally;
use super::tray::Tray;
use crate::base::Timer;
use crate::games::saturday::food::Food;
use crate::input::Input;

pub const FULL_APPETITE: f32 = 100.0;
const APPETITE_PER_DISH: f32 = 1.0;
/// After a pizza, others do no harm for this long: there is time to get out of the lining.
const PIZZA_GRACE_SECONDS: f32 = 0.5;
/// The ticks of dashing that one of the fries or the coke takes away.
const METER_PER_JUNK: f32 = 0.5;
/// Food comes into view, and leaves it, at these heights.
const IN_VIEW: Range<f32> = -30.0..750.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Started,
    Caught {
        dish: Dish,
        points: u32,
    },
    Missed(Dish),
    AtePizza,
    /// Fries or coke have landed on the tray.
    AteJunk,
    MultiplierRose,
    Dashed,
    Finished,
    LostAppetite,
}

pub struct Serving {
    pub chart: Rc<Chart>,
    /// The tick that was played last.
    pub now: i32,
    pub tray: Tray,
    pub appetite: f32,
    pub tally: Tally,
    /// The tally of a perfect run.
    pub perfect: Tally,
    /// Where the tray was on each tick so far, which tells what it has caught.
    trail: Vec<f32>,
    pizza_grace: Timer,
}

impl Serving {
    pub fn new(chart: Rc<Chart>) -> Self {
        Self {
            now: chart.ticks().start - 1,
            tray: Tray::new(),
            appetite: FULL_APPETITE,
            tally: Tally::default(),
            perfect: Tally::perfect(&chart.rich),
            trail: Vec::with_capacity(chart.ticks().len()),
            pizza_grace: Timer::default(),
            chart,
        }
    }

    pub fn ticks_left(&self) -> i32 {
        self.chart.ticks().end - 1 - self.now
    }

    pub fn grade(&self) -> u8 {
        self.tally.grade(&self.perfect)
    }

    pub fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.now += 1;
        let was_dashing = self.tray.is_dashing;
        self.tray.steer(input);
        if self.tray.is_dashing && !was_dashing {
            events.push(Event::Dashed);
        }
        self.trail.push(self.tray.x.now());
        self.land_dish(events);
        self.land_junk(events);
    }

    fn land_dish(&mut self, events: &mut Vec<Event>) {
        let x = self.tray.x.now();
        let &[dish] = self.chart.route_nearest(self.now, x).during(self.now..self.now + 1) else { return };
        if dish.lands_on(x) {
            let multiplier = self.tally.multiplier();
            events.push(Event::Caught { dish, points: self.tally.catch(&dish) });
            events.extend((self.tally.multiplier() > multiplier).then_some(Event::MultiplierRose));
            self.tray.add_to_meter(dish.refill());
            if !dish.is_nibble {
                self.appetite = (self.appetite + APPETITE_PER_DISH).min(FULL_APPETITE);
            }
        } else if !dish.is_nibble {
            self.tally.missed += 1;
            self.break_chain();
            events.push(Event::Missed(dish));
        }
    }

    fn land_junk(&mut self, events: &mut Vec<Event>) {
        let (mut has_pizza, mut others) = (false, 0.0);
        junk::each(&self.chart, self.now..self.now + 1, |junk| match junk.food {
            _ if !junk.lands_on(self.tray.x.now()) => {}
            Food::Pizza => has_pizza = true,
            _ => others += 1.0,
        });
        if others > 0.0 {
            self.tray.add_to_meter(-METER_PER_JUNK * others);
            events.push(Event::AteJunk);
        }
        self.pizza_grace.tick();
        if has_pizza && !self.pizza_grace.is_running() {
            self.pizza_grace = Timer::seconds(PIZZA_GRACE_SECONDS);
            self.tally.pizzas += 1;
            self.break_chain();
            events.push(Event::AtePizza);
        }
    }

    fn break_chain(&mut self) {
        self.tally.chain = 0;
        self.appetite = (self.appetite - self.chart.drain).max(0.0);
    }

    /// `None` for a tick that has not been played.
    pub fn tray_x_on(&self, tick: i32) -> Option<f32> {
        self.trail.iter().rev().nth(usize::try_from(self.now - tick).ok()?).copied()
    }

    /// The landing ticks of the food that is on screen.
    pub fn ticks_in_view(&self) -> Range<i32> {
        let tick_at = |y: f32| self.now + ((LANDING_Y - y) / self.chart.fall_speed()) as i32;
        tick_at(IN_VIEW.end)..tick_at(IN_VIEW.start)
    }

    /// Where food that lands at `due` is, at a frame between the last two ticks.
    pub fn position(&self, x: f32, due: f32, subtick: f32) -> Vec2 {
        vec2(x, LANDING_Y + ((self.now - 1) as f32 - due + subtick) * self.chart.fall_speed())
    }

    pub fn dishes_in_view(&self) -> impl Iterator<Item = &Dish> {
        let is_caught = |dish: &Dish| self.tray_x_on(dish.tick).is_some_and(|x| dish.lands_on(x));
        self.chart.dishes(self.ticks_in_view()).filter(move |dish| !is_caught(dish))
    }

    pub fn each_junk_in_view(&self, mut visit: impl FnMut(Junk)) {
        junk::each(&self.chart, self.ticks_in_view(), |junk| {
            if !self.tray_x_on(junk.tick()).is_some_and(|x| junk.lands_on(x)) {
                visit(junk);
            }
        });
    }
}
