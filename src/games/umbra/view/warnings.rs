//! What is about to hurt: omens, the marks of an attack, and bolts. None of it takes the light.

use glam::{Vec2, vec2};

use super::super::attack::Threat;
use super::super::foe::{Foe, Mood};
use super::super::layout::{FLOOR, Layout};
use super::super::missile::Bolt;
use super::super::room::Omen;
use crate::base::Circle;
use crate::canvas::{Canvas, Colour, art, ease};
use crate::engine::DrawContext;

pub const DANGER: Colour = Colour::hex(0xff5a55);
/// Lighter than any floor, since a lair is red itself.
const MARK: Colour = Colour::hex(0xffe2b8);
/// Between two of the marks along a lane.
const MARK_SPACING: f32 = 26.0;
pub const BLAST_SECONDS: f32 = 0.35;

pub fn draw_omen(canvas: &mut Canvas, omen: &Omen, ctx: DrawContext) {
    let (at, ripeness) = (omen.foe.body.centre(), omen.timer.progress_at(ctx.subtick));
    let width = omen.foe.body.radius * 3.0 * ease::pop(ripeness * 3.0);
    canvas.glow(at, width * 2.0, DANGER).faded(0.6 * ripeness);
    canvas.sprite(art::umbra::OMEN, at).wide(width).squashed(0.04 * ease::wave(ctx.seconds * 2.0));
}

/// A patch fills up as its blow comes nearer.
pub fn draw_threats(canvas: &mut Canvas, foe: &Foe, layout: &Layout, ctx: DrawContext) {
    let progress = match foe.mood {
        Mood::WindingUp(_) => foe.timer.progress_at(ctx.subtick),
        _ if foe.is_airborne() => 1.0,
        _ => return,
    };
    // A foe that is knocked back takes its marks with it.
    let lag = foe.body.position.at(ctx.subtick) - foe.body.centre();
    for threat in foe.threats(layout) {
        match threat {
            Threat::Patch(Circle { centre, radius }) => {
                let at = if centre == foe.body.centre() { centre + lag } else { centre };
                canvas
                    .sprite(art::umbra::HAZARD, at)
                    .wide(2.0 * radius * ease::out(progress * 6.0))
                    .tinted(MARK);
                canvas.sprite(art::common::DOT, at).wide(2.0 * radius * progress).tinted(DANGER.faded(0.45));
            }
            Threat::Lane { from, to, radius } => draw_lane(canvas, from + lag, to - from, radius, progress),
        }
    }
}

fn draw_lane(canvas: &mut Canvas, from: Vec2, path: Vec2, radius: f32, progress: f32) {
    let (way, marks) = (path.normalize_or_zero(), (path.length() / MARK_SPACING) as u32);
    let places = (1..=marks).map(|mark| (mark, from + way * mark as f32 * MARK_SPACING));
    for (mark, at) in places.take_while(|&(_, at)| FLOOR.contains(at)) {
        let shown = ease::out(progress * 6.0 - mark as f32 / marks as f32);
        let size = vec2(14.0 + 0.15 * radius, 14.0 + 0.8 * radius) * shown;
        let band = canvas.sprite(art::common::SOLID, at).sized(vec2(MARK_SPACING, 2.0 * radius * shown));
        drop(band.rotated(way.to_angle()).tinted(DANGER.faded(0.15 + 0.3 * progress)));
        canvas.sprite(art::umbra::CHEVRON, at).sized(size).rotated(way.to_angle()).tinted(MARK);
    }
}

pub fn draw_blast(canvas: &mut Canvas, Circle { centre, radius }: Circle, age: f32) {
    let spread = ease::out(age / BLAST_SECONDS);
    canvas.light(centre, 2.0 * radius, Colour::ORANGE.faded(1.0 - spread));
    canvas.glow(centre, 3.0 * radius, Colour::ORANGE).faded(1.0 - spread);
    canvas
        .sprite(art::common::RING, centre)
        .wide(radius * (1.4 + 0.8 * spread))
        .tinted(Colour::CREAM)
        .faded(1.0 - spread);
}

pub fn draw_bolt(canvas: &mut Canvas, bolt: &Bolt, subtick: f32) {
    let at = bolt.flight.position.at(subtick);
    canvas.glow(at, 64.0, DANGER).faded(0.6);
    canvas
        .sprite(bolt.shooter.look.bolt, at)
        .pivoted(vec2(0.7, 0.5))
        .rotated(bolt.flight.velocity.to_angle());
}
