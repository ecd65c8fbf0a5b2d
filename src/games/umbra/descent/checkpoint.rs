//! A run as it is saved (D12). Its fields are those of `progress.toml`, so none may change.

use serde::{Deserialize, Serialize};

use super::super::hero::{FULL_HP, Hero};
use super::super::inventory::RelicKind;
use super::super::relics;
use super::super::reward::Reward;
use super::super::tally::Tally;
use super::super::treasure::MAX_LIVES;
use super::depth::{DEPTHS, Depth};
use super::route::{LAST_ROOM, Place, Route};
use super::run::Run;
use super::wares::Ware;
use crate::base::Direction;

/// Far more than any run can reach, and far less than would overflow.
const MAX_POWER: u32 = 1000;
/// No more cards fit on the screen.
const MAX_STOCK: u32 = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
    /// As text, since TOML's numbers stop short of the largest seeds.
    seed: String,
    depth: u32,
    room: u32,
    way_in: Direction,
    reward: Reward,
    /// Whether the room has given its reward. If not, its fight starts again.
    is_rewarded: bool,
    lives: u32,
    enemies_killed: u32,
    bosses_killed: u32,
    bonus: u32,
    ticks: u32,
    heroes: Vec<SavedHero>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedHero {
    hp: u32,
    power: u32,
    gold: u32,
    score: u32,
    blade_damage: u32,
    has_ward: bool,
    /// Each with the damage that it has done.
    relics: Vec<(RelicKind, u32)>,
    /// What the room's chest, merchant or shrine still holds for them.
    stock: Vec<Ware>,
}

impl Checkpoint {
    pub fn of(run: &Run) -> Self {
        let Run { crawl, route, place, .. } = run;
        Self {
            seed: route.seed.to_string(),
            depth: route.depth.0,
            room: place.number,
            way_in: place.way_in,
            reward: place.reward,
            is_rewarded: run.is_rewarded,
            lives: crawl.lives,
            enemies_killed: crawl.tally.enemies,
            bosses_killed: crawl.tally.bosses,
            bonus: crawl.tally.bonus,
            ticks: run.ticks,
            heroes: crawl
                .heroes
                .iter()
                .zip(&run.stock)
                .map(|(hero, stock)| SavedHero::of(hero, stock))
                .collect(),
        }
    }

    /// Wounds are saved as they come, so that leaving in the middle of a fight undoes none.
    pub fn add_wounds(&mut self, run: &Run) {
        (self.lives, self.ticks) = (run.crawl.lives, run.ticks);
        for (saved, hero) in self.heroes.iter_mut().zip(&run.crawl.heroes) {
            (saved.hp, saved.has_ward) = (hero.hp, hero.has_ward);
        }
    }

    pub fn write(&self) -> Option<toml::Table> {
        toml::Table::try_from(self).ok()
    }

    pub fn read(table: toml::Table) -> Result<Self, String> {
        table.try_into().map_err(|error: toml::de::Error| error.message().to_owned())
    }

    /// The run at the door of its room. `route` gives the layouts and the number of players.
    pub fn restore(&self, route: &Route) -> Result<Run, String> {
        self.check(route.players)?;
        let seed = self.seed.parse().map_err(|_| "seed is not a whole number")?;
        let mut run = Run::new(Route { seed, depth: Depth(self.depth), ..route.clone() });
        run.place = Place { number: self.room, way_in: self.way_in, reward: self.reward };
        (run.is_rewarded, run.ticks) = (self.is_rewarded, self.ticks);
        let crawl = &mut run.crawl;
        crawl.room = run.route.room(run.place);
        crawl.lives = self.lives;
        crawl.tally = Tally {
            enemies: self.enemies_killed,
            bosses: self.bosses_killed,
            rooms: self.room,
            bonus: self.bonus,
            ..Tally::default()
        };
        crawl.place_heroes(self.way_in);
        for (seat, saved) in self.heroes.iter().enumerate() {
            saved.restore(&mut crawl.heroes[seat]);
            run.stock[seat] = saved.stock.clone();
        }
        run.begin_room(&mut Vec::new());
        Ok(run)
    }

    fn check(&self, players: usize) -> Result<(), String> {
        let of_run = [
            ("depth", self.depth, 1..=DEPTHS),
            ("room", self.room, 0..=LAST_ROOM),
            ("lives", self.lives, 1..=MAX_LIVES),
            ("the number of heroes", self.heroes.len() as u32, players as u32..=players as u32),
        ];
        let of_heroes = self.heroes.iter().flat_map(|hero| {
            [
                ("hp", hero.hp, 1..=FULL_HP),
                ("power", hero.power, 1..=MAX_POWER),
                ("the size of a stock", hero.stock.len() as u32, 0..=MAX_STOCK),
            ]
        });
        match of_run.into_iter().chain(of_heroes).find(|(_, value, range)| !range.contains(value)) {
            Some((name, value, range)) => {
                Err(format!("{name} is {value}, and must be from {} to {}", range.start(), range.end()))
            }
            None => Ok(()),
        }
    }
}

impl SavedHero {
    fn of(hero: &Hero, stock: &[Ware]) -> Self {
        let inventory = &hero.inventory;
        Self {
            hp: hero.hp,
            power: hero.power,
            gold: inventory.gold,
            score: hero.score,
            blade_damage: inventory.blade_damage,
            has_ward: hero.has_ward,
            relics: inventory.relics.iter().map(|held| (held.kind, held.damage)).collect(),
            stock: stock.to_vec(),
        }
    }

    /// `hero` must be new.
    fn restore(&self, hero: &mut Hero) {
        (hero.hp, hero.power, hero.score) = (self.hp, self.power, self.score);
        (hero.inventory.gold, hero.inventory.blade_damage) = (self.gold, self.blade_damage);
        for &(kind, damage) in &self.relics {
            relics::give(hero, kind);
            hero.inventory
                .relics
                .iter_mut()
                .filter(|held| held.kind == kind)
                .for_each(|held| held.damage = damage);
        }
        hero.has_ward = self.has_ward;
    }
}
