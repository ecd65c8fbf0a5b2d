//! One room: its kind, its doors, and all that is in it or still to come (U8 to U11).

use glam::{Vec2, vec2};
use rand::RngExt;

use super::bestiary::Species;
use super::foe::Foe;
use super::hero::{Hero, MOST_LIVES};
use super::rules::Event;
use super::treasure::{Pickup, hoard};
use crate::play::{Direction, Random, Rect, Timer};

pub const FLOOR: Rect = Rect::new(0.0, 0.0, 500.0, 500.0);
/// The hero passes a door with a centre this near to the middle of its wall.
const DOOR_REACH: f32 = 40.0;
/// The chances of an enemy room and of a boss room. The rest are treasure rooms.
const ENEMY_CHANCE: f32 = 0.55;
const BOSS_CHANCE: f32 = 0.25;
const FEWEST_ENEMIES: u32 = 3;
/// One more appears each time that so many rooms have been passed. Escorts are the enemies in a boss room.
const ROOMS_PER_ENEMY: u32 = 2;
const ROOMS_PER_ESCORT: u32 = 3;
const ROOMS_PER_BOSS: u32 = 8;
/// Any more wait until one has died.
const MOST_FOES_AT_ONCE: usize = 10;
const OMEN_SECONDS: f32 = 1.0;
/// An omen is at least this far from the walls, and where there is space, this far from the hero and other foes.
const OMEN_MARGIN: f32 = 60.0;
const OMEN_TO_HERO: f32 = 190.0;
const OMEN_TO_FOE: f32 = 90.0;
const OMEN_TRIES: usize = 40;
/// An omen waits while the hero is this near to the foe's edge.
const ELBOW_ROOM: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomKind {
    Treasure,
    Enemy,
    Boss,
}

impl RoomKind {
    pub fn random(random: &mut Random) -> Self {
        match random.random::<f32>() {
            roll if roll < ENEMY_CHANCE => Self::Enemy,
            roll if roll < ENEMY_CHANCE + BOSS_CHANCE => Self::Boss,
            _ => Self::Treasure,
        }
    }

    pub fn name(self) -> &'static str {
        ["treasure", "enemy", "boss"][self as usize]
    }

    /// How many enemies and how many bosses it holds.
    fn garrison(self, rooms_passed: u32) -> (u32, u32) {
        match self {
            Self::Treasure => (0, 0),
            Self::Enemy => (FEWEST_ENEMIES + rooms_passed / ROOMS_PER_ENEMY, 0),
            Self::Boss => (rooms_passed / ROOMS_PER_ESCORT, 1 + rooms_passed / ROOMS_PER_BOSS),
        }
    }
}

/// A mark on the floor, where a foe is about to appear.
#[derive(Clone, Copy, Debug)]
pub struct Omen {
    pub foe: Foe,
    pub timer: Timer,
}

#[derive(Debug)]
pub struct Room {
    pub kind: RoomKind,
    pub pickups: Vec<Pickup>,
    pub foes: Vec<Foe>,
    pub omens: Vec<Omen>,
    /// Foes that have no omen yet. The last comes first.
    waiting: Vec<Species>,
    rooms_passed: u32,
}

impl Room {
    pub fn new(kind: RoomKind, rooms_passed: u32, hero: &Hero, random: &mut Random) -> Self {
        let pickups =
            if kind == RoomKind::Treasure { hoard(MOST_LIVES - hero.lives, random) } else { Vec::new() };
        let (enemies, bosses) = kind.garrison(rooms_passed);
        let mut waiting = Vec::new();
        for (count, choice) in [(enemies, &Species::ENEMIES[..]), (bosses, &Species::BOSSES[..])] {
            // In turn from a random start, so that no room is all of one sort.
            let first = random.random_range(0..choice.len());
            waiting.extend(choice.iter().cycle().skip(first).take(count as usize));
        }
        Self { kind, pickups, foes: Vec::new(), omens: Vec::new(), waiting, rooms_passed }
    }

    pub fn foes_to_come(&self) -> usize {
        self.omens.len() + self.waiting.len()
    }

    pub fn is_open(&self) -> bool {
        self.pickups.is_empty() && self.foes.is_empty() && self.foes_to_come() == 0
    }

    /// The open door that someone at `at` walks through, when a wall has `stopped` that much of a step.
    pub fn exit(&self, at: Vec2, stopped: Vec2) -> Option<Direction> {
        Direction::ALL.into_iter().find(|side| {
            let off_centre = (at - door(*side)).perp_dot(side.vector()).abs();
            self.is_open() && stopped.dot(side.vector()) > 0.0 && off_centre <= DOOR_REACH
        })
    }

    /// Turns ripe omens into foes, and marks places for those that wait.
    pub fn summon(&mut self, hero: &Hero, random: &mut Random, events: &mut Vec<Event>) {
        self.omens.retain_mut(|Omen { foe, timer }| {
            timer.tick();
            let gap = foe.body.centre().distance(hero.body.centre()) - foe.body.radius - hero.body.radius;
            let waits = timer.is_running() || gap < ELBOW_ROOM;
            if !waits {
                self.foes.push(*foe);
                events.push(Event::Appeared { at: foe.body.centre() });
            }
            waits
        });
        while self.foes.len() + self.omens.len() < MOST_FOES_AT_ONCE
            && let Some(species) = self.waiting.pop()
        {
            let foe =
                Foe::new(species, self.rooms_passed, self.free_place(hero.body.centre(), random), random);
            self.omens.push(Omen { foe, timer: Timer::seconds(OMEN_SECONDS) });
        }
    }

    /// The best of some random places: distance from the hero counts first, then distance from the other foes.
    fn free_place(&self, hero: Vec2, random: &mut Random) -> Vec2 {
        let area = FLOOR.grown(Vec2::splat(-OMEN_MARGIN));
        let merit = |place: Vec2| {
            let foes = self.foes.iter().chain(self.omens.iter().map(|omen| &omen.foe));
            let to_foe = foes.map(|foe| foe.body.centre().distance(place)).fold(OMEN_TO_FOE, f32::min);
            (place.distance(hero).min(OMEN_TO_HERO), to_foe)
        };
        (0..OMEN_TRIES)
            .map(|_| area.min + area.size() * vec2(random.random(), random.random()))
            .reduce(|best, place| if merit(place) > merit(best) { place } else { best })
            .unwrap_or(area.centre())
    }
}

/// The middle of the door on that side.
pub fn door(side: Direction) -> Vec2 {
    FLOOR.centre() + side.vector() * FLOOR.size() / 2.0
}
