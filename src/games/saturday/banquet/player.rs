//! One player during a chart: their tray, their appetite, and what has landed on the tray.

use super::chart::{Chart, Dish};
use super::event::Event;
use super::junk;
use super::tally::Tally;
use super::tray::Tray;
use crate::base::Timer;
use crate::games::saturday::food::Food;

pub const FULL_APPETITE: f32 = 100.0;
const APPETITE_PER_DISH: f32 = 1.0;
/// After a pizza, others do no harm for this long: there is time to get out of the lining.
const PIZZA_GRACE_SECONDS: f32 = 0.5;
/// The ticks of dashing that one of the fries or the coke takes away.
const METER_PER_JUNK: f32 = 0.5;

#[derive(Clone)]
pub struct Player {
    pub tray: Tray,
    pub appetite: f32,
    pub tally: Tally,
    /// Where the tray was on each tick so far, which tells what it has caught.
    pub trail: Vec<f32>,
    seat: usize,
    pizza_grace: Timer,
}

impl Player {
    pub fn new(seat: usize, tray: Tray, chart: &Chart) -> Self {
        Self {
            tray,
            appetite: FULL_APPETITE,
            tally: Tally::default(),
            trail: Vec::with_capacity(chart.ticks().len()),
            seat,
            pizza_grace: Timer::default(),
        }
    }

    /// Where the tray was this many ticks ago. `None` for a tick that has not been played.
    pub fn tray_x_before(&self, ticks: i32) -> Option<f32> {
        self.trail.iter().rev().nth(usize::try_from(ticks).ok()?).copied()
    }

    pub fn catch(&mut self, dish: Dish, events: &mut Vec<Event>) {
        let (seat, multiplier) = (self.seat, self.tally.multiplier());
        events.push(Event::Caught { seat, dish, points: self.tally.catch(&dish) });
        events.extend((self.tally.multiplier() > multiplier).then_some(Event::MultiplierRose { seat }));
        self.tray.add_to_meter(dish.refill());
        if !dish.is_nibble {
            self.appetite = (self.appetite + APPETITE_PER_DISH).min(FULL_APPETITE);
        }
    }

    pub fn miss(&mut self, dish: Dish, chart: &Chart, events: &mut Vec<Event>) {
        self.tally.missed += 1;
        self.slip(chart);
        events.push(Event::Missed { seat: self.seat, dish });
    }

    pub fn land_junk(&mut self, chart: &Chart, tick: i32, events: &mut Vec<Event>) {
        let (mut has_pizza, mut others) = (false, 0.0);
        junk::each(chart, tick..tick + 1, |junk| match junk.food {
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
            self.slip(chart);
            events.push(Event::AtePizza { seat: self.seat });
        }
    }

    fn slip(&mut self, chart: &Chart) {
        self.tally.chain = 0;
        self.appetite = (self.appetite - chart.drain).max(0.0);
    }
}
