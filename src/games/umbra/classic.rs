//! Classic mode: rooms without end, which get harder until the hero dies (U1 to U13).

use std::rc::Rc;

use rand::RngExt;

use super::crawl::{Crawl, STARTING_LIVES, new_heroes};
use super::creation;
use super::dungeon::Dungeon;
use super::event::Event;
use super::hero::Handling;
use super::layout::Layout;
use super::room::RoomKind;
use super::snapshot::snapshot;
use crate::base::{fresh_seed, seeded};
use crate::engine::rules::{MedalTier, Phase, Rules, Seed, Snapshot};
use crate::input::Input;

const SKILL_MEDAL_ROOMS: u32 = 20;
const FEAT_MEDAL_KILLS: u32 = 3;

#[derive(Clone)]
pub struct Classic {
    pub crawl: Crawl,
    dungeon: Dungeon,
}

impl Classic {
    /// `layouts` must not be empty.
    pub fn new(seed: u64, layouts: Vec<Rc<Layout>>, players: usize) -> Self {
        let mut random = seeded(seed);
        let heroes = new_heroes(players, &layouts[0], &Handling::CLASSIC);
        let mut dungeon = Dungeon::new(layouts, seeded(random.random()));
        let room = dungeon.room(RoomKind::Treasure, 0, &heroes, STARTING_LIVES);
        Self { crawl: Crawl::new(seed, heroes, room, random), dungeon }
    }
}

impl Rules for Classic {
    type Event = Event;

    fn players(&self) -> usize {
        self.crawl.heroes.len()
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        let Self { crawl, dungeon } = self;
        crawl.begin_tick();
        match crawl.phase {
            Phase::Ready => crawl.create_characters(inputs, events),
            Phase::Playing => {
                if let Some(side) = crawl.walk(inputs, events) {
                    crawl.go_through(side, events, |Crawl { room, tally, heroes, lives, .. }| {
                        dungeon.room(room.leads_to[side as usize], tally.rooms, heroes, *lives)
                    });
                }
                crawl.fight(inputs, events);
            }
            _ => {}
        }
        crawl.end_tick();
    }

    /// Only Enter ends character creation (U1).
    fn next_seed(&self) -> Option<Seed> {
        (self.crawl.phase != Phase::Ready).then(|| Seed::Number(fresh_seed(&mut self.crawl.random.clone())))
    }

    fn restart(&mut self, seed: Seed) {
        let mut next = Self::new(seed.number(), self.dungeon.layouts.clone(), self.players());
        next.crawl.follow(&self.crawl);
        *self = next;
    }

    fn phase(&self) -> Phase {
        self.crawl.phase
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        let tally = self.crawl.tally;
        match medal {
            MedalTier::Beginner => tally.bosses > 0,
            MedalTier::Skill => tally.rooms >= SKILL_MEDAL_ROOMS,
            MedalTier::Feat => tally.max_kills_in_a_swing >= FEAT_MEDAL_KILLS,
        }
    }

    fn snapshot(&self) -> Snapshot {
        snapshot(&self.crawl, |actor, _| actor)
    }

    fn wants_text(&self) -> bool {
        self.crawl.phase == Phase::Ready
    }

    fn choices(&self) -> Vec<(&'static str, String)> {
        creation::choices(&self.crawl.heroes)
    }

    fn choose(&mut self, name: &str, value: &str) {
        creation::choose(&mut self.crawl.heroes, name, value);
    }
}
