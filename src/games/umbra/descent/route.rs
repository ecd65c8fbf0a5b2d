//! The way down (D2, D5). A room follows from the seed, its number and the door that led to it, so a saved run needs
//! nothing more to find its room again.

use std::ops::RangeInclusive;
use std::rc::Rc;

use glam::Vec2;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::super::attack::{HazardKind, Threat};
use super::super::bestiary::Species;
use super::super::hazard::Trap;
use super::super::layout::{FLOOR, Layout, TILE, TILES, Tile, door, tile};
use super::super::reward::Reward::{self, Gold, Heart, Potion, Relic, Shop, Shrine, Trial, Whetstone};
use super::super::room::{Room, RoomKind};
use super::super::waves::WaveRules;
use super::depth::Depth;
use super::floors::{FLOORS, Floor};
use crate::base::{Circle, Direction, Random, Timer, seeded};

/// With its lair.
pub const ROOMS_A_FLOOR: u32 = 9;
/// Room 0 is the gate, where the run starts.
pub const LAST_ROOM: u32 = 3 * ROOMS_A_FLOOR + 1;
/// What the doors to a floor's middle rooms offer, in a shuffled order. [`PLAIN`] rewards fill the other doors.
const OFFERS: [&[Reward]; 6] = [&[Relic, Heart], &[Trial, Shrine], &[Shop], &[Shrine], &[], &[]];
const PLAIN: [Reward; 3] = [Gold, Potion, Whetstone];
/// Gold would buy nothing in the last lair.
const LAST_GIFTS: [Reward; 3] = [Heart, Potion, Whetstone];
const FIRST_ROOM_KINDS: usize = 3;
const MAX_ENEMY_KINDS: usize = 3;
/// One enemy in this many is a champion: in a trial, and in any room of a guarded depth.
const TRIAL_CHAMPIONS: usize = 3;
const GUARDED_CHAMPIONS: usize = 6;
/// The factor on foes' hit points when two heroes share the work.
const TOUGHNESS_FOR_TWO: f32 = 1.7;
const BOSS_WAVE: u32 = 3;
const THORN_BED_RADIUS: f32 = 33.0;
const FLAME_RADIUS: f32 = 17.0;
/// No trap lies this near to a door, in units.
const TRAP_DOOR_CLEARANCE: f32 = 50.0;
/// No trap is sprung before this.
const FIRST_TRAP_SECONDS: f32 = 2.0;

/// What a random generator is for. Each use has its own, so that none shifts another.
#[derive(Clone, Copy)]
pub enum Stream {
    Offers,
    Doors,
    Room(Direction),
    Foes(Direction),
    Fight,
    Wares { seat: usize },
}

/// A room of the run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub number: u32,
    /// The door of the last room that led here.
    pub way_in: Direction,
    pub reward: Reward,
}

impl Place {
    pub const GATE: Self = Self { number: 0, way_in: Direction::Up, reward: Relic };

    /// From 0.
    pub fn floor_index(self) -> usize {
        (self.number.saturating_sub(1) / ROOMS_A_FLOOR) as usize
    }

    pub fn floor(self) -> &'static Floor {
        &FLOORS[self.floor_index()]
    }

    /// Its place on its floor, from 1. The gate's is 0.
    pub fn step(self) -> u32 {
        self.number - self.floor_index() as u32 * ROOMS_A_FLOOR
    }

    /// How far this room is from a value for its floor's first room to one for the last before the lair.
    fn along(self, range: &RangeInclusive<u32>) -> u32 {
        let (span, steps) = (range.end() - range.start() + 1, ROOMS_A_FLOOR - 1);
        range.start() + span * self.step().saturating_sub(1).min(steps - 1) / steps
    }

    pub fn is_last(self) -> bool {
        self.number == LAST_ROOM
    }

    pub fn kind(self) -> RoomKind {
        match self.reward {
            _ if self.is_last() || self.step() == ROOMS_A_FLOOR => RoomKind::Boss,
            Shop | Shrine => RoomKind::Treasure,
            _ if self.number == 0 => RoomKind::Treasure,
            _ => RoomKind::Enemy,
        }
    }

    /// The room behind the door on `side`, which promises `reward`.
    pub fn next(self, side: Direction, reward: Reward) -> Self {
        Self { number: self.number + 1, way_in: side, reward }
    }
}

/// How far a run that ended on `level` got, for its top ten. A win passes the last room.
pub fn describe_level(level: u32) -> &'static str {
    match (Place { number: level.saturating_sub(1), ..Place::GATE }) {
        place if place.number > LAST_ROOM => "won",
        place if place.is_last() => "last boss",
        place => ["floor 1", "floor 2", "floor 3"][place.floor_index()],
    }
}

#[derive(Clone)]
pub struct Route {
    pub seed: u64,
    pub depth: Depth,
    pub players: usize,
    pub layouts: Vec<Rc<Layout>>,
}

impl Route {
    pub fn random(&self, number: u32, stream: Stream) -> Random {
        let salt = match stream {
            Stream::Offers => 0,
            Stream::Doors => 1,
            Stream::Fight => 2,
            Stream::Room(side) => 3 + side as u64,
            Stream::Foes(side) => 7 + side as u64,
            Stream::Wares { seat } => 11 + seat as u64,
        };
        seeded(seeded(self.seed).random::<u64>() ^ (u64::from(number) << 8 | salt))
    }

