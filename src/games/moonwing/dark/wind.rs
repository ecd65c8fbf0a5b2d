//! Gusts, which blow the bats and the moths sideways (N8).

use rand::RngExt;

use crate::base::{Interpolated, Random, TICK, Timer};

/// In units/s.
pub const GUST_SPEED: f32 = 150.0;
const LULL_SECONDS: std::ops::Range<f32> = 3.0..5.0;
const GUST_SECONDS: f32 = 3.5;
/// A gust takes this long to rise, which is its warning, and as long to drop.
const RISE_SECONDS: f32 = 1.0;

#[derive(Clone, Default)]
pub struct Wind {
    /// In units/s, to the right.
    pub speed: Interpolated<f32>,
    /// The speed that it is changing to.
    target: f32,
    change: Timer,
}

impl Wind {
    /// Returns whether a gust began to rise.
    pub fn tick(&mut self, has_gusts: bool, random: &mut Random) -> bool {
        let rises = has_gusts && self.change.tick() && self.target == 0.0;
        if rises {
            self.target = if random.random() { GUST_SPEED } else { -GUST_SPEED };
            self.change = Timer::seconds(GUST_SECONDS);
        } else if !has_gusts {
            (self.target, self.change) = (0.0, Timer::default());
        } else if !self.change.is_running() {
            (self.target, self.change) = (0.0, Timer::seconds(random.random_range(LULL_SECONDS)));
        }
        let step = GUST_SPEED / RISE_SECONDS * TICK;
        self.speed.begin_tick();
        self.speed.set(self.target.clamp(self.speed.now() - step, self.speed.now() + step));
        rises
    }
}
