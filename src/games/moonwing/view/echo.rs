//! The echo's ring, and the mark that an owl answers it with.

use glam::{Vec2, vec2};

use crate::canvas::{Canvas, Colour, art, ease};
use crate::engine::DrawContext;
use crate::games::moonwing::bat;
use crate::games::moonwing::echo::Echo;
use crate::games::moonwing::hunt::Hunt;
use crate::games::moonwing::owl::{Owl, OwlState};

pub const ECHO_COLOUR: Colour = Colour::hex(0xc8b4ff);
pub const MARK_COLOUR: Colour = Colour::hex(0xff5a40);
/// Fainter rings follow the first, each this far behind.
const RIPPLE_GAP: f32 = 34.0;
const DOT_SPACING: f32 = 30.0;

pub fn draw_rings_and_marks(canvas: &mut Canvas, hunt: &Hunt, ctx: DrawContext) {
    for echo in hunt.bats.iter().flat_map(|bat| &bat.echo) {
        draw_ring(canvas, echo, ctx.subtick);
    }
    for owl in &hunt.owls {
        draw_mark(canvas, owl, ctx.subtick, ctx.seconds);
    }
}

fn draw_ring(canvas: &mut Canvas, echo: &Echo, subtick: f32) {
    let spread = echo.spreading.progress_at(subtick);
    for (ripple, opacity) in [0.9, 0.45, 0.2].into_iter().enumerate() {
        let width = 2.0 * (echo.range * spread - RIPPLE_GAP * ripple as f32);
        let ring = canvas.sprite(art::moonwing::ECHO, echo.centre).wide(width).tinted(ECHO_COLOUR);
        ring.faded(opacity * ease::out(2.5 * (1.0 - spread))).additive();
    }
}

fn draw_mark(canvas: &mut Canvas, owl: &Owl, subtick: f32, seconds: f32) {
    let Some(mark) = owl.mark() else { return };
    let progress =
        if let OwlState::Warning { .. } = owl.state { owl.state_timer.progress_at(subtick) } else { 1.0 };
    // A bat whose centre is this near to the swoop's path is hit.
    let strike_radius = owl.radius + bat::RADIUS;
    let path = owl.flier.position.at(subtick) - mark;
    let canvas = &mut canvas.faded(ease::out(6.0 * progress));
    let lane = canvas.sprite(art::common::SOLID, mark).sized(vec2(path.length(), 2.0 * owl.radius));
    drop(
        lane.pivoted(vec2(0.0, 0.5))
            .rotated(path.to_angle())
            .tinted(MARK_COLOUR.faded(0.1 + 0.12 * progress)),
    );
    for dot in 2..(path.length() / DOT_SPACING) as u32 {
        let at = mark + path.normalize_or(Vec2::X) * DOT_SPACING * dot as f32;
        canvas.sprite(art::common::DOT, at).wide(9.0).tinted(MARK_COLOUR);
    }
    canvas.sprite(art::common::DOT, mark).wide(2.0 * strike_radius * progress).tinted(MARK_COLOUR.faded(0.3));
    let closing = 1.0 + 0.6 * (1.0 - ease::out(3.0 * progress));
    canvas
        .sprite(art::moonwing::MARK, mark)
        .wide(2.0 * strike_radius * closing)
        .rotated(seconds)
        .tinted(MARK_COLOUR);
}
