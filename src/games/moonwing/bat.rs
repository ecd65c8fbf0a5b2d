//! A player's bat, flown by direction (M2) or by turning (M3).

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::actions::{FORWARD, TURN_LEFT, TURN_RIGHT};
use super::echo::Echo;
use super::flier::{FIELD, Flier, inset};
use super::moth::Moth;
use crate::base::{Circle, Rect, TICK, Timer};
use crate::engine::rules::seat_offset;
use crate::input::Input;

/// In units/s.
pub const SPEED: f32 = 320.0;
pub const BOUNDS: Rect = inset(40.0);
pub const RADIUS: f32 = 26.0;
/// How fast the turn actions rotate the bat, in radians/s.
const TURN_RATE: f32 = 4.2;
/// How fast the bat turns to face the direction that the arrows fly it, in radians/s.
const AUTO_TURN_RATE: f32 = 15.0;
/// How far behind an owl's centre it holds a bat, and how fast it drags one there, in units/s.
const TALON_DISTANCE: f32 = 52.0;
const DRAG_SPEED: f32 = 700.0;
/// How far apart two bats start.
const START_SPACING: f32 = 180.0;

/// An owl's hold on one of two bats.
#[derive(Clone, Copy, Debug)]
pub struct Grip {
    /// An index into [`Hunt::owls`](super::hunt::Hunt::owls).
    pub owl: usize,
    /// The hunt is over when this runs out.
    pub time_left: Timer,
    /// Only an echo with a higher number frees the bat.
    pub last_echo: u32,
}

#[derive(Clone)]
pub struct Bat {
    pub flier: Flier,
    /// The points of the moths that this bat has caught.
    pub score: u32,
    /// Its latest echo, which may have faded.
    pub echo: Option<Echo>,
    pub call_cooldown: Timer,
    pub grip: Option<Grip>,
    /// No owl can take a bat that has just been freed.
    pub immunity: Timer,
}

impl Bat {
    /// One of `count` bats, side by side in the middle of the field.
    pub fn new(seat: usize, count: usize) -> Self {
        let offset = START_SPACING * seat_offset(seat, count);
        Self {
            flier: Flier::new(FIELD.centre() + vec2(offset, 0.0), -FRAC_PI_2),
            score: 0,
            echo: None,
            call_cooldown: Timer::default(),
            grip: None,
            immunity: Timer::default(),
        }
    }

    pub fn is_free(&self) -> bool {
        self.grip.is_none()
    }

    pub fn body(&self) -> Circle {
        Circle::new(self.flier.centre(), RADIUS)
    }

    pub fn can_call(&self) -> bool {
        !self.call_cooldown.is_running() && self.is_free()
    }

    pub fn can_catch(&self, moth: &Moth) -> bool {
        self.is_free() && moth.is_visible() && moth.body().touches(self.body())
    }

    /// Spreads its echo for one tick, and returns it unless it had already faded.
    pub fn spread_echo(&mut self) -> Option<Echo> {
        let echo = self.echo.as_mut().filter(|echo| echo.spreading.is_running())?;
        echo.spreading.tick();
        Some(*echo)
    }

    /// Trails behind the owl that holds it.
    pub fn hang_from(&mut self, owl: Flier) {
        let talons = BOUNDS.clamp(owl.centre() - owl.forward() * TALON_DISTANCE);
        self.flier.position.set(self.flier.centre().move_towards(talons, DRAG_SPEED * TICK));
        self.flier.turn_toward(owl.heading.now(), AUTO_TURN_RATE);
    }

    /// The turn actions overrule the arrows for the heading; the arrows overrule Forward for the movement.
    pub fn steer(&mut self, input: Input) {
        // A thumb that only rests on the stick must not cancel Forward.
        let is_resting = input.held(FORWARD) && input.steering() == Vec2::ZERO;
        let arrows = Some(input.movement()).filter(|&movement| movement != Vec2::ZERO && !is_resting);
        let turn = input.axis(TURN_LEFT, TURN_RIGHT);
        match arrows {
            Some(direction) if turn == 0.0 => self.flier.turn_toward(direction.to_angle(), AUTO_TURN_RATE),
            _ => self.flier.turn(turn * TURN_RATE * TICK),
        }
        if let Some(direction) = arrows.or(input.held(FORWARD).then(|| self.flier.forward())) {
            self.flier.fly(direction * SPEED, BOUNDS);
        }
    }
}
