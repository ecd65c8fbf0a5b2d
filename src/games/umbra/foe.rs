//! A foe's state machine: wander, wind up, attack, recover (U7).

use std::f32::consts::TAU;
use std::ops::Range;

use glam::Vec2;
use rand::RngExt;

use super::attack::{Attack, Move, Threat, fan};
use super::bestiary::Species;
use super::body::Body;
use super::layout::Layout;
use super::projectile::{BOLT_RADIUS, Swing};
use crate::base::{Circle, Direction, Random, TICK, Timer};
use crate::input::MAX_PLAYERS;

/// Growth per room passed, as a fraction of the base stat.
const HP_GROWTH: f32 = 0.12;
const POWER_GROWTH: f32 = 0.2;
const AGGRESSION_GROWTH: f32 = 0.06;
const SPEED_GROWTH: f32 = 0.015;
/// Caps the growth of speed, so that the hero can outwalk any wandering foe.
const MAX_SPEED_FACTOR: f32 = 1.5;
/// How long a wandering foe keeps one heading.
const HEADING_SECONDS: Range<f32> = 0.6..1.6;
/// How long a foe wanders before trying its next move.
const REST_SECONDS: Range<f32> = 0.8..2.4;
/// Shortens an enraged boss's rests.
const ENRAGED_REST_FACTOR: f32 = 0.4;
const ROAR_SECONDS: f32 = 1.0;
/// A shield stops slashes within this angle of head-on, given as a cosine.
const SHIELD_HALF_ANGLE_COS: f32 = 0.55;
/// Lengths of the warning lanes, in units: for a chase, for each bolt of a fan, and for a single bolt.
const CHASE_LANE_LENGTH: f32 = 85.0;
const FAN_LANE_LENGTH: f32 = 170.0;
const SINGLE_BOLT_LANE_LENGTH: f32 = 680.0;
/// From the middle circle of a hex to the others, in their radii.
const HEX_SPACING: f32 = 3.4;
/// A charge that loses more than this fraction of a step has run into something.
const CRASH_THRESHOLD: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FoeState {
    Wandering,
    /// The foe stands still, with its aim already fixed.
    WindingUp(Move),
    Attacking(Move),
    Recovering,
}

/// What a foe did on one tick that the rules or the view must act on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FoeEvent {
    WindUpStarted,
    /// The foe shot, began a charge or a chase, or left the ground.
    AttackStarted(Attack),
    /// An area attack landed: [`Foe::impact_areas`] hurt on this tick.
    Impact(Attack),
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
    pub state: FoeState,
    /// Runs until the next change of state.
    pub timer: Timer,
    pub is_enraged: bool,
    /// Seconds since the foe spawned.
    pub age: f32,
    /// A random part of a cycle, from 0 to 1, that keeps foes from animating in step.
    pub animation_offset: f32,
    /// The latest swing to reach this foe.
    pub last_swing: Swing,
    /// The number of each hero's latest. A swing hits a foe once, however many arcs it has.
    swings_met: [u32; MAX_PLAYERS],
    /// Where the current attack is aimed.
    target: Vec2,
    moves_made: usize,
    /// Divides the rest between attacks.
    aggression: f32,
    heading_timer: Timer,
}

impl Foe {
    pub fn new(species: &'static Species, rooms_passed: u32, centre: Vec2, random: &mut Random) -> Self {
        let factor = |growth: f32| 1.0 + growth * rooms_passed as f32;
        let hp = libm::roundf(species.hp as f32 * factor(HP_GROWTH)) as u32;
        let mut body = Body::new(centre, species.radius);
        body.flies = species.flies;
        Self {
            species,
            body,
            hp,
            full_hp: hp,
            power: libm::roundf(species.power as f32 * factor(POWER_GROWTH)) as u32,
            speed: species.speed * factor(SPEED_GROWTH).min(MAX_SPEED_FACTOR),
            heading: Vec2::Y,
            state: FoeState::Wandering,
            timer: Timer::seconds(random.random_range(REST_SECONDS)),
            is_enraged: false,
            age: 0.0,
            animation_offset: random.random(),
            last_swing: Swing::default(),
            swings_met: [0; MAX_PLAYERS],
            target: centre,
            moves_made: 0,
            aggression: factor(AGGRESSION_GROWTH),
            heading_timer: Timer::default(),
        }
    }

