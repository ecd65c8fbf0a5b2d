//! The benchmark: thousands of falling items, or each game at its busiest.

mod benchmark;
mod compare;
mod csv;
mod effects;
mod games;
mod html;
mod machine;
mod plan;
mod report;
mod search;
mod window;
mod workload;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use glam::UVec2;
use serde::{Deserialize, Serialize};

use self::benchmark::Benchmark;
pub use self::compare::compare;
pub use self::effects::measure_effects;
pub use self::games::measure_games;
use self::report::Report;
pub use self::window::BenchApp;
pub use self::workload::Workload;
use super::UsageError;
use super::common::{files, images};
use crate::base::StopSignal;
use crate::canvas::Frame;
use crate::render::{Letterbox, OffscreenRenderer};

pub const DEFAULT_ITEMS: u32 = 10_000;
/// In pixels.
pub const DEFAULT_ITEM_SIZE: f32 = 16.0;
const MAX_COUNTS: usize = 64;
/// The length of a run that is given none, and cannot be interactive.
const DEFAULT_LENGTH: Length = Length::Frames(300);

#[derive(Clone)]
pub struct BenchOptions {
    /// Each count gets a report. There is at least one.
    pub counts: Vec<u32>,
    /// How many runs each count gets.
    pub repeats: usize,
    /// In pixels, as is `size`.
    pub item_size: f32,
    pub size: UVec2,
    pub full_screen: bool,
    pub step: Step,
    /// Without one, see [`BenchOptions::run_length`].
    pub length: Option<Length>,
    pub headless: bool,
    /// Whether to time a plain copy of the instances too.
    pub baseline: bool,
    pub csv: Option<PathBuf>,
    pub html: Option<PathBuf>,
    pub screenshot: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub enum Length {
    Frames(usize),
    Seconds(f32),
    /// Until it has found the most items that hold this frame rate, in Hz.
    FindMax(f32),
}

/// What moves the items, and tests them against the tray.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "UPPERCASE")]
pub enum Step {
    #[default]
    Cpu,
    Gpu,
}

impl Step {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Default for BenchOptions {
    fn default() -> Self {
        Self {
            counts: vec![DEFAULT_ITEMS],
            repeats: 1,
            item_size: DEFAULT_ITEM_SIZE,
            size: crate::canvas::SCREEN.size().as_uvec2(),
            full_screen: false,
            step: Step::Cpu,
            length: None,
            headless: false,
            baseline: false,
            csv: None,
            html: None,
            screenshot: None,
        }
    }
}

impl BenchOptions {
    /// `None` for an interactive run.
    fn run_length(&self) -> Option<Length> {
        self.length.or((self.headless || self.counts.len() > 1 || self.repeats > 1).then_some(DEFAULT_LENGTH))
    }

    fn check(&self) -> Result<(), UsageError> {
        let Self { counts, item_size, size, .. } = self;
        let repeated = counts.iter().enumerate().find(|&(index, count)| counts[..index].contains(count));
        let fault = if counts.len() > MAX_COUNTS {
            format!("--items takes at most {MAX_COUNTS} counts")
        } else if let Some((_, count)) = repeated {
            format!("--items has {count} twice; to run a count again, use --repeat")
        } else if counts.len() > 1 && matches!(self.length, Some(Length::FindMax(_))) {
            "--find-max starts from one count, so --items takes no list with it".to_owned()
        } else if *item_size > Letterbox::new(*size).size.y as f32 {
            format!(
                "an item of {item_size} pixels does not fit in the picture at --size {}x{}",
                size.x, size.y
            )
        } else {
            return Ok(());
        };
        Err(UsageError(fault))
    }
}

/// Gives `print` a report for each count. An interactive run that is closed at once has none.
pub fn run(options: &BenchOptions, print: impl FnOnce(&[Report]) -> Result<()>) -> Result<()> {
    options.check()?;
    let BenchOptions { csv, html, screenshot, .. } = options;
    files::check_outputs(&[("--csv", csv), ("--html", html), ("--screenshot", screenshot)], &[])?;
    let benchmark = if options.headless { Some(run_headless(options)?) } else { window::run(options)? };
    let Some(benchmark) = benchmark.filter(|benchmark| !benchmark.is_interactive() || benchmark.has_frames())
    else {
        return Ok(());
    };

    let outcome = benchmark.outcome()?;
    // The figures come first, so that a file that cannot be written does not lose them.
    let printed = print(&outcome.reports);
    if let Some(path) = html {
        files::write(path, html::page(&outcome).as_bytes())?;
    }
    if let Some((path, picture)) = screenshot.as_ref().zip(benchmark.picture.as_ref()) {
        images::save_png(path, picture)?;
    }
    printed?;
    ensure!(
        !outcome.was_stopped,
        "the benchmark was stopped before its last frame, so the report is of the frames so far"
    );
    Ok(())
}

fn run_headless(options: &BenchOptions) -> Result<Benchmark> {
    let signal = StopSignal::listen(|| ())?;
    let (mut offscreen, mut frame) = (OffscreenRenderer::open()?, Frame::default());
    let mut benchmark = Benchmark::new(options, offscreen.adapter())?;
    let mut draw_all = || {
        while !signal.has_come()
            && benchmark.frame(&mut frame, options.size, || offscreen.caught_on_gpu())?.is_some()
        {
            benchmark.presented(&offscreen.draw(&frame, options.size)?);
        }
        benchmark.stop(|| offscreen.caught_on_gpu(), || offscreen.picture())
    };
    draw_all().and(benchmark.finish_csv())?;
    Ok(benchmark)
}
