//! The regions that the build script baked, and their mip levels, which wgpu does not make for us.

use std::ops::Range;

use anyhow::{Context, Result};
use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec2Swizzles, Vec4, Vec4Swizzles};
use image::{ImageFormat, RgbaImage};

use self::baked::MIP_LEVELS;
use crate::base::Rect;

pub mod baked {
    include!(concat!(env!("OUT_DIR"), "/atlas.rs"));
}

/// As `MIP_THRESHOLDS` in `shaders/sprite.wgsl`.
const MIP_THRESHOLD: f32 = 1.681_792_8;

/// `src/bake/atlas.rs` writes these.
pub struct BakedRegion {
    /// Where its PNG, which has a gutter, is in `baked::PNGS`.
    png: Range<usize>,
    /// In texels, without the gutter.
    pub size: UVec2,
    /// The left, top, right and bottom of what is stored, as fractions of the whole image.
    pub trim: [f32; 4],
    /// Rectangles of its texels that hold all that is not clear. Each is a region too, from `first_piece` on.
    pub pieces: &'static [[u32; 4]],
    pub first_piece: u16,
    /// A sprite of this many square canvas units is cheaper to draw in pieces.
    pub min_cut_area: u32,
}

impl BakedRegion {
    pub fn of(index: u16) -> &'static Self {
        &baked::REGIONS[usize::from(index)]
    }

    /// The entry for some of its `texels`. `corners` are those of its levels' gutters, as [`TableEntry::place`] takes.
    pub fn table_entry(&self, texels: [u32; 4], corners: [(u32, UVec2); MIP_LEVELS]) -> TableEntry {
        let (texels, trim) = (Vec4::from(texels.map(|edge| edge as f32)), Vec4::from(self.trim));
        let share = texels / self.size.as_vec2().xyxy();
        let places = std::array::from_fn(|level| {
            let (page, corner) = corners[level];
            let edges = (texels + baked::GUTTER as f32) / (1 << level) as f32 + corner.as_vec2().xyxy();
            TableEntry::place(page, Rect { min: edges.xy(), max: edges.zw() })
        });
        // This form gives both ends exactly, so that tiles still meet.
        TableEntry { trim: trim.xyxy() * (1.0 - share) + trim.zwzw() * share, places }
    }
}

/// One entry of the region table, as `shaders/atlas.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct TableEntry {
    /// The left, top, right and bottom of what is stored, as fractions of the whole image.
    pub trim: Vec4,
    /// For each mip level: the left, top, width and height in texture coordinates. The page is added to the left.
    pub places: [Vec4; MIP_LEVELS],
}

impl TableEntry {
    /// A picture that the renderer has painted. It has one level.
    pub fn painted(trim: Rect, page: u32, texels: Rect) -> Self {
        Self { trim: (trim.min, trim.max).into(), places: [Self::place(page, texels); MIP_LEVELS] }
    }

    fn place(page: u32, texels: Rect) -> Vec4 {
        Vec4::from((texels.min, texels.size())) / baked::PAGE_SIDE as f32 + Vec4::X * page as f32
    }

    /// The place of the level that suits a whole image of this many `pixels`.
    pub fn place_for(&self, pixels: Vec2) -> Vec4 {
        let stored = pixels * (self.trim.zw() - self.trim.xy());
        let texels_per_pixel = (self.places[0].zw() * baked::PAGE_SIDE as f32 / stored).max_element();
        self.places[(0..MIP_LEVELS - 1)
            .filter(|level| texels_per_pixel >= MIP_THRESHOLD * (1 << level) as f32)
            .count()]
    }
}

pub fn count() -> u16 {
    baked::REGIONS.len() as u16
}

/// Each has a gutter.
pub type MipLevels = [RgbaImage; MIP_LEVELS];

pub fn decode(index: u16) -> Result<MipLevels> {
    let png = &baked::PNGS[BakedRegion::of(index).png.clone()];
    let mut levels = MipLevels::default();
    levels[0] = image::load_from_memory_with_format(png, ImageFormat::Png)
        .context("the built-in atlas is damaged")?
        .into_rgba8();
    for level in 1..MIP_LEVELS {
        levels[level] = halve(&levels[level - 1]);
    }
    Ok(levels)
}

/// The next mip level, by a 2 × 2 box filter. The bake pads each side so that it is even at every level.
fn halve(image: &RgbaImage) -> RgbaImage {
    let mut half = RgbaImage::new(image.width() / 2, image.height() / 2);
    let (pairs, _) = image.as_chunks::<8>();
    let (texels, _) = half.as_chunks_mut::<4>();
    let width = image.width() as usize / 2;
    for (row, two_rows) in texels.chunks_exact_mut(width).zip(pairs.chunks_exact(2 * width)) {
        let (upper, lower) = two_rows.split_at(width);
        for ((texel, upper), lower) in row.iter_mut().zip(upper).zip(lower) {
            *texel = mean(u64::from_le_bytes(*upper), u64::from_le_bytes(*lower)).to_le_bytes();
        }
    }
    half
}

/// The rounded mean of four RGBA texels, two in each argument. Masking out every other byte leaves each channel a
/// spare byte to carry into, so one addition sums several channels at once.
fn mean(upper: u64, lower: u64) -> u32 {
    const EVERY_OTHER: u64 = 0x00ff_00ff_00ff_00ff;
    let channels = |shift: u32| {
        let columns = (upper >> shift & EVERY_OTHER) + (lower >> shift & EVERY_OTHER);
        ((columns + (columns >> 32) + 0x0002_0002) >> 2 & EVERY_OTHER) as u32
    };
    channels(0) | channels(8) << 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_region_s_pieces_cover_each_texel_that_shows_exactly_once() {
        let cut = (0..count()).filter(|&index| !BakedRegion::of(index).pieces.is_empty());
        assert!(cut.clone().count() > 30);
        for index in cut.step_by(3) {
            let (BakedRegion { size, pieces, .. }, [texels, ..]) =
                (BakedRegion::of(index), decode(index).unwrap());
            for (x, y) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
                let covers = pieces
                    .iter()
                    .filter(|edges| (edges[0]..edges[2]).contains(&x) && (edges[1]..edges[3]).contains(&y));
                let is_clear = texels[(x + baked::GUTTER, y + baked::GUTTER)][3] == 0;
                assert!(
                    matches!((covers.count(), is_clear), (1, _) | (0, true)),
                    "region {index} at {x}, {y}"
                );
            }
        }
    }

    #[test]
    fn each_mipmap_texel_is_the_rounded_mean_of_four() {
        let levels = decode(0).unwrap();
        for (large, small) in levels.iter().zip(&levels[1..]) {
            assert_eq!(large.dimensions(), (2 * small.width(), 2 * small.height()));
            for (x, y, texel) in small.enumerate_pixels() {
                let block = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| large[(2 * x + dx, 2 * y + dy)]);
                let sum = |channel: usize| block.iter().map(|texel| u32::from(texel[channel])).sum::<u32>();
                assert_eq!(texel.0.map(u32::from), [0, 1, 2, 3].map(|channel| (sum(channel) + 2) / 4));
            }
        }
    }
}
