//! The textures that effects read with `image`.

use std::io::Cursor;
use std::sync::Arc;

use glam::{FloatExt, UVec2, Vec2};
use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, Rgba, RgbaImage};
use rand::RngExt;

use crate::base::seeded;

pub const MAX_IMAGES: usize = 4;
pub const MAX_IMAGE_FILE_BYTES: usize = 32 << 20;
/// Every adapter takes a texture of this size.
const MAX_SIDE: u32 = 2048;
const PNG_SIGNATURE: &[u8] = b"\x89PNG";
const CLOUDS_SIDE: u32 = 128;
/// Each layer of the clouds: how many bumps it has to a side, and its weight.
const CLOUD_LAYERS: [(u32, f32); 4] = [(4, 8.0), (8, 5.0), (16, 3.0), (32, 1.5)];

#[derive(Debug)]
pub struct Image {
    pub pixels: RgbaImage,
    /// The file, to hand on to the game.
    pub png: Arc<[u8]>,
}

impl Image {
    /// The error is the cause, in words. The size is checked before any pixel is decoded.
    pub fn decode(png: Arc<[u8]>) -> Result<Self, String> {
        if png.len() > MAX_IMAGE_FILE_BYTES {
            return Err(format!("an image's file is at most {} MiB", MAX_IMAGE_FILE_BYTES >> 20));
        }
        if !png.starts_with(PNG_SIGNATURE) {
            return Err("this is not a PNG: export it as one".to_owned());
        }
        let damaged = |error| format!("this PNG is damaged or cut short: {error}");
        let decoder = PngDecoder::new(Cursor::new(&png)).map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > MAX_SIDE {
            return Err(format!(
                "it is {width} × {height} pixels, and an image is at most {MAX_SIDE} a side"
            ));
        }
        let pixels = DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8();
        Ok(Self { pixels, png })
    }
}

/// What stands in for an image that has no file: value noise that tiles, from black to white.
pub fn clouds() -> RgbaImage {
    let mut random = seeded(0);
    let mut levels = vec![0.0; (CLOUDS_SIDE * CLOUDS_SIDE) as usize];
    for (bumps, weight) in CLOUD_LAYERS {
        let heights: Vec<f32> = (0..bumps * bumps).map(|_| random.random()).collect();
        let height = |cell: UVec2| heights[(cell.y % bumps * bumps + cell.x % bumps) as usize];
        for (index, level) in (0_u32..).zip(&mut levels) {
            let at = UVec2::new(index % CLOUDS_SIDE, index / CLOUDS_SIDE).as_vec2() * bumps as f32
                / CLOUDS_SIDE as f32;
            let (cell, share) = (at.as_uvec2(), at.fract());
            let Vec2 { x, y } = share * share * (3.0 - 2.0 * share);
            let row = |left: UVec2| height(left).lerp(height(left + UVec2::X), x);
            *level += weight * row(cell).lerp(row(cell + UVec2::Y), y);
        }
    }
    let (min, max) =
        levels.iter().fold((f32::MAX, 0.0_f32), |(min, max), &level| (min.min(level), max.max(level)));
    RgbaImage::from_fn(CLOUDS_SIDE, CLOUDS_SIDE, |x, y| {
        let grey = levels[(y * CLOUDS_SIDE + x) as usize].remap(min, max, 0.0, 255.0) as u8;
        Rgba([grey, grey, grey, u8::MAX])
    })
}
