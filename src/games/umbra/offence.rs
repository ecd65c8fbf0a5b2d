//! What the heroes do to foes on one tick: slashes, blasts and burns, and the relics' hooks on each (U4, D7).
//!
//! A relic sees only a [`Trigger`], and acts only through [`Offence`]. What it does makes new triggers, which the
//! hero's other relics see in turn. So relics combine without knowing of each other.

use std::collections::VecDeque;

use glam::Vec2;

use super::event::Event;
use super::foe::Foe;
use super::hero::{self, Hero, Stat};
use super::inventory::{HeldRelic, Lineage, RelicKind};
use super::projectile::{Flight, Form, Projectile, Slash, Swing};
use super::room::Room;
use crate::base::{Circle, Random};
use crate::input::Input;

/// Relics throw nothing while this many slashes fly, which bounds the cost of a frame.
pub const MAX_SLASHES: usize = 96;
/// Offspring weaker than this share of the hero's power are not made.
const MIN_SHARE: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Swing,
    Roll,
    Hurt,
    Hit,
    Kill,
    Bounce,
    /// A slash ended without being spent on a foe.
    Expire,
}

#[derive(Clone, Copy, Debug)]
pub struct Trigger {
    moment: Moment,
    seat: usize,
    lineage: Lineage,
    pub at: Vec2,
    pub direction: Vec2,
    /// How strong it was, as a share of the hero's power.
    pub share: f32,
    /// The slash that did it, if one did.
    pub form: Option<Form>,
    /// An index into the room's foes. Only a hit and a kill have one that means anything.
    pub foe: usize,
}

impl Trigger {
    fn by_slash(moment: Moment, slash: &Slash) -> Self {
        let Slash { swing: Swing { seat, .. }, lineage, share, form, .. } = *slash;
        let (at, direction) = (slash.centre(), slash.direction());
        Self { moment, seat, lineage, at, direction, share, form: Some(form), foe: 0 }
    }

    pub fn is_by_missile(self) -> bool {
        self.form.is_some_and(Form::is_missile)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Hook {
    /// Applies once, as the relic is taken.
    Gain(Stat),
    /// Changes each of the hero's slashes as it starts, whatever threw it.
    Throw(fn(&mut Slash, &mut Random)),
    /// Runs for each of them on each tick.
    Fly(fn(&mut Offence, &mut Slash)),
    Tick(fn(&mut Offence)),
    On(Moment, fn(&mut Offence, Trigger)),
}

/// The relic whose hook is running.
#[derive(Clone, Copy, Default)]
struct Acting {
    seat: usize,
    /// Its index in that hero's inventory.
    slot: usize,
    /// The lineage of what it makes.
    lineage: Lineage,
}

pub struct Offence<'a> {
    pub room: &'a mut Room,
    pub random: &'a mut Random,
    heroes: &'a mut [Hero],
    slashes: &'a mut Vec<Slash>,
    events: &'a mut Vec<Event>,
    /// It is passed in, since the table of relics is built on this file.
    hooks_of: fn(RelicKind) -> &'static [Hook],
    triggers: VecDeque<Trigger>,
    acting: Acting,
}

impl<'a> Offence<'a> {
    pub fn new(
        room: &'a mut Room,
        heroes: &'a mut [Hero],
        slashes: &'a mut Vec<Slash>,
        random: &'a mut Random,
        events: &'a mut Vec<Event>,
        hooks_of: fn(RelicKind) -> &'static [Hook],
    ) -> Self {
        Self {
            room,
            random,
            heroes,
            slashes,
            events,
            hooks_of,
            triggers: VecDeque::new(),
            acting: Acting::default(),
        }
    }

    /// Dead foes stay in the room, so that every trigger's index holds.
    pub fn tick(mut self, inputs: &[Input]) {
        for (seat, &input) in inputs.iter().enumerate() {
            self.swing(seat, input);
            self.each_hook(seat, Lineage::default(), |offence, hook| {
                if let Hook::Tick(effect) = hook {
                    effect(offence);
                }
            });
        }
        self.move_slashes();
        for index in 0..self.room.foes.len() {
            if let Some(burn) = self.room.foes[index].ailments.tick() {
                let trigger = Trigger {
                    lineage: burn.lineage,
                    share: burn.share,
                    foe: index,
                    ..self.by_hero(Moment::Hit, burn.seat)
                };
                self.damage(trigger);
            }
        }
        self.answer_triggers();
    }

    /// Tells a hero's relics of a roll or a wound.
    pub fn announce(mut self, moment: Moment, seat: usize) {
        self.triggers.push_back(self.by_hero(moment, seat));
        self.answer_triggers();
    }

