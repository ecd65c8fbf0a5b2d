//! One frame of the atlas: its baked PNG, and the mipmaps that are made from it.

use anyhow::{Context, Result};
use bytemuck::{Pod, Zeroable};
use glam::UVec2;
use image::{ImageFormat, RgbaImage};

pub mod baked {
    include!(concat!(env!("OUT_DIR"), "/atlas.rs"));
}

/// A row of the table that `src/bake/atlas.rs` writes.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Patch {
    png_start: u32,
    png_length: u32,
    corner: UVec2,
    page: u32,
}

pub fn count() -> u16 {
    (baked::PATCHES.len() / size_of::<Patch>()) as u16
}

pub struct Decoded {
    pub frame: u16,
    pub page: u32,
    /// On the page, at the largest level.
    pub corner: UVec2,
    pub levels: Vec<RgbaImage>,
}

pub fn decode(frame: u16) -> Result<Decoded> {
    let row = &baked::PATCHES[usize::from(frame) * size_of::<Patch>()..][..size_of::<Patch>()];
    let Patch { png_start, png_length, corner, page } = bytemuck::pod_read_unaligned(row);
    let png = &baked::PNGS[png_start as usize..][..png_length as usize];
    let largest = image::load_from_memory_with_format(png, ImageFormat::Png)
        .context("the built-in atlas is damaged")?
        .into_rgba8();
    let mut levels = vec![largest];
    for level in 1..baked::MIP_LEVELS as usize {
        levels.push(halve(&levels[level - 1]));
    }
    Ok(Decoded { frame, page, corner, levels })
}

/// The gutters make each side even at every level.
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

/// Of two pairs of texels. Every other channel is summed at once, each with a spare byte to carry into.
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
        let Decoded { levels, .. } = decode(0).unwrap();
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
