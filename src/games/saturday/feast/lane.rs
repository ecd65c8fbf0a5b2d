//! The winding path through a feast that is free of pizza.

use rand::RngExt;

use crate::base::{Random, squared};
use crate::games::saturday::tuning::FEAST;

/// The time from one bend of the lane to the next.
const BEND_SECONDS: f32 = 1.25;
/// The lane's top speed at the start and at the end of the round, as fractions of the tray's.
const SPEED_FRACTIONS: [f32; 2] = [0.25, 0.62];
/// The lane's middle stays this far from the sides, in field units.
const MARGIN: f32 = 190.0;
/// Smoothstep's top speed, relative to its average.
const SMOOTHSTEP_PEAK: f32 = 1.5;
/// Food spawned at the very end would land at most this much later.
const OVERRUN_SECONDS: f32 = 5.0;

/// The x of the lane's middle at each bend.
#[derive(Clone)]
pub struct Lane(Vec<f32>);

impl Lane {
    pub fn new(random: &mut Random) -> Self {
        let bends = ((FEAST.seconds + OVERRUN_SECONDS) / BEND_SECONDS) as u32;
        let mut x = FEAST.field.centre().x;
        let bend = |index: u32| {
            let fraction =
                SPEED_FRACTIONS[0] + (SPEED_FRACTIONS[1] - SPEED_FRACTIONS[0]) * index as f32 / bends as f32;
            let distance =
                fraction * FEAST.tray_speed * BEND_SECONDS / SMOOTHSTEP_PEAK * random.random_range(0.6..1.0);
            let wanted = x + if random.random() { distance } else { -distance };
            let next = if (MARGIN..FEAST.field.max.x - MARGIN).contains(&wanted) {
                wanted
            } else {
                2.0 * x - wanted
            };
            std::mem::replace(&mut x, next)
        };
        Self((0..=bends).map(bend).collect())
    }

    /// Where the tray should be, `seconds` into the round.
    pub fn at(&self, seconds: f32) -> f32 {
        let bends = seconds / BEND_SECONDS;
        let [from, to] = [0, 1].map(|next| self.0[(bends as usize + next).min(self.0.len() - 1)]);
        from + (to - from) * squared(bends.fract()) * (3.0 - 2.0 * bends.fract())
    }
}
