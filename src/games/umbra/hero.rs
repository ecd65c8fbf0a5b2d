//! The hero: stats, movement, slashing and taking damage (U2 to U6).

use glam::Vec2;

use super::armoury::{OLD_SWORD, SlashStats, Weapon};
use super::body::Body;
use super::layout::Layout;
use super::projectile::Slash;
use crate::base::{Circle, Direction, Timer};
use crate::input::{Action, Input};

pub const FULL_HP: u32 = 100;
pub const MAX_LIVES: u32 = 5;
const IMMUNE_SECONDS: f32 = 3.0;
const STARTING_LIVES: u32 = 3;
/// In units/s.
const SPEED: f32 = 170.0;
pub const RADIUS: f32 = 20.0;
/// Bolts and area attacks test a smaller circle than the body, so that a graze is a miss.
const HURTBOX_RADIUS: f32 = 12.0;
const KNOCKBACK_DISTANCE: f32 = 60.0;

#[derive(Debug)]
pub struct Hero {
    pub body: Body,
    pub facing: Direction,
    pub hp: u32,
    pub lives: u32,
    pub power: u32,
    /// In units/s.
    pub speed: f32,
    /// Weapons in the order found. Their bonuses all stay in force.
    pub weapons: Vec<&'static Weapon>,
    pub slash_stats: SlashStats,
    pub immunity: Timer,
    /// Runs from one slash until the next is allowed.
    pub cooldown: Timer,
    swings: u32,
}

impl Hero {
    pub fn new(centre: Vec2) -> Self {
        Self {
            body: Body::new(centre, RADIUS),
            facing: Direction::Down,
            hp: FULL_HP,
            lives: STARTING_LIVES,
            power: OLD_SWORD.power,
            speed: SPEED,
            weapons: Vec::new(),
            slash_stats: OLD_SWORD.bonus,
            swings: 0,
            immunity: Timer::default(),
            cooldown: Timer::default(),
        }
    }

    /// The weapon found last.
    pub fn weapon(&self) -> &'static Weapon {
        self.weapons.last().unwrap_or(&&OLD_SWORD)
    }

    pub fn hurtbox(&self) -> Circle {
        Circle::new(self.body.centre(), HURTBOX_RADIUS)
    }

    /// Returns the part of the step that a wall stopped.
    pub fn walk(&mut self, input: Input, layout: &Layout) -> Vec2 {
        self.facing = input.direction().unwrap_or(self.facing);
        self.body.walk(input.steering().normalize_or_zero() * self.speed, layout)
    }

    /// Returns the arcs of a new slash, if Fire is held and the cooldown is over.
    pub fn swing(&mut self, input: Input) -> Option<impl Iterator<Item = Slash> + use<>> {
        self.cooldown.tick();
        (input.held(Action::FIRE) && !self.cooldown.is_running()).then(|| {
            self.cooldown = Timer::seconds(self.slash_stats.cooldown_seconds);
            self.swings = self.swings.saturating_add(1);
            Slash::arcs(self.swings, self.body.centre(), self.facing.vector(), self.slash_stats)
        })
    }

    /// Takes a hit that comes from `from`, and says whether it cost a life.
    pub fn take_hit(&mut self, power: u32, from: Vec2) -> bool {
        let away = (self.body.centre() - from).normalize_or(-self.facing.vector());
        self.body.knock_back(away * KNOCKBACK_DISTANCE);
        self.immunity = Timer::seconds(IMMUNE_SECONDS);
        self.hp = self.hp.saturating_sub(power);
        let life_lost = self.hp == 0;
        if life_lost {
            self.lives -= 1;
            self.hp = if self.lives > 0 { FULL_HP } else { 0 };
        }
        life_lost
    }

    pub fn add_weapon(&mut self, weapon: &'static Weapon) {
        self.power = self.power.saturating_add(weapon.power);
        self.slash_stats = self.slash_stats.with(weapon.bonus);
        self.weapons.push(weapon);
    }

    pub fn add_life(&mut self) {
        self.lives = MAX_LIVES.min(self.lives + 1);
    }
}
