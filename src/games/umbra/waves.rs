//! The rules by which a room's foes arrive.

use glam::Vec2;

use super::bestiary::Species;
use super::foe::Foe;
use crate::base::Random;

/// A wave fills the room up to a total weight, which grows with the rooms passed. An enemy weighs 1.
const FIRST_WAVE_WEIGHT: u32 = 4;
const ROOMS_PER_WEIGHT: u32 = 5;
const MAX_WAVE_WEIGHT: u32 = 7;

/// How a room's foes arrive, and how strong they are.
#[derive(Clone, Copy, Debug)]
pub struct WaveRules {
    /// Foes grow with these, in Classic.
    pub rooms_passed: u32,
    pub wave_weight: u32,
    /// The next wave comes once no more than this weight is left.
    pub lull_weight: u32,
    /// Factors on each foe's hit points and aggression.
    pub toughness: f32,
    pub aggression: f32,
    /// One enemy in this many is a champion.
    pub champion_every: Option<usize>,
}

impl WaveRules {
    pub fn classic(rooms_passed: u32) -> Self {
        let wave_weight = (FIRST_WAVE_WEIGHT + rooms_passed / ROOMS_PER_WEIGHT).min(MAX_WAVE_WEIGHT);
        Self {
            rooms_passed,
            wave_weight,
            lull_weight: 1,
            toughness: 1.0,
            aggression: 1.0,
            champion_every: None,
        }
    }

    pub fn foe(self, species: &'static Species, centre: Vec2, random: &mut Random) -> Foe {
        let mut foe = Foe::new(species, self.rooms_passed, centre, random);
        foe.strengthen(self.toughness, self.aggression);
        foe
    }
}
