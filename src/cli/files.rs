//! Loads what users name on the command line: levels, key scripts and effects.

use std::path::{Path, PathBuf};

use super::args::Setup;
use super::failure::{Failure, tell};
use crate::games::GAMES;
use crate::platform::{EFFECT_FILES, Effect, Effects};
use crate::play::{Fault, Source, Verdict};
use crate::stage::{Driver, Game, Launch, Mode, Session};
use crate::store::disk;

pub fn read(path: &Path) -> Result<Source, Failure> {
    let name = path.display().to_string();
    let refuse = |cause: String| faulty(&Source::new(&name, ""), &[Fault::error(None, cause)]);
    let bytes = disk::read(path).map_err(|error| refuse(format!("cannot be read: {error}")))?;
    disk::decode(&name, &bytes).map_err(refuse)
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

pub fn session(setup: &Setup, seed: u64) -> Result<Session, Failure> {
    let mode = mode(setup)?;
    let mut levels = None;
    if let Some(path) = &setup.level {
        let check = checker(setup.game)?;
        if !mode.takes_levels {
            return Err(Failure::Usage(format!(
                "{} mode makes its own levels, so it takes no --level",
                mode.name
            )));
        }
        let source = read(path)?;
        let Verdict { playable, faults } = check(&source);
        if playable.is_empty() {
            return Err(faulty(&source, &faults));
        }
        tell(source.explain(&faults));
        levels = Some(source);
    }
    let launch = Launch { seed, levels: levels.as_ref(), first_level: setup.start_at };
    Session::new(setup.game, mode, launch, if setup.bot { Driver::Bot } else { Driver::Human })
        .map_err(|faults| faulty(&levels.unwrap_or_else(|| Source::new(setup.game.name, "")), &faults))
}

pub fn effect(path: &Path) -> Result<Effect, Failure> {
    let source = read(path)?;
    Effect::check(&source).map_err(|fault| faulty(&source, &[fault]))
}

/// The path of each of [`EFFECT_FILES`] that `folder` holds. It must hold one at least.
pub fn effect_files(folder: &Path) -> Result<[Option<PathBuf>; 2], Failure> {
    let found = EFFECT_FILES.map(|name| Some(folder.join(name)).filter(|path| path.exists()));
    let folder = Source::new(&folder.display().to_string(), "");
    if found.iter().all(Option::is_none) {
        let cause = format!("expected a folder that holds {}", EFFECT_FILES.join(" or "));
        return Err(faulty(&folder, &[Fault::error(None, cause)]));
    }
    for (name, _) in EFFECT_FILES.iter().zip(&found).filter(|(_, path)| path.is_none()) {
        tell(
            folder
                .explain(&[Fault::warning(None, format!("there is no {name}, so the shipped one is used"))]),
        );
    }
    Ok(found)
}

/// The shipped effects, with those in `folder` in their place.
pub fn effects(folder: Option<&Path>) -> Result<Effects, Failure> {
    let mut effects = Effects::shipped();
    let paths = folder.map(effect_files).transpose()?.unwrap_or_default();
    for (slot, path) in effects.0.iter_mut().zip(paths) {
        if let Some(path) = path {
            *slot = effect(&path)?;
        }
    }
    Ok(effects)
}
