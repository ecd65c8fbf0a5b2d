//! One room: its kind, its doors, and all that is in it or still to come (U8 to U11).

use std::rc::Rc;

use glam::Vec2;
use rand::seq::SliceRandom;

use super::bestiary::{Rank, Species};
use super::body::Body;
use super::foe::Foe;
use super::hero::{self, Hero};
use super::layout::{FLOOR, Layout, Tile, door, tile};
use super::projectile::Bolt;
use super::treasure::Pickup;
use crate::base::{Direction, Interpolated, Random, Timer};

/// The hero's centre must be this near to the middle of a wall to pass its door, in units.
const DOOR_HALF_WIDTH: f32 = 40.0;
/// A wave fills the room up to a total weight, which grows with the rooms passed. An enemy weighs 1.
const FIRST_WAVE_WEIGHT: u32 = 4;
const ROOMS_PER_WEIGHT: u32 = 5;
const MAX_WAVE_WEIGHT: u32 = 7;
const BOSS_WEIGHT: u32 = 3;
const SPAWN_WARNING_SECONDS: f32 = 1.0;
/// A foe spawns at least this far from the hero and the entrance and, if there is space, from other foes, in units.
const SPAWN_DISTANCE_FROM_HERO: f32 = 190.0;
const SPAWN_DISTANCE_FROM_FOES: f32 = 100.0;
/// A spawn waits while the gap between the hero and the foe would be less than this, in units.
const MIN_SPAWN_GAP: f32 = 20.0;
/// After waiting this long, the marker moves. With both warnings, its foe has then risen within 3 s.
const MAX_SPAWN_WAIT_SECONDS: f32 = 0.9;
/// How far to each side the halves of a split foe land, in units.
const SPLIT_DISTANCE: u32 = 22;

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
pub struct SpawnMarker {
    pub foe: Foe,
    pub timer: Timer,
    /// Runs once the warning is over, while the hero is in the way.
    wait: Timer,
}

impl SpawnMarker {
    fn new(foe: Foe) -> Self {
        Self {
            foe,
            timer: Timer::seconds(SPAWN_WARNING_SECONDS),
            wait: Timer::seconds(MAX_SPAWN_WAIT_SECONDS),
        }
    }
}

#[derive(Debug)]
pub struct Room {
    pub kind: RoomKind,
    pub layout: Rc<Layout>,
    /// The kind of room behind each door, in the order of [`Direction::ALL`].
    pub leads_to: [RoomKind; 4],
    pub pickups: Vec<Pickup>,
    pub foes: Vec<Foe>,
    pub spawn_markers: Vec<SpawnMarker>,
    pub bolts: Vec<Bolt>,
    /// Foes that have no spawn marker yet. The last spawns first.
    pub spawn_queue: Vec<&'static Species>,
    entrance: Option<Vec2>,
    rooms_passed: u32,
}

impl Room {
    pub fn new(
        kind: RoomKind,
        layout: Rc<Layout>,
        leads_to: [RoomKind; 4],
        rooms_passed: u32,
        spawn_queue: Vec<&'static Species>,
    ) -> Self {
        Self {
            kind,
            layout,
            leads_to,
            pickups: Vec::new(),
            foes: Vec::new(),
            spawn_markers: Vec::new(),
            bolts: Vec::new(),
            spawn_queue,
            entrance: None,
            rooms_passed,
        }
    }

    pub fn foes_to_come(&self) -> usize {
        self.spawn_markers.len() + self.spawn_queue.len()
    }

    pub fn is_open(&self) -> bool {
        self.pickups.is_empty() && self.foes.is_empty() && self.foes_to_come() == 0
    }

    /// The open door that a body at `at` walks through, given the part of its step that a wall `stopped`.
    pub fn exit(&self, at: Vec2, stopped: Vec2) -> Option<Direction> {
        Direction::ALL.into_iter().find(|side| {
            let is_in_doorway = (at - door(*side)).abs().max_element() <= DOOR_HALF_WIDTH;
            self.is_open() && stopped.dot(side.vector()) > 0.0 && is_in_doorway
        })
    }

