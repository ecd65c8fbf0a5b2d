//! A foe wanders at random, winds up, attacks and recovers, over and over (U7).

use std::f32::consts::TAU;
use std::ops::Range;

use glam::Vec2;
use rand::RngExt;

use super::attack::{Attack, Move, Threat, fan};
use super::bestiary::Species;
use super::body::Body;
use super::layout::Layout;
use super::missile::BOLT_RADIUS;
use crate::base::{Circle, Direction, Random, TICK, Timer};

/// How much of its first figure a foe gains for each room passed.
const HP_GROWTH: f32 = 0.12;
const POWER_GROWTH: f32 = 0.2;
const EAGERNESS_GROWTH: f32 = 0.06;
const SPEED_GROWTH: f32 = 0.015;
/// Speed stops growing at this many times the first, so that the hero can outwalk any wandering foe.
const MAX_HASTE: f32 = 1.5;
/// How long it keeps one heading, and how long it wanders between two attacks at least, in seconds.
const STROLL_SECONDS: Range<f32> = 0.6..1.6;
const REST_SECONDS: Range<f32> = 0.8..2.4;
/// An angry boss rests for this share of that.
const ANGRY_REST: f32 = 0.4;
const ROAR_SECONDS: f32 = 1.0;
/// A shield stops a slash that comes within this cosine of head-on.
const SHIELD_COVER: f32 = 0.55;
/// How much of a bolt's path, or of a chase's, the warning shows.
const WARNED_LENGTH: f32 = 170.0;
/// From the middle patch of a hex to the others, in their radii.
const HEX_SPACING: f32 = 3.4;
/// A charge that loses more than this share of a step has run into something.
const CRASH: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Wandering,
    /// It stands still, and its aim is already fixed.
    WindingUp(Move),
    Attacking(Move),
    Recovering,
}

/// What a foe did on one tick that reaches beyond itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    WoundUp,
    /// It let fly, set off or left the ground.
    Began(Attack),
    /// Its patches hurt now.
    Struck(Attack),
    Crashed,
    Enraged,
}

#[derive(Clone, Copy, Debug)]
pub struct Foe {
    pub species: &'static Species,
    pub body: Body,
    pub hp: u32,
    pub full_hp: u32,
    pub power: u32,
    /// In units/s.
    pub speed: f32,
    /// A unit vector.
    pub heading: Vec2,
    pub mood: Mood,
    /// Until the next change of mood.
    pub timer: Timer,
    pub is_angry: bool,
    /// Seconds since it appeared.
    pub age: f32,
    /// From 0 to 1. It keeps foes from walking in step.
    pub gait: f32,
    /// The latest of the hero's throws to have met it. Each meets it once, however many arcs it has.
    pub last_throw: u32,
    /// Where its attack is aimed.
    target: Vec2,
    moves_made: usize,
    /// Its rests are divided by this.
    eagerness: f32,
    stroll: Timer,
}

impl Foe {
    pub fn new(species: &'static Species, rooms_passed: u32, centre: Vec2, random: &mut Random) -> Self {
        let factor = |growth: f32| 1.0 + growth * rooms_passed as f32;
        let (hp, mut body) =
            ((species.hp as f32 * factor(HP_GROWTH)).round() as u32, Body::new(centre, species.radius));
        body.flies = species.flies;
        Self {
            species,
            body,
            hp,
            full_hp: hp,
            power: (species.power as f32 * factor(POWER_GROWTH)).round() as u32,
            speed: species.speed * factor(SPEED_GROWTH).min(MAX_HASTE),
            heading: Vec2::Y,
            mood: Mood::Wandering,
            timer: Timer::seconds(random.random_range(REST_SECONDS)),
            is_angry: false,
            age: 0.0,
            gait: random.random(),
            last_throw: 0,
            target: centre,
            moves_made: 0,
            eagerness: factor(EAGERNESS_GROWTH),
            stroll: Timer::default(),
        }
    }

