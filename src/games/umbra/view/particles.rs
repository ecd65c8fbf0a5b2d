//! Particle bursts. Sizes and speeds are in room units.

use crate::canvas::{Burst, Colour, art};

pub const SPARKS: Burst =
    Burst { count: 8, size: 20.0, speed: 420.0, seconds: 0.35, spread: 1.1, ..Burst::SPARKLE };
/// A slash or a bolt that hit nothing.
pub const FIZZLE: Burst = Burst {
    colours: &[Colour::CREAM, Colour::BLUE],
    count: 4,
    size: 12.0,
    speed: 110.0,
    seconds: 0.3,
    ..Burst::SPARKLE
};
pub const WOUND: Burst = Burst { colours: &[Colour::RED, Colour::CREAM], seconds: 0.45, ..Burst::SPARKLE };
pub const HEARTS: Burst = Burst {
    region: art::common::HEART,
    colours: &[Colour::WHITE],
    count: 7,
    size: 18.0,
    seconds: 0.8,
    ..Burst::SPARKLE
};
pub const SMOKE: Burst = Burst {
    region: art::common::PUFF,
    colours: &[Colour::hex(0xc3a6ff), Colour::VIOLET, Colour::hex(0xe9dcff)],
    count: 10,
    size: 32.0,
    speed: 210.0,
    seconds: 0.55,
    gravity: -90.0,
    ..Burst::SPARKLE
};
pub const BOSS_SMOKE: Burst = Burst { count: 32, size: 56.0, speed: 440.0, seconds: 1.0, ..SMOKE };
pub const DUST: Burst =
    Burst { colours: &[Colour::hex(0xb8a6a8)], count: 2, size: 11.0, speed: 36.0, seconds: 0.4, ..SMOKE };
