//! One room: its kind, its doors, and all that is in it or still to come (U8 to U11).

use std::rc::Rc;

use glam::Vec2;
use rand::seq::SliceRandom;

use super::bestiary::{Rank, Species};
use super::body::Body;
use super::foe::Foe;
use super::hazard::{Hazard, Trap};
use super::hero::{self, Hero};
use super::layout::{FLOOR, Layout, Tile, door, tile};
use super::projectile::Bolt;
use super::reward::{Reward, Station};
use super::treasure::Pickup;
use super::waves::WaveRules;
use crate::base::{Circle, Direction, Interpolated, Random, Timer};

/// The hero's centre must be this near to the middle of a wall to pass its door, in units.
const DOOR_HALF_WIDTH: f32 = 40.0;
/// An enemy weighs 1 in a wave.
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
/// No more summoned foes than this are in a room at once.
const MAX_MINIONS: usize = 4;
/// A hero locks on to a foe that a pillar or a shield guards as if it were this much further off, in units.
const GUARDED_PENALTY: f32 = 250.0;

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

/// The parts of Descent's dungeon, from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloorKind {
    Rootways,
    Foundry,
    RimeHalls,
    HeartOfNight,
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

#[derive(Clone, Debug)]
pub struct Room {
    /// The rooms before it.
    pub number: u32,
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
    pub hazards: Vec<Hazard>,
    pub traps: Vec<Trap>,
    pub stations: Vec<Station>,
    /// `None` in Classic.
    pub floor: Option<FloorKind>,
    /// What each door promises. In Descent, a door with no reward never opens.
    pub rewards: [Option<Reward>; 4],
    /// Keeps the doors shut until a reward is taken.
    pub is_locked: bool,
    entrance: Option<Vec2>,
    waves: WaveRules,
    spawned: u32,
    is_routed: bool,
}

impl Room {
    pub fn new(
        kind: RoomKind,
        layout: Rc<Layout>,
        leads_to: [RoomKind; 4],
        waves: WaveRules,
        spawn_queue: Vec<&'static Species>,
    ) -> Self {
        Self {
            number: waves.rooms_passed,
            kind,
            layout,
            leads_to,
            pickups: Vec::new(),
            foes: Vec::new(),
            spawn_markers: Vec::new(),
            bolts: Vec::new(),
            spawn_queue,
            hazards: Vec::new(),
            traps: Vec::new(),
            stations: Vec::new(),
            floor: None,
            rewards: [None; 4],
            is_locked: false,
            entrance: None,
            waves,
            spawned: 0,
            is_routed: false,
        }
    }

    pub fn foes_to_come(&self) -> usize {
        self.spawn_markers.len() + self.spawn_queue.len()
    }

    pub fn is_cleared(&self) -> bool {
        self.foes.is_empty() && self.foes_to_come() == 0
    }

    pub fn is_open(&self) -> bool {
        self.pickups.is_empty() && self.is_cleared() && !self.is_locked
    }

    pub fn is_sealed(&self, side: Direction) -> bool {
        self.floor.is_some() && self.rewards[side as usize].is_none()
    }

    /// The foe that a hero at `from` locks on to.
    pub fn target_for(&self, from: Vec2) -> Option<&Foe> {
        let remoteness = |foe: &&Foe| {
            let way = foe.body.centre() - from;
            let is_guarded = foe.blocks(way.normalize_or_zero())
                || self.layout.clear_path(Circle::new(from, 0.5), way, true) != way;
            (way.length() - foe.body.radius + GUARDED_PENALTY * f32::from(is_guarded)) as i32
        };
        self.foes.iter().filter(|foe| foe.can_be_hit()).min_by_key(remoteness)
    }

    /// The open door that a body at `at` walks through, given the part of its step that a wall `stopped`.
    pub fn exit(&self, at: Vec2, stopped: Vec2) -> Option<Direction> {
        Direction::ALL.into_iter().find(|side| {
            let is_in_doorway = (at - door(*side)).abs().max_element() <= DOOR_HALF_WIDTH;
            self.is_open() && !self.is_sealed(*side) && stopped.dot(side.vector()) > 0.0 && is_in_doorway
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
                foe.bit = 1 << (self.spawned % u64::BITS);
                self.spawned = self.spawned.wrapping_add(1);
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

    /// Places the next wave's spawn markers, once few foes are left.
    pub fn start_wave_if_due(&mut self, heroes: &[Hero], random: &mut Random) {
        self.entrance.get_or_insert(heroes[0].body.centre());
        if self.present_weight() > self.waves.lull_weight {
            return;
        }
        while let Some(&species) = self.spawn_queue.last()
            && self.present_weight() + weight(species) <= self.waves.wave_weight
        {
            self.spawn_queue.pop();
            let is_champion =
                self.waves.champion_every.is_some_and(|every| self.spawn_queue.len().is_multiple_of(every));
            let foe = self.mark_spawn(species, heroes, random);
            if is_champion {
                foe.crown();
            }
        }
    }

    pub fn summon(&mut self, species: &'static Species, count: u32, heroes: &[Hero], random: &mut Random) {
        let minions = self.present().filter(|foe| foe.is_worthless).count();
        for _ in 0..MAX_MINIONS.saturating_sub(minions).min(count as usize) {
            self.mark_spawn(species, heroes, random).is_worthless = true;
        }
    }

    /// The foes that are left die with their master, and no more come.
    pub fn rout(&mut self) {
        self.is_routed = true;
        self.spawn_markers.clear();
        self.spawn_queue.clear();
        for foe in &mut self.foes {
            (foe.hp, foe.is_worthless) = (0, true);
        }
    }

    fn mark_spawn(&mut self, species: &'static Species, heroes: &[Hero], random: &mut Random) -> &mut Foe {
        let mut places = self.spawn_places(species);
        places.shuffle(random);
        let index = self.spawn_markers.len();
        self.spawn_markers.push(SpawnMarker::new(self.waves.foe(
            species,
            self.clearest(places, heroes),
            random,
        )));
        &mut self.spawn_markers[index].foe
    }

    /// Places spawn markers for the two halves of `dead`, if its species splits.
    pub fn split(&mut self, dead: &Foe, random: &mut Random) {
        let Some(species) = dead.species.splits_into.filter(|_| !self.is_routed) else { return };
        for side in [-1.0, 1.0] {
            let mut foe = self.waves.foe(species, dead.body.centre(), random);
            foe.is_worthless = dead.is_worthless;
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
