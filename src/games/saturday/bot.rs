//! A bot that goes for the most points in the least time.

use glam::vec2;

use super::food::Food;
use super::rules::Saturday;
use super::tuning::{CLASSIC, GRAVITY};
use crate::base::falling::Item;
use crate::engine::rules::{Bot, Phase};
use crate::input::{Action, Input};

/// The bot stops once a food is this near to the tray's centre, in field units.
const CATCH_TOLERANCE: f32 = CLASSIC.tray_size.x * 0.4;
/// Added to each time to land, so that a food that is about to land does not outweigh everything.
const TIME_BIAS_SECONDS: f32 = 0.3;
/// In Feast mode the bot stays this near to the middle of the lane, in field units.
const LANE_TOLERANCE: f32 = 20.0;

#[derive(Default)]
pub struct SaturdayBot;

impl Bot<Saturday> for SaturdayBot {
    fn input(&mut self, rules: &Saturday) -> Input {
        if rules.phase == Phase::Ready {
            return Input::holding(Action::CONFIRM);
        }
        if let Some(feast) = &rules.feast {
            return Input::toward(
                vec2(feast.lane.at(feast.seconds()) - rules.tray_x.now(), 0.0),
                LANE_TOLERANCE,
            );
        }
        let offset = |item: Item| item.centre.x - rules.tray_x.now();
        let points_per_second = |item: Item| {
            let seconds = seconds_to_land(item)?;
            // Even a pizza is worth something: catching it makes room for a better food.
            let points = Food::of(item).points() as f32 + 1.0;
            (offset(item).abs() - CLASSIC.tray_size.x / 2.0 <= seconds * CLASSIC.tray_speed)
                .then_some((item, points / (seconds + TIME_BIAS_SECONDS)))
        };
        let best = rules.foods.items().filter_map(points_per_second).max_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or(Input::default(), |(item, _)| Input::toward(vec2(offset(item), 0.0), CATCH_TOLERANCE))
    }
}

/// `None` once the food has passed the tray.
fn seconds_to_land(item: Item) -> Option<f32> {
    let height = CLASSIC.tray_top - CLASSIC.food_size / 2.0 - item.centre.y;
    (height >= 0.0)
        .then(|| ((item.speed * item.speed + 2.0 * GRAVITY * height).sqrt() - item.speed) / GRAVITY)
}
