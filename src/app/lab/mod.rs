//! The shader lab: the scared and dead ghosts' effects, large, with sliders, and reloaded as they are saved.

mod clock;
mod column;
mod edits;
mod scene;
mod specimens;
#[cfg(test)]
mod tests;
mod view;
mod window;

use std::path::PathBuf;

use anyhow::{Context, Result};
use glam::UVec2;

use self::scene::Lab;
use super::common::effect_files::{self, LoadedEffects};
use super::common::files;
use super::common::images::{self, GIF_FPS};
use crate::base::printable_path;
use crate::canvas::{Frame, SCREEN};
use crate::effects::Effects;
use crate::games::SCARE_SECONDS;
use crate::render::OffscreenRenderer;
use crate::store::UserDirs;

const GIF_SIZE: UVec2 = UVec2::new(640, 360);
/// A screenshot's default time. Both effects are under way by then, in the maze too.
const SCREENSHOT_SECONDS: f32 = 2.5;

pub struct LabOptions {
    /// The folder of effects. By default it is one beside the scores.
    pub folder: Option<PathBuf>,
    pub start_seconds: Option<f32>,
    /// With either of these, no window opens.
    pub screenshot: Option<PathBuf>,
    pub gif: Option<PathBuf>,
}

pub fn run(options: &LabOptions) -> Result<()> {
    if options.screenshot.is_some() || options.gif.is_some() {
        return capture(options);
    }
    let dirs = UserDirs::find();
    let folder = options.folder.clone().or_else(|| Some(dirs.as_ref()?.data.join("lab")));
    let folder = folder.context("there is no home folder, so name one for the effects: pentacade lab DIR")?;
    edits::write_missing(&folder)?;
    window::run(&folder, dirs, options.start_seconds.unwrap_or(0.0))
}

fn capture(options: &LabOptions) -> Result<()> {
    let folder = options.folder.as_deref();
    folder.map(edits::write_missing).transpose()?;
    let inputs = Vec::from_iter(folder.into_iter().flat_map(effect_files::paths));
    files::check_outputs(&[("--screenshot", &options.screenshot), ("--gif", &options.gif)], &inputs)?;
    let effects = folder.map(effect_files::load_folder).transpose()?.unwrap_or_else(Effects::shipped);
    let mut offscreen = OffscreenRenderer::open()?;
    offscreen.set_effects(&effects)?;
    let folder = folder.map(printable_path).unwrap_or_default();
    let lab =
        Lab::new(folder, LoadedEffects::new(effects), options.start_seconds.unwrap_or(SCREENSHOT_SECONDS));

    let mut frame = Frame::default();
    if let Some(path) = &options.screenshot {
        view::draw(&lab, &mut frame.begin(), 1.0);
        images::save_png(path, &offscreen.capture(&frame, SCREEN.size().as_uvec2())?.0)?;
    }
    if let Some(path) = &options.gif {
        let rate = f32::from(GIF_FPS);
        let frames = (0..(SCARE_SECONDS * rate) as u16).map(|index| {
            let seconds = options.start_seconds.unwrap_or(0.0) + f32::from(index) / rate;
            view::draw_specimens_only(&lab, &mut frame.begin(), seconds);
            Ok(offscreen.capture(&frame, GIF_SIZE)?.0)
        });
        images::save_gif(path, frames)?;
    }
    Ok(())
}
