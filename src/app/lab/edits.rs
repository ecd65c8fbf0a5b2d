//! The few changes that the lab makes to a user's files. None loses a word of them.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::app::common::effect_files::{self, backup_path, installed};
use crate::app::common::files::cannot_write;
use crate::base::printable_path;
use crate::effects::{Effect, GALLERY};
use crate::store::draft::Draft;
use crate::store::{UserDirs, disk};

/// Writes the shipped effects where there are none.
pub fn write_missing(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("the folder {} cannot be made", printable_path(folder)))?;
    let files = effect_files::paths(folder).into_iter().zip(GALLERY);
    for (path, [(_, shipped), ..]) in files.filter(|(path, _)| !path.exists()) {
        match Draft::of(&path, shipped.as_bytes()).and_then(Draft::commit_new) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            written => written.with_context(|| cannot_write(&path))?,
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

/// Keeps `effect`, with its sliders' values, in a new file beside `path`. This and the rest return what to tell the user.
pub fn keep_unwritten(path: &Path, effect: &Effect) -> Result<String> {
    let name = |number| disk::with_suffix(path, &format!(".{number}.unwritten"));
    let kept =
        disk::write_numbered(name, effect.tuned_text().as_bytes()).with_context(|| cannot_write(&name(1)))?;
    Ok(format!("The sliders' values were not written, so they are kept in {}", printable_path(kept)))
}

/// Puts `effect` in the file, and what was there into a new file beside it.
pub fn replace(path: &Path, effect: &Effect) -> Result<String> {
    let mut message = format!("{} now holds this effect", name_of(path));
    if path.is_file() {
        let backup =
            fs::read(path).and_then(|old| disk::write_numbered(|number| backup_path(path, number), &old));
        message += &format!(". What it held is in {}", name_of(&backup.with_context(|| cannot_write(path))?));
    }
    disk::write(path, effect.tuned_text().as_bytes()).with_context(|| cannot_write(path))?;
    Ok(message)
}

/// Hands `texts` to the game, unless that would take away one of the files that are `open` in the lab. See
/// [`installed::save`].
pub fn install(
    dirs: &UserDirs,
    open: &[PathBuf; 2],
    texts: Option<&[String; 2]>,
    own: &[[String; 2]],
) -> Result<String> {
    let folder = installed::folder(dirs);
    let is_open = |path: &PathBuf| open.iter().any(|open| disk::is_same_file(path, open));
    if let Some(path) = effect_files::paths(&folder).into_iter().find(is_open) {
        return Ok(format!(
            "Clara reads this very {}, so each save reaches her at the next launch.\n\
             To undo that, move it out of {}",
            name_of(&path),
            printable_path(folder)
        ));
    }
    let backups = installed::save(dirs, texts, own).with_context(|| cannot_write(&folder))?;
    let which = if texts.is_some() { "these" } else { "the shipped" };
    let kept = backups.iter().map(|backup| format!("\nWhat was there is kept as {}", printable_path(backup)));
    Ok(format!("Clara uses {which} effects from now on{}", String::from_iter(kept)))
}

fn name_of(path: &Path) -> String {
    printable_path(path.file_name().unwrap_or_default())
}
