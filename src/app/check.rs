//! Validates a user's level files and ghost effects.

use std::path::Path;

use super::common::{effect_files, files};
use crate::base::{CheckResult, Diagnostics, Source};

/// A line about something that can be used, or the diagnostics of a file.
pub type Finding = Result<String, Diagnostics>;

pub fn levels(check: fn(&Source) -> CheckResult, path: &Path) -> Vec<Finding> {
    let source = match files::read(path) {
        Ok(source) => source,
        Err(error) => return vec![Err(error)],
    };
    let CheckResult { playable, diagnostics } = check(&source);
    let summaries = playable.iter().map(|summary| Ok(format!("{}: {summary}", source.name)));
    summaries.chain([Err(Diagnostics::new(&source, diagnostics))]).collect()
}

pub fn shaders(folder: &Path) -> Vec<Finding> {
    let check = |path: &Path| effect_files::load(path).map(|_| format!("{}: ok", path.display()));
    match effect_files::find(folder) {
        Ok(paths) => paths.iter().flatten().map(|path| check(path)).collect(),
        Err(error) => vec![Err(error)],
    }
}
