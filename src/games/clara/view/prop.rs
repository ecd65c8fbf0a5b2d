//! A piece of scenery, placed once for each level.

use glam::{IVec2, Vec2};

use crate::canvas::{AtlasRegion, Canvas, Colour, art, ease};

const WIND_HZ: f32 = 0.3;
/// Gusts roll across the wood this far apart, in the units that the prop is placed in.
const GUST_LENGTH: f32 = 700.0;

#[derive(Clone, Copy)]
pub struct Prop {
    pub region: AtlasRegion,
    pub at: Vec2,
    pub size: Vec2,
    pub angle: f32,
    pub flipped: bool,
    pub tint: Colour,
    /// How far the wind bends the prop, in radians.
    pub sway: f32,
}

/// Props in drawing order: those that never move, and then those that the wind may bend.
#[derive(Clone, Default)]
pub struct Layers {
    pub still: Vec<Prop>,
    pub swaying: Vec<Prop>,
}

impl Prop {
    pub fn new(region: AtlasRegion, at: Vec2, scale: f32) -> Self {
        Self {
            region,
            at,
            size: region.size * scale,
            angle: 0.0,
            flipped: false,
            tint: Colour::WHITE,
            sway: 0.0,
        }
    }

    pub fn shadow(at: Vec2, size: Vec2) -> Self {
        Self { size, ..Self::new(art::common::SHADOW, at, 1.0) }
    }

    pub fn draw_all(props: &[Self], canvas: &mut Canvas, seconds: f32) {
        props.iter().for_each(|prop| prop.draw(canvas, seconds));
    }

    pub fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        let gust = || ease::wave(seconds * WIND_HZ - self.at.element_sum() / GUST_LENGTH);
        let angle = self.angle + if self.sway > 0.0 { self.sway * gust() } else { 0.0 };
        canvas
            .sprite(self.region, self.at)
            .sized(self.size)
            .rotated(angle)
            .flip_y(self.flipped)
            .tinted(self.tint)
            .lit();
    }
}

/// Random-looking values hashed from a grid cell, so that scenery needs no state. Each `salt` gives another.
#[derive(Clone, Copy)]
pub struct CellNoise(pub IVec2);

impl CellNoise {
    /// From 0 to 1.
    pub fn value(self, salt: u32) -> f32 {
        ease::scatter((self.0.x + self.0.y * 1009) as u32, salt)
    }

    pub fn between(self, salt: u32, min: f32, max: f32) -> f32 {
        min + self.value(salt) * (max - min)
    }

    /// Up to `reach` to either side, on both axes.
    pub fn jitter(self, salt: u32, reach: f32) -> Vec2 {
        Vec2::new(self.between(salt, -reach, reach), self.between(!salt, -reach, reach))
    }

    pub fn pick<T: Copy>(self, salt: u32, choices: &[T]) -> T {
        choices[(self.value(salt) * choices.len() as f32) as usize]
    }
}
