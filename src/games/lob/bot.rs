//! A bot that works out where the ball will land, and meets it with the part of the paddle that wins most coins.

use glam::vec2;

use super::ball::Ball;
use super::coins;
use super::paddle::{self, Paddle};
use super::rules::Lob;
use crate::base::{TICK, ticks};
use crate::engine::rules::{Bot, Phase};
use crate::input::{Action, Input};

/// How far the paddle goes in a tick.
const STEP: f32 = paddle::SPEED * TICK;
/// It catches at least this far from the paddle's ends.
const MARGIN: f32 = 7.0;
/// It shows each new round for this long before it launches, in seconds.
const SERVE_PAUSE: f32 = 1.4;
/// It weighs a launch from every so many steps along the court.
const SERVE_STRIDE: usize = 6;

#[derive(Default)]
pub struct Juggler {
    /// Where the paddle should go, and the phase and score when that was decided. Any catch or coin changes the score.
    plan: Option<((Phase, u32), f32)>,
    ticks_waited: u32,
}

impl Bot<Lob> for Juggler {
    fn input(&mut self, rules: &Lob) -> Input {
        if rules.phase.is_finished() {
            return Input::default();
        }
        let (ready, situation) = (rules.phase == Phase::Ready, (rules.phase, rules.score));
        let target = match self.plan {
            Some((planned_in, target)) if planned_in == situation => target,
            _ if ready => place_to_serve(rules),
            _ => place_to_catch(rules),
        };
        self.plan = Some((situation, target));
        self.ticks_waited = if ready { self.ticks_waited + 1 } else { 0 };
        if self.ticks_waited > ticks(SERVE_PAUSE) {
            return Input::holding(Action::FIRE);
        }
        Input::toward(vec2(target - rules.paddle.x.now(), 0.0), STEP / 2.0)
    }
}

fn place_to_serve(rules: &Lob) -> f32 {
    let places = places_within(rules, ticks(SERVE_PAUSE) as usize).step_by(SERVE_STRIDE);
    best_of(rules, 0, places, |x| x + rules.serve_offset).unwrap_or(rules.paddle.x.now())
}

fn place_to_catch(rules: &Lob) -> f32 {
    let Some((landing, ticks_left)) = rules.ball.landing(rules.layout()) else {
        return rules.ball.centre.now().x;
    };
    let places =
        places_within(rules, ticks_left).filter(|x| (x - landing).abs() <= rules.paddle.width / 2.0 - MARGIN);
    best_of(rules, ticks_left as u32, places, |_| landing).unwrap_or(landing)
}

/// Every place where the paddle can stop within `steps` ticks.
fn places_within(rules: &Lob, steps: usize) -> impl Iterator<Item = f32> {
    let (now, steps) = (rules.paddle.x.now(), steps as i32);
    let (leftmost, rightmost) = rules.paddle.limits();
    (-steps..=steps)
        .map(move |step| now + step as f32 * STEP)
        .filter(move |x| (leftmost..=rightmost).contains(x))
}

/// The place for the paddle that gives the best lob, when the ball leaves from `ball_x` of that place in
/// `ticks` from now.
fn best_of(
    rules: &Lob,
    ticks: u32,
    places: impl Iterator<Item = f32>,
    ball_x: impl Fn(f32) -> f32,
) -> Option<f32> {
    let lob_from = |x| {
        let mut ball = Ball::seated(ball_x(x), rules.level().lob_seconds);
        ball.flown = rules.ball.flown + ticks;
        ball.lobbed(Paddle::new(x, rules.paddle.width))
    };
    places.map(|x| (x, worth(rules, lob_from(x)))).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(x, _)| x)
}

/// Coins for each second that a lob lasts, with a fraction of a coin for ending near one that it leaves.
fn worth(rules: &Lob, lob: Ball) -> f32 {
    let mut left = rules.coins.shown.clone();
    let (mut landing, mut duration) = (lob.centre.now().x, 0.0);
    for ball in lob.forecast(rules.layout()) {
        left.retain(|&coin| !coins::touches(ball.circle(), coin));
        (landing, duration) = (ball.centre.now().x, duration + TICK);
    }
    let nearest = left.iter().map(|coin| (coin.x - landing).abs()).fold(f32::INFINITY, f32::min);
    let coins = (rules.coins.shown.len() - left.len()) as f32 + 1.0 / (2.0 + nearest);
    // A lob that a brick cuts short earns no credit for that, or the bot would drum on the same brick for ever.
    coins / f32::max(duration, rules.level().lob_seconds)
}
