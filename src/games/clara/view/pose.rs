//! One ghost's picture, the same in the maze and in the shader lab.

use glam::Vec2;

use crate::base::Direction;
use crate::canvas::art::clara::{GHOST, GHOST_DEAD, GHOST_SCARED};
use crate::canvas::{Canvas, Colour, GhostEffect, GhostState, cycle, ease};

/// One for each row of the ghost's sheet.
const COLOURS: [Colour; 4] =
    [Colour::hex(0xff8fc0), Colour::hex(0xc2a0ff), Colour::hex(0xff9d55), Colour::hex(0x62ead6)];

#[derive(Clone, Copy)]
pub struct GhostPose {
    /// Its place among the level's ghosts.
    pub number: usize,
    pub effect: Option<GhostState>,
    pub heading: Direction,
    pub faces_left: bool,
}

impl GhostPose {
    pub fn colour(number: usize) -> Colour {
        COLOURS[number % COLOURS.len()]
    }

    /// It bobs about `at`.
    pub fn draw(self, canvas: &mut Canvas, at: Vec2, width: f32, seconds: f32) {
        let own = ease::scatter(self.number as u32, 0);
        let clock = seconds + own;
        let region = match self.effect {
            None => cycle(&GHOST[self.number % GHOST.len()], clock * 2.0),
            Some(GhostState::Scared { .. }) => cycle(&GHOST_SCARED, clock * 2.5),
            Some(GhostState::Dead { .. }) => cycle(&GHOST_DEAD, clock * 1.5),
        };
        let at = at + Vec2::Y * 0.035 * width * ease::wave(clock * 1.3);
        let sprite =
            canvas.sprite(region, at).wide(width).flip_x(self.faces_left).tinted(Self::colour(self.number));
        if let Some(effect) = self.effect {
            sprite.with_effect(
                GhostEffect { effect, heading: self.heading.vector(), seed: (own * 256.0) as u8 },
                seconds,
            );
        }
    }
}
