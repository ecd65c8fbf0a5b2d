//! Who hurts whom on a tick (U4 to U6).

use glam::Vec2;

use super::attack::{Attack, fan};
use super::bestiary::Species;
use super::foe::{Deed, Foe};
use super::missile::{BOLT_RADIUS, Bolt, Flight};
use super::rules::{Event, Umbra};
use crate::base::{Circle, Interpolated};
use crate::engine::rules::Phase;

/// Bolts and blows to the floor must reach this near to the hero's centre, so that a graze is a miss.
const HERO_CORE: f32 = 12.0;

/// A hit that is about to land on the hero.
#[derive(Clone, Copy)]
pub struct Blow {
    by: &'static Species,
    power: u32,
    from: Vec2,
}

impl Blow {
    fn of(foe: &Foe, from: Vec2) -> Self {
        Self { by: foe.species, power: foe.power, from }
    }
}

impl Umbra {
    fn core(&self) -> Circle {
        Circle::new(self.hero.body.centre(), HERO_CORE)
    }

    pub(super) fn move_foes(&mut self, events: &mut Vec<Event>) -> Option<Blow> {
        let (core, room, mut blow) = (self.core(), &mut self.room, None);
        for foe in &mut room.foes {
            let Some(deed) = foe.act(core.centre, &room.layout, &mut self.random) else { continue };
            events.push(Event::Did { foe: *foe, deed });
            match deed {
                Deed::Began(Attack::Shoot { count, apart, speed }) => {
                    room.bolts.extend(fan(count, apart).map(|turn| {
                        let (position, velocity) =
                            (Interpolated::new(foe.body.centre()), turn.rotate(foe.heading) * speed);
                        Bolt {
                            flight: Flight { position, velocity, radius: BOLT_RADIUS },
                            power: foe.power,
                            shooter: foe.species,
                        }
                    }))
                }
                Deed::Struck(attack) => {
                    let hit = foe.patches(attack).find(|patch| patch.touches(core));
                    blow = blow.or(hit.map(|patch| Blow::of(foe, patch.centre)));
                }
                _ => {}
            }
        }
        blow
    }

    /// Bolts fizzle out once their room is won.
    pub(super) fn fly_bolts(&mut self, events: &mut Vec<Event>) -> Option<Blow> {
        let (core, is_won, mut blow) = (self.core(), self.room.is_open(), None);
        self.room.bolts.retain_mut(|Bolt { flight, power, shooter }| {
            let is_flying = flight.fly(&self.room.layout) && !is_won;
            let hits = is_flying && flight.circle().touches(core) && !self.hero.immunity.is_running();
            if hits {
                blow = Some(Blow { by: shooter, power: *power, from: core.centre - flight.velocity });
            } else if !is_flying {
                events.push(Event::Spent { at: flight.position.now() });
            }
            is_flying && !hits
        });
        blow
    }

    pub(super) fn fly_slashes(&mut self, events: &mut Vec<Event>) {
        self.slashes.retain_mut(|slash| {
            let (is_flying, arc) = (slash.fly(&self.room.layout), slash.flight.circle());
            if !is_flying {
                events.push(Event::Spent { at: arc.centre });
                return false;
            }
            let gap = |foe: &Foe| foe.body.centre().distance(arc.centre) - foe.body.radius;
            let can_meet = |foe: &&mut Foe| foe.hp > 0 && foe.last_throw < slash.throw && !foe.is_airborne();
            let touched =
                self.room.foes.iter_mut().filter(can_meet).filter(|foe| foe.body.circle().touches(arc));
            let Some(foe) = touched.min_by(|a, b| gap(a).total_cmp(&gap(b))) else { return true };
            let (at, along) = (arc.centre.midpoint(foe.body.centre()), slash.flight.velocity.normalize());
            foe.last_throw = slash.throw;
            if foe.blocks(along) {
                events.push(Event::Blocked { at, along });
                return false;
            }
            foe.suffer(self.hero.power, along);
            events.push(Event::Struck { at, along });
            slash.pierces.checked_sub(1).inspect(|&left| slash.pierces = left).is_some()
        });
    }

    pub(super) fn bury_foes(&mut self, events: &mut Vec<Event>) {
        while let Some(index) = self.room.foes.iter().position(|foe| foe.hp == 0) {
            let foe = self.room.foes.remove(index);
            self.room.split(&foe, &mut self.random);
            events.push(Event::Killed { foe, points: self.tally.count_kill(&foe) });
        }
    }

    /// The hero takes `blow`, or else a foe's touch, unless still immune.
    pub(super) fn hurt_hero(&mut self, blow: Option<Blow>, events: &mut Vec<Event>) {
        self.hero.immunity.tick();
        let touches = |foe: &&Foe| !foe.is_airborne() && foe.body.circle().touches(self.hero.body.circle());
        let touch = || self.room.foes.iter().find(touches).map(|foe| Blow::of(foe, foe.body.centre()));
        let Some(blow) = blow.or_else(touch).filter(|_| !self.hero.immunity.is_running()) else { return };
        let life_lost = self.hero.suffer(blow.power, blow.from);
        if self.hero.lives == 0 {
            (self.phase, self.killer) = (Phase::Over, Some(blow.by));
            self.slashes.clear();
            self.room.bolts.clear();
            events.push(Event::Died);
        } else {
            events.push(if life_lost { Event::LifeLost } else { Event::Hurt });
        }
    }
}
