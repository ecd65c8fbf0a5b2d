//! Each command: its arguments become an application's options, and the application's results become text.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};
use chrono::NaiveDate;
use clap::CommandFactory;
use serde::Serialize;

use super::args::{self, Cli};
use super::output::{print_error, print_line};
use crate::app::arcade::{self, ArcadeOptions, Opening, RaceSetup};
use crate::app::bench::{self, BenchOptions, Length};
use crate::app::check::{self, Finding};
use crate::app::lab::{self, LabOptions};
use crate::app::replay::{self, ReplayOptions};
use crate::app::sim::{self, SimOptions};
use crate::app::{AlreadyReported, GameSetup, UsageError};
use crate::base::{CheckResult, Source, printable};
use crate::engine::{Game, Mode, PlayedBy};
use crate::games::GAMES;

pub fn menu() -> Result<()> {
    arcade::run(ArcadeOptions::default())
}

pub fn play(args::Play { setup, race, present, max_fps }: args::Play) -> Result<()> {
    let (seed, shaders) = (setup.seed, setup.shaders.clone());
    let opening = match race {
        Some(file) => {
            let args::Setup { game, mode, players, bot, .. } = setup;
            Opening::Race(RaceSetup { file, game, mode, players, is_bot: bot })
        }
        None => Opening::Game(game_setup(setup)?),
    };
    arcade::run(ArcadeOptions { opening, seed, shaders, present_mode: present, max_fps })
}

pub fn replay(args::Replay { file, verify, time, screenshot, gif, size }: args::Replay) -> Result<()> {
    let draws = screenshot.is_some() || gif.is_some();
    if !verify && !draws {
        let opening = Opening::Replay { file, seconds: time };
        return arcade::run(ArcadeOptions { opening, ..ArcadeOptions::default() });
    }
    ensure!(
        draws || time.is_none(),
        UsageError("--verify plays to the end, so it takes no --time".to_owned())
    );
    let report = replay::run(&ReplayOptions { file, verify, seconds: time, screenshot, gif, size })?;
    report.map_or(Ok(()), |report| Ok(print_line(serde_json::to_string(&report)?)?))
}

pub fn daily(date: Option<NaiveDate>) -> Result<()> {
    arcade::run(ArcadeOptions { opening: Opening::Daily(date), ..ArcadeOptions::default() })
}

pub fn sim(args: args::Sim) -> Result<()> {
    let args::Sim { setup, seconds, keys, fps, trace, screenshot, gif, size, record } = args;
    let (seed, setup) = (setup.seed.unwrap_or(0), game_setup(setup)?);
    let options = SimOptions { setup, seed, seconds, keys, fps, trace, screenshot, gif, record, size };
    let mut out = BufWriter::new(io::stdout().lock());
    sim::run(&options, |report| {
        serde_json::to_writer(&mut out, &report)?;
        writeln!(out)
    })?;
    Ok(out.flush()?)
}

pub fn check(args: args::Check) -> Result<()> {
    let check_level = args::find_game(&args.subject).map(level_checker).transpose()?;
    let (mut has_errors, mut printed) = (false, Ok(()));
    for path in &args.paths {
        let findings = check_level.map_or_else(|| check::shaders(path), |check| check::levels(check, path));
        for finding in findings.unwrap_or_else(|errors| vec![Finding::Diagnostics(errors)]) {
            match finding {
                Finding::Usable(line) => printed = printed.and_then(|()| print_line(printable(line))),
                Finding::Diagnostics(diagnostics) => {
                    has_errors |= diagnostics.has_errors();
                    print_error(diagnostics);
                }
            }
        }
    }
    // A closed pipe must not hide a bad file from the exit code.
    ensure!(!has_errors, AlreadyReported);
    Ok(printed?)
}

