//! Keys are too coarse for the notches at the paddle's full speed, so a press under the ball starts it gently.

use crate::base::ticks;
use crate::input::{Action, Input, Stick};

/// The share of its speed that the paddle starts at. A tap is then about a notch.
const NUDGE_SHARE: f32 = 0.2;
/// It keeps that speed for this long, and then takes as long again to reach its full speed.
const NUDGE_TICKS: u32 = ticks(0.1);

#[derive(Clone, Default)]
pub struct Steering {
    /// The way that the keys point: -1, 0 or 1.
    way: f32,
    /// For how many ticks they have done so. A press away from the ball counts as an old one.
    held_ticks: u32,
}

impl Steering {
    /// The share of its speed at which the paddle moves on this tick.
    pub fn tick(&mut self, input: Input, is_under_ball: bool) -> f32 {
        let way = input.axis(Action::LEFT, Action::RIGHT);
        self.held_ticks = match std::mem::replace(&mut self.way, way) {
            before if before == way => self.held_ticks.saturating_add(1),
            _ if is_under_ball => 0,
            _ => u32::MAX,
        };
        if input.stick(Stick::Move).is_some() {
            return input.sideways();
        }
        let quickening = self.held_ticks.saturating_sub(NUDGE_TICKS) as f32 / NUDGE_TICKS as f32;
        let limit = NUDGE_SHARE + (1.0 - NUDGE_SHARE) * quickening;
        input.sideways().clamp(-limit, limit)
    }
}
