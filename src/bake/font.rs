//! Reads the font's advances, so that the canvas can measure text without the renderer.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};

pub const PATH: &str = "assets/fonts/Nunito-ExtraBold.ttf";

/// The Rust for a sorted slice of each character and its advance, in font sizes.
pub fn advances() -> Result<String> {
    let data = fs::read(PATH)?;
    let face = ttf_parser::Face::parse(&data, 0)?;
    let entry = |code_point| {
        let character = char::from_u32(code_point)?;
        let advance = face.glyph_hor_advance(face.glyph_index(character)?)?;
        Some((character, f32::from(advance) / f32::from(face.units_per_em())))
    };
    let mut advances = BTreeMap::new();
    for table in face.tables().cmap.context("the font has no character map")?.subtables {
        table.codepoints(|code_point| advances.extend(entry(code_point)));
    }
    Ok(format!("&{:?}", Vec::from_iter(advances)))
}
