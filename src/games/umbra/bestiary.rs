//! Every kind of foe, and the stats and moves of Classic's (U7). To add one, add a [`FoeKind`] and an entry in
//! [`BESTIARY`] or in `descent/foes.rs`; the compiler then asks for its look in `view/looks.rs`.

use std::f32::consts::{PI, TAU};

use super::attack::Attack::{Charge, Hex, Leap, Pursue, Shoot, Slam};
use super::attack::{BoltPath, Move};

/// Discoveries hold these names, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[rustfmt::skip]
pub enum FoeKind {
    Rattle, Flitter, Gloop, Glooplet, Tusker, Fletch, Bulwark,
    Puffcap, Grub, Fuse, Cog, Stoker, Gazer, Wisp, Chanter, Prism,
    OldCinder, QueenMurk, MotherLoom, BaronCroak, Clang, Hoarhorn, Umbra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Enemy,
    Boss,
}

#[derive(Clone, Copy, Debug)]
pub struct Species {
    pub kind: FoeKind,
    pub name: &'static str,
    pub rank: Rank,
    /// Rooms to pass before this foe appears. `None` for a foe that only splits from another.
    pub min_rooms: Option<u32>,
    /// `hp`, `power` and `speed` (in units/s) are base values, which grow with the rooms passed.
    pub hp: u32,
    pub power: u32,
    pub speed: f32,
    pub radius: f32,
    /// How far a slash pushes this foe, in units.
    pub knockback: f32,
    /// A wandering foe heads within this many radians of the hero.
    pub wander_spread: f32,
    /// Divides the rest between its attacks.
    pub aggression: f32,
    pub flies: bool,
    /// A shield blocks slashes from the front, except while the foe recovers.
    pub has_shield: bool,
    pub bolt_path: BoltPath,
    pub splits_into: Option<&'static Species>,
    pub summons: Option<&'static Species>,
    /// The foe cycles through these moves.
    pub moves: &'static [Move],
    /// A boss's moves in its later phases. Each phase has an equal share of its hit points.
    pub later_phases: &'static [&'static [Move]],
}

/// A range longer than the room's diagonal.
pub const ANYWHERE: f32 = 800.0;

/// The defaults that an entry overrides. They are Rattle's stats.
pub const fn enemy(kind: FoeKind, name: &'static str) -> Species {
    Species {
        kind,
        name,
        rank: Rank::Enemy,
        min_rooms: Some(0),
        hp: 36,
        power: 20,
        speed: 65.0,
        radius: 20.0,
        knockback: 28.0,
        wander_spread: PI,
        aggression: 1.0,
        flies: false,
        has_shield: false,
        bolt_path: BoltPath::Straight,
        splits_into: None,
        summons: None,
        moves: &[],
        later_phases: &[],
    }
}

pub const fn boss(kind: FoeKind, name: &'static str) -> Species {
    Species { rank: Rank::Boss, wander_spread: 2.0, ..enemy(kind, name) }
}

#[rustfmt::skip]
pub static GLOOPLET: Species = Species {
    min_rooms: None, hp: 10, power: 10, speed: 80.0, radius: 13.0, knockback: 50.0, wander_spread: 1.2,
    ..enemy(FoeKind::Glooplet, "Glooplet")
};

