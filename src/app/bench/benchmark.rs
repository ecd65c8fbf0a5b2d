//! The workload under a stopwatch: the same in a window and without one.

use std::hint::black_box;

use anyhow::{Context, Result};

use super::csv::Csv;
use super::plan::Plan;
use super::report::Report;
use super::{Workload, machine};
use crate::app::common::{FrameTimer, PerfOverlay};
use crate::canvas::{Canvas, Frame, Instance};
use crate::cli::args::Bench;
use crate::render::{AdapterInfo, RenderStats};
use crate::window::PresentMode;

pub struct Benchmark<'a> {
    args: &'a Bench,
    adapter: AdapterInfo,
    most_items: u32,
    workload: Workload,
    /// `None` for an interactive run, whose frames go to the meter.
    plan: Option<Plan>,
    pub overlay: PerfOverlay,
    timer: FrameTimer,
    csv: Option<Csv>,
    /// What `--baseline` copies from and to.
    spare: [Vec<u8>; 2],
    latest: RenderStats,
}

impl<'a> Benchmark<'a> {
    pub fn new(args: &'a Bench, adapter: AdapterInfo) -> Result<Self> {
        let most_items = machine::most_items(&adapter, args.items)?;
        Ok(Self {
            args,
            adapter,
            most_items,
            csv: args.csv.as_deref().map(Csv::create).transpose()?,
            workload: Workload::new(args.items, args.item_size),
            plan: Plan::new(args, most_items),
            overlay: PerfOverlay::default(),
            timer: FrameTimer::default(),
            spare: Default::default(),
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
        self.workload.resize(items.clamp(1, self.most_items));
    }

    /// Steps and batches every item. `None` once the plan is done.
    pub fn frame<'f>(&mut self, frame: &'f mut Frame) -> Option<Canvas<'f>> {
        self.timer.begin();
        while let Some(timing) = self.timer.finished() {
            let counts = self.plan.as_mut().is_none_or(|plan| plan.note(timing));
            if let Some(csv) = self.csv.as_mut().filter(|_| counts) {
                csv.write(&timing);
            }
            if self.plan.is_none() {
                self.overlay.note(timing);
            }
        }
        if let Some(plan) = &self.plan {
            self.workload.resize(plan.items()?);
        }
        if self.args.baseline {
            let [from, to] = &mut self.spare;
            // Not zeros, which would all be one page of memory.
            from.resize(self.workload.count() as usize * size_of::<Instance>(), 1);
            to.resize(from.len(), 1);
            self.timer.copy(|| black_box(to).copy_from_slice(from));
        }
        frame.is_timed = true;
        self.timer.step(|| self.workload.step());
        Some(self.timer.batch(|| self.workload.batch(frame)))
    }

    pub fn shown(&mut self, stats: &RenderStats) {
        self.timer.shown(stats);
        self.latest = *stats;
    }

    /// `present` is `None` without a window.
    pub fn report(self, present: Option<PresentMode>) -> Result<Report> {
        const STOPPED: &str = "the benchmark was stopped before its last frame";
        let items = self.items();
        self.csv.map(Csv::finish).transpose()?;
        let (items, timings, most) = match &self.plan {
            Some(plan) => plan.outcome().map(|(trial, most)| (trial.items, trial.timings.clone(), most)),
            None => Some((items, self.overlay.recent().copied().collect(), None)),
        }
        .context(STOPPED)?;
        Report::new(self.args, self.adapter, present, &self.latest, items, &timings, most).context(STOPPED)
    }
}
