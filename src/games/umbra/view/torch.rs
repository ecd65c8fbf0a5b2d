//! Torches on the walls: their light, flames and embers.

use glam::{Vec2, vec2};

use crate::canvas::{Canvas, Colour, art, cycle, ease};

const LIGHT_RADIUS: f32 = 175.0;
const HALO_WIDTH: f32 = 110.0;
const FLAME_LOOPS_PER_SECOND: f32 = 2.2;
/// The light's radius varies by this fraction, at each of two unrelated rates.
const FLICKER: f32 = 0.05;
const FLICKER_HZ: [f32; 2] = [1.3, 2.9];
const EMBERS: u32 = 3;
const EMBER_SECONDS: f32 = 1.7;
const EMBER_RISE: f32 = 52.0;

/// `at` is the foot of the flame. Each `index` flickers out of step with the others.
pub fn draw(canvas: &mut Canvas, at: Vec2, index: u32, light: Colour, seconds: f32) {
    let seconds = seconds + ease::scatter(index, 1) * 10.0;
    let flicker = 1.0 + FLICKER * FLICKER_HZ.iter().map(|hz| ease::wave(seconds * hz)).sum::<f32>();
    let centre = at - vec2(0.0, 10.0);
    canvas.light(at, LIGHT_RADIUS * flicker, light);
    canvas.glow(centre, HALO_WIDTH * flicker, Colour::ORANGE).faded(0.42);
    canvas
        .sprite(cycle(&art::umbra::FLAME, seconds * FLAME_LOOPS_PER_SECOND), at + vec2(0.0, 4.0))
        .standing()
        .scaled(0.8 * flicker);
    canvas.sprite(art::umbra::SCONCE, at + vec2(0.0, 11.0)).scaled(0.8);
    for ember in 0..EMBERS {
        let life = (seconds / EMBER_SECONDS + ember as f32 / EMBERS as f32).fract();
        let drift = vec2(10.0 * life * ease::wave(life + ease::scatter(ember, index)), -EMBER_RISE * life);
        canvas
            .sprite(art::common::DOT, centre + drift)
            .wide(4.5 * (1.0 - life))
            .tinted(Colour::GOLD)
            .additive();
    }
}
