//! Classic: nights that end with their last moth, until an owl ends the game (M1, M5, M7).

use rand::RngExt;

use super::bat::Bat;
use super::echo;
use super::event::Event;
use super::hunt::Hunt;
use super::moth::{Moth, Species};
use super::owl::Owl;
use crate::base::{Random, Timer, seeded};
use crate::engine::rules::{MedalTier, Phase, Rules, Seed, Snapshot};
use crate::input::{Action, Input};

const FIRST_NIGHT_MOTHS: u32 = 14;
const EXTRA_MOTHS_PER_NIGHT: u32 = 4;
/// One moth in this many is pale.
const MOTHS_PER_PALE_MOTH: u32 = 5;
/// The chance of a luna moth on each night after the first.
const LUNA_CHANCE: f64 = 0.5;
const NIGHTS_PER_OWL: u32 = 2;
const CALL_COOLDOWN_SECONDS: f32 = 1.5;
/// A chain of catches is lost this long after the latest one.
const CHAIN_SECONDS: f32 = 1.4;
/// The medals' goals.
const EVENING_NIGHT: u32 = 3;
const SKILL_NIGHT: u32 = 10;
const FEAT_LUNAS: u32 = 3;

#[derive(Clone)]
pub struct Moonwing {
    pub hunt: Hunt,
}

impl Moonwing {
    pub fn new(seed: u64, players: usize) -> Self {
        Self::with_random(seeded(seed), players)
    }

    fn with_random(random: Random, players: usize) -> Self {
        let mut game = Self { hunt: Hunt::new(random, players) };
        game.begin_night();
        game
    }

    /// The luna is a bonus, so it does not count.
    pub fn moths_left(&self) -> usize {
        self.hunt.moths.iter().filter(|moth| moth.species != Species::Luna).count()
    }

    /// Spawns the night's creatures. The bats and the earlier owls fly on from where they are.
    fn begin_night(&mut self) {
        let hunt = &mut self.hunt;
        let bats = hunt.bat_positions();
        let count = hunt.for_all_bats(FIRST_NIGHT_MOTHS + EXTRA_MOTHS_PER_NIGHT * hunt.night);
        let random = &mut hunt.random;
        let has_luna = hunt.night > 0 && random.random_bool(LUNA_CHANCE);
        let species = |number: u32| match number {
            _ if number == count => Species::Luna,
            _ if (number + 1).is_multiple_of(MOTHS_PER_PALE_MOTH) => Species::Pale,
            _ => Species::Common,
        };
        hunt.moths = (0..count + u32::from(has_luna))
            .map(|number| Moth::spawn_away_from(&bats, species(number), number, random))
            .collect();
        if hunt.night.is_multiple_of(NIGHTS_PER_OWL) {
            hunt.owls.push(Owl::spawn_away_from(&bats, random));
        }
        hunt.night = hunt.night.saturating_add(1);
    }

    fn tick_echo(&mut self, seat: usize, input: Input, events: &mut Vec<Event>) {
        let hunt = &mut self.hunt;
        if input.held(Action::FIRE) && hunt.bats[seat].can_call() {
            hunt.call(seat, echo::RANGE, Timer::seconds(CALL_COOLDOWN_SECONDS), events);
        }
        let Some(echo) = hunt.bats[seat].spread_echo() else { return };
        let caller = hunt.bats[seat].flier.centre();
        for moth in hunt.moths.iter_mut().filter(|moth| echo.has_reached(moth.flier.centre())) {
            if !moth.is_visible() {
                events.push(Event::LunaLit { at: moth.flier.centre() });
            }
            moth.light();
        }
        for owl in hunt.owls.iter_mut().filter(|owl| echo.has_reached(owl.flier.centre())) {
            if owl.hear(echo.number, caller) {
                events.push(Event::Hooted);
            }
        }
        hunt.free_bats(echo, events);
    }

    fn resolve_collisions(&mut self, events: &mut Vec<Event>) {
        self.hunt.catch_moths(Bat::can_catch, 1, CHAIN_SECONDS, events);
        if let Some(seat) = self.hunt.find_lost_bat(events) {
            self.hunt.stop(Phase::Over);
            events.push(Event::BatCaught { seat });
        } else if self.moths_left() == 0 {
            self.begin_night();
            events.push(Event::NightBegan);
        }
    }
}

impl Rules for Moonwing {
    type Event = Event;

    fn players(&self) -> usize {
        self.hunt.bats.len()
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.hunt.fly_creatures(events);
        if self.hunt.phase == Phase::Playing {
            for (seat, &input) in inputs.iter().enumerate() {
                self.hunt.fly_bat(seat, input);
                self.tick_echo(seat, input, events);
            }
            self.resolve_collisions(events);
        }
    }

    fn next_seed(&self) -> Option<Seed> {
        Some(Seed::Stream(self.hunt.random.clone()))
    }

    fn restart(&mut self, seed: Seed) {
        *self = Self::with_random(seed.random(), self.hunt.bats.len());
    }

    fn phase(&self) -> Phase {
        self.hunt.phase
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        match medal {
            MedalTier::Beginner => self.hunt.night >= EVENING_NIGHT,
            MedalTier::Skill => self.hunt.night >= SKILL_NIGHT,
            MedalTier::Feat => self.hunt.lunas_caught >= FEAT_LUNAS,
        }
    }

    fn snapshot(&self) -> Snapshot {
        let moths = self.hunt.moths.iter().filter(|moth| moth.is_visible()).map(Moth::actor);
        self.hunt.snapshot(moths.chain(self.hunt.owls.iter().map(Owl::actor)))
    }
}
