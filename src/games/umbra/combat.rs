//! Moves the foes, their bolts and the hazards for a tick, and finds which heroes they hit (U5).

use glam::Vec2;

use super::attack::{Attack, Threat, fan};
use super::event::Event;
use super::foe::{Foe, FoeEvent};
use super::hazard::{Cause, Hazard};
use super::hero::{self, Hero};
use super::projectile::Bolt;
use super::room::Room;
use crate::base::Random;
use crate::input::MAX_PLAYERS;

/// A hit that is about to land on a hero.
#[derive(Clone, Copy)]
pub struct Hit {
    pub cause: Cause,
    pub power: u32,
    /// Knockback pushes away from this point.
    pub from: Vec2,
}

/// By seat.
pub type Hits = [Option<Hit>; MAX_PLAYERS];

impl Hit {
    fn by(foe: &Foe, from: Vec2) -> Self {
        Self { cause: Cause::Foe(foe.species), power: foe.power, from }
    }
}

/// Returns the first area attack that hits each hero.
pub fn move_foes(room: &mut Room, heroes: &[Hero], random: &mut Random, events: &mut Vec<Event>) -> Hits {
    let (mut hits, mut summons) = (Hits::default(), Vec::new());
    for foe in &mut room.foes {
        let Some(event) = foe.tick(hero::nearest(heroes, foe.body.centre()), &room.layout, random) else {
            continue;
        };
        events.push(Event::Foe(*foe, event));
        match event {
            FoeEvent::AttackStarted(Attack::Shoot { count, spacing, speed }) => {
                room.bolts.extend(fan(count, spacing).map(|rotation| {
                    Bolt::new(foe.species, foe.power, foe.body.centre(), rotation.rotate(foe.heading) * speed)
                }))
            }
            FoeEvent::AttackStarted(beam @ Attack::Beam { turn_rate, .. }) => {
                let lanes = foe.lanes(beam, &room.layout);
                room.hazards.extend(lanes.map(|lane| Hazard::beam(foe, lane, turn_rate)))
            }
            FoeEvent::AttackStarted(Attack::Summon { count }) => {
                summons.extend(foe.species.summons.map(|minion| (minion, count)))
            }
            FoeEvent::Lobbed(kind, area) => {
                room.hazards.push(Hazard::new(kind, Threat::Area(area), foe.power, Cause::Foe(foe.species)))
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
    for (minion, count) in summons {
        room.summon(minion, count, heroes, random);
    }
    hits
}

/// Springs the traps, and returns a hazard's hit on each hero. All is calm once the room is cleared.
pub fn tick_hazards(room: &mut Room, heroes: &[Hero], random: &mut Random, events: &mut Vec<Event>) -> Hits {
    if room.is_cleared() {
        room.hazards.clear();
        return Hits::default();
    }
    for hazard in &mut room.hazards {
        if hazard.tick(&room.layout) {
            events.push(Event::HazardStruck(*hazard));
        }
    }
    let is_alive = |bit| room.foes.iter().any(|foe| foe.bit == bit);
    room.hazards.retain(|hazard| hazard.active.is_running() && hazard.owner.is_none_or(is_alive));
    for trap in &mut room.traps {
        if let Some(hazard) = trap.tick(heroes, random) {
            room.hazards.push(hazard);
            events.push(Event::TrapSprung);
        }
    }
    std::array::from_fn(|seat| {
        let hurtbox = heroes.get(seat)?.hurtbox();
        let &Hazard { cause, power, threat, .. } =
            room.hazards.iter().find(|hazard| hazard.hurts(hurtbox))?;
        Some(Hit { cause, power, from: threat.nearest_circle(hurtbox.centre).centre })
    })
}

/// Returns a bolt's hit on each hero. Bolts pass through a hero who is safe, and expire once the room is cleared.
pub fn move_bolts(room: &mut Room, heroes: &[Hero], events: &mut Vec<Event>) -> Hits {
    let is_cleared = room.is_cleared();
    let mut hits = Hits::default();
    room.bolts.retain_mut(|bolt| {
        let is_flying = bolt.fly(hero::nearest(heroes, bolt.projectile.position.now()), &room.layout);
        let Bolt { projectile, power, shooter, .. } = *bolt;
        if !is_flying || is_cleared {
            events.push(Event::ProjectileExpired { at: projectile.position.now() });
            return false;
        }
        let is_struck = |hero: &Hero| projectile.circle().touches(hero.hurtbox()) && !hero.is_safe();
        let Some(seat) = heroes.iter().position(is_struck) else { return true };
        hits[seat] = Some(Hit {
            cause: Cause::Foe(shooter),
            power,
            from: heroes[seat].body.centre() - projectile.velocity,
        });
        false
    });
    hits
}

/// The hit from the first foe that touches the hero (U5).
pub fn contact_hit(room: &Room, hero: &Hero) -> Option<Hit> {
    let touches = |foe: &&Foe| !foe.is_airborne() && foe.body.circle().touches(hero.body.circle());
    room.foes.iter().find(touches).map(|foe| Hit::by(foe, foe.body.centre()))
}
