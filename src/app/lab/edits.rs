//! The few changes that the lab makes to a user's files. None loses a word of them.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::app::common::effect_files::{self, Bundle, Part, REFERENCE, backup_path, installed};
use crate::app::common::files::{cannot_write, name_of};
use crate::base::printable_path;
use crate::effects::{Effect, Language, prelude};
use crate::games::effect_slots;
use crate::store::draft::Draft;
use crate::store::{UserDirs, disk};

const REFERENCE_HEADER: &str = "// All that a Pentacade effect can use, for an editor to load. The lab writes this file, and no effect reads it.\n\n";

/// Writes the shipped effects where there are none, and the reference beside them.
pub fn write_missing(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("the folder {} cannot be made", printable_path(folder)))?;
    for (index, slot) in effect_slots().enumerate() {
        let path = Part::Effect(index).path_in(folder);
        let Some(shipped) = slot.shipped.filter(|_| !path.exists()) else { continue };
        match Draft::of(&path, shipped.text.as_bytes()).and_then(Draft::commit_new) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            written => written.with_context(|| cannot_write(&path))?,
        }
    }
    // The lab works without it, as it must in a folder that cannot be written.
    if let Err(error) = write_reference(&folder.join(REFERENCE)) {
        log::warn!("{error:#}");
    }
    Ok(())
}

/// A file of that name is replaced only if it began as the reference, and then it is kept as a backup.
fn write_reference(path: &Path) -> Result<()> {
    let text = REFERENCE_HEADER.to_owned() + &effect_slots().next().map(prelude).unwrap_or_default();
    let is_outdated = |old: String| old.starts_with(REFERENCE_HEADER) && old != text;
    if path.symlink_metadata().is_err()
        || path.is_file() && effect_files::read_utf8(path).is_ok_and(is_outdated)
    {
        write_keeping_backup(path, &text)?;
    }
    Ok(())
}

/// Returns where the file's old contents are, if it had any.
fn write_keeping_backup(path: &Path, text: &str) -> Result<Option<PathBuf>> {
    let keep =
        || fs::read(path).and_then(|old| disk::write_numbered(|number| backup_path(path, number), &old));
    let backup = path.is_file().then(keep).transpose().with_context(|| cannot_write(path))?;
    disk::write(path, text.as_bytes()).with_context(|| cannot_write(path))?;
    Ok(backup)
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

/// Makes `effect` that of its slot in `folder`. What was there goes into a new file beside it.
pub fn replace(folder: &Path, effect: &Effect) -> Result<String> {
    let path = folder.join(effect.file_name());
    let mut message = format!("{} now holds this effect", name_of(&path));
    if let Some(backup) = write_keeping_backup(&path, &effect.tuned_text())? {
        message += &format!(". What it held is in {}", name_of(&backup));
    }
    if effect.language == Language::Glsl {
        message +=
            &format!(". While it is there, {} is only a variant", Language::Wgsl.file_name(effect.slot));
    }
    // A file in GLSL would go on taking this one's place.
    let glsl = folder.join(Language::Glsl.file_name(effect.slot));
    if glsl != path && effect.slot.glsl_interface.is_some() && glsl.exists() {
        let backup = disk::set_aside(&glsl, |number| backup_path(&glsl, number))
            .with_context(|| cannot_write(&glsl))?;
        message += &format!(". The GLSL is now {}", name_of(&backup));
    }
    Ok(message)
}

/// Hands `bundle` to the game, unless that would take away one of the files in the folder that is `open` in the lab.
/// See [`installed::save`].
pub fn install(dirs: &UserDirs, open: &Path, bundle: &Bundle, own: &[Bundle]) -> Result<String> {
    let open = effect_files::paths(open);
    let folder = installed::folder(dirs);
    let is_open = |path: &PathBuf| path.exists() && open.iter().any(|open| disk::is_same_file(path, open));
    if let Some(path) = effect_files::paths(&folder).into_iter().find(is_open) {
        return Ok(format!(
            "Clara reads this very {}, so each save reaches her at the next launch.\n\
             To undo that, move it out of {}",
            name_of(&path),
            printable_path(folder)
        ));
    }
    let backups = installed::save(dirs, bundle, own).with_context(|| cannot_write(&folder))?;
    let which = if bundle.is_empty() { "the shipped" } else { "these" };
    let kept = backups.iter().map(|backup| format!("\nWhat was there is kept as {}", printable_path(backup)));
    Ok(format!("Clara uses {which} effects from now on{}", String::from_iter(kept)))
}
