//! Every kind of foe, as a row of figures (U7).

/// How much of its first figure a foe gains for each room passed.
const HP_GROWTH: f32 = 0.06;
const POWER_GROWTH: f32 = 0.08;
const SPEED_GROWTH: f32 = 0.015;
/// Speed stops growing at this many times the first, so that the hero can outwalk any wandering foe.
const MOST_HASTE: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Enemy,
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    Gloop,
    Flitter,
    Rattle,
    OldCinder,
    QueenMurk,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stats {
    pub name: &'static str,
    pub rank: Rank,
    pub hp: u32,
    pub power: u32,
    /// In units/s.
    pub speed: f32,
    pub radius: f32,
    /// How far a slash pushes it.
    pub knockback: f32,
}

/// In the order of [`Species`].
#[rustfmt::skip]
const STATS: [Stats; 5] = [
    Stats { name: "Gloop",      rank: Rank::Enemy, hp: 30,  power: 15, speed: 50.0,  radius: 20.0, knockback: 36.0 },
    Stats { name: "Flitter",    rank: Rank::Enemy, hp: 20,  power: 10, speed: 85.0,  radius: 18.0, knockback: 56.0 },
    Stats { name: "Rattle",     rank: Rank::Enemy, hp: 40,  power: 20, speed: 65.0,  radius: 20.0, knockback: 28.0 },
    Stats { name: "Old Cinder", rank: Rank::Boss,  hp: 200, power: 40, speed: 90.0,  radius: 42.0, knockback: 10.0 },
    Stats { name: "Queen Murk", rank: Rank::Boss,  hp: 160, power: 30, speed: 105.0, radius: 38.0, knockback: 18.0 },
];

impl Species {
    pub const ENEMIES: [Self; 3] = [Self::Gloop, Self::Flitter, Self::Rattle];
    pub const BOSSES: [Self; 2] = [Self::OldCinder, Self::QueenMurk];

    pub fn stats(self, rooms_passed: u32) -> Stats {
        let first = STATS[self as usize];
        let factor = |growth: f32| 1.0 + growth * rooms_passed as f32;
        Stats {
            hp: (first.hp as f32 * factor(HP_GROWTH)).round() as u32,
            power: (first.power as f32 * factor(POWER_GROWTH)).round() as u32,
            speed: first.speed * factor(SPEED_GROWTH).min(MOST_HASTE),
            ..first
        }
    }
}
