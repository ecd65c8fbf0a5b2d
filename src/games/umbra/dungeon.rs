//! Generates the rooms (U8, U10, U11). The dungeon has its own random generator, so a seed gives the same rooms to any
//! player who takes the same doors.

use std::rc::Rc;

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::bestiary::{BESTIARY, Rank, Species};
use super::hero::Hero;
use super::layout::{Layout, TILES, Tile};
use super::room::{Room, RoomKind};
use super::treasure::generate_treasure;
use super::waves::WaveRules;
use crate::base::Random;

/// The chances for each door, where the rules allow a choice. The other doors lead to enemies.
const TREASURE_CHANCE: f32 = 0.25;
const BOSS_CHANCE: f32 = 0.2;
const ROOMS_BETWEEN_TREASURES: u32 = 3;
const MAX_ROOMS_WITHOUT_A_BOSS: u32 = 4;
/// Treasure and boss rooms use only layouts with no more pillars and pits than this.
const MAX_SPARSE_OBSTACLES: usize = 12;
const MIN_ENEMIES: u32 = 3;
/// One more foe appears each time this many rooms have been passed. Escorts are the enemies in a boss room.
const ROOMS_PER_ENEMY: u32 = 2;
const ROOMS_PER_ESCORT: u32 = 5;
const ROOMS_PER_BOSS: u32 = 12;
/// Limits the kinds of enemy in one room, so that the player can keep track of them.
const MAX_ENEMY_KINDS: usize = 3;

#[derive(Clone)]
pub struct Dungeon {
    pub layouts: Vec<Rc<Layout>>,
    last_layout: usize,
    next_boss: usize,
    /// Rooms since the last treasure room and the last boss room, counting the current one.
    since_treasure: u32,
    since_boss: u32,
    random: Random,
}

impl Dungeon {
    /// `layouts` must not be empty. The first room uses the first layout.
    pub fn new(layouts: Vec<Rc<Layout>>, mut random: Random) -> Self {
        let next_boss = random.random_range(0..BESTIARY.len());
        Self { layouts, last_layout: 0, next_boss, since_treasure: 0, since_boss: 0, random }
    }

    pub fn room(&mut self, kind: RoomKind, rooms_passed: u32, heroes: &[Hero], lives: u32) -> Room {
        self.since_treasure = if kind == RoomKind::Treasure { 0 } else { self.since_treasure + 1 };
        self.since_boss = if kind == RoomKind::Boss { 0 } else { self.since_boss + 1 };
        if rooms_passed > 0 {
            self.last_layout = self.next_layout(kind);
        }
        let layout = self.layouts[self.last_layout].clone();
        let leads_to = [(); 4].map(|()| self.next_kind());
        let mut room = Room::new(
            kind,
            layout,
            leads_to,
            WaveRules::classic(rooms_passed),
            self.spawn_queue(kind, rooms_passed),
        );
        if kind == RoomKind::Treasure {
            room.pickups = generate_treasure(heroes, lives, &room.layout, &mut self.random);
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
        let is_sparse = |layout: &Layout| {
            (TILES * TILES) as usize - layout.cells_of(Tile::Floor).count() <= MAX_SPARSE_OBSTACLES
        };
        let suits = |&index: &usize| {
            index != self.last_layout && (kind == RoomKind::Enemy || is_sparse(&self.layouts[index]))
        };
        (0..self.layouts.len()).filter(suits).choose(&mut self.random).unwrap_or(0)
    }

    /// A room's foes. The last spawns first.
    fn spawn_queue(&mut self, kind: RoomKind, rooms_passed: u32) -> Vec<&'static Species> {
        let (enemies, bosses) = match kind {
            RoomKind::Treasure => (0, 0),
            RoomKind::Enemy => (MIN_ENEMIES + rooms_passed / ROOMS_PER_ENEMY, 0),
            RoomKind::Boss => (rooms_passed / ROOMS_PER_ESCORT, 1 + rooms_passed / ROOMS_PER_BOSS),
        };
        let unlocked = |rank| {
            BESTIARY.iter().filter(move |species| {
                species.rank == rank && species.min_rooms.is_some_and(|min_rooms| min_rooms <= rooms_passed)
            })
        };
        let mut kinds: Vec<&Species> = unlocked(Rank::Enemy).collect();
        kinds.shuffle(&mut self.random);
        let mut foes: Vec<_> =
            kinds.into_iter().take(MAX_ENEMY_KINDS).cycle().take(enemies as usize).collect();
        // Bosses take turns, and each comes with its share of the escorts.
        for (index, boss) in
            unlocked(Rank::Boss).cycle().skip(self.next_boss).take(bosses as usize).enumerate()
        {
            foes.insert(foes.len() * (index + 1) / bosses as usize, boss);
        }
        self.next_boss += bosses as usize;
        foes
    }
}
