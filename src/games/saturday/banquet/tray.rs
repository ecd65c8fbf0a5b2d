//! The tray and its dash (B2), and how two trays meet (B10), in canvas units and ticks.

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
/// Trays that overlap each give way this fast at most. It is more than a walk, so that they always part.
const MAX_NUDGE: f32 = 1.5 * WALK;

#[derive(Clone)]
pub struct Tray {
    pub x: Interpolated<f32>,
    pub meter: f32,
    pub is_dashing: bool,
}

impl Tray {
    pub fn new(x: f32) -> Self {
        Self { x: Interpolated::new(x), meter: FULL_METER, is_dashing: false }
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

/// Parts two trays that overlap, unless one is dashing past. Each gives way by half, so a pushed tray moves at half speed.
pub fn nudge_apart(mut trays: [&mut Tray; 2]) {
    let [first, second] = trays.each_ref().map(|tray| tray.x.now());
    if (second - first).abs() >= WIDTH || trays.iter().any(|tray| tray.is_dashing) {
        return;
    }
    let seam = first.midpoint(second).clamp(LEFTMOST + WIDTH / 2.0, RIGHTMOST - WIDTH / 2.0);
    let to_second = (WIDTH / 2.0).copysign(second - first);
    for (tray, goal) in trays.iter_mut().zip([seam - to_second, seam + to_second]) {
        tray.x.set(tray.x.now() + (goal - tray.x.now()).clamp(-MAX_NUDGE, MAX_NUDGE));
    }
}
