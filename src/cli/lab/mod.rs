//! `pentacade lab`

mod edits;
mod windowed;

use std::path::Path;

use anyhow::{Context, Result};
use glam::UVec2;

use super::pictures::{self, GIF_FRAMES_A_SECOND};
use super::{args, effects};
use crate::canvas::{Frame, SCREEN};
use crate::games::SCARE_SECONDS;
use crate::platform::{Camera, EFFECT_FILES, Effects, Gpu};
use crate::shell::Lab;
use crate::stage::Scene;
use crate::store::Home;

const GIF_SIZE: UVec2 = UVec2::new(640, 360);

pub fn run(args: &args::Lab) -> Result<()> {
    if args.screenshot.is_some() || args.gif.is_some() {
        return shoot(args);
    }
    let home = Home::find();
    let folder = args.folder.clone().or_else(|| Some(home.as_ref()?.data.join("lab")));
    let folder = folder.context("there is no home folder, so name one for the effects: pentacade lab DIR")?;
    edits::stock(&folder)?;
    windowed::run(&folder, home, args.time.unwrap_or(0.0))
}

fn shoot(args: &args::Lab) -> Result<()> {
    /// Both effects are under way by then, in the maze too.
    const USUAL_SECONDS: f32 = 2.5;
    let load = |folder: &Path| edits::stock(folder).and_then(|()| Ok(effects::load_folder(folder)?));
    let effects = args.folder.as_deref().map_or_else(|| Ok(Effects::shipped()), load)?;
    let mut camera = Camera::new(Gpu::without_window()?)?;
    camera.use_effects(&effects)?;

    let folder = args.folder.as_ref().map(|folder| folder.display().to_string());
    let mut lab = Lab::new(folder.unwrap_or_default(), args.time.unwrap_or(USUAL_SECONDS));
    for ((column, effect), name) in lab.columns.iter_mut().zip(effects.0).zip(EFFECT_FILES) {
        (column.title, column.knobs) = (name.to_owned(), effect.knobs);
    }
    let mut frame = Frame::default();
    if let Some(path) = &args.screenshot {
        lab.draw(&mut frame.begin(), 1.0);
        pictures::save_png(path, &camera.shoot(&frame, SCREEN.size().as_uvec2())?.0)?;
    }
    if let Some(path) = &args.gif {
        let rate = f32::from(GIF_FRAMES_A_SECOND);
        let frames = (0..(SCARE_SECONDS * rate) as u16).map(|index| {
            lab.draw_poster(&mut frame.begin(), args.time.unwrap_or(0.0) + f32::from(index) / rate);
            Ok(camera.shoot(&frame, GIF_SIZE)?.0)
        });
        pictures::save_gif(path, frames)?;
    }
    Ok(())
}
