//! An owl's temper, which rises with each call that it hears and falls in silence (N4, N5).

use glam::Vec2;

use crate::base::Timer;
use crate::games::moonwing::echo::Echo;
use crate::games::moonwing::event::Event;
use crate::games::moonwing::owl::{Owl, OwlState};

/// At this temper an owl chases the caller.
pub const CHASE_LEVEL: u32 = 3;
const MAX_LEVEL: u32 = 7;
/// An owl hovers and screeches for this long before a chase.
const SCREECH_SECONDS: f32 = 0.7;
/// A chase ends once the owl has heard nothing for this long.
const CHASE_SECONDS: f32 = 4.0;
/// In units/s: at first, which is slower than a bat, and more for each further call.
pub const CHASE_SPEED: f32 = 290.0;
const CHASE_SPEED_PER_CALL: f32 = 45.0;

#[derive(Clone, Copy, Default)]
pub struct Temper {
    pub level: u32,
    /// The level falls when this runs out.
    pub cooling: Timer,
    screech: Timer,
    /// The seat of the bat that it heard last.
    pub quarry: usize,
}

impl Temper {
    pub fn is_chasing(&self) -> bool {
        self.level >= CHASE_LEVEL
    }

    pub fn hear(&mut self, owl: &mut Owl, seat: usize, echo: Echo, cooling: Timer) -> Option<Event> {
        self.level = (self.level + 1).min(MAX_LEVEL);
        self.quarry = seat;
        if !self.is_chasing() {
            self.cooling = cooling;
            return owl.hear(echo.number, echo.centre).then_some(Event::Hooted);
        }
        self.cooling = Timer::seconds(CHASE_SECONDS);
        (self.level == CHASE_LEVEL).then(|| {
            self.screech = Timer::seconds(SCREECH_SECONDS);
            Event::Screeched
        })
    }

    pub fn tick(&mut self, owl: &mut Owl, quarry: Vec2, cooling: Timer) {
        self.screech.tick();
        let has_cooled = self.cooling.tick();
        if has_cooled && self.is_chasing() {
            self.calm(owl);
        } else if has_cooled {
            self.level -= 1;
            if self.level > 0 {
                self.cooling = cooling;
            }
        } else if self.is_chasing() {
            let speed = CHASE_SPEED + CHASE_SPEED_PER_CALL * (self.level - CHASE_LEVEL) as f32;
            owl.state =
                OwlState::Chasing { quarry, speed: if self.screech.is_running() { 0.0 } else { speed } };
        }
    }

    pub fn calm(&mut self, owl: &mut Owl) {
        if self.is_chasing() || owl.mark().is_some() {
            owl.give_up();
        }
        *self = Self::default();
    }
}
