//! Rounds, the clock, lives and the score (L2, L5, L6, L9, L10).

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};
use rand::RngExt;

use super::ball::{Ball, Contact, REST_Y};
use super::coins::Coins;
use super::court::{FIELD, NET, Side};
use super::endless;
use super::layout::Layout;
use super::level::{LEVELS, Level};
use super::paddle::Paddle;
use super::versus::{self, Versus};
use crate::base::{Random, Timer, seeded};
use crate::engine::rules::{Actor, MedalTier, Phase, Rules, Seed, Snapshot};
use crate::input::{Action, Input};

pub const LIVES: u32 = 3;
pub const COIN_POINTS: u32 = 100;
pub const CATCH_POINTS: u32 = 1;
/// How far to one side of the paddle's centre the ball waits for its launch, as a fraction of the paddle's width.
const SERVE_OFFSET: RangeInclusive<f32> = 0.08..=0.2;
/// The medals' goals.
const SKILL_SCORE: u32 = 8000;
const FEAT_COINS: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Launched,
    Touched(Contact),
    CoinTaken {
        at: Vec2,
    },
    NewCoins,
    Missed {
        at: Vec2,
        velocity: Vec2,
    },
    /// The clock ran out with the ball at `at`.
    LevelWon {
        bonus: u32,
        at: Vec2,
    },
}

#[derive(Clone)]
pub struct Lob {
    pub phase: Phase,
    pub score: u32,
    pub lives: u32,
    pub is_endless: bool,
    /// Counted from 0.
    pub level_index: usize,
    pub clock: Timer,
    /// By seat, from left to right.
    pub paddles: Vec<Paddle>,
    /// Only for two players. Its points then count in place of `score` and `lives`.
    pub versus: Option<Versus>,
    pub ball: Ball,
    pub coins: Coins,
    pub catches: u32,
    pub coins_taken: u32,
    pub coins_this_lob: u32,
    max_coins_in_a_lob: u32,
    /// The waiting ball's x, relative to the paddle's centre.
    pub serve_offset: f32,
    layouts: Vec<Layout>,
    random: Random,
}

impl Lob {
    /// Takes a layout for each of [`LEVELS`], or none for Endless mode.
    pub fn new(seed: u64, layouts: Vec<Layout>, players: usize) -> Self {
        Self::with_random(seeded(seed), layouts, players)
    }

    fn with_random(mut random: Random, mut layouts: Vec<Layout>, players: usize) -> Self {
        let is_endless = layouts.is_empty();
        if is_endless {
            layouts.push(endless::layout(0, players > 1, &mut random));
        }
        let versus = (players > 1)
            .then(|| Versus { hitter: usize::from(random.random::<bool>()), ..Versus::default() });
        let sides: &[Side] = if players > 1 { &[Side::Left, Side::Right] } else { &[Side::Whole] };
        let mut lob = Self {
            phase: Phase::Ready,
            score: 0,
            lives: LIVES,
            is_endless,
            level_index: 0,
            clock: Timer::default(),
            paddles: sides.iter().copied().map(Paddle::on).collect(),
            versus,
            ball: Ball::at_rest(FIELD.centre().x, LEVELS[0].lob_seconds),
            coins: Coins::first_set(&layouts[0]),
            catches: 0,
            coins_taken: 0,
            coins_this_lob: 0,
            max_coins_in_a_lob: 0,
            serve_offset: 0.0,
            layouts,
            random,
        };
        lob.start_level(0);
        lob
    }

    pub fn level(&self) -> Level {
        match self.versus {
            Some(_) => versus::LEVEL,
            None if self.is_endless => endless::level(self.level_index),
            None => LEVELS[self.level_index],
        }
    }

    /// The seat whose paddle covers `x`.
    pub fn seat_at(&self, x: f32) -> usize {
        usize::from(self.versus.is_some() && x > NET.centre().x)
    }

    /// The seat that has the ball before a launch, and that has lobbed it last after one.
    pub fn hitter(&self) -> usize {
        self.versus.map_or(0, |versus| versus.hitter)
    }

