//! The five depths. Each keeps the rules of those above it, and adds one (D10).

use super::super::crawl::STARTING_LIVES;

pub const DEPTHS: u32 = 5;
/// The depth at which each rule begins.
const RESTLESS_FROM: u32 = 2;
const DEATH_BLASTS_FROM: u32 = 3;
const GUARDED_FROM: u32 = 4;
const LIFE_FEWER_FROM: u32 = 5;
const RESTLESS_AGGRESSION: f32 = 1.5;

/// From 1 to [`DEPTHS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depth(pub u32);

impl Depth {
    /// Its name, and the rule that it adds.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self.0 {
            1 => ("Dusk", "The dungeon\nas it is"),
            2 => ("Gloaming", "Foes rest less\nbetween attacks"),
            3 => ("Nightfall", "Slain enemies\nleave a blast"),
            4 => ("Midnight", "Every room has\nchampions, and\nevery lair traps"),
            _ => ("The Long Dark", "You start with\none life fewer"),
        }
    }

    pub fn aggression(self) -> f32 {
        if self.0 >= RESTLESS_FROM { RESTLESS_AGGRESSION } else { 1.0 }
    }

    pub fn has_death_blasts(self) -> bool {
        self.0 >= DEATH_BLASTS_FROM
    }

    pub fn is_guarded(self) -> bool {
        self.0 >= GUARDED_FROM
    }

    pub fn starting_lives(self) -> u32 {
        STARTING_LIVES - u32::from(self.0 >= LIFE_FEWER_FROM)
    }
}
