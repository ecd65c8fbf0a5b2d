//! The hero's strength, legs and wounds (U2 to U6).

use glam::Vec2;

use super::body::Body;
use super::slash::Slash;
use super::treasure::{Treasure, Weapon};
use crate::play::{Action, Direction, Input, Timer};

pub const FULL_HP: u32 = 100;
pub const MOST_LIVES: u32 = 5;
const IMMUNE_SECONDS: f32 = 3.0;
const FIRST_LIVES: u32 = 3;
const FIRST_POWER: u32 = 10;
/// In units/s.
const SPEED: f32 = 170.0;
const RADIUS: f32 = 20.0;
const KNOCKBACK: f32 = 60.0;
const SECONDS_BETWEEN_SLASHES: f32 = 0.35;

#[derive(Debug)]
pub struct Hero {
    pub body: Body,
    pub facing: Direction,
    pub hp: u32,
    pub lives: u32,
    pub power: u32,
    /// In units/s.
    pub speed: f32,
    /// The one found last. Every weapon's power stays with the hero.
    pub weapon: Weapon,
    pub immunity: Timer,
    /// Runs from one slash until the next is allowed.
    pub recovery: Timer,
}

impl Hero {
    pub fn new(centre: Vec2) -> Self {
        Self {
            body: Body::new(centre, RADIUS),
            facing: Direction::Down,
            hp: FULL_HP,
            lives: FIRST_LIVES,
            power: FIRST_POWER,
            speed: SPEED,
            weapon: Weapon::OldSword,
            immunity: Timer::default(),
            recovery: Timer::default(),
        }
    }

    /// Returns the part of the step that a wall stopped.
    pub fn walk(&mut self, input: &Input) -> Vec2 {
        self.facing = input.direction().unwrap_or(self.facing);
        self.body.walk(input.steering().normalize_or_zero() * self.speed)
    }

    pub fn swing(&mut self, input: &Input) -> Option<Slash> {
        self.recovery.tick();
        (input.held(Action::Fire) && !self.recovery.is_running()).then(|| {
            self.recovery = Timer::seconds(SECONDS_BETWEEN_SLASHES);
            Slash::new(self.body.centre(), self.facing)
        })
    }

    /// Takes a blow from a foe at `from`, and says whether it cost a life.
    pub fn suffer(&mut self, power: u32, from: Vec2) -> bool {
        let away = (self.body.centre() - from).normalize_or(-self.facing.vector());
        self.body.knock_back(away * KNOCKBACK);
        self.immunity = Timer::seconds(IMMUNE_SECONDS);
        self.hp = self.hp.saturating_sub(power);
        let life_lost = self.hp == 0;
        if life_lost {
            self.lives -= 1;
            self.hp = if self.lives > 0 { FULL_HP } else { 0 };
        }
        life_lost
    }

    pub fn take(&mut self, treasure: Treasure) {
        match treasure {
            Treasure::Weapon(weapon) => (self.weapon, self.power) = (weapon, self.power + weapon.power()),
            Treasure::Heart => self.lives = MOST_LIVES.min(self.lives + 1),
        }
    }
}
