//! A run of Rush: its state, its clock, and the order of things in a tick. The round's own ghosts are the hunters.

use std::rc::Rc;

use glam::IVec2;

use super::den::Den;
use super::event::Event;
use super::halves::{Halves, Side};
use super::speed::Speed;
use super::train::{MAX_LENGTH, Train};
use crate::base::{Random, TICKS_PER_SECOND, Timer, ticks};
use crate::engine::rules::{MedalTier, Phase, Rules, Seed, Snapshot};
use crate::games::clara::ladybird::CLARA_SPEED;
use crate::games::clara::round::{Round, Ruleset};
use crate::games::clara::rules::{DEATH_SECONDS, JINGLE_SECONDS, RESPAWN_SECONDS, WARNING_SECONDS};
use crate::input::Input;

pub const RUN_SECONDS: f32 = 300.0;
pub const SCARE_SECONDS: f32 = 4.0;
/// The score is noted this often, in seconds.
pub const HISTORY_SECONDS: f32 = 5.0;
/// Each of the clock's last seconds is announced.
pub const COUNTDOWN_SECONDS: u32 = 10;
const BEGINNER_MEDAL_CHAIN: usize = 20;
const SKILL_MEDAL_SCORE: u32 = 150_000;

#[derive(Clone)]
pub struct Rush {
    pub phase: Phase,
    pub score: u32,
    pub clock: Timer,
    pub speed: Speed,
    pub round: Round,
    pub halves: Halves,
    pub sleepers: Vec<IVec2>,
    pub train: Train,
    pub den: Den,
    /// By side: whether its leaves are gone, so that it waits for its berry.
    pub is_cleared: [bool; 2],
    /// Runs from a catch until the respawn.
    pub interruption: Timer,
    pub berries: u32,
    pub catches: u32,
    /// The most ghosts eaten on one mushroom.
    pub best_chain: usize,
    /// Holds play back during the jingle, and after a respawn.
    ready_timer: Timer,
    history: Vec<u32>,
    /// The sleepers woken in the whole run.
    pub(super) woken: usize,
    pub(super) random: Random,
}

impl Rush {
    pub fn new(random: Random) -> Self {
        Self::on(Halves::new([0, 1]), random)
    }

    pub fn on(halves: Halves, random: Random) -> Self {
        let round = Round::new(&Rc::new(halves.level()), Ruleset::Classic, 0);
        let mut rush = Self {
            phase: Phase::Ready,
            score: 0,
            clock: Timer::seconds(RUN_SECONDS),
            speed: Speed::default(),
            train: Train::new(round.level.maze.clara_start),
            round,
            sleepers: Side::BOTH.into_iter().flat_map(|side| halves.sleepers(side)).collect(),
            halves,
            den: Den::default(),
            is_cleared: [false; 2],
            interruption: Timer::default(),
            berries: 0,
            catches: 0,
            best_chain: 0,
            ready_timer: Timer::seconds(JINGLE_SECONDS),
            woken: 0,
            history: Vec::new(),
            random,
        };
        rush.apply_speed();
        rush
    }

    /// Suits the round to Rush and to its speed.
    fn apply_speed(&mut self) {
        self.round.ghosts.iter_mut().for_each(|hunter| hunter.speed_factor = self.speed.hunter_factor());
        self.round.clara.speed = CLARA_SPEED * self.speed.clara_factor();
        self.round.scare_seconds = SCARE_SECONDS;
    }

    pub(super) fn add_points(&mut self, points: u32, events: &mut Vec<Event>) {
        let step = self.speed.step();
        self.score = self.score.saturating_add(points);
        self.speed.gain(points);
        if self.speed.step() > step {
            self.apply_speed();
            events.push(Event::SpedUp);
        }
    }

    fn tick_ready(&mut self, events: &mut Vec<Event>) {
        if self.interruption.tick() {
            self.round.respawn(Ruleset::Classic, 0);
            self.train = Train::new(self.round.level.maze.clara_start);
            self.den.spirits.clear();
            self.apply_speed();
            self.ready_timer = Timer::seconds(RESPAWN_SECONDS);
            events.push(Event::Respawned);
        } else if self.ready_timer == Timer::seconds(JINGLE_SECONDS) {
            events.push(Event::Jingle);
        }
        if self.ready_timer.tick() {
            self.phase = Phase::Playing;
        }
    }

    /// As in Classic, Clara eats before any ghost can touch her.
    fn tick_playing(&mut self, input: Input, events: &mut Vec<Event>) {
        self.round.tick_timers();
        if self.round.scare.seconds_left() == WARNING_SECONDS && self.is_any_scared() {
            events.push(Event::ScareEnding);
        }
        self.round.move_clara(input);
        self.eat(events);
        let revived = |hunter| events.push(Event::HunterRevived { hunter });
        self.round.move_ghosts(Input::default(), &mut self.random, revived);
        self.train.tick(&self.round.clara, &self.round.level.maze, self.round.scare.is_running());
        self.den.move_spirits(&self.round, &mut self.random);
        self.wake_sleepers(events);
        if self.round.scare.is_running() {
            self.eat_scared_ghosts(events);
        } else if self.den.muster(&mut self.round, self.speed, self.train.length()) {
            events.push(Event::HunterRoused);
        }
        if self.is_caught() {
            self.catches += 1;
            self.speed.drop_back();
            self.phase = Phase::Ready;
            self.interruption = Timer::seconds(DEATH_SECONDS);
            events.push(Event::Caught);
        }
    }

    fn tick_clock(&mut self, events: &mut Vec<Event>) {
        let is_up = self.clock.tick();
        let left = ticks(self.clock.seconds_left());
        if left.is_multiple_of(ticks(HISTORY_SECONDS)) {
            self.history.push(self.score);
        }
        if is_up {
            self.phase = Phase::Over;
            events.push(Event::TimeUp);
        } else if left.is_multiple_of(TICKS_PER_SECOND) && left / TICKS_PER_SECOND <= COUNTDOWN_SECONDS {
            events.push(Event::Countdown);
        }
    }
}

impl Rules for Rush {
    type Event = Event;

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.round.begin_tick();
        self.train.followers.iter_mut().for_each(|follower| follower.position.begin_tick());
        self.den.spirits.iter_mut().for_each(|spirit| spirit.ghost.walker.position.begin_tick());
        // The clock waits for the jingle, but not for a catch.
        let has_begun = self.phase == Phase::Playing || self.catches > 0;
        match self.phase {
            Phase::Ready => self.tick_ready(events),
            Phase::Playing => self.tick_playing(inputs[0], events),
            _ => return,
        }
        if has_begun {
            self.tick_clock(events);
        }
    }

    fn next_seed(&self) -> Option<Seed> {
        Some(Seed::Stream(self.random.clone()))
    }

    fn restart(&mut self, seed: Seed) {
        *self = Self::new(seed.random());
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        match medal {
            MedalTier::Beginner => self.best_chain >= BEGINNER_MEDAL_CHAIN,
            MedalTier::Skill => self.score >= SKILL_MEDAL_SCORE,
            MedalTier::Feat => self.best_chain >= MAX_LENGTH,
        }
    }

    fn score_history(&self) -> &[u32] {
        &self.history
    }

    fn snapshot(&self) -> Snapshot {
        self.report()
    }
}
