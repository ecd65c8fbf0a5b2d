//! Sparks, crumbs and puffs.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::base::Random;
use crate::canvas::{AtlasRegion, Canvas, Colour, art, ease};

/// The share of its life for which a particle grows.
const GROWTH_SHARE: f32 = 0.12;

/// A kind of explosion, in the units of the canvas that it is drawn on. Each particle takes between half and all of
/// `size`, `speed` and `seconds`.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub region: AtlasRegion,
    pub colours: &'static [Colour],
    pub count: u32,
    pub size: f32,
    /// In units/s.
    pub speed: f32,
    pub seconds: f32,
    /// Particles leave within `spread` radians to either side of `aim`.
    pub aim: f32,
    pub spread: f32,
    /// In units/s each second.
    pub gravity: f32,
    /// The rate at which the first speed dies away, in 1/s.
    pub drag: f32,
    /// At most, in radians/s.
    pub spin: f32,
    pub glows: bool,
}

impl Burst {
    /// Golden stars in every direction, and a base for other bursts.
    pub const SPARKLE: Self = Self {
        region: art::common::SPARKLE,
        colours: &[Colour::GOLD, Colour::CREAM],
        count: 10,
        size: 22.0,
        speed: 260.0,
        seconds: 0.6,
        aim: -PI / 2.0,
        spread: PI,
        gravity: 0.0,
        drag: 4.0,
        spin: 4.0,
        glows: false,
    };
}

#[derive(Clone)]
pub struct Particle {
    region: AtlasRegion,
    colour: Colour,
    glows: bool,
    born: f32,
    seconds: f32,
    start: Vec2,
    velocity: Vec2,
    gravity: f32,
    drag: f32,
    size: f32,
    angle: f32,
    spin: f32,
}

impl Particle {
    pub fn new(burst: &Burst, start: Vec2, born: f32, random: &mut Random) -> Self {
        let [size, speed, seconds] =
            [burst.size, burst.speed, burst.seconds].map(|max| max * random.random_range(0.5..1.0));
        Self {
            region: burst.region,
            colour: burst.colours.choose(random).copied().unwrap_or(Colour::WHITE),
            glows: burst.glows,
            born,
            seconds,
            start,
            velocity: Vec2::from_angle(burst.aim + burst.spread * random.random_range(-1.0..1.0)) * speed,
            gravity: burst.gravity,
            drag: burst.drag,
            size,
            angle: random.random_range(0.0..TAU),
            spin: burst.spin * random.random_range(-1.0..1.0),
        }
    }

    pub fn is_alive(&self, seconds: f32) -> bool {
        seconds < self.born + self.seconds
    }

    pub fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        let age = (seconds - self.born).max(0.0);
        let life = age / self.seconds;
        let coasted = if self.drag > 0.0 { (1.0 - (-self.drag * age).exp()) / self.drag } else { age };
        let at = self.start + self.velocity * coasted + vec2(0.0, self.gravity * age * age / 2.0);
        let size = self.size * ease::out(life / GROWTH_SHARE) * (1.0 - life * life);
        let sprite = canvas
            .sprite(self.region, at)
            .wide(size)
            .rotated(self.angle + self.spin * age)
            .tinted(self.colour);
        if self.glows {
            sprite.additive();
        }
    }
}
