//! The moths: how they arrive, flutter and are swallowed.

use glam::Vec2;

use super::{ART_ROTATION, halo};
use crate::canvas::{AtlasRegion, Burst, Canvas, Colour, Juice, art, cycle, ease};
use crate::engine::DrawContext;
use crate::games::moonwing::bat::Bat;
use crate::games::moonwing::moth::{Moth, Species};

const SCALE: f32 = 0.92;
const RARE_SCALE: f32 = 1.3;
/// The slowest moth's wingbeat, and how much quicker the quickest is.
const MIN_FLAP_HZ: f32 = 4.5;
const FLAP_HZ_RANGE: f32 = 1.5;
const ARRIVAL_SECONDS: f32 = 0.35;
const SWALLOW_SECONDS: f32 = 0.14;
const RIPPLE_SECONDS: f32 = 0.4;
const RIPPLE_WIDTH: f32 = 120.0;
const WING_DUST: Burst = Burst { count: 12, speed: 330.0, ..Burst::SPARKLE };
const ARRIVAL_DUST: Burst = Burst { count: 4, size: 16.0, speed: 190.0, glows: true, ..Burst::SPARKLE };

/// A lit moth's glow, and the luna itself, fade over this long.
const GLOW_FADE_SECONDS: f32 = 0.35;
/// The animation frames and the glow colour of each [`Species`], in order.
const SPECIES_ART: [([AtlasRegion; 4], Colour); 4] = [
    (art::moonwing::MOTH, Colour::GOLD),
    (art::moonwing::PALE_MOTH, Colour::BLUE),
    (art::moonwing::LUNA_MOTH, Colour::TEAL),
    (art::moonwing::TIGER_MOTH, Colour::ORANGE),
];

#[derive(Clone)]
struct Swallowed {
    seat: usize,
    species: Species,
    at: Vec2,
    heading: f32,
    swallowed_at: f32,
}

#[derive(Clone)]
pub struct MothsView {
    /// How brightly an echo makes a moth glow, up to 1.
    pub echo_glow: f32,
    swallowed: Vec<Swallowed>,
}

/// Sparkles where a night's moths appear.
pub fn burst_arrivals(moths: &[Moth], juice: &mut Juice) {
    for moth in moths.iter().filter(|moth| moth.is_visible()) {
        juice.burst(&ARRIVAL_DUST, moth.flier.centre());
    }
}

/// Under Classic's full moon, only the luna needs an echo.
pub fn moonlit_opacity(moth: &Moth, subtick: f32) -> f32 {
    if moth.species == Species::Luna { echo_glow(moth, subtick) } else { 1.0 }
}

fn echo_glow(moth: &Moth, subtick: f32) -> f32 {
    ease::smooth(moth.lit.seconds_left_at(subtick) / GLOW_FADE_SECONDS)
}

impl MothsView {
    pub fn new() -> Self {
        Self { echo_glow: 1.0, swallowed: Vec::new() }
    }

    pub fn swallow(&mut self, seat: usize, species: Species, at: Vec2, heading: f32, juice: &mut Juice) {
        let swallowed_at = juice.now();
        self.swallowed.retain(|moth| swallowed_at - moth.swallowed_at < RIPPLE_SECONDS);
        self.swallowed.push(Swallowed { seat, species, at, heading, swallowed_at });
        juice.burst(&WING_DUST, at);
    }

    /// Each moth comes with its opacity.
    pub fn draw<'a>(
        &self,
        canvas: &mut Canvas,
        moths: impl Iterator<Item = (&'a Moth, f32)>,
        bats: &[Bat],
        night_age: f32,
        ctx: DrawContext,
    ) {
        let arrived = night_age / ARRIVAL_SECONDS;
        for (moth, opacity) in moths {
            let at = moth.flier.position.at(ctx.subtick);
            let flap_hz = MIN_FLAP_HZ + FLAP_HZ_RANGE * ease::scatter(moth.number, 0);
            let beats = ctx.seconds * flap_hz + ease::scatter(moth.number, 1);
            let (frames, glow) = SPECIES_ART[moth.species as usize];
            let lit = self.echo_glow * echo_glow(moth, ctx.subtick);
            let is_rare = matches!(moth.species, Species::Luna | Species::Tiger);
            let canvas = &mut canvas.faded(opacity);
            halo(canvas, at, 100.0 + 50.0 * lit, glow.faded((0.3 + 0.5 * lit) * ease::out(arrived)));
            canvas.sprite(art::common::RING, at).wide(74.0).tinted(glow).faded(0.7 * lit).additive();
            canvas
                .sprite(cycle(&frames, beats), at)
                .scaled(if is_rare { RARE_SCALE } else { SCALE } * ease::pop(arrived))
                .rotated(moth.flier.heading.at(ctx.subtick) + ART_ROTATION);
        }
        for moth in &self.swallowed {
            let age = ctx.seconds - moth.swallowed_at;
            let (gone, spread) = (ease::smooth(age / SWALLOW_SECONDS), ease::out(age / RIPPLE_SECONDS));
            canvas
                .sprite(art::common::RING, moth.at)
                .wide(RIPPLE_WIDTH * spread)
                .tinted(Colour::GOLD)
                .faded(1.0 - spread)
                .additive();
            canvas
                .sprite(
                    SPECIES_ART[moth.species as usize].0[0],
                    moth.at.lerp(bats[moth.seat].flier.position.at(ctx.subtick), gone),
                )
                .scaled(SCALE * (1.0 - gone))
                .rotated(moth.heading + ART_ROTATION);
        }
    }
}
