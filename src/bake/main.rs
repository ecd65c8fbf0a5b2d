//! The build script. It bakes `assets/art` into regions for the atlas, and names every image and sound with a constant.

mod assets;
mod atlas;
mod constants;
mod font;
mod icon;
mod pieces;
mod sheet;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    for source in ["assets/art", "assets/sounds", font::PATH, icon::PATH] {
        println!("cargo::rerun-if-changed={source}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").context("cargo sets OUT_DIR")?);

    let art = assets::list("assets/art", &["svg", "png"])?;
    let sheets = art
        .iter()
        .map(|asset| sheet::load(asset).with_context(|| asset.path.clone()))
        .collect::<Result<Vec<_>>>()?;
    atlas::bake(&sheets, &out)?;

    fs::write(out.join("art.rs"), constants::art(&art, &sheets))?;
    fs::write(out.join("sounds.rs"), constants::sounds(&assets::list("assets/sounds", &["txt"])?))?;
    fs::write(out.join("advances.rs"), font::advances()?)?;
    fs::write(out.join("icon.png"), icon::png()?)?;

    Ok(())
}
