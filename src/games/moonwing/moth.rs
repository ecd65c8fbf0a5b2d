//! The food. It flutters: a short dash, a sudden jink, another dash (M4).

use std::ops::Range;

use glam::Vec2;
use rand::RngExt;

use super::flier::{FIELD, Flier, inset, somewhere_in};
use crate::play::{Circle, Random, Rect, Timer};

const RADIUS: f32 = 16.0;
const BOUNDS: Rect = inset(RADIUS);
/// Outside this, a jink leads back toward the middle.
const HAUNT: Rect = inset(100.0);
const DASH_SECONDS: Range<f32> = 0.1..0.35;
/// In units/s.
const DASH_SPEED: Range<f32> = 90.0..190.0;
/// The most that a jink turns it, and the most that a homeward one misses the middle by, in radians.
const JINK: f32 = 1.7;
const HOMEWARD_JINK: f32 = 1.0;
/// In radians/s.
const TURN_RATE: f32 = 14.0;
/// A new moth appears at least this far from the bat.
const ARRIVAL_DISTANCE: f32 = 200.0;

pub struct Moth {
    /// Tells it from the others of its night.
    pub number: u32,
    pub flier: Flier,
    course: f32,
    speed: f32,
    dash: Timer,
}

impl Moth {
    pub fn new(number: u32, flier: Flier) -> Self {
        Self { number, flier, course: flier.heading.now(), speed: 0.0, dash: Timer::default() }
    }

    pub fn away_from(bat: Vec2, number: u32, random: &mut Random) -> Self {
        loop {
            let place = somewhere_in(HAUNT, random);
            if place.distance(bat) >= ARRIVAL_DISTANCE {
                return Self::new(number, Flier::facing_anywhere(place, random));
            }
        }
    }

    pub fn body(&self) -> Circle {
        Circle::new(self.flier.centre(), RADIUS)
    }

    pub fn flutter(&mut self, random: &mut Random) {
        self.flier.settle();
        if !self.dash.is_running() {
            self.jink(random);
        }
        self.dash.tick();
        self.flier.turn_toward(self.course, TURN_RATE);
        self.flier.fly(self.flier.forward() * self.speed, BOUNDS);
    }

    fn jink(&mut self, random: &mut Random) {
        let (around, most) = if HAUNT.contains(self.flier.centre()) {
            (self.flier.heading.now(), JINK)
        } else {
            ((FIELD.centre() - self.flier.centre()).to_angle(), HOMEWARD_JINK)
        };
        self.course = around + random.random_range(-most..most);
        self.speed = random.random_range(DASH_SPEED);
        self.dash = Timer::seconds(random.random_range(DASH_SECONDS));
    }
}
