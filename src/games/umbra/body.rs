//! What the hero and the foes share: a circle that walls, pillars and pits stop (U3) and blows push back (U6).

use glam::Vec2;

use super::layout::{FLOOR, Layout};
use crate::base::{Circle, Interpolated, Rect, TICK, Timer};

const KNOCKBACK_SECONDS: f32 = 0.15;
/// Whoever is hit holds still for this long before the push, which gives the blow its weight.
const STILL_SECONDS: f32 = 0.05;
/// Against pillars and pits nobody is wider than this, so even a boss can go wherever the hero can.
const WIDEST_FOOTING: f32 = 20.0;
/// A body is pushed out of an obstacle by this much more than it must, against rounding.
const CLEARANCE: f32 = 0.01;

#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub position: Interpolated,
    pub radius: f32,
    pub flies: bool,
    stillness: Timer,
    /// The whole of the latest push, which is spread over `reeling`.
    push: Vec2,
    reeling: Timer,
}

impl Body {
    pub fn new(centre: Vec2, radius: f32) -> Self {
        let (stillness, push, reeling) = Default::default();
        Self { position: Interpolated::new(centre), radius, flies: false, stillness, push, reeling }
    }

    pub fn centre(&self) -> Vec2 {
        self.position.now()
    }

    pub fn circle(&self) -> Circle {
        Circle::new(self.centre(), self.radius)
    }

    pub fn footing(&self) -> Circle {
        Circle::new(self.centre(), self.radius.min(WIDEST_FOOTING))
    }

    /// Whether it is inside the walls, and clear of whatever stops it.
    pub fn fits(&self, layout: &Layout) -> bool {
        self.bounds().contains(self.centre()) && layout.obstacle(self.footing(), self.flies).is_none()
    }

    pub fn is_stunned(&self) -> bool {
        self.stillness.is_running()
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

    /// Moves for one tick, unless it is reeling. Returns the part of the step that was stopped.
    pub fn walk(&mut self, velocity: Vec2, layout: &Layout) -> Vec2 {
        if self.is_reeling() { Vec2::ZERO } else { self.shift(velocity * TICK, layout) }
    }

    pub fn knock_back(&mut self, push: Vec2) {
        (self.push, self.reeling) = (push, Timer::seconds(KNOCKBACK_SECONDS));
        self.stillness = Timer::seconds(STILL_SECONDS);
    }

    /// Gives way to the latest push for one tick, quickly at first.
    pub fn reel(&mut self, layout: &Layout) {
        if self.is_stunned() {
            self.stillness.tick();
        } else if self.is_reeling() {
            let share_left = |timer: Timer| (1.0 - timer.progress()).powi(2);
            let before = share_left(self.reeling);
            self.reeling.tick();
            self.shift(self.push * (before - share_left(self.reeling)), layout);
        }
    }

    /// Slides along what it meets. It stays where it is rather than end up inside anything.
    pub fn shift(&mut self, step: Vec2, layout: &Layout) -> Vec2 {
        let wanted = self.centre() + step;
        let mut footing = Circle { centre: self.bounds().clamp(wanted), ..self.footing() };
        // In a corner, two obstacles push in turn.
        for _ in 0..3 {
            let Some(obstacle) = layout.obstacle(footing, self.flies) else {
                self.position.set(footing.centre);
                break;
            };
            let edge = obstacle.clamp(footing.centre);
            let out = (footing.centre - edge).normalize_or_zero() * (footing.radius + CLEARANCE);
            footing.centre = self.bounds().clamp(edge + out);
        }
        wanted - self.centre()
    }
}
