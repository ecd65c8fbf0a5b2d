//! Bricks and coins, which swell when they arrive and shrink when they go.

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::canvas::{Canvas, Colour, LONG_AGO, art, cycle, ease};
use crate::engine::rules::Phase;
use crate::games::lob::layout::CELL;
use crate::games::lob::rules::Lob;

const ARRIVAL_SECONDS: f32 = 0.35;
const DEPARTURE_SECONDS: f32 = 0.3;
const KNOCK_SECONDS: f32 = 0.35;
/// How far a brick gives when it is hit.
const RECOIL: f32 = 4.0;
/// Half turns in a second. A coin looks the same from behind.
const COIN_SPIN: f32 = 0.55;

struct Piece {
    at: Vec2,
    arrived: f32,
    left: Option<f32>,
}

impl Piece {
    fn departure(&self, seconds: f32) -> f32 {
        self.left.map_or(0.0, |left| ((seconds - left) / DEPARTURE_SECONDS).max(0.0))
    }

    fn scale(&self, seconds: f32) -> f32 {
        ease::pop((seconds - self.arrived) / ARRIVAL_SECONDS) * (1.0 - ease::out(self.departure(seconds)))
    }
}

/// Makes `pieces` match the places that the rules now have.
fn match_up(pieces: &mut Vec<Piece>, places: impl Iterator<Item = Vec2> + Clone, now: f32) {
    pieces.retain(|piece| piece.departure(now) < 1.0);
    for piece in pieces.iter_mut().filter(|piece| !places.clone().any(|at| at == piece.at)) {
        piece.left.get_or_insert(now);
    }
    for at in places {
        if !pieces.iter().any(|piece| piece.at == at && piece.left.is_none()) {
            pieces.push(Piece { at, arrived: now, left: None });
        }
    }
}

pub struct Pieces {
    bricks: Vec<Piece>,
    coins: Vec<Piece>,
    /// The centre of the brick that was hit last, the normal there, and when.
    knock: (Vec2, Vec2, f32),
}

impl Pieces {
    pub fn new(rules: &Lob) -> Self {
        let mut pieces =
            Self { bricks: Vec::new(), coins: Vec::new(), knock: (Vec2::ZERO, Vec2::ZERO, LONG_AGO) };
        pieces.follow(rules, LONG_AGO);
        pieces
    }

    pub fn follow(&mut self, rules: &Lob, now: f32) {
        match_up(&mut self.bricks, rules.layout().bricks.iter().map(|brick| brick.rect.centre()), now);
        match_up(&mut self.coins, rules.coins.shown.iter().copied(), now);
    }

    /// `at` is a point on the brick's surface.
    pub fn knock(&mut self, at: Vec2, normal: Vec2, now: f32) {
        let centre = (((at - normal) / CELL).floor() + 0.5) * CELL;
        self.knock = (centre, normal, now);
    }

    /// `level_age` is in seconds.
    pub fn draw_shuttles(rules: &Lob, canvas: &mut Canvas, subtick: f32, level_age: f32) {
        let before = rules.ball.flown.saturating_sub(u32::from(rules.phase == Phase::Playing));
        for shuttle in &rules.layout().shuttles {
            let corner = shuttle.rect(before).min.lerp(shuttle.rect(rules.ball.flown).min, subtick);
            let canvas = &mut canvas.faded(level_age / ARRIVAL_SECONDS);
            let end = shuttle.rect(2 * shuttle.run_ticks + shuttle.run_ticks - shuttle.head_start).max.x;
            let rail = Rect { min: shuttle.start.min, max: vec2(end, shuttle.start.max.y) };
            canvas.nine_slice(
                art::common::PILL,
                rail.grown(vec2(0.0, 2.0 - CELL.y / 2.0)),
                Colour::CREAM.faded(0.25),
            );
            for brick in 0..(shuttle.start.size().x / CELL.x).round() as u32 {
                let region = art::lob::BRICK[(corner.y / CELL.y) as usize % art::lob::BRICK.len()];
                canvas.sprite(region, corner + CELL * vec2(brick as f32 + 0.5, 0.5));
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        let (knocked, normal, knocked_at) = self.knock;
        let knock_age = (seconds - knocked_at) / KNOCK_SECONDS;
        for brick in &self.bricks {
            let region = art::lob::BRICK[(brick.at.y / CELL.y) as usize % art::lob::BRICK.len()];
            let hit = f32::from(brick.at == knocked);
            let at = brick.at - normal * RECOIL * hit * ease::wobble(knock_age);
            canvas.sprite(region, at).scaled(brick.scale(seconds));
            canvas.sprite(region, at).faded(0.5 * hit * (1.0 - ease::out(knock_age))).additive();
        }
        for coin in &self.coins {
            let (scale, phase) = (coin.scale(seconds), coin.at.dot(vec2(0.0031, 0.0017)));
            let at = coin.at + vec2(0.0, 2.0 * ease::wave(seconds * 0.5 + phase));
            canvas.glow(at, 92.0 * scale, Colour::GOLD).faded(0.3);
            // It lingers face on, where it is easiest to see.
            let turn = seconds * COIN_SPIN + phase;
            canvas
                .sprite(cycle(&art::lob::COIN, turn - 0.12 * ease::wave(turn) + 1.0 / 16.0), at)
                .scaled(scale);
            if coin.left.is_some() {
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
