//! Loads what users name on the command line: levels and key scripts.

use std::path::Path;

use crate::base::{CheckResult, Diagnostic, Source};
use crate::cli::args::Setup;
use crate::cli::failure::{Failure, tell};
use crate::engine::{Game, Launch, Mode, PlayedBy, Session};
use crate::games::GAMES;
use crate::store::disk;

pub fn read(path: &Path) -> Result<Source, Failure> {
    disk::decode(&path.display().to_string(), &bytes(path)?).map_err(|cause| refused(path, cause))
}

pub fn bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    disk::read(path).map_err(|error| refused(path, format!("cannot be read: {error}")))
}

/// A fault of the whole file.
pub fn refused(path: &Path, cause: impl Into<String>) -> Failure {
    faulty(&Source::new(&path.display().to_string(), ""), &[Diagnostic::error(None, cause)])
}

pub fn faulty(source: &Source, diagnostics: &[Diagnostic]) -> Failure {
    Failure::File(source.explain(diagnostics))
}

pub fn checker(game: &Game) -> Result<fn(&Source) -> CheckResult, Failure> {
    game.check.ok_or_else(|| {
        let others: Vec<&str> =
            GAMES.iter().filter(|game| game.check.is_some()).map(|game| game.name).collect();
        Failure::Usage(format!("{} has no level files; these games do: {}", game.name, others.join(", ")))
    })
}

fn mode(setup: &Setup) -> Result<&'static Mode, Failure> {
    let Game { name, modes, starting_levels, .. } = *setup.game;
    if setup.start_at > starting_levels {
        return Err(Failure::Usage(format!("--start-at for {name} is a number from 1 to {starting_levels}")));
    }
    modes.iter().find(|mode| mode.name == setup.mode).ok_or_else(|| {
        let names: Vec<&str> = modes.iter().map(|mode| mode.name).collect();
        Failure::Usage(format!("{name} has no {} mode; it has: {}", setup.mode, names.join(", ")))
    })
}

/// A file with a playable level in it.
pub struct Checked {
    pub source: Source,
    /// Its warnings, and the faults of any other levels.
    pub remarks: String,
}

pub fn checked(game: &Game, source: Source) -> Result<Checked, Failure> {
    let CheckResult { playable, diagnostics } = checker(game)?(&source);
    if playable.is_empty() {
        return Err(faulty(&source, &diagnostics));
    }
    Ok(Checked { remarks: source.explain(&diagnostics), source })
}

/// Also gives the level file that it was started on, if any.
pub fn session(setup: &Setup, seed: u64) -> Result<(Session, Option<Checked>), Failure> {
    let mode = mode(setup)?;
    let file = setup.level.as_deref().map(|path| level_file(setup.game, mode, path)).transpose()?;
    let levels = file.as_ref().map(|file| &file.source);
    let launch = Launch { seed, levels, first_level: setup.start_at };
    let session =
        Session::new(setup.game, mode, launch, if setup.bot { PlayedBy::Bot } else { PlayedBy::Human })
            .map_err(|diagnostics| {
                faulty(levels.unwrap_or(&Source::new(setup.game.name, "")), &diagnostics)
            })?;
    Ok((session, file))
}

fn level_file(game: &Game, mode: &Mode, path: &Path) -> Result<Checked, Failure> {
    checker(game)?;
    if !mode.takes_levels {
        return Err(Failure::Usage(format!(
            "{} mode makes its own levels, so it takes no --level",
            mode.name
        )));
    }
    checked(game, read(path)?).inspect(|file| tell(&file.remarks))
}
