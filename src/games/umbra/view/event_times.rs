//! When each event that starts an animation last happened.

use crate::canvas::LONG_AGO;
use crate::input::MAX_PLAYERS;

/// All times are in seconds, on the clock of [`Juice::now`](crate::canvas::Juice::now).
#[derive(Clone)]
pub struct EventTimes {
    pub name_edited: f32,
    pub figure_chosen: f32,
    pub started: f32,
    /// These three are by seat.
    pub slashed: [f32; MAX_PLAYERS],
    pub hurt: [f32; MAX_PLAYERS],
    pub weapon_found: [f32; MAX_PLAYERS],
    pub lives_changed: f32,
    pub scored: f32,
    pub doors_opened: f32,
}

impl EventTimes {
    pub const NEVER: Self = Self {
        name_edited: LONG_AGO,
        figure_chosen: LONG_AGO,
        started: LONG_AGO,
        slashed: [LONG_AGO; MAX_PLAYERS],
        hurt: [LONG_AGO; MAX_PLAYERS],
        weapon_found: [LONG_AGO; MAX_PLAYERS],
        lives_changed: LONG_AGO,
        scored: LONG_AGO,
        doors_opened: LONG_AGO,
    };
}
