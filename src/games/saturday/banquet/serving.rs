//! One chart being played: the trays, and who gets each dish.

use std::ops::Range;
use std::rc::Rc;

use glam::{Vec2, vec2};

use super::chart::{Chart, Dish, LANDING_Y};
use super::event::Event;
use super::junk::{self, Junk};
use super::player::Player;
use super::tally::Tally;
use super::tray::{self, START_X, Tray};
use crate::engine::rules::seat_offset;
use crate::input::Input;

/// Rivals' trays start this far apart, in units.
const START_SPACING: f32 = 200.0;
/// Food comes into view, and leaves it, at these heights.
const IN_VIEW: Range<f32> = -30.0..750.0;

#[derive(Clone)]
pub struct Serving {
    pub chart: Rc<Chart>,
    /// The tick that was played last.
    pub now: i32,
    /// By seat.
    pub players: Vec<Player>,
    /// The tally of a perfect run.
    pub perfect: Tally,
}

impl Serving {
    pub fn new(chart: Rc<Chart>, count: usize) -> Self {
        let tray = |seat| Tray::new(START_X + START_SPACING * seat_offset(seat, count));
        Self {
            now: chart.ticks().start - 1,
            players: (0..count).map(|seat| Player::new(seat, tray(seat), &chart)).collect(),
            perfect: Tally::perfect(&chart.rich),
            chart,
        }
    }

    pub fn is_match(&self) -> bool {
        self.players.len() > 1
    }

    pub fn ticks_left(&self) -> i32 {
        self.chart.ticks().end - 1 - self.now
    }

    /// The first player's.
    pub fn grade(&self) -> u8 {
        self.players[0].tally.grade(&self.perfect)
    }

    pub fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.now += 1;
        for (Player { tray, .. }, &input) in self.players.iter_mut().zip(inputs) {
            let was_dashing = tray.is_dashing;
            tray.steer(input);
            if tray.is_dashing && !was_dashing {
                events.push(Event::Dashed);
            }
        }
        if let [first, second] = &mut self.players[..] {
            tray::nudge_apart([&mut first.tray, &mut second.tray]);
        }
        for seat in 0..self.players.len() {
            self.land_dish(seat, events);
            let player = &mut self.players[seat];
            player.land_junk(&self.chart, self.now, events);
            player.trail.push(player.tray.x.now());
        }
    }

    fn land_dish(&mut self, seat: usize, events: &mut Vec<Event>) {
        let x = self.players[seat].tray.x.now();
        let &[dish] = self.chart.route_nearest(self.now, x).during(self.now..self.now + 1) else { return };
        let mut trays = self.players.iter().map(|player| player.tray.x.now());
        let goes_to_rival =
            trays.any(|other| dish.lands_on(other) && (other - dish.x).abs() < (x - dish.x).abs());
        let player = &mut self.players[seat];
        if goes_to_rival {
            // Without this, whoever fell behind would have no dash with which to win the lane back (B10).
            player.tray.add_to_meter(dish.refill());
        } else if dish.lands_on(x) {
            player.catch(dish, events);
        } else if !dish.is_nibble {
            player.miss(dish, &self.chart, events);
        }
    }

    /// Where the trays were on a tick, if it has been played.
    fn trays_on(&self, tick: i32) -> impl Iterator<Item = f32> {
        self.players.iter().filter_map(move |player| player.tray_x_before(self.now - tick))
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
        let is_caught = |dish: &Dish| self.trays_on(dish.tick).any(|x| dish.lands_on(x));
        self.chart.dishes(self.ticks_in_view()).filter(move |dish| !is_caught(dish))
    }

    pub fn each_junk_in_view(&self, mut visit: impl FnMut(Junk)) {
        junk::each(&self.chart, self.ticks_in_view(), |junk| {
            if !self.trays_on(junk.tick()).any(|x| junk.lands_on(x)) {
                visit(junk);
            }
        });
    }
}
