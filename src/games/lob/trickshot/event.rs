//! What happens in a run, for the view to show.

use glam::Vec2;

use super::aim::Notch;
use super::flight::Touch;
use super::retry::RetryCost;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The paddle has brought another notch under the next lob.
    Notched(Notch),
    Launched,
    Caught,
    Touched(Touch),
    /// The coin was the `multiplier`th of its lob.
    CoinTaken {
        at: Vec2,
        multiplier: u32,
    },
    FinaleBegan,
    Cleared {
        stars: u8,
        has_won_ball: bool,
    },
    NewCourt,
    Retried(RetryCost),
    /// A retry was asked for on the last ball.
    RetryRefused,
    Missed {
        at: Vec2,
        velocity: Vec2,
    },
    WornOut {
        at: Vec2,
    },
    Stuck {
        at: Vec2,
    },
}
