//! The few changes that the lab makes to a user's files. None loses a word of them.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::app::common::effect_files;
use crate::app::common::files::cannot_write;
use crate::effects::{Effect, GALLERY};
use crate::store::disk;

/// Writes the shipped effects where there are none.
pub fn write_missing(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("the folder {} cannot be made", folder.display()))?;
    for (path, [(_, shipped), ..]) in effect_files::paths(folder).iter().zip(GALLERY) {
        match File::create_new(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => file
                .and_then(|mut file| file.write_all(shipped.as_bytes()))
                .with_context(|| cannot_write(path))?,
        }
    }
    Ok(())
}

/// Says whether the file changed.
pub fn write_params(path: &Path, effect: &Effect) -> Result<bool> {
    let before = effect_files::read_utf8(path)?;
    let after = effect.tune(&before);
    if after != before {
        disk::write(path, after.as_bytes()).with_context(|| cannot_write(path))?;
    }
    Ok(after != before)
}

/// Puts `effect` in the file, and what was there into a new file beside it. Returns what to tell the user.
pub fn replace(path: &Path, effect: &Effect) -> Result<String> {
    let name = path.file_name().unwrap_or_default().display();
    let mut message = format!("{name} now holds this effect");
    if path.exists() {
        let folder = path.parent().unwrap_or(path);
        let backup = disk::create_numbered(folder, |number| format!("{name}.{number}.bak"))
            .with_context(|| cannot_write(path))?;
        fs::copy(path, &backup).with_context(|| cannot_write(&backup))?;
        message += &format!(". What it held is in {}", backup.file_name().unwrap_or_default().display());
    }
    disk::write(path, effect.tuned_text().as_bytes()).with_context(|| cannot_write(path))?;
    Ok(message)
}