pub fn bench(args: args::Bench) -> Result<()> {
    let args::Bench { frames, seconds, find_max, size, json, .. } = args;
    if let Some(args::BenchCommand::Compare { old, new, json }) = args.command {
        return bench::compare(&old, &new)?.iter().try_for_each(|comparison| print_report(comparison, json));
    }
    if args.games {
        return print_report(&bench::measure_games(size, args.shaders.as_deref())?, json);
    }
    ensure!(
        args.shaders.is_none(),
        UsageError("--shaders needs --games, since the items have no effects".to_owned())
    );
    let args::Bench {
        items,
        repeat,
        item_size,
        full_screen,
        step,
        headless,
        baseline,
        csv,
        html,
        screenshot,
        ..
    } = args;
    let length =
        frames.map(Length::Frames).or(seconds.map(Length::Seconds)).or(find_max.map(Length::FindMax));
    let options = BenchOptions {
        counts: items,
        repeats: repeat,
        item_size,
        size,
        full_screen,
        step,
        length,
        headless,
        baseline,
        csv,
        html,
        screenshot,
    };
    bench::run(&options, |reports| {
        if let Some(first) = reports.first().filter(|_| !json) {
            print_line(&first.setting)?;
        }
        for report in reports {
            if !json && reports.len() > 1 {
                print_line("")?;
            }
            print_report(report, json)?;
        }
        if let Some(lacking) = reports
            .iter()
            .find(|report| json && report.too_few_frames_for.contains(&"p99"))
            .and_then(|report| report.lacking())
        {
            log::warn!("{lacking}");
        }
        Ok(())
    })
}

pub fn lab(args::Lab { folder, screenshot, time, gif }: args::Lab) -> Result<()> {
    lab::run(&LabOptions { folder, start_seconds: time, screenshot, gif })
}

pub fn completions(shell: clap_complete::Shell) -> Result<()> {
    // The generator panics if it cannot write, as into a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "pentacade", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn print_report(report: &(impl Serialize + Display), as_json: bool) -> Result<()> {
    let text = if as_json { serde_json::to_string(report)? } else { report.to_string() };
    Ok(print_line(text)?)
}

/// Checks the arguments whose range depends on the game.
fn game_setup(
    args::Setup { game, mode, start_at, level, players, bot, shaders, .. }: args::Setup,
) -> Result<GameSetup, UsageError> {
    let Game { name, modes, .. } = *game;
    let mode = mode.as_deref().unwrap_or(modes[0].name);
    let mode = modes.iter().find(|known| known.name == mode).ok_or_else(|| {
        let names: Vec<&str> = modes.iter().map(|mode| mode.name).collect();
        UsageError(format!("{name} has no {mode} mode; it has: {}", names.join(", ")))
    })?;
    let starting_levels = game.starting_levels_in(mode);
    let modes_that = |can: &dyn Fn(&Mode) -> bool| {
        let names = Vec::from_iter(modes.iter().filter(|mode| can(mode)).map(|mode| mode.name));
        if names.is_empty() { String::new() } else { format!("; use --mode {}", names.join(" or ")) }
    };
    if start_at > starting_levels {
        return Err(UsageError(format!(
            "--start-at for {name} is a number from 1 to {starting_levels} in {} mode{}",
            mode.name,
            modes_that(&|mode| game.starting_levels_in(mode) >= start_at)
        )));
    }
    if level.is_some() {
        level_checker(game)?;
        if !mode.takes_levels {
            return Err(UsageError(format!(
                "{} mode makes its own levels, so it takes no --level{}",
                mode.name,
                modes_that(&|mode| mode.takes_levels)
            )));
        }
    }
    if players > 1 && mode.for_two.is_none() {
        return Err(UsageError(format!("{name}'s {} mode is for one player", mode.name)));
    }
    let played_by = if bot { PlayedBy::Bot } else { PlayedBy::Human };
    Ok(GameSetup { game, mode, first_level: start_at, level, players, played_by, shaders })
}

fn level_checker(game: &Game) -> Result<fn(&Source) -> CheckResult, UsageError> {
    game.check.ok_or_else(|| {
        let others: Vec<&str> =
            GAMES.iter().filter(|game| game.check.is_some()).map(|game| game.name).collect();
        UsageError(format!("{} has no level files; these games do: {}", game.name, others.join(", ")))
    })
}
