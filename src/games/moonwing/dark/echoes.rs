//! What a call does: the owls that hear it (N4), and what its echo lights (N2) unless it is jammed (N10).

use glam::Vec2;

use super::call::{self, Call};
use super::{Dark, webs};
use crate::base::Timer;
use crate::games::moonwing::echo::Echo;
use crate::games::moonwing::event::Event;
use crate::games::moonwing::hunt::Hunt;
use crate::games::moonwing::moth::{Moth, Species};
use crate::input::{Action, Input};

/// An echo shows nothing this near to a tiger moth.
pub const JAM_RADIUS: f32 = 170.0;

impl Dark {
    /// Whether the owl with this index would hear `call` from the bat in `seat`.
    pub fn would_hear(&self, owl: usize, seat: usize, call: Call) -> bool {
        let Hunt { bats, owls, .. } = &self.hunt;
        owls[owl].flier.centre().distance(bats[seat].flier.centre()) <= call.earshot(owl)
    }

    pub(super) fn tick_echo(&mut self, seat: usize, input: Input, events: &mut Vec<Event>) {
        self.tick_voice(seat, input, events);
        if let Some(echo) = self.hunt.bats[seat].spread_echo() {
            self.light_up(echo, self.voices[seat].latest, events);
            self.hunt.free_bats(echo, events);
        }
    }

    /// Lights the moths that a tiger moth hid, as it is caught `at` a point.
    pub(super) fn end_jam(&mut self, at: Vec2, events: &mut Vec<Event>) {
        let hidden = |moth: &&mut Moth| moth.flier.centre().distance(at) < JAM_RADIUS;
        for moth in self.hunt.moths.iter_mut().filter(hidden) {
            light(moth, Call { length: 1.0 }, events);
        }
    }

    fn tick_voice(&mut self, seat: usize, input: Input, events: &mut Vec<Event>) {
        let can_call = self.hunt.bats[seat].can_call();
        let Some(call) = self.voices[seat].tick(input.held(Action::FIRE), can_call) else { return };
        let echo = self.hunt.call(seat, call.range(self.tonight().has_rain), call::COOLDOWN, events);
        let cooling = Timer::seconds(self.tonight().cooling_seconds);
        for owl in 0..self.tempers.len() {
            if self.would_hear(owl, seat, call) {
                self.was_heard_tonight = true;
                events.extend(self.tempers[owl].hear(&mut self.hunt.owls[owl], seat, echo, cooling));
            }
        }
    }

    fn is_jammed(&self, point: Vec2) -> bool {
        let mut tigers = self.hunt.moths.iter().filter(|moth| moth.species == Species::Tiger);
        tigers.any(|tiger| tiger.flier.centre().distance(point) < JAM_RADIUS)
    }

    fn light_up(&mut self, echo: Echo, call: Call, events: &mut Vec<Event>) {
        for index in 0..self.hunt.moths.len() {
            let (species, at) = (self.hunt.moths[index].species, self.hunt.moths[index].flier.centre());
            if echo.has_reached(at) && (species == Species::Tiger || !self.is_jammed(at)) {
                light(&mut self.hunt.moths[index], call, events);
            }
        }
        for index in 0..self.webs.len() {
            if echo.has_reached(self.webs[index].centre) && !self.is_jammed(self.webs[index].centre) {
                self.webs[index].lit = webs::TRACE;
            }
        }
    }
}

fn light(moth: &mut Moth, call: Call, events: &mut Vec<Event>) {
    if !moth.lit.is_running() {
        let at = moth.flier.centre();
        events.push(match moth.species {
            Species::Luna => Event::LunaLit { at },
            Species::Tiger => Event::Jammed,
            Species::Common | Species::Pale => Event::MothFound { at },
        });
    }
    if moth.lit.seconds_left() < call.trace_seconds() {
        moth.lit = Timer::seconds(call.trace_seconds());
    }
}
