//! The benchmark: thousands of falling items, or each game at its busiest.

mod benchmark;
mod csv;
mod games;
mod machine;
mod plan;
mod report;
mod window;
mod workload;

use std::path::PathBuf;

use anyhow::Result;

use self::benchmark::Benchmark;
pub use self::games::measure_games;
use self::report::Report;
pub use self::workload::Workload;
use crate::canvas::Frame;
use crate::render::{Gpu, OffscreenRenderer};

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
    if !options.headless {
        return window::run(options);
    }
    let gpu = Gpu::without_window()?;
    let mut benchmark = Benchmark::new(options, gpu.info())?;
    let (mut offscreen, mut frame) = (OffscreenRenderer::new(gpu)?, Frame::default());
    while benchmark.frame(&mut frame).is_some() {
        benchmark.presented(&offscreen.draw(&frame)?);
    }
    benchmark.report(None).map(Some)
}
