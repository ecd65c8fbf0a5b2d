//! Bricks and coins, which swell when they arrive and shrink when they go.

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::canvas::{Canvas, Colour, LONG_AGO, art, cycle, ease};
use crate::engine::rules::Phase;
use crate::games::lob::court::CELL;
use crate::games::lob::rules::Lob;

const ARRIVAL_SECONDS: f32 = 0.35;
const DEPARTURE_SECONDS: f32 = 0.3;
const HIT_SECONDS: f32 = 0.35;
/// How far a brick moves when it is hit.
const RECOIL: f32 = 4.0;
/// In half turns a second, since a coin looks the same from behind.
const COIN_SPIN: f32 = 0.55;

#[derive(Clone)]
struct Piece {
    at: Vec2,
    added_at: f32,
    removed_at: Option<f32>,
}

impl Piece {
    /// Progress of the shrinking animation: 0 while the piece is in play, and 1 once it has gone.
    fn departure(&self, seconds: f32) -> f32 {
        self.removed_at.map_or(0.0, |removed_at| ((seconds - removed_at) / DEPARTURE_SECONDS).max(0.0))
    }

    fn scale(&self, seconds: f32) -> f32 {
        ease::pop((seconds - self.added_at) / ARRIVAL_SECONDS) * (1.0 - ease::out(self.departure(seconds)))
    }
}

/// Adds a piece for each new position, and starts the departure of each piece whose position has gone.
fn sync_pieces(pieces: &mut Vec<Piece>, positions: impl Iterator<Item = Vec2> + Clone, now: f32) {
    pieces.retain(|piece| piece.departure(now) < 1.0);
    for piece in pieces.iter_mut().filter(|piece| !positions.clone().any(|at| at == piece.at)) {
        piece.removed_at.get_or_insert(now);
    }
    for at in positions {
        if !pieces.iter().any(|piece| piece.at == at && piece.removed_at.is_none()) {
            pieces.push(Piece { at, added_at: now, removed_at: None });
        }
    }
}

#[derive(Clone)]
pub struct Pieces {
    bricks: Vec<Piece>,
    coins: Vec<Piece>,
    /// The centre of the brick that was hit last, the normal there, and when.
    last_hit: (Vec2, Vec2, f32),
}

impl Pieces {
    pub fn new(
        bricks: impl Iterator<Item = Vec2> + Clone,
        coins: impl Iterator<Item = Vec2> + Clone,
    ) -> Self {
        let mut pieces =
            Self { bricks: Vec::new(), coins: Vec::new(), last_hit: (Vec2::ZERO, Vec2::ZERO, LONG_AGO) };
        pieces.sync(bricks, coins, LONG_AGO);
        pieces
    }

    /// Takes the centres of those that are in play.
    pub fn sync(
        &mut self,
        bricks: impl Iterator<Item = Vec2> + Clone,
        coins: impl Iterator<Item = Vec2> + Clone,
        now: f32,
    ) {
        sync_pieces(&mut self.bricks, bricks, now);
        sync_pieces(&mut self.coins, coins, now);
    }

    /// `at` is a point on the brick's surface.
    pub fn on_brick_hit(&mut self, at: Vec2, normal: Vec2, now: f32) {
        let centre = (((at - normal) / CELL).floor() + 0.5) * CELL;
        self.last_hit = (centre, normal, now);
    }

    /// `level_age` is in seconds.
    pub fn draw_sliding_rows(rules: &Lob, canvas: &mut Canvas, subtick: f32, level_age: f32) {
        let before = rules.ball.flight_ticks.saturating_sub(u32::from(rules.phase == Phase::Playing));
        for row in &rules.layout().sliding_rows {
            let corner = row.rect(before).min.lerp(row.rect(rules.ball.flight_ticks).min, subtick);
            let canvas = &mut canvas.faded(level_age / ARRIVAL_SECONDS);
            // The row is at the right end of its rail after an odd number of crossings.
            let end = row.rect(3 * row.crossing_ticks - row.phase_ticks).max.x;
            let rail = Rect { min: row.start.min, max: vec2(end, row.start.max.y) };
            canvas.nine_slice(
                art::common::PILL,
                rail.grown(vec2(0.0, 2.0 - CELL.y / 2.0)),
                Colour::CREAM.faded(0.25),
            );
            for brick in 0..(row.start.size().x / CELL.x).round() as u32 {
                let region = art::lob::BRICK[(corner.y / CELL.y) as usize % art::lob::BRICK.len()];
                canvas.sprite(region, corner + CELL * vec2(brick as f32 + 0.5, 0.5));
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        let (hit_brick, normal, hit_at) = self.last_hit;
        let hit_age = (seconds - hit_at) / HIT_SECONDS;
        for brick in &self.bricks {
            let region = art::lob::BRICK[(brick.at.y / CELL.y) as usize % art::lob::BRICK.len()];
            let hit = f32::from(brick.at == hit_brick);
            let at = brick.at - normal * RECOIL * hit * ease::wobble(hit_age);
            canvas.sprite(region, at).scaled(brick.scale(seconds));
            canvas.sprite(region, at).faded(0.5 * hit * (1.0 - ease::out(hit_age))).additive();
        }
        for coin in &self.coins {
            let scale = coin.scale(seconds);
            let phase = coin.at.dot(vec2(0.0031, 0.0017));
            let at = coin.at + vec2(0.0, 2.0 * ease::wave(seconds * 0.5 + phase));
            canvas.glow(at, 92.0 * scale, Colour::GOLD).faded(0.3);
            // The coin lingers face on, where it is easiest to see.
            let turn = seconds * COIN_SPIN + phase;
            canvas
                .sprite(cycle(&art::lob::COIN, turn - 0.12 * ease::wave(turn) + 1.0 / 16.0), at)
                .scaled(scale);
            if coin.removed_at.is_some() {
                let spread = ease::out(coin.departure(seconds));
                canvas
                    .sprite(art::common::RING, at)
                    .wide(36.0 + 70.0 * spread)
                    .tinted(Colour::GOLD)
                    .faded(1.0 - spread);
            }
        }
    }
}
