//! What a treasure room holds (U9).

use glam::{Vec2, vec2};
use rand::RngExt;

use super::room::FLOOR;
use crate::play::{Circle, Random};

const RADIUS: f32 = 20.0;
/// Enough for a hero on the last life. None lies at a door.
const HEART_PLACES: [Vec2; 4] =
    [vec2(130.0, 210.0), vec2(370.0, 210.0), vec2(165.0, 345.0), vec2(335.0, 345.0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weapon {
    OldSword,
    ThornDagger,
    FrostSpear,
    MoonSabre,
    EmberAxe,
    ThunderMaul,
}

impl Weapon {
    /// All but the one that the hero brings.
    const HIDDEN: [Self; 5] =
        [Self::ThornDagger, Self::FrostSpear, Self::MoonSabre, Self::EmberAxe, Self::ThunderMaul];

    pub fn name(self) -> &'static str {
        ["Old Sword", "Thorn Dagger", "Frost Spear", "Moon Sabre", "Ember Axe", "Thunder Maul"][self as usize]
    }

    /// What it adds to the hero's power.
    pub fn power(self) -> u32 {
        [0, 2, 3, 4, 5, 6][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treasure {
    Weapon(Weapon),
    Heart,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pickup {
    pub treasure: Treasure,
    pub at: Vec2,
}

impl Pickup {
    pub fn circle(&self) -> Circle {
        Circle::new(self.at, RADIUS)
    }
}

/// A weapon, and from one heart up to `lives_missing` of them.
pub fn hoard(lives_missing: u32, random: &mut Random) -> Vec<Pickup> {
    let weapon = Weapon::HIDDEN[random.random_range(0..Weapon::HIDDEN.len())];
    let hearts = random.random_range(lives_missing.min(1)..=lives_missing);
    let hearts =
        HEART_PLACES.into_iter().take(hearts as usize).map(|at| Pickup { treasure: Treasure::Heart, at });
    [Pickup { treasure: Treasure::Weapon(weapon), at: FLOOR.centre() }].into_iter().chain(hearts).collect()
}
