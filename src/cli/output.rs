//! What reaches the terminal, and the exit code.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::app::AlreadyReported;
use crate::base::Diagnostics;

/// A wrong command line that clap cannot see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(pub String);

/// Writes to standard error. Unlike `eprint!`, this does not panic if that is closed.
pub fn print_error(message: impl Display) {
    let _ = io::stderr().write_all(sanitised(message).as_bytes());
}

/// Blanks control characters, so that neither a file nor its name can send commands to the terminal.
pub fn sanitised(message: impl Display) -> String {
    message.to_string().replace(|letter: char| letter.is_control() && letter != '\n', " ")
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