    fn by_hero(&self, moment: Moment, seat: usize) -> Trigger {
        let hero = &self.heroes[seat];
        let (at, direction, share) = (hero.body.centre(), hero.slash_direction(), hero.arc_share);
        Trigger { moment, seat, lineage: Lineage::default(), at, direction, share, form: None, foe: 0 }
    }

    fn swing(&mut self, seat: usize, input: Input) {
        let Some(arcs) = self.heroes[seat].swing(input) else { return };
        arcs.for_each(|arc| self.launch(arc));
        self.events.push(Event::Slashed { seat });
        self.triggers.push_back(self.by_hero(Moment::Swing, seat));
    }

    fn launch(&mut self, mut slash: Slash) {
        let relics = &self.heroes[slash.swing.seat].inventory.relics;
        for hook in relics.iter().flat_map(|held| (self.hooks_of)(held.kind)) {
            if let Hook::Throw(effect) = hook {
                effect(&mut slash, self.random);
            }
        }
        self.slashes.push(slash);
    }

    fn each_hook(&mut self, seat: usize, lineage: Lineage, mut run: impl FnMut(&mut Self, Hook)) {
        for slot in 0..self.heroes[seat].inventory.relics.len() {
            let kind = self.heroes[seat].inventory.relics[slot].kind;
            self.acting = Acting { seat, slot, lineage: lineage.with(kind) };
            (self.hooks_of)(kind).iter().for_each(|&hook| run(self, hook));
        }
    }

    fn answer_triggers(&mut self) {
        while let Some(trigger) = self.triggers.pop_front() {
            self.each_hook(trigger.seat, trigger.lineage, |offence, hook| match hook {
                Hook::On(moment, effect)
                    if moment == trigger.moment && !trigger.lineage.includes(offence.held().kind) =>
                {
                    effect(offence, trigger)
                }
                _ => {}
            });
        }
    }

    /// Slashes that are thrown meanwhile wait for the next tick.
    fn move_slashes(&mut self) {
        let mut index = 0;
        for _ in 0..self.slashes.len() {
            let mut slash = self.slashes[index];
            if self.move_slash(&mut slash) {
                self.slashes[index] = slash;
                index += 1;
            } else {
                self.slashes.remove(index);
            }
        }
    }

    /// Says whether the slash flies on.
    fn move_slash(&mut self, slash: &mut Slash) -> bool {
        match slash.fly(&self.room.layout) {
            Flight::Flying => {}
            Flight::Bounced => self.triggers.push_back(Trigger::by_slash(Moment::Bounce, slash)),
            Flight::Ended => {
                if slash.form == Form::Arc {
                    self.events.push(Event::ProjectileExpired { at: slash.centre() });
                }
                self.triggers.push_back(Trigger::by_slash(Moment::Expire, slash));
                return false;
            }
        }
        self.each_hook(slash.swing.seat, slash.lineage, |offence, hook| {
            if let Hook::Fly(effect) = hook {
                effect(offence, slash);
            }
        });
        let arc = slash.projectile.circle();
        let is_new = |foe: &Foe| slash.met.map_or(!foe.has_met(slash.swing), |met| met & foe.bit == 0);
        self.nearest_foe(arc.centre, |foe| is_new(foe) && foe.body.circle().touches(arc))
            .is_none_or(|index| self.meet(slash, index))
    }

    /// Says whether the slash flies on.
    fn meet(&mut self, slash: &mut Slash, index: usize) -> bool {
        let foe = &mut self.room.foes[index];
        let (at, direction) = (slash.centre().midpoint(foe.body.centre()), slash.direction());
        foe.meet(slash.swing);
        slash.met = slash.met.map(|met| met | foe.bit);
        if foe.blocks(direction) && !slash.ignores_shields {
            self.events.push(Event::SlashBlocked { at, direction });
            return false;
        }
        if slash.lineage.maker.is_some() {
            self.events.push(Event::Grazed { at });
        } else {
            // Only the blade staggers, and Descent's not twice over, or a quick build would hold a foe still for ever.
            if slash.met.is_none() || !foe.body.is_reeling() {
                foe.stagger(direction);
            }
            foe.flinch();
            self.events.push(Event::SlashHit { at, direction });
        }
        let at = foe.body.centre();
        self.hit(Trigger { at, foe: index, ..Trigger::by_slash(Moment::Hit, slash) });
        let pierces = slash.pierces > 0;
        slash.pierces = slash.pierces.saturating_sub(1);
        pierces
    }

    fn hit(&mut self, trigger: Trigger) {
        self.triggers.push_back(trigger);
        self.damage(trigger);
    }

