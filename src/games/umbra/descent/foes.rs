//! Descent's foes (D9). Their hit points are final: none grows with the rooms passed.

use std::f32::consts::TAU;

use super::super::attack::Attack::{self, Barrage, Beam, Carom, Charge, Explode, Leap, Rain, Slam, Summon};
use super::super::attack::BoltPath::{Bouncing, Curving, Seeking};
use super::super::attack::HazardKind::{self, Blast, Coals, Icicle};
use super::super::attack::Move;
use super::super::bestiary::{
    ANYWHERE, BESTIARY, CINDER_CHARGE, CINDER_SLAM, FoeKind, LOOM_LEAP, LOOM_SCUTTLE, Species, boss, enemy,
    hex, ring, volley,
};

const fn classic(kind: FoeKind) -> Species {
    let mut index = 0;
    while BESTIARY[index].kind as u8 != kind as u8 {
        index += 1;
    }
    BESTIARY[index]
}

/// No slash pushes or stuns a floor's boss, and it rests little.
const fn tyrant(species: Species) -> Species {
    Species { power: 28, radius: 42.0, speed: 90.0, knockback: 0.0, aggression: 1.5, ..species }
}

const fn from_anywhere(attack: Attack, wind_up: f32, recovery: f32) -> Move {
    Move { attack, range: ANYWHERE, wind_up, recovery }
}

const fn spiral(count: u32, speed: f32, volleys: u32, turn: f32, seconds: f32) -> Move {
    from_anywhere(Barrage { count, spacing: TAU / count as f32, speed, volleys, turn, seconds }, 0.8, 0.5)
}

const fn beams(count: u32, spacing: f32, radius: f32) -> Move {
    from_anywhere(Beam { count, spacing, radius, turn_rate: 0.0 }, 0.7, 0.4)
}

/// Beams all round, which turn together while their foe stands still.
const fn sweep(count: u32, turn_rate: f32) -> Move {
    from_anywhere(Beam { count, spacing: TAU / count as f32, radius: 13.0, turn_rate }, 0.8, 1.6)
}

/// Fans in quick succession.
const fn stream(count: u32, volleys: u32, turn: f32) -> Move {
    from_anywhere(
        Barrage { count, spacing: 0.3, speed: 250.0, volleys, turn, seconds: 0.22 * volleys as f32 },
        0.6,
        0.2,
    )
}

const fn rain(kind: HazardKind, radius: f32, count: u32, seconds: f32) -> Move {
    from_anywhere(Rain { kind, radius, count, seconds }, 0.6, 0.3)
}

const fn summon(count: u32) -> Move {
    from_anywhere(Summon { count }, 0.9, 0.6)
}

const fn leap(radius: f32, seconds: f32, recovery: f32) -> Move {
    from_anywhere(Leap { radius, seconds }, 0.6, recovery)
}

pub static RATTLE: Species =
    Species { power: 25, speed: 85.0, wander_spread: 0.9, ..classic(FoeKind::Rattle) };
pub static FLITTER: Species = Species { power: 20, ..classic(FoeKind::Flitter) };
pub static GLOOP: Species = Species { power: 20, wander_spread: 1.2, ..classic(FoeKind::Gloop) };
#[rustfmt::skip]
pub static PUFFCAP: Species = Species {
    hp: 40, power: 20, speed: 45.0, bolt_path: Curving { turn_rate: 0.9 }, moves: &[ring(8, 150.0)],
    ..enemy(FoeKind::Puffcap, "Puffcap")
};
#[rustfmt::skip]
pub static GRUB: Species = Species {
    hp: 44, power: 25, speed: 55.0, moves: &[leap(58.0, 0.5, 1.0)], ..enemy(FoeKind::Grub, "Grub")
};

