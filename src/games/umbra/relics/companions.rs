//! Effects that keep the hero company: moons, a shadow, a firefly, spirits and a bubble.

use std::f32::consts::TAU;

use glam::Vec2;

use super::super::inventory::RelicKind;
use super::super::layout::FLOOR;
use super::super::offence::{Offence, Trigger};
use super::super::projectile::{Form, Slash};
use super::slashes::{steer, throw_ring, toward_foe};
use crate::base::TICK;

const ORBIT_RADIUS: f32 = 92.0;

/// Each pair of moons lasts for one lap, and so can cut a foe once.
pub fn raise_moons(offence: &mut Offence) {
    const SHARE: f32 = 2.0;
    if !offence.is_flying(Form::Moon) {
        let hero = offence.hero().body.centre();
        for side in [Vec2::X, Vec2::NEG_X] {
            offence.throw(offence.slash(Form::Moon, hero + side * ORBIT_RADIUS, side, SHARE));
        }
    }
}

pub fn orbit(offence: &mut Offence, slash: &mut Slash) {
    /// Between two bolts that one moon cuts.
    const PARRY_SECONDS: f32 = 2.0;
    if slash.form != Form::Moon {
        return;
    }
    // A moon's own slow flight only says which side it rose on.
    let way = Vec2::from_angle(TAU * slash.lifetime.progress()).rotate(slash.direction());
    slash.projectile.position.set(offence.hero().body.centre() + way * ORBIT_RADIUS);
    offence.charge(TICK / PARRY_SECONDS);
    offence.parry(slash.projectile.circle());
}

pub fn thunder(offence: &mut Offence, slash: &mut Slash) {
    /// Between two bolts from one moon.
    const SECONDS: f32 = 1.1;
    const RANGE: f32 = 210.0;
    const SHARE: f32 = 0.9;
    let from = slash.centre();
    if slash.form == Form::Moon
        && let Some(foe) = offence.nearest_foe(from, |foe| foe.body.centre().distance(from) < RANGE)
        && offence.fills(TICK / SECONDS)
    {
        offence.zap(from, foe, SHARE);
    }
}

/// Moves the relic's companion a tick's way toward `place`, at `rate` in 1/s.
fn drift(offence: &mut Offence, place: Vec2, rate: f32) {
    let companion = &mut offence.held().companion;
    companion.set(FLOOR.clamp(companion.now().lerp(place, rate * TICK)));
}

fn companion(offence: &mut Offence, kind: RelicKind) -> Vec2 {
    let hero = offence.hero();
    hero.inventory.relic(kind).map_or(hero.body.centre(), |held| held.companion.now())
}

pub fn follow(offence: &mut Offence) {
    const DISTANCE: f32 = 52.0;
    const RATE: f32 = 7.0;
    let hero = offence.hero().body.centre();
    let behind = (offence.held().companion.now() - hero).normalize_or(Vec2::NEG_X);
    drift(offence, hero + behind * DISTANCE, RATE);
}

pub fn copy_swing(offence: &mut Offence, swing: Trigger) {
    const SHARE: f32 = 0.55;
    let from = offence.held().companion.now();
    let direction = toward_foe(offence, from, 0).unwrap_or(swing.direction);
    let Slash { lineage, swing: number, .. } = offence.slash(Form::Arc, from, direction, SHARE);
    for arc in Slash::arcs(number, from, direction, offence.hero().slash_stats) {
        offence.throw(Slash { lineage, share: SHARE * swing.share, ..arc });
    }
}

pub fn dance(offence: &mut Offence, _: Trigger) {
    const SWINGS: f32 = 4.0;
    const SLASHES: u32 = 8;
    const SHARE: f32 = 0.7;
    if offence.fills(1.0 / SWINGS) {
        let from = companion(offence, RelicKind::ShadowTwin);
        throw_ring(offence, Form::Arc, from, SLASHES, SHARE);
    }
}

pub fn flit(offence: &mut Offence) {
    const PERCH: Vec2 = Vec2::new(34.0, -44.0);
    const RATE: f32 = 4.0;
    let perch = offence.hero().body.centre() + PERCH;
    drift(offence, perch, RATE);
}

pub fn spit(offence: &mut Offence) {
    const SECONDS: f32 = 0.7;
    const SHARE: f32 = 0.75;
    let from = offence.held().companion.now();
    if let Some(direction) = toward_foe(offence, from, 0)
        && offence.fills(TICK / SECONDS)
    {
        offence.throw(offence.slash(Form::Spark, from, direction, SHARE));
    }
}

pub fn swarm(offence: &mut Offence) {
    const SECONDS: f32 = 2.2;
    const SPARKS: u32 = 6;
    const SHARE: f32 = 0.6;
    if !offence.room.foes.is_empty() && offence.fills(TICK / SECONDS) {
        let from = companion(offence, RelicKind::Firefly);
        throw_ring(offence, Form::Spark, from, SPARKS, SHARE);
    }
}

pub fn free_spirits(offence: &mut Offence, kill: Trigger) {
    const SPIRITS: u32 = 2;
    const SHARE: f32 = 0.9;
    throw_ring(offence, Form::Spirit, kill.at, SPIRITS, SHARE);
}

pub fn haunt(offence: &mut Offence, slash: &mut Slash) {
    const TURN_RATE: f32 = 6.0;
    if slash.form == Form::Spirit {
        steer(offence, slash, TURN_RATE);
    }
}

/// The bubble forms only in a fight, so there is nothing to gain by waiting at a door.
pub fn blow_bubble(offence: &mut Offence) {
    const SECONDS: f32 = 60.0;
    if !offence.hero().has_ward && !offence.room.foes.is_empty() && offence.fills(TICK / SECONDS) {
        offence.hero().has_ward = true;
        let hero = offence.hero().body.centre();
        offence.show(hero);
    }
}

pub fn flourish(offence: &mut Offence, roll: Trigger) {
    offence.show(roll.at);
}
