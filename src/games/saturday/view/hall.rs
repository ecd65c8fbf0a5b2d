//! The dining hall behind the play: dim, so that the food stands out, but never still.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{flicker, glow};
use crate::base::Rect;
use crate::canvas::art::saturday as art;
use crate::canvas::{Canvas, Colour, SCREEN, cycle, ease};
use crate::engine::DrawContext;

pub const CLOCK: Vec2 = vec2(640.0, 200.0);
const HEARTH: Vec2 = vec2(640.0, 490.0);
const MOON: Vec2 = vec2(1044.0, 232.0);
const BUNTING_XS: [f32; 4] = [210.0, 420.0, 860.0, 1070.0];
const LAMP_XS: [f32; 2] = [315.0, 965.0];
/// Each table's centre and scale, from back to front.
const TABLES: [(Vec2, f32); 4] = [
    (vec2(330.0, 520.0), 0.8),
    (vec2(950.0, 520.0), 0.8),
    (vec2(262.0, 656.0), 1.1),
    (vec2(1018.0, 656.0), 1.1),
];
/// Each seat's x, relative to its table's centre.
const SEAT_XS: [f32; 4] = [-118.0, -50.0, 46.0, 112.0];
const SHADE: Colour = Colour::hex(0xa88c94);
/// The diners cheer a salad for this long.
const CHEER_SECONDS: f32 = 0.8;
/// The turns that the minute hand makes in a round, ending at midnight.
const MINUTE_HAND_TURNS: f32 = 0.25;

/// `progress` runs from 0 to 1 over the round.
pub fn draw(canvas: &mut Canvas, progress: f32, since_salad: f32, ctx: DrawContext) {
    let (half, middle, seconds) = (art::HALL.size, SCREEN.centre().x, ctx.seconds);
    canvas.fill(art::HALL, Rect::new(middle - half.x, 0.0, half.x, half.y));
    canvas.fill(art::HALL, Rect::new(middle, 0.0, half.x, half.y)).flip_x(true);
    canvas.sprite(art::MOON, MOON).wide(34.0).faded(0.8);

    let fire = cycle(&art::FIRE, 2.0 * seconds);
    canvas.sprite(fire, HEARTH).standing().squashed(0.05 * flicker(seconds)).faded(0.8);
    glow(canvas, HEARTH - vec2(0.0, 20.0), 260.0, 0.3 + 0.05 * flicker(seconds));
    draw_clock(canvas, progress, ctx.since_end);
    draw_bunting_and_lamps(canvas, seconds);

    for (table, (centre, scale)) in TABLES.into_iter().enumerate() {
        let mut canvas = canvas.moved(centre);
        let canvas = &mut canvas.zoomed(Vec2::ZERO, scale);
        for (seat, x) in SEAT_XS.into_iter().enumerate() {
            draw_diner(canvas, table * SEAT_XS.len() + seat, x, since_salad, ctx);
        }
        canvas.sprite(art::TABLE, Vec2::ZERO);
    }
}

fn draw_clock(canvas: &mut Canvas, progress: f32, since_end: Option<f32>) {
    let chime = since_end.map_or(0.0, |age| 0.12 * ease::wobble(age / 0.7));
    let canvas = &mut canvas.zoomed(CLOCK, 1.0 + chime);
    let minutes = (progress - 1.0) * MINUTE_HAND_TURNS * TAU;
    canvas.sprite(art::CLOCK, CLOCK).tinted(Colour::WHITE.mix(SHADE, 0.5));
    canvas.sprite(art::CLOCK_HAND, CLOCK).stretched(vec2(1.2, 0.65)).rotated(minutes / 12.0);
    canvas.sprite(art::CLOCK_HAND, CLOCK).rotated(minutes);
}

fn draw_bunting_and_lamps(canvas: &mut Canvas, seconds: f32) {
    let hook = vec2(0.5, 0.0);
    for x in BUNTING_XS {
        let draught = vec2(1.0, 1.0 + 0.05 * ease::wave(0.3 * seconds + x / 500.0));
        canvas.sprite(art::BUNTING, vec2(x, 60.0)).pivoted(hook).stretched(draught).tinted(SHADE);
    }
    for x in LAMP_XS {
        let (ceiling, swing) = (vec2(x, -4.0), 0.025 * ease::wave(0.22 * seconds + x / 900.0));
        canvas.sprite(art::LAMP, ceiling).pivoted(hook).rotated(swing);
        let flames = ceiling + Vec2::from_angle(swing).rotate(vec2(0.0, 205.0));
        glow(canvas, flames, 230.0, 0.28 + 0.03 * flicker(seconds + x));
    }
}

/// The origin of `canvas` is the table's centre.
fn draw_diner(canvas: &mut Canvas, index: usize, x: f32, since_salad: f32, ctx: DrawContext) {
    let phase = ease::scatter(index as u32, 0);
    // Each diner has a different delay, so that the cheer ripples round the hall.
    let cheer = (since_salad - 0.25 * phase) / CHEER_SECONDS;
    let (cheering, hop) = match ctx.since_end {
        Some(age) => (true, ease::wave(age + phase).abs() * ease::out(age)),
        None if (0.0..1.0).contains(&cheer) => (true, ease::wave(cheer).abs()),
        None => (false, 0.0),
    };
    let breath = ease::wave((0.4 + 0.3 * phase) * ctx.seconds + phase);
    canvas
        .sprite(art::DINER[index * 2 % art::DINER.len()][usize::from(cheering)], vec2(x, -22.0 - 8.0 * hop))
        .standing()
        .scaled(0.88)
        .squashed(0.02 * breath)
        .rotated(0.04 * ease::wave(0.2 * ctx.seconds + 3.0 * phase))
        .tinted(SHADE);
}
