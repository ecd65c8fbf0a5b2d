//! A bot that goes for the most points in the least time.

use glam::vec2;

use super::food::Food;
use super::rules::Saturday;
use super::service::{CLASSIC, GRAVITY};
use crate::base::falling::Item;
use crate::engine::rules::{Bot, Phase};
use crate::input::{Action, Input};

/// It wants food this near to the tray's centre, in field units.
const COMFORT: f32 = CLASSIC.tray_size.x * 0.4;
/// Keeps a food that is about to land from outweighing everything, in seconds.
const PATIENCE: f32 = 0.3;
/// In a feast it keeps this near to the middle of the lane.
const LANE_SLACK: f32 = 20.0;

#[derive(Default)]
pub struct Glutton;

impl Bot<Saturday> for Glutton {
    fn input(&mut self, rules: &Saturday) -> Input {
        if rules.phase == Phase::Ready {
            return Input::holding(Action::CONFIRM);
        }
        if let Some(feast) = &rules.feast {
            return Input::toward(vec2(feast.lane.at(feast.seconds()) - rules.tray_x.now(), 0.0), LANE_SLACK);
        }
        let gap = |item: Item| item.centre.x - rules.tray_x.now();
        let worth = |item: Item| {
            let seconds = seconds_to_land(item)?;
            // Even a pizza is worth something: catching it makes room for a better food.
            let points = Food::of(item).points() as f32 + 1.0;
            (gap(item).abs() - CLASSIC.tray_size.x / 2.0 <= seconds * CLASSIC.tray_speed)
                .then_some((item, points / (seconds + PATIENCE)))
        };
        let best = rules.foods.items().filter_map(worth).max_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or(Input::default(), |(item, _)| Input::toward(vec2(gap(item), 0.0), COMFORT))
    }
}

/// `None` once it has passed the tray.
fn seconds_to_land(item: Item) -> Option<f32> {
    let height = CLASSIC.tray_top - CLASSIC.food_size / 2.0 - item.centre.y;
    (height >= 0.0)
        .then(|| ((item.speed * item.speed + 2.0 * GRAVITY * height).sqrt() - item.speed) / GRAVITY)
}
