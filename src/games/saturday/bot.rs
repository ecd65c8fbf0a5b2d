//! A bot that goes for the most points in the least time.

use glam::vec2;

use super::food::Food;
use super::rules::Saturday;
use super::tuning::{GRAVITY, Tuning};
use crate::base::Random;
use crate::base::falling::Item;
use crate::engine::rules::{Bot, Phase};
use crate::input::{Action, Input};

/// The bot stops once a food is this near to the tray's centre, as a share of its width.
const CATCH_TOLERANCE: f32 = 0.4;
/// Added to each time to land, so that a food that is about to land does not outweigh everything.
const TIME_BIAS_SECONDS: f32 = 0.3;
/// In Feast mode the bot stays this near to the middle of the lane, in field units.
const LANE_TOLERANCE: f32 = 20.0;
/// With a rival, it keeps this far to its own side of that middle: a little less than its fair share.
const LANE_OFFSET: f32 = 35.0;

#[derive(Default)]
pub struct SaturdayBot;

impl Bot<Saturday> for SaturdayBot {
    fn input(&mut self, rules: &Saturday, seat: usize, _: &mut Random) -> Input {
        if rules.phase == Phase::Ready {
            // It is for the first player to start.
            return if seat == 0 { Input::holding(Action::CONFIRM) } else { Input::default() };
        }
        let (tuning, x) = (rules.tuning, rules.players[seat].tray_x.now());
        let to_rival = rules.players.get(1 - seat).map(|rival| rival.tray_x.now() - x);
        if let Some(feast) = &rules.feast {
            let aside = to_rival.map_or(0.0, |way| LANE_OFFSET.copysign(-way));
            return Input::toward(vec2(feast.lane.at(feast.seconds()) + aside - x, 0.0), LANE_TOLERANCE);
        }
        let offset = |item: Item| item.centre.x - x;
        let is_past_rival = |item: Item| to_rival.is_some_and(|way| offset(item) / way > 1.0);
        let points_per_second = |item: Item| {
            let seconds = seconds_to_land(item, tuning).filter(|_| !is_past_rival(item))?;
            // Even a pizza is worth something: catching it makes room for a better food.
            let points = Food::of(item).points() as f32 + 1.0;
            (offset(item).abs() - tuning.tray_size.x / 2.0 <= seconds * tuning.tray_speed)
                .then_some((item, points / (seconds + TIME_BIAS_SECONDS)))
        };
        let best = rules.foods.items().filter_map(points_per_second).max_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or(Input::default(), |(item, _)| {
            Input::toward(vec2(offset(item), 0.0), tuning.tray_size.x * CATCH_TOLERANCE)
        })
    }
}

/// `None` once the food has passed the tray.
fn seconds_to_land(item: Item, tuning: &Tuning) -> Option<f32> {
    let height = tuning.tray_top - tuning.food_size / 2.0 - item.centre.y;
    (height >= 0.0)
        .then(|| ((item.speed * item.speed + 2.0 * GRAVITY * height).sqrt() - item.speed) / GRAVITY)
}
