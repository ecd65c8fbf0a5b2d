//! Follows a file that its user is editing.
//!
//! It compares contents on a thread of its own, which survives editors that truncate and editors that rename.

use std::convert::Infallible;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::base::Source;
use crate::cli::failure::Failure;

const BETWEEN_LOOKS: Duration = Duration::from_millis(20);
/// A change counts once it has stood this long, so that a save under way is not taken for a broken file.
const SETTLING: Duration = Duration::from_millis(10);
/// A large file is looked at less often: the thread rests this many times as long as it reads.
const REST_RATIO: u32 = 50;
const LONGEST_REST: Duration = Duration::from_millis(200);

pub type Reading = Result<Source, Failure>;

pub struct Watch<T> {
    changes: Receiver<T>,
    /// Dropping it ends the thread.
    _alive: Sender<Infallible>,
}

impl<T: Send + 'static> Watch<T> {
    /// Reports each time that `read` gives something new, starting from what the caller has `seen`. The slow
    /// work of making sense of it, `digest`, is done on the watching thread.
    pub fn new(
        path: &Path,
        read: fn(&Path) -> Reading,
        mut seen: Reading,
        digest: impl Fn(Reading) -> T + Send + 'static,
    ) -> Self {
        let (path, (report, changes), (alive, dropped)) = (path.to_owned(), mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let (mut rest, mut latest) = (BETWEEN_LOOKS, seen.clone());
            while dropped.recv_timeout(rest) == Err(RecvTimeoutError::Timeout) {
                // A pipe can be read only once.
                if path.metadata().is_ok_and(|file| !file.is_file()) {
                    continue;
                }
                let started = Instant::now();
                let before = std::mem::replace(&mut latest, read(&path));
                rest = if latest == before { BETWEEN_LOOKS } else { SETTLING }
                    .max(started.elapsed() * REST_RATIO)
                    .min(LONGEST_REST);
                if latest == before && latest != seen {
                    seen = before;
                    let _ = report.send(digest(seen.clone()));
                }
            }
        });
        Self { changes, _alive: alive }
    }

    /// The newest contents, if they have changed since the last call.
    pub fn change(&self) -> Option<T> {
        self.changes.try_iter().last()
    }
}
