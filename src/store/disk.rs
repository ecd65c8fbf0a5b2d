//! The few ways in which the program touches a file.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use crate::base::Source;

const MAX_FILE_MIB: u64 = 4;
/// A copy of the program that is frozen while it holds a lock must not keep this one from closing.
const LOCK_TRIES: u32 = 400;
const LOCK_RETRY_INTERVAL: Duration = Duration::from_millis(5);
/// Follows a file's name in the name of its unfinished replacement.
const DRAFT: &str = ".draft-";

/// Stops just past the size limit, which is enough for [`decode`] to refuse the file.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take((MAX_FILE_MIB << 20) + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The error is the cause, in words.
pub fn decode(name: &str, bytes: &[u8]) -> Result<Source, String> {
    if bytes.len() as u64 > MAX_FILE_MIB << 20 {
        return Err(format!("it is larger than the limit of {MAX_FILE_MIB} MiB"));
    }
    Source::decode(name, bytes).ok_or_else(|| "this is a binary file, not text".to_owned())
}

/// Whenever this fails or is killed, `path` holds either all that it held before or all of `bytes`.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = &resolve_links(path);
    let permissions = path.metadata().ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new()
        .prefix(&draft_prefix(path))
        .make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    if let Some(permissions) = permissions {
        // Some file systems have no permissions to set.
        let _ = draft.as_file().set_permissions(permissions);
    }
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    // This carries the new name through a power cut. Windows cannot open a folder, and has no need to.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Makes an empty file under the first name that is free, counting from 1.
pub fn create_numbered(folder: &Path, name: impl Fn(u32) -> String) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    for path in (1..=u32::MAX).map(|number| folder.join(name(number))) {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            made => return made.map(|_| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// Keeps other copies of the program from changing `path` until the result is dropped, or this process dies.
pub(super) fn lock(path: &Path) -> io::Result<File> {
    fs::create_dir_all(folder_of(path))?;
    // The file itself cannot carry the lock, since each save replaces it.
    let lock = File::options().create(true).append(true).read(true).open(with_suffix(path, ".lock"))?;
    for _ in 0..LOCK_TRIES {
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY_INTERVAL),
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => return Err(error),
            _ => return Ok(lock),
        }
    }
    Err(io::Error::new(ErrorKind::TimedOut, "another copy of Pentacade has it locked"))
}

/// Removes what killed saves left behind. Call it under the [`lock`].
pub(super) fn sweep_drafts(path: &Path) {
    let path = &resolve_links(path);
    let prefix = draft_prefix(path);
    for entry in fs::read_dir(folder_of(path)).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(prefix.as_encoded_bytes()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Gives the file a name that nothing else has, and returns it. Call it under the [`lock`].
pub(super) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..=u32::MAX).map(|number| with_suffix(path, &format!(".damaged-{number}")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside)?;
    Ok(aside)
}

/// A file that is a link, as into a folder of dotfiles, stays one.
fn resolve_links(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn draft_prefix(path: &Path) -> OsString {
    with_suffix(Path::new(path.file_name().unwrap_or_default()), DRAFT).into_os_string()
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
