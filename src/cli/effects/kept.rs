//! The effects that the lab has handed to the game. They are copies, so later experiments do not reach it.

use std::path::PathBuf;
use std::{fs, io};

use super::{load_folder, paths, read_exactly};
use crate::cli::failure::Failure;
use crate::platform::Effects;
use crate::store::{Home, disk};

pub fn folder(home: &Home) -> PathBuf {
    home.config.join("effects")
}

/// `None` if the game has only its shipped effects.
pub fn load(home: &Home) -> Option<Result<Effects, Failure>> {
    paths(&folder(home)).iter().any(|path| path.exists()).then(|| load_folder(&folder(home)))
}

pub fn texts(home: &Home) -> [String; 2] {
    paths(&folder(home)).map(|path| read_exactly(&path).unwrap_or_default())
}

/// `None` goes back to the shipped effects.
pub fn save(home: &Home, texts: Option<&[String; 2]>) -> io::Result<()> {
    paths(&folder(home)).iter().enumerate().try_for_each(|(slot, path)| match texts {
        Some(texts) => disk::write(path, texts[slot].as_bytes()),
        None => fs::remove_file(path),
    })
}
