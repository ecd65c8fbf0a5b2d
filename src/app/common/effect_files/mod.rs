//! Ghost effects as files in a folder.

pub mod installed;
mod reloader;

use std::path::{Path, PathBuf};

pub use self::reloader::{EffectReloader, LoadedEffects};
use super::files;
use crate::base::{Diagnostic, Diagnostics, Source, printable_path};
use crate::effects::{EFFECT_FILES, Effect, Effects};
use crate::store::disk;

/// WGSL is UTF-8. Holding to that lets the lab write into a file and keep its other bytes.
pub fn read_utf8(path: &Path) -> Result<String, Diagnostics> {
    String::from_utf8(files::read_bytes(path)?).map_err(|error| {
        let valid = String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
        let source = Source::new(&printable_path(path), &valid);
        let end = source.position_of(source.text.len());
        Diagnostics::new(&source, [Diagnostic::error(end, "this is not UTF-8: save the file as UTF-8")])
    })
}

fn read(path: &Path) -> Result<Source, Diagnostics> {
    Ok(Source::new(&printable_path(path), &read_utf8(path)?))
}

/// Logs the effect's warnings.
fn check(source: Result<Source, Diagnostics>) -> Result<Effect, Diagnostics> {
    let source = source?;
    let effect = Effect::check(&source).map_err(|error| Diagnostics::new(&source, [error]))?;
    Diagnostics::new(&source, effect.warnings.clone()).log();
    Ok(effect)
}

pub fn load(path: &Path) -> Result<Effect, Diagnostics> {
    check(read(path))
}

pub fn paths(folder: &Path) -> [PathBuf; 2] {
    EFFECT_FILES.map(|name| folder.join(name))
}

/// Where a user's file is kept when the lab puts another in its place.
pub fn backup_path(path: &Path, number: u32) -> PathBuf {
    disk::with_suffix(path, &format!(".{number}.bak"))
}

/// The path of each of [`EFFECT_FILES`] that `folder` holds. It must hold one at least.
pub fn find(folder: &Path) -> Result<[Option<PathBuf>; 2], Diagnostics> {
    let found = paths(folder).map(|path| path.exists().then_some(path));
    if found.iter().all(Option::is_none) {
        return Err(files::error(
            folder,
            format!("expected a folder that holds {}", EFFECT_FILES.join(" or ")),
        ));
    }
    for (name, _) in EFFECT_FILES.iter().zip(&found).filter(|(_, path)| path.is_none()) {
        let warning = Diagnostic::warning(None, format!("there is no {name}, so the shipped one is used"));
        files::about(folder, warning).log();
    }
    Ok(found)
}

/// The shipped effects, with those in `folder` in their place.
pub fn load_folder(folder: &Path) -> Result<Effects, Diagnostics> {
    let mut effects = Effects::shipped();
    for (effect, path) in effects.0.iter_mut().zip(find(folder)?) {
        if let Some(path) = path {
            *effect = load(&path)?;
        }
    }
    Ok(effects)
}
