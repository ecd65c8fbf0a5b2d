//! The enemy. It glides in straight lines and banks round wide circles, at one speed (M6), until an echo provokes
//! it: then it hovers, marks a spot and swoops there.
//!
//! It never bounces off an edge, because it always keeps a way out: one of its two turning circles lies inside the
//! field. Banking stays on that circle, and a glide ends before the last such circle is lost.

use std::ops::Range;

use glam::Vec2;
use rand::RngExt;

use super::flier::{FIELD, Flier, inset, somewhere_in};
use crate::base::{Circle, Random, Rect, TICK, Timer, seeded, ticks};

/// In units/s.
const SPEED: f32 = 240.0;
/// Its body: a brush with a wing tip is a near miss.
pub const RADIUS: f32 = 38.0;
const TURN_RADIUS: f32 = 150.0;
/// Where the centre of a turning circle may be.
const PIVOTS: Rect = inset(TURN_RADIUS + 30.0);
const GLIDE_SECONDS: Range<f32> = 1.2..3.2;
const BANK_SECONDS: Range<f32> = 0.5..1.7;
/// A bank goes on until there is this much room for a glide.
const RUNWAY: f32 = 300.0;
/// How much sooner than it must a glide turns from an edge, so that few turns graze one.
const SHYNESS: Range<f32> = 0.0..130.0;
/// A new owl appears at least this far from the bat.
const ARRIVAL_DISTANCE: f32 = 480.0;
/// For so long, it keeps so far from where the bat then was: time enough to read the controls.
const GRACE_SECONDS: f32 = 7.0;
const GRACE_DISTANCE: f32 = 150.0;

/// It marks where it will strike for this long, and then flies there at this speed, in units/s.
const WARNING_SECONDS: f32 = 0.9;
const SWOOP_SPEED: f32 = 660.0;
/// In radians/s: to face its mark, and to head back in after a swoop.
const AIMING_RATE: f32 = 9.0;
const RETURNING_RATE: f32 = 2.6;
/// It catches its breath after a swoop, at this speed.
const RETURNING_SPEED: f32 = 130.0;
const RETURNING_SECONDS: f32 = 0.8;

/// As the sign of the turn.
const LEFT: f32 = -1.0;
const RIGHT: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flight {
    Gliding,
    Banking { side: f32 },
    Warning { mark: Vec2 },
    Swooping { mark: Vec2 },
    Returning,
}

#[derive(Clone)]
pub struct Owl {
    pub flier: Flier,
    pub flight: Flight,
    /// Until the next change of flight.
    pub stretch: Timer,
    last_echo: u32,
    shyness: f32,
    /// Its own, so that its flight can be known in advance.
    random: Random,
}

impl Owl {
    pub fn gliding(flier: Flier, seed: u64) -> Self {
        let stretch = Timer::seconds(GLIDE_SECONDS.start);
        Self { flier, flight: Flight::Gliding, stretch, last_echo: 0, shyness: 0.0, random: seeded(seed) }
    }

    pub fn away_from(bat: Vec2, random: &mut Random) -> Self {
        loop {
            let place = somewhere_in(inset(2.0 * RADIUS), random);
            let owl = Self::gliding(Flier::facing_anywhere(place, random), random.random());
            if place.distance(bat) >= ARRIVAL_DISTANCE && owl.can_glide(0.0) && owl.clone().spares(bat) {
                return owl;
            }
        }
    }

    /// Rehearses the start of its flight.
    fn spares(mut self, place: Vec2) -> bool {
        (0..ticks(GRACE_SECONDS)).all(|_| {
            self.fly();
            self.flier.centre().distance(place) >= GRACE_DISTANCE
        })
    }

    pub fn body(&self) -> Circle {
        Circle::new(self.flier.centre(), RADIUS)
    }

