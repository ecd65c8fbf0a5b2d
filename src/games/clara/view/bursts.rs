//! What flies about, in field units.

use crate::canvas::{Burst, Colour, art};

pub const CRUMBS: Burst = Burst {
    region: art::clara::LEAF,
    colours: &[Colour::WHITE],
    count: 4,
    size: 20.0,
    speed: 240.0,
    seconds: 0.5,
    spin: 9.0,
    ..Burst::SPARKLE
};

pub const SPORES: Burst = Burst { count: 22, size: 34.0, speed: 620.0, seconds: 0.9, ..Burst::SPARKLE };

pub const DUST: Burst = Burst {
    region: art::common::PUFF,
    colours: &[Colour::hex(0xfff0c8)],
    count: 1,
    size: 24.0,
    speed: 40.0,
    seconds: 0.5,
    ..Burst::SPARKLE
};

pub const MIST: Burst = Burst {
    colours: &[Colour::WHITE, Colour::hex(0xa3dcff), Colour::hex(0xc3a6ff)],
    count: 10,
    size: 40.0,
    speed: 330.0,
    seconds: 0.55,
    ..DUST
};

pub const HEALING: Burst =
    Burst { colours: &[Colour::RED, Colour::PINK, Colour::CREAM], size: 28.0, ..Burst::SPARKLE };

pub const LEAF_STORM: Burst =
    Burst { count: 50, size: 46.0, speed: 1500.0, seconds: 1.0, drag: 3.0, ..CRUMBS };

/// A smaller [`MIST`], since a train is eaten a dozen ghosts a second.
pub const WISPS: Burst = Burst { count: 4, ..MIST };

pub const SPROUTS: Burst =
    Burst { colours: &[Colour::hex(0xb9ec74), Colour::CREAM], count: 2, size: 30.0, ..Burst::SPARKLE };
