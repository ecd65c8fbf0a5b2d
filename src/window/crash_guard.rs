//! Remembers a backend whose driver crashed a start, which no program can catch, so that the next start avoids it.
//!
//! An empty file names the backend while it is being tried. One that no running copy has locked was left by a crash.

use std::fs::{self, File};
use std::path::PathBuf;

use wgpu::{Backend, Backends};

use crate::base::printable_path;
use crate::store::UserDirs;

/// This platform's backends, in the order that wgpu starts them.
pub fn backends_in(set: Backends) -> impl Iterator<Item = Backend> {
    let built = set & wgpu::Instance::enabled_backend_features();
    Backend::ALL.into_iter().filter(move |&backend| built.contains(backend.into()))
}

/// Drop it once the backend has drawn a frame, or has failed cleanly.
pub struct CrashGuard {
    path: PathBuf,
    _lock: File,
}

impl CrashGuard {
    /// `None` if the folder cannot be written, which must not keep anyone from playing.
    pub fn hold(backend: Backend) -> Option<Self> {
        let path = marker(backend)?;
        fs::create_dir_all(path.parent()?).ok()?;
        let lock = File::options().create(true).append(true).read(true).open(&path).ok()?;
        // Some file systems have no locks.
        let _ = lock.lock_shared();
        Some(Self { path, _lock: lock })
    }
}

impl Drop for CrashGuard {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// The backends to avoid, each with what to tell the player. None are if the user has asked for a backend.
pub fn crashed_backends() -> Vec<(Backend, String)> {
    let suspects = backends_in(Backends::all()).filter(|_| Backends::from_env().is_none());
    suspects.filter_map(|backend| Some((backend, crash_warning(backend)?))).collect()
}

fn crash_warning(backend: Backend) -> Option<String> {
    let path = marker(backend)?;
    let has_crashed = File::open(&path).is_ok_and(|file| file.try_lock().is_ok()) && path.exists();
    let name = printable_path(path);
    has_crashed.then(|| {
        format!("an earlier start crashed on {backend}, so windows avoid it. To try it again, delete {name}")
    })
}

fn marker(backend: Backend) -> Option<PathBuf> {
    Some(UserDirs::find()?.data.join(format!("avoid-{backend}")))
}
