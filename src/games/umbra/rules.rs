//! A run through the dungeon: the order in which things happen on a tick (U1 to U13).

use std::rc::Rc;

use glam::{Vec2, vec2};
use rand::RngExt;

use super::bestiary::Species;
use super::body::Body;
use super::combat::{self, Hit};
use super::creation::{self, Creation};
use super::dungeon::Dungeon;
use super::event::Event;
use super::hero::{self, FULL_HP, Hero};
use super::layout::{Layout, door};
use super::projectile::Slash;
use super::room::{Room, RoomKind};
use super::snapshot::actors;
use super::tally::Tally;
use super::treasure::{MAX_LIVES, Treasure};
use crate::base::{Direction, Random, fresh_seed, seeded};
use crate::engine::rules::{Actor, MedalTier, Phase, Rules, Snapshot, seat_offset};
use crate::input::{Action, Input, any_pressed};

const START: Vec2 = vec2(250.0, 380.0);
/// How far inside the door the hero enters a room, in units.
const ENTRY_DISTANCE: f32 = 30.0;
/// How far apart two heroes start, and come through a door.
const START_SPACING: f32 = 90.0;
const ENTRY_SPACING: f32 = 48.0;
const STARTING_LIVES: u32 = 3;
const SKILL_MEDAL_ROOMS: u32 = 20;
const FEAT_MEDAL_KILLS: u32 = 3;

pub struct Umbra {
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
    pub death: Option<(usize, &'static Species)>,
    dungeon: Dungeon,
    random: Random,
}

impl Umbra {
    /// `layouts` must not be empty.
    pub fn new(seed: u64, layouts: Vec<Rc<Layout>>, players: usize) -> Self {
        let mut random = seeded(seed);
        let start = |seat| START + Vec2::X * START_SPACING * seat_offset(seat, players);
        let heroes: Vec<Hero> = (0..players)
            .map(|seat| Hero::new(seat, layouts[0].place_near(start(seat), hero::RADIUS, |_| true)))
            .collect();
        let mut dungeon = Dungeon::new(layouts, seeded(random.random()));
        let room = dungeon.room(RoomKind::Treasure, 0, &heroes, STARTING_LIVES);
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
            dungeon,
            random,
        }
    }

    fn create_characters(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.creation.tick(&mut self.heroes, inputs, events);
        if any_pressed(inputs, Action::CONFIRM) {
            self.phase = Phase::Playing;
            events.push(Event::Started);
        }
    }

    fn play(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        let mut exit = None;
        for (hero, &input) in self.heroes.iter_mut().zip(inputs) {
            let stopped = hero.walk(input, &self.room.layout);
            exit = exit.or(self.room.exit(hero.body.centre(), stopped));
        }
        if let Some(side) = exit {
            self.leave_room(side, events);
        }
        let was_open = self.room.is_open();
        let area_hits = combat::move_foes(&mut self.room, &self.heroes, &mut self.random, events);
        let bolt_hits = combat::move_bolts(&mut self.room, &self.heroes, events);
        for foe in self.room.spawn_due(&self.heroes) {
            events.push(Event::FoeSpawned { at: foe.body.centre() });
        }
        self.room.start_wave_if_due(&self.heroes, &mut self.random);
        for (seat, (hero, &input)) in self.heroes.iter_mut().zip(inputs).enumerate() {
            if let Some(arcs) = hero.swing(input) {
                self.slashes.extend(arcs);
                events.push(Event::Slashed { seat });
            }
        }
        combat::move_slashes(&mut self.slashes, &mut self.room, &self.heroes, events);
        self.remove_dead_foes(events);
        for seat in 0..self.heroes.len() {
            let hero = &mut self.heroes[seat];
            hero.immunity.tick();
            if !hero.immunity.is_running()
                && self.phase == Phase::Playing
                && let Some(hit) =
                    area_hits[seat].or(bolt_hits[seat]).or_else(|| combat::contact_hit(&self.room, hero))
            {
                self.hurt_hero(seat, hit, events);
            }
        }
        self.take_treasure(events);
        if self.room.is_open() && !was_open {
            events.push(Event::DoorsOpened);
        }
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
        hero.take_hit(hit.power, hit.from);
        if hero.hp > 0 {
            return events.push(Event::Hurt { seat });
        }
        self.lives -= 1;
        if self.lives > 0 {
            hero.hp = FULL_HP;
            return events.push(Event::LifeLost { seat });
        }
        self.phase = Phase::Over;
        self.death = Some((seat, hit.attacker));
        self.slashes.clear();
        self.room.bolts.clear();
        events.push(Event::Died { seat });
    }

