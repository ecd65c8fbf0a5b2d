//! The ball's face, spin, trail and shadow, and its landing marker.

use std::collections::VecDeque;

use glam::{Vec2, vec2};

use super::Sight;
use crate::base::Interpolated;
use crate::canvas::{Canvas, Colour, LONG_AGO, art, ease};
use crate::engine::DrawContext;
use crate::engine::rules::Phase;
use crate::games::lob::ball::{RADIUS, REST_Y};
use crate::games::lob::court::FIELD;
use crate::games::lob::paddle;

const TRAIL_TICKS: usize = 44;
pub const TRAIL_COLOUR: Colour = Colour::hex(0xcdf55e);
const SQUASH_SECONDS: f32 = 0.3;
const FACE_SECONDS: f32 = 0.45;
const ARRIVAL_SECONDS: f32 = 0.35;
/// How long a missed ball lies on the ground.
const GROUNDED_SECONDS: f32 = 1.3;
/// The ball spins by one radian for this many units of sideways travel.
const UNITS_PER_RADIAN: f32 = 45.0;

/// In the order of the frames of `art::lob::BALL_FACE`.
#[derive(Clone, Copy)]
enum Face {
    Smiling,
    Delighted,
    Wincing,
    Alarmed,
    Dazed,
}

/// How the last round's ball left play.
#[derive(Clone, Copy)]
enum Exit {
    None,
    Missed { x: f32, speed_x: f32 },
    Vanished { at: Vec2 },
}

#[derive(Clone)]
pub struct BallView {
    /// The ball's position on each recent tick, newest first, or `None` if it was not in flight.
    trail: VecDeque<Option<Interpolated>>,
    /// The latest expression, and when it began.
    face: (Face, f32),
    /// The normal of the last contact, and when.
    last_contact: (Vec2, f32),
    /// How the ball last left play, and when.
    exit: (Exit, f32),
    lobbed_at: f32,
}

impl BallView {
    pub fn new() -> Self {
        Self {
            trail: VecDeque::with_capacity(TRAIL_TICKS),
            face: (Face::Smiling, LONG_AGO),
            last_contact: (Vec2::Y, LONG_AGO),
            exit: (Exit::None, LONG_AGO),
            lobbed_at: LONG_AGO,
        }
    }

    /// A ball that swells into view, with no other on its way out.
    pub fn arriving(now: f32) -> Self {
        Self { exit: (Exit::None, now), ..Self::new() }
    }

    pub fn on_lob(&mut self, now: f32) {
        self.last_contact = (Vec2::Y, now);
        self.face = (Face::Delighted, now);
        self.lobbed_at = now;
    }

    /// Marks where the ball will come down. `shown` runs from 0 to 1.
    pub fn draw_marker(canvas: &mut Canvas, x: f32, shown: f32, seconds: f32) {
        let bob = 2.0 * ease::wave(1.5 * seconds) - 3.0;
        canvas
            .sprite(art::common::GLOW, vec2(x, paddle::TOP))
            .sized(vec2(90.0, 26.0))
            .tinted(TRAIL_COLOUR)
            .faded(0.7 * shown)
            .additive();
        canvas.sprite(art::lob::MARKER, vec2(x, paddle::TOP + bob)).standing().scaled(shown);
    }

    /// From 0 as the ball leaves the paddle to 1 a moment later.
    pub fn since_lob(&self, seconds: f32) -> f32 {
        ease::out((seconds - self.lobbed_at) / ARRIVAL_SECONDS)
    }

    pub fn on_bounce(&mut self, normal: Vec2, now: f32) {
        self.last_contact = (normal, now);
        self.face = (Face::Wincing, now);
    }

    pub fn on_coin(&mut self, now: f32) {
        self.face = (Face::Delighted, now);
    }

    pub fn on_miss(&mut self, at: Vec2, velocity: Vec2, now: f32) {
        self.exit = (Exit::Missed { x: at.x, speed_x: velocity.x }, now);
    }

    pub fn on_vanish(&mut self, at: Vec2, now: f32) {
        self.exit = (Exit::Vanished { at }, now);
    }

