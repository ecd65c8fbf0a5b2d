//! When each event that starts an animation last happened.

use crate::canvas::LONG_AGO;

/// All times are in seconds, on the clock of [`Juice::now`](crate::canvas::Juice::now).
pub struct EventTimes {
    pub name_edited: f32,
    pub figure_chosen: f32,
    pub started: f32,
    pub slashed: f32,
    pub hurt: f32,
    pub weapon_found: f32,
    pub lives_changed: f32,
    pub scored: f32,
    pub doors_opened: f32,
}

impl EventTimes {
    pub const NEVER: Self = Self {
        name_edited: LONG_AGO,
        figure_chosen: LONG_AGO,
        started: LONG_AGO,
        slashed: LONG_AGO,
        hurt: LONG_AGO,
        weapon_found: LONG_AGO,
        lives_changed: LONG_AGO,
        scored: LONG_AGO,
        doors_opened: LONG_AGO,
    };
}
