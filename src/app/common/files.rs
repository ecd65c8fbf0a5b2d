//! The files that users name: read, with a diagnostic for whatever stops that, and checked before they are written.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::app::UsageError;
use crate::base::{Diagnostic, Diagnostics, Source, printable_path};
use crate::store::draft::{Draft, is_stream};
use crate::store::{Notification, Worker, disk};

pub fn read(path: &Path) -> Result<Source, Diagnostics> {
    disk::decode(&printable_path(path), &read_bytes(path)?).map_err(|cause| error(path, cause))
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostics> {
    disk::read(path).map_err(|cause| cannot_read(path, cause))
}

pub fn cannot_read(path: &Path, cause: std::io::Error) -> Diagnostics {
    error(path, format!("cannot be read: {cause}"))
}

/// An error about a whole file.
pub fn error(path: &Path, cause: impl Into<String>) -> Diagnostics {
    about(path, Diagnostic::error(None, cause))
}

/// A diagnostic about a whole file or folder, which needs none of its text.
pub fn about(path: &Path, diagnostic: Diagnostic) -> Diagnostics {
    Diagnostics::new(&Source::new(&printable_path(path), ""), [diagnostic])
}

/// The file's name without its folder, fit to show.
pub fn name_of(path: &Path) -> String {
    printable_path(path.file_name().unwrap_or_default())
}

pub fn cannot_write(path: &Path) -> String {
    format!("{} cannot be written", printable_path(path))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    disk::write(path, bytes).with_context(|| cannot_write(path))
}

/// Makes the bytes and saves them as the first free `STEM-N.EXTENSION`, off the frame's path, and reports where.
pub fn save_numbered(
    worker: &Worker,
    stem: PathBuf,
    extension: &'static str,
    bytes: impl FnOnce() -> Result<Vec<u8>> + Send + 'static,
) {
    worker.run(move |notifications| {
        let saved = bytes().and_then(|bytes| {
            let name = |number| disk::with_suffix(&stem, &format!("-{number}.{extension}"));
            let path = disk::write_numbered(name, &bytes);
            let path = path.with_context(|| cannot_write(stem.parent().unwrap_or(&stem)))?;
            Ok(format!("Saved {}", printable_path(path)))
        });
        notifications.push(Notification::of(extension, saved));
    });
}

/// Call it before the work. Each output comes with its flag, and must be writable, no input, and no other output.
pub fn check_outputs(outputs: &[(&str, &Option<PathBuf>)], inputs: &[PathBuf]) -> Result<()> {
    let given = outputs.iter().filter_map(|&(flag, path)| Some((flag, path.as_deref()?)));
    // A stream replaces nothing, and to try a pipe would end it.
    let files: Vec<_> = given.filter(|(_, path)| !is_stream(path)).collect();
    for (index, &(flag, path)) in files.iter().enumerate() {
        let name = printable_path(path);
        ensure!(
            !inputs.iter().any(|input| disk::is_same_file(path, input)),
            UsageError(format!("{flag} {name} would overwrite a file that this command reads"))
        );
        if let Some((other, _)) = files[..index].iter().find(|(_, other)| disk::is_same_file(path, other)) {
            return Err(UsageError(format!("{other} and {flag} both name {name}")).into());
        }
    }
    files.iter().try_for_each(|(_, path)| Draft::create(path).map(drop).with_context(|| cannot_write(path)))
}
