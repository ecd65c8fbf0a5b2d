//! Packs frames into pages, and writes each frame's texels and the tables that place them.

use std::cmp::Reverse;
use std::path::Path;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use etagere::{AllocatorOptions, AtlasAllocator, size2};
use image::RgbaImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use crate::sheet::Cut;

pub const PAGE_SIDE: u32 = 2048;
pub const MIP_LEVELS: u32 = 4;
pub const LARGEST_CUT: u32 = PAGE_SIDE - 2 * GUTTER;
const MAX_PAGES: usize = 8;
/// An instance names its frame in twelve bits.
const MAX_FRAMES: usize = 1 << 12;
/// One texel of the smallest mipmap, so that no level mixes a frame with its neighbour.
const GUTTER: u32 = 1 << (MIP_LEVELS - 1);

/// Where a frame's gutter starts.
#[derive(Clone, Copy, Default)]
struct Slot {
    page: usize,
    x: u32,
    y: u32,
}

/// Returns the number of pages.
pub fn bake(cuts: &[&Cut], out: &Path) -> Result<usize> {
    ensure!(cuts.len() <= MAX_FRAMES, "the art has {} frames, and the limit is {MAX_FRAMES}", cuts.len());
    let slots = pack(cuts)?;
    let page_count = slots.iter().map(|slot| slot.page + 1).max().unwrap_or(0);
    ensure!(page_count <= MAX_PAGES, "the art needs {page_count} pages, and the limit is {MAX_PAGES}");

    let (mut pngs, mut patches, mut table) = (Vec::new(), Vec::new(), Vec::new());
    for ((cut, slot), png) in cuts.iter().zip(slots).zip(encode_all(cuts)?) {
        // What `Patch` in `src/platform/render/patch.rs` reads.
        let patch = [pngs.len() as u32, png.len() as u32, slot.x, slot.y, slot.page as u32];
        patches.extend(patch.into_iter().flat_map(u32::to_le_bytes));
        pngs.extend(png);
        table.extend(table_row(cut, slot).into_iter().flatten().flat_map(f32::to_le_bytes));
    }
    for (name, bytes) in [("pngs.bin", pngs), ("patches.bin", patches), ("frames.bin", table)] {
        fs::write(out.join(name), bytes)?;
    }
    Ok(page_count)
}

fn padded(side: u32) -> u32 {
    (side + 2 * GUTTER).next_multiple_of(GUTTER)
}

fn pack(cuts: &[&Cut]) -> Result<Vec<Slot>> {
    let options = AllocatorOptions { alignment: size2(GUTTER as i32, GUTTER as i32), ..Default::default() };
    let mut tallest_first: Vec<usize> = (0..cuts.len()).collect();
    tallest_first.sort_by_key(|&index| Reverse(cuts[index].texels.height()));

    let mut pages: Vec<AtlasAllocator> = Vec::new();
    let mut slots = vec![Slot::default(); cuts.len()];
    for index in tallest_first {
        let (width, height) = cuts[index].texels.dimensions();
        let size = size2(padded(width) as i32, padded(height) as i32);
        if pages.last().is_none_or(|page| !page.is_empty()) {
            pages.push(AtlasAllocator::with_options(size2(PAGE_SIDE as i32, PAGE_SIDE as i32), &options));
        }
        let (page, corner) = (pages.iter_mut().enumerate())
            .find_map(|(page, allocator)| Some((page, allocator.allocate(size)?.rectangle.min)))
            .context("a frame is larger than a page")?;
        slots[index] = Slot { page, x: corner.x as u32, y: corner.y as u32 };
    }
    Ok(slots)
}

/// The gutter repeats the frame's edge, so that tiles stay opaque right up to their seams.
fn with_gutter(texels: &RgbaImage) -> RgbaImage {
    let (width, height) = texels.dimensions();
    let nearest = |at: u32, side: u32| at.saturating_sub(GUTTER).min(side - 1);
    RgbaImage::from_fn(padded(width), padded(height), |x, y| texels[(nearest(x, width), nearest(y, height))])
}

/// What `atlas_frame` in `shaders/atlas.wgsl` reads. The page is the whole part of the first number.
fn table_row(cut: &Cut, slot: Slot) -> [[f32; 4]; 2] {
    let (width, height) = cut.texels.dimensions();
    let left = slot.page as u32 * PAGE_SIDE + slot.x + GUTTER;
    [[left, slot.y + GUTTER, width, height].map(|texels| texels as f32 / PAGE_SIDE as f32), cut.trim]
}

/// A PNG for each frame, so that the program can decode just those that its first picture needs.
fn encode_all(cuts: &[&Cut]) -> Result<Vec<Vec<u8>>> {
    const FRAMES_TO_A_THREAD: usize = 64;
    thread::scope(|scope| {
        let encoders: Vec<_> = (cuts.chunks(FRAMES_TO_A_THREAD))
            .map(|cuts| scope.spawn(|| cuts.iter().map(|cut| encode(cut)).collect::<Vec<_>>()))
            .collect();
        let batches = encoders.into_iter().map(|encoder| encoder.join().ok().context("an encoder panicked"));
        batches.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect()
    })
}

fn encode(cut: &Cut) -> Result<Vec<u8>> {
    let shipping = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    let compression = if shipping { CompressionType::Default } else { CompressionType::Fast };
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, compression, FilterType::Up);
    with_gutter(&cut.texels).write_with_encoder(encoder)?;
    Ok(png)
}