    /// Between rounds the trail stays where it was and fades, as its points become empty.
    pub fn tick(&mut self, sight: Sight) {
        self.trail.truncate(TRAIL_TICKS - 1);
        self.trail.push_front((sight.phase == Phase::Playing).then_some(sight.ball.centre));
    }

    pub fn draw_behind(&self, sight: Sight, canvas: &mut Canvas, ctx: DrawContext) {
        for (age, point) in self.trail.iter().enumerate() {
            let Some(point) = point else { continue };
            let strength = 1.0 - age as f32 / TRAIL_TICKS as f32;
            canvas
                .sprite(art::common::DOT, point.at(ctx.subtick))
                .wide(RADIUS * (0.4 + 1.5 * strength))
                .tinted(Colour::TEAL.mix(TRAIL_COLOUR, strength))
                .faded(0.2 * strength);
        }
        let at = sight.ball.centre.at(ctx.subtick);
        if sight.phase == Phase::Playing {
            let nearness = at.y / FIELD.max.y;
            let shadow = canvas.sprite(art::common::SHADOW, vec2(at.x, FIELD.max.y));
            shadow.wide(26.0 + 26.0 * nearness).faded(0.4 + 0.6 * nearness);
        }
    }

    pub fn draw(&self, sight: Sight, canvas: &mut Canvas, ctx: DrawContext) {
        let since_exit = (ctx.seconds - self.exit.1).max(0.0);
        self.draw_exit(canvas, since_exit, sight.phase == Phase::Over);
        if !sight.has_ball {
            return;
        }
        let flying = sight.phase == Phase::Playing;
        let at = sight.ball.centre.at(ctx.subtick);
        let (normal, contact_at) = self.last_contact;
        let squash = 0.25 * ease::wobble((ctx.seconds - contact_at) / SQUASH_SECONDS);
        let face = match self.face {
            (face, since) if flying && ctx.seconds - since < FACE_SECONDS => face,
            _ if is_about_to_miss(sight) => Face::Alarmed,
            _ => Face::Smiling,
        };
        let canvas = &mut canvas.zoomed(at, ease::pop(since_exit / ARRIVAL_SECONDS));
        canvas.glow(at, 84.0, TRAIL_COLOUR).faded(0.25);
        // The squash is along the normal, so the body stops turning for as long as it lasts.
        let angle = if squash == 0.0 { at.x / UNITS_PER_RADIAN } else { normal.perp().to_angle() };
        canvas.sprite(art::lob::BALL, at).rotated(angle).squashed(squash);
        let look = (sight.ball.velocity / 400.0).clamp_length_max(1.0);
        canvas.sprite(art::lob::BALL_FACE[face as usize], at + look * 1.5).rotated(look.x * 0.25);
    }

    fn draw_exit(&self, canvas: &mut Canvas, age: f32, stays: bool) {
        let (at, face, scale) = match self.exit.0 {
            Exit::None => return,
            Exit::Vanished { at } => (at, Face::Delighted, 1.0 - ease::smooth(age / ARRIVAL_SECONDS)),
            Exit::Missed { x, speed_x } => {
                let progress = ease::out(age / GROUNDED_SECONDS);
                let x = (x + 0.3 * speed_x * progress).clamp(RADIUS, FIELD.max.x - RADIUS);
                let hop = 90.0 * (1.0 - progress) * ease::wave(age * 1.6).abs();
                let scale =
                    if stays { 1.0 } else { ease::smooth((GROUNDED_SECONDS - age) / ARRIVAL_SECONDS) };
                (vec2(x, FIELD.max.y - RADIUS - hop), Face::Dazed, scale)
            }
        };
        canvas.sprite(art::lob::BALL, at).scaled(scale).rotated(at.x / UNITS_PER_RADIAN);
        canvas.sprite(art::lob::BALL_FACE[face as usize], at).scaled(scale);
    }
}

/// Whether the ball is low and falling, with no paddle under it.
fn is_about_to_miss(sight: Sight) -> bool {
    let at = sight.ball.centre.now();
    sight.ball.velocity.y > 0.0 && at.y > REST_Y * 0.6 && sight.paddle.aim_at(at.x).abs() == 1.0
}
