//! What reaches the terminal, and the exit code.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::app::{AlreadyReported, UsageError};
use crate::base::{Diagnostics, printable_lines};

/// Writes a result to standard output, and ends its line.
pub fn print_line(result: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{}", printable_lines(result))
}

/// Writes to standard error. Unlike `eprint!`, this does not panic if that is closed.
pub fn print_error(message: impl Display) {
    let _ = io::stderr().write_all(printable_lines(message).as_bytes());
}

/// Prints why a command failed, and gives its exit code.
pub fn fail(error: anyhow::Error) -> ExitCode {
    // Output piped into `head` ends quietly.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if let Some(diagnostics) = error.downcast_ref::<Diagnostics>() {
        print_error(diagnostics);
    } else if !error.is::<AlreadyReported>() {
        print_error(format_args!("error: {error:#}\n"));
    }
    ExitCode::from(if error.is::<UsageError>() { 2 } else { 1 })
}
