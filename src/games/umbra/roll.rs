//! Descent's dodge roll (D3).

use glam::Vec2;

use crate::base::Timer;
use crate::input::{Action, Key};

pub const ROLL: Action = Action::custom(1, "roll", "roll", Key::E, Key::PadRB).split(Key::E, Key::Period);

pub const ROLL_SECONDS: f32 = 0.32;
/// In units/s.
pub const ROLL_SPEED: f32 = 370.0;
const WAIT_SECONDS: f32 = 0.9;

#[derive(Clone, Copy, Debug)]
pub struct Roll {
    /// Nothing hurts the hero while this runs.
    pub timer: Timer,
    /// Runs from the start of one roll until the next is allowed.
    pub cooldown: Timer,
    /// From the end of one roll to the next.
    pub wait_seconds: f32,
    pub direction: Vec2,
}

impl Default for Roll {
    fn default() -> Self {
        let (timer, cooldown) = Default::default();
        Self { timer, cooldown, wait_seconds: WAIT_SECONDS, direction: Vec2::X }
    }
}

impl Roll {
    /// Says whether a roll began. `wanted` is the way to roll, while the player asks for one.
    pub fn tick(&mut self, wanted: Option<Vec2>) -> bool {
        self.timer.tick();
        self.cooldown.tick();
        let Some(direction) = wanted.filter(|_| !self.cooldown.is_running()) else { return false };
        self.direction = direction;
        self.timer = Timer::seconds(ROLL_SECONDS);
        self.cooldown = Timer::seconds(ROLL_SECONDS + self.wait_seconds);
        true
    }

    pub fn velocity(self) -> Option<Vec2> {
        self.timer.is_running().then_some(self.direction * ROLL_SPEED)
    }
}
