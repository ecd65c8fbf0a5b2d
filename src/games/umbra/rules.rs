//! A run through the dungeon: the order in which things happen on a tick (U1 to U13).

use std::rc::Rc;

use glam::{Vec2, vec2};
use rand::RngExt;

use super::bestiary::Species;
use super::body::Body;
use super::combat::{self, Hit};
use super::dungeon::Dungeon;
use super::event::Event;
use super::hero::{self, Hero};
use super::identity::Identity;
use super::layout::{Layout, door};
use super::projectile::Slash;
use super::room::{Room, RoomKind};
use super::snapshot::actors;
use super::tally::Tally;
use super::treasure::Treasure;
use crate::base::{Direction, Random, fresh_seed, seeded};
use crate::engine::rules::{Actor, MedalTier, Phase, Rules, Snapshot};
use crate::input::{Action, Input};

const START: Vec2 = vec2(250.0, 380.0);
/// How far inside the door the hero enters a room, in units.
const ENTRY_DISTANCE: f32 = 30.0;
const SKILL_MEDAL_ROOMS: u32 = 20;
const FEAT_MEDAL_KILLS: u32 = 3;

pub struct Umbra {
    pub phase: Phase,
    /// The seed that replays this run. A restart draws a new one.
    pub seed: u64,
    pub identity: Identity,
    pub hero: Hero,
    pub room: Room,
    pub slashes: Vec<Slash>,
    pub tally: Tally,
    pub killer: Option<&'static Species>,
    dungeon: Dungeon,
    random: Random,
}

impl Umbra {
    /// `layouts` must not be empty.
    pub fn new(seed: u64, layouts: Vec<Rc<Layout>>) -> Self {
        let mut random = seeded(seed);
        let hero = Hero::new(layouts[0].place_near(START, hero::RADIUS, |_| true));
        let mut dungeon = Dungeon::new(layouts, seeded(random.random()));
        let room = dungeon.room(RoomKind::Treasure, 0, &hero);
        Self {
            phase: Phase::Ready,
            seed,
            identity: Identity::default(),
            hero,
            room,
            slashes: Vec::new(),
            tally: Tally::default(),
            killer: None,
            dungeon,
            random,
        }
    }

    fn create_character(&mut self, input: Input, events: &mut Vec<Event>) {
        for typed in input.typed().chars() {
            if self.identity.edit(typed) {
                events.push(Event::NameEdited);
            }
        }
        for (action, step) in [(Action::UP, -1), (Action::DOWN, 1)] {
            if input.pressed(action) {
                self.identity.suggest(step);
                events.push(Event::NameEdited);
            }
        }
        if input.pressed(Action::LEFT) || input.pressed(Action::RIGHT) {
            self.identity.figure = self.identity.figure.other();
            events.push(Event::FigureChosen);
        }
        if input.pressed(Action::CONFIRM) {
            self.phase = Phase::Playing;
            events.push(Event::Started);
        }
    }

    fn play(&mut self, input: Input, events: &mut Vec<Event>) {
        let stopped = self.hero.walk(input, &self.room.layout);
        if let Some(side) = self.room.exit(self.hero.body.centre(), stopped) {
            self.leave_room(side, events);
        }
        let was_open = self.room.is_open();
        let area_hit = combat::move_foes(&mut self.room, &self.hero, &mut self.random, events);
        let bolt_hit = combat::move_bolts(&mut self.room, &self.hero, events);
        for foe in self.room.spawn_due(&self.hero.body) {
            events.push(Event::FoeSpawned { at: foe.body.centre() });
        }
        self.room.start_wave_if_due(&self.hero.body, &mut self.random);
        if let Some(arcs) = self.hero.swing(input) {
            self.slashes.extend(arcs);
            events.push(Event::Slashed);
        }
        combat::move_slashes(&mut self.slashes, &mut self.room, self.hero.power, events);
        self.remove_dead_foes(events);
        self.hero.immunity.tick();
        if !self.hero.immunity.is_running()
            && let Some(hit) = area_hit.or(bolt_hit).or_else(|| combat::contact_hit(&self.room, &self.hero))
        {
            self.hurt_hero(hit, events);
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
            events.push(Event::FoeKilled { foe, points: self.tally.count_kill(&foe) });
        }
    }