#[rustfmt::skip]
pub static BESTIARY: &[Species] = &[
    Species {
        moves: &[Move { attack: Slam { radius: 80.0 }, range: 125.0, wind_up: 0.7, recovery: 0.5 }],
        ..enemy(FoeKind::Rattle, "Rattle")
    },
    Species {
        hp: 20, power: 14, speed: 85.0, radius: 18.0, knockback: 56.0, flies: true,
        moves: &[Move {
            attack: Pursue { speed: 155.0, seconds: 2.8, turn_rate: 3.0 }, range: ANYWHERE, wind_up: 0.6, recovery: 0.5,
        }],
        ..enemy(FoeKind::Flitter, "Flitter")
    },
    Species {
        min_rooms: Some(2), hp: 30, power: 16, speed: 50.0, knockback: 36.0, splits_into: Some(&GLOOPLET),
        moves: &[Move { attack: Leap { radius: 44.0, seconds: 0.45 }, range: 210.0, wind_up: 0.6, recovery: 0.7 }],
        ..enemy(FoeKind::Gloop, "Gloop")
    },
    Species {
        min_rooms: Some(2), hp: 44, power: 26, speed: 55.0, radius: 22.0, knockback: 18.0,
        moves: &[Move { attack: Charge { speed: 430.0, length: 600.0 }, range: ANYWHERE, wind_up: 0.8, recovery: 1.1 }],
        ..enemy(FoeKind::Tusker, "Tusker")
    },
    Species {
        min_rooms: Some(3), hp: 24, power: 18, speed: 70.0, radius: 18.0, knockback: 44.0,
        moves: &[Move {
            attack: Shoot { count: 1, spacing: 0.0, speed: 330.0 }, range: ANYWHERE, wind_up: 0.7, recovery: 0.3,
        }],
        ..enemy(FoeKind::Fletch, "Fletch")
    },
    Species {
        min_rooms: Some(5), hp: 36, power: 24, speed: 48.0, radius: 22.0, knockback: 14.0, wander_spread: 0.6,
        has_shield: true,
        moves: &[Move { attack: Charge { speed: 260.0, length: 130.0 }, range: 190.0, wind_up: 0.7, recovery: 1.4 }],
        ..enemy(FoeKind::Bulwark, "Bulwark")
    },
    Species {
        hp: 200, power: 40, speed: 90.0, radius: 42.0, knockback: 10.0,
        moves: &[CINDER_CHARGE, CINDER_SLAM],
        later_phases: &[&[CINDER_CHARGE, ring(12, 190.0), CINDER_CHARGE, CINDER_SLAM]],
        ..boss(FoeKind::OldCinder, "Old Cinder")
    },
    Species {
        hp: 160, power: 30, speed: 105.0, radius: 38.0, knockback: 18.0, flies: true,
        moves: &[volley(3), hex(0)],
        later_phases: &[&[volley(5), hex(6), ring(10, 170.0)]],
        ..boss(FoeKind::QueenMurk, "Queen Murk")
    },
    Species {
        hp: 180, power: 34, speed: 98.0, radius: 42.0, knockback: 12.0,
        moves: &[LOOM_LEAP, LOOM_SCUTTLE],
        later_phases: &[&[LOOM_LEAP, ring(8, 210.0), LOOM_LEAP, hex(3), LOOM_SCUTTLE]],
        ..boss(FoeKind::MotherLoom, "Mother Loom")
    },
];

pub const CINDER_CHARGE: Move =
    Move { attack: Charge { speed: 420.0, length: 600.0 }, range: ANYWHERE, wind_up: 0.9, recovery: 1.0 };
pub const CINDER_SLAM: Move =
    Move { attack: Slam { radius: 150.0 }, range: 260.0, wind_up: 1.0, recovery: 0.7 };
pub const LOOM_LEAP: Move =
    Move { attack: Leap { radius: 85.0, seconds: 0.55 }, range: ANYWHERE, wind_up: 0.65, recovery: 0.8 };
pub const LOOM_SCUTTLE: Move = Move {
    attack: Pursue { speed: 150.0, seconds: 2.2, turn_rate: 1.6 },
    range: ANYWHERE,
    wind_up: 0.7,
    recovery: 0.6,
};

pub const fn volley(count: u32) -> Move {
    Move {
        attack: Shoot { count, spacing: 0.42, speed: 230.0 },
        range: ANYWHERE,
        wind_up: 0.7,
        recovery: 0.3,
    }
}

pub const fn ring(count: u32, speed: f32) -> Move {
    Move {
        attack: Shoot { count, spacing: TAU / count as f32, speed },
        range: ANYWHERE,
        wind_up: 0.8,
        recovery: 0.5,
    }
}

pub const fn hex(extra: u32) -> Move {
    Move { attack: Hex { radius: 50.0, extra }, range: ANYWHERE, wind_up: 1.0, recovery: 0.3 }
}
