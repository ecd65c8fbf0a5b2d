//! Arguments in; text and exit codes out. The work is done in [`crate::app`].

mod args;
mod commands;
#[cfg(windows)]
mod console;
mod crash;
mod info;
mod logger;
mod output;

use std::env;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use self::args::{Cli, Command};
use crate::base::printable_path;

/// Runs Pentacade with this process's arguments.
pub fn run() -> ExitCode {
    logger::init();
    let command = parse().command;
    #[cfg(windows)]
    if command.is_none() && console::leave() {
        return ExitCode::SUCCESS;
    }
    let outcome = crash::catching(|| dispatch(command));
    #[cfg(windows)]
    let outcome = outcome.inspect_err(console::show);
    outcome.map_or_else(output::fail, |()| ExitCode::SUCCESS)
}

/// clap quotes a wrong argument as it is, so its message is made from printable copies.
fn parse() -> Cli {
    let printable_error = || Cli::try_parse_from(env::args_os().map(printable_path)).err();
    Cli::try_parse().unwrap_or_else(|error| printable_error().unwrap_or(error).exit())
}

fn dispatch(command: Option<Command>) -> Result<()> {
    match command {
        None => commands::menu(),
        Some(Command::Play(args)) => commands::play(args),
        Some(Command::Sim(args)) => commands::sim(args),
        Some(Command::Replay(args)) => commands::replay(args),
        Some(Command::Daily { date }) => commands::daily(date),
        Some(Command::Check(args)) => commands::check(args),
        Some(Command::Bench(args)) => commands::bench(args),
        Some(Command::Lab(args)) => commands::lab(args),
        Some(Command::CompileEffect) => crate::app::trial::serve(),
        Some(Command::Info) => info::print(),
        Some(Command::Completions { shell }) => commands::completions(shell),
    }
}
