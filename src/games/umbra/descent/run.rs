//! The state of a run, and how it goes from room to room: the fight, its reward, and the doors (D1, D2, D5).

use glam::{Vec2, vec2};

use super::super::attack::{HazardKind, Threat};
use super::super::bestiary::Rank;
use super::super::crawl::{Crawl, new_heroes};
use super::super::event::Event;
use super::super::foe::Foe;
use super::super::hazard::{Cause, Hazard};
use super::super::hero::Handling;
use super::super::layout::FLOOR;
use super::super::reward::{Reward, Station, StationKind};
use super::super::room::RoomKind;
use super::choice::Choice;
use super::event::DescentEvent;
use super::route::{Place, Route, Stream};
use super::wares::{self, FIGHT_GOLD, POTION_HP, PURSE_GOLD, TRIAL_GOLD, WHETSTONE_POWER, Ware};
use crate::base::{Circle, Direction};
use crate::engine::rules::Phase;
use crate::input::MAX_PLAYERS;

/// Points at each depth: for a floor's boss, for the last, and for each life that is left then.
const FLOOR_BONUS: u32 = 250;
const WIN_BONUS: u32 = 1500;
const LIFE_BONUS: u32 = 200;
const DEATH_BLAST_RADIUS: f32 = 70.0;
const DEATH_BLAST_POWER: u32 = 15;
const WINCH: Station = Station { kind: StationKind::Winch, at: vec2(100.0, 110.0), is_spent: false };
const LECTERN: Station = Station { kind: StationKind::Lectern, at: vec2(400.0, 110.0), is_spent: false };
/// A chest appears no nearer than this to a hero, so that none opens it by standing there, in units.
const CHEST_CLEARANCE: f32 = 75.0;

#[derive(Clone)]
pub struct Run {
    pub crawl: Crawl,
    pub route: Route,
    pub place: Place,
    /// Whether the room has given its reward.
    pub is_rewarded: bool,
    /// What the room's chest, merchant or shrine holds for each hero.
    pub stock: [Vec<Ware>; MAX_PLAYERS],
    pub choice: Option<Choice>,
    /// Of play, over every launch.
    pub ticks: u32,
}

impl Run {
    pub fn new(route: Route) -> Self {
        let heroes = new_heroes(route.players, &route.layouts[0], &Handling::DESCENT);
        let mut crawl =
            Crawl::new(route.seed, heroes, route.room(Place::GATE), route.random(0, Stream::Fight));
        crawl.lives = route.depth.starting_lives();
        let mut run = Self {
            crawl,
            route,
            place: Place::GATE,
            is_rewarded: false,
            stock: Default::default(),
            choice: None,
            ticks: 0,
        };
        run.begin_room(&mut Vec::new());
        run
    }

    pub fn go_through(
        &mut self,
        side: Direction,
        crawl_events: &mut Vec<Event>,
        events: &mut Vec<DescentEvent>,
    ) {
        let Some(reward) = self.crawl.room.rewards[side as usize] else { return };
        self.place = self.place.next(side, reward);
        self.crawl.go_through(side, crawl_events, |_| self.route.room(self.place));
        (self.is_rewarded, self.stock) = Default::default();
        if self.place.step() == 1 && self.place.floor_index() > 0 {
            events.push(DescentEvent::FloorReached);
        }
        self.begin_room(events);
    }

    /// Fills a new room. The last lair gives its reward first, since nothing comes after it.
    pub fn begin_room(&mut self, events: &mut Vec<DescentEvent>) {
        self.crawl.random = self.route.random(self.place.number, Stream::Fight);
        if self.is_rewarded {
            self.furnish();
        } else if self.place.kind() == RoomKind::Treasure || self.place.is_last() {
            self.reward(events);
        }
        if !self.is_rewarded || self.place.is_last() {
            self.crawl.room.spawn_queue = self.route.foes(self.place);
            self.crawl.room.is_locked = true;
        }
    }

