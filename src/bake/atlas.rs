//! Packs regions into pages, and writes each region's texels and the tables that place them.

use std::cmp::Reverse;
use std::path::Path;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use etagere::{AllocatorOptions, AtlasAllocator, size2};
use image::RgbaImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use crate::sheet::Region;

pub const PAGE_SIDE: u32 = 2048;
pub const MIP_LEVELS: u32 = 4;
pub const MAX_REGION_SIDE: u32 = PAGE_SIDE - 2 * GUTTER;
const MAX_PAGES: usize = 8;
/// An instance names its region in twelve bits.
const MAX_REGIONS: usize = 1 << 12;
/// The border round each region: one texel of the smallest mip level, so that no level mixes a region with its neighbour.
const GUTTER: u32 = 1 << (MIP_LEVELS - 1);

/// Where a region's gutter starts.
#[derive(Clone, Copy, Default)]
struct Slot {
    page: usize,
    x: u32,
    y: u32,
}

/// Writes the atlas to `out`, and returns the number of pages.
pub fn bake(regions: &[&Region], out: &Path) -> Result<usize> {
    ensure!(
        regions.len() <= MAX_REGIONS,
        "the art has {} regions, and the limit is {MAX_REGIONS}",
        regions.len()
    );
    let slots = pack(regions)?;
    let page_count = slots.iter().map(|slot| slot.page + 1).max().unwrap_or(0);
    ensure!(page_count <= MAX_PAGES, "the art needs {page_count} pages, and the limit is {MAX_PAGES}");

    let mut pngs = Vec::new();
    let mut png_entries = Vec::new();
    let mut table = Vec::new();
    for ((region, slot), png) in regions.iter().zip(slots).zip(encode_all(regions)?) {
        // What `PngEntry` in `src/render/region.rs` reads.
        let entry = [pngs.len() as u32, png.len() as u32, slot.x, slot.y, slot.page as u32];
        png_entries.extend(entry.into_iter().flat_map(u32::to_le_bytes));
        pngs.extend(png);
        table.extend(table_entry(region, slot).into_iter().flatten().flat_map(f32::to_le_bytes));
    }
    for (name, bytes) in [("pngs.bin", pngs), ("png_entries.bin", png_entries), ("region_table.bin", table)] {
        fs::write(out.join(name), bytes)?;
    }
    Ok(page_count)
}

/// A side with its gutters, rounded up so that every mip level halves it exactly.
fn padded(side: u32) -> u32 {
    (side + 2 * GUTTER).next_multiple_of(GUTTER)
}

fn pack(regions: &[&Region]) -> Result<Vec<Slot>> {
    let options = AllocatorOptions { alignment: size2(GUTTER as i32, GUTTER as i32), ..Default::default() };
    let mut tallest_first: Vec<usize> = (0..regions.len()).collect();
    tallest_first.sort_by_key(|&index| Reverse(regions[index].texels.height()));

    let mut pages: Vec<AtlasAllocator> = Vec::new();
    let mut slots = vec![Slot::default(); regions.len()];
    for index in tallest_first {
        let (width, height) = regions[index].texels.dimensions();
        let size = size2(padded(width) as i32, padded(height) as i32);
        // An empty page is always on offer, for a region that fits on no other.
        if pages.last().is_none_or(|page| !page.is_empty()) {
            pages.push(AtlasAllocator::with_options(size2(PAGE_SIDE as i32, PAGE_SIDE as i32), &options));
        }
        let (page, corner) = (pages.iter_mut().enumerate())
            .find_map(|(page, allocator)| Some((page, allocator.allocate(size)?.rectangle.min)))
            .context("a region is larger than a page")?;
        slots[index] = Slot { page, x: corner.x as u32, y: corner.y as u32 };
    }
    Ok(slots)
}

/// The gutter repeats the region's edge, so that tiles stay opaque right up to their seams.
fn with_gutter(texels: &RgbaImage) -> RgbaImage {
    let (width, height) = texels.dimensions();
    let nearest = |at: u32, side: u32| at.saturating_sub(GUTTER).min(side - 1);
    RgbaImage::from_fn(padded(width), padded(height), |x, y| texels[(nearest(x, width), nearest(y, height))])
}

/// What `atlas_frame` in `shaders/atlas.wgsl` reads. The page is the whole part of the first number.
fn table_entry(region: &Region, slot: Slot) -> [[f32; 4]; 2] {
    let (width, height) = region.texels.dimensions();
    let left = slot.page as u32 * PAGE_SIDE + slot.x + GUTTER;
    [[left, slot.y + GUTTER, width, height].map(|texels| texels as f32 / PAGE_SIDE as f32), region.trim]
}

/// A PNG for each region, so that the program can decode just those that its first frame needs.
fn encode_all(regions: &[&Region]) -> Result<Vec<Vec<u8>>> {
    const REGIONS_PER_THREAD: usize = 64;
    thread::scope(|scope| {
        let encoders: Vec<_> = (regions.chunks(REGIONS_PER_THREAD))
            .map(|regions| scope.spawn(|| regions.iter().map(|region| encode(region)).collect::<Vec<_>>()))
            .collect();
        let batches = encoders.into_iter().map(|encoder| encoder.join().ok().context("an encoder panicked"));
        batches.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect()
    })
}

fn encode(region: &Region) -> Result<Vec<u8>> {
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    // The art's flat colours deflate best unfiltered. The fast encoder finds only runs of zeros, which a filter makes.
    let (compression, filter) = if is_release {
        (CompressionType::Default, FilterType::NoFilter)
    } else {
        (CompressionType::Fast, FilterType::Up)
    };
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, compression, filter);
    with_gutter(&region.texels).write_with_encoder(encoder)?;
    Ok(png)
}
