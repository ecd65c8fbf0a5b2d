//! The effects that the lab has handed to the game. They are copies, so later experiments do not reach it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{backup_path, load_folder, paths, read_utf8};
use crate::base::Diagnostics;
use crate::effects::Effects;
use crate::store::draft::Draft;
use crate::store::{UserDirs, disk};

pub fn folder(dirs: &UserDirs) -> PathBuf {
    dirs.config.join("effects")
}

/// `None` if the game has only its shipped effects.
pub fn load(dirs: &UserDirs) -> Option<Result<Effects, Diagnostics>> {
    paths(&folder(dirs)).iter().any(|path| path.exists()).then(|| load_folder(&folder(dirs)))
}

pub fn texts(dirs: &UserDirs) -> [String; 2] {
    paths(&folder(dirs)).map(|path| text(&path).unwrap_or_default())
}

fn text(path: &Path) -> Option<String> {
    path.is_file().then(|| read_utf8(path).ok())?
}

/// `None` goes back to the shipped effects. Only the `own` copies, which the caller saved before, are simply replaced.
/// Any other file or link is the user's, so it is moved to a backup. Returns those.
pub fn save(dirs: &UserDirs, texts: Option<&[String; 2]>, own: &[[String; 2]]) -> io::Result<Vec<PathBuf>> {
    let (paths, mut backups) = (paths(&folder(dirs)), Vec::new());
    // Both drafts come first, so that a full disk changes nothing.
    let drafts = texts.into_iter().flat_map(|texts| paths.iter().zip(texts));
    let drafts = drafts
        .map(|(path, text)| Draft::in_place_of(path, text.as_bytes()))
        .collect::<io::Result<Vec<_>>>()?;
    for (slot, path) in paths.iter().enumerate().filter(|(_, path)| path.symlink_metadata().is_ok()) {
        let is_own =
            !path.is_symlink() && text(path).is_some_and(|text| own.iter().any(|own| own[slot] == text));
        if !is_own {
            backups.push(disk::set_aside(path, |number| backup_path(path, number))?);
        } else if texts.is_none() {
            fs::remove_file(path)?;
        }
    }
    drafts.into_iter().try_for_each(Draft::commit)?;
    Ok(backups)
}
