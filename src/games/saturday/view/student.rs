//! The student, who holds the tray overhead and shows how the night is going.

use glam::{Vec2, vec2};

use super::SCALE;
use super::pile::Pile;
use crate::base::{Interpolated, Rect, TICK};
use crate::canvas::art::saturday as art;
use crate::canvas::{AtlasRegion, Canvas, LONG_AGO, ease, seats};
use crate::engine::DrawContext;
use crate::games::saturday::food::Food;
use crate::games::saturday::tuning::CLASSIC;

/// Each seat's body, faces and tray.
const LOOKS: [(AtlasRegion, [AtlasRegion; 5], AtlasRegion); 2] =
    [(art::STUDENT, art::FACE, art::TRAY), (art::STUDENT_TWO, art::FACE_TWO, art::TRAY_TWO)];
/// The badge on a rival's tray, relative to the middle of its top, and its width.
const BADGE: Vec2 = vec2(0.0, 20.0);
const BADGE_WIDTH: f32 = 52.0;
/// The hands and the chin, relative to the middle of the tray's top.
const HANDS: Vec2 = vec2(0.0, 21.0);
const CHIN: Vec2 = vec2(0.0, 139.0);
/// The spring that pulls the lean toward the tray's heading, in 1/s², and its damping, in 1/s.
const STIFFNESS: f32 = 90.0;
const DAMPING: f32 = 9.0;
/// The tray sinks this far under a catch, and wobbles for this many seconds.
const DIP: f32 = 7.0;
const DIP_SECONDS: f32 = 0.35;
const DELIGHT_SECONDS: f32 = 0.8;
const BLINK_EVERY_SECONDS: f32 = 2.7;
const BLINK_SECONDS: f32 = 0.12;
const STEPS_PER_SECOND: f32 = 3.5;

/// In the order of the sprites in `face.svg`.
#[derive(Clone, Copy, PartialEq)]
enum Face {
    Watching,
    Blinking,
    Hurrying,
    Delighted,
    Worried,
}

/// How the round is going.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    /// The end is near.
    Anxious,
    /// These two are for when it has come.
    Pleased,
    Beaten,
}

#[derive(Clone)]
pub struct Student {
    pub pile: Pile,
    pub scored_at: f32,
    seat: usize,
    /// About -1 while going left, and 1 while going right.
    lean: Interpolated<f32>,
    lean_speed: f32,
    caught_at: f32,
    delighted_at: f32,
}

/// The scale at which the student's tray is this wide, in canvas units.
pub fn scale_for(tray_width: f32) -> f32 {
    tray_width / (CLASSIC.tray_size.x * SCALE)
}

/// A student's own canvas, whose origin is the middle of the tray's top.
pub fn canvas_at<'c>(canvas: &'c mut Canvas, tray: Vec2, scale: f32) -> Canvas<'c> {
    canvas.mapped(Rect::around(Vec2::ZERO, Vec2::ONE), Rect::around(tray, Vec2::splat(scale)))
}

impl Student {
    pub fn new(seat: usize) -> Self {
        Self {
            pile: Pile::default(),
            scored_at: LONG_AGO,
            seat,
            lean: Interpolated::new(0.0),
            lean_speed: 0.0,
            caught_at: LONG_AGO,
            delighted_at: LONG_AGO,
        }
    }

    /// `at` is relative to the middle of the tray's top.
    pub fn catch(&mut self, food: Food, at: Vec2, now: f32) {
        self.pile.add(food, at, now);
        self.caught_at = now;
        if food.points() >= Food::Fries.points() {
            self.delighted_at = now;
        }
    }

    /// `heading` is the tray's velocity, as a share of its top speed.
    pub fn tick(&mut self, heading: f32) {
        self.lean_speed += (STIFFNESS * (heading - self.lean.now()) - DAMPING * self.lean_speed) * TICK;
        self.lean.begin_tick();
        self.lean.set(self.lean.now() + self.lean_speed * TICK);
    }

    /// The origin of `canvas` is the middle of the tray's top.
    pub fn draw(&self, canvas: &mut Canvas, mood: Mood, has_rival: bool, ctx: DrawContext) {
        let (body, faces, tray_region) = LOOKS[self.seat];
        let (lean, seconds) = (self.lean.at(ctx.subtick), ctx.seconds);
        let dance = ctx.since_end.map_or(0.0, |age| ease::wave(age) * ease::out(age));
        let stride = ease::wave(STEPS_PER_SECOND * seconds) * lean.abs().min(1.0);
        let dip = DIP * ease::wobble((seconds - self.caught_at) / DIP_SECONDS).max(0.0);
        let tray = vec2(0.0, dip + 4.0 * dance.abs());

        // The body swings from the hands, so the tray stays level and just where the rules have it.
        let swing = 0.045 * lean + 0.015 * stride + 0.03 * dance;
        canvas.sprite(body, tray + HANDS).pivoted(vec2(0.5, 0.0)).rotated(swing);
        let face = self.face(mood, lean, seconds);
        let nod = 2.5 * stride + 1.2 * ease::wave(0.5 * seconds);
        canvas
            .sprite(faces[face as usize], tray + CHIN + vec2(-2.0 * lean, nod))
            .standing()
            .flip_x(face == Face::Hurrying && lean < 0.0)
            .squashed(0.08 * dip / DIP)
            .rotated(0.12 * lean + 0.1 * dance);
        self.pile.draw(canvas, tray, lean + 0.4 * dance, seconds);
        canvas.sprite(tray_region, tray).pivoted(vec2(0.5, 0.0)).wide(CLASSIC.tray_size.x * SCALE);
        if has_rival {
            seats::badge(canvas, self.seat, tray + BADGE, BADGE_WIDTH);
        }
    }

    fn face(&self, mood: Mood, lean: f32, seconds: f32) -> Face {
        if mood == Mood::Beaten {
            Face::Worried
        } else if mood == Mood::Pleased || seconds - self.delighted_at < DELIGHT_SECONDS {
            Face::Delighted
        } else if mood == Mood::Anxious {
            Face::Worried
        } else if lean.abs() > 0.5 {
            Face::Hurrying
        } else if seconds % BLINK_EVERY_SECONDS < BLINK_SECONDS {
            Face::Blinking
        } else {
            Face::Watching
        }
    }
}
