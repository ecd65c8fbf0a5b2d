//! Renders one art file and splits it into regions. `assets/art/README.md` describes the attributes.

use std::fs;

use anyhow::{Context, Result, ensure};
use image::{RgbaImage, imageops};
use resvg::{tiny_skia, usvg};

use crate::assets::Asset;
use crate::atlas::MAX_REGION_SIDE;

/// Texels to a canvas unit. Three is sharp at 4K.
const DEFAULT_DENSITY: f32 = 3.0;
/// Clear texels kept round a trimmed region, so that its quad does not cut off its soft edge.
pub const TRIM_MARGIN: u32 = 3;

/// How a file is split into cells, each of which becomes a region.
pub enum Layout {
    Single,
    Strip,
    Rows { columns: u32 },
    NineSlice { corner: f32 },
}

pub struct Sheet {
    pub layout: Layout,
    /// The size of one cell of the sheet before trimming, in canvas units.
    pub size: [f32; 2],
    pub regions: Vec<Region>,
}

/// What the atlas stores of one cell: the part that is not clear.
pub struct Region {
    /// The texels, with premultiplied alpha.
    pub texels: RgbaImage,
    /// The left, top, right and bottom of the texels, as fractions of the whole cell.
    pub trim: [f32; 4],
}

pub fn load(asset: &Asset) -> Result<Sheet> {
    let sheet = if asset.path.ends_with(".png") { load_png(&asset.path)? } else { load_svg(&asset.path)? };
    for Region { texels, .. } in &sheet.regions {
        let (width, height) = texels.dimensions();
        ensure!(
            width.max(height) <= MAX_REGION_SIDE,
            "a region is {width}x{height} texels, and the limit is {MAX_REGION_SIDE} a side: lower data-density"
        );
    }
    Ok(sheet)
}

fn load_png(path: &str) -> Result<Sheet> {
    let mut texels = image::open(path)?.into_rgba8();
    for texel in texels.pixels_mut() {
        let [r, g, b, a] = texel.0;
        let premultiplied = tiny_skia::ColorU8::from_rgba(r, g, b, a).premultiply();
        texel.0 = [premultiplied.red(), premultiplied.green(), premultiplied.blue(), a];
    }
    let size = [texels.width(), texels.height()].map(|side| side as f32 / DEFAULT_DENSITY);
    Ok(Sheet { layout: Layout::Single, size, regions: vec![trim(&texels)] })
}

fn load_svg(path: &str) -> Result<Sheet> {
    let text = fs::read_to_string(path)?;
    let document = usvg::roxmltree::Document::parse(&text)?;
    let root = document.root_element();
    let number = |name| root.attribute(name).map(|value| value.parse::<f32>().context(name)).transpose();
    let density = number("data-density")?.unwrap_or(DEFAULT_DENSITY);
    let (layout, columns, rows) = match (number("data-corner")?, root.attribute("data-frames")) {
        (Some(corner), _) => (Layout::NineSlice { corner }, 1, 1),
        (None, None) => (Layout::Single, 1, 1),
        (None, Some(frames)) => match frames.split_once('x') {
            None => (Layout::Strip, count(frames)?, 1),
            Some((columns, rows)) => {
                (Layout::Rows { columns: count(columns)? }, count(columns)?, count(rows)?)
            }
        },
    };

    let tree = usvg::Tree::from_xmltree(&document, &usvg::Options::default(), &Default::default())?;
    let size = [tree.size().width() / columns as f32, tree.size().height() / rows as f32];
    let [width, height] = size.map(|side| (side * density).round().max(1.0) as u32);
    let whole = render(&tree, width * columns, height * rows)?;
    let regions = match layout {
        Layout::NineSlice { corner } => nine_slices(&whole, (corner * density).round() as u32)?,
        _ => (0..columns * rows)
            .map(|cell| trim(&crop(&whole, cell % columns * width, cell / columns * height, width, height)))
            .collect(),
    };
    Ok(Sheet { layout, size, regions })
}

fn count(text: &str) -> Result<u32> {
    text.parse().ok().filter(|&count| count > 0).context("data-frames is a count, or COLUMNSxROWS")
}

fn render(tree: &usvg::Tree, width: u32, height: u32) -> Result<RgbaImage> {
    let mut pixmap = tiny_skia::Pixmap::new(width, height).context("the picture is too large")?;
    let (across, down) = (width as f32 / tree.size().width(), height as f32 / tree.size().height());
    resvg::render(tree, tiny_skia::Transform::from_scale(across, down), &mut pixmap.as_mut());
    RgbaImage::from_raw(width, height, pixmap.take()).context("a pixmap is RGBA")
}

fn nine_slices(whole: &RgbaImage, corner: u32) -> Result<Vec<Region>> {
    let (width, height) = whole.dimensions();
    ensure!(corner > 0 && 2 * corner < width.min(height), "data-corner must leave a middle to stretch");
    let spans = |side: u32| [(0, corner), (corner, side - 2 * corner), (side - corner, corner)];
    let slices = spans(height).into_iter().flat_map(|(y, height)| {
        spans(width)
            .map(|(x, width)| Region { texels: crop(whole, x, y, width, height), trim: [0.0, 0.0, 1.0, 1.0] })
    });
    Ok(slices.collect())
}

/// Crops off clear margins, which would cost atlas space, and pixels on every frame.
fn trim(cell: &RgbaImage) -> Region {
    let (width, height) = cell.dimensions();
    let visible = cell.enumerate_pixels().filter(|(_, _, texel)| texel[3] > 0);
    let [left, top, right, bottom] = visible
        .map(|(x, y, _)| [x, y, x + 1, y + 1])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
        .unwrap_or([0, 0, 1, 1]);
    let (left, top) = (left.saturating_sub(TRIM_MARGIN), top.saturating_sub(TRIM_MARGIN));
    let (right, bottom) = ((right + TRIM_MARGIN).min(width), (bottom + TRIM_MARGIN).min(height));
    Region {
        texels: crop(cell, left, top, right - left, bottom - top),
        trim: [(left, width), (top, height), (right, width), (bottom, height)]
            .map(|(edge, side)| edge as f32 / side as f32),
    }
}

fn crop(image: &RgbaImage, x: u32, y: u32, width: u32, height: u32) -> RgbaImage {
    imageops::crop_imm(image, x, y, width, height).to_image()
}
