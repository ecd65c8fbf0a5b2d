//! Nights, calls, catches and the end of the game (M1, M5, M7).

use glam::Vec2;
use rand::RngExt;

use super::bat::Bat;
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
/// The medals' goals.
const EVENING_NIGHT: u32 = 3;
const SKILL_NIGHT: u32 = 10;
const FEAT_LUNAS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    MothCaught { species: Species, at: Vec2, heading: f32, points: u32 },
    Called,
    LunaLit { at: Vec2 },
    Hooted,
    Swooped,
    NightBegan,
    BatCaught,
}

pub struct Moonwing {
    pub phase: Phase,
    pub score: u32,
    /// Counted from 1.
    pub night: u32,
    pub bat: Bat,
    pub moths: Vec<Moth>,
    /// In order of arrival. No owl ever leaves, so the view can track them by index.
    pub owls: Vec<Owl>,
    /// The latest echo, which may have faded.
    pub echo: Option<Echo>,
    pub call_cooldown: Timer,
    /// Catches in quick succession.
    pub chain: u32,
    /// The time left to add to the chain.
    pub chain_timer: Timer,
    pub lunas_caught: u32,
    random: Random,
}

impl Moonwing {
    pub fn new(seed: u64) -> Self {
        Self::with_random(seeded(seed))
    }

    fn with_random(random: Random) -> Self {
        let mut game = Self {
            phase: Phase::Playing,
            score: 0,
            night: 0,
            bat: Bat::at_centre(),
            moths: Vec::new(),
            owls: Vec::new(),
            echo: None,
            call_cooldown: Timer::default(),
            chain: 0,
            chain_timer: Timer::default(),
            lunas_caught: 0,
            random,
        };
        game.begin_night();
        game
    }

    /// The multiplier for the next catch.
    pub fn multiplier(&self) -> u32 {
        (1 + self.chain / CATCHES_PER_MULTIPLIER).min(MAX_MULTIPLIER)
    }

    /// The luna is a bonus, so it does not count.
    pub fn moths_left(&self) -> usize {
        self.moths.iter().filter(|moth| moth.species != Species::Luna).count()
    }

    /// Spawns the night's creatures. The bat and the earlier owls fly on from where they are.
    fn begin_night(&mut self) {
        let bat = self.bat.flier.centre();
        let random = &mut self.random;
        let count = FIRST_NIGHT_MOTHS + EXTRA_MOTHS_PER_NIGHT * self.night;
        let has_luna = self.night > 0 && random.random_bool(LUNA_CHANCE);
        let species = |number: u32| match number {
            _ if number == count => Species::Luna,
            _ if (number + 1).is_multiple_of(MOTHS_PER_PALE_MOTH) => Species::Pale,
            _ => Species::Common,
        };
        self.moths = (0..count + u32::from(has_luna))
            .map(|number| Moth::spawn_away_from(bat, species(number), number, random))
            .collect();
        if self.night.is_multiple_of(NIGHTS_PER_OWL) {
            self.owls.push(Owl::spawn_away_from(bat, random));
        }
        self.night = self.night.saturating_add(1);
    }

    fn tick_echo(&mut self, input: Input, events: &mut Vec<Event>) {
        self.call_cooldown.tick();
        if input.held(Action::FIRE) && !self.call_cooldown.is_running() {
            self.echo = Some(Echo::new(
                self.bat.flier.centre(),
                self.echo.map_or(1, |last| last.number.saturating_add(1)),
            ));
            self.call_cooldown = Timer::seconds(CALL_COOLDOWN_SECONDS);
            events.push(Event::Called);
        }
        let Some(echo) = self.echo.as_mut().filter(|echo| echo.spreading.is_running()) else { return };
        echo.spreading.tick();
        for moth in self.moths.iter_mut().filter(|moth| echo.has_reached(moth.flier.centre())) {
            if !moth.is_visible() {
                events.push(Event::LunaLit { at: moth.flier.centre() });
            }
            moth.light();
        }
        for owl in self.owls.iter_mut().filter(|owl| echo.has_reached(owl.flier.centre())) {
            if owl.hear(echo.number, self.bat.flier.centre()) {
                events.push(Event::Hooted);
            }
        }
    }

    fn resolve_collisions(&mut self, events: &mut Vec<Event>) {
        let bat = self.bat.body();
        if self.chain_timer.tick() {
            self.chain = 0;
        }
        while let Some(index) =
            self.moths.iter().position(|moth| moth.is_visible() && moth.body().touches(bat))
        {
            let Moth { species, flier, .. } = self.moths.remove(index);
            let points = self.multiplier() * if species == Species::Luna { LUNA_POINTS } else { MOTH_POINTS };
            self.score = self.score.saturating_add(points);
            self.chain = self.chain.saturating_add(1);
            self.chain_timer = Timer::seconds(CHAIN_SECONDS);
            self.lunas_caught = self.lunas_caught.saturating_add(u32::from(species == Species::Luna));
            events.push(Event::MothCaught {
                species,
                at: flier.centre(),
                heading: flier.heading.now(),
                points,
            });
        }
        if self.owls.iter().any(|owl| owl.body().touches(bat)) {
            self.phase = Phase::Over;
            self.echo = None;
            self.chain = 0;
            self.chain_timer = Timer::default();
            events.push(Event::BatCaught);
        } else if self.moths_left() == 0 {
            self.begin_night();
            events.push(Event::NightBegan);
        }
    }
}

impl Rules for Moonwing {
    type Event = Event;

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.bat.flier.begin_tick();
        for moth in &mut self.moths {
            moth.flutter(&mut self.random);
        }
        for owl in &mut self.owls {
            if owl.fly() {
                events.push(Event::Swooped);
            }
        }
        if self.phase == Phase::Playing {
            self.bat.steer(input);
            self.tick_echo(input, events);
            self.resolve_collisions(events);
        }
    }

    fn restart(&mut self) {
        *self = Self::with_random(self.random.clone());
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
        let bat = Actor::player(self.bat.flier.centre()).with("heading", self.bat.flier.heading.now());
        let moths = (self.moths.iter().filter(|moth| moth.is_visible()))
            .map(|moth| Actor::new("moth", moth.flier.centre()).with("species", <&str>::from(moth.species)));
        let owls =
            self.owls.iter().map(|owl| Actor::new("owl", owl.flier.centre()).with("state", owl.state_name()));
        let echo = self.echo.filter(|echo| echo.spreading.is_running());
        let echo = echo.map(|echo| Actor::new("echo", echo.centre).with("r", echo.radius()));
        let snapshot = Snapshot::new(self.score, bat, moths.chain(owls).chain(echo));
        Snapshot { level: self.night, ..snapshot.with("multiplier", self.multiplier()) }
    }
}
