//! What a treasure room holds (U9).

use glam::{Vec2, vec2};
use rand::RngExt;

use super::armoury::{ARMOURY, Weapon};
use super::hero::Hero;
use super::layout::Layout;
use crate::base::{Circle, Random};

pub const MAX_LIVES: u32 = 5;
const RADIUS: f32 = 20.0;
/// Where the weapons and the hearts lie, for one hero and for two. Two choose among three weapons.
const PLACES: [(&[Vec2], [Vec2; 2]); 2] = [
    (&[vec2(250.0, 250.0)], [vec2(130.0, 210.0), vec2(370.0, 210.0)]),
    (&[vec2(100.0, 190.0), vec2(250.0, 250.0), vec2(400.0, 190.0)], [vec2(110.0, 320.0), vec2(390.0, 320.0)]),
];
const SECOND_HEART_CHANCE: f64 = 0.25;
/// The least distance between two treasures, or a treasure and a hero, in units.
const MIN_SPACING: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Treasure {
    Weapon(&'static Weapon),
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

    /// Each hero takes one weapon from a room.
    pub fn is_for(&self, hero: &Hero) -> bool {
        self.treasure == Treasure::Heart || !hero.has_chosen
    }
}

/// Weapons of the kinds that the heroes have fewest of, and a heart or two if there is room for more `lives`.
pub fn generate_treasure(heroes: &[Hero], lives: u32, layout: &Layout, random: &mut Random) -> Vec<Pickup> {
    let owned = |weapon: &Weapon| {
        heroes.iter().flat_map(|hero| &hero.weapons).filter(|&&owned| owned == weapon).count()
    };
    let (weapon_places, heart_places) = PLACES[heroes.len() - 1];
    // Both are rolled whatever the lives, so that a seed always gives the same rooms.
    let first = random.random_range(0..ARMOURY.len());
    let hearts = 1 + usize::from(random.random_bool(SECOND_HEART_CHANCE));
    let mut weapons: Vec<&Weapon> = ARMOURY.iter().cycle().skip(first).take(ARMOURY.len()).collect();
    weapons.sort_by_key(|weapon| owned(weapon));
    let weapons = weapons.into_iter().map(Treasure::Weapon).zip(weapon_places.iter().copied());
    let hearts = heart_places.into_iter().take(hearts.min((MAX_LIVES - lives) as usize));

    let mut pickups: Vec<Pickup> = Vec::new();
    for (treasure, wanted) in weapons.chain(hearts.map(|at| (Treasure::Heart, at))) {
        let taken =
            || pickups.iter().map(|pickup| pickup.at).chain(heroes.iter().map(|hero| hero.body.centre()));
        let at = layout
            .place_near(wanted, RADIUS, |place| taken().all(|other| other.distance(place) >= MIN_SPACING));
        pickups.push(Pickup { treasure, at });
    }
    pickups
}
