//! Handles to what the build script baked into the atlas.

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picture {
    pub(super) frame: u16,
    /// As it was drawn, with its clear margins.
    pub size: Vec2,
}

impl Picture {
    pub(super) const fn baked(frame: u16, width: f32, height: f32) -> Self {
        Self { frame, size: Vec2::new(width, height) }
    }
}

/// A picture in nine slices, which stretches without stretching its corners.
#[derive(Clone, Copy, Debug)]
pub struct Panel {
    pub(super) slices: [Picture; 9],
    pub(super) corner: f32,
}

impl Panel {
    pub(super) const fn baked(slices: [Picture; 9], corner: f32) -> Self {
        Self { slices, corner }
    }
}

/// The frame of a looping animation that has run `loops` times round.
pub fn cycle(frames: &[Picture], loops: f32) -> Picture {
    frames[(loops.rem_euclid(1.0) * frames.len() as f32) as usize % frames.len()]
}
