//! The effects that the lab has handed to the game. They are copies, so later experiments do not reach it.

use std::path::PathBuf;
use std::{fs, io};

use super::{load_folder, paths, read_utf8};
use crate::base::Diagnostics;
use crate::effects::Effects;
use crate::store::{UserDirs, disk};

pub fn folder(dirs: &UserDirs) -> PathBuf {
    dirs.config.join("effects")
}

/// `None` if the game has only its shipped effects.
pub fn load(dirs: &UserDirs) -> Option<Result<Effects, Diagnostics>> {
    paths(&folder(dirs)).iter().any(|path| path.exists()).then(|| load_folder(&folder(dirs)))
}

pub fn texts(dirs: &UserDirs) -> [String; 2] {
    paths(&folder(dirs)).map(|path| read_utf8(&path).unwrap_or_default())
}

/// `None` goes back to the shipped effects.
pub fn save(dirs: &UserDirs, texts: Option<&[String; 2]>) -> io::Result<()> {
    paths(&folder(dirs)).iter().enumerate().try_for_each(|(slot, path)| match texts {
        Some(texts) => disk::write(path, texts[slot].as_bytes()),
        None => fs::remove_file(path),
    })
}