    pub fn state(&self) -> &'static str {
        match self.flight {
            Flight::Gliding => "gliding",
            Flight::Banking { .. } => "banking",
            Flight::Warning { .. } => "warning",
            Flight::Swooping { .. } => "swooping",
            Flight::Returning => "returning",
        }
    }

    /// -1 in a left turn, 0 in a glide and 1 in a right turn.
    pub fn bank(&self) -> f32 {
        match self.flight {
            Flight::Banking { side } => side,
            _ => 0.0,
        }
    }

    /// Where it is about to strike.
    pub fn mark(&self) -> Option<Vec2> {
        match self.flight {
            Flight::Warning { mark } | Flight::Swooping { mark } => Some(mark),
            _ => None,
        }
    }

    /// Says whether it answers. One that has marked a spot keeps to it.
    pub fn hear(&mut self, echo: u32, bat: Vec2) -> bool {
        let answers = std::mem::replace(&mut self.last_echo, echo) != echo && self.mark().is_none();
        if answers {
            (self.flight, self.stretch) = (Flight::Warning { mark: bat }, Timer::seconds(WARNING_SECONDS));
        }
        answers
    }

    /// Says whether it began a swoop.
    pub fn fly(&mut self) -> bool {
        self.flier.begin_tick();
        let (is_due, here) = (self.stretch.tick(), self.flier.centre());
        match self.flight {
            Flight::Warning { mark } if is_due => {
                self.flight = Flight::Swooping { mark };
                return true;
            }
            Flight::Warning { mark } => self.flier.turn_toward((mark - here).to_angle(), AIMING_RATE),
            Flight::Swooping { mark } => {
                self.flier.position.set(here.move_towards(mark, SWOOP_SPEED * TICK));
                if self.flier.centre() == mark {
                    (self.flight, self.stretch) = (Flight::Returning, Timer::seconds(RETURNING_SECONDS));
                }
            }
            Flight::Returning if self.stretch.is_running() || !self.can_glide(0.0) => {
                self.flier.turn_toward((FIELD.centre() - here).to_angle(), RETURNING_RATE);
                self.flier.fly(self.flier.forward() * RETURNING_SPEED, FIELD);
            }
            Flight::Returning => {
                (self.flight, self.stretch) = (Flight::Gliding, Timer::seconds(GLIDE_SECONDS.start));
                self.patrol();
            }
            Flight::Gliding | Flight::Banking { .. } => self.patrol(),
        }
        false
    }

    fn patrol(&mut self) {
        self.choose_flight();
        // Half of the turn on each side of the step keeps it on its circle.
        let half_turn = self.bank() * SPEED / TURN_RADIUS * TICK / 2.0;
        self.flier.turn(half_turn);
        self.flier.fly(self.flier.forward() * SPEED, FIELD);
        self.flier.turn(half_turn);
    }

    fn choose_flight(&mut self) {
        let due = !self.stretch.is_running();
        let (flight, seconds) = match self.flight {
            Flight::Gliding if due || !self.can_glide(SPEED * TICK) || !self.can_glide(self.shyness) => {
                let whim = if self.random.random() { LEFT } else { RIGHT };
                let side = if self.can_bank(whim, 0.0) { whim } else { -whim };
                (Flight::Banking { side }, BANK_SECONDS)
            }
            Flight::Banking { .. } if due && self.can_glide(0.0) && self.can_glide(RUNWAY) => {
                self.shyness = self.random.random_range(SHYNESS);
                (Flight::Gliding, GLIDE_SECONDS)
            }
            _ => return,
        };
        (self.flight, self.stretch) = (flight, Timer::seconds(self.random.random_range(seconds)));
    }

    /// Whether it would still have a way out, `distance` further on.
    fn can_glide(&self, distance: f32) -> bool {
        self.can_bank(LEFT, distance) || self.can_bank(RIGHT, distance)
    }

    fn can_bank(&self, side: f32, distance: f32) -> bool {
        let forward = self.flier.forward();
        PIVOTS.contains(self.flier.centre() + forward * distance + forward.perp() * side * TURN_RADIUS)
    }
}
