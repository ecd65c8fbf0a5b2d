//! A foe's state machine: wander, wind up, attack, recover (U7).

use std::ops::Range;

use glam::Vec2;
use rand::RngExt;

use super::ailments::Ailments;
use super::attack::{Attack, HazardKind, Move};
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
const FLINCH_SECONDS: f32 = 0.09;
/// A champion has this many times the hit points, and the aggression.
const CHAMPION_TOUGHNESS: f32 = 2.2;
const CHAMPION_AGGRESSION: f32 = 2.0;
/// A shield stops slashes within this angle of head-on, given as a cosine.
const SHIELD_HALF_ANGLE_COS: f32 = 0.55;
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
    /// One drop of a rain was aimed.
    Lobbed(HazardKind, Circle),
    Crashed,
    /// A boss began its next phase.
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
    /// A boss's phase, from 0.
    pub phase: usize,
    pub is_champion: bool,
    /// A summoned foe scores nothing, so that none can be farmed. Nor does one that blows itself up.
    pub is_worthless: bool,
    pub ailments: Ailments,
    /// Runs for a moment after a hit.
    pub flinch: Timer,
    /// Marks this foe in a slash's memory.
    pub bit: u64,
    /// Seconds since the foe spawned.
    pub age: f32,
    /// A random part of a cycle, from 0 to 1, that keeps foes from animating in step.
    pub animation_offset: f32,
    /// The latest swing to reach this foe.
    pub last_swing: Swing,
    /// The number of each hero's latest. A swing hits a foe once, however many arcs it has.
    swings_met: [u32; MAX_PLAYERS],
    /// Where the current attack is aimed.
    pub target: Vec2,
    moves_made: usize,
    /// The volleys or drops of the current attack so far.
    shots_made: u32,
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
            phase: 0,
            is_champion: false,
            is_worthless: false,
            ailments: Ailments::default(),
            flinch: Timer::default(),
            bit: 1,
            age: 0.0,
            animation_offset: random.random(),
            last_swing: Swing::default(),
            swings_met: [0; MAX_PLAYERS],
            target: centre,
            moves_made: 0,
            shots_made: 0,
            aggression: species.aggression * factor(AGGRESSION_GROWTH),
            heading_timer: Timer::default(),
        }
    }

    /// Multiplies the hit points and the aggression.
    pub fn strengthen(&mut self, toughness: f32, aggression: f32) {
        self.full_hp = libm::roundf(self.full_hp as f32 * toughness) as u32;
        self.hp = self.full_hp;
        self.aggression *= aggression;
    }

    pub fn crown(&mut self) {
        self.is_champion = true;
        self.strengthen(CHAMPION_TOUGHNESS, CHAMPION_AGGRESSION);
    }

    pub fn is_enraged(&self) -> bool {
        self.phase > 0
    }

    /// The hit points at which the next phase begins, if there is one.
    fn next_phase_hp(&self) -> Option<u32> {
        let later = self.species.later_phases.len() as u32;
        let left = later - self.phase as u32;
        (left > 0).then(|| self.full_hp * left / (later + 1))
    }

    pub fn facing(&self) -> Direction {
        Direction::along(self.heading)
    }

    /// A leaping foe neither hits nor can be hit.
    pub fn is_airborne(&self) -> bool {
        matches!(self.state, FoeState::Attacking(Move { attack: Attack::Leap { .. }, .. }))
    }

    pub fn can_be_hit(&self) -> bool {
        self.hp > 0 && !self.is_airborne()
    }

    /// Whether the floor shows its [threats](Self::threats).
    pub fn is_warning(&self) -> bool {
        matches!(self.state, FoeState::WindingUp(_)) || self.is_airborne()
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

    /// Returns the hit points lost. A boss of several later phases plays each, so none can be skipped by force.
    pub fn take_damage(&mut self, damage: u32) -> u32 {
        let least = self.next_phase_hp().filter(|_| self.species.later_phases.len() > 1).unwrap_or(0);
        let lost = damage.min(self.hp.saturating_sub(least));
        self.hp -= lost;
        lost
    }

    pub fn flinch(&mut self) {
        self.flinch = Timer::seconds(FLINCH_SECONDS);
    }

    /// A foe with no knockback is not stunned either.
    pub fn stagger(&mut self, direction: Vec2) {
        if self.species.knockback > 0.0 {
            self.body.knock_back(direction * self.species.knockback);
        }
    }

    /// `hero` is where the nearest hero stands.
    pub fn tick(&mut self, hero: Vec2, layout: &Layout, random: &mut Random) -> Option<FoeEvent> {
        self.age += TICK;
        self.flinch.tick();
        self.body.pace = self.ailments.pace();
        if self.body.is_stunned() {
            return None;
        }
        self.timer.tick();
        let is_due = !self.timer.is_running();
        match self.state {
            FoeState::Wandering if self.next_phase_hp().is_some_and(|hp| self.hp <= hp) => {
                self.phase += 1;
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
                        * if self.is_enraged() { ENRAGED_REST_FACTOR } else { 1.0 };
                    self.enter(FoeState::Wandering, rest / self.aggression);
                    self.heading_timer = Timer::default();
                }
                None
            }
        }
    }

    pub fn enter(&mut self, state: FoeState, seconds: f32) {
        self.state = state;
        self.timer = Timer::seconds(seconds);
    }

    /// Winds up the next move, or skips that move if it cannot reach the hero from here.
    fn wind_up(&mut self, hero: Vec2, layout: &Layout) -> Option<FoeEvent> {
        let moves =
            self.phase.checked_sub(1).map_or(self.species.moves, |later| self.species.later_phases[later]);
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
                Attack::Charge { .. } | Attack::Shoot { .. } | Attack::Beam { .. } => is_in_sight(),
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
        self.shots_made = 0;
        match next.attack {
            Attack::Charge { speed, length } => self.enter(FoeState::Attacking(next), length / speed),
            Attack::Pursue { seconds, .. }
            | Attack::Leap { seconds, .. }
            | Attack::Barrage { seconds, .. }
            | Attack::Rain { seconds, .. }
            | Attack::Carom { seconds, .. } => self.enter(FoeState::Attacking(next), seconds),
            Attack::Shoot { .. } | Attack::Beam { .. } | Attack::Summon { .. } => {
                self.enter(FoeState::Recovering, next.recovery)
            }
            Attack::Explode { .. } => {
                (self.hp, self.is_worthless) = (0, true);
                return FoeEvent::Impact(next.attack);
            }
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
            Attack::Carom { speed, .. } => {
                self.walk_and_rebound(speed, layout);
                None
            }
            Attack::Barrage { count, spacing, speed, volleys, turn, .. } => {
                self.is_shot_due(volleys).then(|| {
                    if self.shots_made > 1 {
                        self.heading = Vec2::from_angle(turn).rotate(self.heading);
                    }
                    FoeEvent::AttackStarted(Attack::Shoot { count, spacing, speed })
                })
            }
            Attack::Rain { kind, radius, count, .. } => {
                self.is_shot_due(count).then_some(FoeEvent::Lobbed(kind, Circle::new(hero, radius)))
            }
            leap => {
                let ticks_left = self.timer.seconds_left() / TICK + 1.0;
                self.body.position.set(self.target.lerp(self.body.centre(), 1.0 - 1.0 / ticks_left));
                (!self.timer.is_running()).then_some(FoeEvent::Impact(leap))
            }
        };
        if event == Some(FoeEvent::Crashed) || !self.timer.is_running() {
            self.enter(FoeState::Recovering, current.recovery);
        }
        event
    }

    /// An attack's `shots` are spread evenly over its time.
    fn is_shot_due(&mut self, shots: u32) -> bool {
        let is_due =
            self.shots_made < shots && self.timer.progress() * shots as f32 >= self.shots_made as f32;
        self.shots_made += u32::from(is_due);
        is_due
    }

    fn wander(&mut self, hero: Vec2, layout: &Layout, random: &mut Random) {
        self.heading_timer.tick();
        if !self.heading_timer.is_running() {
            let deviation = self.species.wander_spread * random.random_range(-1.0..1.0);
            self.heading = Vec2::from_angle((hero - self.body.centre()).to_angle() + deviation);
            self.heading_timer = Timer::seconds(random.random_range(HEADING_SECONDS));
        }
        self.walk_and_rebound(self.speed, layout);
    }

    fn walk_and_rebound(&mut self, speed: f32, layout: &Layout) {
        if let Some(normal) = self.body.walk(self.heading * speed, layout).try_normalize() {
            self.heading = self.heading.reflect(normal);
        }
    }
}
