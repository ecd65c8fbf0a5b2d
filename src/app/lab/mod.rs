//! The shader lab: the scared and dead ghosts' effects, large, with sliders, and reloaded as they are saved.

mod clock;
mod column;
mod controls;
mod edits;
mod probe;
mod scene;
mod specimens;
mod station;
#[cfg(test)]
mod tests;
mod view;
mod window;

use std::path::PathBuf;

use anyhow::Result;
use glam::UVec2;
use image::RgbImage;

use self::scene::Lab;
pub use self::window::LabApp;
use super::common::effect_files::{self, Effects, LoadedEffects, RUN_UP_TICKS, TICKS_PER_RUN_UP_FRAME};
use super::common::files;
use super::common::images::{self, GIF_FPS};
use crate::base::{TICK, printable_path, ticks};
use crate::canvas::{Frame, SCREEN};
use crate::games::SCARE_SECONDS;
use crate::render::OffscreenRenderer;
use crate::store::UserDirs;
use crate::window::WindowOptions;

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
    let mut app =
        LabApp::open(options.folder.as_deref(), UserDirs::find(), options.start_seconds.unwrap_or(0.0))?;
    crate::window::run(WindowOptions::default(), &mut app)
}

fn capture(options: &LabOptions) -> Result<()> {
    let folder = options.folder.as_deref();
    folder.map(edits::write_missing).transpose()?;
    let inputs = Vec::from_iter(folder.into_iter().flat_map(effect_files::paths));
    files::check_outputs(&[("--screenshot", &options.screenshot), ("--gif", &options.gif)], &inputs)?;
    let effects = folder.map(effect_files::load_folder).transpose()?.unwrap_or_else(Effects::shipped);
    let mut offscreen = OffscreenRenderer::open()?;
    effects.apply(&mut offscreen)?;
    let end = ticks(options.start_seconds.unwrap_or(SCREENSHOT_SECONDS));
    let run_up = if effects.need_run_up() { RUN_UP_TICKS.min(end) / TICKS_PER_RUN_UP_FRAME } else { 0 };
    let start_seconds = (end - run_up * TICKS_PER_RUN_UP_FRAME) as f32 * TICK;
    let folder = folder.map_or("a folder of your own".to_owned(), printable_path);
    let mut lab = Lab::new(folder, LoadedEffects::new(effects), start_seconds);

    if let Some(path) = &options.screenshot {
        for _ in 0..run_up {
            draw(&mut lab, &mut offscreen)?;
            lab.clock.advance(TICKS_PER_RUN_UP_FRAME as i32);
        }
        // The first drawing finds any faults, for the second to tell of.
        draw(&mut lab, &mut offscreen)?;
        for (warning, _) in view::warnings(&lab) {
            log::warn!("{warning}");
        }
        images::save_png(path, &draw(&mut lab, &mut offscreen)?)?;
    }
    if let Some(path) = &options.gif {
        let mut frame = Frame::default();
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

/// Draws the whole view, and gives the lab the renderer's readings.
fn draw(lab: &mut Lab, offscreen: &mut OffscreenRenderer) -> Result<RgbImage> {
    let mut frame = Frame::default();
    view::draw(lab, &mut frame.begin(), 1.0);
    let (image, _) = offscreen.capture(&frame, SCREEN.size().as_uvec2())?;
    for station in &mut lab.stations {
        station.reading = offscreen.effects().reading(station.slot);
    }
    Ok(image)
}
