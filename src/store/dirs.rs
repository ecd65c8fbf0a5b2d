//! Where the stored files live.

use std::env;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

/// Neither folder need exist yet.
#[derive(Clone, Debug)]
pub struct UserDirs {
    /// The folder for scores and screenshots.
    pub data: PathBuf,
    /// The folder for settings.
    pub config: PathBuf,
}

impl UserDirs {
    /// `PENTACADE_HOME`, or else the platform's usual folders. `None` for an account with no home.
    pub fn find() -> Option<Self> {
        let chosen = env::var_os("PENTACADE_HOME").filter(|folder| !folder.is_empty());
        chosen.map(|folder| Self::at(folder.as_ref())).or_else(|| {
            let usual = ProjectDirs::from("", "", "Pentacade")?;
            Some(Self { data: usual.data_dir().to_owned(), config: usual.config_dir().to_owned() })
        })
    }

    /// Everything in one folder.
    pub fn at(folder: &Path) -> Self {
        Self { data: folder.to_owned(), config: folder.to_owned() }
    }
}
