//! Every kind of foe: its figures, its moves and its looks (U7). A new foe is one more entry here.

use std::f32::consts::{PI, TAU};

use super::attack::Attack::{Charge, Hex, Leap, Pursue, Shoot, Slam};
use super::attack::Move;
use crate::canvas::AtlasRegion;
use crate::canvas::art::umbra as art;
use crate::sound::Sound;
use crate::sound::sounds::umbra as sounds;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Enemy,
    Boss,
}

#[derive(Debug)]
pub struct Species {
    pub name: &'static str,
    pub rank: Rank,
    /// It appears once so many rooms have been passed. `None` for one that only comes of another.
    pub depth: Option<u32>,
    /// These three are for the first room, and grow from there. Speed is in units/s.
    pub hp: u32,
    pub power: u32,
    pub speed: f32,
    pub radius: f32,
    /// How far a slash pushes it.
    pub knockback: f32,
    /// Its random strolls lead within so many radians of the hero.
    pub stray: f32,
    pub flies: bool,
    /// Slashes from the front ring off it, except while it recovers.
    pub has_shield: bool,
    pub splits_into: Option<&'static Species>,
    /// It makes them in turn.
    pub moves: &'static [Move],
    /// A boss's second phase, from half its hit points on.
    pub angry_moves: &'static [Move],
    pub look: Look,
}

/// For the view alone.
#[derive(Debug)]
pub struct Look {
    /// Rows face down, up and right. Each is two steps and the wind-up.
    pub sheet: [[AtlasRegion; 3]; 3],
    pub scale: f32,
    pub strides_per_second: f32,
    pub bolt: AtlasRegion,
    /// It starts with each wind-up.
    pub call: &'static Sound,
}

const fn look(sheet: [[AtlasRegion; 3]; 3], strides_per_second: f32, call: &'static Sound) -> Look {
    Look { sheet, scale: 1.0, strides_per_second, bolt: art::FIREBALL, call }
}

/// Farther than any two places in a room.
const ANYWHERE: f32 = 800.0;

/// The wanderer, and the pattern for the others.
const RATTLE: Species = Species {
    name: "Rattle",
    rank: Rank::Enemy,
    depth: Some(0),
    hp: 36,
    power: 20,
    speed: 65.0,
    radius: 20.0,
    knockback: 28.0,
    stray: PI,
    flies: false,
    has_shield: false,
    splits_into: None,
    moves: &[Move { attack: Slam { radius: 80.0 }, reach: 125.0, wind_up: 0.7, recovery: 0.5 }],
    angry_moves: &[],
    look: look(art::RATTLE, 2.2, &sounds::RATTLE_CALL),
};

const BOSS: Species = Species { rank: Rank::Boss, stray: 2.0, ..RATTLE };

static GLOOPLET: Species = Species {
    name: "Glooplet",
    depth: None,
    hp: 10,
    power: 10,
    speed: 80.0,
    radius: 13.0,
    knockback: 50.0,
    stray: 1.2,
    moves: &[],
    look: Look { scale: 0.62, ..look(art::GLOOP, 3.2, &sounds::GLOOP_CALL) },
    ..RATTLE
};

