//! A hero: stats, movement, slashing and taking damage (U2 to U6).

use glam::Vec2;

use super::armoury::{OLD_SWORD, SlashStats, Weapon};
use super::body::Body;
use super::identity::Identity;
use super::inventory::Inventory;
use super::layout::Layout;
use super::projectile::{Slash, Swing};
use super::roll::{ROLL, Roll};
use crate::base::{Circle, Direction, Interpolated, Timer};
use crate::input::{Action, Input, Key, Stick};

pub const HOLD_FACING: Action = Action::custom(0, "hold_facing", "hold the facing", Key::Shift, Key::PadLB)
    .split(Key::Shift, Key::RightShift);

pub const FULL_HP: u32 = 100;

/// How a hero fights, where the modes differ.
#[derive(Debug)]
pub struct Handling {
    pub blade: SlashStats,
    pub immune_seconds: f32,
    /// The most hit points that one hit takes.
    pub max_hit: u32,
    pub can_roll: bool,
    /// Whether slashes that are not aimed go to the nearest foe.
    pub locks_on: bool,
    /// Whether several arcs of one swing can hit one foe.
    pub arcs_hit_apart: bool,
}

impl Handling {
    pub const CLASSIC: Self = Self {
        blade: OLD_SWORD.bonus,
        immune_seconds: 3.0,
        max_hit: FULL_HP,
        can_roll: false,
        locks_on: false,
        arcs_hit_apart: false,
    };
    pub const DESCENT: Self = Self {
        blade: SlashStats { reach: 180.0, cooldown_seconds: 0.4, ..OLD_SWORD.bonus },
        immune_seconds: 1.2,
        max_hit: FULL_HP / 2,
        can_roll: true,
        locks_on: true,
        arcs_hit_apart: true,
    };
}

/// What a relic does to a hero as it is taken. Each `f32` is a factor.
#[derive(Clone, Copy, Debug)]
pub enum Stat {
    Arcs(u32),
    Reach(f32),
    Width(f32),
    Cooldown(f32),
    Damage(f32),
    Speed(f32),
    RollWait(f32),
    Frailty(f32),
    Ward,
}

/// In units/s.
const SPEED: f32 = 170.0;
pub const RADIUS: f32 = 20.0;
/// Bolts and area attacks test a smaller circle than the body, so that a graze is a miss.
const HURTBOX_RADIUS: f32 = 12.0;
const KNOCKBACK_DISTANCE: f32 = 60.0;

#[derive(Clone, Debug)]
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
    pub handling: &'static Handling,
    pub roll: Roll,
    pub inventory: Inventory,
    /// The share of the power that each arc of a swing hits with.
    pub arc_share: f32,
    /// Multiplies the hits taken.
    pub frailty: f32,
    /// A ward takes the next hit.
    pub has_ward: bool,
    /// The latest one.
    pub swing: Swing,
}

impl Hero {
    pub fn new(seat: usize, centre: Vec2, handling: &'static Handling) -> Self {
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
            slash_stats: handling.blade,
            handling,
            roll: Roll::default(),
            inventory: Inventory::default(),
            arc_share: 1.0,
            frailty: 1.0,
            has_ward: false,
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

    pub fn is_safe(&self) -> bool {
        self.immunity.is_running() || self.roll.timer.is_running()
    }

    /// The way that a slash would go.
    pub fn slash_direction(&self) -> Vec2 {
        self.aim.unwrap_or(self.facing.vector())
    }

    /// Says whether a roll began. It goes the way that the hero walks, or else faces.
    pub fn tick_roll(&mut self, input: Input) -> bool {
        let wants_to = self.handling.can_roll && input.held(ROLL) && !self.body.is_reeling();
        self.roll.tick(wants_to.then(|| input.movement().normalize_or(self.slash_direction())))
    }

    pub fn wants_lock_on(&self, input: Input) -> bool {
        self.handling.locks_on && self.aim.is_none() && input.held(Action::FIRE) && !input.held(HOLD_FACING)
    }

    pub fn aim_at(&mut self, target: Vec2) {
        self.aim = (target - self.body.centre()).try_normalize();
        self.facing = self.aim.map_or(self.facing, Direction::along);
    }

    /// Returns the part of the step that a wall stopped.
    pub fn walk(&mut self, input: Input, layout: &Layout) -> Vec2 {
        self.aim = input.stick(Stick::Aim).map(Vec2::normalize);
        let heading = input.stick(Stick::Move).map(Direction::along).or(input.direction());
        let heading = heading.filter(|_| !input.held(HOLD_FACING));
        self.facing = self.aim.map(Direction::along).or(heading).unwrap_or(self.facing);
        self.body.walk(self.roll.velocity().unwrap_or(input.movement() * self.speed), layout)
    }

    /// Returns the arcs of a new slash, if Fire is held and the cooldown is over.
    pub fn swing(&mut self, input: Input) -> Option<impl Iterator<Item = Slash> + use<>> {
        self.cooldown.tick();
        (input.held(Action::FIRE) && !self.cooldown.is_running() && !self.roll.timer.is_running()).then(
            || {
                self.cooldown = Timer::seconds(self.slash_stats.cooldown_seconds);
                self.swing.number = self.swing.number.saturating_add(1);
                let (share, met) = (self.arc_share, self.handling.arcs_hit_apart.then_some(0));
                Slash::arcs(self.swing, self.body.centre(), self.slash_direction(), self.slash_stats)
                    .map(move |arc| Slash { share, met, ..arc })
            },
        )
    }

    /// Takes a hit that comes from `from`, which may leave no hit points.
    pub fn take_hit(&mut self, power: u32, from: Vec2) {
        let away = (self.body.centre() - from).normalize_or(-self.facing.vector());
        self.body.knock_back(away * KNOCKBACK_DISTANCE);
        self.immunity = Timer::seconds(self.handling.immune_seconds);
        if !std::mem::take(&mut self.has_ward) {
            let damage = libm::roundf(power as f32 * self.frailty) as u32;
            self.hp = self.hp.saturating_sub(damage.min(self.handling.max_hit));
        }
    }

    pub fn heal(&mut self, hp: u32) {
        self.hp = FULL_HP.min(self.hp + hp);
    }

    pub fn adjust(&mut self, stat: Stat) {
        match stat {
            Stat::Arcs(more) => self.slash_stats.arcs += more,
            Stat::Reach(factor) => self.slash_stats.reach *= factor,
            Stat::Width(factor) => self.slash_stats.radius *= factor,
            Stat::Cooldown(factor) => self.slash_stats.cooldown_seconds *= factor,
            Stat::Damage(factor) => self.arc_share *= factor,
            Stat::Speed(factor) => self.speed *= factor,
            Stat::RollWait(factor) => self.roll.wait_seconds *= factor,
            Stat::Frailty(factor) => self.frailty *= factor,
            Stat::Ward => self.has_ward = true,
        }
    }

    /// Puts the hero and the relics' companions in a new room.
    pub fn place(&mut self, centre: Vec2) {
        self.body = Body::new(centre, RADIUS);
        for held in &mut self.inventory.relics {
            held.companion = Interpolated::new(centre);
        }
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
