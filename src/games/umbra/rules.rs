//! A run through the dungeon: the order in which things happen on a tick, and the score (U1 to U13).

use glam::{Vec2, vec2};

use super::bestiary::Rank;
use super::body::Body;
use super::foe::{Foe, Mood};
use super::hero::Hero;
use super::identity::Identity;
use super::room::{Room, RoomKind, door};
use super::slash::Slash;
use super::treasure::{Pickup, Treasure};
use crate::play::{Action, Actor, Direction, Input, Phase, Random, Report, Rules, seeded};

const START: Vec2 = vec2(250.0, 380.0);
/// How far inside its door the hero enters a room.
const DOORSTEP: f32 = 30.0;
const ENEMY_POINTS: u32 = 10;
const BOSS_POINTS: u32 = 100;
pub const ROOM_POINTS: u32 = 25;

#[derive(Clone, Copy, Debug)]
pub enum Event {
    NameEdited,
    FigureChosen,
    Started,
    Slashed,
    /// A slash met a wall or the end of its range.
    SlashSpent {
        at: Vec2,
    },
    Appeared {
        at: Vec2,
    },
    Struck {
        at: Vec2,
        along: Direction,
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
    /// The hero left a room of this kind, from this place in it.
    Left {
        kind: RoomKind,
        by: Direction,
        from: Vec2,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub enemies: u32,
    pub bosses: u32,
    pub rooms: u32,
}

impl Tally {
    pub fn score(self) -> u32 {
        self.enemies * ENEMY_POINTS + self.bosses * BOSS_POINTS + self.rooms * ROOM_POINTS
    }

    /// Returns the points that the kill is worth.
    fn count_kill(&mut self, rank: Rank) -> u32 {
        let (count, points) = match rank {
            Rank::Enemy => (&mut self.enemies, ENEMY_POINTS),
            Rank::Boss => (&mut self.bosses, BOSS_POINTS),
        };
        *count += 1;
        points
    }
}

pub struct Umbra {
    pub phase: Phase,
    pub identity: Identity,
    pub hero: Hero,
    pub room: Room,
    pub slashes: Vec<Slash>,
    pub tally: Tally,
    random: Random,
}

impl Umbra {
    pub fn new(seed: u64) -> Self {
        Self::fresh(Phase::Ready, Identity::default(), seeded(seed))
    }

    fn fresh(phase: Phase, identity: Identity, mut random: Random) -> Self {
        let hero = Hero::new(START);
        let room = Room::new(RoomKind::Treasure, 0, &hero, &mut random);
        Self { phase, identity, hero, room, slashes: Vec::new(), tally: Tally::default(), random }
    }

    fn make_hero(&mut self, input: &Input, events: &mut Vec<Event>) {
        for &typed in input.typed() {
            events.extend(self.identity.edit(typed).then_some(Event::NameEdited));
        }
        if input.pressed(Action::Left) || input.pressed(Action::Right) {
            self.identity.figure = self.identity.figure.other();
            events.push(Event::FigureChosen);
        }
        if input.pressed(Action::Confirm) {
            self.phase = Phase::Playing;
            events.push(Event::Started);
        }
    }

    fn play(&mut self, input: &Input, events: &mut Vec<Event>) {
        let stopped = self.hero.walk(input);
        if let Some(side) = self.room.exit(self.hero.body.centre(), stopped) {
            self.leave(side, events);
        }
        let was_open = self.room.is_open();
        for foe in &mut self.room.foes {
            foe.act(self.hero.body.centre(), &mut self.random);
        }
        self.room.summon(&self.hero, &mut self.random, events);
        if let Some(slash) = self.hero.swing(input) {
            self.slashes.push(slash);
            events.push(Event::Slashed);
        }
        self.fly_slashes(events);
        self.bury_foes(events);
        self.touch_foes(events);
        self.take_treasure(events);
        self.bodies().for_each(Body::reel);
        events.extend((self.room.is_open() && !was_open).then_some(Event::DoorsOpened));
    }

    fn leave(&mut self, by: Direction, events: &mut Vec<Event>) {
        events.push(Event::Left { kind: self.room.kind, by, from: self.hero.body.centre() });
        self.tally.rooms += 1;
        self.hero.body = Body::new(door(by.opposite()) + by.vector() * DOORSTEP, self.hero.body.radius);
        self.slashes.clear();
        self.room =
            Room::new(RoomKind::random(&mut self.random), self.tally.rooms, &self.hero, &mut self.random);
    }

    fn fly_slashes(&mut self, events: &mut Vec<Event>) {
        self.slashes.retain_mut(|slash| {
            let (in_the_air, at) = (slash.fly(), slash.position.now());
            if !in_the_air {
                events.push(Event::SlashSpent { at });
                return false;
            }
            let gap = |foe: &Foe| foe.body.centre().distance(at) - foe.body.radius;
            let touched = self.room.foes.iter_mut().filter(|foe| foe.body.circle().touches(slash.circle()));
            let Some(foe) = touched.min_by(|a, b| gap(a).total_cmp(&gap(b))) else { return true };
            foe.suffer(self.hero.power, slash.direction);
            events.push(Event::Struck { at: at.midpoint(foe.body.centre()), along: slash.direction });
            false
        });
    }

    fn bury_foes(&mut self, events: &mut Vec<Event>) {
        for foe in self.room.foes.extract_if(.., |foe| foe.hp == 0) {
            events.push(Event::Killed { foe, points: self.tally.count_kill(foe.stats.rank) });
        }
    }

    fn touch_foes(&mut self, events: &mut Vec<Event>) {
        self.hero.immunity.tick();
        if self.hero.immunity.is_running() {
            return;
        }
        let Some(foe) = self.room.foes.iter().find(|foe| foe.body.circle().touches(self.hero.body.circle()))
        else {
            return;
        };
        let life_lost = self.hero.suffer(foe.stats.power, foe.body.centre());
        if self.hero.lives == 0 {
            self.phase = Phase::Over;
            self.slashes.clear();
            events.push(Event::Died);
        } else {
            events.push(if life_lost { Event::LifeLost } else { Event::Hurt });
        }
    }

    fn take_treasure(&mut self, events: &mut Vec<Event>) {
        let reach = self.hero.body.circle();
        for pickup in self.room.pickups.extract_if(.., |pickup| pickup.circle().touches(reach)) {
            self.hero.take(pickup.treasure);
            events.push(Event::Took(pickup));
        }
    }

    fn bodies(&mut self) -> impl Iterator<Item = &mut Body> {
        self.room.foes.iter_mut().map(|foe| &mut foe.body).chain([&mut self.hero.body])
    }

    fn actors(&self) -> impl Iterator<Item = Actor> {
        let foes = self.room.foes.iter().map(|foe| {
            let state = match foe.mood {
                Mood::Wandering => "wandering",
                Mood::WindingUp => "winding_up",
                Mood::Lunging => "lunging",
            };
            let actor =
                Actor::new(if foe.stats.rank == Rank::Boss { "boss" } else { "enemy" }, foe.body.centre());
            actor
                .with("hp", foe.hp)
                .with("power", foe.stats.power)
                .with("name", foe.stats.name)
                .with("state", state)
        });
        let slashes = self.slashes.iter().map(|slash| Actor::new("slash", slash.position.now()));
        let pickups = self.room.pickups.iter().map(|pickup| match pickup.treasure {
            Treasure::Weapon(weapon) => Actor::new("weapon", pickup.at).with("name", weapon.name()),
            Treasure::Heart => Actor::new("heart", pickup.at),
        });
        let state = if self.room.is_open() { "open" } else { "shut" };
        let doors = Direction::ALL.map(|side| Actor::new("door", door(side)).with("state", state));
        foes.chain(slashes).chain(pickups).chain(doors)
    }
}

impl Rules for Umbra {
    type Event = Event;

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.bodies().for_each(|body| body.position.settle());
        self.slashes.iter_mut().for_each(|slash| slash.position.settle());
        match self.phase {
            Phase::Ready => self.make_hero(input, events),
            Phase::Playing => self.play(input, events),
            // The last blow still throws the hero back.
            _ => self.bodies().for_each(Body::reel),
        }
    }

    /// Only Enter leaves the hero-making scene.
    fn restart(&mut self) {
        if self.phase != Phase::Ready {
            *self = Self::fresh(Phase::Playing, self.identity.clone(), self.random.clone());
        }
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn report(&self) -> Report {
        let Self { hero, room, tally, .. } = self;
        let player = Actor::player(hero.body.centre()).with("hp", hero.hp).with("power", hero.power);
        let report = Report::new(tally.score(), player.with("name", self.identity.name()), self.actors())
            .with("room", room.kind.name())
            .with("enemies_killed", tally.enemies)
            .with("bosses_killed", tally.bosses)
            .with("foes_to_come", room.foes_to_come() as u32);
        Report { lives: Some(hero.lives), level: tally.rooms + 1, ..report }
    }

    fn wants_text(&self) -> bool {
        self.phase == Phase::Ready
    }
}
