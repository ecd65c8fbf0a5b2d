//! Follows files that their user is editing.

use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};
use std::{fs, thread};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::base::{Diagnostics, Source, printable_path};

/// A file is read once it has been left alone this long, so that a save under way is not taken for a broken file.
const DEBOUNCE: Duration = Duration::from_millis(10);
const POLL_INTERVAL: Duration = Duration::from_millis(1);

type Contents = Result<Source, Diagnostics>;

pub struct FileWatcher<T> {
    changes: Receiver<T>,
    /// Whether the thread has heard of a change, and has not reported it yet.
    is_busy: Arc<AtomicBool>,
    /// Dropping the watcher ends its events, and with them the thread.
    _watcher: Option<Arc<Mutex<RecommendedWatcher>>>,
}

impl<T: Send + 'static> FileWatcher<T> {
    /// Reports each time that `read` gives something other than what was last `seen`. The slow work, `load`, is
    /// done on the watcher's thread.
    pub fn new(
        path: &Path,
        read: fn(&Path) -> Contents,
        mut seen: Contents,
        load: impl Fn(Contents) -> T + Send + 'static,
    ) -> Self {
        let (path, files) = (path.to_owned(), vec![path.to_owned()]);
        Self::of_many(
            files,
            |_| false,
            move || {
                // A pipe can be read only once.
                let is_special = path.metadata().is_ok_and(|file| !file.is_file());
                seen = (!is_special).then(|| read(&path)).filter(|latest| *latest != seen)?;
                Some(load(seen.clone()))
            },
        )
    }

    /// Calls `poll` on the watcher's thread: at once, and then whenever one of `files` may have changed, or a file
    /// beside them that `is_wanted`.
    pub fn of_many(
        files: Vec<PathBuf>,
        is_wanted: fn(&Path) -> bool,
        mut poll: impl FnMut() -> Option<T> + Send + 'static,
    ) -> Self {
        let ((event_sender, events), (change_sender, changes)) = (mpsc::channel(), mpsc::channel());
        let watcher = notify::recommended_watcher(event_sender)
            .inspect_err(|error| log::warn!("{} will not be reloaded: {error}", printable_path(&files[0])))
            .ok()
            .map(|watcher| Arc::new(Mutex::new(watcher)));
        let weak = watcher.as_ref().map(Arc::downgrade).unwrap_or_default();
        let is_busy = Arc::new(AtomicBool::new(false));
        let busy = is_busy.clone();
        thread::spawn(move || {
            let named = Vec::from_iter(files.iter().map(|path| path::absolute(path).unwrap_or_default()));
            // Where any links lead. It is remembered while a file is missing.
            let mut targets = named.clone();
            loop {
                for (target, path) in targets.iter_mut().zip(&files) {
                    if let Ok(resolved) = fs::canonicalize(path) {
                        *target = resolved;
                    }
                }
                let names = [&named[..], &targets].concat();
                watch_folders(&weak, &names);
                if let Some(change) = poll() {
                    let _ = change_sender.send(change);
                }
                busy.store(false, Ordering::Release);
                let is_change = |event: &Event| may_change(event, &names, is_wanted);
                if !events.iter().flatten().any(|event| is_change(&event)) {
                    return;
                }
                busy.store(true, Ordering::Release);
                thread::sleep(DEBOUNCE);
                while events.try_iter().flatten().filter(is_change).count() > 0 {
                    thread::sleep(DEBOUNCE);
                }
            }
        });
        Self { changes, is_busy, _watcher: watcher }
    }

    /// If a save is being read, waits for that, but no longer than `patience`.
    pub fn settle(&self, patience: Duration) {
        let started = Instant::now();
        while self.is_busy.load(Ordering::Acquire) && started.elapsed() < patience {
            thread::sleep(POLL_INTERVAL);
        }
    }

    /// What has been reported since the last call, oldest first.
    pub fn changes(&self) -> impl Iterator<Item = T> {
        self.changes.try_iter()
    }
}

/// Editors save by renaming over a file, so its folder is watched. So is the folder above, in case that is replaced.
fn watch_folders(watcher: &Weak<Mutex<RecommendedWatcher>>, files: &[PathBuf]) {
    let Some(watcher) = watcher.upgrade() else { return };
    let Ok(mut watcher) = watcher.lock() else { return };
    for folder in BTreeSet::from_iter(files.iter().flat_map(|file| file.ancestors().skip(1).take(2))) {
        if let Err(error) = watcher.watch(folder, RecursiveMode::NonRecursive) {
            log::debug!("{} cannot be watched: {error}", printable_path(folder));
        }
    }
}

fn may_change(event: &Event, files: &[PathBuf], is_wanted: fn(&Path) -> bool) -> bool {
    let names_one =
        event.paths.iter().any(|path| is_wanted(path) || files.iter().any(|file| file.starts_with(path)));
    event.need_rescan() || names_one && !event.kind.is_access()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::app::common::files;

    /// Only a failing test waits this long.
    const TIMEOUT: Duration = Duration::from_secs(60);

    #[test]
    fn a_save_is_seen_in_place_by_renaming_through_a_link_and_in_a_new_folder() {
        let root = tempfile::tempdir().unwrap();
        let path = |name| root.path().join(name);
        let make = |folder, file, text| {
            fs::create_dir(path(folder)).and_then(|()| fs::write(path(file), text)).unwrap()
        };
        make("work", "work/level", "first");
        let watcher = FileWatcher::new(&path("work/level"), files::read, Ok(Source::new("", "")), Result::ok);
        let expect = |text| {
            while watcher.changes.recv_timeout(TIMEOUT).expect(text).is_none_or(|source| source.text != text)
            {
            }
        };
        expect("first");

        fs::write(path("work/level"), "in place").unwrap();
        expect("in place");

        fs::write(path("draft"), "renamed")
            .and_then(|()| fs::rename(path("draft"), path("work/level")))
            .unwrap();
        expect("renamed");

        fs::remove_dir_all(path("work")).unwrap();
        make("work", "work/level", "new folder");
        expect("new folder");

        make("elsewhere", "elsewhere/level", "linked");
        std::os::unix::fs::symlink(path("elsewhere/level"), path("link")).unwrap();
        fs::rename(path("link"), path("work/level")).unwrap();
        expect("linked");
        fs::write(path("elsewhere/level"), "behind the link").unwrap();
        expect("behind the link");
    }
}