    pub fn facing(&self) -> Direction {
        Direction::along(self.heading)
    }

    /// In a leap it touches nobody, and nothing touches it.
    pub fn is_airborne(&self) -> bool {
        matches!(self.mood, Mood::Attacking(Move { attack: Attack::Leap { .. }, .. }))
    }

    pub fn blocks(&self, slash: Vec2) -> bool {
        self.species.has_shield && self.mood != Mood::Recovering && -slash.dot(self.heading) > SHIELD_COVER
    }

    pub fn suffer(&mut self, power: u32, along: Vec2) {
        self.hp = self.hp.saturating_sub(power);
        self.body.knock_back(along * self.species.knockback);
    }

    pub fn act(&mut self, hero: Vec2, layout: &Layout, random: &mut Random) -> Option<Deed> {
        self.age += TICK;
        if self.body.is_stunned() {
            return None;
        }
        self.timer.tick();
        let is_due = !self.timer.is_running();
        match self.mood {
            Mood::Wandering
                if !self.is_angry && !self.species.angry_moves.is_empty() && 2 * self.hp <= self.full_hp =>
            {
                (self.is_angry, self.moves_made) = (true, 0);
                self.enter(Mood::Recovering, ROAR_SECONDS);
                Some(Deed::Enraged)
            }
            Mood::Wandering => {
                let deed = is_due.then(|| self.wind_up(hero, layout)).flatten();
                if deed.is_none() {
                    self.wander(hero, layout, random);
                }
                deed
            }
            Mood::WindingUp(next) => is_due.then(|| self.begin(next)),
            Mood::Attacking(current) => self.attack(current, hero, layout),
            Mood::Recovering => {
                if is_due {
                    let rest =
                        random.random_range(REST_SECONDS) * if self.is_angry { ANGRY_REST } else { 1.0 };
                    self.enter(Mood::Wandering, rest / self.eagerness);
                    self.stroll = Timer::default();
                }
                None
            }
        }
    }

    /// Where the attack that it is winding up, or making, will hurt.
    pub fn threats(&self, layout: &Layout) -> impl Iterator<Item = Threat> {
        let attack = match self.mood {
            Mood::WindingUp(next) | Mood::Attacking(next) => Some(next.attack),
            _ => None,
        };
        attack.into_iter().flat_map(move |attack| {
            let (from, body) = (self.body.centre(), self.body);
            let (ways, length, radius, flies) = match attack {
                Attack::Charge { length, .. } => (fan(1, 0.0), length, body.radius, body.flies),
                Attack::Pursue { .. } => (fan(1, 0.0), WARNED_LENGTH / 2.0, body.radius, body.flies),
                Attack::Shoot { count: 1, .. } => (fan(1, 0.0), 4.0 * WARNED_LENGTH, BOLT_RADIUS, true),
                Attack::Shoot { count, apart, .. } => (fan(count, apart), WARNED_LENGTH, BOLT_RADIUS, true),
                _ => (fan(0, 0.0), 0.0, 0.0, false),
            };
            let lanes = ways.map(move |way| {
                // A charge that only grazes a pillar slides on past it, so its lane is cut only by a square hit.
                let path =
                    layout.clear_path(Circle::new(from, 1.0), way.rotate(self.heading) * length, flies);
                Threat::Lane { from, to: from + path, radius }
            });
            lanes.chain(self.patches(attack).map(Threat::Patch))
        })
    }

    pub fn patches(&self, attack: Attack) -> impl Iterator<Item = Circle> + use<> {
        let (middle, radius, count) = match attack {
            Attack::Slam { radius } => (self.body.centre(), radius, 1),
            Attack::Leap { radius, .. } => (self.target, radius, 1),
            Attack::Hex { radius, more } => (self.target, radius, 1 + more),
            _ => (self.target, 0.0, 0),
        };
        (0..count).map(move |index| {
            let way = if index == 0 {
                Vec2::ZERO
            } else {
                Vec2::from_angle(index as f32 * TAU / (count - 1) as f32)
            };
            Circle::new(middle + way * HEX_SPACING * radius, radius)
        })
    }