    /// Call it after each tick's fight. Says whether the room's fight has just ended.
    pub fn settle(&mut self, events: &mut Vec<DescentEvent>) -> bool {
        let is_over = self.crawl.phase == Phase::Playing && self.crawl.room.is_cleared();
        if is_over && self.place.is_last() {
            self.crawl.tally.add_bonus(self.route.depth.0 * (WIN_BONUS + LIFE_BONUS * self.crawl.lives));
            self.crawl.phase = Phase::Won;
            self.crawl.tally.rooms = self.crawl.tally.rooms.saturating_add(1);
            self.crawl.clear_the_air();
            events.push(DescentEvent::Won);
        } else if is_over && !self.is_rewarded {
            self.give_gold(FIGHT_GOLD);
            self.reward(events);
            return true;
        }
        false
    }

    /// What follows from a foe's death.
    pub fn on_foe_killed(&mut self, dead: &Foe) {
        let room = &mut self.crawl.room;
        if dead.species.rank == Rank::Boss {
            room.rout();
            if !self.place.is_last() {
                self.crawl.tally.add_bonus(self.route.depth.0 * FLOOR_BONUS);
            }
        } else if self.route.depth.has_death_blasts() && !dead.is_worthless {
            let area = Threat::Area(Circle::new(dead.body.centre(), DEATH_BLAST_RADIUS));
            room.hazards.push(Hazard::new(
                HazardKind::Blast,
                area,
                DEATH_BLAST_POWER,
                Cause::Foe(dead.species),
            ));
        }
    }

    fn give_gold(&mut self, gold: u32) {
        for hero in &mut self.crawl.heroes {
            hero.inventory.gold = hero.inventory.gold.saturating_add(gold);
        }
    }

    fn reward(&mut self, events: &mut Vec<DescentEvent>) {
        self.is_rewarded = true;
        match self.place.reward {
            Reward::Gold => self.give_gold(PURSE_GOLD),
            Reward::Trial => self.give_gold(TRIAL_GOLD),
            Reward::Heart => self.crawl.gain_life(),
            Reward::Potion => self.crawl.heroes.iter_mut().for_each(|hero| hero.heal(POTION_HP)),
            Reward::Whetstone => self.crawl.heroes.iter_mut().for_each(|hero| hero.power += WHETSTONE_POWER),
            Reward::Relic | Reward::Shop | Reward::Shrine => {}
        }
        if let Some(station) = self.station_kind() {
            for (seat, hero) in self.crawl.heroes.iter().enumerate() {
                self.stock[seat] = wares::stock(
                    station,
                    hero,
                    &mut self.route.random(self.place.number, Stream::Wares { seat }),
                );
            }
        }
        self.furnish();
        events.push(DescentEvent::Rewarded(self.place.reward));
    }

    /// What holds the room's stock, if it has any.
    fn station_kind(&self) -> Option<StationKind> {
        match self.place.reward {
            _ if self.place.is_last() => None,
            Reward::Shop => Some(StationKind::Merchant),
            Reward::Shrine => Some(StationKind::Shrine),
            Reward::Relic | Reward::Trial => Some(StationKind::Chest),
            _ => (self.place.kind() == RoomKind::Boss).then_some(StationKind::Chest),
        }
    }

    fn furnish(&mut self) {
        let Crawl { room, heroes, .. } = &self.crawl;
        let is_clear =
            |at: Vec2| heroes.iter().all(|hero| hero.body.centre().distance(at) >= CHEST_CLEARANCE);
        let station = self.station_kind().map(|kind| Station {
            kind,
            is_spent: false,
            at: room.layout.place_near(FLOOR.centre(), CHEST_CLEARANCE / 3.0, is_clear),
        });
        let fixtures: &[Station] = match self.place.reward {
            _ if self.place.number == 0 => &[WINCH, LECTERN],
            Reward::Shop | Reward::Shrine => &[LECTERN],
            _ => &[],
        };
        self.crawl.room.stations = station.into_iter().chain(fixtures.iter().copied()).collect();
        self.take_stock();
    }

    /// The doors wait until each hero has chosen from a chest.
    pub fn take_stock(&mut self) {
        let (kind, is_spent, room) =
            (self.station_kind(), self.stock.iter().all(Vec::is_empty), &mut self.crawl.room);
        room.is_locked = kind == Some(StationKind::Chest) && !is_spent;
        for station in room.stations.iter_mut().filter(|station| Some(station.kind) == kind) {
            station.is_spent = is_spent;
        }
    }
}
