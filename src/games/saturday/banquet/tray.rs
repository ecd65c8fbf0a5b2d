//! The tray and its dash (B2), in canvas units and ticks.

use crate::base::Interpolated;
use crate::input::{Action, Input};

pub const WIDTH: f32 = 120.0;
/// The limits of the tray's middle.
pub const LEFTMOST: f32 = 140.0;
pub const RIGHTMOST: f32 = 1140.0;
pub const START_X: f32 = LEFTMOST.midpoint(RIGHTMOST);
/// In units a tick.
pub const WALK: f32 = 5.0;
pub const DASH: f32 = 2.0 * WALK;
/// The meter counts the ticks of dashing that are left.
pub const FULL_METER: f32 = 150.0;

pub struct Tray {
    pub x: Interpolated<f32>,
    pub meter: f32,
    pub is_dashing: bool,
}

impl Tray {
    pub fn new() -> Self {
        Self { x: Interpolated::new(START_X), meter: FULL_METER, is_dashing: false }
    }

    /// A dash costs the meter only as far as it moves the tray.
    pub fn steer(&mut self, input: Input) {
        let moved = |speed: f32| (self.x.now() + input.sideways() * speed).clamp(LEFTMOST, RIGHTMOST);
        let cost = (moved(DASH) - self.x.now()).abs() / DASH;
        self.is_dashing = input.held(Action::FIRE) && cost > 0.0 && cost <= self.meter;
        self.x.set(moved(if self.is_dashing { DASH } else { WALK }));
        if self.is_dashing {
            self.meter -= cost;
        }
    }

    pub fn add_to_meter(&mut self, ticks: f32) {
        self.meter = (self.meter + ticks).clamp(0.0, FULL_METER);
    }
}