    fn damage(&mut self, trigger: Trigger) {
        let (hero, foe) = (&mut self.heroes[trigger.seat], &mut self.room.foes[trigger.foe]);
        if !foe.can_be_hit() {
            return;
        }
        let lost = foe.take_damage(libm::roundf(hero.power as f32 * trigger.share).max(1.0) as u32);
        hero.inventory.credit(trigger.lineage, lost);
        foe.last_swing.seat = trigger.seat;
        if foe.hp == 0 {
            // A foe dies but once, so a kill can start a new lineage, and one blast can set off the next.
            let (at, lineage) = (foe.body.centre(), Lineage::default());
            self.triggers.push_back(Trigger { moment: Moment::Kill, at, lineage, ..trigger });
        }
    }
}

/// What a relic's effect can do.
impl Offence<'_> {
    pub fn hero(&mut self) -> &mut Hero {
        &mut self.heroes[self.acting.seat]
    }

    pub fn held(&mut self) -> &mut HeldRelic {
        &mut self.heroes[self.acting.seat].inventory.relics[self.acting.slot]
    }

    /// The seat and the lineage of what the relic makes.
    pub fn origin(&self) -> (usize, Lineage) {
        (self.acting.seat, self.acting.lineage)
    }

    /// Adds to the relic's meter. If that fills it, empties it and says so.
    pub fn fills(&mut self, amount: f32) -> bool {
        let meter = &mut self.held().meter;
        *meter += amount;
        let is_full = *meter >= 1.0;
        if is_full {
            *meter = 0.0;
        }
        is_full
    }

    /// Adds to the relic's meter, which stays full once it is. Says whether that filled it.
    pub fn charge(&mut self, amount: f32) -> bool {
        let meter = &mut self.held().meter;
        std::mem::replace(meter, (*meter + amount).min(1.0)) < 1.0 && *meter == 1.0
    }

    /// If the relic's meter is full, empties it and says so.
    pub fn discharge(&mut self) -> bool {
        self.fills(0.0)
    }

    /// Takes a bolt that `circle` touches out of the air, for a full meter.
    pub fn parry(&mut self, circle: Circle) -> Option<Projectile> {
        let index = self.room.bolts.iter().position(|bolt| bolt.projectile.circle().touches(circle))?;
        let bolt = self.discharge().then(|| self.room.bolts.remove(index).projectile)?;
        self.show(bolt.position.now());
        Some(bolt)
    }

    pub fn nearest_hero(&self, point: Vec2) -> Vec2 {
        hero::nearest(self.heroes, point)
    }

    /// Of the foes that can be hit and are `wanted`, the one whose edge is nearest.
    pub fn nearest_foe(&self, from: Vec2, wanted: impl Fn(&Foe) -> bool) -> Option<usize> {
        let gap = |foe: &Foe| foe.body.centre().distance(from) - foe.body.radius;
        let foes = self.room.foes.iter().enumerate().filter(|(_, foe)| foe.can_be_hit() && wanted(foe));
        foes.min_by(|a, b| gap(a.1).total_cmp(&gap(b.1))).map(|(index, _)| index)
    }

    /// Whether the hero has a slash of this form in the air, with time left.
    pub fn is_flying(&self, form: Form) -> bool {
        self.slashes.iter().any(|slash| {
            slash.form == form && slash.swing.seat == self.acting.seat && slash.lifetime.is_running()
        })
    }

    /// A slash of the relic's own, to be [thrown](Self::throw).
    pub fn slash(&self, form: Form, from: Vec2, direction: Vec2, share: f32) -> Slash {
        let hero = &self.heroes[self.acting.seat];
        Slash {
            share,
            lineage: self.acting.lineage,
            ..Slash::new(form, hero.swing, from, direction, hero.slash_stats)
        }
    }

    pub fn throw(&mut self, slash: Slash) {
        if self.slashes.len() < MAX_SLASHES && slash.share >= MIN_SHARE {
            self.launch(slash);
        }
    }

    /// Hits a foe at once, past any shield.
    pub fn strike(&mut self, foe: usize, share: f32) {
        let (Acting { seat, lineage, .. }, at) = (self.acting, self.room.foes[foe].body.centre());
        if share >= MIN_SHARE {
            self.hit(Trigger { lineage, at, share, foe, ..self.by_hero(Moment::Hit, seat) });
        }
    }

    pub fn zap(&mut self, from: Vec2, foe: usize, share: f32) {
        if share >= MIN_SHARE {
            self.events.push(Event::Zapped { from, to: self.room.foes[foe].body.centre() });
            self.strike(foe, share);
        }
    }

    pub fn blast(&mut self, area: Circle, share: f32) {
        let relic = self.held().kind;
        self.events.push(Event::Blasted { relic, area });
        for index in 0..self.room.foes.len() {
            let foe = &self.room.foes[index];
            if foe.can_be_hit() && foe.body.circle().touches(area) {
                self.strike(index, share);
            }
        }
    }

    pub fn show(&mut self, at: Vec2) {
        let relic = self.held().kind;
        self.events.push(Event::RelicActed { relic, at });
    }
}