#[rustfmt::skip]
pub static BESTIARY: &[Species] = &[
    RATTLE,
    Species {
        name: "Flitter", hp: 20, power: 14, speed: 85.0, radius: 18.0, knockback: 56.0, flies: true,
        moves: &[Move {
            attack: Pursue { speed: 155.0, seconds: 2.8, agility: 3.0 }, reach: ANYWHERE, wind_up: 0.6, recovery: 0.5,
        }],
        look: look(art::FLITTER, 3.0, &sounds::FLITTER_CALL),
        ..RATTLE
    },
    Species {
        name: "Gloop", depth: Some(2), hp: 30, power: 16, speed: 50.0, knockback: 36.0, splits_into: Some(&GLOOPLET),
        moves: &[Move { attack: Leap { radius: 44.0, seconds: 0.45 }, reach: 210.0, wind_up: 0.6, recovery: 0.7 }],
        look: look(art::GLOOP, 1.6, &sounds::GLOOP_CALL),
        ..RATTLE
    },
    Species {
        name: "Tusker", depth: Some(2), hp: 44, power: 26, speed: 55.0, radius: 22.0, knockback: 18.0,
        moves: &[Move { attack: Charge { speed: 430.0, length: 600.0 }, reach: ANYWHERE, wind_up: 0.8, recovery: 1.1 }],
        look: look(art::TUSKER, 2.6, &sounds::TUSKER_CALL),
        ..RATTLE
    },
    Species {
        name: "Fletch", depth: Some(3), hp: 24, power: 18, speed: 70.0, radius: 18.0, knockback: 44.0,
        moves: &[Move {
            attack: Shoot { count: 1, apart: 0.0, speed: 330.0 }, reach: ANYWHERE, wind_up: 0.7, recovery: 0.3,
        }],
        look: Look { bolt: art::ARROW, ..look(art::FLETCH, 2.4, &sounds::FLETCH_CALL) },
        ..RATTLE
    },
    Species {
        name: "Bulwark", depth: Some(5), hp: 36, power: 24, speed: 48.0, radius: 22.0, knockback: 14.0, stray: 0.6,
        has_shield: true,
        moves: &[Move { attack: Charge { speed: 260.0, length: 130.0 }, reach: 190.0, wind_up: 0.7, recovery: 1.4 }],
        look: look(art::BULWARK, 1.5, &sounds::BULWARK_CALL),
        ..RATTLE
    },
    Species {
        name: "Old Cinder", hp: 200, power: 40, speed: 90.0, radius: 42.0, knockback: 10.0,
        moves: &[CINDER_CHARGE, CINDER_SLAM],
        angry_moves: &[CINDER_CHARGE, ring(12, 190.0), CINDER_CHARGE, CINDER_SLAM],
        look: look(art::OLD_CINDER, 1.5, &sounds::CINDER_CALL),
        ..BOSS
    },
    Species {
        name: "Queen Murk", hp: 160, power: 30, speed: 105.0, radius: 38.0, knockback: 18.0, flies: true,
        moves: &[volley(3), hex(0)],
        angry_moves: &[volley(5), hex(6), ring(10, 170.0)],
        look: look(art::QUEEN_MURK, 1.1, &sounds::MURK_CALL),
        ..BOSS
    },
    Species {
        name: "Mother Loom", hp: 180, power: 34, speed: 98.0, radius: 42.0, knockback: 12.0,
        moves: &[LOOM_LEAP, LOOM_SCUTTLE],
        angry_moves: &[LOOM_LEAP, ring(8, 210.0), LOOM_LEAP, hex(3), LOOM_SCUTTLE],
        look: look(art::MOTHER_LOOM, 3.4, &sounds::LOOM_CALL),
        ..BOSS
    },
];

const CINDER_CHARGE: Move =
    Move { attack: Charge { speed: 420.0, length: 600.0 }, reach: ANYWHERE, wind_up: 0.9, recovery: 1.0 };
const CINDER_SLAM: Move = Move { attack: Slam { radius: 150.0 }, reach: 260.0, wind_up: 1.0, recovery: 0.7 };
const LOOM_LEAP: Move =
    Move { attack: Leap { radius: 85.0, seconds: 0.55 }, reach: ANYWHERE, wind_up: 0.65, recovery: 0.8 };
const LOOM_SCUTTLE: Move = Move {
    attack: Pursue { speed: 150.0, seconds: 2.2, agility: 1.6 },
    reach: ANYWHERE,
    wind_up: 0.7,
    recovery: 0.6,
};

const fn volley(count: u32) -> Move {
    Move { attack: Shoot { count, apart: 0.42, speed: 230.0 }, reach: ANYWHERE, wind_up: 0.7, recovery: 0.3 }
}

const fn ring(count: u32, speed: f32) -> Move {
    Move {
        attack: Shoot { count, apart: TAU / count as f32, speed },
        reach: ANYWHERE,
        wind_up: 0.8,
        recovery: 0.5,
    }
}

const fn hex(more: u32) -> Move {
    Move { attack: Hex { radius: 50.0, more }, reach: ANYWHERE, wind_up: 1.0, recovery: 0.3 }
}
