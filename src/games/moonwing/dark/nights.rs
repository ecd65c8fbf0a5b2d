//! What each night holds (N1), and the lights that shine on it (N2).

use crate::base::Circle;
use crate::games::moonwing::landmarks::{LANTERN, MOON, TOADSTOOLS};
use crate::games::moonwing::owl::WARNING_SECONDS;

/// From dusk to dawn.
pub const NIGHT_SECONDS: f32 = 45.0;
/// How far each light shows a moth. The moon's shrinks to nothing by the last night.
const FULL_MOON_RADIUS: f32 = 290.0;
const LANTERN_RADIUS: f32 = 150.0;
const TOADSTOOL_RADIUS: f32 = 90.0;

pub struct Night {
    /// The moths that one bat must catch.
    pub quota: u32,
    pub owls: usize,
    pub webs: usize,
    pub has_gusts: bool,
    pub has_rain: bool,
    /// How many of the swarms have a tiger moth.
    pub tigers: usize,
    /// How long an owl must hear nothing for its temper to fall by one, in seconds.
    pub cooling_seconds: f32,
    /// On patrol, in units/s.
    pub owl_speed: f32,
    /// How long an owl shows its mark before it swoops. The first nights leave time to read the hint.
    pub warning_seconds: f32,
}

const fn night(quota: u32, owls: usize, owl_speed: f32, cooling_seconds: f32, webs: usize) -> Night {
    Night {
        quota,
        owls,
        webs,
        has_gusts: false,
        has_rain: false,
        tigers: 0,
        cooling_seconds,
        owl_speed,
        warning_seconds: WARNING_SECONDS,
    }
}

/// Each row gives the quota, the owls, their speed, their cooling and the webs.
/// The quota drops when the great owl comes, or that night would be a spike.
pub static NIGHTS: [Night; 12] = [
    Night { warning_seconds: 1.8, ..night(18, 1, 220.0, 3.0, 0) },
    Night { warning_seconds: 1.4, ..night(22, 1, 240.0, 3.3, 3) },
    Night { warning_seconds: 1.15, ..night(24, 2, 250.0, 3.6, 3) },
    Night { warning_seconds: 1.0, has_gusts: true, ..night(29, 2, 280.0, 3.9, 4) },
    Night { has_gusts: true, ..night(28, 3, 280.0, 4.1, 4) },
    Night { has_rain: true, ..night(28, 3, 290.0, 4.2, 4) },
    Night { has_rain: true, ..night(28, 3, 310.0, 4.3, 4) },
    Night { tigers: 1, ..night(32, 3, 315.0, 4.4, 4) },
    Night { tigers: 2, has_gusts: true, ..night(33, 3, 320.0, 4.5, 4) },
    Night { tigers: 1, ..night(26, 4, 320.0, 4.6, 4) },
    Night { tigers: 1, has_rain: true, ..night(26, 4, 335.0, 4.6, 4) },
    Night { tigers: 2, has_gusts: true, ..night(29, 4, 335.0, 4.6, 4) },
];

/// The owl with this index is the great owl.
pub const GREAT_OWL: usize = 3;

/// The share of the moon that shines on a night, counted from 1.
pub fn moonlight(night: u32) -> f32 {
    1.0 - (night - 1) as f32 / (NIGHTS.len() - 1) as f32
}

/// The lantern goes out with the last of the moon.
pub fn has_lantern(night: u32) -> bool {
    moonlight(night) > 0.0
}

/// Where a moth or a web shows with no echo.
pub fn lights(night: u32) -> [Circle; 4] {
    [
        Circle::new(MOON, FULL_MOON_RADIUS * libm::sqrtf(moonlight(night))),
        Circle::new(LANTERN, if has_lantern(night) { LANTERN_RADIUS } else { 0.0 }),
        Circle::new(TOADSTOOLS[0], TOADSTOOL_RADIUS),
        Circle::new(TOADSTOOLS[1], TOADSTOOL_RADIUS),
    ]
}
