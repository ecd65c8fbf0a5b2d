//! What both modes are made of: heroes in a room, and the order in which things happen to them on a tick.

use std::rc::Rc;

use glam::{Vec2, vec2};

use super::combat::{self, Hit};
use super::creation::Creation;
use super::event::Event;
use super::hazard::Cause;
use super::hero::{self, FULL_HP, Handling, Hero};
use super::layout::{Layout, door};
use super::offence::{Moment, Offence};
use super::projectile::Slash;
use super::relics;
use super::room::Room;
use super::tally::Tally;
use super::treasure::{MAX_LIVES, Treasure};
use crate::base::{Direction, Random};
use crate::engine::rules::{Phase, seat_offset};
use crate::input::{Action, Input, any_pressed};

pub const STARTING_LIVES: u32 = 3;
const START: Vec2 = vec2(250.0, 380.0);
/// How far inside the door the hero enters a room, in units.
const ENTRY_DISTANCE: f32 = 30.0;
/// How far apart two heroes start, and come through a door.
const START_SPACING: f32 = 90.0;
const ENTRY_SPACING: f32 = 48.0;

#[derive(Clone)]
pub struct Crawl {
    pub phase: Phase,
    /// The seed that replays this run. A restart draws a new one.
    pub seed: u64,
    pub creation: Creation,
    /// By seat.
    pub heroes: Vec<Hero>,
    /// The heroes share them.
    pub lives: u32,
    pub room: Room,
    pub slashes: Vec<Slash>,
    pub tally: Tally,
    /// Who lost the last life, and to what.
    pub death: Option<(usize, Cause)>,
    pub random: Random,
}

/// The heroes as they stand in the first room.
pub fn new_heroes(players: usize, layout: &Layout, handling: &'static Handling) -> Vec<Hero> {
    let start = |seat| START + Vec2::X * START_SPACING * seat_offset(seat, players);
    (0..players)
        .map(|seat| Hero::new(seat, layout.place_near(start(seat), hero::RADIUS, |_| true), handling))
        .collect()
}

impl Crawl {
    pub fn new(seed: u64, heroes: Vec<Hero>, room: Room, random: Random) -> Self {
        Self {
            phase: Phase::Ready,
            seed,
            creation: Creation::default(),
            heroes,
            lives: STARTING_LIVES,
            room,
            slashes: Vec::new(),
            tally: Tally::default(),
            death: None,
            random,
        }
    }

    /// Skips character creation, and keeps what was chosen for the run `before`.
    pub fn follow(&mut self, before: &Self) {
        for (new, old) in self.heroes.iter_mut().zip(&before.heroes) {
            new.identity = old.identity.clone();
        }
        self.phase = Phase::Playing;
    }

    pub fn begin_tick(&mut self) {
        for Hero { body, inventory, .. } in &mut self.heroes {
            body.position.begin_tick();
            inventory.relics.iter_mut().for_each(|held| held.companion.begin_tick());
        }
        let foes = self.room.foes.iter_mut().map(|foe| &mut foe.body.position);
        let slashes = self.slashes.iter_mut().map(|slash| &mut slash.projectile.position);
        let bolts = self.room.bolts.iter_mut().map(|bolt| &mut bolt.projectile.position);
        for position in foes.chain(slashes).chain(bolts) {
            position.begin_tick();
        }
    }

    /// Knockback runs in every phase, so that the killing hit still throws the hero back.
    pub fn end_tick(&mut self) {
        let grounded = self.room.foes.iter_mut().filter(|foe| !foe.is_airborne()).map(|foe| &mut foe.body);
        for body in grounded.chain(self.heroes.iter_mut().map(|hero| &mut hero.body)) {
            body.tick_knockback(&self.room.layout);
        }
    }

    pub fn create_characters(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.creation.tick(&mut self.heroes, inputs, events);
        if any_pressed(inputs, Action::CONFIRM) {
            self.phase = Phase::Playing;
            events.push(Event::Started);
        }
    }

    /// Moves the heroes, and returns the door that one of them went through.
    pub fn walk(&mut self, inputs: &[Input], events: &mut Vec<Event>) -> Option<Direction> {
        let mut exit = None;
        for (seat, &input) in inputs.iter().enumerate() {
            if self.heroes[seat].tick_roll(input) {
                events.push(Event::Rolled { seat });
                self.offence(events).announce(Moment::Roll, seat);
            }
            let hero = &mut self.heroes[seat];
            let stopped = hero.walk(input, &self.room.layout);
            if hero.wants_lock_on(input)
                && let Some(foe) = self.room.target_for(hero.body.centre())
            {
                hero.aim_at(foe.body.centre());
            }
            exit = exit.or(self.room.exit(hero.body.centre(), stopped));
        }
        exit
    }

