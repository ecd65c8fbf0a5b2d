//! A hero: stats, movement, slashing and taking damage (U2 to U6).

use glam::Vec2;

use super::armoury::{OLD_SWORD, SlashStats, Weapon};
use super::body::Body;
use super::identity::Identity;
use super::layout::Layout;
use super::projectile::{Slash, Swing};
use crate::base::{Circle, Direction, Timer};
use crate::input::{Action, Input, Key, Stick};

pub const HOLD_FACING: Action = Action::custom(0, "hold_facing", "hold the facing", Key::Shift, Key::PadLB)
    .split(Key::Shift, Key::RightShift);

pub const FULL_HP: u32 = 100;

const IMMUNE_SECONDS: f32 = 3.0;

/// In units/s.
const SPEED: f32 = 170.0;
pub const RADIUS: f32 = 20.0;
/// Bolts and area attacks test a smaller circle than the body, so that a graze is a miss.
const HURTBOX_RADIUS: f32 = 12.0;
const KNOCKBACK_DISTANCE: f32 = 60.0;

#[derive(Debug)]
pub struct Hero {
    pub identity: Identity,
    pub body: Body,
    pub facing: Direction,
    /// A unit vector, while a stick or the mouse aims. Slashes then go this way, and not just where the hero faces.
    pub aim: Option<Vec2>,
    pub hp: u32,
    /// The points of this hero's own kills.
    pub score: u32,
    /// Whether this hero has taken a weapon from this room.
    pub has_chosen: bool,
    pub power: u32,
    /// In units/s.
    pub speed: f32,
    /// Weapons in the order found. Their bonuses all stay in force.
    pub weapons: Vec<&'static Weapon>,
    pub slash_stats: SlashStats,
    pub immunity: Timer,
    /// Runs from one slash until the next is allowed.
    pub cooldown: Timer,
    /// The latest one.
    swing: Swing,
}

impl Hero {
    pub fn new(seat: usize, centre: Vec2) -> Self {
        Self {
            identity: Identity::new(seat),
            aim: None,
            body: Body::new(centre, RADIUS),
            facing: Direction::Down,
            hp: FULL_HP,
            score: 0,
            has_chosen: false,
            power: OLD_SWORD.power,
            speed: SPEED,
            weapons: Vec::new(),
            slash_stats: OLD_SWORD.bonus,
            swing: Swing { seat, number: 0 },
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
        self.aim = input.stick(Stick::Aim).map(Vec2::normalize);
        let heading = input.stick(Stick::Move).map(Direction::along).or(input.direction());
        let heading = heading.filter(|_| !input.held(HOLD_FACING));
        self.facing = self.aim.map(Direction::along).or(heading).unwrap_or(self.facing);
        self.body.walk(input.movement() * self.speed, layout)
    }

    /// Returns the arcs of a new slash, if Fire is held and the cooldown is over.
    pub fn swing(&mut self, input: Input) -> Option<impl Iterator<Item = Slash> + use<>> {
        self.cooldown.tick();
        (input.held(Action::FIRE) && !self.cooldown.is_running()).then(|| {
            self.cooldown = Timer::seconds(self.slash_stats.cooldown_seconds);
            self.swing.number = self.swing.number.saturating_add(1);
            Slash::arcs(
                self.swing,
                self.body.centre(),
                self.aim.unwrap_or(self.facing.vector()),
                self.slash_stats,
            )
        })
    }

    /// Takes a hit that comes from `from`, which may leave no hit points.
    pub fn take_hit(&mut self, power: u32, from: Vec2) {
        let away = (self.body.centre() - from).normalize_or(-self.facing.vector());
        self.body.knock_back(away * KNOCKBACK_DISTANCE);
        self.immunity = Timer::seconds(IMMUNE_SECONDS);
        self.hp = self.hp.saturating_sub(power);
    }

    pub fn add_weapon(&mut self, weapon: &'static Weapon) {
        self.power = self.power.saturating_add(weapon.power);
        self.slash_stats = self.slash_stats.with(weapon.bonus);
        self.weapons.push(weapon);
        self.has_chosen = true;
    }
}

/// The centre of the hero who is nearest to `point`.
pub fn nearest(heroes: &[Hero], point: Vec2) -> Vec2 {
    let centres = heroes.iter().map(|hero| hero.body.centre());
    centres.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point))).unwrap_or(point)
}
