//! The rules: input in, events out. They see no clock, no key and no canvas.
//! For angles and powers they use glam or `libm`, which unlike `f32::sin` give one result on every platform.

use glam::{Vec2, vec2};
use rand::RngExt;

use crate::base::{Interpolated, Random, Rect, TICK, Timer};
use crate::engine::rules::{Actor, MedalTier, Phase, Rules, Seed, Snapshot};
use crate::input::{Action, Input, Key};

/// This game's first action of its own: its name in the settings file, its title, and its default key and button.
pub const BOOST: Action = Action::custom(0, "boost", "boost", Key::Shift, Key::PadX);

/// Where the ship and the stars may be, in canvas units.
const FIELD: Rect = Rect::new(60.0, 100.0, 1160.0, 540.0);
const ROUND_SECONDS: f32 = 20.0;
/// In units/s.
const SPEED: f32 = 400.0;
const BOOSTED_SPEED: f32 = 800.0;
/// The ship takes a star that is within this many units.
const REACH: f32 = 50.0;

#[derive(Clone)]
pub struct Stars {
    pub ship: Interpolated,
    pub star: Vec2,
    pub score: u32,
    pub clock: Timer,
    random: Random,
}

pub enum Event {
    StarTaken { at: Vec2 },
}

impl Stars {
    pub fn new(random: Random) -> Self {
        let (ship, clock) = (Interpolated::new(FIELD.centre()), Timer::seconds(ROUND_SECONDS));
        Self { ship, star: vec2(900.0, 200.0), score: 0, clock, random }
    }
}

impl Rules for Stars {
    type Event = Event;

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.ship.begin_tick();
        self.clock.tick();
        if !self.clock.is_running() {
            return;
        }
        let speed = if inputs[0].held(BOOST) { BOOSTED_SPEED } else { SPEED };
        self.ship.set(FIELD.clamp(self.ship.now() + inputs[0].movement() * speed * TICK));
        if self.ship.now().distance(self.star) < REACH {
            events.push(Event::StarTaken { at: self.star });
            self.score = self.score.saturating_add(1);
            self.star = FIELD.min + FIELD.size() * vec2(self.random.random(), self.random.random());
        }
    }

    fn next_seed(&self) -> Option<Seed> {
        Some(Seed::Stream(self.random.clone()))
    }

    fn restart(&mut self, seed: Seed) {
        *self = Self::new(seed.random());
    }

    fn phase(&self) -> Phase {
        if self.clock.is_running() { Phase::Playing } else { Phase::Over }
    }

    fn snapshot(&self) -> Snapshot {
        let snapshot =
            Snapshot::new(self.score, Actor::player(self.ship.now()), [Actor::new("star", self.star)]);
        Snapshot { seconds_left: Some(self.clock.seconds_left()), ..snapshot }
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        match medal {
            MedalTier::Beginner => self.score >= 5,
            MedalTier::Skill => self.score >= 20,
            MedalTier::Feat => self.score == 13 && !self.clock.is_running(),
        }
    }
}
