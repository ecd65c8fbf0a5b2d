//! Handles to what the build script baked into the atlas.

use glam::Vec2;

/// One image in the atlas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AtlasRegion {
    /// The region's entry in the table that the vertex shader reads.
    pub index: u16,
    /// The size in canvas units as the art file has it, clear margins included.
    pub size: Vec2,
}

impl AtlasRegion {
    pub(super) const fn baked(index: u16, width: f32, height: f32) -> Self {
        Self { index, size: Vec2::new(width, height) }
    }
}

/// An image in nine slices, which stretches without stretching its corners.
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

/// A set of atlas regions, as one bit for each index.
#[derive(Clone, Debug)]
pub struct RegionSet([u64; Self::WORDS]);

impl RegionSet {
    /// An instance names its region in twelve bits.
    const WORDS: usize = (1 << 12) / u64::BITS as usize;

    pub fn insert(&mut self, index: u16) {
        self.0[usize::from(index / 64) % Self::WORDS] |= 1 << (index % 64);
    }

    pub fn contains(&self, index: u16) -> bool {
        self.0[usize::from(index / 64) % Self::WORDS] & 1 << (index % 64) != 0
    }

    /// The indices that are in this set and not in `other`.
    pub fn without(&self, other: &Self) -> impl Iterator<Item = u16> {
        let words = (0..).step_by(64).zip(self.0.iter().zip(&other.0).map(|(own, other)| own & !other));
        let bits = |(first, word): (u16, u64)| {
            (0..64).filter(move |bit| word >> bit & 1 != 0).map(move |bit| first + bit)
        };
        words.filter(|&(_, word)| word != 0).flat_map(bits)
    }
}

impl Default for RegionSet {
    fn default() -> Self {
        Self([0; Self::WORDS])
    }
}
