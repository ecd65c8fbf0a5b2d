//! Renders the window's icon.

use std::fs;

use anyhow::{Context, Result};
use resvg::{tiny_skia, usvg};

pub const PATH: &str = "assets/icon.svg";

pub fn png() -> Result<Vec<u8>> {
    let tree = usvg::Tree::from_data(&fs::read(PATH)?, &usvg::Options::default(), &Default::default())?;
    let size = tree.size().to_int_size();
    let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height()).context("the icon is empty")?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}
