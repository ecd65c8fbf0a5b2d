//! The player's bat, flown by direction (M2) or by turning (M3).

use std::f32::consts::FRAC_PI_2;

use super::actions::{FORWARD, TURN_LEFT, TURN_RIGHT};
use super::flier::{FIELD, Flier, inset};
use crate::base::{Circle, Rect, TICK};
use crate::input::Input;

/// In units/s.
pub const SPEED: f32 = 320.0;
pub const BOUNDS: Rect = inset(40.0);
pub const RADIUS: f32 = 26.0;
/// How fast the turn actions rotate the bat, in radians/s.
const TURN_RATE: f32 = 4.2;
/// How fast the bat turns to face the direction that the arrows fly it, in radians/s.
const AUTO_TURN_RATE: f32 = 15.0;

pub struct Bat {
    pub flier: Flier,
}

impl Bat {
    pub fn at_centre() -> Self {
        Self { flier: Flier::new(FIELD.centre(), -FRAC_PI_2) }
    }

    pub fn body(&self) -> Circle {
        Circle::new(self.flier.centre(), RADIUS)
    }

    /// The turn actions overrule the arrows for the heading; the arrows overrule Forward for the movement.
    pub fn steer(&mut self, input: Input) {
        let arrows = input.steering().try_normalize();
        let turn = input.axis(TURN_LEFT, TURN_RIGHT);
        match arrows {
            Some(direction) if turn == 0.0 => self.flier.turn_toward(direction.to_angle(), AUTO_TURN_RATE),
            _ => self.flier.turn(turn * TURN_RATE * TICK),
        }
        if let Some(direction) = arrows.or(input.held(FORWARD).then(|| self.flier.forward())) {
            self.flier.fly(direction * SPEED, BOUNDS);
        }
    }
}
