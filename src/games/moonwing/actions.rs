//! The actions that only Moonwing has: flying by turning (M3).

use crate::input::{Action, GameActions, Key};

pub const TURN_LEFT: Action = Action::custom(0, "turn_left", "turn left", Key::A, Key::PadLB);
pub const TURN_RIGHT: Action = Action::custom(1, "turn_right", "turn right", Key::D, Key::PadRB);
pub const FORWARD: Action = Action::custom(2, "forward", "forward", Key::W, Key::PadRT);

pub const ACTIONS: GameActions = GameActions { custom: &[TURN_LEFT, TURN_RIGHT, FORWARD], keeps_wasd: false };
