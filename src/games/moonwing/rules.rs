//! Nights, calls, catches and the end of the game (M1, M5, M7).

use glam::Vec2;
use rand::RngExt;

use super::bat::{Bat, Grip};
use super::echo::Echo;
use super::moth::{Moth, Species};
use super::owl::Owl;
use crate::base::{Random, Timer, seeded};
use crate::engine::rules::{Actor, MedalTier, Phase, Rules, Snapshot};
use crate::input::{Action, Input};

const MOTH_POINTS: u32 = 10;
const LUNA_POINTS: u32 = 100;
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
/// This many catches in a chain add one to the multiplier.
const CATCHES_PER_MULTIPLIER: u32 = 3;
const MAX_MULTIPLIER: u32 = 5;
/// Each bat after the first brings this many more moths, in percent.
const EXTRA_MOTHS_PERCENT: u32 = 50;
/// The time to free a bat from an owl: at first, less for each rescue so far, and at the least.
const RESCUE_SECONDS: f32 = 6.0;
const RESCUE_SECONDS_LOST: f32 = 0.75;
const MIN_RESCUE_SECONDS: f32 = 1.5;
const IMMUNE_SECONDS: f32 = 2.0;
/// The medals' goals.
const EVENING_NIGHT: u32 = 3;
const SKILL_NIGHT: u32 = 10;
const FEAT_LUNAS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    MothCaught {
        seat: usize,
        species: Species,
        at: Vec2,
        heading: f32,
        points: u32,
    },
    Called,
    LunaLit {
        at: Vec2,
    },
    Hooted,
    Swooped,
    NightBegan,
    /// An owl has one of two bats, and the other can still free it.
    BatTaken {
        seat: usize,
    },
    BatFreed {
        seat: usize,
    },
    /// The game is over.
    BatCaught {
        seat: usize,
    },
}

pub struct Moonwing {
    pub phase: Phase,
    /// Counted from 1.
    pub night: u32,
    /// By seat.
    pub bats: Vec<Bat>,
    pub moths: Vec<Moth>,
    /// In order of arrival. No owl ever leaves, so the view can track them by index.
    pub owls: Vec<Owl>,
    /// Catches in quick succession, by any bat.
    pub chain: u32,
    /// The time left to add to the chain.
    pub chain_timer: Timer,
    pub lunas_caught: u32,
    pub rescues: u32,
    calls: u32,
    random: Random,
}

impl Moonwing {
    pub fn new(seed: u64, players: usize) -> Self {
        Self::with_random(seeded(seed), players)
    }

    fn with_random(random: Random, players: usize) -> Self {
        let mut game = Self {
            phase: Phase::Playing,
            night: 0,
            bats: (0..players).map(|seat| Bat::new(seat, players)).collect(),
            moths: Vec::new(),
            owls: Vec::new(),
            chain: 0,
            chain_timer: Timer::default(),
            lunas_caught: 0,
            rescues: 0,
            calls: 0,
            random,
        };
        game.begin_night();
        game
    }

    pub fn score(&self) -> u32 {
        self.bats.iter().map(|bat| bat.score).fold(0, u32::saturating_add)
    }

    /// The multiplier for the next catch.
    pub fn multiplier(&self) -> u32 {
        (1 + self.chain / CATCHES_PER_MULTIPLIER).min(MAX_MULTIPLIER)
    }

    /// The luna is a bonus, so it does not count.
    pub fn moths_left(&self) -> usize {
        self.moths.iter().filter(|moth| moth.species != Species::Luna).count()
    }

    /// Spawns the night's creatures. The bats and the earlier owls fly on from where they are.
    fn begin_night(&mut self) {
        let bats: Vec<Vec2> = self.bats.iter().map(|bat| bat.flier.centre()).collect();
        let random = &mut self.random;
        let count = FIRST_NIGHT_MOTHS + EXTRA_MOTHS_PER_NIGHT * self.night;
        let count = count + count * (bats.len() as u32 - 1) * EXTRA_MOTHS_PERCENT / 100;
        let has_luna = self.night > 0 && random.random_bool(LUNA_CHANCE);
        let species = |number: u32| match number {
            _ if number == count => Species::Luna,
            _ if (number + 1).is_multiple_of(MOTHS_PER_PALE_MOTH) => Species::Pale,
            _ => Species::Common,
        };
        self.moths = (0..count + u32::from(has_luna))
            .map(|number| Moth::spawn_away_from(&bats, species(number), number, random))
            .collect();
        if self.night.is_multiple_of(NIGHTS_PER_OWL) {
            self.owls.push(Owl::spawn_away_from(&bats, random));
        }
        self.night = self.night.saturating_add(1);
    }