    pub fn facing(&self) -> Direction {
        Direction::along(self.heading)
    }

    /// A leaping foe neither hits nor can be hit.
    pub fn is_airborne(&self) -> bool {
        matches!(self.state, FoeState::Attacking(Move { attack: Attack::Leap { .. }, .. }))
    }

    pub fn has_met(&self, swing: Swing) -> bool {
        self.swings_met[swing.seat] >= swing.number
    }

    pub fn meet(&mut self, swing: Swing) {
        self.last_swing = swing;
        self.swings_met[swing.seat] = swing.number;
    }

    pub fn blocks(&self, slash_direction: Vec2) -> bool {
        self.species.has_shield
            && self.state != FoeState::Recovering
            && -slash_direction.dot(self.heading) > SHIELD_HALF_ANGLE_COS
    }

    pub fn take_hit(&mut self, power: u32, direction: Vec2) {
        self.hp = self.hp.saturating_sub(power);
        self.body.knock_back(direction * self.species.knockback);
    }

    /// `hero` is where the nearest hero stands.
    pub fn tick(&mut self, hero: Vec2, layout: &Layout, random: &mut Random) -> Option<FoeEvent> {
        self.age += TICK;
        if self.body.is_stunned() {
            return None;
        }
        self.timer.tick();
        let is_due = !self.timer.is_running();
        match self.state {
            FoeState::Wandering
                if !self.is_enraged
                    && !self.species.enraged_moves.is_empty()
                    && self.hp <= self.full_hp / 2 =>
            {
                self.is_enraged = true;
                self.moves_made = 0;
                self.enter(FoeState::Recovering, ROAR_SECONDS);
                Some(FoeEvent::Enraged)
            }
            FoeState::Wandering => {
                let event = is_due.then(|| self.wind_up(hero, layout)).flatten();
                if event.is_none() {
                    self.wander(hero, layout, random);
                }
                event
            }
            FoeState::WindingUp(next) => is_due.then(|| self.begin_attack(next)),
            FoeState::Attacking(current) => self.continue_attack(current, hero, layout),
            FoeState::Recovering => {
                if is_due {
                    let rest = random.random_range(REST_SECONDS)
                        * if self.is_enraged { ENRAGED_REST_FACTOR } else { 1.0 };
                    self.enter(FoeState::Wandering, rest / self.aggression);
                    self.heading_timer = Timer::default();
                }
                None
            }
        }
    }

    /// Where the attack being wound up or made will hurt.
    pub fn threats(&self, layout: &Layout) -> impl Iterator<Item = Threat> {
        let attack = match self.state {
            FoeState::WindingUp(next) | FoeState::Attacking(next) => Some(next.attack),
            _ => None,
        };
        attack.into_iter().flat_map(move |attack| {
            let (from, body) = (self.body.centre(), self.body);
            let (rotations, length, radius, flies) = match attack {
                Attack::Charge { length, .. } => (fan(1, 0.0), length, body.radius, body.flies),
                Attack::Pursue { .. } => (fan(1, 0.0), CHASE_LANE_LENGTH, body.radius, body.flies),
                Attack::Shoot { count: 1, .. } => (fan(1, 0.0), SINGLE_BOLT_LANE_LENGTH, BOLT_RADIUS, true),
                Attack::Shoot { count, spacing, .. } => {
                    (fan(count, spacing), FAN_LANE_LENGTH, BOLT_RADIUS, true)
                }
                _ => (fan(0, 0.0), 0.0, 0.0, false),
            };
            let lanes = rotations.map(move |rotation| {
                // A charge that only grazes a pillar slides on past it, so its lane is cut only by a square hit.
                let path =
                    layout.clear_path(Circle::new(from, 1.0), rotation.rotate(self.heading) * length, flies);
                Threat::Lane { from, to: from + path, radius }
            });
            lanes.chain(self.impact_areas(attack).map(Threat::Area))
        })
    }

