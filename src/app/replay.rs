//! Checks a replay, or draws pictures of it, with no window.

use std::path::PathBuf;

use anyhow::Result;
use glam::UVec2;

use super::common::{files, images, replays};
use super::sim::TickReport;
use crate::base::{TICK, TICKS_PER_SECOND};
use crate::engine::Replay;
use crate::games::GAMES;
use crate::render::OffscreenRenderer;

pub struct ReplayOptions {
    pub file: PathBuf,
    pub verify: bool,
    /// The instant that the screenshot shows and the GIF leads up to. By default it is the last.
    pub seconds: Option<f64>,
    pub screenshot: Option<PathBuf>,
    pub gif: Option<PathBuf>,
    /// The size of the screenshot and the GIF, in pixels.
    pub size: UVec2,
}

/// Gives the last tick, if it was asked to verify.
pub fn run(options: &ReplayOptions) -> Result<Option<TickReport>> {
    let ReplayOptions { file, screenshot, gif, size, .. } = options;
    files::check_outputs(&[("--screenshot", screenshot), ("--gif", gif)], std::slice::from_ref(file))?;
    let start = replays::open(file, GAMES)?;
    let mut report = None;
    if options.verify {
        let mut end = start.clone();
        let cues = end.verify().map_err(|desync| files::error(file, desync.to_string()))?;
        report =
            Some(TickReport::new(&end.replay().origin, end.run(), end.tick().into(), end.phase(), &cues));
    }
    if screenshot.is_none() && gif.is_none() {
        return Ok(report);
    }

    let last = options.seconds.map_or(start.replay().ticks(), |seconds| tick_at(seconds, start.replay()));
    let mut before_gif = start;
    before_gif.skip_to(last.saturating_sub(images::GIF_TICKS));
    let mut shown = before_gif.clone();
    shown.skip_to(last);
    if let Some(desync) = shown.desync() {
        return Err(files::error(file, desync.to_string()).into());
    }
    let mut offscreen = OffscreenRenderer::open()?;
    if let Some(path) = gif {
        let frames = replays::gif_frames(before_gif, last);
        images::save_gif(path, frames.map(|frame| Ok(offscreen.capture(&frame, *size)?.0)))?;
    }
    if let Some(path) = screenshot {
        let (image, stats) = offscreen.capture(&replays::frame_of(&shown), *size)?;
        images::save_png(path, &image)?;
        if let Some(report) = &mut report {
            report.add_screenshot(&stats);
        }
    }
    Ok(report)
}

/// A time past the end stands for the end.
pub(super) fn tick_at(seconds: f64, replay: &Replay) -> u32 {
    let tick = (seconds * f64::from(TICKS_PER_SECOND)).round() as u32;
    if tick > replay.ticks() {
        log::warn!("--time is past the end of the replay, which is at {:.2} s", replay.ticks() as f32 * TICK);
    }
    tick.min(replay.ticks())
}
