//! A bot that works out where the ball will land, and meets it with the part of the paddle that wins most coins.

mod rival;

use glam::vec2;

use self::rival::Rival;
use super::ball::Ball;
use super::coins;
use super::paddle::{self, Paddle};
use super::rules::Lob;
use crate::base::{Random, TICK, ticks};
use crate::engine::rules::{Bot, Phase};
use crate::input::{Action, Input};

/// How far the paddle goes in a tick.
const STEP: f32 = paddle::SPEED * TICK;
/// The bot catches at least this far from the paddle's ends.
const MARGIN: f32 = 7.0;
/// The bot waits this long before a launch, so that a spectator can see the new round.
const SERVE_PAUSE_SECONDS: f32 = 1.4;
/// For a launch, only one paddle position in this many is tried.
const SERVE_STRIDE: usize = 6;

#[derive(Default)]
pub struct LobBot {
    /// Where the paddle should go, and the phase and score when that was decided. Any catch or coin changes the score.
    plan: Option<((Phase, u32), f32)>,
    ticks_waited: u32,
    rival: Rival,
}

impl Bot<Lob> for LobBot {
    fn input(&mut self, rules: &Lob, seat: usize, random: &mut Random) -> Input {
        if rules.phase.is_finished() {
            return Input::default();
        }
        if rules.versus.is_some() {
            return self.rival.input(rules, seat, random);
        }
        let ready = rules.phase == Phase::Ready;
        let situation = (rules.phase, rules.score);
        let target = match self.plan {
            Some((planned_in, target)) if planned_in == situation => target,
            _ if ready => serve_position(rules),
            _ => catch_position(rules),
        };
        self.plan = Some((situation, target));
        self.ticks_waited = if ready { self.ticks_waited + 1 } else { 0 };
        if self.ticks_waited > ticks(SERVE_PAUSE_SECONDS) {
            return Input::holding(Action::FIRE);
        }
        Input::toward(vec2(target - rules.paddles[0].x.now(), 0.0), STEP / 2.0)
    }
}

fn serve_position(rules: &Lob) -> f32 {
    let positions = positions_within(rules, ticks(SERVE_PAUSE_SECONDS) as usize).step_by(SERVE_STRIDE);
    best_position(rules, 0, positions, |x| x + rules.serve_offset).unwrap_or(rules.paddles[0].x.now())
}

fn catch_position(rules: &Lob) -> f32 {
    let Some((landing, ticks_left)) = rules.ball.landing(rules.layout()) else {
        return rules.ball.centre.now().x;
    };
    let positions = positions_within(rules, ticks_left)
        .filter(|x| (x - landing).abs() <= rules.paddles[0].width / 2.0 - MARGIN);
    best_position(rules, ticks_left as u32, positions, |_| landing).unwrap_or(landing)
}

/// Every x at which the paddle can stop within `steps` ticks.
fn positions_within(rules: &Lob, steps: usize) -> impl Iterator<Item = f32> {
    let (now, steps) = (rules.paddles[0].x.now(), steps as i32);
    let (leftmost, rightmost) = rules.paddles[0].limits();
    (-steps..=steps)
        .map(move |step| now + step as f32 * STEP)
        .filter(move |x| (leftmost..=rightmost).contains(x))
}

/// The paddle position that gives the best lob `ticks` from now. `ball_x` maps a position to where the ball
/// would leave from.
fn best_position(
    rules: &Lob,
    ticks: u32,
    positions: impl Iterator<Item = f32>,
    ball_x: impl Fn(f32) -> f32,
) -> Option<f32> {
    let lob_from = |x| {
        let mut ball = Ball::at_rest(ball_x(x), rules.level().lob_seconds);
        ball.flight_ticks = rules.ball.flight_ticks.saturating_add(ticks);
        ball.lobbed(Paddle::new(x, rules.paddles[0].width))
    };
    positions.map(|x| (x, rate_lob(rules, lob_from(x)))).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(x, _)| x)
}

/// Rates a lob in coins a second, with a fraction of a coin for landing near one that it missed.
fn rate_lob(rules: &Lob, lob: Ball) -> f32 {
    let mut missed = rules.coins.shown.clone();
    let (mut landing, mut duration) = (lob.centre.now().x, 0.0);
    for ball in lob.trajectory(rules.layout()) {
        missed.retain(|&coin| !coins::touches(ball.circle(), coin));
        landing = ball.centre.now().x;
        duration += TICK;
    }
    let nearest = missed.iter().map(|coin| (coin.x - landing).abs()).fold(f32::INFINITY, f32::min);
    let coins = (rules.coins.shown.len() - missed.len()) as f32 + 1.0 / (2.0 + nearest);
    // A lob that a brick cuts short earns no credit for that, or the bot would bounce off the same brick for ever.
    coins / f32::max(duration, rules.level().lob_seconds)
}
