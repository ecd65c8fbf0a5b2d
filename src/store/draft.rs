//! The one way in which the program writes a file: through any links, and whole or not at all.
//!
//! The bytes go to a draft beside the file, which takes the file's name once it is all on the disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use tempfile::TempPath;

use super::disk::{folder_of, resolve_links, set_aside, telling_if_slow, with_suffix};
use crate::base::printable_path;

/// On Windows, a virus scanner or an indexer may hold a file for a moment, and no rename gets through meanwhile.
const RENAME_RETRIES: u32 = 200;
const RENAME_RETRY_INTERVAL: Duration = Duration::from_millis(10);
/// How much of a file's name is in its draft's, which must not be too long for the file system.
const NAME_CHARACTERS: usize = 40;

/// Dropped before [`Self::commit`], it leaves no trace.
pub struct Draft {
    file: File,
    /// `None` for a stream, which is written directly.
    draft: Option<TempPath>,
    target: PathBuf,
}

impl Draft {
    /// Fails if `path` could not be written. Its folder must exist.
    pub fn create(path: &Path) -> io::Result<Self> {
        if is_stream(path) {
            let file =
                telling_if_slow(format!("a reader of {}", printable_path(path)), || File::create(path))?;
            return Ok(Self { file, draft: None, target: path.to_owned() });
        }
        let target = resolve_links(path)?;
        let old = match target.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            old => Some(old?),
        };
        let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        if names_folder || old.as_ref().is_some_and(fs::Metadata::is_dir) {
            return Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder"));
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let draft = match Self::within(folder_of(&target), &target) {
            // A file may be writable in a folder that is not. Then it can only be filled from a draft elsewhere.
            Err(error) if is_refusal(&error) && File::options().write(true).open(&target).is_ok() => {
                return Self::within(&env::temp_dir(), &target);
            }
            draft => draft?,
        };
        if let Some(old) = old {
            // Some file systems have no permissions to set.
            let _ = draft.file.set_permissions(old.permissions());
        }
        Ok(draft)
    }

    fn within(folder: &Path, target: &Path) -> io::Result<Self> {
        let (mut builder, prefix) = (tempfile::Builder::new(), draft_prefix(target));
        let draft = builder.prefix(&prefix).make_in(folder, |path| File::create_new(path))?;
        let (file, draft) = draft.into_parts();
        Ok(Self { file, draft: Some(draft), target: target.to_owned() })
    }

    /// A draft of `bytes`, in a folder that is made if need be.
    pub fn of(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        fs::create_dir_all(folder_of(&resolve_links(path)?))?;
        Self::create(path)?.holding(bytes)
    }

    /// As [`Self::of`], for a name that is about to be freed. It follows no link.
    pub fn in_place_of(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        fs::create_dir_all(folder_of(path))?;
        Self::within(folder_of(path), path)?.holding(bytes)
    }

    fn holding(mut self, bytes: &[u8]) -> io::Result<Self> {
        self.write_all(bytes).map(|()| self)
    }

    /// Takes the place of the file.
    pub fn commit(self) -> io::Result<()> {
        self.finish(replace)
    }

    /// Fails with `AlreadyExists` if there is such a file by now.
    pub fn commit_new(self) -> io::Result<()> {
        self.finish(|draft, target| Ok(draft.persist_noclobber(target)?))
    }

    fn finish(self, name: impl FnOnce(TempPath, &Path) -> io::Result<()>) -> io::Result<()> {
        let Self { file, draft: Some(draft), target } = self else { return Ok(()) };
        file.sync_all()?;
        drop(file);
        name(draft, &target)?;
        // This carries the new name through a power cut. Windows cannot open a folder, and has no need to.
        let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// A pipe, a device, or a name for a file that is open already, such as `/dev/stdout`. None can be replaced.
pub fn is_stream(path: &Path) -> bool {
    let is_open =
        ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|name| path.starts_with(name));
    is_open || path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// tempfile's own `persist` fails on Windows while anything has the file open.
fn replace(mut draft: TempPath, target: &Path) -> io::Result<()> {
    match rename(&draft, target) {
        Ok(()) => {}
        // The name cannot be replaced: its folder is read-only, or it is mounted by itself, as into a container.
        Err(error) if cfg!(unix) && is_refusal(&error) && !target.is_symlink() => {
            return io::copy(&mut File::open(&draft)?, &mut File::create(target)?).map(drop);
        }
        // Where Windows cannot replace an open file, as on FAT or a share, it may still move it.
        Err(error) if cfg!(windows) => {
            let old = set_aside(target, |number| with_suffix(target, &format!(".replaced-{number}")));
            let old = old.map_err(|_| error)?;
            rename(&draft, target).inspect_err(|_| drop(rename(&old, target)))?;
            let _ = fs::remove_file(old);
        }
        Err(error) => return Err(error),
    }
    draft.disable_cleanup(true);
    Ok(())
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    for _ in (0..RENAME_RETRIES).filter(|_| cfg!(windows)) {
        match fs::rename(from, to) {
            Err(error) if error.kind() != ErrorKind::NotFound => thread::sleep(RENAME_RETRY_INTERVAL),
            renamed => return renamed,
        }
    }
    fs::rename(from, to)
}

fn is_refusal(error: &io::Error) -> bool {
    use ErrorKind::{CrossesDevices, PermissionDenied, ReadOnlyFilesystem, ResourceBusy};
    matches!(error.kind(), PermissionDenied | ReadOnlyFilesystem | ResourceBusy | CrossesDevices)
}

/// Removes the drafts of `target` that killed saves left behind. Call it under the file's lock.
pub(super) fn sweep(target: &Path) {
    let prefix = draft_prefix(target);
    for entry in fs::read_dir(folder_of(target)).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(prefix.as_bytes()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn draft_prefix(target: &Path) -> String {
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    format!(".{}.pentacade-draft-", String::from_iter(name.chars().take(NAME_CHARACTERS)))
}
