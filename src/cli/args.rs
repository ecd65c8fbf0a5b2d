//! The command line. Scripts depend on it: add freely, and never rename or remove.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use chrono::NaiveDate;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use glam::UVec2;

use crate::app::arcade::DAILY_DATES;
use crate::app::bench::{DEFAULT_ITEM_SIZE, DEFAULT_ITEMS, Step};
use crate::engine::Game;
use crate::games::GAMES;
use crate::input::MAX_PLAYERS;
use crate::window::PresentMode;

const MAX_IMAGE_SIDE: u32 = 16_384;
/// What `check` takes in place of a game.
const SHADERS: &str = "shaders";

const NOT_FOR_GAMES: [&str; 9] =
    ["items", "item_size", "csv", "baseline", "repeat", "step", "full_screen", "html", "screenshot"];

/// Five small arcade games on one instanced draw. With no command, it opens the menu.
#[derive(Parser)]
#[command(name = "pentacade", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a game
    Play(Play),
    /// Play a game with no window and no sound, and print its state as JSON
    Sim(Sim),
    /// Watch a replay, check it, or draw pictures of it
    Replay(Replay),
    /// Play the day's pentathlon: a short round of each game, the same for everyone
    Daily {
        /// Play another day's rounds [default: today, in UTC]
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
        date: Option<NaiveDate>,
    },
    /// Validate level files, or a folder of ghost effects
    Check(Check),
    /// Time thousands of falling items. With no --frames or --seconds, keys add and remove them
    Bench(Bench),
    /// Edit the scared and dead ghosts' shaders, and see each change as you save
    Lab(Lab),
    /// Show the version, the graphics adapter, the audio device and the folders
    Info,
    /// Print a script that completes these commands in your shell
    Completions { shell: clap_complete::Shell },
    /// For the program's own use
    #[command(name = crate::app::trial::COMMAND, hide = true)]
    CompileEffect,
}

