//! The benchmark: thousands of falling items, or each game at its busiest.

mod benchmark;
mod csv;
mod effects;
mod games;
mod machine;
mod plan;
mod report;
mod window;
mod workload;

use std::path::PathBuf;

use anyhow::Result;

use self::benchmark::Benchmark;
pub use self::effects::measure_effects;
pub use self::games::measure_games;
use self::report::Report;
pub use self::workload::Workload;
use super::common::files;
use crate::base::StopSignal;
use crate::canvas::Frame;
use crate::render::OffscreenRenderer;

pub struct BenchOptions {
    pub items: u32,
    /// In pixels.
    pub item_size: f32,
    /// `None` for an interactive run, or for a headless one of the default length.
    pub length: Option<Length>,
    pub headless: bool,
    /// Whether to time a plain copy of the instances too.
    pub baseline: bool,
    pub csv: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub enum Length {
    Frames(usize),
    Seconds(f32),
    /// Until it has found the most items that hold this frame rate, in Hz.
    FindMax(f32),
}

/// `None` for an interactive run that was closed with nothing to report.
pub fn run(options: &BenchOptions) -> Result<Option<Report>> {
    files::check_outputs(&[("--csv", &options.csv)], &[])?;
    if !options.headless {
        return window::run(options);
    }
    let signal = StopSignal::listen(|| ())?;
    let (mut offscreen, mut frame) = (OffscreenRenderer::open()?, Frame::default());
    let mut benchmark = Benchmark::new(options, offscreen.adapter())?;
    let mut drawn = Ok(());
    while drawn.is_ok() && !signal.has_come() && benchmark.frame(&mut frame).is_some() {
        drawn = offscreen.draw(&frame).map(|stats| benchmark.presented(&stats));
    }
    drawn.and(benchmark.finish_csv())?;
    benchmark.report(None).map(Some)
}
