//! Packs frames into pages, and writes the pages, their mipmaps and the table of frames.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;
use std::{env, thread};

use anyhow::{Context, Result, ensure};
use etagere::{AllocatorOptions, AtlasAllocator, size2};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Rgba, RgbaImage};

use crate::sheet::Cut;

pub const PAGE_SIDE: u32 = 2048;
pub const MIP_LEVELS: u32 = 4;
pub const LARGEST_CUT: u32 = PAGE_SIDE - 2 * GUTTER;
const MOST_PAGES: usize = 8;
/// An instance names its frame in twelve bits.
const MOST_FRAMES: usize = 1 << 12;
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
    ensure!(cuts.len() <= MOST_FRAMES, "the art has {} frames, and the limit is {MOST_FRAMES}", cuts.len());
    let slots = pack(cuts)?;
    let page_count = slots.iter().map(|slot| slot.page + 1).max().unwrap_or(0);
    ensure!(page_count <= MOST_PAGES, "the art needs {page_count} pages, and the limit is {MOST_PAGES}");

    let mut pages = vec![RgbaImage::new(PAGE_SIDE, PAGE_SIDE); page_count];
    let mut table = Vec::new();
    for (cut, slot) in cuts.iter().zip(slots) {
        paste(&cut.texels, &mut pages[slot.page], slot);
        table.extend(table_row(cut, slot).into_iter().flatten().flat_map(f32::to_le_bytes));
    }
    fs::write(out.join("frames.bin"), table)?;

    thread::scope(|scope| {
        let write = |(index, page)| scope.spawn(move || write_levels(page, index, out));
        let writers: Vec<_> = pages.into_iter().enumerate().map(write).collect();
        writers.into_iter().try_for_each(|writer| writer.join().ok().context("a page's writer panicked")?)
    })?;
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
fn paste(texels: &RgbaImage, page: &mut RgbaImage, slot: Slot) {
    let (width, height) = texels.dimensions();
    let nearest = |at: u32, side: u32| at.saturating_sub(GUTTER).min(side - 1);
    for y in 0..padded(height) {
        for x in 0..padded(width) {
            page[(slot.x + x, slot.y + y)] = texels[(nearest(x, width), nearest(y, height))];
        }
    }
}

/// What `atlas_frame` in `shaders/atlas.wgsl` reads. The page is the whole part of the first number.
fn table_row(cut: &Cut, slot: Slot) -> [[f32; 4]; 2] {
    let (width, height) = cut.texels.dimensions();
    let left = slot.page as u32 * PAGE_SIDE + slot.x + GUTTER;
    [[left, slot.y + GUTTER, width, height].map(|texels| texels as f32 / PAGE_SIDE as f32), cut.trim]
}

fn write_levels(mut page: RgbaImage, index: usize, out: &Path) -> Result<()> {
    let shipping = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    let compression = if shipping { CompressionType::Default } else { CompressionType::Fast };
    for level in 0..MIP_LEVELS {
        let file = BufWriter::new(File::create(out.join(page_file(index, level)))?);
        page.write_with_encoder(PngEncoder::new_with_quality(file, compression, FilterType::Up))?;
        page = halve(&page);
    }
    Ok(())
}

pub fn page_file(page: usize, level: u32) -> String {
    format!("page-{page}-{level}.png")
}

fn halve(image: &RgbaImage) -> RgbaImage {
    RgbaImage::from_fn(image.width() / 2, image.height() / 2, |x, y| {
        let block = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| image[(2 * x + dx, 2 * y + dy)]);
        Rgba([0, 1, 2, 3].map(|channel| {
            ((block.iter().map(|texel| u32::from(texel[channel])).sum::<u32>() + 2) / 4) as u8
        }))
    })
}
