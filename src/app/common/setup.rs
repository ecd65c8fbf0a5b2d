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
    pub players: usize,
    pub played_by: PlayedBy,
    /// A folder of ghost effects, in place of the shipped ones.
    pub shaders: Option<PathBuf>,
}

/// A user's file with a playable level in it.
pub struct LevelFile {
    pub source: Source,
    /// Its warnings, and the errors of any other levels in it.
    pub warnings: Diagnostics,
}

impl GameSetup {
    /// Also gives the level file, if there is one.
    pub fn start(&self, seed: u64) -> Result<(Session, Option<LevelFile>), Diagnostics> {
        let file = self.level.as_deref().map(|path| load_level(self.game, files::read(path)?)).transpose()?;
        if let Some(file) = &file {
            file.warnings.log();
        }
        let levels = file.as_ref().map(|file| &file.source);
        let launch = Launch { seed, levels, first_level: self.first_level, players: self.players };
        let session = Session::new(self.game, self.mode, launch, self.played_by)
            .map_err(|errors| Diagnostics::new(levels.unwrap_or(&Source::new(self.game.name, "")), errors))?;
        Ok((session, file))
    }
}

pub fn load_level(game: &Game, source: Source) -> Result<LevelFile, Diagnostics> {
    let result = game.check.map(|check| check(&source)).unwrap_or_default();
    let diagnostics = Diagnostics::new(&source, result.diagnostics);
    if result.playable.is_empty() {
        Err(diagnostics)
    } else {
        Ok(LevelFile { source, warnings: diagnostics })
    }
}