    pub fn enter(&mut self, mood: Mood, seconds: f32) {
        (self.mood, self.timer) = (mood, Timer::seconds(seconds));
    }

    /// A move that cannot be made from here is passed over for the next.
    fn wind_up(&mut self, hero: Vec2, layout: &Layout) -> Option<Deed> {
        let moves = if self.is_angry { self.species.angry_moves } else { self.species.moves };
        let next = *moves.get(self.moves_made % moves.len().max(1))?;
        self.moves_made += 1;
        let (to_hero, mut landed) = (hero - self.body.centre(), self.body);
        landed.position.set(self.body.bounds().clamp(hero));
        let is_in_sight =
            || layout.clear_path(Circle::new(self.body.centre(), BOLT_RADIUS), to_hero, true) == to_hero;
        let is_possible = to_hero.length() <= next.reach
            && match next.attack {
                Attack::Leap { .. } => landed.fits(layout) && is_in_sight(),
                Attack::Charge { .. } | Attack::Shoot { .. } => is_in_sight(),
                _ => true,
            };
        is_possible.then(|| {
            self.target = if let Attack::Leap { .. } = next.attack { landed.centre() } else { hero };
            self.heading = to_hero.normalize_or(self.heading);
            self.enter(Mood::WindingUp(next), next.wind_up);
            Deed::WoundUp
        })
    }

    fn begin(&mut self, next: Move) -> Deed {
        match next.attack {
            Attack::Charge { speed, length } => self.enter(Mood::Attacking(next), length / speed),
            Attack::Pursue { seconds, .. } | Attack::Leap { seconds, .. } => {
                self.enter(Mood::Attacking(next), seconds)
            }
            Attack::Shoot { .. } => self.enter(Mood::Recovering, next.recovery),
            Attack::Slam { .. } | Attack::Hex { .. } => {
                self.enter(Mood::Recovering, next.recovery);
                return Deed::Struck(next.attack);
            }
        }
        Deed::Began(next.attack)
    }

    fn attack(&mut self, current: Move, hero: Vec2, layout: &Layout) -> Option<Deed> {
        let deed = match current.attack {
            Attack::Charge { speed, .. } => {
                let stopped = self.body.walk(self.heading * speed, layout);
                (stopped.length() > CRASH * speed * TICK).then_some(Deed::Crashed)
            }
            Attack::Pursue { speed, agility, .. } => {
                let to_hero = (hero - self.body.centre()).normalize_or(self.heading);
                self.heading = self.heading.rotate_towards(to_hero, agility * TICK).normalize();
                self.body.walk(self.heading * speed, layout);
                None
            }
            leap => {
                let ticks_left = self.timer.seconds_left() / TICK + 1.0;
                self.body.position.set(self.target.lerp(self.body.centre(), 1.0 - 1.0 / ticks_left));
                (!self.timer.is_running()).then_some(Deed::Struck(leap))
            }
        };
        if deed.is_some() || !self.timer.is_running() {
            self.enter(Mood::Recovering, current.recovery);
        }
        deed
    }

    fn wander(&mut self, hero: Vec2, layout: &Layout, random: &mut Random) {
        self.stroll.tick();
        if !self.stroll.is_running() {
            let stray = self.species.stray * random.random_range(-1.0..1.0);
            self.heading = Vec2::from_angle((hero - self.body.centre()).to_angle() + stray);
            self.stroll = Timer::seconds(random.random_range(STROLL_SECONDS));
        }
        if let Some(inward) = self.body.walk(self.heading * self.speed, layout).try_normalize() {
            self.heading = self.heading.reflect(inward);
        }
    }
}
