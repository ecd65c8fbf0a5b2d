//! A string of coloured bulbs that twinkle in turn.

use glam::{Vec2, vec2};

use super::{Canvas, Colour, art, ease};

const WIRE: Colour = Colour::hex(0x6b5578);
const WIRE_WIDTH: f32 = 2.5;
const COLOURS: [Colour; 5] = [Colour::GOLD, Colour::PINK, Colour::TEAL, Colour::ORANGE, Colour::BLUE];
/// The rough distance between two bulbs.
const SPACING: f32 = 42.0;
const TWINKLE_HZ: f32 = 0.4;

#[derive(Clone, Copy, Debug)]
pub struct Garland {
    pub from: Vec2,
    pub to: Vec2,
    /// How far its middle hangs below the straight line.
    pub sag: f32,
}

impl Garland {
    pub fn draw(self, canvas: &mut Canvas, seconds: f32) {
        let bulbs = (self.from.distance(self.to) / SPACING).ceil();
        let knot = |index: usize| {
            let along = index as f32 / bulbs;
            self.from.lerp(self.to, along) + vec2(0.0, 4.0 * self.sag * along * (1.0 - along))
        };
        for index in 0..bulbs as usize {
            let wire = knot(index + 1) - knot(index);
            let middle = knot(index) + wire / 2.0;
            let size = vec2(wire.length() + 1.0, WIRE_WIDTH);
            canvas.sprite(art::common::SOLID, middle).sized(size).rotated(wire.to_angle()).tinted(WIRE);

            let shine = 0.5 + 0.5 * ease::wave(TWINKLE_HZ * seconds - index as f32 / 3.0);
            let (at, colour) = (middle + vec2(0.0, 10.0), COLOURS[index % COLOURS.len()]);
            canvas.glow(at, 72.0, colour).faded(0.25 + 0.4 * shine);
            canvas.sprite(art::common::BULB, at).tinted(colour.mix(Colour::CREAM, 0.15 + 0.5 * shine));
        }
    }
}
