//! Rounds, the clock, lives and the score: rules L2, L5, L6, L9 and L10.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};
use rand::RngExt;

use super::ball::{Ball, Contact, SEAT_Y};
use super::coins::Coins;
use super::court::FIELD;
use super::layout::Layout;
use super::level::{LEVELS, Level};
use super::paddle::Paddle;
use crate::play::{Action, Actor, Input, Phase, Random, Report, Rules, Timer, seeded};

pub const LIVES: u32 = 3;
pub const COIN_POINTS: u32 = 100;
pub const CATCH_POINTS: u32 = 1;
/// How far to one side of the paddle's centre the ball waits for its launch.
const SERVE_OFFSET: RangeInclusive<f32> = 10.0..=26.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Launched,
    Touched(Contact),
    Coin {
        at: Vec2,
    },
    NewCoins,
    Missed {
        at: Vec2,
        velocity: Vec2,
    },
    /// The clock ran out with the ball at `at`.
    Outlasted {
        bonus: u32,
        at: Vec2,
    },
}

pub struct Lob {
    pub phase: Phase,
    pub score: u32,
    pub lives: u32,
    /// A place in [`LEVELS`].
    pub level_index: usize,
    pub clock: Timer,
    pub paddle: Paddle,
    pub ball: Ball,
    pub coins: Coins,
    pub catches: u32,
    pub coins_taken: u32,
    /// From the paddle's centre to the waiting ball.
    pub serve_offset: f32,
    layouts: Vec<Layout>,
    random: Random,
}

impl Lob {
    /// Takes a layout for each of [`LEVELS`].
    pub fn new(seed: u64, layouts: Vec<Layout>) -> Self {
        Self::fresh(seeded(seed), layouts)
    }

    fn fresh(random: Random, layouts: Vec<Layout>) -> Self {
        let mut lob = Self {
            phase: Phase::Ready,
            score: 0,
            lives: LIVES,
            level_index: 0,
            clock: Timer::seconds(LEVELS[0].seconds),
            paddle: Paddle::at(FIELD.centre().x),
            ball: Ball::seated(FIELD.centre().x, LEVELS[0].lob_seconds),
            coins: Coins::first_set(&layouts[0]),
            catches: 0,
            coins_taken: 0,
            serve_offset: 0.0,
            layouts,
            random,
        };
        lob.start_round();
        lob
    }

    pub fn level(&self) -> &'static Level {
        &LEVELS[self.level_index]
    }

    pub fn layout(&self) -> &Layout {
        &self.layouts[self.level_index]
    }

    pub fn start_level(&mut self, index: usize) {
        self.level_index = index;
        self.clock = Timer::seconds(self.level().seconds);
        self.coins = Coins::first_set(self.layout());
        self.start_round();
    }

    fn start_round(&mut self) {
        let side = if self.random.random() { 1.0 } else { -1.0 };
        self.serve_offset = side * self.random.random_range(SERVE_OFFSET);
        self.ball = Ball::seated(self.paddle.x.now() + self.serve_offset, self.level().lob_seconds);
        self.phase = Phase::Ready;
    }

    fn serve(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.paddle.slide(input.axis(Action::Left, Action::Right), None);
        self.ball.centre.set(vec2(self.paddle.x.now() + self.serve_offset, SEAT_Y));
        if input.pressed(Action::Fire) {
            self.ball = self.ball.lobbed(self.paddle);
            self.phase = Phase::Playing;
            events.push(Event::Launched);
        }
    }

    fn rally(&mut self, input: &Input, events: &mut Vec<Event>) {
        let layout = &self.layouts[self.level_index];
        let mut note = |contact| {
            if let Contact::Catch { .. } = contact {
                self.score += CATCH_POINTS;
                self.catches += 1;
            }
            events.push(Event::Touched(contact));
        };
        let nudge = self.paddle.slide(input.axis(Action::Left, Action::Right), Some(self.ball.circle()));
        if let Some(catch) = nudge.and_then(|hit| self.ball.try_catch(self.paddle, hit.normal)) {
            note(catch);
        }
        self.ball.fly(layout, Some(self.paddle), note);

        let set_finished = self.coins.collect(self.ball.circle(), layout, |at| {
            self.score += COIN_POINTS;
            self.coins_taken += 1;
            events.push(Event::Coin { at });
        });
        events.extend(set_finished.then_some(Event::NewCoins));

        // The clock comes first, so a miss on its last tick costs nothing.
        if self.clock.tick() {
            self.win_level(events);
        } else if self.ball.is_grounded() {
            self.lose_life(events);
        }
    }

    fn win_level(&mut self, events: &mut Vec<Event>) {
        self.score += self.level().bonus;
        events.push(Event::Outlasted { bonus: self.level().bonus, at: self.ball.centre.now() });
        if self.level_index + 1 < LEVELS.len() {
            self.start_level(self.level_index + 1);
        } else {
            self.phase = Phase::Won;
        }
    }

    fn lose_life(&mut self, events: &mut Vec<Event>) {
        self.lives -= 1;
        events.push(Event::Missed { at: self.ball.centre.now(), velocity: self.ball.velocity });
        if self.lives > 0 {
            self.start_round();
        } else {
            self.phase = Phase::Over;
        }
    }
}

impl Rules for Lob {
    type Event = Event;

    fn tick(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.paddle.x.settle();
        self.ball.centre.settle();
        match self.phase {
            Phase::Ready => self.serve(input, events),
            Phase::Playing => self.rally(input, events),
            _ => {}
        }
    }

    fn restart(&mut self) {
        *self = Self::fresh(self.random.clone(), std::mem::take(&mut self.layouts));
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn has_earned(&self, _: crate::play::Tier) -> bool {
        false
    }

    fn report(&self) -> Report {
        let sized = |actor: Actor, size: Vec2| actor.with("w", size.x).with("h", size.y);
        let Vec2 { x: vx, y: vy } = self.ball.velocity;
        let ball = Actor::new("ball", self.ball.centre.now());
        let ball = ball.with("r", self.ball.circle().radius).with("vx", vx).with("vy", vy);
        let coins = self.coins.shown.iter().map(|&at| Actor::new("coin", at));
        let bricks = (self.layout().bricks.iter())
            .map(|brick| sized(Actor::new("brick", brick.rect.centre()), brick.rect.size()));
        let player = sized(Actor::player(self.paddle.rect().centre()), self.paddle.rect().size());
        Report {
            lives: Some(self.lives),
            level: self.level_index as u32 + 1,
            seconds_left: Some(self.clock.seconds_left()),
            ..Report::new(self.score, player, [ball].into_iter().chain(coins).chain(bricks))
        }
    }
}
