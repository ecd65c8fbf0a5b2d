//! Dark's nights, from dusk until the bats are fed, caught or overtaken by dawn.

use glam::vec2;

use super::call::Voice;
use super::nights::{GREAT_OWL, NIGHT_SECONDS, NIGHTS, Night};
use super::swarms::Swarms;
use super::temper::Temper;
use super::webs::{self, Web};
use super::wind::Wind;
use super::{sight, spacing};
use crate::base::{Random, TICKS_PER_SECOND, Timer, seeded, ticks};
use crate::engine::rules::{Actor, MedalTier, Phase, Rules, Seed, Snapshot};
use crate::games::moonwing::bat::{self, Bat};
use crate::games::moonwing::event::Event;
use crate::games::moonwing::hunt::Hunt;
use crate::games::moonwing::moth::{Moth, Species};
use crate::games::moonwing::owl::Owl;
use crate::input::Input;

pub const LIVES: u32 = 3;
/// The clock warns of dawn for this long.
pub const LAST_SECONDS: u32 = 8;
/// A moth that does not show is caught only this near to the middle of a bat.
const BLIND_REACH: f32 = 14.0;
const GREAT_OWL_RADIUS: f32 = 54.0;
/// Long enough to join two swarms in one chain, if the second is found before the first is eaten.
const CHAIN_SECONDS: f32 = 2.2;
/// Moths score this many times as much during a chase.
const CHASE_FACTOR: u32 = 2;
/// For each whole second left before dawn, times the night's number.
const POINTS_PER_SECOND: u32 = 5;
const POINTS_PER_LIFE: u32 = 1000;
const REST: Timer = Timer::seconds(2.0);
/// No owl can take a bat for this long after a rest, or after a life is lost.
const GRACE: Timer = Timer::seconds(2.5);
const EVENING_NIGHTS: u32 = 5;

#[derive(Clone)]
pub struct Dark {
    pub hunt: Hunt,
    pub lives: u32,
    /// The moths still to catch tonight.
    pub moths_left: u32,
    pub dawn: Timer,
    /// Runs between two nights.
    pub rest: Timer,
    /// By seat.
    pub voices: Vec<Voice>,
    pub tangles: Vec<Timer>,
    /// One for each owl.
    pub tempers: Vec<Temper>,
    pub webs: Vec<Web>,
    pub wind: Wind,
    pub swarms: Swarms,
    pub nights_outlasted: u32,
    first_night: u32,
    pub was_heard_tonight: bool,
    has_gone_unheard: bool,
}

impl Dark {
    pub fn new(seed: u64, first_night: u32, players: usize) -> Self {
        Self::with_random(seeded(seed), first_night.clamp(1, NIGHTS.len() as u32), players)
    }

    fn with_random(random: Random, first_night: u32, players: usize) -> Self {
        let mut game = Self {
            hunt: Hunt::new(random, players),
            lives: LIVES,
            moths_left: 0,
            dawn: Timer::default(),
            rest: Timer::default(),
            voices: vec![Voice::default(); players],
            tangles: vec![Timer::default(); players],
            tempers: Vec::new(),
            webs: Vec::new(),
            wind: Wind::default(),
            swarms: Swarms::default(),
            nights_outlasted: 0,
            first_night,
            was_heard_tonight: false,
            has_gone_unheard: false,
        };
        game.begin_night(first_night);
        game
    }