    /// Whoever goes through a door takes the other along.
    fn leave_room(&mut self, side: Direction, events: &mut Vec<Event>) {
        let from: Vec<Vec2> = self.heroes.iter().map(|hero| hero.body.centre()).collect();
        self.tally.rooms = self.tally.rooms.saturating_add(1);
        for (seat, hero) in self.heroes.iter_mut().enumerate() {
            let along_wall = side.vector().perp().abs() * ENTRY_SPACING * seat_offset(seat, from.len());
            hero.body =
                Body::new(door(side.opposite()) + side.vector() * ENTRY_DISTANCE + along_wall, hero::RADIUS);
            hero.has_chosen = false;
        }
        self.slashes.clear();
        let next =
            self.dungeon.room(self.room.leads_to[side as usize], self.tally.rooms, &self.heroes, self.lives);
        events.push(Event::RoomLeft { room: Rc::new(std::mem::replace(&mut self.room, next)), side, from });
    }

    fn take_treasure(&mut self, events: &mut Vec<Event>) {
        let pickups = &mut self.room.pickups;
        for (seat, hero) in self.heroes.iter_mut().enumerate() {
            while let Some(index) = pickups
                .iter()
                .position(|pickup| pickup.is_for(hero) && pickup.circle().touches(hero.body.circle()))
            {
                let pickup = pickups.remove(index);
                match pickup.treasure {
                    Treasure::Weapon(weapon) => hero.add_weapon(weapon),
                    Treasure::Heart => self.lives = MAX_LIVES.min(self.lives + 1),
                }
                events.push(Event::PickedUp { seat, pickup });
            }
        }
        for spare in pickups.extract_if(.., |pickup| !self.heroes.iter().any(|hero| pickup.is_for(hero))) {
            events.push(Event::WeaponSpurned { at: spare.at });
        }
    }
}

impl Rules for Umbra {
    type Event = Event;

    fn players(&self) -> usize {
        self.heroes.len()
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        let heroes = self.heroes.iter_mut().map(|hero| &mut hero.body);
        let bodies = self.room.foes.iter_mut().map(|foe| &mut foe.body).chain(heroes);
        let slashes = self.slashes.iter_mut().map(|slash| &mut slash.projectile.position);
        let bolts = self.room.bolts.iter_mut().map(|bolt| &mut bolt.projectile.position);
        for position in bodies.map(|body| &mut body.position).chain(slashes).chain(bolts) {
            position.begin_tick();
        }
        match self.phase {
            Phase::Ready => self.create_characters(inputs, events),
            Phase::Playing => self.play(inputs, events),
            _ => {}
        }
        // Knockback runs in every phase, so that the killing hit still throws the hero back.
        let grounded = self.room.foes.iter_mut().filter(|foe| !foe.is_airborne()).map(|foe| &mut foe.body);
        for body in grounded.chain(self.heroes.iter_mut().map(|hero| &mut hero.body)) {
            body.tick_knockback(&self.room.layout);
        }
    }

    /// Does nothing during character creation, which only Enter ends (U1).
    fn restart(&mut self) {
        if self.phase != Phase::Ready {
            let mut next =
                Self::new(fresh_seed(&mut self.random), self.dungeon.layouts.clone(), self.heroes.len());
            for (new, old) in next.heroes.iter_mut().zip(&self.heroes) {
                new.identity = old.identity.clone();
            }
            *self = Self { phase: Phase::Playing, ..next };
        }
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        match medal {
            MedalTier::Beginner => self.tally.bosses > 0,
            MedalTier::Skill => self.tally.rooms >= SKILL_MEDAL_ROOMS,
            MedalTier::Feat => self.tally.max_kills_in_a_swing >= FEAT_MEDAL_KILLS,
        }
    }

    fn snapshot(&self) -> Snapshot {
        let Self { heroes, room, tally, .. } = self;
        let seats = heroes.iter().map(|hero| {
            let actor = Actor::player(hero.body.centre()).with("hp", hero.hp).with("power", hero.power);
            (actor.with("name", hero.identity.name()), hero.score)
        });
        let snapshot = Snapshot::of_seats(tally.score(), seats, actors(room, &self.slashes))
            .with("room", room.kind.name())
            .with("enemies_killed", tally.enemies)
            .with("bosses_killed", tally.bosses)
            .with("foes_to_come", room.foes_to_come() as u32)
            .with("seed", self.seed);
        Snapshot { lives: Some(self.lives), level: tally.room_number(), ..snapshot }
    }

    fn wants_text(&self) -> bool {
        self.phase == Phase::Ready
    }

    fn choices(&self) -> Vec<(&'static str, String)> {
        creation::choices(&self.heroes)
    }

    fn choose(&mut self, name: &str, value: &str) {
        creation::choose(&mut self.heroes, name, value);
    }
}
