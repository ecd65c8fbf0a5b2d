//! What the hero and the foes share: a circle that walls stop (U3) and blows push back (U6).

use glam::Vec2;

use super::room::FLOOR;
use crate::play::{Circle, Rect, TICK, Timer, Tracked};

const KNOCKBACK_SECONDS: f32 = 0.15;

#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub position: Tracked,
    pub radius: f32,
    /// The whole of the latest push, which is spread over `reeling`.
    push: Vec2,
    reeling: Timer,
}

impl Body {
    pub fn new(centre: Vec2, radius: f32) -> Self {
        Self { position: Tracked::new(centre), radius, push: Vec2::ZERO, reeling: Timer::default() }
    }

    pub fn centre(&self) -> Vec2 {
        self.position.now()
    }

    pub fn circle(&self) -> Circle {
        Circle::new(self.centre(), self.radius)
    }

    /// Where its centre can be.
    pub fn bounds(&self) -> Rect {
        FLOOR.grown(Vec2::splat(-self.radius))
    }

    /// From 0 at a blow to 1 once it has recovered.
    pub fn reeled(&self) -> f32 {
        self.reeling.progress()
    }

    fn is_reeling(&self) -> bool {
        self.reeling.is_running()
    }

    /// Moves for one tick, unless it is reeling. Returns the part of the step that a wall stopped.
    pub fn walk(&mut self, velocity: Vec2) -> Vec2 {
        if self.is_reeling() { Vec2::ZERO } else { self.shift(velocity * TICK) }
    }

    pub fn knock_back(&mut self, push: Vec2) {
        (self.push, self.reeling) = (push, Timer::seconds(KNOCKBACK_SECONDS));
    }

    /// Gives way to the latest push for one tick, quickly at first.
    pub fn reel(&mut self) {
        if self.is_reeling() {
            let share_left = |timer: Timer| (1.0 - timer.progress()).powi(2);
            let before = share_left(self.reeling);
            self.reeling.tick();
            self.shift(self.push * (before - share_left(self.reeling)));
        }
    }

    fn shift(&mut self, step: Vec2) -> Vec2 {
        let wanted = self.centre() + step;
        self.position.set(self.bounds().clamp(wanted));
        wanted - self.centre()
    }
}
