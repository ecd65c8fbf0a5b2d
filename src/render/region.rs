//! Decodes one region of the atlas from its baked PNG, and makes its mip levels, which wgpu does not do for us.

use anyhow::{Context, Result};
use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec4};
use image::{ImageFormat, RgbaImage};

pub mod baked {
    include!(concat!(env!("OUT_DIR"), "/atlas.rs"));
}

/// Where a region's PNG is in `baked::PNGS`, and where it goes in the atlas. `src/bake/atlas.rs` writes these.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct PngEntry {
    start: u32,
    length: u32,
    corner: UVec2,
    page: u32,
}

pub fn count() -> u16 {
    (baked::PNG_ENTRIES.len() / size_of::<PngEntry>()) as u16
}

/// One entry of the region table, as `atlas_frame` in `shaders/atlas.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct TableEntry {
    /// The left, top, width and height on its page, in texture coordinates. The page is added to the left.
    pub place: Vec4,
    /// The left, top, right and bottom of what is stored, as fractions of the whole image.
    pub trim: Vec4,
}

pub fn table_entry(index: u16) -> TableEntry {
    let bytes = size_of::<TableEntry>();
    bytemuck::pod_read_unaligned(&baked::REGION_TABLE[usize::from(index) * bytes..][..bytes])
}

pub struct DecodedRegion {
    pub index: u16,
    pub page: u32,
    /// The top left of the region's gutter, in texels of mip level 0.
    pub corner: UVec2,
    pub mip_levels: Vec<RgbaImage>,
}

pub fn decode(index: u16) -> Result<DecodedRegion> {
    let entry = &baked::PNG_ENTRIES[usize::from(index) * size_of::<PngEntry>()..][..size_of::<PngEntry>()];
    // `include_bytes!` promises no alignment, so the entry is copied out and not cast in place.
    let PngEntry { start, length, corner, page } = bytemuck::pod_read_unaligned(entry);
    let png = &baked::PNGS[start as usize..][..length as usize];
    let full_size = image::load_from_memory_with_format(png, ImageFormat::Png)
        .context("the built-in atlas is damaged")?
        .into_rgba8();
    let mut mip_levels = vec![full_size];
    for level in 1..baked::MIP_LEVELS as usize {
        mip_levels.push(halve(&mip_levels[level - 1]));
    }
    Ok(DecodedRegion { index, page, corner, mip_levels })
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
    fn each_mipmap_texel_is_the_rounded_mean_of_four() {
        let levels = decode(0).unwrap().mip_levels;
        assert_eq!(levels.len(), 4);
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
