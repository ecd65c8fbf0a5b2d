//! Moves the foes and projectiles for a tick, and finds what they hit (U4 to U6).

use glam::Vec2;

use super::attack::{Attack, fan};
use super::bestiary::Species;
use super::event::Event;
use super::foe::{Foe, FoeEvent};
use super::hero::{self, Hero};
use super::projectile::{BOLT_RADIUS, Bolt, Projectile, Slash};
use super::room::Room;
use crate::base::{Interpolated, Random};
use crate::input::MAX_PLAYERS;

/// A hit that is about to land on a hero.
#[derive(Clone, Copy)]
pub struct Hit {
    pub attacker: &'static Species,
    pub power: u32,
    /// Knockback pushes away from this point.
    pub from: Vec2,
}

/// By seat.
pub type Hits = [Option<Hit>; MAX_PLAYERS];

impl Hit {
    fn by(foe: &Foe, from: Vec2) -> Self {
        Self { attacker: foe.species, power: foe.power, from }
    }
}

/// Returns the first area attack that hits each hero.
pub fn move_foes(room: &mut Room, heroes: &[Hero], random: &mut Random, events: &mut Vec<Event>) -> Hits {
    let mut hits = Hits::default();
    for foe in &mut room.foes {
        let Some(event) = foe.tick(hero::nearest(heroes, foe.body.centre()), &room.layout, random) else {
            continue;
        };
        events.push(Event::Foe(*foe, event));
        match event {
            FoeEvent::AttackStarted(Attack::Shoot { count, spacing, speed }) => {
                room.bolts.extend(fan(count, spacing).map(|rotation| Bolt {
                    projectile: Projectile {
                        position: Interpolated::new(foe.body.centre()),
                        velocity: rotation.rotate(foe.heading) * speed,
                        radius: BOLT_RADIUS,
                    },
                    power: foe.power,
                    shooter: foe.species,
                }))
            }
            FoeEvent::Impact(attack) => {
                for (hit, hero) in hits.iter_mut().zip(heroes) {
                    let area = foe.impact_areas(attack).find(|area| area.touches(hero.hurtbox()));
                    *hit = hit.or(area.map(|area| Hit::by(foe, area.centre)));
                }
            }
            _ => {}
        }
    }
    hits
}

/// Returns a bolt's hit on each hero. Bolts pass through an immune hero, and expire once the room is cleared.
pub fn move_bolts(room: &mut Room, heroes: &[Hero], events: &mut Vec<Event>) -> Hits {
    let is_cleared = room.is_open();
    let mut hits = Hits::default();
    room.bolts.retain_mut(|Bolt { projectile, power, shooter }| {
        if !projectile.fly(&room.layout) || is_cleared {
            events.push(Event::ProjectileExpired { at: projectile.position.now() });
            return false;
        }
        let is_struck =
            |hero: &Hero| projectile.circle().touches(hero.hurtbox()) && !hero.immunity.is_running();
        let Some(seat) = heroes.iter().position(is_struck) else { return true };
        hits[seat] = Some(Hit {
            attacker: shooter,
            power: *power,
            from: heroes[seat].body.centre() - projectile.velocity,
        });
        false
    });
    hits
}

/// Each slash takes its hero's power off the nearest foe that it touches.
pub fn move_slashes(slashes: &mut Vec<Slash>, room: &mut Room, heroes: &[Hero], events: &mut Vec<Event>) {
    slashes.retain_mut(|slash| {
        let is_flying = slash.fly(&room.layout);
        let arc = slash.projectile.circle();
        if !is_flying {
            events.push(Event::ProjectileExpired { at: arc.centre });
            return false;
        }
        let gap = |foe: &Foe| foe.body.centre().distance(arc.centre) - foe.body.radius;
        let can_hit = |foe: &&mut Foe| foe.hp > 0 && !foe.has_met(slash.swing) && !foe.is_airborne();
        let touched = room.foes.iter_mut().filter(can_hit).filter(|foe| foe.body.circle().touches(arc));
        let Some(foe) = touched.min_by(|a, b| gap(a).total_cmp(&gap(b))) else { return true };
        let at = arc.centre.midpoint(foe.body.centre());
        let direction = slash.projectile.velocity.normalize();
        foe.meet(slash.swing);
        if foe.blocks(direction) {
            events.push(Event::SlashBlocked { at, direction });
            return false;
        }
        foe.take_hit(heroes[slash.swing.seat].power, direction);
        events.push(Event::SlashHit { at, direction });
        let pierces = slash.pierces > 0;
        slash.pierces = slash.pierces.saturating_sub(1);
        pierces
    });
}

/// The hit from the first foe that touches the hero (U5).
pub fn contact_hit(room: &Room, hero: &Hero) -> Option<Hit> {
    let touches = |foe: &&Foe| !foe.is_airborne() && foe.body.circle().touches(hero.body.circle());
    room.foes.iter().find(touches).map(|foe| Hit::by(foe, foe.body.centre()))
}
