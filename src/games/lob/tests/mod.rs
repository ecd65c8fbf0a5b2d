//! A test, or several, for each of the rules L1 to L10.

mod bricks;
mod endless;
mod flight;
mod layouts;
mod rounds;

use glam::{Vec2, vec2};

use super::ball::{Ball, Contact, PEAK_Y, RADIUS, SEAT_Y, Surface};
use super::court::FIELD;
use super::layout::{LEGEND, Layout};
use super::level::LEVELS;
use super::paddle::Paddle;
use super::rules::Event;
use super::*;
use crate::base::{GridText, Interpolated, Rect, Source, TICK, Timer};
use crate::engine::harness::Harness;
use crate::engine::rules::Phase;
use crate::input::{Input, Key};

type Court = Harness<LobView, Juggler>;

fn built_in(seed: u64) -> Court {
    Harness::new(&GAME, Lob::new(seed, level::layouts(None).unwrap()))
}

/// A layout from rows of up to 20 cells, starting at the top left.
fn layout_of(rows: &[&str]) -> Option<Layout> {
    let text: String = rows.iter().map(|row| format!("{row:.<20}\n")).collect();
    Layout::new(&GridText::read(&Source::new("court.txt", &text), LEGEND).unwrap()).ok()
}

fn court_of(layout: Layout, level_index: usize) -> Court {
    let mut lob = Lob::new(1, vec![layout; LEVELS.len()]);
    lob.start_level(level_index);
    Harness::new(&GAME, lob)
}

/// No bricks, and no coin that can be hit.
fn empty_court(level_index: usize) -> Court {
    court_of(
        Layout { bricks: Vec::new(), shuttles: Vec::new(), coin_sets: vec![vec![vec2(500.0, -500.0)]] },
        level_index,
    )
}

/// Puts the ball in flight.
fn throw(court: &mut Court, from: Vec2, velocity: Vec2) {
    let lob = court.rules_mut();
    (lob.phase, lob.ball.centre, lob.ball.velocity) = (Phase::Playing, Interpolated::new(from), velocity);
}

fn miss(court: &mut Court) {
    throw(court, vec2(50.0, 623.0), vec2(50.0, 600.0));
    court.tick();
}

fn ball_at(court: &Court) -> Vec2 {
    court.rules().ball.centre.now()
}

/// One tick of a player who does nothing but stay under the ball.
fn follow(court: &mut Court) {
    let gap = ball_at(court).x - court.rules().paddle.x.now();
    court.tick_input(Input::toward(vec2(gap, 0.0), 3.0));
}

/// How far the ball is into `solid`; negative if it is clear.
fn depth(ball: Ball, solid: Rect) -> f32 {
    RADIUS - ball.centre.now().distance(solid.clamp(ball.centre.now()))
}
