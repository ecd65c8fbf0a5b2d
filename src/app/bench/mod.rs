//! `pentacade bench`

mod benchmark;
mod csv;
mod games;
mod machine;
mod plan;
mod report;
mod windowed;
mod workload;

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use self::benchmark::Benchmark;
use self::report::Report;
pub use self::workload::Workload;
use crate::canvas::Frame;
use crate::cli::args::Bench;
use crate::render::{Gpu, OffscreenRenderer};

pub fn run(args: &Bench) -> Result<()> {
    if args.games {
        return print(args, &games::measure()?);
    }
    let report = if args.headless { Some(headless(args)?) } else { windowed::run(args)? };
    report.map_or(Ok(()), |report| print(args, &report))
}

fn headless(args: &Bench) -> Result<Report> {
    let gpu = Gpu::without_window()?;
    let mut benchmark = Benchmark::new(args, gpu.info())?;
    let (mut offscreen, mut frame) = (OffscreenRenderer::new(gpu)?, Frame::default());
    while benchmark.frame(&mut frame).is_some() {
        benchmark.shown(&offscreen.draw(&frame)?);
    }
    benchmark.report(None)
}

fn print(args: &Bench, report: &(impl Serialize + Display)) -> Result<()> {
    let text = if args.json { serde_json::to_string(report)? } else { report.to_string() };
    Ok(writeln!(io::stdout(), "{text}")?)
}