    pub fn room(&self, place: Place) -> Room {
        let random = &mut self.random(place.number, Stream::Room(place.way_in));
        let (kind, floor, rewards) = (place.kind(), place.floor(), self.rewards(place));
        let layout = match kind {
            RoomKind::Enemy => self.layouts.choose(random).unwrap_or(&self.layouts[0]),
            RoomKind::Treasure | RoomKind::Boss => &self.layouts[0],
        };
        let leads_to = Direction::ALL
            .map(|side| rewards[side as usize].map_or(kind, |reward| place.next(side, reward).kind()));
        let champion_every = match place.reward {
            _ if kind != RoomKind::Enemy => None,
            Trial => Some(TRIAL_CHAMPIONS),
            _ => self.depth.is_guarded().then_some(GUARDED_CHAMPIONS),
        };
        let wave = place.along(&floor.waves);
        let waves = WaveRules {
            rooms_passed: 0,
            wave_weight: if kind == RoomKind::Boss {
                BOSS_WAVE
            } else {
                wave + u32::from(place.reward == Trial)
            },
            lull_weight: wave / 2,
            toughness: if self.players > 1 { TOUGHNESS_FOR_TWO } else { 1.0 },
            aggression: floor.aggression * self.depth.aggression(),
            champion_every,
        };
        let mut room = Room::new(kind, layout.clone(), leads_to, waves, Vec::new());
        (room.number, room.floor, room.rewards) = (place.number, Some(floor.kind), rewards);
        if kind == RoomKind::Enemy && place.number > 1 || kind == RoomKind::Boss && self.depth.is_guarded() {
            room.traps = traps(floor, layout, random);
        }
        room
    }

    /// A room's foes. The last spawns first.
    pub fn foes(&self, place: Place) -> Vec<&'static Species> {
        let (floor, random) = (place.floor(), &mut self.random(place.number, Stream::Foes(place.way_in)));
        match place.kind() {
            RoomKind::Treasure => Vec::new(),
            RoomKind::Boss => {
                Vec::from_iter(floor.bosses.choose(&mut self.random(place.number, Stream::Offers)).copied())
            }
            RoomKind::Enemy => {
                let (count, step) = (place.along(&floor.enemy_counts), place.step() - 1);
                let mut kinds: Vec<_> =
                    floor.enemies.iter().copied().take(FIRST_ROOM_KINDS + step as usize).collect();
                kinds.shuffle(random);
                kinds.truncate(MAX_ENEMY_KINDS);
                let mut foes: Vec<_> = kinds.into_iter().cycle().take(count as usize).collect();
                // A shuffle within each round of kinds, so that champions are of any, and no wave is all alike.
                foes.chunks_mut(MAX_ENEMY_KINDS).for_each(|round| round.shuffle(random));
                foes
            }
        }
    }

    /// What each door promises: three different things, and nothing at the way in.
    fn rewards(&self, place: Place) -> [Option<Reward>; 4] {
        if place.is_last() {
            return [None; 4];
        }
        let next = place.next(place.way_in, Gold);
        let mut offers = OFFERS;
        offers.shuffle(&mut self.random(next.floor_index() as u32, Stream::Offers));

        let offered: &[Reward] = match next.step() {
            1 | ROOMS_A_FLOOR => &[],
            step => offers.get(step as usize - 2).copied().unwrap_or(&[Shop]),
        };
        let random = &mut self.random(place.number, Stream::Doors);
        let mut plain = if next.is_last() { LAST_GIFTS } else { PLAIN };
        plain.shuffle(random);
        let mut rewards: Vec<Reward> = offered.iter().copied().chain(plain).take(PLAIN.len()).collect();
        rewards.shuffle(random);
        Direction::ALL.map(|side| if side == place.way_in.opposite() { None } else { rewards.pop() })
    }
}

/// The traps take turns, evenly spread over their period.
fn traps(floor: &Floor, layout: &Layout, random: &mut Random) -> Vec<Trap> {
    let (count, period_seconds) = (floor.traps_in_a_room, floor.trap_period_seconds);
    let is_off_doors = |threat: &Threat| {
        Direction::ALL.into_iter().all(|side| threat.signed_distance(door(side)) > TRAP_DOOR_CLEARANCE)
    };
    let threats: Vec<Option<Threat>> = match floor.trap {
        HazardKind::Thorns => {
            // Every other tile, and none by a wall, so that no two beds overlap.
            let cells = layout
                .cells_of(Tile::Floor)
                .filter(|cell| cell.x % 2 == 1 && cell.y % 2 == 0 && cell.y > 0 && cell.x < TILES - 1);
            let beds = cells.map(|cell| Threat::Area(Circle::new(tile(cell).centre(), THORN_BED_RADIUS)));
            beds.filter(is_off_doors).map(Some).sample(random, count)
        }
        HazardKind::Flames => vents(layout).filter(is_off_doors).map(Some).sample(random, count),
        _ => vec![None; count],
    };
    let trap = |(threat, turn): (Option<Threat>, u8)| Trap {
        kind: floor.trap,
        threat,
        period_seconds,
        timer: Timer::seconds(FIRST_TRAP_SECONDS + period_seconds * f32::from(turn) / count as f32),
    };
    threats.into_iter().zip(0..).map(trap).collect()
}

/// Each lane that a vent in the left or the top wall could burn, over half of the room or more.
fn vents(layout: &Layout) -> impl Iterator<Item = Threat> {
    let mouths = (1..TILES - 1).flat_map(|index| {
        [Vec2::X, Vec2::Y].map(|way| (way.perp().abs() * (index as f32 + 0.5) * TILE + way, way))
    });
    mouths.filter_map(|(from, way)| {
        let to = layout.ray_end(from, way);
        (from.distance(to) > FLOOR.size().x / 2.0).then_some(Threat::Lane { from, to, radius: FLAME_RADIUS })
    })
}
