//! Endless mode's levels, made one after another.

use glam::{Vec2, ivec2};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::ball::Ball;
use super::court::FIELD;
use super::layout::{Brick, CELL, Layout};
use super::level::Level;
use super::paddle::{self, Paddle};
use super::shuttle::{self, Shuttle};
use crate::base::{Random, Rect, TICK};

const SECONDS: f32 = 20.0;
const BONUS: u32 = 50;
/// Each starts at its first figure, and each level takes off the second, down to the third.
const LOB_SECONDS: [f32; 3] = [2.8, 0.1, 2.0];
const PADDLE_WIDTH: [f32; 3] = [paddle::SIZE.x, 7.0, 46.0];
/// Bricks lie only in these rows, so the ball can always pass between two of them.
const ROWS: [i32; 4] = [2, 4, 6, 8];
const COLUMNS: i32 = 20;
const LOWEST_COIN_ROW: f32 = 10.0;
const LEVELS_A_SHUTTLE: usize = 3;
const MAX_SHUTTLES: usize = 3;
const COINS_A_SET: usize = 7;
/// Coins are strung along a lob, this far apart at least.
const COIN_SPACING: f32 = 85.0;

/// `index` counts from 0.
pub fn level(index: usize) -> Level {
    let shrunk = |[first, step, least]: [f32; 3]| (first - step * index as f32).max(least);
    Level {
        seconds: SECONDS,
        lob_seconds: shrunk(LOB_SECONDS),
        bonus: BONUS,
        paddle_width: shrunk(PADDLE_WIDTH),
    }
}

pub fn layout(index: usize, random: &mut Random) -> Layout {
    let mut rows = ROWS;
    rows.shuffle(random);
    let (sliding, fixed) = rows.split_at((1 + index / LEVELS_A_SHUTTLE).min(MAX_SHUTTLES));
    let bricks = fixed.iter().take(2).flat_map(|&row| pair_of_ledges(row, random)).collect();
    let mut layout = Layout { bricks, shuttles: Vec::new(), coin_sets: Vec::new() };
    layout.coin_sets = [(); 2].map(|()| coins(&layout, level(index), sliding, random)).to_vec();
    layout.shuttles = sliding.iter().map(|&row| shuttle(row, random)).collect();
    layout
}

fn cell(column: i32, row: i32) -> Rect {
    Rect::tile(FIELD.min, CELL, ivec2(column, row))
}

/// Each is clear of the wall and of the other, so it has a drop at both ends.
fn pair_of_ledges(row: i32, random: &mut Random) -> Vec<Brick> {
    let (left, length) = (random.random_range(1..=6), random.random_range(2..=3));
    let brick = |(first, along): (i32, i32)| {
        let drop = if 2 * along < length { first - 1 } else { first + length };
        Brick { rect: cell(first + along, row), drop_x: cell(drop, row).centre().x }
    };
    [left, COLUMNS - left - length]
        .into_iter()
        .flat_map(|first| (0..length).map(move |along| (first, along)))
        .map(brick)
        .collect()
}

/// It stops a cell short of each wall, so it cannot pinch the ball.
fn shuttle(row: i32, random: &mut Random) -> Shuttle {
    let (left, length) = (random.random_range(1..=5), random.random_range(2..=4));
    let run_ticks = ((COLUMNS - 2 * left - length) as f32 * CELL.x / shuttle::SPEED / TICK) as u32;
    let start = Rect { min: cell(left, row).min, max: cell(left + length - 1, row).max };
    Shuttle { start, run_ticks, head_start: random.random_range(0..2 * run_ticks) }
}

/// They lie along real lobs, so each can be hit, and one good lob takes several.
fn coins(layout: &Layout, level: Level, busy_rows: &[i32], random: &mut Random) -> Vec<Vec2> {
    let mut coins: Vec<Vec2> = Vec::new();
    while coins.len() < COINS_A_SET {
        let paddle = Paddle::new(FIELD.centre().x + random.random_range(-400.0..400.0), level.paddle_width);
        let x = paddle.x.now() + paddle.width * random.random_range(-0.4..0.4);
        for ball in Ball::seated(x, level.lob_seconds).lobbed(paddle).forecast(layout) {
            let place = (ball.centre.now() / CELL).floor();
            let coin = (place + 0.5) * CELL;
            let is_free =
                (1.0..=LOWEST_COIN_ROW).contains(&place.y) && !busy_rows.contains(&(place.y as i32));
            if is_free
                && coins.len() < COINS_A_SET
                && coins.iter().all(|other| other.distance(coin) >= COIN_SPACING)
            {
                coins.push(coin);
            }
        }
    }
    coins
}
