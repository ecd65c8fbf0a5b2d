//! Writes each region's texels, and the Rust that describes them. The renderer packs them on its pages.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};
use image::RgbaImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use crate::pieces;
use crate::sheet::{Region, Sheet};

const PAGE_SIDE: u32 = 2048;
const MIP_LEVELS: usize = 4;
pub const MAX_REGION_SIDE: u32 = PAGE_SIDE - 2 * GUTTER;
/// An instance names its region in twelve bits. The last quarter of those names is for what the renderer paints.
const MAX_REGIONS: usize = 3 << 10;
/// The border round each region: one texel of the smallest mip level, so that no level mixes a region with its neighbour.
const GUTTER: u32 = 1 << (MIP_LEVELS - 1);

/// Writes what `src/render/region.rs` includes.
pub fn bake(sheets: &[Sheet], out: &Path) -> Result<()> {
    let with_sizes = sheets.iter().flat_map(|sheet| sheet.regions.iter().map(|region| (region, sheet.size)));
    let regions = Vec::from_iter(with_sizes.clone().map(|(region, _)| region));
    let (mut pngs, mut entries, mut next_piece) = (Vec::new(), String::new(), regions.len());
    for ((region, units), png) in with_sizes.zip(encode_all(&regions)?) {
        let (pieces::Cut { pieces, min_area }, Region { texels, trim }) =
            (pieces::cut(region, units), region);
        let (bytes, size) = (pngs.len()..pngs.len() + png.len(), texels.dimensions());
        writeln!(
            entries,
            "super::BakedRegion {{ png: {bytes:?}, size: glam::uvec2{size:?}, trim: {trim:?}, \
             pieces: &{pieces:?}, first_piece: {next_piece}, min_cut_area: {min_area} }},"
        )?;
        pngs.extend(png);
        next_piece += pieces.len();
    }
    ensure!(next_piece <= MAX_REGIONS, "the art has {next_piece} regions and pieces, over {MAX_REGIONS}");
    let source = format!(
        "pub const PAGE_SIDE: u32 = {PAGE_SIDE};\n\
         pub const MIP_LEVELS: usize = {MIP_LEVELS};\n\
         pub const GUTTER: u32 = {GUTTER};\n\
         pub const MAX_REGIONS: usize = {MAX_REGIONS};\n\
         pub static PNGS: &[u8] = include_bytes!(concat!(env!(\"OUT_DIR\"), \"/pngs.bin\"));\n\
         pub static REGIONS: &[super::BakedRegion] = &[\n{entries}];\n"
    );
    fs::write(out.join("pngs.bin"), pngs)?;
    Ok(fs::write(out.join("atlas.rs"), source)?)
}

/// A side with its gutters, rounded up so that every mip level halves it exactly.
fn padded(side: u32) -> u32 {
    (side + 2 * GUTTER).next_multiple_of(GUTTER)
}

/// The gutter repeats the region's edge, so that tiles stay opaque right up to their seams.
fn with_gutter(texels: &RgbaImage) -> RgbaImage {
    let (width, height) = texels.dimensions();
    let nearest = |at: u32, side: u32| at.saturating_sub(GUTTER).min(side - 1);
    RgbaImage::from_fn(padded(width), padded(height), |x, y| texels[(nearest(x, width), nearest(y, height))])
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
