//! What chests, the merchant and shrines offer, and at what cost (D6).

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::super::hero::Hero;
use super::super::inventory::RelicKind;
use super::super::relics::{self, RELICS};
use super::super::reward::StationKind;
use super::depth::Depth;
use crate::base::Random;

pub const POTION_HP: u32 = 50;
pub const WHETSTONE_POWER: u32 = 1;
/// What a shrine adds to its relic.
pub const SHRINE_POWER: u32 = 3;
/// For a gold door, for a trial, for any fight, and for leaving a chest's relics.
pub const PURSE_GOLD: u32 = 30;
pub const TRIAL_GOLD: u32 = 15;
pub const FIGHT_GOLD: u32 = 4;
pub const SPURNED_GOLD: u32 = 20;
const RELICS_TO_CHOOSE_FROM: usize = 3;
const SHOP_RELICS: usize = 2;
const RELIC_PRICE: u32 = 100;
const POTION_PRICE: u32 = 25;
const WHETSTONE_PRICE: u32 = 35;

/// One card of a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Relic(RelicKind),
    Potion,
    Whetstone,
    /// Gold in place of a chest's relics.
    #[serde(skip)]
    Gold,
    #[serde(skip)]
    Depth(u32),
    #[serde(skip)]
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Free,
    Gold(u32),
    Life,
}

impl Ware {
    pub fn cost(self, station: StationKind) -> Cost {
        match (station, self) {
            (StationKind::Merchant, Self::Relic(_)) => Cost::Gold(RELIC_PRICE),
            (StationKind::Merchant, Self::Potion) => Cost::Gold(POTION_PRICE),
            (StationKind::Merchant, Self::Whetstone) => Cost::Gold(WHETSTONE_PRICE),
            (StationKind::Shrine, Self::Relic(_)) => Cost::Life,
            _ => Cost::Free,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Relic(kind) => relics::of(kind).name,
            Self::Potion => "Potion",
            Self::Whetstone => "Whetstone",
            Self::Gold => "Gold",
            Self::Depth(depth) => Depth(depth).describe().0,
            Self::Leave => "Leave",
        }
    }
}

/// What a station holds for one hero: relics that they lack. A shrine prefers those that complete a fusion.
pub fn stock(station: StationKind, hero: &Hero, random: &mut Random) -> Vec<Ware> {
    let mut kinds: Vec<RelicKind> =
        RELICS.iter().filter(|relic| relic.parts.is_none()).map(|relic| relic.kind).collect();
    kinds.shuffle(random);
    kinds.retain(|&kind| !hero.inventory.has(kind));
    if station == StationKind::Shrine {
        kinds.sort_by_key(|&kind| relics::fusions_with(kind, hero).next().is_none());
    }
    let relics = kinds.into_iter().map(Ware::Relic);
    match station {
        StationKind::Merchant => relics.take(SHOP_RELICS).chain([Ware::Potion, Ware::Whetstone]).collect(),
        _ => relics.take(RELICS_TO_CHOOSE_FROM).collect(),
    }
}