pub static TUSKER: Species = Species { hp: 120, power: 34, ..classic(FoeKind::Tusker) };
pub static BULWARK: Species = Species { hp: 90, power: 34, ..classic(FoeKind::Bulwark) };
pub static FLETCH: Species =
    Species { hp: 80, power: 25, moves: &[stream(1, 3, 0.0)], ..classic(FoeKind::Fletch) };
#[rustfmt::skip]
pub static FUSE: Species = Species {
    hp: 80, power: 34, speed: 115.0, radius: 18.0, knockback: 16.0, wander_spread: 0.3, aggression: 3.0,
    moves: &[Move { attack: Explode { radius: 110.0 }, range: 110.0, wind_up: 0.75, recovery: 0.0 }],
    ..enemy(FoeKind::Fuse, "Fuse")
};
#[rustfmt::skip]
pub static COG: Species = Species {
    hp: 110, power: 25, speed: 50.0, radius: 22.0, knockback: 10.0,
    moves: &[from_anywhere(Carom { speed: 250.0, seconds: 3.0 }, 0.8, 1.2)],
    ..enemy(FoeKind::Cog, "Cog")
};
#[rustfmt::skip]
pub static STOKER: Species = Species {
    hp: 100, power: 25, speed: 55.0, moves: &[rain(Coals, 42.0, 2, 1.0)], ..enemy(FoeKind::Stoker, "Stoker")
};

#[rustfmt::skip]
pub static GAZER: Species = Species {
    hp: 240, power: 25, speed: 55.0, knockback: 16.0, flies: true,
    moves: &[beams(3, 0.5, 12.0), sweep(2, 0.7), beams(3, 0.5, 12.0), sweep(2, -0.7)],
    ..enemy(FoeKind::Gazer, "Gazer")
};
#[rustfmt::skip]
pub static WISP: Species = Species {
    hp: 170, power: 20, speed: 80.0, radius: 18.0, flies: true,
    bolt_path: Seeking { turn_rate: 0.8, seconds: 1.0 }, moves: &[volley(3), leap(52.0, 0.5, 0.3)],
    ..enemy(FoeKind::Wisp, "Wisp")
};
#[rustfmt::skip]
pub static CHANTER: Species = Species {
    hp: 250, power: 25, speed: 50.0, summons: Some(&FLITTER), moves: &[hex(6), summon(2), rain(Blast, 46.0, 3, 1.2)],
    ..enemy(FoeKind::Chanter, "Chanter")
};
#[rustfmt::skip]
pub static PRISM: Species = Species {
    hp: 260, power: 20, speed: 30.0, knockback: 8.0, bolt_path: Bouncing, moves: &[spiral(4, 160.0, 3, 0.4, 1.2)],
    ..enemy(FoeKind::Prism, "Prism")
};

