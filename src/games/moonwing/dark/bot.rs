//! A bot that plays from a [`Sight`] and its memory, with a person's delay and errors.

use glam::{Vec2, vec2};
use rand::RngExt;

use super::Dark;
use super::call::Call;
use super::memory::Memory;
use super::pilot;
use super::sight::{OwnBat, Sight};
use super::temper::CHASE_LEVEL;
use crate::base::{Circle, Random, Timer};
use crate::engine::rules::Bot;
use crate::games::moonwing::bot::DEAD_ZONE;
use crate::input::{Action, Input};

/// It looks at the screen this often, and acts on each look at the next.
const LOOK_SECONDS: f32 = 0.15;
/// It misjudges where an owl is by up to this much on each axis.
const OWL_ERROR: f32 = 15.0;
/// It allows for an owl coming this much nearer before a call goes out.
const EARSHOT_MARGIN: f32 = 50.0;
/// It calls once fewer than this many moths show clearly within this distance.
const ENOUGH_MOTHS: usize = 2;
const CLEAR: f32 = 0.6;
const WORTH_FLYING: f32 = 650.0;
/// It makes do with a tap if it remembers this many moths in a tap's range.
const ENOUGH_LEADS: usize = 3;
/// A call to free a partner is this much longer than it need be, since the owl flies on.
const RESCUE_MARGIN: f32 = 0.25;
/// The lengths of call that it chooses from.
const LENGTHS: [f32; 5] = [1.0, 0.75, 0.5, 0.25, 0.0];

/// When to call, which is all that sets one bot apart from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Policy {
    /// It does not call in the hearing of an owl whose temper has reached this.
    pub feared_temper: u32,
    /// The longest call that it makes. With `None` it never calls.
    pub longest: Option<f32>,
    /// Whether it calls even with moths in sight.
    pub is_constant: bool,
}

impl Default for Policy {
    /// It lets an owl swoop, but not start a chase.
    fn default() -> Self {
        Self { feared_temper: CHASE_LEVEL - 1, longest: Some(1.0), is_constant: false }
    }
}

#[derive(Default)]
pub struct DarkBot {
    pub policy: Policy,
    memory: Memory,
    /// The look that it will act on next.
    pending: Sight,
    next_look: Timer,
    direction: Vec2,
    /// The length of call that it means to make.
    plan: Option<f32>,
}

impl Bot<Dark> for DarkBot {
    fn input(&mut self, rules: &Dark, seat: usize, random: &mut Random) -> Input {
        let bat = OwnBat::of(rules, seat);
        if !self.next_look.is_running() {
            self.look(Sight::of(rules, seat), bat, random);
        }
        self.next_look.tick();
        let input = Input::toward(self.direction, DEAD_ZONE);
        if self.holds_fire(bat) { input.with(Action::FIRE) } else { input }
    }
}

impl DarkBot {
    fn look(&mut self, sight: Sight, bat: OwnBat, random: &mut Random) {
        let mut sight = std::mem::replace(&mut self.pending, sight);
        self.next_look = Timer::seconds(LOOK_SECONDS);
        if sight.night == 0 {
            return;
        }
        for owl in &mut sight.owls {
            owl.at += OWL_ERROR * vec2(random.random_range(-1.0..1.0), random.random_range(-1.0..1.0));
        }
        self.memory.note(&sight, bat.at, LOOK_SECONDS);
        self.direction = pilot::steer(&sight, LOOK_SECONDS, &self.memory, bat.at);
        self.plan = self.plan_call(&sight, bat);
    }

    fn plan_call(&self, sight: &Sight, bat: OwnBat) -> Option<f32> {
        let mut longest = self.policy.longest?;
        let reaches = |length: f32, at: Vec2| at.distance(bat.at) < Call { length }.range(sight.has_rain);
        if let Some((taken, false)) = sight.partner {
            return LENGTHS.into_iter().rev().find(|&length| reaches(length - RESCUE_MARGIN, taken));
        }
        if !self.policy.is_constant {
            let clear = sight.moths.iter().filter(|moth| moth.clarity >= CLEAR);
            let in_sight = clear.filter(|moth| moth.at.distance(bat.at) < WORTH_FLYING).count();
            if in_sight >= ENOUGH_MOTHS && bat.held_call.is_none() {
                return None;
            }
            if self.memory.leads.iter().filter(|&&(at, _)| reaches(0.0, at)).count() >= ENOUGH_LEADS {
                longest = 0.0;
            }
        }
        let is_safe = |length: f32| {
            sight.owls.iter().enumerate().all(|(index, owl)| {
                owl.temper < self.policy.feared_temper
                    || owl.at.distance(bat.at) > Call { length }.earshot(index) + EARSHOT_MARGIN
            })
        };
        LENGTHS.into_iter().find(|&length| length <= longest && is_safe(length))
    }

    fn holds_fire(&mut self, bat: OwnBat) -> bool {
        let Some(call) = bat.held_call else { return bat.can_call && self.plan.is_some() };
        self.memory.search(Circle::new(bat.at, call.range(self.pending.has_rain)));
        self.plan.is_some_and(|length| call.length < length)
    }
}
