//! Opening a station's choice, and taking what it offers (D6).

use std::collections::BTreeSet;

use super::super::hero::FULL_HP;
use super::super::relics;
use super::super::reward::{Station, StationKind};
use super::choice::{Choice, Gesture};
use super::codex::{self, Discovery};
use super::depth::{DEPTHS, Depth};
use super::event::DescentEvent;
use super::run::Run;
use super::wares::{Cost, POTION_HP, SHRINE_POWER, SPURNED_GOLD, WHETSTONE_POWER, Ware};
use crate::input::Input;

impl Run {
    /// Opens the choice of a station that a hero has just stepped up to. `touching` is by seat, from the tick before.
    pub fn touch_stations(&mut self, touching: &mut [bool], events: &mut Vec<DescentEvent>) {
        for (seat, hero) in self.crawl.heroes.iter().enumerate() {
            let station =
                self.crawl.room.stations.iter().find(|station| station.circle().touches(hero.body.circle()));
            if self.choice.is_none() && !std::mem::replace(&mut touching[seat], station.is_some()) {
                self.choice = station.and_then(|&station| self.offer(seat, station));
                events.extend(self.choice.as_ref().map(|_| DescentEvent::ChoiceOpened));
            }
        }
    }

    fn offer(&self, seat: usize, Station { kind, .. }: Station) -> Option<Choice> {
        let cards = |wares: &[Ware], last| Choice::of_cards(seat, kind, [wares, &[last]].concat());
        match kind {
            StationKind::Lectern => Some(Choice::of_grid(seat, kind, codex::CELLS, codex::COLUMNS)),
            StationKind::Winch => {
                let mut choice = Choice::of_cards(seat, kind, (1..=DEPTHS).map(Ware::Depth).collect());
                choice.cursor = self.route.depth.0 as usize - 1;
                Some(choice)
            }
            _ if self.stock[seat].is_empty() => None,
            StationKind::Chest => Some(cards(&self.stock[seat], Ware::Gold)),
            StationKind::Merchant | StationKind::Shrine => {
                // The cursor starts where a stray press costs nothing.
                let mut choice = cards(&self.stock[seat], Ware::Leave);
                choice.cursor = choice.count - 1;
                Some(choice)
            }
        }
    }

    /// Why the chooser cannot have a card, in the words that the player reads.
    pub fn refusal(
        &self,
        choice: &Choice,
        ware: Ware,
        discoveries: &BTreeSet<String>,
    ) -> Option<&'static str> {
        let hero = &self.crawl.heroes[choice.seat];
        match (ware, ware.cost(choice.station)) {
            (Ware::Depth(depth), _)
                if !Discovery::Depth(depth).is_in(discoveries) && Depth(depth) != self.route.depth =>
            {
                Some("Win the one before")
            }
            (_, Cost::Gold(price)) if hero.inventory.gold < price => Some("Too little gold"),
            (Ware::Potion, _) if hero.hp == FULL_HP => Some("You are unhurt"),
            (_, Cost::Life) if self.crawl.lives == 1 => Some("No life to spare"),
            _ => None,
        }
    }

    /// One tick of the open choice. Says whether something was taken.
    pub fn choose(
        &mut self,
        inputs: &[Input],
        discoveries: &BTreeSet<String>,
        events: &mut Vec<DescentEvent>,
    ) -> bool {
        let Some(mut choice) = self.choice.take() else { return false };
        let gesture = choice.tick(inputs);
        let (seat, ware) = (choice.seat, choice.wares.get(choice.cursor).copied().unwrap_or(Ware::Leave));
        let ware = match gesture {
            Some(Gesture::Picked) if self.refusal(&choice, ware, discoveries).is_none() => ware,
            Some(Gesture::Cancelled) => Ware::Leave,
            other => {
                events.extend(other.map(|gesture| {
                    if gesture == Gesture::Moved { DescentEvent::CursorMoved } else { DescentEvent::Refused }
                }));
                self.choice = Some(choice);
                return false;
            }
        };
        events.push(DescentEvent::Took { seat, ware });
        if ware != Ware::Leave {
            self.pay(&choice, ware);
            self.take(seat, ware, events);
            if choice.station == StationKind::Merchant {
                self.choice =
                    self.crawl.room.stations.first().and_then(|&merchant| self.offer(seat, merchant));
            }
        }
        true
    }

    fn pay(&mut self, &Choice { seat, station, .. }: &Choice, ware: Ware) {
        let hero = &mut self.crawl.heroes[seat];
        match ware.cost(station) {
            Cost::Free => {}
            Cost::Gold(price) => hero.inventory.gold -= price,
            Cost::Life => {
                self.crawl.lives -= 1;
                hero.power += SHRINE_POWER;
            }
        }
        match station {
            StationKind::Merchant => self.stock[seat].retain(|&other| other != ware),
            StationKind::Chest | StationKind::Shrine => self.stock[seat].clear(),
            StationKind::Winch | StationKind::Lectern => {}
        }
    }

    fn take(&mut self, seat: usize, ware: Ware, events: &mut Vec<DescentEvent>) {
        let hero = &mut self.crawl.heroes[seat];
        match ware {
            Ware::Relic(kind) => events.extend(
                relics::give(hero, kind).into_iter().map(|relic| DescentEvent::Fused { seat, relic }),
            ),
            Ware::Potion => hero.heal(POTION_HP),
            Ware::Whetstone => hero.power += WHETSTONE_POWER,
            Ware::Gold => hero.inventory.gold = hero.inventory.gold.saturating_add(SPURNED_GOLD),
            Ware::Depth(depth) => {
                self.route.depth = Depth(depth);
                self.crawl.lives = self.route.depth.starting_lives();
            }
            Ware::Leave => {}
        }
        self.take_stock();
    }
}
