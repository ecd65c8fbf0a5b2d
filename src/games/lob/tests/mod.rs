//! Tests are named after the rules L1 to L10 in `docs/games/lob.md`.

mod bricks;
mod endless;
mod flight;
mod layouts;
mod rounds;
mod trickshot;
mod versus;

use glam::{Vec2, vec2};

use super::ball::{Ball, Contact, PEAK_Y, RADIUS, REST_Y, Surface};
use super::court::FIELD;
use super::layout::{LEGEND, Layout};
use super::level::LEVELS;
use super::paddle::Paddle;
use super::rules::Event;
use super::*;
use crate::base::{GridText, Interpolated, Rect, Source, TICK, Timer};
use crate::canvas::{Frame, art};
use crate::engine::harness::Harness;
use crate::engine::rules::Phase;
use crate::input::{Input, Key, Stick};

type LobHarness = Harness<LobView, LobBot>;

fn classic_game(seed: u64) -> LobHarness {
    Harness::new(&GAME, Lob::new(seed, level::layouts(None).unwrap(), 1))
}

/// A layout from rows of up to 20 cells, starting at the top left.
fn layout_of(rows: &[&str]) -> Option<Layout> {
    let text: String = rows.iter().map(|row| format!("{row:.<20}\n")).collect();
    Layout::new(&GridText::read(&Source::new("court.txt", &text), LEGEND).unwrap()).ok()
}

fn game_with(layout: Layout, level_index: usize) -> LobHarness {
    let mut lob = Lob::new(1, vec![layout; LEVELS.len()], 1);
    lob.start_level(level_index);
    Harness::new(&GAME, lob)
}

/// A game with no bricks, and no coin that can be hit.
fn empty_game(level_index: usize) -> LobHarness {
    game_with(
        Layout {
            bricks: Vec::new(),
            sliding_rows: Vec::new(),
            has_net: false,
            coin_sets: vec![vec![vec2(500.0, -500.0)]],
        },
        level_index,
    )
}

/// Puts the ball in flight.
fn throw(game: &mut LobHarness, from: Vec2, velocity: Vec2) {
    let lob = game.rules_mut();
    lob.phase = Phase::Playing;
    lob.ball.centre = Interpolated::new(from);
    lob.ball.velocity = velocity;
}

fn miss(game: &mut LobHarness) {
    throw(game, vec2(50.0, 623.0), vec2(50.0, 600.0));
    game.tick();
}

fn ball_at(game: &LobHarness) -> Vec2 {
    game.rules().ball.centre.now()
}

/// One tick of a player who does nothing but stay under the ball.
fn stay_under_ball(game: &mut LobHarness) {
    let gap = ball_at(game).x - game.rules().paddles[0].x.now();
    game.tick_input(Input::toward(vec2(gap, 0.0), 3.0));
}

/// How far the ball is into `solid`; negative if it is clear.
fn depth(ball: Ball, solid: Rect) -> f32 {
    RADIUS - ball.centre.now().distance(solid.clamp(ball.centre.now()))
}

/// The dots of the assist's arc, in field units. They are the only cream ones in the field.
fn arc_in(frame: &Frame) -> Vec<Vec2> {
    let dots = frame
        .drawn(&[art::common::DOT])
        .into_iter()
        .filter(|dot| dot.tint[0] == dot.tint[3] && dot.tint[0] > 60);
    dots.map(|dot| dot.centre - vec2(140.0, 30.0)).filter(|&at| FIELD.contains(at)).collect()
}
