//! Ground that is marked, and then hurts for a while; and the traps that mark it again and again (D8).

use glam::Vec2;
use rand::RngExt;

use super::attack::{HazardKind, Threat};
use super::bestiary::Species;
use super::foe::Foe;
use super::hero::Hero;
use super::layout::{FLOOR, Layout};
use crate::base::{Circle, Random, TICK, Timer};

const WARNING_SECONDS: f32 = 1.0;
const SWEEP_SECONDS: f32 = 1.6;
const TRAP_POWER: u32 = 20;
const ICICLE_RADIUS: f32 = 38.0;
/// An icicle falls within this distance of a hero along each axis, in units.
const ICICLE_SCATTER: f32 = 70.0;

/// What hurt a hero.
#[derive(Clone, Copy, Debug)]
pub enum Cause {
    Foe(&'static Species),
    Trap(HazardKind),
}

#[derive(Clone, Copy, Debug)]
pub struct Hazard {
    pub kind: HazardKind,
    pub threat: Threat,
    pub warning: Timer,
    /// Runs once the warning is over.
    pub active: Timer,
    pub power: u32,
    pub cause: Cause,
    /// A lane sweeps round its start at this rate, in radians/s.
    pub turn_rate: f32,
    /// The [bit](super::foe::Foe::bit) of the foe whose death ends it.
    pub owner: Option<u64>,
}

impl Hazard {
    pub fn new(kind: HazardKind, threat: Threat, power: u32, cause: Cause) -> Self {
        let active_seconds = match kind {
            HazardKind::Icicle | HazardKind::Blast => 0.08,
            HazardKind::Beam => 0.4,
            HazardKind::Thorns | HazardKind::Flames => 0.8,
            HazardKind::Coals => 2.2,
        };
        let (warning, active) = (Timer::seconds(WARNING_SECONDS), Timer::seconds(active_seconds));
        Self { kind, threat, warning, active, power, cause, turn_rate: 0.0, owner: None }
    }

    /// A beam needs no warning of its own, since its foe's wind-up has marked the lane.
    pub fn beam(foe: &Foe, lane: Threat, turn_rate: f32) -> Self {
        let beam = Self::new(HazardKind::Beam, lane, foe.power, Cause::Foe(foe.species));
        let active = if turn_rate == 0.0 { beam.active } else { Timer::seconds(SWEEP_SECONDS) };
        Self { warning: Timer::default(), active, turn_rate, owner: Some(foe.bit), ..beam }
    }

    /// Says whether it struck on this tick.
    pub fn tick(&mut self, layout: &Layout) -> bool {
        if let Threat::Lane { from, to, .. } = &mut self.threat
            && self.turn_rate != 0.0
            && let Some(way) = (*to - *from).try_normalize()
        {
            *to = layout.ray_end(*from, Vec2::from_angle(self.turn_rate * TICK).rotate(way));
        }
        if !self.warning.is_running() {
            self.active.tick();
        }
        self.warning.tick()
    }

    /// How fast the part of it that is nearest to `point` moves, in units/s.
    pub fn velocity_near(&self, point: Vec2) -> Vec2 {
        match self.threat {
            Threat::Lane { from, .. } => {
                (self.threat.nearest_circle(point).centre - from).perp() * self.turn_rate
            }
            Threat::Area(_) => Vec2::ZERO,
        }
    }

    pub fn hurts(&self, hurtbox: Circle) -> bool {
        !self.warning.is_running() && self.threat.signed_distance(hurtbox.centre) < hurtbox.radius
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Trap {
    pub kind: HazardKind,
    /// `None` for one that falls from the roof, near a hero.
    pub threat: Option<Threat>,
    pub period_seconds: f32,
    pub timer: Timer,
}

impl Trap {
    pub fn tick(&mut self, heroes: &[Hero], random: &mut Random) -> Option<Hazard> {
        self.timer.tick().then(|| {
            self.timer = Timer::seconds(self.period_seconds);
            let threat = self.threat.unwrap_or_else(|| {
                let hero = heroes[random.random_range(0..heroes.len())].body.centre();
                let scatter = [(); 2].map(|()| random.random_range(-ICICLE_SCATTER..ICICLE_SCATTER));
                Threat::Area(Circle::new(FLOOR.clamp(hero + Vec2::from(scatter)), ICICLE_RADIUS))
            });
            Hazard::new(self.kind, threat, TRAP_POWER, Cause::Trap(self.kind))
        })
    }
}
