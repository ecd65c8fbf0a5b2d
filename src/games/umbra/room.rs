//! One room: its kind, its doors, and all that is in it or still to come (U8 to U11).

use std::rc::Rc;

use glam::Vec2;
use rand::seq::SliceRandom;

use super::bestiary::{Rank, Species};
use super::body::Body;
use super::foe::Foe;
use super::layout::{FLOOR, Layout, Tile, door, tile};
use super::missile::Bolt;
use super::rules::Event;
use super::treasure::Pickup;
use crate::base::{Direction, Random, Timer};

/// The hero passes a door with a centre this near to the middle of its wall.
const DOOR_REACH: f32 = 40.0;
/// A wave fills the room up to this weight of foes, and by one more for each so many rooms passed, up to a limit.
const FIRST_WAVE_WEIGHT: u32 = 4;
const ROOMS_PER_WEIGHT: u32 = 5;
const HEAVIEST_WAVE: u32 = 7;
const BOSS_WEIGHT: u32 = 3;
const OMEN_SECONDS: f32 = 1.0;
/// An omen is at least this far from the hero and the entrance, and where there is space, this far from other foes.
const OMEN_TO_HERO: f32 = 190.0;
const OMEN_TO_FOE: f32 = 100.0;
/// An omen waits while the hero is this near to the foe's edge.
const ELBOW_ROOM: f32 = 20.0;
/// How far to each side the halves of a split foe land.
const SPLIT: f32 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomKind {
    Treasure,
    Enemy,
    Boss,
}

impl RoomKind {
    pub fn name(self) -> &'static str {
        ["treasure", "enemy", "boss"][self as usize]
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
    pub layout: Rc<Layout>,
    /// Behind each door, in the order of [`Direction::ALL`].
    pub beyond: [RoomKind; 4],
    pub pickups: Vec<Pickup>,
    pub foes: Vec<Foe>,
    pub omens: Vec<Omen>,
    pub bolts: Vec<Bolt>,
    /// Foes that have no omen yet. The last comes first.
    pub waiting: Vec<&'static Species>,
    entrance: Option<Vec2>,
    rooms_passed: u32,
}

impl Room {
    pub fn new(
        kind: RoomKind,
        layout: Rc<Layout>,
        beyond: [RoomKind; 4],
        rooms_passed: u32,
        waiting: Vec<&'static Species>,
    ) -> Self {
        let (pickups, foes, omens, bolts) = Default::default();
        Self { kind, layout, beyond, pickups, foes, omens, bolts, waiting, entrance: None, rooms_passed }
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
            let is_in_doorway = (at - door(*side)).abs().max_element() <= DOOR_REACH;
            self.is_open() && stopped.dot(side.vector()) > 0.0 && is_in_doorway
        })
    }

    /// Turns ripe omens into foes, and sends the next wave once the last is all but dead.
    pub fn summon(&mut self, hero: &Body, random: &mut Random, events: &mut Vec<Event>) {
        let entrance = *self.entrance.get_or_insert(hero.centre());
        self.omens.retain_mut(|Omen { foe, timer }| {
            timer.tick();
            let gap = foe.body.centre().distance(hero.centre()) - foe.body.radius - hero.radius;
            let waits = timer.is_running() || gap < ELBOW_ROOM;
            if !waits {
                self.foes.push(*foe);
                events.push(Event::Appeared { at: foe.body.centre() });
            }
            waits
        });
        if self.present().map(|foe| weight(foe.species)).sum::<u32>() > 1 {
            return;
        }
        let wave = (FIRST_WAVE_WEIGHT + self.rooms_passed / ROOMS_PER_WEIGHT).min(HEAVIEST_WAVE);
        while let Some(&species) = self.waiting.last()
            && self.present().map(|foe| weight(foe.species)).sum::<u32>() + weight(species) <= wave
        {
            self.waiting.pop();
            let place = self.free_place(species, [hero.centre(), entrance], random);
            let foe = Foe::new(species, self.rooms_passed, place, random);
            self.omens.push(Omen { foe, timer: Timer::seconds(OMEN_SECONDS) });
        }
    }

    /// Its halves, if it has any, are warned of like any other foe.
    pub fn split(&mut self, dead: &Foe, random: &mut Random) {
        for (species, side) in
            dead.species.splits_into.into_iter().flat_map(|half| [(half, -1.0), (half, 1.0)])
        {
            let mut foe = Foe::new(species, self.rooms_passed, dead.body.centre(), random);
            (0..SPLIT as u32).for_each(|_| _ = foe.body.shift(dead.heading.perp() * side, &self.layout));
            foe.body.position.begin_tick();
            self.omens.push(Omen { foe, timer: Timer::seconds(OMEN_SECONDS) });
        }
    }

    fn present(&self) -> impl Iterator<Item = &Foe> {
        self.foes.iter().chain(self.omens.iter().map(|omen| &omen.foe))
    }

    /// A random tile that is far from all of `shunned`, and if possible from the other foes.
    fn free_place(&self, species: &Species, shunned: [Vec2; 2], random: &mut Random) -> Vec2 {
        let body_on = |cell| {
            let body = Body::new(tile(cell).centre(), species.radius);
            Body::new(body.bounds().clamp(body.centre()), species.radius)
        };
        let bodies = self.layout.cells_of(Tile::Floor).map(body_on).filter(|body| body.fits(&self.layout));
        let mut places: Vec<Vec2> = bodies.map(|body| body.centre()).collect();
        places.shuffle(random);
        let merit = |place: &Vec2| {
            let nearest = |others: &mut dyn Iterator<Item = Vec2>, most| {
                others.map(|other| other.distance(*place)).fold(most, f32::min)
            };
            (
                nearest(&mut shunned.into_iter(), OMEN_TO_HERO),
                nearest(&mut self.present().map(|foe| foe.body.centre()), OMEN_TO_FOE),
            )
        };
        let best =
            places.into_iter().reduce(|best, place| if merit(&place) > merit(&best) { place } else { best });
        best.unwrap_or(FLOOR.centre())
    }
}

fn weight(species: &Species) -> u32 {
    if species.rank == Rank::Boss { BOSS_WEIGHT } else { 1 }
}
