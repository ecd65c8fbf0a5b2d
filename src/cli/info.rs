//! `pentacade info`

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use directories::ProjectDirs;

use crate::platform::{Gpu, audio};

/// What is missing is part of the answer, so it is no failure.
pub fn run() -> Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "pentacade {}", env!("CARGO_PKG_VERSION"))?;
    match Gpu::without_window().map(|gpu| gpu.facts()) {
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
    writeln!(out, "scores:   {}", folder(ProjectDirs::data_dir))?;
    writeln!(out, "settings: {}", folder(ProjectDirs::config_dir))?;
    Ok(())
}

fn folder(usual: fn(&ProjectDirs) -> &Path) -> String {
    let chosen = env::var_os("PENTACADE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let path = chosen.or_else(|| Some(usual(&ProjectDirs::from("", "", "Pentacade")?).to_owned()));
    path.map_or_else(|| "none (set PENTACADE_HOME)".to_owned(), |path| path.display().to_string())
}
