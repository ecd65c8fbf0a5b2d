//! A run of Rush, tick by tick. The round's own ghosts are the hunters.

use std::rc::Rc;

use glam::{IVec2, Vec2};

use super::chain::ghost_points;
use super::den::Den;
use super::event::Event;
use super::halves::{Halves, Side};
use super::speed::Speed;
use super::train::{MAX_LENGTH, Train};
use crate::base::{Random, TICKS_PER_SECOND, Timer, ticks};
use crate::engine::rules::{Actor, MedalTier, Phase, Rules, Snapshot};
use crate::games::clara::ghost::{Ghost, State};
use crate::games::clara::ladybird::CLARA_SPEED;
use crate::games::clara::level::Food;
use crate::games::clara::round::{Round, Ruleset};
use crate::games::clara::rules::{
    DEATH_SECONDS, JINGLE_SECONDS, LEAF_POINTS, MUSHROOM_POINTS, RESPAWN_SECONDS, WARNING_SECONDS,
};
use crate::input::Input;

pub const RUN_SECONDS: f32 = 300.0;
/// The score is noted this often, in seconds.
pub const HISTORY_SECONDS: f32 = 5.0;
/// Each of the clock's last seconds is announced.
pub const COUNTDOWN_SECONDS: u32 = 10;
pub const SCARE_SECONDS: f32 = 4.0;
/// What each eaten ghost adds to the scare, which never has more than [`SCARE_SECONDS`] left.
pub const SECONDS_PER_GHOST: f32 = 0.2;
pub const BERRY_POINTS: u32 = 300;
/// Followers are numbered after the hunters.
const FIRST_FOLLOWER: usize = 16;
const BEGINNER_MEDAL_CHAIN: usize = 20;
const SKILL_MEDAL_SCORE: u32 = 150_000;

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
    woken: usize,
    history: Vec<u32>,
    random: Random,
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

    /// Each berry's tile, and the side that it regrows.
    pub fn ripe_berries(&self) -> impl Iterator<Item = (IVec2, Side)> {
        let cleared = Side::BOTH.into_iter().filter(|&side| self.is_cleared[side as usize]);
        cleared.map(|side| (self.halves.berry_spot(side.other()), side))
    }

    /// The whole train shares one state.
    pub fn train_state(&self) -> State {
        if self.round.scare.is_running() { State::Scared } else { State::Normal }
    }

    pub fn is_any_scared(&self) -> bool {
        (self.round.scare.is_running() && self.train.length() > 0)
            || self.round.ghosts.iter().any(|hunter| hunter.state == State::Scared)
    }

    /// Suits the round to Rush and to its speed.
    fn apply_speed(&mut self) {
        self.round.ghosts.iter_mut().for_each(|hunter| hunter.speed_factor = self.speed.hunter_factor());
        self.round.clara.speed = CLARA_SPEED * self.speed.clara_factor();
        self.round.scare_seconds = SCARE_SECONDS;
    }

    fn add_points(&mut self, points: u32, events: &mut Vec<Event>) {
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

    fn eat(&mut self, events: &mut Vec<Event>) {
        let cell = self.round.clara.walker.cell();
        match self.round.eat() {
            Some(Food::Leaf) => {
                events.push(Event::LeafEaten { cell });
                self.add_points(LEAF_POINTS, events);
                let is_bare =
                    |side: &Side| side.cells().all(|cell| self.round.food[cell] != Some(Food::Leaf));
                if let Some(side) = Side::of(cell).filter(is_bare) {
                    self.is_cleared[side as usize] = true;
                    events.push(Event::Cleared { side });
                }
            }
            Some(Food::Mushroom) => {
                self.round.eaten_in_scare = 0;
                events.push(Event::MushroomEaten { cell });
                self.add_points(MUSHROOM_POINTS, events);
            }
            None => {}
        }
        let berry = self.ripe_berries().find(|&(berry, _)| berry == cell);
        if let Some((_, side)) = berry {
            self.berries += 1;
            self.regrow(side);
            events.push(Event::BerryEaten { cell, side });
            self.add_points(BERRY_POINTS, events);
        }
    }

    fn regrow(&mut self, side: Side) {
        self.halves.regrow(side, &mut self.random);
        self.is_cleared[side as usize] = false;
        self.sleepers.retain(|&bed| Side::of(bed) != Some(side));
        self.sleepers.extend(self.halves.sleepers(side));
        let (round, level) = (&mut self.round, Rc::new(self.halves.level()));
        for cell in side.cells() {
            round.food[cell] = level.food[cell];
            round.leaves_left += u32::from(level.food[cell] == Some(Food::Leaf));
        }
        for ghost in
            round.ghosts.iter_mut().chain(self.den.spirits.iter_mut().map(|spirit| &mut spirit.ghost))
        {
            ghost.leave_trees(&level.maze);
        }
        round.to_clara = level.maze.distances_to(round.clara.walker.cell());
        round.level = level;
    }

    fn wake_sleepers(&mut self, events: &mut Vec<Event>) {
        let clara = self.round.clara.walker.cell();
        self.sleepers.retain(|&bed| {
            let wakes = bed.manhattan_distance(clara) == 1 && self.train.length() < MAX_LENGTH;
            if wakes {
                self.train.wake(FIRST_FOLLOWER + self.woken, bed);
                self.woken += 1;
                events.push(Event::Woke { bed });
            }
            !wakes
        });
    }

    fn eat_scared_ghosts(&mut self, events: &mut Vec<Event>) {
        for number in 0..self.round.ghosts.len() {
            let (hunter, maze) = (&self.round.ghosts[number], &self.round.level.maze);
            let at = hunter.walker.position.now();
            if hunter.state == State::Scared && self.round.touches_clara(at) {
                self.round.ghosts[number].die(maze);
                self.lengthen_chain(number, at, events);
            }
        }
        while let Some(index) = self.follower_touching_clara() {
            let follower = self.train.followers.remove(index);
            self.den.recall(follower.number, &self.round);
            self.lengthen_chain(follower.number, follower.position.now(), events);
        }
    }

    fn lengthen_chain(&mut self, number: usize, at: Vec2, events: &mut Vec<Event>) {
        let round = &mut self.round;
        round.eaten_in_scare += 1;
        round.scare = Timer::seconds((round.scare.seconds_left() + SECONDS_PER_GHOST).min(SCARE_SECONDS));
        self.best_chain = self.best_chain.max(round.eaten_in_scare);
        let chain = round.eaten_in_scare;
        events.push(Event::GhostEaten { number, at, chain });
        self.add_points(ghost_points(chain - 1), events);
    }

    fn follower_touching_clara(&self) -> Option<usize> {
        self.train.followers.iter().position(|follower| self.round.touches_clara(follower.position.now()))
    }

    fn is_caught(&self) -> bool {
        let catches = |hunter: &Ghost| {
            hunter.state == State::Normal && self.round.touches_clara(hunter.walker.position.now())
        };
        self.round.ghosts.iter().any(catches) || self.follower_touching_clara().is_some()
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

    fn restart(&mut self) {
        *self = Self::new(self.random.clone());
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
        let ghost =
            |role, at, state: State| Actor::new("ghost", at).with("state", state.name()).with("role", role);
        let (round, train) = (&self.round, &self.train);
        let actors = (round
            .ghosts
            .iter()
            .map(|hunter| ghost("hunter", hunter.walker.position.now(), hunter.state)))
        .chain(train.followers.iter().map(|each| ghost("follower", each.position.now(), self.train_state())))
        .chain(
            self.den
                .spirits
                .iter()
                .map(|each| ghost("follower", each.ghost.walker.position.now(), each.ghost.state)),
        )
        .chain(self.sleepers.iter().map(|bed| Actor::new("sleeper", bed.as_vec2()).with("state", "asleep")))
        .chain(
            train.wakers.iter().map(|each| Actor::new("sleeper", each.bed.as_vec2()).with("state", "waking")),
        )
        .chain(self.ripe_berries().map(|(cell, _)| Actor::new("berry", cell.as_vec2())))
        .chain(round.healers_and_food());
        let snapshot = Snapshot::new(self.score, Actor::player(round.clara.walker.position.now()), actors);
        Snapshot { level: self.berries + 1, seconds_left: Some(self.clock.seconds_left()), ..snapshot }
            .with("speed", self.speed.step())
            .with("train", train.length() as u32)
            .with("chain", round.eaten_in_scare as u32)
            .with("best_chain", self.best_chain as u32)
            .with("catches", self.catches)
            .with("scare_left", round.scare.seconds_left())
    }
}
