//! Draws one ghost, the same in the maze and in the shader lab.

use glam::Vec2;

use crate::base::Direction;
use crate::canvas::art::clara::{GHOST, GHOST_DEAD, GHOST_SCARED};
use crate::canvas::{Canvas, Colour, GhostEffect, GhostState, cycle, ease};

/// One for each row of the ghost's sheet.
const COLOURS: [Colour; 4] =
    [Colour::hex(0xff8fc0), Colour::hex(0xc2a0ff), Colour::hex(0xff9d55), Colour::hex(0x62ead6)];

#[derive(Clone, Copy)]
pub struct GhostPose {
    /// The ghost's index in the level, which picks its colour and its sprites.
    pub number: usize,
    pub state: Option<GhostState>,
    pub heading: Direction,
    pub faces_left: bool,
}

impl GhostPose {
    pub fn colour(number: usize) -> Colour {
        COLOURS[number % COLOURS.len()]
    }

    /// Draws the ghost bobbing about `at`.
    pub fn draw(self, canvas: &mut Canvas, at: Vec2, width: f32, seconds: f32) {
        let phase = ease::scatter(self.number as u32, 0);
        let time = seconds + phase;
        let region = match self.state {
            None => cycle(&GHOST[self.number % GHOST.len()], time * 2.0),
            Some(GhostState::Scared { .. }) => cycle(&GHOST_SCARED, time * 2.5),
            Some(GhostState::Dead { .. }) => cycle(&GHOST_DEAD, time * 1.5),
        };
        let at = at + Vec2::Y * 0.035 * width * ease::wave(time * 1.3);
        let sprite =
            canvas.sprite(region, at).wide(width).flip_x(self.faces_left).tinted(Self::colour(self.number));
        if let Some(state) = self.state {
            sprite.with_effect(
                GhostEffect { state, heading: self.heading.vector(), seed: (phase * 256.0) as u8 },
                seconds,
            );
        }
    }
}
