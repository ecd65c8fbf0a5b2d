//! The hunt, night after night (M1, M5, M7).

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
const FIRST_MOTHS: u32 = 14;
const MORE_MOTHS_A_NIGHT: u32 = 4;
/// Of a night's moths, every so manyth is pale.
const MOTHS_TO_A_PALE_ONE: u32 = 5;
/// On each night after the first.
const LUNA_CHANCE: f64 = 0.5;
const NIGHTS_AN_OWL: u32 = 2;
/// From one echo until the next can be made.
const ECHO_SECONDS: f32 = 1.5;
/// A chain lasts for this long after each catch. Each so many catches in it add one to the multiplier.
const CHAIN_SECONDS: f32 = 1.4;
const CATCHES_A_STEP: u32 = 3;
const HIGHEST_MULTIPLIER: u32 = 5;
/// The nights and the luna moths that medals ask for.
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
    /// From 1.
    pub night: u32,
    pub bat: Bat,
    pub moths: Vec<Moth>,
    /// In the order of their arrival. None ever leaves.
    pub owls: Vec<Owl>,
    /// The latest, which may have faded.
    pub echo: Option<Echo>,
    /// Runs until the bat can call again.
    pub breath: Timer,
    /// Catches in quick succession, and the time left to add another.
    pub chain: u32,
    pub chain_timer: Timer,
    pub lunas_caught: u32,
    random: Random,
}

impl Moonwing {
    pub fn new(seed: u64) -> Self {
        Self::fresh(seeded(seed))
    }

    fn fresh(random: Random) -> Self {
        let mut game = Self {
            phase: Phase::Playing,
            score: 0,
            night: 0,
            bat: Bat::in_the_middle(),
            moths: Vec::new(),
            owls: Vec::new(),
            echo: None,
            breath: Timer::default(),
            chain: 0,
            chain_timer: Timer::default(),
            lunas_caught: 0,
            random,
        };
        game.begin_night();
        game
    }

    /// What the next catch is scored at.
    pub fn multiplier(&self) -> u32 {
        (1 + self.chain / CATCHES_A_STEP).min(HIGHEST_MULTIPLIER)
    }

    /// The luna is a bonus, so it does not count.
    pub fn moths_left(&self) -> usize {
        self.moths.iter().filter(|moth| moth.species != Species::Luna).count()
    }

    /// The bat and the owls fly on from where they are.
    fn begin_night(&mut self) {
        let (bat, random) = (self.bat.flier.centre(), &mut self.random);
        let count = FIRST_MOTHS + MORE_MOTHS_A_NIGHT * self.night;
        let has_luna = self.night > 0 && random.random_bool(LUNA_CHANCE);
        let species = |number: u32| match number {
            _ if number == count => Species::Luna,
            _ if (number + 1).is_multiple_of(MOTHS_TO_A_PALE_ONE) => Species::Pale,
            _ => Species::Common,
        };
        self.moths = (0..count + u32::from(has_luna))
            .map(|number| Moth::away_from(bat, species(number), number, random))
            .collect();
        if self.night.is_multiple_of(NIGHTS_AN_OWL) {
            self.owls.push(Owl::away_from(bat, random));
        }
        self.night += 1;
    }

    fn call(&mut self, input: Input, events: &mut Vec<Event>) {
        self.breath.tick();
        if input.held(Action::FIRE) && !self.breath.is_running() {
            self.echo = Some(Echo::new(self.bat.flier.centre(), self.echo.map_or(1, |last| last.number + 1)));
            self.breath = Timer::seconds(ECHO_SECONDS);
            events.push(Event::Called);
        }
        let Some(echo) = self.echo.as_mut().filter(|echo| echo.spreading.is_running()) else { return };
        echo.spreading.tick();
        for moth in self.moths.iter_mut().filter(|moth| echo.has_reached(moth.flier.centre())) {
            events.extend((!moth.is_shown()).then_some(Event::LunaLit { at: moth.flier.centre() }));
            moth.light();
        }
        for owl in self.owls.iter_mut().filter(|owl| echo.has_reached(owl.flier.centre())) {
            events.extend(owl.hear(echo.number, self.bat.flier.centre()).then_some(Event::Hooted));
        }
    }

    fn hunt(&mut self, events: &mut Vec<Event>) {
        let bat = self.bat.body();
        if self.chain_timer.tick() {
            self.chain = 0;
        }
        while let Some(index) = self.moths.iter().position(|moth| moth.is_shown() && moth.body().touches(bat))
        {
            let Moth { species, flier, .. } = self.moths.remove(index);
            let points = self.multiplier() * if species == Species::Luna { LUNA_POINTS } else { MOTH_POINTS };
            (self.score, self.chain, self.chain_timer) =
                (self.score + points, self.chain + 1, Timer::seconds(CHAIN_SECONDS));
            self.lunas_caught += u32::from(species == Species::Luna);
            events.push(Event::MothCaught {
                species,
                at: flier.centre(),
                heading: flier.heading.now(),
                points,
            });
        }
        if self.owls.iter().any(|owl| owl.body().touches(bat)) {
            (self.phase, self.echo, self.chain, self.chain_timer) = (Phase::Over, None, 0, Timer::default());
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
        self.moths.iter_mut().for_each(|moth| moth.flutter(&mut self.random));
        events.extend(self.owls.iter_mut().filter_map(|owl| owl.fly().then_some(Event::Swooped)));
        if self.phase == Phase::Playing {
            self.bat.steer(input);
            self.call(input, events);
            self.hunt(events);
        }
    }

    fn restart(&mut self) {
        *self = Self::fresh(self.random.clone());
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        match medal {
            MedalTier::Evening => self.night >= EVENING_NIGHT,
            MedalTier::Skill => self.night >= SKILL_NIGHT,
            MedalTier::Feat => self.lunas_caught >= FEAT_LUNAS,
        }
    }

    fn snapshot(&self) -> Snapshot {
        let bat = Actor::player(self.bat.flier.centre()).with("heading", self.bat.flier.heading.now());
        let moths = (self.moths.iter().filter(|moth| moth.is_shown()))
            .map(|moth| Actor::new("moth", moth.flier.centre()).with("species", moth.species.name()));
        let owls =
            self.owls.iter().map(|owl| Actor::new("owl", owl.flier.centre()).with("state", owl.state()));
        let echo = self.echo.filter(|echo| echo.spreading.is_running());
        let echo = echo.map(|echo| Actor::new("echo", echo.centre).with("r", echo.radius()));
        let snapshot = Snapshot::new(self.score, bat, moths.chain(owls).chain(echo));
        Snapshot { level: self.night, ..snapshot.with("multiplier", self.multiplier()) }
    }
}
