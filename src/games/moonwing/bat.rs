//! The player, and its two ways of flying (M2, M3).

use std::f32::consts::FRAC_PI_2;

use super::actions::{FORWARD, TURN_LEFT, TURN_RIGHT};
use super::flier::{FIELD, Flier, inset};
use crate::base::{Circle, Rect, TICK};
use crate::input::Input;

/// In units/s.
pub const SPEED: f32 = 320.0;
pub const BOUNDS: Rect = inset(40.0);
const RADIUS: f32 = 26.0;
/// With A or D, in radians/s.
const TURN_RATE: f32 = 4.2;
/// To face the way that the arrows fly it, in radians/s.
const SWING_RATE: f32 = 15.0;

pub struct Bat {
    pub flier: Flier,
}

impl Bat {
    pub fn in_the_middle() -> Self {
        Self { flier: Flier::new(FIELD.centre(), -FRAC_PI_2) }
    }

    pub fn body(&self) -> Circle {
        Circle::new(self.flier.centre(), RADIUS)
    }

    /// A and D decide the heading before the arrows do, and the arrows decide the way before W does.
    pub fn steer(&mut self, input: Input) {
        let arrows = input.steering().try_normalize();
        let turn = input.axis(TURN_LEFT, TURN_RIGHT);
        match arrows {
            Some(way) if turn == 0.0 => self.flier.turn_toward(way.to_angle(), SWING_RATE),
            _ => self.flier.turn(turn * TURN_RATE * TICK),
        }
        if let Some(way) = arrows.or(input.held(FORWARD).then(|| self.flier.forward())) {
            self.flier.fly(way * SPEED, BOUNDS);
        }
    }
}
