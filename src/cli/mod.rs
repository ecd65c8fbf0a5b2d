//! The commands. Each joins a scene to the platform.

pub mod args;
mod check;
mod completions;
#[cfg(windows)]
mod console;
pub mod failure;
mod info;
mod logger;

use crate::app::{arcade as play, bench, lab, sim};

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
        None => play::menu().inspect_err(console::show),
        #[cfg(not(windows))]
        None => play::menu(),
        Some(Command::Play(args)) => play::game(&args),
        Some(Command::Sim(args)) => sim::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Bench(args)) => bench::run(&args),
        Some(Command::Lab(args)) => lab::run(&args),
        Some(Command::Info) => info::run(),
        Some(Command::Completions { shell }) => completions::run(shell),
    };
    outcome.map_or_else(failure::report, |()| ExitCode::SUCCESS)
}