    /// The circles that an area attack hurts. Other attacks have none.
    pub fn impact_areas(&self, attack: Attack) -> impl Iterator<Item = Circle> + use<> {
        let (middle, radius, count) = match attack {
            Attack::Slam { radius } => (self.body.centre(), radius, 1),
            Attack::Leap { radius, .. } => (self.target, radius, 1),
            Attack::Hex { radius, extra } => (self.target, radius, 1 + extra),
            _ => (self.target, 0.0, 0),
        };
        (0..count).map(move |index| {
            let offset = if index == 0 {
                Vec2::ZERO
            } else {
                Vec2::from_angle(index as f32 * TAU / (count - 1) as f32)
            };
            Circle::new(middle + offset * HEX_SPACING * radius, radius)
        })
    }

    pub fn enter(&mut self, state: FoeState, seconds: f32) {
        self.state = state;
        self.timer = Timer::seconds(seconds);
    }

    /// Winds up the next move, or skips that move if it cannot reach the hero from here.
    fn wind_up(&mut self, hero: Vec2, layout: &Layout) -> Option<FoeEvent> {
        let moves = if self.is_enraged { self.species.enraged_moves } else { self.species.moves };
        let next = *moves.get(self.moves_made % moves.len().max(1))?;
        self.moves_made += 1;
        let to_hero = hero - self.body.centre();
        let mut landed = self.body;
        landed.position.set(self.body.bounds().clamp(hero));
        let is_in_sight =
            || layout.clear_path(Circle::new(self.body.centre(), BOLT_RADIUS), to_hero, true) == to_hero;
        let is_possible = to_hero.length() <= next.range
            && match next.attack {
                Attack::Leap { .. } => landed.fits(layout) && is_in_sight(),
                Attack::Charge { .. } | Attack::Shoot { .. } => is_in_sight(),
                _ => true,
            };
        is_possible.then(|| {
            self.target = if let Attack::Leap { .. } = next.attack { landed.centre() } else { hero };
            self.heading = to_hero.normalize_or(self.heading);
            self.enter(FoeState::WindingUp(next), next.wind_up);
            FoeEvent::WindUpStarted
        })
    }

    fn begin_attack(&mut self, next: Move) -> FoeEvent {
        match next.attack {
            Attack::Charge { speed, length } => self.enter(FoeState::Attacking(next), length / speed),
            Attack::Pursue { seconds, .. } | Attack::Leap { seconds, .. } => {
                self.enter(FoeState::Attacking(next), seconds)
            }
            Attack::Shoot { .. } => self.enter(FoeState::Recovering, next.recovery),
            Attack::Slam { .. } | Attack::Hex { .. } => {
                self.enter(FoeState::Recovering, next.recovery);
                return FoeEvent::Impact(next.attack);
            }
        }
        FoeEvent::AttackStarted(next.attack)
    }

    fn continue_attack(&mut self, current: Move, hero: Vec2, layout: &Layout) -> Option<FoeEvent> {
        let event = match current.attack {
            Attack::Charge { speed, .. } => {
                let stopped = self.body.walk(self.heading * speed, layout);
                (stopped.length() > CRASH_THRESHOLD * speed * TICK).then_some(FoeEvent::Crashed)
            }
            Attack::Pursue { speed, turn_rate, .. } => {
                let to_hero = (hero - self.body.centre()).normalize_or(self.heading);
                self.heading = self.heading.rotate_towards(to_hero, turn_rate * TICK).normalize();
                self.body.walk(self.heading * speed, layout);
                None
            }
            leap => {
                let ticks_left = self.timer.seconds_left() / TICK + 1.0;
                self.body.position.set(self.target.lerp(self.body.centre(), 1.0 - 1.0 / ticks_left));
                (!self.timer.is_running()).then_some(FoeEvent::Impact(leap))
            }
        };
        if event.is_some() || !self.timer.is_running() {
            self.enter(FoeState::Recovering, current.recovery);
        }
        event
    }

    fn wander(&mut self, hero: Vec2, layout: &Layout, random: &mut Random) {
        self.heading_timer.tick();
        if !self.heading_timer.is_running() {
            let deviation = self.species.wander_spread * random.random_range(-1.0..1.0);
            self.heading = Vec2::from_angle((hero - self.body.centre()).to_angle() + deviation);
            self.heading_timer = Timer::seconds(random.random_range(HEADING_SECONDS));
        }
        // Bounce off whatever stops the step.
        if let Some(normal) = self.body.walk(self.heading * self.speed, layout).try_normalize() {
            self.heading = self.heading.reflect(normal);
        }
    }
}
