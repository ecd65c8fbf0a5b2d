//! A panic becomes an error like any other, and leaves a report in a file.

use std::backtrace::Backtrace;
use std::panic::{self, UnwindSafe};
use std::path::PathBuf;
use std::sync::mpsc;
use std::{env, thread};

use anyhow::{Result, anyhow};

use crate::base::{printable, printable_path};
use crate::store::UserDirs;
use crate::store::draft::Draft;

const REPORT_NAME: &str = "crash-report.txt";

struct Panic {
    /// Its message, and its place in the source.
    summary: String,
    backtrace: Backtrace,
}

/// A panic on this thread is told of only if it ends `command`, which has saved by then: the window catches those that
/// come of a lost display or device. One on another thread is told of at once, and the program goes on.
pub fn catching(command: impl FnOnce() -> Result<()> + UnwindSafe) -> Result<()> {
    let (main_thread, (panicked, panics)) = (thread::current().id(), mpsc::channel());
    panic::set_hook(Box::new(move |info| {
        let panic = Panic { summary: printable(info), backtrace: Backtrace::force_capture() };
        if thread::current().id() == main_thread {
            let _ = panicked.send(panic);
        } else {
            log::warn!("a background thread {}", panic.report());
        }
    }));
    let outcome = panic::catch_unwind(command);
    drop(panic::take_hook());
    outcome.unwrap_or_else(|_| {
        Err(anyhow!("Pentacade {}", panics.try_iter().last().map_or("panicked".into(), Panic::report)))
    })
}

impl Panic {
    /// Writes the report, and gives the message that points to it.
    fn report(self) -> String {
        let Self { summary, backtrace } = self;
        match write_report(REPORT_NAME, &format!("It {summary}\n\n{backtrace}")) {
            Some(path) => format!("{summary}\nThe report is in {}", printable_path(path)),
            None => summary,
        }
    }
}

/// Writes `text` under a heading about this run: beside the scores, or failing that among the temporary files.
pub fn write_report(name: &str, text: &str) -> Option<PathBuf> {
    let report = format!(
        "Pentacade {} on {} {}, at {}\nCommand: {}\n\n{text}\n",
        env!("CARGO_PKG_VERSION"),
        env::consts::OS,
        env::consts::ARCH,
        chrono::Local::now().to_rfc3339_opts(chrono::SecondsFormat::Secs, false),
        Vec::from_iter(env::args_os().map(printable_path)).join(" "),
    );
    let places = [
        UserDirs::find().map(|dirs| dirs.data.join(name)),
        Some(env::temp_dir().join(format!("pentacade-{name}"))),
    ];
    places.into_iter().flatten().find(|path| {
        // A report replaces a link: others may have left one among the temporary files.
        Draft::in_place_of(path, report.as_bytes()).and_then(Draft::commit).is_ok()
    })
}
