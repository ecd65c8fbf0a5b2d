//! What happens in a run, for the view to show.

use glam::Vec2;

use super::aim::Notch;
use super::flight::Touch;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RetryCost {
    /// On a run's first court, where a restart would do the same. So one court can be practised without end.
    Free,
    /// Otherwise a retry would save every ball that is about to be lost.
    Ball,
}
