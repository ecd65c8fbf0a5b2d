//! What is about to hurt: spawn markers, the marks of an attack, and bolts. All are unlit, so the dark hides none.

use glam::{Vec2, vec2};

use super::super::attack::{Attack, Move, Threat};
use super::super::foe::{Foe, FoeState};
use super::super::layout::{FLOOR, Layout};
use super::super::projectile::Bolt;
use super::super::room::SpawnMarker;
use super::looks;
use super::style::DANGER;
use crate::base::Circle;
use crate::canvas::{Canvas, Colour, art, ease};
use crate::engine::DrawContext;

/// Marks are lighter than any floor, since a boss room is itself red.
const MARK_COLOUR: Colour = Colour::hex(0xffe2b8);
/// The distance between two marks along a lane, in units.
const MARK_SPACING: f32 = 26.0;
pub const BLAST_SECONDS: f32 = 0.35;

pub fn draw_spawn_marker(canvas: &mut Canvas, marker: &SpawnMarker, ctx: DrawContext) {
    let at = marker.foe.body.centre();
    let progress = marker.timer.progress_at(ctx.subtick);
    let width = marker.foe.body.radius * 3.0 * ease::pop(progress * 3.0);
    canvas.glow(at, width * 2.0, DANGER).faded(0.6 * progress);
    canvas.sprite(art::umbra::OMEN, at).wide(width).squashed(0.04 * ease::wave(ctx.seconds * 2.0));
}

pub fn draw_threats(canvas: &mut Canvas, foe: &Foe, layout: &Layout, ctx: DrawContext) {
    let progress = match foe.state {
        FoeState::WindingUp(_) => foe.timer.progress_at(ctx.subtick),
        _ if foe.is_airborne() => 1.0,
        _ => return,
    };
    // A foe that is knocked back takes its marks with it.
    let lag = foe.body.position.at(ctx.subtick) - foe.body.centre();
    for threat in foe.threats(layout) {
        let follows_foe = !matches!(threat, Threat::Area(area) if area.centre != foe.body.centre());
        draw_threat(canvas, if follows_foe { threat.moved(lag) } else { threat }, progress);
    }
    if let FoeState::WindingUp(Move { attack: Attack::Beam { turn_rate, .. }, .. }) = foe.state
        && turn_rate != 0.0
    {
        for lane in foe.threats(layout) {
            draw_sweep(canvas, lane.moved(lag), turn_rate, progress);
        }
    }
}

/// An area fills up as its impact comes nearer.
pub fn draw_threat(canvas: &mut Canvas, threat: Threat, progress: f32) {
    match threat {
        Threat::Area(Circle { centre, radius }) => {
            canvas
                .sprite(art::umbra::HAZARD, centre)
                .wide(2.0 * radius * ease::out(progress * 6.0))
                .tinted(MARK_COLOUR);
            canvas.sprite(art::common::DOT, centre).wide(2.0 * radius * progress).tinted(DANGER.faded(0.45));
        }
        Threat::Lane { from, to, radius } => draw_lane(canvas, from, to - from, radius, progress),
    }
}

/// Arrows beside a lane, which show the way that its beam will turn.
fn draw_sweep(canvas: &mut Canvas, lane: Threat, turn_rate: f32, progress: f32) {
    let Threat::Lane { from, to, radius } = lane else { return };
    let aside = (to - from).perp().normalize_or_zero() * turn_rate.signum();
    for share in [0.4, 0.8] {
        let at = from.lerp(to, share) + aside * (radius + 12.0 + 14.0 * progress);
        canvas.sprite(art::umbra::CHEVRON, at).wide(22.0).rotated(aside.to_angle()).tinted(DANGER);
    }
}

fn draw_lane(canvas: &mut Canvas, from: Vec2, path: Vec2, radius: f32, progress: f32) {
    let (direction, marks) = (path.normalize_or_zero(), (path.length() / MARK_SPACING) as u32);
    let places = (1..=marks).map(|mark| (mark, from + direction * mark as f32 * MARK_SPACING));
    for (mark, at) in places.take_while(|&(_, at)| FLOOR.contains(at)) {
        let shown = ease::out(progress * 6.0 - mark as f32 / marks as f32);
        let size = vec2(14.0 + 0.15 * radius, 14.0 + 0.8 * radius) * shown;
        let band = canvas.sprite(art::common::SOLID, at).sized(vec2(MARK_SPACING, 2.0 * radius * shown));
        drop(band.rotated(direction.to_angle()).tinted(DANGER.faded(0.15 + 0.3 * progress)));
        canvas.sprite(art::umbra::CHEVRON, at).sized(size).rotated(direction.to_angle()).tinted(MARK_COLOUR);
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
    let at = bolt.projectile.position.at(subtick);
    canvas.glow(at, 64.0, DANGER).faded(0.6);
    canvas.sprite(art::common::DOT, at).wide(2.0 * bolt.projectile.radius + 6.0).tinted(DANGER);
    canvas
        .sprite(looks::foe(bolt.shooter.kind).bolt, at)
        .pivoted(vec2(0.7, 0.5))
        .rotated(bolt.projectile.velocity.to_angle());
}
