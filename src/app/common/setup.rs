//! Starts a game as `play` and `sim` are asked to.

use std::path::PathBuf;

use super::files;
use crate::base::{Diagnostics, Source};
use crate::engine::{Game, Launch, Mode, PlayedBy, Session};

pub struct GameSetup {
    pub game: &'static Game,
    pub mode: &'static Mode,
    pub first_level: u32,
    /// A level file, in place of the built-in levels.
    pub level: Option<PathBuf>,
    pub played_by: PlayedBy,
    /// A folder of ghost effects, in place of the shipped ones.
    pub shaders: Option<PathBuf>,
}

impl GameSetup {
    /// Also gives the level file, if there is one, with its warnings.
    pub fn start(&self, seed: u64) -> Result<(Session, Option<Diagnostics>), Diagnostics> {
        let file = self.level.as_deref().map(|path| load_level(self.game, files::read(path)?)).transpose()?;
        if let Some(file) = &file {
            file.log();
        }
        let levels = file.as_ref().map(|file| &file.source);
        let launch = Launch { seed, levels, first_level: self.first_level };
        let session = Session::new(self.game, self.mode, launch, self.played_by)
            .map_err(|errors| Diagnostics::new(levels.unwrap_or(&Source::new(self.game.name, "")), errors))?;
        Ok((session, file))
    }
}

/// `Ok` if the file has a playable level. It may still have warnings, and errors in its other levels.
pub fn load_level(game: &Game, source: Source) -> Result<Diagnostics, Diagnostics> {
    let result = game.check.map(|check| check(&source)).unwrap_or_default();
    let diagnostics = Diagnostics::new(&source, result.diagnostics);
    if result.playable.is_empty() { Err(diagnostics) } else { Ok(diagnostics) }
}
