//! Effects that throw slashes, or change how they fly. A share is of the hero's power.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::RngExt;

use super::super::attack::fan;
use super::super::bestiary::Rank;
use super::super::foe::FoeState;
use super::super::offence::{Offence, Trigger};
use super::super::projectile::{Form, Slash};
use crate::base::{Circle, Random, TICK, Timer};

pub fn throw_ring(offence: &mut Offence, form: Form, from: Vec2, count: u32, share: f32) {
    for direction in fan(count, TAU / count as f32) {
        offence.throw(offence.slash(form, from, direction, share));
    }
}

/// Turns a slash toward the nearest foe that it has not met, at `turn_rate` radians/s.
pub fn steer(offence: &Offence, slash: &mut Slash, turn_rate: f32) {
    if let Some(foe) = offence.nearest_foe(slash.centre(), |foe| slash.met.unwrap_or(0) & foe.bit == 0) {
        let way = (offence.room.foes[foe].body.centre() - slash.centre()).normalize_or(slash.direction());
        slash.projectile.velocity = slash.projectile.velocity.rotate_towards(way, turn_rate * TICK);
    }
}

/// The way to the nearest foe whose bit is not in `except`.
pub fn toward_foe(offence: &Offence, from: Vec2, except: u64) -> Option<Vec2> {
    let foe = offence.nearest_foe(from, |foe| foe.bit & except == 0)?;
    (offence.room.foes[foe].body.centre() - from).try_normalize()
}

pub fn make_bouncy(slash: &mut Slash, _: &mut Random) {
    slash.bounces += u32::from(slash.form.is_missile());
}

pub fn make_piercing(slash: &mut Slash, _: &mut Random) {
    const PIERCES: u32 = 3;
    slash.pierces = slash.pierces.saturating_add(PIERCES);
    slash.ignores_shields = true;
}

pub fn pierce_once(slash: &mut Slash, _: &mut Random) {
    if slash.form == Form::Arc {
        slash.pierces += 1;
    }
}

pub fn turn_back(offence: &mut Offence, ended: Trigger) {
    const SHARE: f32 = 0.5;
    /// It starts this far back, clear of the wall that ended it, in units.
    const STEP_BACK: f32 = 8.0;
    if let Some(form @ (Form::Arc | Form::Great)) = ended.form {
        let from = ended.at - ended.direction * STEP_BACK;
        let home = (offence.hero().body.centre() - from).normalize_or(-ended.direction);
        offence.throw(offence.slash(form, from, home, SHARE * ended.share));
    }
}

pub fn home(offence: &mut Offence, slash: &mut Slash) {
    const TURN_RATE: f32 = 5.0;
    if slash.form.is_missile() && slash.form != Form::Lance {
        steer(offence, slash, TURN_RATE);
    }
}

pub fn grow(_: &mut Offence, slash: &mut Slash) {
    /// In shares, and in units of radius, each second.
    const STRENGTHENING: f32 = 1.3;
    const WIDENING: f32 = 14.0;
    if matches!(slash.form, Form::Arc | Form::Great) {
        slash.share *= 1.0 + STRENGTHENING * TICK;
        slash.projectile.radius += WIDENING * TICK;
    }
}

pub fn gamble(slash: &mut Slash, random: &mut Random) {
    const CHANCE: f64 = 0.25;
    const FACTOR: f32 = 3.0;
    if slash.form == Form::Arc && random.random_bool(CHANCE) {
        slash.share *= FACTOR;
        slash.is_critical = true;
    }
}

pub fn charge(offence: &mut Offence) {
    const SECONDS_AT_REST: f32 = 1.2;
    const SECONDS_IN_A_FLURRY: f32 = 4.0;
    let seconds = if offence.hero().cooldown.is_running() { SECONDS_IN_A_FLURRY } else { SECONDS_AT_REST };
    if offence.charge(TICK / seconds) {
        let hero = offence.hero().body.centre();
        offence.show(hero);
    }
}

pub fn release_charge(offence: &mut Offence, swing: Trigger) {
    const SHARE: f32 = 2.5;
    if offence.discharge() {
        offence.throw(offence.slash(Form::Great, swing.at, swing.direction, SHARE));
    }
}

pub fn forge_lance(slash: &mut Slash, _: &mut Random) {
    const FACTOR: f32 = 1.6;
    if slash.form == Form::Great {
        *slash = Slash { share: FACTOR * slash.share, ..slash.as_lance() };
    }
}

