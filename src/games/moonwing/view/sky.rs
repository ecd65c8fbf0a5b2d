//! The sky: stars, moon, clouds, and the glow of dawn between two nights.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use crate::base::Rect;
use crate::canvas::{Canvas, Colour, SCREEN, art, ease};
use crate::games::moonwing::landmarks::MOON;

/// The land hides everything below this rectangle.
pub const SKY: Rect = Rect::new(0.0, 0.0, 1280.0, 560.0);
const STARS: u32 = 130;
const MAX_STAR_Y: f32 = 420.0;
const TWINKLE_HZ: f32 = 0.3;
const METEOR_INTERVAL_SECONDS: f32 = 6.5;
const METEOR_SECONDS: f32 = 0.9;
/// In units/s.
const METEOR_VELOCITY: Vec2 = vec2(-380.0, 170.0);
const DAWN_SECONDS: f32 = 2.2;

struct Cloud {
    shape: usize,
    start: Vec2,
    /// In units/s.
    speed: f32,
    scale: f32,
    opacity: f32,
}

const CLOUDS: [Cloud; 4] = [
    Cloud { shape: 1, start: vec2(260.0, 330.0), speed: 3.0, scale: 0.8, opacity: 0.45 },
    Cloud { shape: 0, start: vec2(1380.0, 340.0), speed: 4.0, scale: 0.7, opacity: 0.5 },
    Cloud { shape: 0, start: vec2(440.0, 170.0), speed: 5.0, scale: 0.95, opacity: 0.6 },
    Cloud { shape: 1, start: vec2(880.0, 280.0), speed: 7.0, scale: 1.1, opacity: 0.95 },
];

pub fn draw(canvas: &mut Canvas, seconds: f32, night_age: f32) {
    canvas.fill(art::moonwing::SKY, SKY);
    draw_heavens(canvas, seconds);
    draw_dawn(canvas, flush(night_age));
    canvas.sprite(art::moonwing::MOON, MOON);
    draw_clouds(canvas, seconds, Colour::WHITE);
}

pub fn draw_heavens(canvas: &mut Canvas, seconds: f32) {
    draw_stars(canvas, seconds);
    draw_meteor(canvas, seconds);
}

/// How bright the dawn is, from 0 to 1, `age` seconds after a night's last moth.
pub fn flush(age: f32) -> f32 {
    if age < DAWN_SECONDS { (PI * ease::out(age / DAWN_SECONDS)).sin().max(0.0) } else { 0.0 }
}

pub fn draw_dawn(canvas: &mut Canvas, brightness: f32) {
    canvas.fill(art::moonwing::DAWN, SKY).faded(brightness).additive();
}

pub fn draw_clouds(canvas: &mut Canvas, seconds: f32, shade: Colour) {
    for cloud in &CLOUDS {
        let region = art::moonwing::CLOUD[cloud.shape];
        let at = drifted(cloud.start, cloud.speed * seconds, region.size.x * cloud.scale);
        canvas.sprite(region, at).scaled(cloud.scale).tinted(shade).faded(cloud.opacity);
    }
}

/// `start` moved right by `distance`, wrapping round once a sprite of `width` has wholly left the screen.
pub fn drifted(start: Vec2, distance: f32, width: f32) -> Vec2 {
    start.with_x((start.x + distance + width / 2.0).rem_euclid(SCREEN.max.x + width) - width / 2.0)
}

fn draw_stars(canvas: &mut Canvas, seconds: f32) {
    for star in 0..STARS {
        let [x, y, size, phase] = [0, 1, 2, 3].map(|salt| ease::scatter(star, salt));
        let twinkle = 0.7 + 0.3 * ease::wave(seconds * TWINKLE_HZ * (1.0 + phase) + phase);
        canvas
            .sprite(art::moonwing::STAR, vec2(x * SKY.max.x, y * MAX_STAR_Y))
            .wide(4.0 + 10.0 * size.powi(4))
            .tinted(Colour::hex(0xd6e8ff))
            .faded(twinkle * (1.0 - 0.7 * y));
    }
}

fn draw_meteor(canvas: &mut Canvas, seconds: f32) {
    let (number, age) = ((seconds / METEOR_INTERVAL_SECONDS) as u32, seconds % METEOR_INTERVAL_SECONDS);
    if age < METEOR_SECONDS {
        let head = vec2(650.0 + 250.0 * ease::scatter(number, 4), 15.0) + METEOR_VELOCITY * age;
        let canvas = &mut canvas.faded((PI * age / METEOR_SECONDS).sin());
        let tail = canvas.sprite(art::common::GLOW, head).sized(vec2(190.0, 7.0)).pivoted(vec2(0.85, 0.5));
        drop(tail.rotated(METEOR_VELOCITY.to_angle()).additive());
        canvas.sprite(art::moonwing::STAR, head);
    }
}
