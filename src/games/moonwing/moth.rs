//! The moths, which flutter: a short dash, a sudden turn, another dash (M4).

use std::ops::Range;

use glam::Vec2;
use rand::RngExt;
use strum::IntoStaticStr;

use super::flier::{FIELD, Flier, inset, random_point_in};
use super::landmarks::LANTERN;
use crate::base::{Circle, Random, Rect, Timer};
use crate::engine::rules::Actor;

const RADIUS: f32 = 16.0;
pub const BOUNDS: Rect = inset(RADIUS);
/// Moths spawn inside this area, and steer back toward the middle once outside it.
const HOME_AREA: Rect = inset(100.0);
const DASH_SECONDS: Range<f32> = 0.1..0.35;
/// In units/s.
const DASH_SPEED: Range<f32> = 90.0..190.0;
/// The largest random turn between two dashes, in radians.
const MAX_TURN: f32 = 1.7;
/// The largest error in a dash toward the middle or a haunt, in radians.
const MAX_AIM_ERROR: f32 = 1.0;
/// In radians/s.
const TURN_RATE: f32 = 14.0;
/// A new moth appears at least this far from every bat.
const MIN_SPAWN_DISTANCE: f32 = 200.0;
/// A pale moth's speed, relative to a common one's.
const PALE_SPEED_FACTOR: f32 = 1.6;
/// A pale moth turns back once it is this far from the lantern.
const LANTERN_RANGE: f32 = 110.0;
/// The fraction of its speed that a moth keeps while an echo has it lit.
const LIT_SPEED_FACTOR: f32 = 0.35;
const LIT_SECONDS: f32 = 1.3;
const LUNA_LIT_SECONDS: f32 = 2.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Species {
    Common,
    /// Quick, and drawn to the lantern.
    Pale,
    /// Visible, and catchable, only while an echo has it lit.
    Luna,
    /// In Dark, it jams an echo.
    Tiger,
}

impl Species {
    pub fn points(self) -> u32 {
        match self {
            Self::Common | Self::Pale => 10,
            Self::Tiger => 50,
            Self::Luna => 100,
        }
    }
}

#[derive(Clone)]
pub struct Moth {
    pub species: Species,
    /// Runs while an echo has the moth lit.
    pub lit: Timer,
    /// Unique within a night. The view varies each moth's wingbeat by it.
    pub number: u32,
    pub flier: Flier,
    /// It turns back once it is outside this.
    pub haunt: Option<Circle>,
    /// In Dark, the index of the swarm that it flies with.
    pub swarm: Option<usize>,
    target_heading: f32,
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
            haunt: (species == Species::Pale).then(|| Circle::new(LANTERN, LANTERN_RANGE)),
            swarm: None,
            target_heading: flier.heading.now(),
            speed: 0.0,
            dash: Timer::default(),
        }
    }

    pub fn spawn_away_from(bats: &[Vec2], species: Species, number: u32, random: &mut Random) -> Self {
        loop {
            let point = random_point_in(HOME_AREA, random);
            if bats.iter().all(|&bat| point.distance(bat) >= MIN_SPAWN_DISTANCE) {
                return Self::new(species, number, Flier::with_random_heading(point, random));
            }
        }
    }

    pub fn body(&self) -> Circle {
        Circle::new(self.flier.centre(), RADIUS)
    }

    pub fn actor(&self) -> Actor {
        Actor::new("moth", self.flier.centre()).with("species", <&str>::from(self.species))
    }

    /// Whether it shows, given light to see it by.
    pub fn is_visible(&self) -> bool {
        self.species != Species::Luna || self.lit.is_running()
    }

    pub fn light(&mut self) {
        self.lit = Timer::seconds(if self.species == Species::Luna { LUNA_LIT_SECONDS } else { LIT_SECONDS });
    }

    pub fn flutter(&mut self, random: &mut Random) {
        self.flier.begin_tick();
        if !self.dash.is_running() {
            self.start_dash(random);
        }
        self.dash.tick();
        self.flier.turn_toward(self.target_heading, TURN_RATE);
        self.lit.tick();
        let speed_factor = if self.lit.is_running() { LIT_SPEED_FACTOR } else { 1.0 };
        self.flier.fly(self.flier.forward() * self.speed * speed_factor, BOUNDS);
    }

    fn start_dash(&mut self, random: &mut Random) {
        let here = self.flier.centre();
        let left_haunt = self.haunt.filter(|haunt| haunt.centre.distance(here) > haunt.radius);
        let (aim, spread) = if let Some(haunt) = left_haunt {
            ((haunt.centre - here).to_angle(), MAX_AIM_ERROR)
        } else if HOME_AREA.contains(here) {
            (self.flier.heading.now(), MAX_TURN)
        } else {
            ((FIELD.centre() - here).to_angle(), MAX_AIM_ERROR)
        };
        self.target_heading = aim + random.random_range(-spread..spread);
        self.speed = random.random_range(DASH_SPEED)
            * if self.species == Species::Pale { PALE_SPEED_FACTOR } else { 1.0 };
        self.dash = Timer::seconds(random.random_range(DASH_SECONDS));
    }
}
