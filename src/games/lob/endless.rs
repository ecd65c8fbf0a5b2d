//! Endless mode's levels, made one after another.

use glam::{Vec2, ivec2};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::ball::Ball;
use super::court::{CELL, FIELD, GRID_SIZE};
use super::layout::{Brick, Layout};
use super::level::Level;
use super::paddle::{self, Paddle};
use super::sliding_row::{self, SlidingRow};
use crate::base::{Random, Rect, TICK};

const SECONDS: f32 = 20.0;
const BONUS: u32 = 50;
/// Difficulty curves: the first level's value, the decrease with each level, and the minimum.
const LOB_SECONDS: [f32; 3] = [2.8, 0.1, 2.0];
const PADDLE_WIDTH: [f32; 3] = [paddle::SIZE.x, 7.0, 46.0];
/// Bricks lie only in these rows, so the ball can always pass between two of them.
const ROWS: [i32; 4] = [2, 4, 6, 8];
const MAX_COIN_ROW: f32 = 10.0;
const LEVELS_PER_SLIDING_ROW: usize = 3;
const MAX_SLIDING_ROWS: usize = 3;
const COINS_PER_SET: usize = 7;
/// Coins are strung along a lob, this far apart at least.
const COIN_SPACING: f32 = 85.0;

/// `index` counts from 0.
pub fn level(index: usize) -> Level {
    let shrunk = |[first, step, min]: [f32; 3]| (first - step * index as f32).max(min);
    Level {
        seconds: SECONDS,
        lob_seconds: shrunk(LOB_SECONDS),
        bonus: BONUS,
        paddle_width: shrunk(PADDLE_WIDTH),
    }
}

pub fn layout(index: usize, is_for_two: bool, random: &mut Random) -> Layout {
    let mut rows = ROWS;
    rows.shuffle(random);
    let (sliding, fixed) = rows.split_at((1 + index / LEVELS_PER_SLIDING_ROW).min(MAX_SLIDING_ROWS));
    let bricks = fixed.iter().take(2).flat_map(|&row| pair_of_ledges(row, is_for_two, random)).collect();
    let mut layout = Layout { bricks, sliding_rows: Vec::new(), has_net: false, coin_sets: Vec::new() };
    layout.coin_sets = [(); 2].map(|()| coins(&layout, level(index), sliding, random)).to_vec();
    layout.sliding_rows = sliding.iter().map(|&row| sliding_row(row, random)).collect();
    layout
}

fn cell(column: i32, row: i32) -> Rect {
    Rect::tile(FIELD.min, CELL, ivec2(column, row))
}

/// Two mirrored ledges. Each is clear of the wall and of the other, so it has a drop at both ends.
fn pair_of_ledges(row: i32, is_for_two: bool, random: &mut Random) -> Vec<Brick> {
    let (left, length) = (random.random_range(1..=6), random.random_range(2..=3));
    let brick = |(first, along): (i32, i32)| {
        // A middle brick sheds the ball to the left, which over a net would favour the right side.
        let is_mirrored = is_for_two && first != left;
        let drop = if 2 * along + i32::from(is_mirrored) < length { first - 1 } else { first + length };
        Brick { rect: cell(first + along, row), drop_x: cell(drop, row).centre().x }
    };
    [left, GRID_SIZE.x - left - length]
        .into_iter()
        .flat_map(|first| (0..length).map(move |along| (first, along)))
        .map(brick)
        .collect()
}

/// A sliding row stops at least a cell short of each wall, so it cannot pinch the ball.
fn sliding_row(row: i32, random: &mut Random) -> SlidingRow {
    let (left, length) = (random.random_range(1..=5), random.random_range(2..=4));
    let crossing_ticks =
        ((GRID_SIZE.x - 2 * left - length) as f32 * CELL.x / sliding_row::SPEED / TICK) as u32;
    let start = Rect { min: cell(left, row).min, max: cell(left + length - 1, row).max };
    SlidingRow { start, crossing_ticks, phase_ticks: random.random_range(0..2 * crossing_ticks) }
}

/// A set of coins along real lobs, so that each can be hit and one good lob takes several.
fn coins(layout: &Layout, level: Level, busy_rows: &[i32], random: &mut Random) -> Vec<Vec2> {
    let mut coins: Vec<Vec2> = Vec::new();
    while coins.len() < COINS_PER_SET {
        let paddle = Paddle::new(FIELD.centre().x + random.random_range(-400.0..400.0), level.paddle_width);
        let x = paddle.x.now() + paddle.width * random.random_range(-0.4..0.4);
        for ball in Ball::at_rest(x, level.lob_seconds).lobbed(paddle).trajectory(layout) {
            let cell = (ball.centre.now() / CELL).floor();
            let coin = (cell + 0.5) * CELL;
            let is_free = (1.0..=MAX_COIN_ROW).contains(&cell.y) && !busy_rows.contains(&(cell.y as i32));
            if is_free
                && coins.len() < COINS_PER_SET
                && coins.iter().all(|other| other.distance(coin) >= COIN_SPACING)
            {
                coins.push(coin);
            }
        }
    }
    coins
}
