//! Validates a user's level files and ghost effects.

use std::path::Path;

use super::common::effect_files::{self, Change, FolderReader};
use super::common::files;
use crate::base::{CheckResult, Diagnostics, Source, printable_path};

pub enum Finding {
    /// A line about a level or an effect that can be used.
    Usable(String),
    /// One file's errors and warnings.
    Diagnostics(Diagnostics),
}

pub fn levels(check: fn(&Source) -> CheckResult, path: &Path) -> Result<Vec<Finding>, Diagnostics> {
    let source = files::read(path)?;
    let CheckResult { playable, diagnostics } = check(&source);
    let summaries = playable.iter().map(|summary| Finding::Usable(format!("{}: {summary}", source.name)));
    Ok(summaries.chain([Finding::Diagnostics(Diagnostics::new(&source, diagnostics))]).collect())
}

pub fn shaders(folder: &Path) -> Result<Vec<Finding>, Diagnostics> {
    effect_files::expect_some(folder)?;
    let finding = |Change { path, content, .. }| match content {
        Ok(_) => Finding::Usable(format!("{}: ok", printable_path(path))),
        Err(errors) => Finding::Diagnostics(errors),
    };
    Ok(FolderReader::new(folder).changes().into_iter().map(finding).collect())
}
