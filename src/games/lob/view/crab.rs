//! The crab that carries the paddle over its head and watches the ball.

use glam::{Vec2, vec2};

use super::{FADE_SECONDS, Sight};
use crate::base::Interpolated;
use crate::canvas::{AtlasRegion, Canvas, LONG_AGO, art, cycle, ease};
use crate::engine::DrawContext;
use crate::engine::rules::Phase;
use crate::games::lob::court::FIELD;
use crate::games::lob::paddle;

const DIP_SECONDS: f32 = 0.45;
/// How far the paddle dips under a catch.
const DIP_DEPTH: f32 = 9.0;
const MOOD_SECONDS: f32 = 1.1;
/// How far the crab moves in one cycle of its walk animation.
const STRIDE: f32 = 90.0;
/// Heights above the crab's feet.
const EYE_HEIGHT: f32 = 39.0;
const MOUTH_HEIGHT: f32 = 20.0;
/// How far the pupils can move.
const PUPIL_RANGE: Vec2 = vec2(3.4, 4.2);
/// The fraction of the way to the ball that the gaze turns on each tick.
const GAZE_RATE: f32 = 0.15;

/// Each seat's crab and board.
const LOOKS: [([AtlasRegion; 5], AtlasRegion); 2] =
    [(art::lob::CRAB, art::lob::BOARD), (art::lob::CRAB_TWO, art::lob::BOARD_TWO)];

/// In the order of the frames of `art::lob::CRAB_MOUTH`.
#[derive(Clone, Copy)]
pub enum Mood {
    Calm,
    Glad,
    Dismayed,
}

#[derive(Clone)]
pub struct Crab {
    seat: usize,
    lobbed_at: f32,
    mood: Mood,
    mood_since: f32,
    gaze: Interpolated,
    /// Fades from 0 at rest to 1 while the paddle moves.
    scuttling: Interpolated<f32>,
}

impl Crab {
    pub fn new(seat: usize) -> Self {
        let gaze = Interpolated::new(Vec2::NEG_Y);
        let scuttling = Interpolated::new(0.0);
        Self { seat, lobbed_at: LONG_AGO, mood: Mood::Calm, mood_since: LONG_AGO, gaze, scuttling }
    }

    pub fn on_lob(&mut self, now: f32) {
        self.lobbed_at = now;
    }

    pub fn set_mood(&mut self, mood: Mood, now: f32) {
        self.mood = mood;
        self.mood_since = now;
    }

    pub fn tick(&mut self, sight: Sight) {
        let eyes = vec2(sight.paddle.x.now(), FIELD.max.y - EYE_HEIGHT);
        let wanted = match sight.phase {
            Phase::Won => Vec2::ZERO,
            _ => (sight.ball.centre.now() - eyes).normalize_or_zero(),
        };
        self.gaze.begin_tick();
        self.gaze.set(self.gaze.now().lerp(wanted, GAZE_RATE));
        self.scuttling.fade(sight.paddle.x.step() != 0.0, FADE_SECONDS);
    }

    /// How far the board has given under the last lob.
    pub fn dip(&self, seconds: f32) -> f32 {
        let age = (seconds - self.lobbed_at).max(0.0) / DIP_SECONDS;
        DIP_DEPTH * ease::out(age * 12.0) * ease::wobble(age)
    }

    pub fn draw(&self, sight: Sight, canvas: &mut Canvas, ctx: DrawContext) {
        let x = sight.paddle.x.at(ctx.subtick);
        let dip = self.dip(ctx.seconds);
        let ([still, walking @ ..], board) = LOOKS[self.seat];
        let body = if sight.paddle.x.step() == 0.0 { still } else { cycle(&walking, x / STRIDE) };
        let bob = 0.03 * self.scuttling.at(ctx.subtick) * ease::wave(ctx.seconds * 6.0);
        let squash = dip / body.size.y + bob + 0.015 * ease::wave(ctx.seconds * 0.6);
        let above_feet = |height: f32| vec2(x, FIELD.max.y + 4.0 - (height + 2.0) * (1.0 - squash));

        canvas.sprite(art::common::SHADOW, vec2(x, FIELD.max.y - 1.0)).sized(vec2(150.0, 26.0));
        canvas.sprite(body, vec2(x, FIELD.max.y + 4.0)).standing().squashed(squash);
        let pupils = above_feet(EYE_HEIGHT) + self.gaze.at(ctx.subtick) * PUPIL_RANGE;
        canvas.sprite(art::lob::CRAB_PUPILS, pupils).squashed(squash);
        let lasting = sight.phase.is_finished() || ctx.seconds - self.mood_since < MOOD_SECONDS;
        let mood = if lasting { self.mood } else { Mood::Calm };
        canvas.sprite(art::lob::CRAB_MOUTH[mood as usize], above_feet(MOUTH_HEIGHT));
        canvas
            .sprite(board, vec2(x, paddle::TOP + paddle::SIZE.y / 2.0 + dip))
            .stretched(vec2(sight.paddle.width / paddle::SIZE.x, 1.0));
    }
}
