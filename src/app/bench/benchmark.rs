//! The workload, timed: the same in a window and without one.

use std::hint::black_box;

use anyhow::{Context, Result};

use super::csv::Csv;
use super::plan::Plan;
use super::report::Report;
use super::{BenchOptions, Workload, machine};
use crate::app::common::{FrameTimer, PerfOverlay};
use crate::canvas::{Canvas, Frame, Instance};
use crate::render::{AdapterInfo, RenderStats};
use crate::window::PresentMode;

pub struct Benchmark<'a> {
    options: &'a BenchOptions,
    adapter: AdapterInfo,
    max_items: u32,
    workload: Workload,
    /// `None` for an interactive run, whose frames go to the overlay.
    plan: Option<Plan>,
    pub overlay: PerfOverlay,
    timer: FrameTimer,
    csv: Option<Csv>,
    /// What `--baseline` copies from and to.
    copy_buffers: [Vec<u8>; 2],
    latest: RenderStats,
}

impl<'a> Benchmark<'a> {
    pub fn new(options: &'a BenchOptions, adapter: AdapterInfo) -> Result<Self> {
        let max_items = machine::max_items(&adapter, options.items)?;
        Ok(Self {
            options,
            adapter,
            max_items,
            csv: options.csv.as_deref().map(Csv::create).transpose()?,
            workload: Workload::new(options.items, options.item_size),
            plan: Plan::new(options, max_items),
            overlay: PerfOverlay::default(),
            timer: FrameTimer::default(),
            copy_buffers: Default::default(),
            latest: RenderStats::default(),
        })
    }

    pub fn is_interactive(&self) -> bool {
        self.plan.is_none()
    }

    pub fn items(&self) -> u32 {
        self.workload.count()
    }

    pub fn set_items(&mut self, items: u32) {
        self.workload.resize(items.clamp(1, self.max_items));
    }

    /// Steps and batches every item. `None` once the plan is done.
    pub fn frame<'f>(&mut self, frame: &'f mut Frame) -> Option<Canvas<'f>> {
        self.timer.begin();
        while let Some(timing) = self.timer.finished() {
            let counts = self.plan.as_mut().is_none_or(|plan| plan.record(timing));
            if let Some(csv) = self.csv.as_mut().filter(|_| counts) {
                csv.write(&timing);
            }
            if self.plan.is_none() {
                self.overlay.record(timing);
            }
        }
        if let Some(plan) = &self.plan {
            self.workload.resize(plan.items()?);
        }
        if self.options.baseline {
            let [from, to] = &mut self.copy_buffers;
            // Not zeros, which would all be one page of memory.
            from.resize(self.workload.count() as usize * size_of::<Instance>(), 1);
            to.resize(from.len(), 1);
            self.timer.copy(|| black_box(to).copy_from_slice(from));
        }

        self.timer.step(|| self.workload.step());
        Some(self.timer.batch(|| self.workload.batch(frame)))
    }

    pub fn presented(&mut self, stats: &RenderStats) {
        self.timer.presented(stats);
        self.latest = *stats;
    }

    /// Puts the rows so far in their file. It does nothing the second time.
    pub fn finish_csv(&mut self) -> Result<()> {
        self.csv.take().map_or(Ok(()), Csv::finish)
    }

    /// Of the frames so far. `present_mode` is `None` without a window.
    pub fn report(self, present_mode: Option<PresentMode>) -> Result<Report> {
        const TOO_SOON: &str = "the benchmark was stopped before its first timed frame";
        let (items, timings, max) = match &self.plan {
            Some(plan) => plan.outcome().map(|(trial, max)| (trial.items, trial.timings.clone(), max)),
            None => Some((self.items(), self.overlay.recent().copied().collect(), None)),
        }
        .context(TOO_SOON)?;
        let report =
            Report::new(self.options, self.adapter, present_mode, &self.latest, items, &timings, max);
        let mut report = report.context(TOO_SOON)?;
        report.stopped = self.plan.is_some_and(|plan| !plan.is_done());
        Ok(report)
    }
}
