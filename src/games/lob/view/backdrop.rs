//! The far view: sky, sun and sea, in field units. The scene darkens as the game goes on.

use glam::vec2;

use super::SCENE;
use crate::base::Rect;
use crate::canvas::ease::{scatter, smooth, wave};
use crate::canvas::{Canvas, Colour, art, cycle};

const HORIZON: f32 = 440.0;
const SUN_X: f32 = 470.0;
/// How far the sun sinks over a whole game.
const SUNSET_DROP: f32 = 85.0;
const NIGHTFALL: Colour = Colour::hex(0x9e96dc);
const SUNLIGHT: Colour = Colour::hex(0xffc996);
const STARS: u32 = 46;
const GLINTS: u32 = 13;
const WAVES: u32 = 16;
/// Each cloud's first x, its y, scale, opacity and speed in units/s.
const CLOUDS: [[f32; 5]; 5] = [
    [130.0, 190.0, 1.2, 0.4, 3.0],
    [720.0, 255.0, 1.1, 0.5, 4.0],
    [230.0, 335.0, 1.1, 0.7, 2.0],
    [-150.0, 290.0, 0.9, 0.5, 3.5],
    [640.0, 120.0, 1.0, 0.22, 5.0],
];

/// `dusk` runs from 0 to 1, and also sets the ambient light for the whole viewport.
pub fn draw(canvas: &mut Canvas, dusk: f32, seconds: f32) {
    canvas.ambient(Colour::WHITE.mix(NIGHTFALL, dusk));
    draw_sky(canvas, dusk, seconds);
    draw_sea(canvas, dusk, seconds);
}

/// An x that drifts across the scene and comes round again out of sight.
fn drifting(start: f32, speed: f32, seconds: f32) -> f32 {
    const OFFSCREEN_MARGIN: f32 = 200.0;
    (start + OFFSCREEN_MARGIN + speed * seconds).rem_euclid(SCENE.max.x + 2.0 * OFFSCREEN_MARGIN)
        - OFFSCREEN_MARGIN
}

fn draw_sky(canvas: &mut Canvas, dusk: f32, seconds: f32) {
    canvas.fill(art::lob::SKY, Rect::new(0.0, 0.0, SCENE.max.x, HORIZON)).lit();
    for star in 0..STARS {
        let height = scatter(star, 1);
        let twinkle = 0.75 + 0.25 * wave(seconds * 0.4 + scatter(star, 2));
        canvas
            .sprite(art::common::SPARKLE, vec2(scatter(star, 0) * SCENE.max.x, 12.0 + height * 280.0))
            .wide(4.0 + 6.0 * scatter(star, 3))
            .faded(0.6 * twinkle * smooth(0.6 + 0.7 * dusk - height));
    }
    let sun = vec2(SUN_X, HORIZON - 72.0 + SUNSET_DROP * dusk);
    canvas
        .sprite(art::common::GLOW, sun)
        .sized(vec2(760.0, 360.0))
        .tinted(Colour::ORANGE)
        .faded(0.22)
        .additive();
    canvas.sprite(art::lob::SUN, sun).tinted(Colour::hex(0xfff0e4).mix(Colour::hex(0xff9f94), dusk));
    for (&region, [x, y, scale, opacity, speed]) in art::lob::CLOUD.iter().cycle().zip(CLOUDS) {
        canvas.sprite(region, vec2(drifting(x, speed, seconds), y)).scaled(scale).faded(opacity).lit();
    }
    for gull in 0..3 {
        let x = drifting(260.0 + 36.0 * gull as f32, 16.0, seconds);
        let y = 318.0 + 34.0 * scatter(gull, 4) + 7.0 * wave(seconds * 0.13 + scatter(gull, 5));
        let [up, level, down] = art::lob::GULL;
        let region = cycle(&[up, level, down, level], seconds * 1.2 + scatter(gull, 6));
        canvas.sprite(region, vec2(x, y)).scaled(0.9 - 0.15 * gull as f32).lit();
    }
}

fn draw_sea(canvas: &mut Canvas, dusk: f32, seconds: f32) {
    canvas.fill(art::lob::SEA, Rect::new(0.0, HORIZON, SCENE.max.x, 110.0)).lit();
    canvas.sprite(art::lob::ISLE, vec2(149.0, HORIZON + 3.0)).standing().lit();
    canvas.sprite(art::lob::HEADLAND, vec2(812.0, HORIZON + 4.0)).standing().lit();
    let lamp = (0.35 + 0.5 * dusk) * (0.7 + 0.3 * wave(seconds * 0.3));
    canvas.glow(vec2(808.0, 329.0), 70.0, SUNLIGHT).faded(lamp);

    for row in 0..GLINTS {
        let (depth, phase) = (row as f32 / GLINTS as f32, seconds * 0.25 + scatter(row, 7));
        let at = vec2(SUN_X + (8.0 + 24.0 * depth) * wave(phase), HORIZON + 4.0 + 66.0 * depth);
        let length = (170.0 - 90.0 * depth) * (0.8 + 0.2 * wave(phase * 1.7));
        let opacity = (0.8 - 0.5 * depth) * (1.0 - 0.6 * dusk);
        canvas.sprite(art::lob::RIPPLE, at).sized(vec2(length, 5.0)).tinted(SUNLIGHT).faded(opacity);
    }
    for index in 0..WAVES {
        let x = drifting(scatter(index, 8) * 1400.0, -5.0, seconds);
        let opacity = 0.14 + 0.1 * wave(seconds * 0.2 + scatter(index, 10));
        canvas
            .sprite(art::lob::RIPPLE, vec2(x, HORIZON + 12.0 + 54.0 * scatter(index, 9)))
            .faded(opacity)
            .lit();
    }
    let boat = vec2(drifting(270.0, 2.0, seconds), HORIZON + 22.0 + wave(seconds * 0.3));
    canvas.sprite(art::lob::SAILBOAT, boat).standing().rotated(0.05 * wave(seconds * 0.23)).lit();
}
