//! Traps, and hazards as they warn and as they hurt. All are unlit, so the dark hides none.

use glam::{Vec2, vec2};

use super::super::attack::{HazardKind, Threat};
use super::super::hazard::Hazard;
use super::super::room::Room;
use super::style::DANGER;
use super::warnings;
use crate::base::{Circle, TICK};
use crate::canvas::{Canvas, Colour, art, cycle, ease};
use crate::engine::DrawContext;

/// What falls comes from this high, over the last share of its warning.
const FALL_HEIGHT: f32 = 240.0;
const FALL_SHARE: f32 = 0.3;
const FLAME_SPACING: f32 = 24.0;
const BEAM_COLOUR: Colour = Colour::hex(0xff4f8c);

/// A trap's own machinery, which lies on the floor even when it sleeps.
pub fn draw_traps(canvas: &mut Canvas, room: &Room) {
    for trap in &room.traps {
        match trap.threat {
            Some(threat @ Threat::Area(bed)) => {
                let sprung = room.hazards.iter().find(|hazard| hazard.threat == threat);
                let frame = sprung.map_or(0, |hazard| if hazard.warning.is_running() { 1 } else { 2 });
                canvas.sprite(art::umbra::THORN_BED[frame], bed.centre);
            }
            Some(Threat::Lane { from, to, .. }) => {
                drop(canvas.sprite(art::umbra::VENT, from).rotated((to - from).to_angle()))
            }
            None => {}
        }
    }
}

pub fn draw(canvas: &mut Canvas, hazard: &Hazard, ctx: DrawContext) {
    if hazard.warning.is_running() {
        return draw_warning(canvas, hazard, hazard.warning.progress_at(ctx.subtick));
    }
    // It fades only for a moment at the end, since it hurts to the last.
    let strength = (hazard.active.seconds_left_at(ctx.subtick) / 0.1).min(1.0);
    let flame = |canvas: &mut Canvas, at: Vec2, scale: f32| {
        let frame = cycle(&art::umbra::FLAME, ctx.seconds * 3.0 + (at.x + at.y) / 53.0);
        canvas.sprite(frame, at + vec2(0.0, 14.0)).standing().scaled(scale * strength);
    };
    match (hazard.kind, hazard.threat) {
        (HazardKind::Beam, Threat::Lane { from, to, radius }) => {
            let path = Vec2::from_angle(hazard.turn_rate * TICK * (ctx.subtick - 1.0)).rotate(to - from);
            draw_band(canvas, from, path, 2.6 * radius * strength, BEAM_COLOUR.faded(0.35));
            draw_band(canvas, from, path, 1.8 * radius * strength, BEAM_COLOUR);
            draw_band(
                canvas,
                from,
                path,
                radius * strength * (0.8 + 0.1 * ease::wave(ctx.seconds * 6.0)),
                Colour::WHITE,
            );
            canvas.glow(from + path, 6.0 * radius * strength, BEAM_COLOUR);
        }
        (_, Threat::Lane { from, to, radius }) => {
            draw_band(canvas, from, to - from, 2.0 * radius, DANGER.faded(0.55 * strength));
            for step in 1..=(from.distance(to) / FLAME_SPACING) as u32 {
                flame(canvas, from.move_towards(to, step as f32 * FLAME_SPACING), 1.2);
            }
        }
        (HazardKind::Coals, Threat::Area(Circle { centre, radius })) => {
            canvas.sprite(art::common::DOT, centre).wide(2.0 * radius).tinted(DANGER.faded(0.55 * strength));
            for offset in [vec2(0.0, -0.45), vec2(-0.5, 0.0), vec2(0.5, 0.05), vec2(0.0, 0.45)] {
                flame(canvas, centre + offset * radius, 1.0);
            }
        }
        _ => {}
    }
}

fn draw_warning(canvas: &mut Canvas, hazard: &Hazard, progress: f32) {
    warnings::draw_threat(canvas, hazard.threat, progress);
    let (Threat::Area(area), fallen) = (hazard.threat, (progress - 1.0 + FALL_SHARE) / FALL_SHARE) else {
        return;
    };
    let at = area.centre - vec2(0.0, FALL_HEIGHT * (1.0 - fallen));
    match hazard.kind {
        HazardKind::Icicle => drop(canvas.sprite(art::umbra::ICICLE, at).standing().faded(4.0 * fallen)),
        HazardKind::Coals => {
            drop(canvas.sprite(art::umbra::FIREBALL, at).rotated(Vec2::Y.to_angle()).faded(4.0 * fallen))
        }
        _ => {}
    }
}

fn draw_band(canvas: &mut Canvas, from: Vec2, path: Vec2, width: f32, colour: Colour) {
    canvas
        .sprite(art::common::SOLID, from + path / 2.0)
        .sized(vec2(path.length(), width))
        .rotated(path.to_angle())
        .tinted(colour);
}
