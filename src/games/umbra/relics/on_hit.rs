//! Effects that answer a hit or a kill. A share is of the hero's power, or of the hit that set it off.

use std::f32::consts::TAU;

use glam::Vec2;

use super::super::ailments::Burn;
use super::super::attack::fan;
use super::super::bestiary::Rank;
use super::super::layout::FLOOR;
use super::super::offence::{Offence, Trigger};
use super::super::projectile::{Form, Slash};
use super::slashes::toward_foe;
use crate::base::Circle;

/// Throws a slash on from the foe that was hit, which it passes by.
fn throw_on(offence: &mut Offence, hit: Trigger, form: Form, direction: Vec2, share: f32) {
    let met = Some(offence.room.foes[hit.foe].bit);
    offence.throw(Slash { met, ..offence.slash(form, hit.at, direction, share * hit.share) });
}

pub fn ricochet(offence: &mut Offence, hit: Trigger) {
    const SHARE: f32 = 0.45;
    if let Some(form @ (Form::Arc | Form::Spark)) = hit.form
        && let Some(direction) = toward_foe(offence, hit.at, offence.room.foes[hit.foe].bit)
    {
        throw_on(offence, hit, form, direction, SHARE);
    }
}

pub fn splinter(offence: &mut Offence, hit: Trigger) {
    const SHARDS: u32 = 4;
    /// In radians.
    const SPACING: f32 = 0.75;
    const SHARE: f32 = 0.45;
    for rotation in fan(SHARDS, SPACING).filter(|_| hit.is_by_missile()) {
        throw_on(offence, hit, Form::Shard, rotation.rotate(hit.direction), SHARE);
    }
}

pub fn ignite(offence: &mut Offence, hit: Trigger) {
    const PULSE_SHARE: f32 = 0.35;
    let (seat, lineage) = offence.origin();
    offence.room.foes[hit.foe].ailments.ignite(Burn { seat, lineage, share: PULSE_SHARE });
}

pub fn chill(offence: &mut Offence, hit: Trigger) {
    const CRACK_SHARE: f32 = 0.2;
    if offence.room.foes[hit.foe].ailments.is_chilled() {
        offence.strike(hit.foe, CRACK_SHARE * hit.share);
    }
    offence.room.foes[hit.foe].ailments.chill();
}

pub fn scald(offence: &mut Offence, hit: Trigger) {
    /// The shares that must hit between two bursts.
    const BUILD_UP: f32 = 5.0;
    const RADIUS: f32 = 80.0;
    const SHARE: f32 = 1.0;
    let ailments = offence.room.foes[hit.foe].ailments;
    if ailments.is_burning() && ailments.is_chilled() && offence.fills(hit.share / BUILD_UP) {
        offence.blast(Circle::new(hit.at, RADIUS), SHARE);
    }
}

pub fn chain_lightning(offence: &mut Offence, hit: Trigger) {
    const LEAPS: u32 = 2;
    const RANGE: f32 = 170.0;
    const SHARE: f32 = 0.35;
    if hit.form.is_none() {
        return;
    }
    let (mut from, mut met) = (hit.at, offence.room.foes[hit.foe].bit);
    for _ in 0..LEAPS {
        let next =
            offence.nearest_foe(from, |foe| foe.bit & met == 0 && foe.body.centre().distance(from) < RANGE);
        let Some(next) = next else { break };
        offence.zap(from, next, SHARE * hit.share);
        (from, met) = (offence.room.foes[next].body.centre(), met | offence.room.foes[next].bit);
    }
}

pub fn call_star(offence: &mut Offence, hit: Trigger) {
    /// The shares that must hit between two stars.
    const BUILD_UP: f32 = 5.0;
    const RADIUS: f32 = 60.0;
    const SHARE: f32 = 1.4;
    if offence.fills(hit.share / BUILD_UP) {
        offence.blast(Circle::new(hit.at, RADIUS), SHARE);
    }
}

pub fn reap(offence: &mut Offence, hit: Trigger) {
    /// The fractions of their hit points at which enemies and bosses are reaped.
    const ENEMY_END: f32 = 0.3;
    const BOSS_END: f32 = 0.12;
    let foe = offence.room.foes[hit.foe];
    let end = if foe.species.rank == Rank::Boss { BOSS_END } else { ENEMY_END };
    if foe.can_be_hit() && foe.hp as f32 <= end * foe.full_hp as f32 {
        offence.show(hit.at);
        let share = 1.0 + foe.hp as f32 / offence.hero().power as f32;
        offence.strike(hit.foe, share);
    }
}

pub fn explode(offence: &mut Offence, kill: Trigger) {
    const RADIUS: f32 = 100.0;
    const SHARE: f32 = 3.0;
    offence.blast(Circle::new(kill.at, RADIUS), SHARE);
}

pub fn spread_fire(offence: &mut Offence, kill: Trigger) {
    const FLAMES: u32 = 6;
    const RADIUS: f32 = 62.0;
    const SHARE: f32 = 1.2;
    for way in fan(FLAMES, TAU / FLAMES as f32) {
        offence.throw(offence.slash(Form::Flame, FLOOR.clamp(kill.at + way * RADIUS), Vec2::ZERO, SHARE));
    }
}

pub fn leech(offence: &mut Offence, kill: Trigger) {
    const KILLS: f32 = 6.0;
    const HP: u32 = 5;
    if !offence.room.foes[kill.foe].is_worthless && offence.fills(1.0 / KILLS) {
        offence.hero().heal(HP);
        let hero = offence.hero().body.centre();
        offence.show(hero);
    }
}
