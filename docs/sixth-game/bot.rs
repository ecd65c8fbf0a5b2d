//! The bot, which plays in the menu's cabinet, in the tests and with `--bot`.

use super::rules::{BOOST, Stars};
use crate::base::Random;
use crate::engine::rules::Bot;
use crate::input::Input;

/// In canvas units: how closely it lines up with a star, and from how far away it boosts.
const TOLERANCE: f32 = 10.0;
const BOOST_DISTANCE: f32 = 300.0;

#[derive(Default)]
pub struct StarsBot;

impl Bot<Stars> for StarsBot {
    fn input(&mut self, rules: &Stars, _seat: usize, _: &mut Random) -> Input {
        let way = rules.star - rules.ship.now();
        let input = Input::toward(way, TOLERANCE);
        if way.length() > BOOST_DISTANCE { input.with(BOOST) } else { input }
    }
}
