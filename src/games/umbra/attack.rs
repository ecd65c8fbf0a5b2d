//! The attacks that foes make. A foe has a list of moves, so a new one seldom needs a new kind of attack.

use glam::Vec2;

use crate::base::Circle;

/// Speeds are in units/s.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attack {
    /// Runs straight ahead for `length`, or until it hits something.
    Charge { speed: f32, length: f32 },
    /// Chases the hero, turning at `turn_rate` radians/s.
    Pursue { speed: f32, seconds: f32, turn_rate: f32 },
    /// Fires a fan of bolts, `spacing` radians apart.
    Shoot { count: u32, spacing: f32, speed: f32 },
    /// Hits a circle round the foe.
    Slam { radius: f32 },
    /// Jumps to where the hero stood, and hits a circle on landing.
    Leap { radius: f32, seconds: f32 },
    /// Hits a circle where the hero stood, and `extra` circles in a ring round that.
    Hex { radius: f32, extra: u32 },
    /// Burns a fan of lanes, each as far as a wall or a pillar. They sweep round at `turn_rate` radians/s.
    Beam { count: u32, spacing: f32, radius: f32, turn_rate: f32 },
    /// Shoots `volleys` fans over `seconds`, each turned by `turn` radians from the last.
    Barrage { count: u32, spacing: f32, speed: f32, volleys: u32, turn: f32, seconds: f32 },
    /// Marks the ground under the hero `count` times over `seconds`.
    Rain { kind: HazardKind, radius: f32, count: u32, seconds: f32 },
    /// Runs straight on, and rebounds from whatever it meets.
    Carom { speed: f32, seconds: f32 },
    /// A slam that is the end of the foe.
    Explode { radius: f32 },
    /// Calls up minions, which give a spawn's warning.
    Summon { count: u32 },
}

/// How a foe's bolts fly. Rates are in radians/s.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoltPath {
    Straight,
    Curving {
        turn_rate: f32,
    },
    /// They turn toward the nearest hero for a while.
    Seeking {
        turn_rate: f32,
        seconds: f32,
    },
    /// They rebound once from a wall or a pillar.
    Bouncing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum HazardKind {
    Thorns,
    Flames,
    Icicle,
    Coals,
    Beam,
    Blast,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub attack: Attack,
    /// The move starts only if the hero is this near, in units.
    pub range: f32,
    /// Seconds that the foe stands still before the attack, and after it.
    pub wind_up: f32,
    pub recovery: f32,
}

/// Where an attack will hurt, or where a bolt or a runner will set off. The view draws exactly this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Threat {
    Lane { from: Vec2, to: Vec2, radius: f32 },
    Area(Circle),
}

impl Threat {
    /// The distance from the threat's edge to `point`: negative inside.
    pub fn signed_distance(self, point: Vec2) -> f32 {
        let Circle { centre, radius } = self.nearest_circle(point);
        centre.distance(point) - radius
    }

    pub fn moved(self, offset: Vec2) -> Self {
        match self {
            Self::Area(circle) => Self::Area(Circle { centre: circle.centre + offset, ..circle }),
            Self::Lane { from, to, radius } => Self::Lane { from: from + offset, to: to + offset, radius },
        }
    }

    /// A lane is a row of circles.
    pub fn nearest_circle(self, point: Vec2) -> Circle {
        match self {
            Self::Area(circle) => circle,
            Self::Lane { from, to, radius } => {
                let along = (point - from).dot(to - from) / from.distance_squared(to).max(1.0);
                Circle::new(from.lerp(to, along.clamp(0.0, 1.0)), radius)
            }
        }
    }
}

/// The rotation, as a unit vector, from the middle of a fan to each of its `count` directions.
pub fn fan(count: u32, spacing: f32) -> impl Iterator<Item = Vec2> + Clone {
    (0..count).map(move |index| Vec2::from_angle((index as f32 - (count - 1) as f32 / 2.0) * spacing))
}
