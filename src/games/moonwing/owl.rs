//! The owls. An owl glides in straight lines and banks round wide circles, at one speed (M6), until an echo
//! provokes it: then it hovers, marks a spot and swoops there. In Dark it can also be set to chase a bat.
//!
//! An owl never bounces off an edge, because one of its two turning circles always lies inside the field.
//! Banking stays on that circle, and a glide ends before the last such circle is lost.

use std::ops::Range;

use glam::Vec2;
use rand::RngExt;
use strum::IntoStaticStr;

use super::flier::{FIELD, Flier, inset, random_point_in};
use crate::base::{Circle, Random, Rect, TICK, Timer, seeded, ticks};
use crate::engine::rules::Actor;

/// In units/s.
const SPEED: f32 = 240.0;
/// Covers only the body, so a brush with a wing tip is a near miss.
pub const RADIUS: f32 = 38.0;
const TURN_RADIUS: f32 = 150.0;
/// Where the centre of a turning circle may be.
const TURN_CENTRES: Rect = inset(TURN_RADIUS + 30.0);
const GLIDE_SECONDS: Range<f32> = 1.2..3.2;
const BANK_SECONDS: Range<f32> = 0.5..1.7;
/// A bank goes on until there is room to glide this far.
const MIN_GLIDE_DISTANCE: f32 = 300.0;
/// Each glide turns away from an edge a random distance before it must, so that few turns graze one.
const EDGE_MARGIN: Range<f32> = 0.0..130.0;
/// A new owl appears at least this far from one bat, or from each of two. Two can leave no place that is further.
const MIN_SPAWN_DISTANCES: [f32; 2] = [480.0, 320.0];
/// For this long a new owl stays `GRACE_DISTANCE` from where one bat was, or two: time to read the controls.
const GRACE_SECONDS: [f32; 2] = [7.0, 4.0];
const GRACE_DISTANCE: f32 = 150.0;

/// How long an owl hovers, with its target marked, before it swoops.
pub const WARNING_SECONDS: f32 = 0.9;
/// In units/s.
pub const SWOOP_SPEED: f32 = 660.0;
/// Turn rates in radians/s: to face the mark, and to head back in after a swoop.
const AIMING_RATE: f32 = 9.0;
const RETURNING_RATE: f32 = 2.6;
/// The slow flight after a swoop, in units/s.
const RETURNING_SPEED: f32 = 130.0;
const RETURNING_SECONDS: f32 = 0.8;
/// The tightest circle that an owl can fly in a chase.
pub const CHASE_TURN_RADIUS: f32 = 130.0;

/// The sign of a turn to each side.
const LEFT: f32 = -1.0;
const RIGHT: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum OwlState {
    Gliding,
    Banking { side: f32 },
    Warning { mark: Vec2 },
    Swooping { mark: Vec2 },
    Returning,
    Chasing { quarry: Vec2, speed: f32 },
}

#[derive(Clone)]
pub struct Owl {
    pub flier: Flier,
    pub radius: f32,
    /// On patrol, in units/s.
    pub speed: f32,
    pub warning_seconds: f32,
    pub state: OwlState,
    /// Runs until the state is due to change.
    pub state_timer: Timer,
    last_echo: u32,
    edge_margin: f32,
    /// Each owl has its own generator, so that a clone can predict its flight.
    random: Random,
}

impl Owl {
    pub fn gliding(flier: Flier, seed: u64) -> Self {
        let state_timer = Timer::seconds(GLIDE_SECONDS.start);
        Self {
            flier,
            radius: RADIUS,
            speed: SPEED,
            warning_seconds: WARNING_SECONDS,
            state: OwlState::Gliding,
            state_timer,
            last_echo: 0,
            edge_margin: 0.0,
            random: seeded(seed),
        }
    }

    pub fn spawn_away_from(bats: &[Vec2], random: &mut Random) -> Self {
        loop {
            let point = random_point_in(inset(2.0 * RADIUS), random);
            let owl = Self::gliding(Flier::with_random_heading(point, random), random.random());
            if bats.iter().all(|&bat| point.distance(bat) >= MIN_SPAWN_DISTANCES[bats.len() - 1])
                && owl.can_glide(0.0)
                && owl.clone().stays_clear_of(bats)
            {
                return owl;
            }
        }
    }

    /// Simulates the grace period, and returns whether the owl keeps away from `bats` throughout.
    fn stays_clear_of(mut self, bats: &[Vec2]) -> bool {
        (0..ticks(GRACE_SECONDS[bats.len() - 1])).all(|_| {
            self.fly();
            bats.iter().all(|&bat| self.flier.centre().distance(bat) >= GRACE_DISTANCE)
        })
    }

    pub fn body(&self) -> Circle {
        Circle::new(self.flier.centre(), self.radius)
    }

