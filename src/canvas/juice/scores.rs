//! Points that float up from where they were won.

use glam::{Vec2, vec2};

use crate::canvas::{Canvas, Colour, art, ease};

const SECONDS: f32 = 0.9;
/// How far a score rises, and the step from one digit to the next, in digit heights.
const RISE: f32 = 1.6;
const ADVANCE: f32 = 0.6;
/// The sheet holds 0 to 9, and then this.
const PLUS: usize = 10;

#[derive(Clone)]
pub struct FloatingScore {
    pub points: u32,
    pub at: Vec2,
    pub height: f32,
    pub colour: Colour,
    pub born: f32,
}

impl FloatingScore {
    pub fn is_alive(&self, seconds: f32) -> bool {
        seconds < self.born + SECONDS
    }

    pub fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        let life = (seconds - self.born) / SECONDS;
        let height = self.height * ease::pop(life * 4.0);
        let digits = self.points.checked_ilog10().unwrap_or(0) + 1;
        let glyphs = (0..digits).rev().map(|place| (self.points / 10_u32.pow(place) % 10) as usize);
        let first =
            self.at - vec2(digits as f32 * ADVANCE * height / 2.0, RISE * self.height * ease::out(life));
        for (index, glyph) in [PLUS].into_iter().chain(glyphs).enumerate() {
            let region = art::common::DIGITS[glyph];
            canvas
                .sprite(region, first + vec2(index as f32 * ADVANCE * height, 0.0))
                .scaled(height / region.size.y)
                .tinted(self.colour)
                .faded(ease::smooth((1.0 - life) * 3.0));
        }
    }
}
