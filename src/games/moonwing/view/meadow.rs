//! The land, from the mountains to the nearest grass. All of it stays behind the creatures.

use glam::{Vec2, vec2};

use super::halo;
use super::sky::drifted;
use crate::canvas::{AtlasRegion, Canvas, Colour, SCREEN, art, ease};
use crate::games::moonwing::landmarks::{LANTERN, TOADSTOOLS};

const MILL_HUB: Vec2 = vec2(1090.0, 448.0);
/// In radians/s.
const MILL_SPEED: f32 = 0.35;
/// Where each bank of mist starts, and its speed in units/s.
const MISTS: [(Vec2, f32); 3] =
    [(vec2(300.0, 575.0), 9.0), (vec2(760.0, 545.0), 5.0), (vec2(1300.0, 595.0), 12.0)];
const MIST_SCALE: f32 = 1.6;
const LANTERN_HOOK: Vec2 = vec2(LANTERN.x, LANTERN.y - FLAME_BELOW_HOOK);
const FLAME_BELOW_HOOK: f32 = 68.0;
const LAMPLIGHT: Colour = Colour::hex(0xffa640);
const UNLIT: Colour = Colour::hex(0x2c3468);
/// A gust crosses the meadow as a wave: its frequency, its length in units, and how far it bends a stem in radians.
const GUST_HZ: f32 = 0.28;
const GUST_LENGTH: f32 = 700.0;
const GUST_BEND: f32 = 0.09;
/// Roots lie this far below the screen, so that a bent tuft shows no gap.
const ROOT_DEPTH: f32 = 6.0;
const FLOWERS: u32 = 21;
const TUFTS: u32 = 27;
const FIREFLIES: u32 = 26;
const FIREFLY_GREEN: Colour = Colour::hex(0x9dff7a);

/// `shade` tints all that gives no light, and `flame` is how brightly the lantern burns, from 0 to 1.
pub fn draw(canvas: &mut Canvas, seconds: f32, shade: Colour, flame: f32) {
    draw_layer(canvas, art::moonwing::HILLS, vec2(0.0, 370.0), shade);
    canvas.sprite(art::moonwing::SAILS, MILL_HUB).rotated(seconds * MILL_SPEED).tinted(shade);
    for (start, speed) in MISTS {
        let at = drifted(start, speed * seconds, art::moonwing::MIST.size.x * MIST_SCALE);
        canvas.sprite(art::moonwing::MIST, at).scaled(MIST_SCALE).tinted(shade).faded(0.24);
    }
    draw_layer(canvas, art::moonwing::MEADOW, vec2(0.0, 570.0), shade);
    draw_trees(canvas, seconds, shade);
    draw_lantern(canvas, seconds, flame);
    for (at, mirrored) in TOADSTOOLS.into_iter().zip([false, true]) {
        canvas.sprite(art::moonwing::TOADSTOOLS, at).flip_x(mirrored);
        halo(canvas, at, 150.0, Colour::TEAL.faded(0.3 + 0.08 * gust(at.x, seconds)));
    }
    draw_plants(canvas, &art::moonwing::FLOWER, FLOWERS, seconds, shade);
    draw_plants(canvas, &art::moonwing::GRASS, TUFTS, seconds, shade);
    draw_fireflies(canvas, seconds);
}

fn draw_layer(canvas: &mut Canvas, region: AtlasRegion, top_left: Vec2, shade: Colour) {
    canvas.sprite(region, top_left).pivoted(Vec2::ZERO).tinted(shade);
}

/// The wind's strength at `x`, from -1 to 1.
fn gust(x: f32, seconds: f32) -> f32 {
    ease::wave(seconds * GUST_HZ - x / GUST_LENGTH)
}

fn draw_trees(canvas: &mut Canvas, seconds: f32, shade: Colour) {
    draw_layer(canvas, art::moonwing::TRUNK, vec2(-3.0, 90.0), shade);
    for (corner, mirrored) in [(vec2(-8.0, -8.0), false), (vec2(1330.0, -50.0), true)] {
        let sway = gust(corner.x, seconds) * vec2(3.0, 1.5);
        canvas
            .sprite(art::moonwing::CANOPY, corner + sway)
            .pivoted(Vec2::ZERO)
            .flip_x(mirrored)
            .tinted(shade);
    }
}

fn draw_lantern(canvas: &mut Canvas, seconds: f32, brightness: f32) {
    let swing = -GUST_BEND * gust(LANTERN_HOOK.x, seconds);
    let flame = LANTERN_HOOK + Vec2::from_angle(swing).perp() * FLAME_BELOW_HOOK;
    let flicker = 0.04 * (ease::wave(seconds * 1.3) + ease::wave(seconds * 2.1));
    halo(canvas, flame, 400.0, LAMPLIGHT.faded((0.42 + flicker) * brightness));
    canvas
        .sprite(art::moonwing::LANTERN, LANTERN_HOOK)
        .pivoted(vec2(0.5, 0.0))
        .rotated(swing)
        .tinted(UNLIT.mix(Colour::WHITE, brightness));
    canvas.glow(flame, 110.0, LAMPLIGHT.faded((0.4 + flicker) * brightness));
}

/// Draws a ragged row of plants along the bottom edge.
fn draw_plants(canvas: &mut Canvas, kinds: &[AtlasRegion], count: u32, seconds: f32, shade: Colour) {
    for plant in 0..count {
        let [shift, size, side] = [0, 1, 2].map(|salt| ease::scatter(plant, count + salt));
        let x = (plant as f32 + shift - 0.5) / (count - 1) as f32 * SCREEN.max.x;
        canvas
            .sprite(kinds[plant as usize % kinds.len()], vec2(x, SCREEN.max.y + ROOT_DEPTH))
            .standing()
            .tinted(shade)
            .scaled(0.65 + 0.45 * size)
            .flip_x(side < 0.5)
            .rotated(GUST_BEND * gust(x, seconds));
    }
}

/// Fireflies are green, low and slow, so that no player takes one for a moth.
fn draw_fireflies(canvas: &mut Canvas, seconds: f32) {
    for firefly in 0..FIREFLIES {
        let [x, y, phase] = [5, 6, 7].map(|salt| ease::scatter(firefly, salt));
        let drift = (vec2(0.05, 0.083) * seconds * (1.0 + phase) + vec2(y, x) * 9.0).map(ease::wave);
        let at = vec2(x * SCREEN.max.x, 575.0 + 110.0 * y) + drift * vec2(40.0, 16.0);
        let canvas = &mut canvas.faded(0.5 + 0.7 * ease::wave(seconds * 0.25 + phase));
        canvas.glow(at, 30.0, FIREFLY_GREEN.faded(0.6));
        canvas.sprite(art::common::DOT, at).wide(4.0).tinted(FIREFLY_GREEN.mix(Colour::WHITE, 0.5));
    }
}
