//! The game's particles.

use glam::{Vec2, vec2};

use crate::canvas::{Burst, Colour, Juice, art};
use crate::games::lob::court::FIELD;

pub const COIN: Burst = Burst { count: 14, size: 26.0, speed: 330.0, seconds: 0.75, ..Burst::SPARKLE };
pub const CATCH: Burst =
    Burst { colours: &[Colour::CREAM, Colour::TEAL], count: 7, size: 17.0, spread: 1.4, ..Burst::SPARKLE };
pub const DUST: Burst = Burst {
    region: art::common::PUFF,
    colours: &[Colour::hex(0xe6cfa8), Colour::hex(0xd9b8d0)],
    size: 34.0,
    speed: 200.0,
    spread: 1.5,
    ..Burst::SPARKLE
};
pub const SAND: Burst = Burst {
    colours: &[Colour::hex(0xf3dcae), Colour::hex(0xd9ae78)],
    count: 9,
    size: 20.0,
    spread: 3.0,
    gravity: 700.0,
    drag: 2.0,
    ..DUST
};
pub const GATE: Burst = Burst { colours: &[Colour::RED, Colour::CREAM], count: 6, ..Burst::SPARKLE };
/// For a court's last coin.
pub const FIREWORK: Burst = Burst {
    colours: &[Colour::GOLD, Colour::PINK, Colour::TEAL, Colour::CREAM],
    count: 50,
    size: 30.0,
    speed: 800.0,
    seconds: 1.4,
    gravity: 200.0,
    ..Burst::SPARKLE
};
const CONFETTI: Burst = Burst {
    region: art::lob::PENNANT,
    colours: &[Colour::PINK, Colour::TEAL, Colour::CREAM, Colour::BLUE, Colour::ORANGE],
    count: 26,
    size: 14.0,
    speed: 900.0,
    seconds: 1.9,
    spread: 0.55,
    gravity: 170.0,
    drag: 2.4,
    spin: 9.0,
    ..Burst::SPARKLE
};

/// Chips that fly off a wall or a brick.
pub fn chips(normal: Vec2) -> Burst {
    Burst { colours: &[Colour::CREAM], count: 5, seconds: 0.35, aim: normal.to_angle(), ..CATCH }
}

/// Throws confetti from the spectators on both sides.
pub fn confetti(juice: &mut Juice) {
    for fraction in [0.2, 0.8] {
        juice.burst(&CONFETTI, vec2(FIELD.max.x * fraction, 500.0));
    }
}
