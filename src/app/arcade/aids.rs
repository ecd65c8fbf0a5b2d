//! Controls that the arcade makes out of others: the mouse becomes a stick, and aiming also fires.
//! So rules see only what a pad could have done, and the mouse is never faster than the keys.

use glam::Vec2;

use crate::base::Timer;
use crate::engine::Run;
use crate::input::{Action, Input, Key, RawInput, Stick};

/// The mouse takes over once it has moved this far, in canvas units, so that a bumped desk changes nothing.
const TAKEOVER_DISTANCE: f32 = 24.0;
/// A mouse that aims gives the facing back to the keys once it has lain still for this long.
const AIMING_SECONDS: f32 = 3.0;
/// The aiming stick fires from this lean on.
const FIRING_LEAN: f32 = 0.5;

/// A thumb on the aiming stick cannot reach the button that fires.
pub fn fire_by_aiming(input: Input, run: &dyn Run) -> Input {
    let fires = run.aims() && input.stick(Stick::Aim).is_some_and(|lean| lean.length() >= FIRING_LEAN);
    if fires { input.with(Action::FIRE) } else { input }
}

#[derive(Default)]
pub struct Mouse {
    pub is_in_charge: bool,
    /// Where it lay when it was last not in charge.
    rest: Option<Vec2>,
    aiming: Timer,
}

impl Mouse {
    /// The first player's `input`, with what the mouse adds to it.
    pub fn apply(&mut self, mut input: Input, raw: &RawInput, run: &dyn Run) -> Input {
        let Some((pointer, way)) = raw.pointer.and_then(|at| Some((at, run.toward_pointer(at)?))) else {
            *self = Self::default();
            return input;
        };
        let is_down = raw.held.has(Key::Click);
        if is_down {
            input = if raw.pressed.has(Key::Click) {
                input.with_press(Action::FIRE)
            } else {
                input.with(Action::FIRE)
            };
        }
        if is_down || raw.has_pointer_moved {
            self.aiming = Timer::seconds(AIMING_SECONDS);
        }
        self.is_in_charge |=
            is_down || self.rest.get_or_insert(pointer).distance(pointer) >= TAKEOVER_DISTANCE;

        let yields = if run.aims() {
            self.aiming.tick()
                || input.stick(Stick::Aim).is_some()
                || run.is_choosing() && input.direction().is_some() && !is_down
        } else {
            input.holds_other_than(&[Action::FIRE, Action::SLOW])
        };
        if yields {
            *self = Self { rest: Some(pointer), ..Self::default() };
        } else if self.is_in_charge && run.aims() {
            input.lean(Stick::Aim, way.normalize_or_zero());
        } else if self.is_in_charge {
            input.lean(Stick::Move, way.clamp_length_max(1.0));
        }
        input
    }
}
