//! The collision circle of the hero or a foe. Walls, pillars and pits stop it (U3), and hits push it back (U6).

use glam::Vec2;

use super::layout::{FLOOR, Layout};
use crate::base::{Circle, Interpolated, Rect, TICK, Timer, squared};

const KNOCKBACK_SECONDS: f32 = 0.15;
/// A body freezes for this long before its knockback, which gives the hit its weight.
const HIT_STOP_SECONDS: f32 = 0.05;
/// Caps the circle that pillars and pits stop, so that even a boss can go wherever the hero can.
const MAX_FOOTPRINT_RADIUS: f32 = 20.0;
/// Extra distance when pushing a body out of an obstacle, so that rounding cannot leave it inside.
const CLEARANCE: f32 = 0.01;

#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub position: Interpolated,
    pub radius: f32,
    pub flies: bool,
    /// The share of its speed that it walks at.
    pub pace: f32,
    hit_stop: Timer,
    /// The total displacement of the latest hit, spread over `knockback`.
    push: Vec2,
    knockback: Timer,
}

impl Body {
    pub fn new(centre: Vec2, radius: f32) -> Self {
        Self {
            position: Interpolated::new(centre),
            radius,
            flies: false,
            pace: 1.0,
            hit_stop: Timer::default(),
            push: Vec2::ZERO,
            knockback: Timer::default(),
        }
    }

    pub fn centre(&self) -> Vec2 {
        self.position.now()
    }

    pub fn circle(&self) -> Circle {
        Circle::new(self.centre(), self.radius)
    }

    pub fn footprint(&self) -> Circle {
        Circle::new(self.centre(), self.radius.min(MAX_FOOTPRINT_RADIUS))
    }

    /// Whether the body is inside the walls and clear of obstacles.
    pub fn fits(&self, layout: &Layout) -> bool {
        self.bounds().contains(self.centre()) && layout.obstacle(self.footprint(), self.flies).is_none()
    }

    pub fn is_stunned(&self) -> bool {
        self.hit_stop.is_running()
    }

    pub fn is_reeling(&self) -> bool {
        self.knockback.is_running()
    }

    /// Where the body's centre can be.
    pub fn bounds(&self) -> Rect {
        FLOOR.grown(Vec2::splat(-self.radius))
    }

    /// Moves for one tick, except during knockback. Returns the part of the step that was stopped.
    pub fn walk(&mut self, velocity: Vec2, layout: &Layout) -> Vec2 {
        if self.knockback.is_running() {
            Vec2::ZERO
        } else {
            self.move_and_slide(velocity * self.pace * TICK, layout)
        }
    }

    pub fn knock_back(&mut self, push: Vec2) {
        self.push = push;
        self.knockback = Timer::seconds(KNOCKBACK_SECONDS);
        self.hit_stop = Timer::seconds(HIT_STOP_SECONDS);
    }

    /// Applies one tick of hit-stop or of knockback, which eases out.
    pub fn tick_knockback(&mut self, layout: &Layout) {
        if self.is_stunned() {
            self.hit_stop.tick();
        } else if self.knockback.is_running() {
            let share_left = |timer: Timer| squared(1.0 - timer.progress());
            let before = share_left(self.knockback);
            self.knockback.tick();
            self.move_and_slide(self.push * (before - share_left(self.knockback)), layout);
        }
    }

    /// Slides along obstacles, and stays put rather than end inside one. Returns the part of `step` that was stopped.
    pub fn move_and_slide(&mut self, step: Vec2, layout: &Layout) -> Vec2 {
        let wanted = self.centre() + step;
        let mut footprint = Circle { centre: self.bounds().clamp(wanted), ..self.footprint() };
        // In a corner, two obstacles push in turn.
        for _ in 0..3 {
            let Some(obstacle) = layout.obstacle(footprint, self.flies) else {
                self.position.set(footprint.centre);
                break;
            };
            let edge = obstacle.clamp(footprint.centre);
            let out = (footprint.centre - edge).normalize_or_zero() * (footprint.radius + CLEARANCE);
            footprint.centre = self.bounds().clamp(edge + out);
        }
        wanted - self.centre()
    }
}
