//! Arguments in; text and exit codes out. The work is done in [`crate::app`].

mod args;
mod commands;
#[cfg(windows)]
mod console;
mod info;
mod logger;
mod output;

use std::process::ExitCode;

use clap::Parser;

use self::args::{Cli, Command};

/// Runs Pentacade with this process's arguments.
pub fn run() -> ExitCode {
    logger::init();
    let outcome = match Cli::parse().command {
        #[cfg(windows)]
        None if console::leave() => Ok(()),
        #[cfg(windows)]
        None => commands::menu().inspect_err(console::show),
        #[cfg(not(windows))]
        None => commands::menu(),
        Some(Command::Play(args)) => commands::play(args),
        Some(Command::Sim(args)) => commands::sim(args),
        Some(Command::Check(args)) => commands::check(args),
        Some(Command::Bench(args)) => commands::bench(args),
        Some(Command::Lab(args)) => commands::lab(args),
        Some(Command::Info) => info::print(),
        Some(Command::Completions { shell }) => commands::completions(shell),
    };
    outcome.map_or_else(output::fail, |()| ExitCode::SUCCESS)
}
