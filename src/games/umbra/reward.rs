//! What lies behind a door in Descent, and the things that a hero walks up to (D5, D6).

use glam::Vec2;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::base::Circle;

const STATION_RADIUS: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reward {
    Relic,
    Gold,
    Potion,
    Whetstone,
    Heart,
    /// A harder fight, for a relic and gold.
    Trial,
    Shop,
    Shrine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum StationKind {
    Chest,
    Merchant,
    Shrine,
    /// Sets the depth.
    Winch,
    /// Holds the codex.
    Lectern,
}

/// A touch opens its choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Station {
    pub kind: StationKind,
    pub at: Vec2,
    /// Whether it has nothing left for anyone.
    pub is_spent: bool,
}

impl Station {
    pub fn circle(self) -> Circle {
        Circle::new(self.at, STATION_RADIUS)
    }
}