    pub fn fight(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        let was_open = self.room.is_open();
        let area_hits = combat::move_foes(&mut self.room, &self.heroes, &mut self.random, events);
        let bolt_hits = combat::move_bolts(&mut self.room, &self.heroes, events);
        let hazard_hits = combat::tick_hazards(&mut self.room, &self.heroes, &mut self.random, events);
        for foe in self.room.spawn_due(&self.heroes) {
            events.push(Event::FoeSpawned { at: foe.body.centre() });
        }
        self.room.start_wave_if_due(&self.heroes, &mut self.random);
        self.offence(events).tick(inputs);
        self.remove_dead_foes(events);
        for seat in 0..self.heroes.len() {
            let hero = &mut self.heroes[seat];
            hero.immunity.tick();
            if !hero.is_safe()
                && self.phase == Phase::Playing
                && let Some(hit) = area_hits[seat]
                    .or(bolt_hits[seat])
                    .or(hazard_hits[seat])
                    .or_else(|| combat::contact_hit(&self.room, hero))
            {
                self.hurt_hero(seat, hit, events);
            }
        }
        self.take_treasure(events);
        if self.room.is_open() && !was_open {
            events.push(Event::DoorsOpened);
        }
    }

    /// Whoever goes through a door takes the other along. `next` makes the room behind it, once they are there.
    pub fn go_through(&mut self, side: Direction, events: &mut Vec<Event>, next: impl FnOnce(&Self) -> Room) {
        let from: Vec<Vec2> = self.heroes.iter().map(|hero| hero.body.centre()).collect();
        self.tally.rooms = self.tally.rooms.saturating_add(1);
        self.place_heroes(side);
        self.slashes.clear();
        let next = next(self);
        events.push(Event::RoomLeft { room: Rc::new(std::mem::replace(&mut self.room, next)), side, from });
    }

    /// As if they had just left the last room by its door on `side`.
    pub fn place_heroes(&mut self, side: Direction) {
        let players = self.heroes.len();
        for (seat, hero) in self.heroes.iter_mut().enumerate() {
            let along_wall = side.vector().perp().abs() * ENTRY_SPACING * seat_offset(seat, players);
            hero.place(door(side.opposite()) + side.vector() * ENTRY_DISTANCE + along_wall);
            hero.has_chosen = false;
        }
    }

    pub fn gain_life(&mut self) {
        self.lives = MAX_LIVES.min(self.lives + 1);
    }

    fn offence<'a>(&'a mut self, events: &'a mut Vec<Event>) -> Offence<'a> {
        Offence::new(
            &mut self.room,
            &mut self.heroes,
            &mut self.slashes,
            &mut self.random,
            events,
            relics::hooks_of,
        )
    }

    fn remove_dead_foes(&mut self, events: &mut Vec<Event>) {
        while let Some(index) = self.room.foes.iter().position(|foe| foe.hp == 0) {
            let foe = self.room.foes.remove(index);
            self.room.split(&foe, &mut self.random);
            let (points, slayer) = (self.tally.count_kill(&foe), &mut self.heroes[foe.last_swing.seat]);
            slayer.score = slayer.score.saturating_add(points);
            events.push(Event::FoeKilled { foe, points });
        }
    }

    fn hurt_hero(&mut self, seat: usize, hit: Hit, events: &mut Vec<Event>) {
        let hero = &mut self.heroes[seat];
        let had_ward = hero.has_ward;
        hero.take_hit(hit.power, hit.from);
        if hero.hp > 0 {
            events.push(if had_ward { Event::Warded { seat } } else { Event::Hurt { seat } });
        } else if self.lives > 1 {
            self.lives -= 1;
            hero.hp = FULL_HP;
            events.push(Event::LifeLost { seat });
        } else {
            (self.lives, self.phase, self.death) = (0, Phase::Over, Some((seat, hit.cause)));
            self.clear_the_air();
            return events.push(Event::Died { seat });
        }
        self.offence(events).announce(Moment::Hurt, seat);
    }

    /// Nothing is left hanging once a run has ended.
    pub fn clear_the_air(&mut self) {
        self.slashes.clear();
        self.room.bolts.clear();
        self.room.hazards.clear();
    }

    fn take_treasure(&mut self, events: &mut Vec<Event>) {
        for seat in 0..self.heroes.len() {
            while let Some(index) = self.room.pickups.iter().position(|pickup| {
                pickup.is_for(&self.heroes[seat]) && pickup.circle().touches(self.heroes[seat].body.circle())
            }) {
                let pickup = self.room.pickups.remove(index);
                match pickup.treasure {
                    Treasure::Weapon(weapon) => self.heroes[seat].add_weapon(weapon),
                    Treasure::Heart => self.gain_life(),
                }
                events.push(Event::PickedUp { seat, pickup });
            }
        }
        for spare in
            self.room.pickups.extract_if(.., |pickup| !self.heroes.iter().any(|hero| pickup.is_for(hero)))
        {
            events.push(Event::WeaponSpurned { at: spare.at });
        }
    }
}
