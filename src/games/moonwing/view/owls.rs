//! The owls: a few heavy beats and a rest, a roll into each turn, and a red glare near the bat.

use glam::{Vec2, vec2};

use super::ART_ROTATION;
use crate::base::{Interpolated, TICK};
use crate::canvas::{AtlasRegion, Burst, Canvas, Colour, Juice, LONG_AGO, art, cycle, ease};
use crate::engine::DrawContext;
use crate::games::moonwing::hunt::Hunt;
use crate::games::moonwing::owl::{self, Owl, OwlState};

const SCALE: f32 = 0.88;
const FLAP_HZ: f32 = 1.9;
const HOVERING_FLAP_HZ: f32 = 3.0;
/// In each cycle of this many wingbeats, an owl flaps for the first few and glides for the rest.
const BEATS_PER_CYCLE: f32 = 5.0;
const FLAPPED_BEATS: f32 = 3.0;
/// The phase of a wingbeat at which the wings are spread flat.
const SPREAD_WINGS: f32 = 0.375;
/// How quickly an owl rolls into a turn, in 1/s.
const ROLL_RATE: f32 = 5.0;
/// The fraction of its wingspan that an owl loses at full roll, and in a swoop.
const ROLL_NARROWING: f32 = 0.14;
const SWOOP_NARROWING: f32 = 0.3;
/// How far the sprite turns ahead of the heading at full roll, in radians.
const ROLL_LEAD: f32 = 0.2;
/// A new owl drops into the field from this many times its size.
const ARRIVAL_SCALE: f32 = 2.2;
const ARRIVAL_SECONDS: f32 = 0.6;
/// The glare grows from nothing at the first distance to full at the second.
const GLARE_FAR: f32 = 380.0;
const GLARE_NEAR: f32 = 130.0;
/// Offsets from the sprite's centre, with x forward.
const EYES: [Vec2; 2] = [vec2(23.0, -12.0), vec2(23.0, 12.0)];
const FEATHERS: Burst = Burst {
    region: art::moonwing::FEATHER,
    colours: &[Colour::WHITE],
    count: 16,
    size: 40.0,
    speed: 620.0,
    seconds: 1.6,
    gravity: 110.0,
    ..Burst::SPARKLE
};
const STARS: Burst =
    Burst { colours: &[Colour::PINK, Colour::WHITE], size: 34.0, speed: 520.0, ..Burst::SPARKLE };

#[derive(Clone)]
struct Animation {
    arrived_at: f32,
    /// From -1 in a left turn to 1 in a right turn.
    roll: Interpolated<f32>,
}

/// One animation for each of the rules' owls, in the same order.
#[derive(Clone)]
pub struct OwlsView(Vec<Animation>);

pub fn burst_feathers(at: Vec2, juice: &mut Juice) {
    juice.burst(&FEATHERS, at);
    juice.burst(&STARS, at);
}

impl OwlsView {
    pub fn new(owls: &[Owl]) -> Self {
        let mut view = Self(Vec::new());
        view.tick(owls, LONG_AGO);
        view
    }

    pub fn tick(&mut self, owls: &[Owl], now: f32) {
        self.0.resize_with(owls.len(), || Animation { arrived_at: now, roll: Interpolated::default() });
        for (Animation { roll, .. }, owl) in self.0.iter_mut().zip(owls) {
            roll.begin_tick();
            roll.set(roll.now() + (owl.bank() - roll.now()) * ROLL_RATE * TICK);
        }
    }

    pub fn poses(&self, hunt: &Hunt, ctx: DrawContext) -> impl Iterator<Item = Pose> {
        self.0.iter().zip(&hunt.owls).map(move |(animation, owl)| {
            let (age, roll) = (ctx.seconds - animation.arrived_at, animation.roll.at(ctx.subtick));
            let (at, arrived) = (owl.flier.position.at(ctx.subtick), ease::out(age / ARRIVAL_SECONDS));
            let heading = owl.flier.heading.at(ctx.subtick) + ROLL_LEAD * roll;
            let beats = (age * FLAP_HZ).rem_euclid(BEATS_PER_CYCLE).min(FLAPPED_BEATS) + SPREAD_WINGS;
            let nearest = hunt
                .bats
                .iter()
                .map(|bat| at.distance(bat.flier.position.at(ctx.subtick)))
                .fold(GLARE_FAR, f32::min);
            let nearness = ease::smooth((GLARE_FAR - nearest) / (GLARE_FAR - GLARE_NEAR));
            let (beats, glare, fold) = match owl.state {
                OwlState::Warning { .. } | OwlState::Chasing { .. } => (age * HOVERING_FLAP_HZ, 1.0, 0.0),
                OwlState::Swooping { .. } => (SPREAD_WINGS, 1.0, SWOOP_NARROWING),
                _ => (beats, nearness, ROLL_NARROWING * roll.abs()),
            };
            let zoom = (ARRIVAL_SCALE + (1.0 - ARRIVAL_SCALE) * arrived) * owl.radius / owl::RADIUS;
            Pose {
                at,
                heading,
                frame: cycle(&art::moonwing::OWL, beats),
                fold,
                glare,
                opacity: arrived,
                zoom,
            }
        })
    }
}

/// An owl at one instant.
pub struct Pose {
    pub at: Vec2,
    heading: f32,
    frame: AtlasRegion,
    /// The fraction of its wingspan that it has lost.
    fold: f32,
    /// From 0 to 1.
    pub glare: f32,
    opacity: f32,
    pub zoom: f32,
}

impl Pose {
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_halo(canvas, Colour::hex(0xff3020).faded(0.25 + 0.45 * self.glare));
        self.draw_body(canvas, Colour::WHITE);
        self.draw_eye_glow(canvas, 36.0, Colour::hex(0xff5a1e).faded(0.25 + 0.55 * self.glare));
    }

    pub fn draw_halo(&self, canvas: &mut Canvas, colour: Colour) {
        super::halo(canvas, self.at, 270.0 * self.zoom, colour.faded(self.opacity));
    }

    pub fn draw_body(&self, canvas: &mut Canvas, tint: Colour) {
        self.draw_layer(canvas, self.frame, tint);
    }

    /// Draws art that has the same centre as the owl's.
    pub fn draw_layer(&self, canvas: &mut Canvas, region: AtlasRegion, tint: Colour) {
        canvas
            .sprite(region, self.at)
            .stretched(vec2(1.0 - self.fold, 1.0) * SCALE * self.zoom)
            .rotated(self.heading + ART_ROTATION)
            .tinted(tint.faded(self.opacity));
    }

    pub fn draw_eye_glow(&self, canvas: &mut Canvas, width: f32, colour: Colour) {
        for eye in EYES {
            let eye = self.at + Vec2::from_angle(self.heading).rotate(eye * SCALE * self.zoom);
            canvas.glow(eye, width * self.zoom, colour.faded(self.opacity));
        }
    }
}