    /// Spawns the foes whose warning has run out, and returns them.
    pub fn spawn_due(&mut self, heroes: &[Hero]) -> &[Foe] {
        let first_new = self.foes.len();
        self.spawn_markers.retain_mut(|SpawnMarker { foe, timer, wait }| {
            if !timer.is_running() {
                wait.tick();
            }
            timer.tick();
            let gap = foe.body.centre().distance(hero::nearest(heroes, foe.body.centre()))
                - foe.body.radius
                - hero::RADIUS;
            let waits = timer.is_running() || gap < MIN_SPAWN_GAP;
            if !waits {
                self.foes.push(*foe);
            }
            waits
        });
        while let Some(index) = self.spawn_markers.iter().position(|marker| !marker.wait.is_running()) {
            self.move_marker(index, heroes);
        }
        &self.foes[first_new..]
    }

    /// Starts a marker's warning afresh, on the fair tile that is furthest from the heroes.
    fn move_marker(&mut self, index: usize, heroes: &[Hero]) {
        let mut foe = self.spawn_markers.remove(index).foe;
        let mut places = self.spawn_places(foe.species);
        let distance = |place: Vec2| place.distance(hero::nearest(heroes, place));
        places.sort_by(|&a, &b| distance(b).total_cmp(&distance(a)));
        let place = self.clearest(places, heroes);
        foe.body.position = Interpolated::new(place);
        self.spawn_markers.insert(index, SpawnMarker::new(foe));
    }

    /// Places the next wave's spawn markers, once no more than one enemy is left.
    pub fn start_wave_if_due(&mut self, heroes: &[Hero], random: &mut Random) {
        self.entrance.get_or_insert(heroes[0].body.centre());
        if self.present_weight() > 1 {
            return;
        }
        let wave = (FIRST_WAVE_WEIGHT + self.rooms_passed / ROOMS_PER_WEIGHT).min(MAX_WAVE_WEIGHT);
        while let Some(&species) = self.spawn_queue.last()
            && self.present_weight() + weight(species) <= wave
        {
            self.spawn_queue.pop();
            let mut places = self.spawn_places(species);
            places.shuffle(random);
            let place = self.clearest(places, heroes);
            let foe = Foe::new(species, self.rooms_passed, place, random);
            self.spawn_markers.push(SpawnMarker::new(foe));
        }
    }

    /// Places spawn markers for the two halves of `dead`, if its species splits.
    pub fn split(&mut self, dead: &Foe, random: &mut Random) {
        let Some(species) = dead.species.splits_into else { return };
        for side in [-1.0, 1.0] {
            let mut foe = Foe::new(species, self.rooms_passed, dead.body.centre(), random);
            // Unit steps, so that the foe slides along obstacles.
            for _ in 0..SPLIT_DISTANCE {
                foe.body.move_and_slide(dead.heading.perp() * side, &self.layout);
            }
            foe.body.position.begin_tick();
            self.spawn_markers.push(SpawnMarker::new(foe));
        }
    }

    /// The foes that have spawned or have a marker.
    fn present(&self) -> impl Iterator<Item = &Foe> {
        self.foes.iter().chain(self.spawn_markers.iter().map(|marker| &marker.foe))
    }

    fn present_weight(&self) -> u32 {
        self.present().map(|foe| weight(foe.species)).sum()
    }

    /// Where a foe would stand on each tile that it fits.
    fn spawn_places(&self, species: &Species) -> Vec<Vec2> {
        let body_on = |cell| {
            let body = Body::new(tile(cell).centre(), species.radius);
            Body::new(body.bounds().clamp(body.centre()), species.radius)
        };
        let bodies = self.layout.cells_of(Tile::Floor).map(body_on).filter(|body| body.fits(&self.layout));
        bodies.map(|body| body.centre()).collect()
    }

    /// The first of `places` that is far from the heroes and the entrance, and if possible from the other foes.
    fn clearest(&self, places: Vec<Vec2>, heroes: &[Hero]) -> Vec2 {
        let clearance = |place: &Vec2| {
            let nearest = |others: &mut dyn Iterator<Item = Vec2>, enough| {
                others.map(|other| other.distance(*place)).fold(enough, f32::min)
            };
            (
                nearest(
                    &mut heroes.iter().map(|hero| hero.body.centre()).chain(self.entrance),
                    SPAWN_DISTANCE_FROM_HERO,
                ),
                nearest(&mut self.present().map(|foe| foe.body.centre()), SPAWN_DISTANCE_FROM_FOES),
            )
        };
        let best = places
            .into_iter()
            .reduce(|best, place| if clearance(&place) > clearance(&best) { place } else { best });
        best.unwrap_or(FLOOR.centre())
    }
}

fn weight(species: &Species) -> u32 {
    if species.rank == Rank::Boss { BOSS_WEIGHT } else { 1 }
}
