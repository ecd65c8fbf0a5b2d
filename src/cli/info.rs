//! `pentacade info`

use anyhow::Result;

use super::output::print_line;
use crate::audio;
use crate::base::{printable, printable_path};
use crate::render::OffscreenRenderer;
use crate::store::UserDirs;
use crate::window::crashed_backends;

const NO_HOME: &str = "none (set PENTACADE_HOME)";

/// What is missing is part of the answer, so it is no failure.
pub fn print() -> Result<()> {
    let row =
        |name: &str, value: &str| print_line(format_args!("{:<10}{}", format!("{name}:"), printable(value)));
    print_line(format_args!("pentacade {}", env!("CARGO_PKG_VERSION")))?;
    match OffscreenRenderer::open().map(|offscreen| offscreen.adapter()) {
        Ok(adapter) => {
            row("adapter", &(adapter.name + if adapter.is_software { ", in software" } else { "" }))?;
            row("backend", adapter.backend)?;
            row("driver", &adapter.driver)?;
        }
        Err(error) => row("adapter", &format!("none ({error:#})"))?,
    }
    for (_, warning) in crashed_backends() {
        log::warn!("{warning}");
    }
    row("audio", audio::device_name().as_deref().unwrap_or("none, so the games are silent"))?;
    let dirs = UserDirs::find();
    row("scores", &dirs.as_ref().map_or(NO_HOME.into(), |dirs| printable_path(&dirs.data)))?;
    Ok(row("settings", &dirs.map_or(NO_HOME.into(), |dirs| printable_path(dirs.config)))?)
}
