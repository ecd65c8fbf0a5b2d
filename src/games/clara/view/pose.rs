//! Draws one ghost, the same in the maze and in the shader lab.

use glam::{Vec2, vec4};

use super::effects;
use crate::base::Direction;
use crate::canvas::art::clara::{GHOST, GHOST_DEAD, GHOST_SCARED};
use crate::canvas::{Canvas, Colour, EffectInput, cycle, ease};

/// One for each row of the ghost's sheet.
const COLOURS: [Colour; 4] =
    [Colour::hex(0xff8fc0), Colour::hex(0xc2a0ff), Colour::hex(0xff9d55), Colour::hex(0x62ead6)];

/// A seed is a whole number of these steps, so that users' effects keep their patterns.
const SEED_STEPS: f32 = 256.0;

/// The states that have effects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GhostState {
    /// `progress` runs from 0 to 1 over the scare.
    Scared {
        progress: f32,
    },
    Dead {
        seconds: f32,
    },
}

#[derive(Clone, Copy)]
pub struct GhostPose {
    /// The ghost's index in the level, which picks its colour and its sprites.
    pub number: usize,
    pub state: Option<GhostState>,
    pub heading: Direction,
    pub faces_left: bool,
    /// Where the ghost is, and where Clara is, in tiles.
    pub position: Vec2,
    pub clara: Vec2,
    /// In tiles a second.
    pub speed: f32,
    pub is_calm: bool,
}

impl GhostPose {
    /// A ghost's width in the maze, in tiles.
    pub const WIDTH: f32 = 1.35;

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
            sprite.with_effect(self.effect_input(state, phase, seconds));
        }
    }

    /// `ghost_argument` in `shaders/clara.wgsl` unpacks the values.
    fn effect_input(self, state: GhostState, phase: f32, seconds: f32) -> EffectInput {
        let (slot, scare, dead_for) = match state {
            GhostState::Scared { progress } => (&effects::SCARED, progress.clamp(0.0, 1.0), 0.0),
            GhostState::Dead { seconds } => (&effects::DEAD, 0.0, seconds),
        };
        let seed = (phase * SEED_STEPS).floor() / SEED_STEPS;
        let (heading, to_clara) = (self.heading.vector(), self.clara - self.position);
        let values = [
            vec4(scare, dead_for, seed, f32::from(self.is_calm)),
            vec4(heading.x, heading.y, self.speed, self.speed / Self::WIDTH),
            vec4(self.position.x, self.position.y, to_clara.x, to_clara.y),
        ];
        EffectInput { slot, id: self.number as u32, seconds, values }
    }
}
