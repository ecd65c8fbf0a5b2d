//! `pentacade info`

use std::io::{self, Write};

use anyhow::Result;

use crate::audio;
use crate::render::Gpu;
use crate::store::UserDirs;

/// What is missing is part of the answer, so it is no failure.
pub fn print() -> Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "pentacade {}", env!("CARGO_PKG_VERSION"))?;
    match Gpu::without_window().map(|gpu| gpu.info()) {
        Ok(adapter) => {
            writeln!(
                out,
                "adapter:  {}{}",
                adapter.name,
                if adapter.is_software { ", in software" } else { "" }
            )?;
            writeln!(out, "backend:  {}\ndriver:   {}", adapter.backend, adapter.driver)?;
        }
        Err(error) => writeln!(out, "adapter:  none ({error:#})")?,
    }
    writeln!(
        out,
        "audio:    {}",
        audio::device_name().as_deref().unwrap_or("none, so the games are silent")
    )?;
    match UserDirs::find() {
        Some(dirs) => {
            writeln!(out, "scores:   {}\nsettings: {}", dirs.data.display(), dirs.config.display())?
        }
        None => writeln!(out, "scores:   none (set PENTACADE_HOME)\nsettings: none (set PENTACADE_HOME)")?,
    }
    Ok(())
}