    pub fn layout(&self) -> &Layout {
        &self.layouts[self.level_index % self.layouts.len()]
    }

    pub fn start_level(&mut self, index: usize) {
        self.level_index = index;
        if self.is_endless && index > 0 {
            self.layouts = vec![endless::layout(index, self.versus.is_some(), &mut self.random)];
        }
        for layout in &mut self.layouts {
            layout.has_net = self.versus.is_some();
        }
        self.clock = Timer::seconds(self.level().seconds);
        self.coins = Coins::first_set(self.layout());
        self.start_round();
    }

    fn start_round(&mut self) {
        let Level { paddle_width, lob_seconds, seconds, .. } = self.level();
        for paddle in &mut self.paddles {
            paddle.width = paddle_width;
            paddle.slide(0.0, None);
        }
        if self.versus.is_some() {
            self.clock = Timer::seconds(seconds);
        }
        let side = if self.random.random() { 1.0 } else { -1.0 };
        self.serve_offset = side * paddle_width * self.random.random_range(SERVE_OFFSET);
        let flight_ticks = self.ball.flight_ticks;
        self.ball = Ball::at_rest(self.paddles[self.hitter()].x.now() + self.serve_offset, lob_seconds);
        self.phase = Phase::Ready;
        self.ball.flight_ticks = flight_ticks;
        self.coins_this_lob = 0;
    }

    fn tick_ready(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        for (paddle, input) in self.paddles.iter_mut().zip(inputs) {
            paddle.slide(input.sideways(), None);
        }
        let server = self.paddles[self.hitter()];
        self.ball.centre.set(vec2(server.x.now() + self.serve_offset, REST_Y));
        if inputs[self.hitter()].pressed(Action::FIRE) || self.versus.is_some() && self.clock.tick() {
            self.ball = self.ball.lobbed(server);
            self.phase = Phase::Playing;
            events.push(Event::Launched);
        }
    }

    fn tick_flight(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.move_ball(inputs, events);
        self.collect_coins(events);
        // The clock comes first, so a miss on its last tick costs nothing.
        if self.versus.is_none() && self.clock.tick() {
            self.win_level(events);
        } else if self.ball.is_grounded() {
            self.miss(events);
        }
    }

    fn move_ball(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        // The net keeps the ball from any other paddle.
        let (seat, mut has_caught) = (self.seat_at(self.ball.centre.now().x), false);
        let mut on_contact = |contact| {
            has_caught |= matches!(contact, Contact::Catch { .. });
            events.push(Event::Touched(contact));
        };
        for (paddle, input) in self.paddles.iter_mut().zip(inputs) {
            let hit = paddle.slide(input.sideways(), Some(self.ball.circle()));
            if let Some(catch) = hit.and_then(|hit| self.ball.try_catch(*paddle, hit.normal)) {
                on_contact(catch);
            }
        }
        self.ball.fly(
            &self.layouts[self.level_index % self.layouts.len()],
            Some(self.paddles[seat]),
            on_contact,
        );
        if has_caught {
            self.score = self.score.saturating_add(CATCH_POINTS);
            self.catches = self.catches.saturating_add(1);
            self.coins_this_lob = 0;
            if let Some(versus) = &mut self.versus {
                versus.catch(seat, &mut self.paddles[seat]);
            }
        }
    }

    fn collect_coins(&mut self, events: &mut Vec<Event>) {
        let layout = &self.layouts[self.level_index % self.layouts.len()];
        let set_finished = self.coins.collect(self.ball.circle(), layout, |at| {
            self.score = self.score.saturating_add(COIN_POINTS);
            self.coins_taken = self.coins_taken.saturating_add(1);
            self.coins_this_lob = self.coins_this_lob.saturating_add(1);
            self.max_coins_in_a_lob = self.max_coins_in_a_lob.max(self.coins_this_lob);
            if let Some(versus) = self.versus {
                versus.take_coin(&mut self.paddles);
            }
            events.push(Event::CoinTaken { at });
        });
        if set_finished {
            events.push(Event::NewCoins);
        }
    }

