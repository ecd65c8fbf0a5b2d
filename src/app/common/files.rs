//! Reads the files that users name, with a diagnostic for whatever stops that.

use std::path::Path;

use crate::base::{Diagnostic, Diagnostics, Source};
use crate::store::disk;

pub fn read(path: &Path) -> Result<Source, Diagnostics> {
    disk::decode(&path.display().to_string(), &read_bytes(path)?).map_err(|cause| error(path, cause))
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostics> {
    disk::read(path).map_err(|cause| error(path, format!("cannot be read: {cause}")))
}

/// An error about a whole file.
pub fn error(path: &Path, cause: impl Into<String>) -> Diagnostics {
    about(path, Diagnostic::error(None, cause))
}

/// A diagnostic about a whole file or folder, which needs none of its text.
pub fn about(path: &Path, diagnostic: Diagnostic) -> Diagnostics {
    Diagnostics::new(&Source::new(&path.display().to_string(), ""), [diagnostic])
}

pub fn cannot_write(path: &Path) -> String {
    format!("{} cannot be written", path.display())
}
