//! The way through a feast that is free of pizza.

use rand::RngExt;

use super::SERVICE;
use crate::base::Random;

/// From one turn of the lane to the next.
const BEND_SECONDS: f32 = 1.25;
/// The lane's top speed at the start and at the end, as shares of the tray's.
const PACES: [f32; 2] = [0.25, 0.62];
/// Its middle stays this far from the sides.
const MARGIN: f32 = 190.0;
/// An eased move is this many times as fast in its middle as on the whole.
const PEAK: f32 = 1.5;
/// Food that is poured at the very end would land this much later, at most.
const OVERRUN_SECONDS: f32 = 5.0;

/// Where it is at each bend.
pub struct Lane(Vec<f32>);

impl Lane {
    pub fn new(random: &mut Random) -> Self {
        let (mut x, bends) =
            (SERVICE.field.centre().x, ((SERVICE.seconds + OVERRUN_SECONDS) / BEND_SECONDS) as u32);
        let bend = |index: u32| {
            let pace = PACES[0] + (PACES[1] - PACES[0]) * index as f32 / bends as f32;
            let stride = pace * SERVICE.tray_speed * BEND_SECONDS / PEAK * random.random_range(0.6..1.0);
            let wanted = x + if random.random() { stride } else { -stride };
            let next = if (MARGIN..SERVICE.field.max.x - MARGIN).contains(&wanted) {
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
        from + (to - from) * bends.fract().powi(2) * (3.0 - 2.0 * bends.fract())
    }
}
