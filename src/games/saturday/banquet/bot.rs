//! A bot that follows the lane on screen with the keys, and with a person's unsteady hands.

use std::ops::Range;

use glam::vec2;
use rand::RngExt;

use super::chart::{Dish, Lane};
use super::player::{FULL_APPETITE, Player};
use super::rules::Banquet;
use super::serving::Serving;
use super::tray::{FULL_METER, WALK};
use crate::base::{Random, Timer};
use crate::engine::rules::{Bot, Phase};
use crate::input::{Action, Input};

/// The standard deviations by which it misjudges where each dish lands, in units, and when, in ticks.
const AIM_ERROR: f32 = 20.0;
const TIMING_ERROR: f32 = 5.0;
/// Each run multiplies both by a number in this range, as players differ.
const UNSTEADINESS: Range<f32> = 0.6..1.6;
/// It takes a rich lane with at least these shares of its appetite and of its meter.
const BOLD_APPETITE: f32 = 0.6;
const BOLD_METER: f32 = 0.3;
/// It steers for where the lane will be after this many ticks.
const LEAD_TICKS: f32 = 6.0;
/// It dashes once walking would leave it this far from the next dish: sooner on a full meter than on an empty one.
const SHORTFALLS: [f32; 2] = [45.0, 15.0];
/// It also dashes if it is this far off the lane.
const MAX_STRAY: f32 = 110.0;
const READING_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct BanquetBot {
    /// It never takes a rich lane.
    is_timid: bool,
    unsteadiness: Option<f32>,
    takes_rich: bool,
    /// The dish that it is going for, and its errors for that one.
    target: Option<Dish>,
    aim_error: f32,
    timing_error: f32,
    reading: Timer,
}

/// Close to normal, with a standard deviation of 1.
fn deviation(random: &mut Random) -> f32 {
    (0..3).map(|_| random.random_range(-1.0..1.0_f32)).sum()
}

impl BanquetBot {
    #[cfg(test)]
    pub fn timid() -> Self {
        Self { is_timid: true, ..Self::default() }
    }

    /// One that makes no errors.
    #[cfg(test)]
    pub fn steady() -> Self {
        Self { unsteadiness: Some(0.0), ..Self::default() }
    }

    fn steer(&mut self, serving: &Serving, seat: usize, random: &mut Random) -> Option<Input> {
        let (chart, Player { tray, appetite, .. }) = (&serving.chart, &serving.players[seat]);
        if self.target.is_none_or(|dish| dish.lane == Lane::Main) {
            self.takes_rich = !self.is_timid
                && *appetite >= BOLD_APPETITE * FULL_APPETITE
                && tray.meter >= BOLD_METER * FULL_METER;
        }
        let route = if self.takes_rich { &chart.rich } else { &chart.safe };
        let now = serving.now as f32 - self.timing_error;
        // A bot that is early looks on to the next dish before this one has landed.
        let ahead = route.during(now as i32 + 1..serving.ticks_in_view().end);
        let dish = *ahead.iter().find(|dish| !dish.is_nibble).or(ahead.last())?;
        if self.target.is_none_or(|target| target.tick < dish.tick) {
            let unsteadiness = *self.unsteadiness.get_or_insert_with(|| random.random_range(UNSTEADINESS));
            self.target = Some(dish);
            self.aim_error = AIM_ERROR * unsteadiness * deviation(random);
            self.timing_error = TIMING_ERROR * unsteadiness * deviation(random);
        }
        let x = tray.x.now() + self.aim_error;
        let to_lane = route.x_at((now + LEAD_TICKS).min(dish.tick as f32)) - x;
        let shortfall = (dish.x - x).abs() - WALK * (dish.tick as f32 - now);
        let input = Input::toward(vec2(to_lane, 0.0), WALK);
        let [when_empty, when_full] = SHORTFALLS;
        let max_shortfall = when_empty + (when_full - when_empty) * tray.meter / FULL_METER;
        let dashes = shortfall > max_shortfall || to_lane.abs() > MAX_STRAY;
        Some(if dashes { input.with(Action::FIRE) } else { input })
    }
}

impl Bot<Banquet> for BanquetBot {
    fn input(&mut self, rules: &Banquet, seat: usize, random: &mut Random) -> Input {
        if rules.phase == Phase::Playing {
            self.reading = Timer::seconds(READING_SECONDS);
            return self.steer(&rules.serving, seat, random).unwrap_or_default();
        }
        self.target = None;
        self.reading.tick();
        // It is for the first player to start.
        if self.reading.is_running() || seat > 0 { Input::default() } else { Input::holding(Action::CONFIRM) }
    }
}
