//! What a treasure room holds (U9).

use glam::{Vec2, vec2};
use rand::RngExt;

use super::armoury::{ARMOURY, Weapon};
use super::hero::{Hero, MAX_LIVES};
use super::layout::{FLOOR, Layout};
use crate::base::{Circle, Random};

const RADIUS: f32 = 20.0;
const HEART_POSITIONS: [Vec2; 2] = [vec2(130.0, 210.0), vec2(370.0, 210.0)];
const SECOND_HEART_CHANCE: f64 = 0.25;
/// The least distance between two treasures, or a treasure and the hero, in units.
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
}

/// A weapon, of a kind that the hero has fewest of, and a heart or two if the hero has room for them.
pub fn generate_treasure(hero: &Hero, layout: &Layout, random: &mut Random) -> Vec<Pickup> {
    let owned = |weapon: &Weapon| hero.weapons.iter().filter(|&&owned| owned == weapon).count();
    // Both are rolled whatever the hero's lives, so that a seed always gives the same rooms.
    let first = random.random_range(0..ARMOURY.len());
    let hearts = 1 + usize::from(random.random_bool(SECOND_HEART_CHANCE));
    let weapon = ARMOURY.iter().cycle().skip(first).take(ARMOURY.len()).min_by_key(|weapon| owned(weapon));
    let hearts = HEART_POSITIONS.into_iter().take(hearts.min((MAX_LIVES - hero.lives) as usize));

    let mut pickups: Vec<Pickup> = Vec::new();
    let weapon = weapon.map(|weapon| (Treasure::Weapon(weapon), FLOOR.centre()));
    for (treasure, wanted) in weapon.into_iter().chain(hearts.map(|at| (Treasure::Heart, at))) {
        let taken = || pickups.iter().map(|pickup| pickup.at).chain([hero.body.centre()]);
        let at = layout
            .place_near(wanted, RADIUS, |place| taken().all(|other| other.distance(place) >= MIN_SPACING));
        pickups.push(Pickup { treasure, at });
    }
    pickups
}