    fn hurt_hero(&mut self, hit: Hit, events: &mut Vec<Event>) {
        let life_lost = self.hero.take_hit(hit.power, hit.from);
        if self.hero.lives == 0 {
            self.phase = Phase::Over;
            self.killer = Some(hit.attacker);
            self.slashes.clear();
            self.room.bolts.clear();
            events.push(Event::Died);
        } else {
            events.push(if life_lost { Event::LifeLost } else { Event::Hurt });
        }
    }

    fn leave_room(&mut self, side: Direction, events: &mut Vec<Event>) {
        let from = self.hero.body.centre();
        self.tally.rooms = self.tally.rooms.saturating_add(1);
        self.hero.body =
            Body::new(door(side.opposite()) + side.vector() * ENTRY_DISTANCE, self.hero.body.radius);
        self.slashes.clear();
        let next = self.dungeon.room(self.room.leads_to[side as usize], self.tally.rooms, &self.hero);
        events.push(Event::RoomLeft { room: Rc::new(std::mem::replace(&mut self.room, next)), side, from });
    }

    fn take_treasure(&mut self, events: &mut Vec<Event>) {
        let hero = self.hero.body.circle();
        for pickup in self.room.pickups.extract_if(.., |pickup| pickup.circle().touches(hero)) {
            match pickup.treasure {
                Treasure::Weapon(weapon) => self.hero.add_weapon(weapon),
                Treasure::Heart => self.hero.add_life(),
            }
            events.push(Event::PickedUp(pickup));
        }
    }
}

impl Rules for Umbra {
    type Event = Event;

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        let bodies = self.room.foes.iter_mut().map(|foe| &mut foe.body).chain([&mut self.hero.body]);
        let slashes = self.slashes.iter_mut().map(|slash| &mut slash.projectile.position);
        let bolts = self.room.bolts.iter_mut().map(|bolt| &mut bolt.projectile.position);
        for position in bodies.map(|body| &mut body.position).chain(slashes).chain(bolts) {
            position.begin_tick();
        }
        match self.phase {
            Phase::Ready => self.create_character(input, events),
            Phase::Playing => self.play(input, events),
            _ => {}
        }
        // Knockback runs in every phase, so that the killing hit still throws the hero back.
        let grounded = self.room.foes.iter_mut().filter(|foe| !foe.is_airborne()).map(|foe| &mut foe.body);
        for body in grounded.chain([&mut self.hero.body]) {
            body.tick_knockback(&self.room.layout);
        }
    }

    /// Does nothing during character creation, which only Enter ends (U1).
    fn restart(&mut self) {
        if self.phase != Phase::Ready {
            let next = Self::new(fresh_seed(&mut self.random), self.dungeon.layouts.clone());
            *self = Self { phase: Phase::Playing, identity: self.identity.clone(), ..next };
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
        let Self { hero, room, tally, .. } = self;
        let player = Actor::player(hero.body.centre())
            .with("hp", hero.hp)
            .with("power", hero.power)
            .with("name", self.identity.name());
        let snapshot = Snapshot::new(tally.score(), player, actors(room, &self.slashes))
            .with("room", room.kind.name())
            .with("enemies_killed", tally.enemies)
            .with("bosses_killed", tally.bosses)
            .with("foes_to_come", room.foes_to_come() as u32)
            .with("seed", self.seed);
        Snapshot { lives: Some(hero.lives), level: tally.room_number(), ..snapshot }
    }

    fn wants_text(&self) -> bool {
        self.phase == Phase::Ready
    }
}
