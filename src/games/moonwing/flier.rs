//! What the bat, moths and owls share: a position in the field and a heading.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};
use rand::RngExt;

use crate::base::{Circle, Interpolated, Random, Rect, TICK, squared};

pub const FIELD: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

/// The part of the field that is at least `margin` from every edge.
pub const fn inset(margin: f32) -> Rect {
    Rect::new(margin, margin, FIELD.max.x - 2.0 * margin, FIELD.max.y - 2.0 * margin)
}

pub fn random_point_in(area: Rect, random: &mut Random) -> Vec2 {
    area.min + area.size() * vec2(random.random(), random.random())
}

/// A point outside all of `taken`, or else the least crowded that a few tries find.
pub fn random_point_away_from(taken: &[Circle], area: Rect, random: &mut Random) -> Vec2 {
    const TRIES: u32 = 24;
    let crowding = |point: Vec2| -> f32 {
        taken.iter().map(|circle| squared((circle.radius - circle.centre.distance(point)).max(0.0))).sum()
    };
    let points = (0..TRIES).map(|_| random_point_in(area, random));
    points.min_by(|&a, &b| crowding(a).total_cmp(&crowding(b))).unwrap_or(area.centre())
}

/// `angle` brought into -π..=π.
fn wrapped(angle: f32) -> f32 {
    angle - TAU * libm::roundf(angle / TAU)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flier {
    pub position: Interpolated,
    /// In radians, clockwise from the right, from -π to π.
    pub heading: Interpolated<f32>,
}

impl Flier {
    pub fn new(position: Vec2, heading: f32) -> Self {
        Self { position: Interpolated::new(position), heading: Interpolated::new(heading) }
    }

    pub fn with_random_heading(position: Vec2, random: &mut Random) -> Self {
        Self::new(position, random.random_range(-PI..PI))
    }

    pub fn centre(self) -> Vec2 {
        self.position.now()
    }

    pub fn forward(self) -> Vec2 {
        Vec2::from_angle(self.heading.now())
    }

    pub fn begin_tick(&mut self) {
        self.position.begin_tick();
        self.heading.begin_tick();
    }

    pub fn turn(&mut self, angle: f32) {
        let heading = self.heading.now() + angle;
        self.heading.set(heading);
        self.heading.wrap(wrapped(heading) - heading);
    }

    /// Turns the shorter way round for one tick, at `rate` radians/s.
    pub fn turn_toward(&mut self, heading: f32, rate: f32) {
        self.turn(wrapped(heading - self.heading.now()).clamp(-rate * TICK, rate * TICK));
    }

    /// Moves at `velocity` for one tick, sliding along the edges of `bounds`.
    pub fn fly(&mut self, velocity: Vec2, bounds: Rect) {
        self.position.set(bounds.clamp(self.centre() + velocity * TICK));
    }
}
