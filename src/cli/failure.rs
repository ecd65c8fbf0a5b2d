//! How a command ends when it goes wrong.

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::app::common::Notices;
use crate::store::Notification;

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// A wrong command line that clap cannot see.
    Usage(String),
    /// Whole lines that start with the file's name. Empty if they have been shown already.
    File(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Usage(message) => writeln!(out, "error: {message}"),
            Self::File(lines) => out.write_str(lines),
        }
    }
}

impl std::error::Error for Failure {}

/// Writes to standard error. Unlike `eprint!`, it does not panic if that is closed.
pub fn tell(message: impl fmt::Display) {
    let _ = io::stderr().write_all(as_text(message).as_bytes());
}

/// Neither a file nor its name must be able to send commands to the terminal.
pub fn as_text(message: impl fmt::Display) -> String {
    message.to_string().replace(|letter: char| letter.is_control() && letter != '\n', " ")
}

pub fn relay(news: &Notification, notices: &mut Notices) {
    notices.say(&news.topic, &news.text);
    if news.is_trouble {
        tell(format_args!("{}\n", news.text.trim_end()));
    }
}

pub fn report(error: anyhow::Error) -> ExitCode {
    // Output piped into `head` ends quietly.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    match error.downcast_ref::<Failure>() {
        Some(failure) => tell(failure),
        None => tell(format_args!("error: {error:#}\n")),
    }
    ExitCode::from(if matches!(error.downcast_ref(), Some(Failure::Usage(_))) { 2 } else { 1 })
}