#[derive(Args)]
pub struct Setup {
    #[arg(value_parser = games(None).try_map(|name| find_game(&name).ok_or("not a game")))]
    pub game: &'static Game,
    /// The way to play it [default: classic]
    #[arg(long, value_name = "M", value_parser = modes())]
    pub mode: Option<String>,
    /// Start at this maze, chart, night, court or depth
    #[arg(long, value_name = "N", default_value = "1", value_parser = within(1..=u32::MAX), conflicts_with = "level")]
    pub start_at: u32,
    /// Play this level file instead of the built-in levels
    #[arg(long, value_name = "FILE")]
    pub level: Option<PathBuf>,
    /// The same seed and keys give the same game [default: 0 in sim, a new one each time in play]
    #[arg(long, value_name = "N", value_parser = within(0..=u64::MAX), allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// How many play
    #[arg(long, value_name = "N", default_value = "1", value_parser = within(1..=MAX_PLAYERS), allow_negative_numbers = true)]
    pub players: usize,
    /// Let the bot play, in every seat
    #[arg(long)]
    pub bot: bool,
    /// Use the ghost effects in this folder: ghost_scared.wgsl, ghost_dead.wgsl and the rest
    #[arg(long, value_name = "DIR")]
    pub shaders: Option<PathBuf>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Play {
    #[command(flatten)]
    pub setup: Setup,
    /// Race the run in this replay, on its own mode, level and seed
    #[arg(long, value_name = "REPLAY", conflicts_with_all = ["start_at", "level", "seed"])]
    pub race: Option<PathBuf>,
    /// How frames reach the monitor [default: as in the settings, which start at fifo]
    #[arg(long, value_name = "P")]
    pub present: Option<PresentMode>,
    /// Draw no more than this many frames a second
    #[arg(long, value_name = "HZ", value_parser = within(10.0..=10_000.0))]
    pub max_fps: Option<f64>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Sim {
    #[command(flatten)]
    pub setup: Setup,
    /// Run this many seconds of game time, at 120 ticks a second
    #[arg(long, value_name = "S", value_parser = within(0.0..=1_000_000.0))]
    pub seconds: f64,
    /// Press the keys in this script: lines such as `10 +left`, `130 -left`, `10 stick 0.5 0` and `20 p2 +left`
    #[arg(long, value_name = "FILE", conflicts_with = "bot")]
    pub keys: Option<PathBuf>,
    /// The simulated frame rate, which does not change the result
    #[arg(long, value_name = "HZ", default_value = "60", value_parser = within(1.0..=10_000.0))]
    pub fps: f64,
    /// Print a line after every tick
    #[arg(long)]
    pub trace: bool,
    /// Draw the last frame to this file
    #[arg(long, value_name = "PNG")]
    pub screenshot: Option<PathBuf>,
    /// Draw the last four seconds to this file, as a loop
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// The size of the screenshot and the GIF, in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    pub size: UVec2,
    /// Write the last run to this file, as a replay
    #[arg(long, value_name = "REPLAY")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Replay {
    /// A .replay file
    pub file: PathBuf,
    /// Play it to its end with no window, and print the last tick as JSON. Fails if it does not come out as recorded
    #[arg(long)]
    pub verify: bool,
    /// Start this many seconds in, or draw the pictures there [default: the start, and for pictures the end]
    #[arg(long, value_name = "S", value_parser = within(0.0..=1_000_000.0))]
    pub time: Option<f64>,
    /// Draw one frame to this file, with no window
    #[arg(long, value_name = "PNG")]
    pub screenshot: Option<PathBuf>,
    /// Draw the four seconds up to there to this file as a loop, with no window
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// The size of the screenshot and the GIF, in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    pub size: UVec2,
}

#[derive(Args)]
pub struct Check {
    /// A game that has level files, or `shaders`
    #[arg(value_name = "GAME", value_parser = games(Some(SHADERS)))]
    pub subject: String,
    /// Level files, or for `shaders` a folder
    #[arg(value_name = "FILE", required = true)]
    pub paths: Vec<PathBuf>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true, args_conflicts_with_subcommands = true)]
pub struct Bench {
    #[command(subcommand)]
    pub command: Option<BenchCommand>,
    /// How many items fall. Several counts, with commas between, make a sweep
    #[arg(long, value_name = "N", default_values_t = [DEFAULT_ITEMS], value_delimiter = ',', value_parser = item_count)]
    pub items: Vec<u32>,
    /// Run each count this many times, and report the spread
    #[arg(long, value_name = "N", default_value = "1", value_parser = within(1..=1000_usize), conflicts_with = "find_max")]
    pub repeat: usize,
    /// What moves the items and tests them against the tray
    #[arg(long, value_name = "S", default_value = "cpu")]
    pub step: Step,
    /// The size of the window or the texture, in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    pub size: UVec2,
    /// Fill the monitor
    #[arg(long, conflicts_with_all = ["size", "headless"])]
    pub full_screen: bool,
    /// Time this many frames, after ten of warm-up
    #[arg(long, value_name = "N", group = "plan", value_parser = within(1..=1_000_000_usize))]
    pub frames: Option<usize>,
    /// Time this many seconds, after one of warm-up
    #[arg(long, value_name = "S", group = "plan", value_parser = within(0.001..=3600.0_f32))]
    pub seconds: Option<f32>,
    /// Find the most items whose p99 holds this frame rate for 3 s, starting from --items
    #[arg(long, value_name = "HZ", group = "plan", value_parser = within(1.0..=10_000.0_f32))]
    pub find_max: Option<f32>,
    /// Time each game at its busiest instead, with no window
    #[arg(long, group = "plan", conflicts_with_all = NOT_FOR_GAMES)]
    pub games: bool,
    /// With --games, use the ghost effects in this folder
    #[arg(long, value_name = "DIR")]
    pub shaders: Option<PathBuf>,
    /// An item's width in pixels
    #[arg(long, value_name = "PX", default_value_t = DEFAULT_ITEM_SIZE, value_parser = within(1.0..=512.0_f32))]
    pub item_size: f32,
    /// Draw to a texture and wait for each frame, with no display [default: 300 frames]
    #[arg(long)]
    pub headless: bool,
    /// Also time a plain copy of 16 bytes an item, in every frame
    #[arg(long)]
    pub baseline: bool,
    /// Print the report as JSON, on one line for each count
    #[arg(long)]
    pub json: bool,
    /// Write a row for every timed frame to this file
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Write the report to this file too, as a page with charts
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Save the last frame to this file
    #[arg(long, value_name = "PNG")]
    pub screenshot: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum BenchCommand {
    /// Say whether the frame times in two files from --json really differ
    Compare {
        #[arg(value_name = "OLD.json")]
        old: PathBuf,
        #[arg(value_name = "NEW.json")]
        new: PathBuf,
        /// Print a line of JSON for each count
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Lab {
    /// The folder of ghost_scared.wgsl, ghost_dead.wgsl and the rest. Those two, if missing, are written [default: one beside the scores]
    #[arg(value_name = "DIR")]
    pub folder: Option<PathBuf>,
    /// Draw the lab to this file, with no window
    #[arg(long, value_name = "PNG")]
    pub screenshot: Option<PathBuf>,
    /// Start this many seconds in. A scare lasts 5 s, and then starts again
    #[arg(long, value_name = "S", value_parser = within(0.0..=3600.0_f32))]
    pub time: Option<f32>,
    /// Draw one whole scare to this file as a loop, with no window
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
}

impl ValueEnum for PresentMode {
    fn value_variants<'a>() -> &'a [Self] {
        strum::VariantArray::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let value = PossibleValue::new(self.name());
        Some(match self {
            Self::Fifo => value.alias("vsync").help("Vsync"),
            Self::Mailbox => value.help("The newest frame at each refresh, without tearing"),
            Self::Immediate => value.help("At once, which may tear"),
        })
    }
}

impl ValueEnum for Step {
    fn value_variants<'a>() -> &'a [Self] {
        strum::VariantArray::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Cpu => PossibleValue::new("cpu").help("The games' own falling code, on one thread"),
            Self::Gpu => PossibleValue::new("gpu").help("A compute shader"),
        })
    }
}

pub fn find_game(name: &str) -> Option<&'static Game> {
    GAMES.iter().copied().find(|game| game.name == name)
}

fn games(extra: Option<&'static str>) -> PossibleValuesParser {
    PossibleValuesParser::new(GAMES.iter().map(|game| game.name).chain(extra))
}

fn modes() -> PossibleValuesParser {
    let classic = PossibleValue::new("classic").help("Every game's default");
    let others = GAMES
        .iter()
        .flat_map(|game| game.modes[1..].iter().map(|mode| PossibleValue::new(mode.name).help(game.title)));
    PossibleValuesParser::new([classic].into_iter().chain(others))
}

fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("expected a number from {} to {}", range.start(), range.end()))
    }
}

/// Someone who types 10,000 means one count, not a sweep.
fn item_count(text: &str) -> Result<u32, String> {
    let hint = if text == "000" { "; a comma separates counts, so write 10000 and not 10,000" } else { "" };
    within(1..=u32::MAX)(text.trim()).map_err(|expected| expected + hint)
}

fn date(text: &str) -> Result<NaiveDate, String> {
    let date = text.parse().ok().filter(|date| DAILY_DATES.contains(date));
    date.ok_or_else(|| format!("expected a date from {} to {}", DAILY_DATES.start(), DAILY_DATES.end()))
}

fn size(text: &str) -> Result<UVec2, String> {
    let side = |text| within(1..=MAX_IMAGE_SIDE)(text).ok();
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("expected WIDTHxHEIGHT, each from 1 to {MAX_IMAGE_SIDE}"))
}
