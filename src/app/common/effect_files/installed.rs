//! The effects that the lab has handed to the game. They are copies, so later experiments do not reach it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Bundle, Effects, backup_path, has_effect, load_folder, paths};
use crate::app::common::files::name_of;
use crate::base::Diagnostics;
use crate::effects::MAX_IMAGE_FILE_BYTES;
use crate::store::draft::Draft;
use crate::store::{UserDirs, disk};

pub fn folder(dirs: &UserDirs) -> PathBuf {
    dirs.config.join("effects")
}

/// `None` if the game has only its shipped effects.
pub fn load(dirs: &UserDirs) -> Option<Result<Effects, Diagnostics>> {
    has_effect(&folder(dirs)).then(|| load_folder(&folder(dirs)))
}

pub fn bundle(dirs: &UserDirs) -> Bundle {
    paths(&folder(dirs)).iter().filter_map(|path| Some((name_of(path), bytes_of(path)?.into()))).collect()
}

fn bytes_of(path: &Path) -> Option<Vec<u8>> {
    path.is_file().then(|| disk::read_past(path, MAX_IMAGE_FILE_BYTES).ok())?
}

/// An empty `bundle` goes back to the shipped effects. Only the `own` copies, which the caller saved before, are simply
/// replaced. Any other file or link is the user's, so it is moved to a backup. Returns those.
pub fn save(dirs: &UserDirs, bundle: &Bundle, own: &[Bundle]) -> io::Result<Vec<PathBuf>> {
    let (folder, mut backups) = (folder(dirs), Vec::new());
    // All the drafts come first, so that a full disk changes nothing.
    let drafts = bundle.iter().map(|(name, bytes)| Draft::in_place_of(&folder.join(name), bytes));
    let drafts = drafts.collect::<io::Result<Vec<_>>>()?;
    for path in paths(&folder).iter().filter(|path| path.symlink_metadata().is_ok()) {
        let name = name_of(path);
        let was_saved =
            |bytes: Vec<u8>| own.iter().filter_map(|own| own.get(&name)).any(|own| **own == bytes);
        if path.is_symlink() || !bytes_of(path).is_some_and(was_saved) {
            backups.push(disk::set_aside(path, |number| backup_path(path, number))?);
        } else if !bundle.contains_key(&name) {
            fs::remove_file(path)?;
        }
    }
    drafts.into_iter().try_for_each(Draft::commit)?;
    Ok(backups)
}
