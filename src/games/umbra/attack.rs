//! What foes can do. A foe is a list of these moves, so a new one seldom needs a new kind of attack.

use glam::Vec2;

use crate::base::Circle;

/// Speeds are in units/s.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attack {
    /// Straight ahead, until it has gone `length` or runs into something.
    Charge { speed: f32, length: f32 },
    /// After the hero, turning at `agility` radians/s.
    Pursue { speed: f32, seconds: f32, agility: f32 },
    /// A fan of bolts, `apart` radians from one to the next.
    Shoot { count: u32, apart: f32, speed: f32 },
    /// A blow to the floor round itself.
    Slam { radius: f32 },
    /// Through the air to where the hero stood, landing with a blow.
    Leap { radius: f32, seconds: f32 },
    /// A blow where the hero stood, and `more` in a ring round that.
    Hex { radius: f32, more: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub attack: Attack,
    /// It starts only on a hero who is this near.
    pub reach: f32,
    /// In seconds. The foe stands still for both.
    pub wind_up: f32,
    pub recovery: f32,
}

/// Where an attack will hurt. The view draws just this, so the warning and the blow always agree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Threat {
    Lane { from: Vec2, to: Vec2, radius: f32 },
    Patch(Circle),
}

impl Threat {
    /// From its edge to `point`, and negative inside it.
    pub fn gap(self, point: Vec2) -> f32 {
        match self {
            Self::Patch(Circle { centre, radius }) => centre.distance(point) - radius,
            Self::Lane { from, to, radius } => {
                let along = (point - from).dot(to - from) / from.distance_squared(to).max(1.0);
                from.lerp(to, along.clamp(0.0, 1.0)).distance(point) - radius
            }
        }
    }
}

/// The turn that takes the middle of a fan to each of its `count` ways.
pub fn fan(count: u32, apart: f32) -> impl Iterator<Item = Vec2> + Clone {
    (0..count).map(move |index| Vec2::from_angle((index as f32 - (count - 1) as f32 / 2.0) * apart))
}
