//! Writes stills and moving pictures.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use image::RgbImage;

use crate::store::{News, Worker, disk};

pub const GIF_FRAMES_A_SECOND: u16 = 20;
/// A pixel that has changed by no more than this is left as it was, which keeps the file small and the colours still.
const GIF_TOLERANCE: u8 = 5;
/// From 1, which chooses the best colours, to 30.
const GIF_HASTE: i32 = 10;

pub fn save_png(path: &Path, image: &RgbImage) -> Result<()> {
    let mut png = Cursor::new(Vec::new());
    image.write_to(&mut png, image::ImageFormat::Png)?;
    write(path, png.get_ref())
}

/// Saves it as the first free `STEM-N.png` in `folder`, off the frame's path, and reports where.
pub fn save_numbered(worker: &Worker, folder: PathBuf, stem: &'static str, image: Result<RgbImage>) {
    worker.run(move |news| {
        let saved = image.and_then(|image| {
            let path = disk::claim(&folder, |number| format!("{stem}-{number}.png"))
                .with_context(|| format!("{} cannot be written", folder.display()))?;
            save_png(&path, &image).map(|()| format!("Saved {}", path.display()))
        });
        news.push(saved.map_or_else(
            |error| News::trouble("picture", format!("{error:#}")),
            |text| News::passing("picture", text),
        ));
    });
}

/// A loop of frames that are all one size.
pub fn save_gif(path: &Path, frames: impl Iterator<Item = Result<RgbImage>>) -> Result<()> {
    let (mut encoder, mut shown) = (None, Vec::new());
    for image in frames {
        let image = image?;
        let (width, height) = (image.width() as u16, image.height() as u16);
        shown.resize(image.pixels().len(), None::<[u8; 3]>);
        let changes = image.pixels().zip(&mut shown).flat_map(|(&image::Rgb(new @ [r, g, b]), old)| {
            let is_alike =
                |old: [u8; 3]| (0..3).all(|channel| old[channel].abs_diff(new[channel]) <= GIF_TOLERANCE);
            if old.is_some_and(is_alike) {
                return [0; 4];
            }
            *old = Some(new);
            [r, g, b, u8::MAX]
        });
        let mut frame =
            gif::Frame::from_rgba_speed(width, height, &mut changes.collect::<Vec<_>>(), GIF_HASTE);
        (frame.delay, frame.dispose) = (100 / GIF_FRAMES_A_SECOND, gif::DisposalMethod::Keep);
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
    write(path, &encoder.context("there is no frame to save")?.into_inner()?)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("{} cannot be written", path.display()))
}