    fn tick_echo(&mut self, seat: usize, input: Input, events: &mut Vec<Event>) {
        let bat = &mut self.bats[seat];
        let caller = bat.flier.centre();
        bat.call_cooldown.tick();
        if input.held(Action::FIRE) && !bat.call_cooldown.is_running() && bat.is_free() {
            self.calls = self.calls.saturating_add(1);
            bat.echo = Some(Echo::new(caller, self.calls));
            bat.call_cooldown = Timer::seconds(CALL_COOLDOWN_SECONDS);
            events.push(Event::Called);
        }
        let Some(echo) = bat.echo.as_mut().filter(|echo| echo.spreading.is_running()) else { return };
        echo.spreading.tick();
        let echo = *echo;
        for moth in self.moths.iter_mut().filter(|moth| echo.has_reached(moth.flier.centre())) {
            if !moth.is_visible() {
                events.push(Event::LunaLit { at: moth.flier.centre() });
            }
            moth.light();
        }
        for owl in self.owls.iter_mut().filter(|owl| echo.has_reached(owl.flier.centre())) {
            if owl.hear(echo.number, caller) {
                events.push(Event::Hooted);
            }
        }
        for (seat, bat) in
            self.bats.iter_mut().enumerate().filter(|(_, bat)| echo.has_reached(bat.flier.centre()))
        {
            if bat.grip.take_if(|grip| echo.number > grip.last_echo).is_some() {
                bat.immunity = Timer::seconds(IMMUNE_SECONDS);
                self.rescues = self.rescues.saturating_add(1);
                events.push(Event::BatFreed { seat });
            }
        }
    }

    fn catch_moths(&mut self, seat: usize, events: &mut Vec<Event>) {
        let body = self.bats[seat].body();
        while let Some(index) =
            self.moths.iter().position(|moth| moth.is_visible() && moth.body().touches(body))
        {
            let Moth { species, flier, .. } = self.moths.remove(index);
            let points = self.multiplier() * if species == Species::Luna { LUNA_POINTS } else { MOTH_POINTS };
            self.bats[seat].score = self.bats[seat].score.saturating_add(points);
            self.chain = self.chain.saturating_add(1);
            self.chain_timer = Timer::seconds(CHAIN_SECONDS);
            self.lunas_caught = self.lunas_caught.saturating_add(u32::from(species == Species::Luna));
            events.push(Event::MothCaught {
                seat,
                species,
                at: flier.centre(),
                heading: flier.heading.now(),
                points,
            });
        }
    }

    /// Says whether that ends the game: no other bat is free, or none has come in time.
    fn meet_owls(&mut self, seat: usize, events: &mut Vec<Event>) -> bool {
        let has_rescuer = self.bats.iter().filter(|bat| bat.is_free()).count() > 1;
        let bat = &mut self.bats[seat];
        if let Some(grip) = &mut bat.grip {
            return grip.time_left.tick();
        }
        bat.immunity.tick();
        let owl = self.owls.iter().position(|owl| owl.body().touches(bat.body()));
        let Some(owl) = owl.filter(|_| !bat.immunity.is_running()) else { return false };
        if has_rescuer {
            let seconds =
                (RESCUE_SECONDS - RESCUE_SECONDS_LOST * self.rescues as f32).max(MIN_RESCUE_SECONDS);
            bat.grip = Some(Grip { owl, time_left: Timer::seconds(seconds), last_echo: self.calls });
            events.push(Event::BatTaken { seat });
        }
        !has_rescuer
    }

    fn resolve_collisions(&mut self, events: &mut Vec<Event>) {
        if self.chain_timer.tick() {
            self.chain = 0;
        }
        for seat in 0..self.bats.len() {
            if self.bats[seat].is_free() {
                self.catch_moths(seat, events);
            }
        }
        if let Some(seat) = (0..self.bats.len()).find(|&seat| self.meet_owls(seat, events)) {
            self.phase = Phase::Over;
            self.bats.iter_mut().for_each(|bat| bat.echo = None);
            self.chain = 0;
            self.chain_timer = Timer::default();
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
        self.bats.len()
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        for bat in &mut self.bats {
            bat.flier.begin_tick();
        }
        for moth in &mut self.moths {
            moth.flutter(&mut self.random);
        }
        for owl in &mut self.owls {
            if owl.fly() {
                events.push(Event::Swooped);
            }
        }
        if self.phase == Phase::Playing {
            for (seat, &input) in inputs.iter().enumerate() {
                let bat = &mut self.bats[seat];
                match bat.grip {
                    Some(grip) => bat.hang_from(self.owls[grip.owl].flier),
                    None => bat.steer(input),
                }
                self.tick_echo(seat, input, events);
            }
            self.resolve_collisions(events);
        }
    }

    fn restart(&mut self) {
        *self = Self::with_random(self.random.clone(), self.bats.len());
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        match medal {
            MedalTier::Beginner => self.night >= EVENING_NIGHT,
            MedalTier::Skill => self.night >= SKILL_NIGHT,
            MedalTier::Feat => self.lunas_caught >= FEAT_LUNAS,
        }
    }

    fn snapshot(&self) -> Snapshot {
        let bats = self.bats.iter().map(|bat| {
            let actor = Actor::player(bat.flier.centre()).with("heading", bat.flier.heading.now());
            let state = if bat.is_free() { "flying" } else { "taken" };
            (if self.bats.len() > 1 { actor.with("state", state) } else { actor }, bat.score)
        });
        let moths = (self.moths.iter().filter(|moth| moth.is_visible()))
            .map(|moth| Actor::new("moth", moth.flier.centre()).with("species", <&str>::from(moth.species)));
        let owls =
            self.owls.iter().map(|owl| Actor::new("owl", owl.flier.centre()).with("state", owl.state_name()));
        let echoes = self.bats.iter().filter_map(|bat| bat.echo).filter(|echo| echo.spreading.is_running());
        let echoes = echoes.map(|echo| Actor::new("echo", echo.centre).with("r", echo.radius()));
        let snapshot = Snapshot::of_seats(self.score(), bats, moths.chain(owls).chain(echoes));
        Snapshot { level: self.night, ..snapshot.with("multiplier", self.multiplier()) }
    }
}