    pub fn tonight(&self) -> &'static Night {
        &NIGHTS[self.hunt.night as usize - 1]
    }

    pub fn is_chased(&self) -> bool {
        self.tempers.iter().any(Temper::is_chasing)
    }

    fn begin_night(&mut self, number: u32) {
        (self.hunt.night, self.hunt.phase) = (number, Phase::Playing);
        let (night, hunt) = (self.tonight(), &mut self.hunt);
        let bats = hunt.bat_positions();
        for index in hunt.owls.len()..night.owls {
            let mut owl = Owl::spawn_away_from(&bats, &mut hunt.random);
            if index == GREAT_OWL {
                owl.radius = GREAT_OWL_RADIUS;
            }
            hunt.owls.push(owl);
        }
        for owl in &mut hunt.owls {
            (owl.speed, owl.warning_seconds) = (night.owl_speed, night.warning_seconds);
        }
        self.tempers.resize(hunt.owls.len(), Temper::default());
        self.webs = webs::spin(night.webs, &bats, &mut hunt.random);
        self.swarms = Swarms::new(hunt, night);
        self.moths_left = hunt.for_all_bats(night.quota);
        self.dawn = Timer::seconds(NIGHT_SECONDS);
        self.was_heard_tonight = false;
    }

    fn fly_bat(&mut self, seat: usize, input: Input) {
        self.hunt.fly_bat(seat, input);
        let flier = &mut self.hunt.bats[seat].flier;
        flier.fly(vec2(self.wind.speed.now(), 0.0), bat::BOUNDS);
        if self.tangles[seat].is_running() {
            flier.position.set(flier.position.at(webs::TANGLED_SPEED_FACTOR));
        }
        self.tangles[seat].tick();
    }

    fn catch_moths(&mut self, events: &mut Vec<Event>) {
        let first = events.len();
        let (night, factor) = (self.hunt.night, if self.is_chased() { CHASE_FACTOR } else { 1 });
        let is_in_reach = |bat: &Bat, moth: &Moth| {
            bat.can_catch(moth)
                && (sight::shows(moth, night)
                    || moth.flier.centre().distance(bat.flier.centre()) < BLIND_REACH)
        };
        self.hunt.catch_moths(is_in_reach, factor, CHAIN_SECONDS, events);
        for index in first..events.len() {
            let Event::MothCaught { species, at, .. } = events[index] else { continue };
            self.moths_left = self.moths_left.saturating_sub(1);
            if species == Species::Tiger {
                self.end_jam(at, events);
            }
        }
    }

    fn meet_webs(&mut self, events: &mut Vec<Event>) {
        for (seat, bat) in self.hunt.bats.iter().enumerate().filter(|(_, bat)| bat.is_free()) {
            if let Some(index) = self.webs.iter().position(|web| web.body().touches(bat.body())) {
                self.tangles[seat] = webs::TANGLED;
                events.push(Event::Tangled { seat, web: self.webs.remove(index).centre });
            }
        }
    }

    fn tick_tempers(&mut self) {
        let cooling = Timer::seconds(self.tonight().cooling_seconds);
        let Hunt { bats, owls, .. } = &mut self.hunt;
        for (temper, owl) in self.tempers.iter_mut().zip(owls) {
            let quarry = &bats[temper.quarry];
            if temper.is_chasing() && !quarry.is_free() {
                temper.calm(owl);
            }
            temper.tick(owl, quarry.flier.centre(), cooling);
        }
    }

    /// Every owl lets go and loses interest, and the bats are safe for a moment.
    fn call_truce(&mut self) {
        for (temper, owl) in self.tempers.iter_mut().zip(&mut self.hunt.owls) {
            temper.calm(owl);
        }
        for bat in &mut self.hunt.bats {
            (bat.grip, bat.immunity) = (None, GRACE);
        }
    }

    fn stop(&mut self, phase: Phase) {
        self.call_truce();
        self.hunt.stop(phase);
        self.voices.iter_mut().for_each(Voice::hush);
        self.tangles.fill(Timer::default());
        self.hunt.bats.iter_mut().for_each(|bat| bat.immunity = Timer::default());
    }

    fn outlast_night(&mut self, events: &mut Vec<Event>) {
        self.has_gone_unheard |= self.nights_outlasted >= EVENING_NIGHTS && !self.was_heard_tonight;
        self.nights_outlasted += 1;
        let is_last = self.hunt.night as usize == NIGHTS.len();
        let bonus = POINTS_PER_SECOND * self.hunt.night * self.dawn.whole_seconds_left()
            + if is_last { POINTS_PER_LIFE * self.lives } else { 0 };
        let seats = self.hunt.bats.len() as u32;
        for (seat, bat) in (0..).zip(&mut self.hunt.bats) {
            // The shares add up to the bonus even when it is odd.
            bat.score = bat.score.saturating_add((bonus + seat) / seats);
        }
        self.rest = REST;
        self.stop(if is_last { Phase::Won } else { Phase::Ready });
        events.push(Event::Fed { bonus });
    }

    fn play(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        for (seat, &input) in inputs.iter().enumerate() {
            self.fly_bat(seat, input);
            self.tick_echo(seat, input, events);
        }
        self.catch_moths(events);
        self.meet_webs(events);
        self.swarms.tick(&mut self.hunt, self.wind.speed.now());
        self.tick_tempers();
        self.dawn.tick();
        let ticks_left = ticks(self.dawn.seconds_left());
        if self.moths_left == 0 {
            self.outlast_night(events);
        } else if ticks_left == 0 {
            self.stop(Phase::Over);
            events.push(Event::Starved);
        } else if let Some(seat) = self.hunt.find_lost_bat(events) {
            self.lose_life(seat, events);
        } else if ticks_left <= LAST_SECONDS * TICKS_PER_SECOND && ticks_left.is_multiple_of(TICKS_PER_SECOND)
        {
            events.push(Event::DawnNeared);
        }
    }

    fn lose_life(&mut self, seat: usize, events: &mut Vec<Event>) {
        self.lives -= 1;
        if self.lives == 0 {
            self.stop(Phase::Over);
            events.push(Event::BatCaught { seat });
        } else {
            self.call_truce();
            self.hunt.break_chain();
            events.push(Event::LifeLost { seat });
        }
    }
}

