//! What lies behind each door (U8, U10, U11). It has random numbers of its own, so a seed gives the same rooms to any
//! player who takes the same doors.

use std::rc::Rc;

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::bestiary::{BESTIARY, Rank, Species};
use super::hero::Hero;
use super::layout::{Layout, TILES, Tile};
use super::room::{Room, RoomKind};
use super::treasure::hoard;
use crate::base::Random;

/// For each door, where the rules allow a choice. The rest lead to enemies.
const TREASURE_CHANCE: f32 = 0.25;
const BOSS_CHANCE: f32 = 0.2;
const ROOMS_BETWEEN_TREASURES: u32 = 3;
const MAX_ROOMS_WITHOUT_A_BOSS: u32 = 4;
/// Vaults and lairs take layouts with no more pillars and pits than this.
const OPEN_ROOM_OBSTACLES: usize = 12;
const FEWEST_ENEMIES: u32 = 3;
/// One more appears each time that so many rooms have been passed. Escorts are the enemies in a boss room.
const ROOMS_PER_ENEMY: u32 = 2;
const ROOMS_PER_ESCORT: u32 = 5;
const ROOMS_PER_BOSS: u32 = 12;
/// A room is a small problem: it has no more kinds of enemy than this.
const MAX_KINDS: usize = 3;

pub struct Dungeon {
    pub layouts: Vec<Rc<Layout>>,
    last_layout: usize,
    bosses_met: usize,
    /// The current room counts in both.
    since_treasure: u32,
    since_boss: u32,
    random: Random,
}

impl Dungeon {
    /// There is one layout at least. The first is the first room's.
    pub fn new(layouts: Vec<Rc<Layout>>, mut random: Random) -> Self {
        let bosses_met = random.random_range(0..BESTIARY.len());
        Self { layouts, last_layout: 0, bosses_met, since_treasure: 0, since_boss: 0, random }
    }

    pub fn room(&mut self, kind: RoomKind, rooms_passed: u32, hero: &Hero) -> Room {
        self.since_treasure = if kind == RoomKind::Treasure { 0 } else { self.since_treasure + 1 };
        self.since_boss = if kind == RoomKind::Boss { 0 } else { self.since_boss + 1 };
        if rooms_passed > 0 {
            self.last_layout = self.next_layout(kind);
        }
        let layout = self.layouts[self.last_layout].clone();
        let beyond = [(); 4].map(|()| self.next_kind());
        let mut room = Room::new(kind, layout, beyond, rooms_passed, self.garrison(kind, rooms_passed));
        if kind == RoomKind::Treasure {
            room.pickups = hoard(hero, &room.layout, &mut self.random);
        }
        room
    }

    fn next_kind(&mut self) -> RoomKind {
        match self.random.random::<f32>() {
            _ if self.since_boss >= MAX_ROOMS_WITHOUT_A_BOSS => RoomKind::Boss,
            roll if roll < BOSS_CHANCE && self.since_boss > 0 => RoomKind::Boss,
            roll if 1.0 - roll < TREASURE_CHANCE && self.since_treasure >= ROOMS_BETWEEN_TREASURES => {
                RoomKind::Treasure
            }
            _ => RoomKind::Enemy,
        }
    }

    fn next_layout(&mut self, kind: RoomKind) -> usize {
        let is_open = |layout: &Layout| {
            (TILES * TILES) as usize - layout.cells_of(Tile::Floor).count() <= OPEN_ROOM_OBSTACLES
        };
        let suits = |&index: &usize| {
            index != self.last_layout && (kind == RoomKind::Enemy || is_open(&self.layouts[index]))
        };
        (0..self.layouts.len()).filter(suits).choose(&mut self.random).unwrap_or(0)
    }

    /// The last comes first.
    fn garrison(&mut self, kind: RoomKind, rooms_passed: u32) -> Vec<&'static Species> {
        let (enemies, bosses) = match kind {
            RoomKind::Treasure => (0, 0),
            RoomKind::Enemy => (FEWEST_ENEMIES + rooms_passed / ROOMS_PER_ENEMY, 0),
            RoomKind::Boss => (rooms_passed / ROOMS_PER_ESCORT, 1 + rooms_passed / ROOMS_PER_BOSS),
        };
        let met = |rank| {
            BESTIARY.iter().filter(move |species| {
                species.rank == rank && species.depth.is_some_and(|depth| depth <= rooms_passed)
            })
        };
        let mut kinds: Vec<&Species> = met(Rank::Enemy).collect();
        kinds.shuffle(&mut self.random);
        let mut foes: Vec<_> = kinds.into_iter().take(MAX_KINDS).cycle().take(enemies as usize).collect();
        // Bosses take turns, and each comes with its share of the escorts.
        for (index, boss) in met(Rank::Boss).cycle().skip(self.bosses_met).take(bosses as usize).enumerate() {
            foes.insert(foes.len() * (index + 1) / bosses as usize, boss);
        }
        self.bosses_met += bosses as usize;
        foes
    }
}
