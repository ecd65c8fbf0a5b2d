//! Effects as files in a folder.

pub mod installed;
mod reloader;

use std::path::{Path, PathBuf};

pub use self::reloader::EffectReloader;
use super::files;
use super::watch::Reading;
use crate::base::{Diagnostic, Source};
use crate::cli::failure::{Failure, tell};
use crate::effects::{EFFECT_FILES, Effect, Effects};

/// WGSL is UTF-8. Holding to that lets the lab write into a file and keep its other bytes.
pub fn read_exactly(path: &Path) -> Result<String, Failure> {
    String::from_utf8(files::bytes(path)?).map_err(|error| {
        let sound = String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
        let source = Source::new(&path.display().to_string(), &sound);
        let diagnostic = Diagnostic::error(
            source.position_of(source.text.len()),
            "this is not UTF-8: save the file as UTF-8",
        );
        files::faulty(&source, &[diagnostic])
    })
}

fn read(path: &Path) -> Reading {
    Ok(Source::new(&path.display().to_string(), &read_exactly(path)?))
}

/// Its warnings go to the terminal.
fn checked(reading: Reading) -> Result<Effect, Failure> {
    let source = reading?;
    let effect = Effect::check(&source).map_err(|diagnostic| files::faulty(&source, &[diagnostic]))?;
    tell(source.explain(&effect.warnings));
    Ok(effect)
}

pub fn load(path: &Path) -> Result<Effect, Failure> {
    checked(read(path))
}

pub fn paths(folder: &Path) -> [PathBuf; 2] {
    EFFECT_FILES.map(|name| folder.join(name))
}

/// The path of each of [`EFFECT_FILES`] that `folder` holds. It must hold one at least.
pub fn found_in(folder: &Path) -> Result<[Option<PathBuf>; 2], Failure> {
    let found = paths(folder).map(|path| path.exists().then_some(path));
    if found.iter().all(Option::is_none) {
        return Err(files::refused(
            folder,
            format!("expected a folder that holds {}", EFFECT_FILES.join(" or ")),
        ));
    }
    for (name, _) in EFFECT_FILES.iter().zip(&found).filter(|(_, path)| path.is_none()) {
        tell(format_args!("{}: warning: there is no {name}, so the shipped one is used\n", folder.display()));
    }
    Ok(found)
}

/// The shipped effects, with those in `folder` in their place.
pub fn load_folder(folder: &Path) -> Result<Effects, Failure> {
    let mut effects = Effects::shipped();
    for (slot, path) in effects.0.iter_mut().zip(found_in(folder)?) {
        if let Some(path) = path {
            *slot = load(&path)?;
        }
    }
    Ok(effects)
}
