//! A chart: where and when each dish lands. Times are ticks from the first beat.

use std::ops::{Range, RangeInclusive};

use super::sides::Sides;
use super::tray::{self, WALK};
use super::tune::{BEATS_PER_BAR, Tune};
use crate::base::{Position, ticks};
use crate::games::saturday::food::Food;

/// Food starts at the top of the screen, and lands once its middle has fallen this far.
pub const LANDING_Y: f32 = 644.0;
/// From one of a chart's places to the next, in units.
pub const PLACE_WIDTH: f32 = 50.0;
/// A dish is caught if it lands this near to the tray's middle.
pub const REACH: f32 = tray::WIDTH / 2.0 + 12.0;
/// A dish scores this many times as much as a nibble of the same food.
const NIBBLES_PER_DISH: u32 = 10;
const RICH_FACTOR: u32 = 3;
/// The ticks of dashing that a dish gives back, and that a nibble does.
const REFILLS: [f32; 2] = [7.0, 1.0];
/// A step of the lane calls for a dash if walking would leave the tray further than this from the dish.
const WALKING_SLACK: f32 = 32.0;
/// A stream calls for one if it is faster than this, as a share of the walking speed.
const MAX_WALKING_STREAM: f32 = 1.1;
/// The hall is empty for this long before the first beat's food appears, and after the last bar.
const QUIET_TICKS: i32 = ticks(0.75) as i32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// Where the lane has not forked.
    Main,
    Safe,
    Rich,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dish {
    pub tick: i32,
    pub x: f32,
    pub lane: Lane,
    /// One of a stream's small foods, which cost nothing to miss.
    pub is_nibble: bool,
    pub written_at: Position,
}

impl Dish {
    pub fn food(&self) -> Food {
        if self.lane == Lane::Safe { Food::Yoghurt } else { Food::Salad }
    }

    /// Before the multiplier.
    pub fn points(&self) -> u32 {
        let size = if self.is_nibble { 1 } else { NIBBLES_PER_DISH };
        self.food().points() * size * if self.lane == Lane::Rich { RICH_FACTOR } else { 1 }
    }

    pub fn refill(&self) -> f32 {
        REFILLS[usize::from(self.is_nibble)]
    }

    pub fn lands_on(&self, tray_x: f32) -> bool {
        (self.x - tray_x).abs() <= REACH
    }

    pub fn calls_for_dash_to(&self, next: &Self) -> bool {
        let walk = WALK * (next.tick - self.tick) as f32;
        let is_in_stream = self.is_nibble || next.is_nibble;
        (next.x - self.x).abs() > if is_in_stream { MAX_WALKING_STREAM * walk } else { walk + WALKING_SLACK }
    }
}

/// One way through a chart, by the same side of every fork. It has a dish at least, and one on a tick at most.
#[derive(Debug, PartialEq)]
pub struct Route(pub Vec<Dish>);

impl Route {
    /// The dishes that land on `tick` or after it.
    pub fn since(&self, tick: i32) -> &[Dish] {
        &self.0[self.0.partition_point(|dish| dish.tick < tick)..]
    }

    pub fn during(&self, ticks: Range<i32>) -> &[Dish] {
        let later = self.since(ticks.start);
        &later[..later.partition_point(|dish| dish.tick < ticks.end)]
    }

    /// The dishes before and after a moment. Beyond either end of the route, both are the one at that end.
    pub fn around(&self, tick: f32) -> [&Dish; 2] {
        let next = self.0.partition_point(|dish| (dish.tick as f32) < tick);
        [&self.0[next.saturating_sub(1)], &self.0[next.min(self.0.len() - 1)]]
    }

    /// The middle of the lane, which runs straight from dish to dish.
    pub fn x_at(&self, tick: f32) -> f32 {
        let [from, to] = self.around(tick);
        from.x + (to.x - from.x) * (tick - from.tick as f32) / (to.tick - from.tick).max(1) as f32
    }

    /// From the furthest left to the furthest right that the lane goes within `reach` ticks of a moment.
    pub fn sweep(&self, tick: f32, reach: f32) -> RangeInclusive<f32> {
        let (first, last) = (self.x_at(tick - reach), self.x_at(tick + reach));
        let bends = self.during((tick - reach).ceil() as i32..(tick + reach).ceil() as i32);
        let xs = || bends.iter().map(|dish| dish.x).chain([last]);
        xs().fold(first, f32::min)..=xs().fold(first, f32::max)
    }

    /// The first dish of each fork.
    pub fn forks(&self) -> impl Iterator<Item = &Dish> {
        let stretches = self.0.chunk_by(|a, b| a.lane == b.lane);
        stretches.map(|stretch| &stretch[0]).filter(|dish| dish.lane != Lane::Main)
    }
}

#[derive(Debug, PartialEq)]
pub struct Chart {
    pub title: String,
    pub tune: Tune,
    /// How long food is in view before it lands.
    pub fall_ticks: f32,
    /// From the rich lane to the pizza on each side of it, in units.
    pub lining: f32,
    /// From a lane to the fries and coke, in units.
    pub clearance: f32,
    /// The appetite that a slip costs.
    pub drain: f32,
    /// Both routes have the main lane's dishes.
    pub safe: Route,
    pub rich: Route,
    /// For each bar.
    pub sides: Vec<Sides>,
}

impl Chart {
    /// As rivals play it: with room for two trays side by side, and no way to lose before the end (B10).
    pub fn for_two(self) -> Self {
        Self { clearance: self.clearance + tray::WIDTH / 2.0, drain: 0.0, ..self }
    }

    /// The ticks for which it is played.
    pub fn ticks(&self) -> Range<i32> {
        -(self.fall_ticks as i32) - QUIET_TICKS..self.end_of_bars() + QUIET_TICKS
    }

    pub fn end_of_bars(&self) -> i32 {
        self.tune.tick_of((self.sides.len() * BEATS_PER_BAR) as f32)
    }

    /// In units a tick.
    pub fn fall_speed(&self) -> f32 {
        LANDING_Y / self.fall_ticks
    }

    /// The dishes of every lane, each once.
    pub fn dishes(&self, ticks: Range<i32>) -> impl Iterator<Item = &Dish> {
        let safe = self.safe.during(ticks.clone()).iter().filter(|dish| dish.lane == Lane::Safe);
        safe.chain(self.rich.during(ticks))
    }

    /// The route that a tray at `x` is on (B4).
    pub fn route_nearest(&self, tick: i32, x: f32) -> &Route {
        let distance = |route: &Route| (route.x_at(tick as f32) - x).abs();
        if distance(&self.rich) < distance(&self.safe) { &self.rich } else { &self.safe }
    }
}