    fn win_level(&mut self, events: &mut Vec<Event>) {
        self.score = self.score.saturating_add(self.level().bonus);
        events.push(Event::LevelWon { bonus: self.level().bonus, at: self.ball.centre.now() });
        if self.is_endless || self.level_index + 1 < LEVELS.len() {
            self.start_level(self.level_index + 1);
        } else {
            self.phase = Phase::Won;
        }
    }

    fn miss(&mut self, events: &mut Vec<Event>) {
        let seat = self.seat_at(self.ball.centre.now().x);
        events.push(Event::Missed { at: self.ball.centre.now(), velocity: self.ball.velocity });
        let is_over = match &mut self.versus {
            Some(versus) => versus.miss(seat),
            None => {
                self.lives -= 1;
                self.lives == 0
            }
        };
        match self.versus.map(Versus::court) {
            _ if is_over => self.phase = Phase::Over,
            Some(court) if court != self.level_index => self.start_level(court),
            _ => self.start_round(),
        }
    }
}

impl Rules for Lob {
    type Event = Event;

    fn players(&self) -> usize {
        self.paddles.len()
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        for paddle in &mut self.paddles {
            paddle.x.begin_tick();
        }
        self.ball.centre.begin_tick();
        match self.phase {
            Phase::Ready => self.tick_ready(inputs, events),
            Phase::Playing => self.tick_flight(inputs, events),
            _ => {}
        }
    }

    fn next_seed(&self) -> Option<Seed> {
        Some(Seed::Stream(self.random.clone()))
    }

    fn restart(&mut self, seed: Seed) {
        let layouts = if self.is_endless { Vec::new() } else { std::mem::take(&mut self.layouts) };
        *self = Self::with_random(seed.random(), layouts, self.paddles.len());
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn has_earned(&self, medal: MedalTier) -> bool {
        match medal {
            MedalTier::Beginner => self.level_index > 0,
            MedalTier::Skill => self.phase == Phase::Won && self.score >= SKILL_SCORE,
            MedalTier::Feat => self.max_coins_in_a_lob >= FEAT_COINS,
        }
    }

    fn snapshot(&self) -> Snapshot {
        let ball = ball_actor(self.ball);
        let coins = self.coins.shown.iter().map(|&at| Actor::new("coin", at));
        let sliding_rows = self.layout().sliding_rows.iter().map(|row| row.rect(self.ball.flight_ticks));
        let bricks = self.layout().bricks.iter().map(|brick| brick.rect).chain(sliding_rows);
        let bricks = bricks.map(|rect| sized(Actor::new("brick", rect.centre()), rect.size()));
        let net = self.layout().has_net.then(|| sized(Actor::new("net", NET.centre()), NET.size()));
        let actors = [ball].into_iter().chain(coins).chain(bricks).chain(net);
        let paddles = self
            .paddles
            .iter()
            .map(|paddle| sized(Actor::player(paddle.rect().centre()), paddle.rect().size()));
        let scores = self.versus.map_or([self.score, 0], |versus| versus.points);
        let level = u32::try_from(self.level_index + 1).unwrap_or(u32::MAX);
        let snapshot = Snapshot { level, ..Snapshot::of_seats(scores[0], paddles.zip(scores), actors) };
        match self.versus {
            Some(versus) => Snapshot { record: versus.longest_rally, ..snapshot }.with("rally", versus.rally),
            None => Snapshot {
                lives: Some(self.lives),
                seconds_left: Some(self.clock.seconds_left()),
                ..snapshot
            },
        }
    }
}

pub fn sized(actor: Actor, size: Vec2) -> Actor {
    actor.with("w", size.x).with("h", size.y)
}

pub fn ball_actor(ball: Ball) -> Actor {
    let Vec2 { x: vx, y: vy } = ball.velocity;
    Actor::new("ball", ball.centre.now()).with("r", ball.circle().radius).with("vx", vx).with("vy", vy)
}