#[rustfmt::skip]
pub static MOTHER_LOOM: Species = Species {
    hp: 2000, summons: Some(&FLITTER), bolt_path: Curving { turn_rate: -0.7 },
    moves: &[LOOM_LEAP, ring(10, 180.0), LOOM_SCUTTLE, summon(2)],
    later_phases: &[&[LOOM_LEAP, ring(14, 190.0), summon(2), LOOM_LEAP, hex(6), LOOM_SCUTTLE]],
    ..tyrant(classic(FoeKind::MotherLoom))
};
#[rustfmt::skip]
pub static BARON_CROAK: Species = Species {
    hp: 2000, summons: Some(&GLOOP), bolt_path: Bouncing,
    moves: &[leap(95.0, 0.6, 0.7), volley(5), beams(1, 0.0, 20.0), summon(1)],
    later_phases: &[&[leap(95.0, 0.5, 0.2), ring(12, 170.0), beams(3, 0.6, 16.0), summon(2), rain(Blast, 48.0, 4, 1.6)]],
    ..tyrant(boss(FoeKind::BaronCroak, "Baron Croak"))
};
#[rustfmt::skip]
pub static OLD_CINDER: Species = Species {
    hp: 5400, summons: Some(&STOKER), bolt_path: Curving { turn_rate: 0.6 },
    moves: &[CINDER_CHARGE, ring(18, 200.0), CINDER_SLAM, summon(1), stream(5, 3, 0.15)],
    later_phases: &[&[
        CINDER_CHARGE, spiral(12, 190.0, 3, 0.26, 1.2), summon(2), CINDER_CHARGE, stream(5, 4, -0.15), CINDER_SLAM,
    ]],
    ..tyrant(classic(FoeKind::OldCinder))
};
#[rustfmt::skip]
pub static CLANG: Species = Species {
    hp: 5400, summons: Some(&FUSE), bolt_path: Bouncing,
    moves: &[CLANG_HAMMER, summon(2), sweep(4, 0.55), volley(7)],
    later_phases: &[&[
        from_anywhere(Carom { speed: 250.0, seconds: 3.0 }, 0.9, 0.4), ring(12, 180.0), sweep(4, -0.7), summon(2),
        CLANG_HAMMER, stream(3, 3, 0.15),
    ]],
    ..tyrant(boss(FoeKind::Clang, "Clang"))
};
#[rustfmt::skip]
pub static QUEEN_MURK: Species = Species {
    hp: 12000, radius: 38.0, summons: Some(&WISP), bolt_path: Seeking { turn_rate: 0.55, seconds: 1.1 },
    moves: &[volley(5), hex(6), summon(1), spiral(5, 170.0, 8, 0.22, 2.0)],
    later_phases: &[&[spiral(7, 170.0, 8, -0.2, 2.2), hex(6), summon(1), sweep(5, 0.55), stream(5, 3, 0.15)]],
    ..tyrant(classic(FoeKind::QueenMurk))
};
#[rustfmt::skip]
pub static HOARHORN: Species = Species {
    hp: 12000, summons: Some(&PRISM), bolt_path: Bouncing,
    moves: &[ring(16, 180.0), HOARHORN_CHARGE, rain(Icicle, 48.0, 6, 1.6), summon(1), leap(100.0, 0.5, 0.3)],
    later_phases: &[&[
        spiral(12, 175.0, 2, 0.26, 0.9), HOARHORN_CHARGE, HOARHORN_CHARGE, rain(Icicle, 52.0, 8, 1.8), summon(1),
        leap(100.0, 0.5, 0.2), sweep(4, -0.65),
    ]],
    ..tyrant(boss(FoeKind::Hoarhorn, "Hoarhorn"))
};
#[rustfmt::skip]
pub static UMBRA: Species = Species {
    hp: 24000, speed: 70.0, flies: true, summons: Some(&WISP), bolt_path: Curving { turn_rate: 0.6 },
    moves: &[stream(5, 4, -0.15), leap(95.0, 0.5, 0.2), ring(22, 180.0), hex(6), summon(1)],
    later_phases: &[
        &[UMBRA_SWOOP, spiral(7, 175.0, 8, 0.21, 2.0), UMBRA_SWOOP, summon(2), rain(Blast, 54.0, 6, 1.6), stream(7, 3, 0.15)],
        &[
            spiral(10, 160.0, 8, -0.17, 2.4), sweep(6, 0.6), rain(Coals, 48.0, 5, 1.4), spiral(16, 180.0, 3, 0.2, 1.2),
            sweep(6, -0.6),
        ],
    ],
    ..tyrant(boss(FoeKind::Umbra, "Umbra"))
};

const CLANG_HAMMER: Move = Move { attack: Slam { radius: 170.0 }, range: 260.0, wind_up: 1.0, recovery: 0.8 };
const HOARHORN_CHARGE: Move = from_anywhere(Charge { speed: 470.0, length: 600.0 }, 0.8, 0.6);
const UMBRA_SWOOP: Move = from_anywhere(Charge { speed: 480.0, length: 600.0 }, 0.8, 0.4);
