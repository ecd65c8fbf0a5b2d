//! Handles to what the build script baked into the atlas.

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AtlasRegion {
    pub(super) frame: u16,
    /// As it was drawn, with its clear margins.
    pub size: Vec2,
}

impl AtlasRegion {
    pub(super) const fn baked(frame: u16, width: f32, height: f32) -> Self {
        Self { frame, size: Vec2::new(width, height) }
    }
}

/// A picture in nine slices, which stretches without stretching its corners.
#[derive(Clone, Copy, Debug)]
pub struct NineSlice {
    pub(super) slices: [AtlasRegion; 9],
    pub(super) corner: f32,
}

impl NineSlice {
    pub(super) const fn baked(slices: [AtlasRegion; 9], corner: f32) -> Self {
        Self { slices, corner }
    }
}

/// The frame of a looping animation that has run `loops` times round.
pub fn cycle(frames: &[AtlasRegion], loops: f32) -> AtlasRegion {
    frames[(loops.rem_euclid(1.0) * frames.len() as f32) as usize % frames.len()]
}

/// Some of the atlas's frames.
#[derive(Clone, Debug)]
pub struct RegionSet([u64; Self::WORDS]);

impl RegionSet {
    /// An instance names its frame in twelve bits.
    const WORDS: usize = (1 << 12) / u64::BITS as usize;

    pub fn insert(&mut self, frame: u16) {
        self.0[usize::from(frame / 64) % Self::WORDS] |= 1 << (frame % 64);
    }

    pub fn contains(&self, frame: u16) -> bool {
        self.0[usize::from(frame / 64) % Self::WORDS] & 1 << (frame % 64) != 0
    }
}

impl Default for RegionSet {
    fn default() -> Self {
        Self([0; Self::WORDS])
    }
}
