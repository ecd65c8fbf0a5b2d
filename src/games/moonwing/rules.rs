//! The hunt, night after night (M1, M5, M7).

use glam::Vec2;

use super::bat::Bat;
use super::moth::Moth;
use super::owl::Owl;
use crate::play::{Actor, Input, Phase, Random, Report, Rules, seeded};

pub const MOTH_POINTS: u32 = 10;
const FIRST_MOTHS: u32 = 14;
const MORE_MOTHS_A_NIGHT: u32 = 4;
const NIGHTS_AN_OWL: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    MothCaught { at: Vec2, heading: f32 },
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
    random: Random,
}

impl Moonwing {
    pub fn new(seed: u64) -> Self {
        Self::fresh(seeded(seed))
    }

    fn fresh(random: Random) -> Self {
        let (bat, moths, owls) = (Bat::in_the_middle(), Vec::new(), Vec::new());
        let mut game = Self { phase: Phase::Playing, score: 0, night: 0, bat, moths, owls, random };
        game.begin_night();
        game
    }

    /// The bat and the owls fly on from where they are.
    fn begin_night(&mut self) {
        let (bat, random) = (self.bat.flier.centre(), &mut self.random);
        let moths = FIRST_MOTHS + MORE_MOTHS_A_NIGHT * self.night;
        self.moths.extend((0..moths).map(|number| Moth::away_from(bat, number, random)));
        if self.night.is_multiple_of(NIGHTS_AN_OWL) {
            self.owls.push(Owl::away_from(bat, random));
        }
        self.night += 1;
    }

    fn hunt(&mut self, events: &mut Vec<Event>) {
        let bat = self.bat.body();
        for moth in self.moths.extract_if(.., |moth| moth.body().touches(bat)) {
            self.score += MOTH_POINTS;
            events.push(Event::MothCaught { at: moth.flier.centre(), heading: moth.flier.heading.now() });
        }
        if self.owls.iter().any(|owl| owl.body().touches(bat)) {
            self.phase = Phase::Over;
            events.push(Event::BatCaught);
        } else if self.moths.is_empty() {
            self.begin_night();
            events.push(Event::NightBegan);
        }
    }
}

impl Rules for Moonwing {
    type Event = Event;

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.bat.flier.settle();
        self.moths.iter_mut().for_each(|moth| moth.flutter(&mut self.random));
        self.owls.iter_mut().for_each(Owl::patrol);
        if self.phase == Phase::Playing {
            self.bat.steer(input);
            self.hunt(events);
        }
    }

    fn restart(&mut self) {
        *self = Self::fresh(self.random.clone());
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn has_earned(&self, _: crate::play::Tier) -> bool {
        false
    }

    fn report(&self) -> Report {
        let bat = Actor::player(self.bat.flier.centre()).with("heading", self.bat.flier.heading.now());
        let moths = self.moths.iter().map(|moth| Actor::new("moth", moth.flier.centre()));
        let owls =
            self.owls.iter().map(|owl| Actor::new("owl", owl.flier.centre()).with("state", owl.state()));
        Report { level: self.night, ..Report::new(self.score, bat, moths.chain(owls)) }
    }
}
