//! The hero's strength, legs and wounds (U2 to U6).

use glam::Vec2;

use super::armoury::{Blade, OLD_SWORD, Weapon};
use super::body::Body;
use super::layout::Layout;
use super::missile::Slash;
use super::treasure::Treasure;
use crate::base::{Direction, Timer};
use crate::input::{Action, Input};

pub const FULL_HP: u32 = 100;
pub const MAX_LIVES: u32 = 5;
const IMMUNE_SECONDS: f32 = 3.0;
const FIRST_LIVES: u32 = 3;
/// In units/s.
const SPEED: f32 = 170.0;
pub const RADIUS: f32 = 20.0;
const KNOCKBACK: f32 = 60.0;

#[derive(Debug)]
pub struct Hero {
    pub body: Body,
    pub facing: Direction,
    pub hp: u32,
    pub lives: u32,
    pub power: u32,
    /// In units/s.
    pub speed: f32,
    /// In the order found. What each gives stays with the hero.
    pub weapons: Vec<&'static Weapon>,
    pub blade: Blade,
    pub immunity: Timer,
    /// Runs from one slash until the next is allowed.
    pub recovery: Timer,
    throws: u32,
}

impl Hero {
    pub fn new(centre: Vec2) -> Self {
        Self {
            body: Body::new(centre, RADIUS),
            facing: Direction::Down,
            hp: FULL_HP,
            lives: FIRST_LIVES,
            power: OLD_SWORD.power,
            speed: SPEED,
            weapons: Vec::new(),
            blade: OLD_SWORD.gives,
            throws: 0,
            immunity: Timer::default(),
            recovery: Timer::default(),
        }
    }

    /// The one found last.
    pub fn weapon(&self) -> &'static Weapon {
        self.weapons.last().unwrap_or(&&OLD_SWORD)
    }

    /// Returns the part of the step that a wall stopped.
    pub fn walk(&mut self, input: Input, layout: &Layout) -> Vec2 {
        self.facing = input.direction().unwrap_or(self.facing);
        self.body.walk(input.steering().normalize_or_zero() * self.speed, layout)
    }

    pub fn swing(&mut self, input: Input) -> Option<impl Iterator<Item = Slash> + use<>> {
        self.recovery.tick();
        (input.held(Action::FIRE) && !self.recovery.is_running()).then(|| {
            (self.recovery, self.throws) = (Timer::seconds(self.blade.seconds), self.throws + 1);
            Slash::thrown(self.throws, self.body.centre(), self.facing.vector(), self.blade)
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
            Treasure::Weapon(weapon) => {
                (self.power, self.blade) = (self.power + weapon.power, self.blade.with(weapon.gives));
                self.weapons.push(weapon);
            }
            Treasure::Heart => self.lives = MAX_LIVES.min(self.lives + 1),
        }
    }
}
