//! Loads what users name on the command line: levels and key scripts.

use std::path::Path;

use super::args::Setup;
use super::failure::{Failure, tell};
use crate::games::GAMES;
use crate::play::{Fault, Source, Verdict};
use crate::stage::{Driver, Game, Launch, Mode, Session};
use crate::store::disk;

pub fn read(path: &Path) -> Result<Source, Failure> {
    disk::decode(&path.display().to_string(), &bytes(path)?).map_err(|cause| refused(path, cause))
}

pub fn bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    disk::read(path).map_err(|error| refused(path, format!("cannot be read: {error}")))
}

/// A fault of the whole file.
pub fn refused(path: &Path, cause: impl Into<String>) -> Failure {
    faulty(&Source::new(&path.display().to_string(), ""), &[Fault::error(None, cause)])
}

pub fn faulty(source: &Source, faults: &[Fault]) -> Failure {
    Failure::File(source.explain(faults))
}

pub fn checker(game: &Game) -> Result<fn(&Source) -> Verdict, Failure> {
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
    let Verdict { playable, faults } = checker(game)?(&source);
    if playable.is_empty() {
        return Err(faulty(&source, &faults));
    }
    Ok(Checked { remarks: source.explain(&faults), source })
}

/// Also gives the level file that it was started on, if any.
pub fn session(setup: &Setup, seed: u64) -> Result<(Session, Option<Checked>), Failure> {
    let mode = mode(setup)?;
    let file = setup.level.as_deref().map(|path| level_file(setup.game, mode, path)).transpose()?;
    let levels = file.as_ref().map(|file| &file.source);
    let launch = Launch { seed, levels, first_level: setup.start_at };
    let session = Session::new(setup.game, mode, launch, if setup.bot { Driver::Bot } else { Driver::Human })
        .map_err(|faults| faulty(levels.unwrap_or(&Source::new(setup.game.name, "")), &faults))?;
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
