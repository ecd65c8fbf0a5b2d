//! Writes PNGs and GIFs.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use color_quant::NeuQuant;
use image::RgbImage;

use super::files::{self, write};
use crate::base::{TICKS_PER_SECOND, ticks};
use crate::store::Worker;

pub const GIF_FPS: u16 = 20;
/// How much of a run a GIF shows.
pub const GIF_TICKS: u32 = ticks(4.0);
/// A pixel that has changed by no more than this is left as it was, which keeps the file small and the colours still.
const GIF_TOLERANCE: u8 = 5;
/// The index in each frame's palette that stands for "as it was". Those before it are colours.
const GIF_UNCHANGED: u8 = u8::MAX;
/// How many pixels a palette is learnt from. With fewer, some of its colours never settle.
const PALETTE_SAMPLES: usize = 60_000;

pub fn save_png(path: &Path, image: &RgbImage) -> Result<()> {
    write(path, &png_of(image)?)
}

fn png_of(image: &RgbImage) -> Result<Vec<u8>> {
    let mut png = Cursor::new(Vec::new());
    image.write_to(&mut png, image::ImageFormat::Png)?;
    Ok(png.into_inner())
}

/// Whether a GIF of a run has a frame this many ticks before its last.
pub fn is_in_gif(ticks_left: u64) -> bool {
    ticks_left < GIF_TICKS.into() && ticks_left.is_multiple_of((TICKS_PER_SECOND / u32::from(GIF_FPS)).into())
}

/// Saves `image` as the first free `STEM-N.png` in `folder`, off the frame's path, and reports where.
pub fn save_numbered(worker: &Worker, folder: PathBuf, stem: &'static str, image: Result<RgbImage>) {
    files::save_numbered(worker, folder.join(stem), "png", || png_of(&image?));
}

pub fn save_gif(path: &Path, frames: impl Iterator<Item = Result<RgbImage>>) -> Result<()> {
    write(path, &gif_of(frames)?)
}

/// A loop of frames that are all one size.
pub fn gif_of(frames: impl Iterator<Item = Result<RgbImage>>) -> Result<Vec<u8>> {
    let (mut encoder, mut shown) = (None, Vec::new());
    for image in frames {
        let image = image?;
        let (width, height) = (image.width() as u16, image.height() as u16);
        shown.resize(image.pixels().len(), None::<[u8; 3]>);
        let changes = image.pixels().zip(&mut shown).map(|(&image::Rgb(new @ [r, g, b]), old)| {
            let is_alike =
                |old: [u8; 3]| (0..3).all(|channel| old[channel].abs_diff(new[channel]) <= GIF_TOLERANCE);
            if old.is_some_and(is_alike) {
                return None;
            }
            *old = Some(new);
            Some([r, g, b, u8::MAX])
        });
        let mut frame = frame_of(width, height, &changes.collect::<Vec<_>>());
        frame.delay = 100 / GIF_FPS;
        frame.dispose = gif::DisposalMethod::Keep;
        let encoder = match &mut encoder {
            Some(encoder) => encoder,
            None => {
                let encoder = encoder.insert(gif::Encoder::new(Vec::new(), width, height, &[])?);
                encoder.set_repeat(gif::Repeat::Infinite)?;
                encoder
            }
        };
        encoder.write_frame(&frame)?;
    }
    Ok(encoder.context("there is no frame to save")?.into_inner()?)
}

/// The palette is learnt from the changed pixels alone: the others would waste it and tint what is left.
fn frame_of(width: u16, height: u16, changes: &[Option<[u8; 4]>]) -> gif::Frame<'static> {
    let changed = changes.iter().flatten();
    let stride = (changed.clone().count() / PALETTE_SAMPLES + 1) | 1;
    let samples: Vec<u8> = changed.cycle().step_by(stride).take(PALETTE_SAMPLES).flatten().copied().collect();
    let (mut palette, mut pixels) = (Vec::new(), vec![GIF_UNCHANGED; changes.len()]);
    if !samples.is_empty() {
        let colours = NeuQuant::new(1, GIF_UNCHANGED.into(), &samples);
        palette = colours.color_map_rgb();
        for (pixel, change) in pixels.iter_mut().zip(changes) {
            *pixel = change.map_or(GIF_UNCHANGED, |colour| colours.index_of(&colour) as u8);
        }
    }
    palette.resize(3 * (usize::from(GIF_UNCHANGED) + 1), 0);
    gif::Frame::from_palette_pixels(width, height, pixels, palette, Some(GIF_UNCHANGED))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_changed_pixels_keep_their_colours() {
        let changes: Vec<_> = (0..100_000_u32)
            .map(|index| {
                (index % 500 == 0).then(|| [(index / 400) as u8, 40, 250 - (index / 400) as u8, u8::MAX])
            })
            .collect();
        let frame = frame_of(400, 250, &changes);
        let palette = frame.palette.as_deref().unwrap();
        for (change, &index) in changes.iter().zip(frame.buffer.iter()) {
            assert_eq!(change.is_none(), frame.transparent == Some(index));
            let Some(wanted) = change else { continue };
            let shown = &palette[3 * usize::from(index)..][..3];
            assert!(shown.iter().zip(wanted).all(|(a, b)| a.abs_diff(*b) <= 8), "{shown:?} for {wanted:?}");
        }
    }
}
