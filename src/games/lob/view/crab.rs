//! The crab who carries the paddle over his head, and never takes his eyes off the ball.

use glam::{Vec2, vec2};

use super::FADE_SECONDS;
use crate::base::Interpolated;
use crate::canvas::{Canvas, LONG_AGO, art, cycle, ease};
use crate::engine::DrawContext;
use crate::engine::rules::Phase;
use crate::games::lob::court::FIELD;
use crate::games::lob::paddle;
use crate::games::lob::rules::Lob;

const HEAVE_SECONDS: f32 = 0.45;
/// How far the paddle gives under a catch.
const GIVE: f32 = 9.0;
const MOOD_SECONDS: f32 = 1.1;
/// How far he scuttles in one cycle of his legs.
const STRIDE: f32 = 90.0;
/// Above his feet.
const EYE_HEIGHT: f32 = 39.0;
const MOUTH_HEIGHT: f32 = 20.0;
/// How far his pupils can move.
const GLANCE: Vec2 = vec2(3.4, 4.2);
/// The share of the way to the ball that his gaze turns on each tick.
const GAZE_RATE: f32 = 0.15;

/// In the order of his mouth's frames.
#[derive(Clone, Copy)]
pub enum Mood {
    Calm,
    Glad,
    Dismayed,
}

pub struct Crab {
    heaved_at: f32,
    mood: Mood,
    mood_since: f32,
    gaze: Interpolated,
    /// From 0 to 1.
    scuttling: Interpolated<f32>,
}

impl Crab {
    pub fn new() -> Self {
        let (gaze, scuttling) = (Interpolated::new(Vec2::NEG_Y), Interpolated::new(0.0));
        Self { heaved_at: LONG_AGO, mood: Mood::Calm, mood_since: LONG_AGO, gaze, scuttling }
    }

    pub fn heave(&mut self, now: f32) {
        self.heaved_at = now;
    }

    pub fn feel(&mut self, mood: Mood, now: f32) {
        (self.mood, self.mood_since) = (mood, now);
    }

    pub fn follow(&mut self, rules: &Lob) {
        let eyes = vec2(rules.paddle.x.now(), FIELD.max.y - EYE_HEIGHT);
        let wanted = match rules.phase {
            Phase::Won => Vec2::ZERO,
            _ => (rules.ball.centre.now() - eyes).normalize_or_zero(),
        };
        self.gaze.begin_tick();
        self.gaze.set(self.gaze.now().lerp(wanted, GAZE_RATE));
        self.scuttling.fade(rules.paddle.x.step() != 0.0, FADE_SECONDS);
    }

    pub fn draw(&self, rules: &Lob, canvas: &mut Canvas, ctx: DrawContext) {
        let x = rules.paddle.x.at(ctx.subtick);
        let age = (ctx.seconds - self.heaved_at).max(0.0) / HEAVE_SECONDS;
        let dip = GIVE * ease::out(age * 12.0) * ease::wobble(age);
        let [still, walking @ ..] = art::lob::CRAB;
        let body = if rules.paddle.x.step() == 0.0 { still } else { cycle(&walking, x / STRIDE) };
        let jog = 0.03 * self.scuttling.at(ctx.subtick) * ease::wave(ctx.seconds * 6.0);
        let squash = dip / body.size.y + jog + 0.015 * ease::wave(ctx.seconds * 0.6);
        let above_feet = |height: f32| vec2(x, FIELD.max.y + 4.0 - (height + 2.0) * (1.0 - squash));

        canvas.sprite(art::common::SHADOW, vec2(x, FIELD.max.y - 1.0)).sized(vec2(150.0, 26.0));
        canvas.sprite(body, vec2(x, FIELD.max.y + 4.0)).standing().squashed(squash);
        let pupils = above_feet(EYE_HEIGHT) + self.gaze.at(ctx.subtick) * GLANCE;
        canvas.sprite(art::lob::CRAB_PUPILS, pupils).squashed(squash);
        let lasting = rules.phase.is_finished() || ctx.seconds - self.mood_since < MOOD_SECONDS;
        let mood = if lasting { self.mood } else { Mood::Calm };
        canvas.sprite(art::lob::CRAB_MOUTH[mood as usize], above_feet(MOUTH_HEIGHT));
        canvas
            .sprite(art::lob::BOARD, vec2(x, paddle::TOP + paddle::SIZE.y / 2.0 + dip))
            .stretched(vec2(rules.paddle.width / paddle::SIZE.x, 1.0));
    }
}
