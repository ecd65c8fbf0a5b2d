//! A run through the dungeon: the order in which things happen on a tick (U1 to U13).

use std::rc::Rc;

use glam::{Vec2, vec2};
use rand::RngExt;

use super::bestiary::Species;
use super::body::Body;
use super::dungeon::Dungeon;
use super::foe::{Deed, Foe};
use super::hero::{self, Hero};
use super::identity::Identity;
use super::layout::{Layout, door};
use super::missile::Slash;
use super::room::{Room, RoomKind};
use super::snapshot::snapshot;
use super::tally::Tally;
use super::treasure::Pickup;
use crate::base::{Direction, Random, fresh_seed, seeded};
use crate::engine::rules::{MedalTier, Phase, Rules, Snapshot};
use crate::input::{Action, Input};

const START: Vec2 = vec2(250.0, 380.0);
/// How far inside its door the hero enters a room.
const DOORSTEP: f32 = 30.0;
const ROOMS_FOR_SKILL: u32 = 20;
const KILLS_FOR_A_FEAT: u32 = 3;

#[derive(Clone, Debug)]
pub enum Event {
    NameEdited,
    FigureChosen,
    Started,
    Slashed,
    /// A slash or a bolt met a wall, a pillar or the end of its range.
    Spent {
        at: Vec2,
    },
    Appeared {
        at: Vec2,
    },
    Did {
        foe: Foe,
        deed: Deed,
    },
    /// `along` is the way that the slash was going.
    Struck {
        at: Vec2,
        along: Vec2,
    },
    Blocked {
        at: Vec2,
        along: Vec2,
    },
    Killed {
        foe: Foe,
        points: u32,
    },
    Hurt,
    LifeLost,
    Died,
    Took(Pickup),
    DoorsOpened,
    /// The hero left that room, from this place in it.
    Left {
        room: Rc<Room>,
        by: Direction,
        from: Vec2,
    },
}

pub struct Umbra {
    pub phase: Phase,
    /// It gives this run again, also when this is not the first.
    pub seed: u64,
    pub identity: Identity,
    pub hero: Hero,
    pub room: Room,
    pub slashes: Vec<Slash>,
    pub tally: Tally,
    pub killer: Option<&'static Species>,
    pub(super) dungeon: Dungeon,
    pub(super) random: Random,
}

impl Umbra {
    /// There is one layout at least.
    pub fn new(seed: u64, layouts: Vec<Rc<Layout>>) -> Self {
        let mut random = seeded(seed);
        let hero = Hero::new(layouts[0].place_near(START, hero::RADIUS, |_| true));
        let mut dungeon = Dungeon::new(layouts, seeded(random.random()));
        let room = dungeon.room(RoomKind::Treasure, 0, &hero);
        let (identity, slashes, tally) = Default::default();
        Self {
            phase: Phase::Ready,
            seed,
            identity,
            hero,
            room,
            slashes,
            tally,
            killer: None,
            dungeon,
            random,
        }
    }

    fn make_hero(&mut self, input: Input, events: &mut Vec<Event>) {
        for typed in input.typed().chars() {
            events.extend(self.identity.edit(typed).then_some(Event::NameEdited));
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
            self.leave(side, events);
        }
        let was_open = self.room.is_open();
        let blow = self.move_foes(events).or(self.fly_bolts(events));
        self.room.summon(&self.hero.body, &mut self.random, events);
        if let Some(arcs) = self.hero.swing(input) {
            self.slashes.extend(arcs);
            events.push(Event::Slashed);
        }
        self.fly_slashes(events);
        self.bury_foes(events);
        self.hurt_hero(blow, events);
        self.take_treasure(events);
        events.extend((self.room.is_open() && !was_open).then_some(Event::DoorsOpened));
    }

    fn leave(&mut self, by: Direction, events: &mut Vec<Event>) {
        let from = self.hero.body.centre();
        self.tally.rooms += 1;
        self.hero.body = Body::new(door(by.opposite()) + by.vector() * DOORSTEP, self.hero.body.radius);
        self.slashes.clear();
        let next = self.dungeon.room(self.room.beyond[by as usize], self.tally.rooms, &self.hero);
        events.push(Event::Left { room: Rc::new(std::mem::replace(&mut self.room, next)), by, from });
    }

    fn take_treasure(&mut self, events: &mut Vec<Event>) {
        let reach = self.hero.body.circle();
        for pickup in self.room.pickups.extract_if(.., |pickup| pickup.circle().touches(reach)) {
            self.hero.take(pickup.treasure);
            events.push(Event::Took(pickup));
        }
    }
}

impl Rules for Umbra {
    type Event = Event;

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        let bodies = self.room.foes.iter_mut().map(|foe| &mut foe.body).chain([&mut self.hero.body]);
        bodies.for_each(|body| body.position.begin_tick());
        let slashes = self.slashes.iter_mut().map(|slash| &mut slash.flight);
        slashes
            .chain(self.room.bolts.iter_mut().map(|bolt| &mut bolt.flight))
            .for_each(|flight| flight.position.begin_tick());
        match self.phase {
            Phase::Ready => self.make_hero(input, events),
            Phase::Playing => self.play(input, events),
            _ => {}
        }
        // Even the last blow throws the hero back.
        let grounded = self.room.foes.iter_mut().filter(|foe| !foe.is_airborne()).map(|foe| &mut foe.body);
        grounded.chain([&mut self.hero.body]).for_each(|body| body.reel(&self.room.layout));
    }

    /// Only Enter leaves the hero-making scene.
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
            MedalTier::Evening => self.tally.bosses > 0,
            MedalTier::Skill => self.tally.rooms >= ROOMS_FOR_SKILL,
            MedalTier::Feat => self.tally.best_throw >= KILLS_FOR_A_FEAT,
        }
    }

    fn snapshot(&self) -> Snapshot {
        snapshot(self)
    }

    fn wants_text(&self) -> bool {
        self.phase == Phase::Ready
    }
}
