//! The few ways in which the program touches a file. Every write is a [`Draft`].

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::draft::{self, Draft};
use crate::base::{Source, printable_path};

const MAX_FILE_MIB: usize = 4;
pub(super) const MAX_FILE_BYTES: usize = MAX_FILE_MIB << 20;
/// A copy of the program that is frozen while it holds a lock must not keep this one from closing.
const LOCK_TRIES: u32 = 400;
const LOCK_RETRY_INTERVAL: Duration = Duration::from_millis(5);
/// How long a pipe may go without a writer, and then how long without an end before the user is told.
const PIPE_PATIENCE: Duration = Duration::from_secs(2);
/// As Linux allows.
const MAX_LINKS: usize = 40;

/// Stops just past the size limit, which is enough for [`decode`] to refuse the file.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_past(path, MAX_FILE_BYTES)
}

/// Stops one byte past `limit`.
pub fn read_past(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    if draft::is_stream(path) { read_stream(path, limit) } else { read_to_limit(File::open(path)?, limit) }
}

fn read_to_limit(file: File, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// To open a pipe waits for its writer, and to read it waits for its end. Neither may happen in silence.
fn read_stream(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let ((opened, opening), owned) = (mpsc::channel(), path.to_owned());
    thread::spawn(move || opened.send(File::open(owned)));
    let no_writer = |_| io::Error::new(ErrorKind::TimedOut, "it is a pipe, and nothing writes to it");
    let file = opening.recv_timeout(PIPE_PATIENCE).map_err(no_writer)??;

    telling_if_slow(format!("the end of {}", printable_path(path)), || read_to_limit(file, limit))
}

pub(super) fn telling_if_slow<T>(awaited: String, wait: impl FnOnce() -> T) -> T {
    let (_waiting, when_done) = mpsc::channel::<()>();
    thread::spawn(move || {
        if when_done.recv_timeout(PIPE_PATIENCE) == Err(RecvTimeoutError::Timeout) {
            log::info!("Waiting for {awaited}, which is not a plain file");
        }
    });
    wait()
}

/// The error is the cause, in words.
pub fn decode(name: &str, bytes: &[u8]) -> Result<Source, String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("it is larger than the limit of {MAX_FILE_MIB} MiB"));
    }
    Source::decode(name, bytes).ok_or_else(|| "this is a binary file, not text".to_owned())
}

/// Whenever this fails or is killed, `path` holds either all that it held before or all of `bytes`.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Draft::of(path, bytes)?.commit()
}

/// Writes a new file under the first name that is free, counting from 1.
pub fn write_numbered(name: impl Fn(u32) -> PathBuf, bytes: &[u8]) -> io::Result<PathBuf> {
    for path in free_names(name) {
        match Draft::of(&path, bytes)?.commit_new() {
            // Another copy of the program has just taken it.
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            written => return written.map(|()| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// Moves a file, or a link itself, to the first name that is free.
pub fn set_aside(path: &Path, name: impl Fn(u32) -> PathBuf) -> io::Result<PathBuf> {
    let aside = free_names(name).next().ok_or(ErrorKind::AlreadyExists)?;
    draft::rename(path, &aside)?;
    Ok(aside)
}

fn free_names(name: impl Fn(u32) -> PathBuf) -> impl Iterator<Item = PathBuf> {
    (1..=u32::MAX).map(name).filter(|path| path.symlink_metadata().is_err())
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

/// Whether writing to one would change the other, however each is spelt, and whether or not they exist yet.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    if one.is_file() && other.is_file() {
        return same_file::is_same_file(one, other).unwrap_or(false);
    }
    let place = |path| {
        let target = path::absolute(resolve_links(path).ok()?).ok()?;
        let mut name = target.file_name()?.to_owned();
        if cfg!(any(windows, target_os = "macos")) {
            name.make_ascii_lowercase();
        }
        Some(fs::canonicalize(folder_of(&target)).ok()?.join(name))
    };
    place(one).is_some_and(|one| Some(one) == place(other))
}

/// The file that `path` leads to. Unlike `fs::canonicalize`, it follows a link to a file that is not there yet.
pub(super) fn resolve_links(path: &Path) -> io::Result<PathBuf> {
    let follow = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    let mut chain = std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS);
    chain.find(|path| !path.is_symlink()).ok_or_else(|| io::Error::other("its links lead in a circle"))
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