pub fn slash_aside(offence: &mut Offence, swing: Trigger) {
    const SHARE: f32 = 0.7;
    let nearest = offence.nearest_foe(swing.at, |_| true).map_or(0, |foe| offence.room.foes[foe].bit);
    let direction = toward_foe(offence, swing.at, nearest).unwrap_or(-swing.direction);
    offence.throw(offence.slash(Form::Arc, swing.at, direction, SHARE * swing.share));
}

pub fn send_vortex(offence: &mut Offence, swing: Trigger) {
    const SWINGS: f32 = 5.0;
    const SHARE: f32 = 1.5;
    if offence.fills(1.0 / SWINGS) {
        offence.throw(offence.slash(Form::Vortex, swing.at, swing.direction, SHARE));
    }
}

/// A foe that attacks keeps to its marks, none is dragged on to a hero, and a boss is too heavy.
pub fn drag_foes(offence: &mut Offence, slash: &mut Slash) {
    const RANGE: f32 = 130.0;
    /// In units/s.
    const PULL: f32 = 110.0;
    if slash.form != Form::Vortex {
        return;
    }
    for index in 0..offence.room.foes.len() {
        let foe = &offence.room.foes[index];
        let is_loose = foe.species.rank == Rank::Enemy
            && matches!(foe.state, FoeState::Wandering | FoeState::Recovering);
        let (way, from_hero) =
            (slash.centre() - foe.body.centre(), foe.body.centre() - offence.nearest_hero(foe.body.centre()));
        let would_hurt = way.dot(from_hero) < 0.0 && from_hero.length() < RANGE;
        if is_loose && way.length() < RANGE && !would_hurt {
            let room = &mut *offence.room;
            room.foes[index].body.move_and_slide(way.clamp_length_max(PULL * TICK), &room.layout);
        }
    }
}

pub fn collapse(offence: &mut Offence, ended: Trigger) {
    const RADIUS: f32 = 120.0;
    const SHARE: f32 = 3.0;
    if ended.form == Some(Form::Vortex) {
        offence.blast(Circle::new(ended.at, RADIUS), SHARE);
    }
}

pub fn leave_fire(offence: &mut Offence) {
    /// From one flame to the next, in units.
    const SPACING: f32 = 46.0;
    const SHARE: f32 = 1.1;
    let body = offence.hero().body;
    if offence.fills(body.position.step().length() / SPACING) {
        offence.throw(offence.slash(Form::Flame, body.centre(), Vec2::ZERO, SHARE));
    }
}

pub fn whirl(offence: &mut Offence, roll: Trigger) {
    const SLASHES: u32 = 10;
    const SHARE: f32 = 1.6;
    throw_ring(offence, Form::Arc, roll.at, SLASHES, SHARE);
}

pub fn loose_thorns(offence: &mut Offence, wound: Trigger) {
    const THORNS: u32 = 20;
    const SHARE: f32 = 1.5;
    throw_ring(offence, Form::Shard, wound.at, THORNS, SHARE);
}

pub fn polish_mirror(offence: &mut Offence) {
    /// From one bolt to the next.
    const SECONDS: f32 = 0.6;
    offence.charge(TICK / SECONDS);
}

pub fn reflect_bolts(offence: &mut Offence, slash: &mut Slash) {
    const SHARE: f32 = 1.5;
    if slash.lineage.maker.is_none()
        && let Some(bolt) = offence.parry(slash.projectile.circle())
    {
        offence.throw(offence.slash(Form::Spark, bolt.position.now(), -bolt.velocity.normalize(), SHARE));
    }
}

pub fn prolong_shards(slash: &mut Slash, _: &mut Random) {
    const SECONDS: f32 = 0.7;
    if slash.form == Form::Shard {
        slash.lifetime = Timer::seconds(SECONDS);
    }
}

pub fn refract(offence: &mut Offence, bounce: Trigger) {
    /// Between the two halves, in radians.
    const SPREAD: f32 = 0.9;
    const SHARE: f32 = 0.4;
    for rotation in fan(2, SPREAD) {
        offence.throw(offence.slash(
            Form::Shard,
            bounce.at,
            rotation.rotate(bounce.direction),
            SHARE * bounce.share,
        ));
    }
}
