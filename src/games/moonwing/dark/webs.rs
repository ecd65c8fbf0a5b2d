//! Webs, which hang unseen and hold a bat for a moment (N7).

use glam::Vec2;

use crate::base::{Circle, Random, Rect, Timer};
use crate::games::moonwing::flier::random_point_away_from;

pub const RADIUS: f32 = 40.0;
/// A bat in a web keeps this share of its speed, for this long.
pub const TANGLED_SPEED_FACTOR: f32 = 0.2;
pub const TANGLED: Timer = Timer::seconds(1.1);
/// A web shows for this long after an echo.
pub const TRACE: Timer = Timer::seconds(3.0);
/// Below the signs and the clock.
const PLACES: Rect = Rect::new(140.0, 210.0, 1000.0, 380.0);
/// A web is spun this far from each bat and each other web, if there is room.
const CLEARANCE: f32 = 230.0;

#[derive(Clone)]
pub struct Web {
    pub centre: Vec2,
    /// Runs while an echo has the web lit.
    pub lit: Timer,
}

impl Web {
    pub fn new(centre: Vec2) -> Self {
        Self { centre, lit: Timer::default() }
    }

    pub fn body(&self) -> Circle {
        Circle::new(self.centre, RADIUS)
    }
}

pub fn spin(count: usize, bats: &[Vec2], random: &mut Random) -> Vec<Web> {
    let mut taken: Vec<Circle> = bats.iter().map(|&bat| Circle::new(bat, CLEARANCE)).collect();
    let spin_one = |_| {
        let centre = random_point_away_from(&taken, PLACES, random);
        taken.push(Circle::new(centre, CLEARANCE));
        Web::new(centre)
    };
    (0..count).map(spin_one).collect()
}
