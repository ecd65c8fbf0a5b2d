//! `pentacade lab`

mod clock;
mod column;
mod edits;
mod scene;
mod specimens;
#[cfg(test)]
mod tests;
mod view;
mod windowed;

use std::path::Path;

use anyhow::{Context, Result};
use glam::UVec2;

use self::scene::Lab;
use super::common::effect_files;
use super::common::images::{self, GIF_FRAMES_A_SECOND};
use crate::canvas::{Frame, SCREEN};
use crate::cli::args;
use crate::effects::{EFFECT_FILES, Effects};
use crate::engine::Scene;
use crate::games::SCARE_SECONDS;
use crate::render::{Gpu, OffscreenRenderer};
use crate::store::UserDirs;

const GIF_SIZE: UVec2 = UVec2::new(640, 360);

pub fn run(args: &args::Lab) -> Result<()> {
    if args.screenshot.is_some() || args.gif.is_some() {
        return capture(args);
    }
    let dirs = UserDirs::find();
    let folder = args.folder.clone().or_else(|| Some(dirs.as_ref()?.data.join("lab")));
    let folder = folder.context("there is no home folder, so name one for the effects: pentacade lab DIR")?;
    edits::stock(&folder)?;
    windowed::run(&folder, dirs, args.time.unwrap_or(0.0))
}

fn capture(args: &args::Lab) -> Result<()> {
    /// Both effects are under way by then, in the maze too.
    const USUAL_SECONDS: f32 = 2.5;
    let load = |folder: &Path| edits::stock(folder).and_then(|()| Ok(effect_files::load_folder(folder)?));
    let effects = args.folder.as_deref().map_or_else(|| Ok(Effects::shipped()), load)?;
    let mut offscreen = OffscreenRenderer::new(Gpu::without_window()?)?;
    offscreen.set_effects(&effects)?;

    let folder = args.folder.as_ref().map(|folder| folder.display().to_string());
    let mut lab = Lab::new(folder.unwrap_or_default(), args.time.unwrap_or(USUAL_SECONDS));
    for ((column, effect), name) in lab.columns.iter_mut().zip(effects.0).zip(EFFECT_FILES) {
        (column.title, column.params) = (name.to_owned(), effect.params);
    }
    let mut frame = Frame::default();
    if let Some(path) = &args.screenshot {
        lab.draw(&mut frame.begin(), 1.0);
        images::save_png(path, &offscreen.capture(&frame, SCREEN.size().as_uvec2())?.0)?;
    }
    if let Some(path) = &args.gif {
        let rate = f32::from(GIF_FRAMES_A_SECOND);
        let frames = (0..(SCARE_SECONDS * rate) as u16).map(|index| {
            lab.draw_poster(&mut frame.begin(), args.time.unwrap_or(0.0) + f32::from(index) / rate);
            Ok(offscreen.capture(&frame, GIF_SIZE)?.0)
        });
        images::save_gif(path, frames)?;
    }
    Ok(())
}