impl Rules for Dark {
    type Event = Event;

    fn players(&self) -> usize {
        self.hunt.bats.len()
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.hunt.fly_creatures(events);
        spacing::keep_apart(&mut self.hunt.owls);
        for web in &mut self.webs {
            web.lit.tick();
        }
        let has_gusts = self.tonight().has_gusts && self.hunt.phase == Phase::Playing;
        if self.wind.tick(has_gusts, &mut self.hunt.random) {
            events.push(Event::GustRose);
        }
        let has_rested = self.rest.tick();
        match self.hunt.phase {
            Phase::Playing => self.play(inputs, events),
            Phase::Ready => {
                for (seat, &input) in inputs.iter().enumerate() {
                    self.fly_bat(seat, input);
                }
                if has_rested {
                    self.begin_night(self.hunt.night + 1);
                    self.call_truce();
                    events.push(Event::NightBegan);
                }
            }
            Phase::Paused | Phase::Over | Phase::Won => {}
        }
    }

    fn next_seed(&self) -> Option<Seed> {
        Some(Seed::Stream(self.hunt.random.clone()))
    }

    fn restart(&mut self, seed: Seed) {
        *self = Self::with_random(seed.random(), self.first_night, self.players());
    }

    fn phase(&self) -> Phase {
        self.hunt.phase
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        match medal {
            MedalTier::Beginner => self.nights_outlasted >= EVENING_NIGHTS,
            MedalTier::Skill => self.nights_outlasted as usize == NIGHTS.len(),
            MedalTier::Feat => self.has_gone_unheard,
        }
    }

    fn snapshot(&self) -> Snapshot {
        let moths = self.seen_moths(1.0).map(|(moth, _)| moth.actor());
        let webs = self.seen_webs(1.0).map(|(web, _)| Actor::new("web", web.centre));
        let owls = self.hunt.owls.iter().zip(&self.tempers);
        let owls = owls.map(|(owl, temper)| owl.actor().with("temper", temper.level).with("r", owl.radius));
        let snapshot = self.hunt.snapshot(moths.chain(webs).chain(owls));
        Snapshot {
            lives: Some(self.lives),
            seconds_left: Some(self.dawn.seconds_left()),
            ..snapshot.with("moths_left", self.moths_left).with("wind", self.wind.speed.now())
        }
    }
}
