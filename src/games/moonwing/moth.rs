//! The food. It flutters: a short dash, a sudden jink, another dash (M4).

use std::ops::Range;

use glam::Vec2;
use rand::RngExt;

use super::flier::{FIELD, Flier, inset, somewhere_in};
use crate::base::{Circle, Random, Rect, Timer};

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
/// A pale moth is this many times as quick, and turns back once it is this far from the lantern.
const PALE_HASTE: f32 = 1.6;
const LANTERN_ORBIT: f32 = 110.0;
pub const LANTERN: Vec2 = Vec2::new(232.0, 384.0);
/// A moth that an echo has lit keeps this share of its speed, for so long.
const LIT_PACE: f32 = 0.35;
const LIT_SECONDS: f32 = 1.3;
const LUNA_LIT_SECONDS: f32 = 2.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    Common,
    /// Quick, and drawn to the lantern.
    Pale,
    /// It shows, and can be caught, only while an echo has lit it.
    Luna,
}

impl Species {
    pub fn name(self) -> &'static str {
        ["common", "pale", "luna"][self as usize]
    }
}

pub struct Moth {
    pub species: Species,
    /// Runs while an echo has it lit.
    pub lit: Timer,
    /// Tells it from the others of its night.
    pub number: u32,
    pub flier: Flier,
    course: f32,
    speed: f32,
    dash: Timer,
}

impl Moth {
    pub fn new(species: Species, number: u32, flier: Flier) -> Self {
        Self {
            species,
            lit: Timer::default(),
            number,
            flier,
            course: flier.heading.now(),
            speed: 0.0,
            dash: Timer::default(),
        }
    }

    pub fn away_from(bat: Vec2, species: Species, number: u32, random: &mut Random) -> Self {
        loop {
            let place = somewhere_in(HAUNT, random);
            if place.distance(bat) >= ARRIVAL_DISTANCE {
                return Self::new(species, number, Flier::facing_anywhere(place, random));
            }
        }
    }

    pub fn body(&self) -> Circle {
        Circle::new(self.flier.centre(), RADIUS)
    }

    pub fn is_shown(&self) -> bool {
        self.species != Species::Luna || self.lit.is_running()
    }

    pub fn light(&mut self) {
        self.lit = Timer::seconds(if self.species == Species::Luna { LUNA_LIT_SECONDS } else { LIT_SECONDS });
    }

    pub fn flutter(&mut self, random: &mut Random) {
        self.flier.begin_tick();
        if !self.dash.is_running() {
            self.jink(random);
        }
        self.dash.tick();
        self.flier.turn_toward(self.course, TURN_RATE);
        self.lit.tick();
        let pace = if self.lit.is_running() { LIT_PACE } else { 1.0 };
        self.flier.fly(self.flier.forward() * self.speed * pace, BOUNDS);
    }

    fn jink(&mut self, random: &mut Random) {
        let to_lantern = LANTERN - self.flier.centre();
        let (around, most) = if self.species == Species::Pale && to_lantern.length() > LANTERN_ORBIT {
            (to_lantern.to_angle(), HOMEWARD_JINK)
        } else if HAUNT.contains(self.flier.centre()) {
            (self.flier.heading.now(), JINK)
        } else {
            ((FIELD.centre() - self.flier.centre()).to_angle(), HOMEWARD_JINK)
        };
        self.course = around + random.random_range(-most..most);
        self.speed =
            random.random_range(DASH_SPEED) * if self.species == Species::Pale { PALE_HASTE } else { 1.0 };
        self.dash = Timer::seconds(random.random_range(DASH_SECONDS));
    }
}