    pub fn actor(&self) -> Actor {
        Actor::new("owl", self.flier.centre()).with("state", self.state_name())
    }

    /// The state as `sim` prints it.
    pub fn state_name(&self) -> &'static str {
        self.state.into()
    }

    /// -1 in a left turn, 0 in a glide and 1 in a right turn.
    pub fn bank(&self) -> f32 {
        match self.state {
            OwlState::Banking { side } => side,
            _ => 0.0,
        }
    }

    pub fn is_patrolling(&self) -> bool {
        matches!(self.state, OwlState::Gliding | OwlState::Banking { .. })
    }

    /// Where the owl is about to strike.
    pub fn mark(&self) -> Option<Vec2> {
        match self.state {
            OwlState::Warning { mark } | OwlState::Swooping { mark } => Some(mark),
            _ => None,
        }
    }

    /// Returns whether the owl answers this echo. An owl that has already marked a spot keeps to it.
    pub fn hear(&mut self, echo: u32, bat: Vec2) -> bool {
        let answers = echo > self.last_echo && self.mark().is_none();
        self.last_echo = self.last_echo.max(echo);
        if answers {
            self.state = OwlState::Warning { mark: bat };
            self.state_timer = Timer::seconds(self.warning_seconds);
        }
        answers
    }

    /// Ends an attack, and heads back to its patrol.
    pub fn give_up(&mut self) {
        self.state = OwlState::Returning;
        self.state_timer = Timer::seconds(RETURNING_SECONDS);
    }

    /// Flies for one tick, and returns whether a swoop began.
    pub fn fly(&mut self) -> bool {
        self.flier.begin_tick();
        let is_due = self.state_timer.tick();
        let here = self.flier.centre();
        match self.state {
            OwlState::Warning { mark } if is_due => {
                self.state = OwlState::Swooping { mark };
                return true;
            }
            OwlState::Warning { mark } => self.flier.turn_toward((mark - here).to_angle(), AIMING_RATE),
            OwlState::Swooping { mark } => {
                self.flier.position.set(here.move_towards(mark, SWOOP_SPEED * TICK));
                if self.flier.centre() == mark {
                    self.give_up();
                }
            }
            OwlState::Chasing { quarry, speed } => {
                let rate = if speed > 0.0 { speed / CHASE_TURN_RADIUS } else { AIMING_RATE };
                self.flier.turn_toward((quarry - here).to_angle(), rate);
                self.flier.fly(self.flier.forward() * speed, FIELD);
            }
            OwlState::Returning if self.state_timer.is_running() || !self.can_glide(0.0) => {
                self.flier.turn_toward((FIELD.centre() - here).to_angle(), RETURNING_RATE);
                self.flier.fly(self.flier.forward() * RETURNING_SPEED, FIELD);
            }
            OwlState::Returning => {
                self.state = OwlState::Gliding;
                self.state_timer = Timer::seconds(GLIDE_SECONDS.start);
                self.patrol();
            }
            OwlState::Gliding | OwlState::Banking { .. } => self.patrol(),
        }
        false
    }

    fn patrol(&mut self) {
        self.choose_state();
        // Half of the turn on each side of the step keeps the owl on its circle.
        let half_turn = self.bank() * self.speed / TURN_RADIUS * TICK / 2.0;
        self.flier.turn(half_turn);
        self.flier.fly(self.flier.forward() * self.speed, FIELD);
        self.flier.turn(half_turn);
    }

    fn choose_state(&mut self) {
        let is_due = !self.state_timer.is_running();
        let (state, seconds) = match self.state {
            OwlState::Gliding
                if is_due || !self.can_glide(self.speed * TICK) || !self.can_glide(self.edge_margin) =>
            {
                let preferred = if self.random.random() { LEFT } else { RIGHT };
                let side = if self.can_bank(preferred, 0.0) { preferred } else { -preferred };
                (OwlState::Banking { side }, BANK_SECONDS)
            }
            OwlState::Banking { .. }
                if is_due && self.can_glide(0.0) && self.can_glide(MIN_GLIDE_DISTANCE) =>
            {
                self.edge_margin = self.random.random_range(EDGE_MARGIN);
                (OwlState::Gliding, GLIDE_SECONDS)
            }
            _ => return,
        };
        self.state = state;
        self.state_timer = Timer::seconds(self.random.random_range(seconds));
    }

    /// Whether a turning circle would still fit in the field after gliding `distance` further.
    fn can_glide(&self, distance: f32) -> bool {
        self.can_bank(LEFT, distance) || self.can_bank(RIGHT, distance)
    }

    fn can_bank(&self, side: f32, distance: f32) -> bool {
        let forward = self.flier.forward();
        TURN_CENTRES.contains(self.flier.centre() + forward * distance + forward.perp() * side * TURN_RADIUS)
    }
}
