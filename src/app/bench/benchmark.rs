//! The workload, timed: the same in a window and without one.

use std::collections::VecDeque;
use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use glam::UVec2;
use image::RgbImage;

use super::csv::Csv;
use super::machine::{self, Machine};
use super::plan::{Plan, Run};
use super::report::{Outcome, Report, Setting};
use super::{BenchOptions, Step, Workload};
use crate::app::common::{FrameTimer, PerfOverlay};
use crate::canvas::{Canvas, Frame, Instance, SCREEN};
use crate::render::{AdapterInfo, Letterbox, RenderStats};
use crate::window::PresentMode;

const STATUS_INTERVAL: Duration = Duration::from_secs(3);

pub struct Benchmark {
    pub options: BenchOptions,
    pub adapter: AdapterInfo,
    /// `None` without a window.
    pub present_mode: Option<PresentMode>,
    pub overlay: PerfOverlay,
    /// The last frame, once the benchmark has stopped, if it was asked for.
    pub picture: Option<RgbImage>,
    /// `None` for an interactive run, whose frames go to the overlay.
    plan: Option<Plan>,
    items: u32,
    /// `None` until the next frame starts a run.
    workload: Option<Workload>,
    /// How many runs have started.
    run: u32,
    /// The run and the count of each frame whose times have yet to arrive, oldest first.
    in_flight: VecDeque<(u32, u32)>,
    frames_in_run: u64,
    /// What an interactive run had caught when it stopped.
    caught: u64,
    size: UVec2,
    timer: FrameTimer,
    status_shown: Instant,
    csv: Option<Csv>,
    /// What `--baseline` copies from and to.
    copy_buffers: [Vec<u8>; 2],
    /// The last frame that was not the first of its run, which has more to upload.
    steady: RenderStats,
}

impl Benchmark {
    pub fn new(options: &BenchOptions, adapter: AdapterInfo) -> Result<Self> {
        let limit = machine::limit(&adapter, options.step)?;
        options.counts.iter().try_for_each(|&items| limit.check(items))?;
        Ok(Self {
            options: options.clone(),
            adapter,
            present_mode: None,
            overlay: PerfOverlay::default(),
            picture: None,
            plan: Plan::new(options, limit.items),
            items: options.counts.first().copied().unwrap_or(1),
            workload: None,
            run: 0,
            in_flight: VecDeque::new(),
            frames_in_run: 0,
            caught: 0,
            size: options.size,
            timer: FrameTimer::default(),
            status_shown: Instant::now(),
            csv: options.csv.as_deref().map(Csv::create).transpose()?,
            copy_buffers: Default::default(),
            steady: RenderStats::default(),
        })
    }

    pub fn is_interactive(&self) -> bool {
        self.plan.is_none()
    }

    pub fn has_frames(&self) -> bool {
        self.overlay.recent().next().is_some()
    }

    pub fn items(&self) -> u32 {
        self.items
    }

    /// Starts an interactive run again, with as many of `items` as the machine allows.
    pub fn change(&mut self, items: u32, step: Step) -> Result<()> {
        self.workload = None;
        self.items = items.clamp(1, machine::limit(&self.adapter, step)?.items.max(1));
        self.options.step = step;
        Ok(())
    }

    /// Steps and batches every item, for a target of `size` pixels. `None` once the plan is done.
    pub fn frame<'f>(
        &mut self,
        frame: &'f mut Frame,
        size: UVec2,
        caught_on_gpu: impl FnOnce() -> Result<u64>,
    ) -> Result<Option<Canvas<'f>>> {
        self.timer.begin();
        self.collect_times();
        if self.plan.as_ref().is_some_and(Plan::is_run_over) {
            self.end_run(caught_on_gpu)?;
        }
        let Some(items) = self.plan.as_ref().map_or(Some(self.items), Plan::items) else { return Ok(None) };
        // Frames of two sizes must not be mixed, and a window can reach its size late.
        let is_resized = std::mem::replace(&mut self.size, size) != size;
        let workload = self.workload.take().filter(|_| !is_resized);
        let mut workload = workload.unwrap_or_else(|| self.start_run(items));
        self.in_flight.push_back((self.run, items));
        if self.status_shown.elapsed() > STATUS_INTERVAL {
            self.show_status();
        }

        if self.options.baseline {
            let [from, to] = &mut self.copy_buffers;
            // Not zeros, which would all be one page of memory.
            from.resize(items as usize * size_of::<Instance>(), 1);
            to.resize(from.len(), 1);
            self.timer.copy(|| black_box(to).copy_from_slice(from));
        }
        let mut canvas = frame.begin();
        if self.plan.as_mut().is_none_or(Plan::begin_frame) {
            self.timer.step(|| workload.step());
        }
        self.timer.batch(|| workload.draw(&mut canvas));
        self.workload = Some(workload);
        Ok(Some(canvas))
    }

    fn collect_times(&mut self) {
        while let Some(timing) = self.timer.finished() {
            let Some((run, items)) = self.in_flight.pop_front() else { return };
            let counts = self.plan.as_mut().is_none_or(|plan| run == self.run && plan.record(timing));
            if let Some(csv) = self.csv.as_mut().filter(|_| counts) {
                csv.write(items, &timing);
            }
            if self.plan.is_none() && run == self.run {
                self.overlay.record(timing);
            }
        }
    }

    fn start_run(&mut self, items: u32) -> Workload {
        self.run += 1;
        self.frames_in_run = 0;
        self.overlay.reset();
        self.plan.iter_mut().for_each(Plan::restart_run);
        self.show_status();
        let units = self.options.item_size / Letterbox::new(self.size).pixels_per_unit();
        Workload::new(items, units.min(SCREEN.max.y), self.options.step)
    }

    fn end_run(&mut self, caught_on_gpu: impl FnOnce() -> Result<u64>) -> Result<()> {
        let Some(workload) = self.workload.take() else { return Ok(()) };
        self.caught = workload.caught().map_or_else(caught_on_gpu, Ok)?;
        if let Some(plan) = &mut self.plan {
            plan.end_run(self.caught, machine::peak_memory_mib());
        }
        Ok(())
    }

    fn show_status(&mut self) {
        self.status_shown = Instant::now();
        if let Some(plan) = &self.plan {
            log::info!("{}", plan.status());
        }
    }

    pub fn presented(&mut self, stats: &RenderStats) {
        self.timer.presented(stats);
        self.frames_in_run += 1;
        if self.frames_in_run > 1 || self.steady.sprites == 0 {
            self.steady = *stats;
        }
    }

    /// Call it after the last frame, while there is still a device to read from.
    pub fn stop(
        &mut self,
        caught_on_gpu: impl FnOnce() -> Result<u64>,
        last_frame: impl FnOnce() -> Result<RgbImage>,
    ) -> Result<()> {
        self.end_run(caught_on_gpu)?;
        let is_wanted = self.options.screenshot.is_some() && self.run > 0;
        self.picture = is_wanted.then(last_frame).transpose()?;
        Ok(())
    }

    /// Puts the rows so far in their file. It does nothing the second time.
    pub fn finish_csv(&mut self) -> Result<()> {
        self.csv.take().map_or(Ok(()), Csv::finish)
    }

    /// What the frames so far come to.
    pub fn outcome(&self) -> Result<Outcome> {
        let timings = self.overlay.recent().copied().collect();
        let shown = [Run {
            items: self.items,
            timings,
            is_whole: true,
            caught: self.caught,
            peak_rss_mib: machine::peak_memory_mib(),
        }];
        let runs = self.plan.as_ref().map_or(&shown[..], Plan::runs);
        let last = runs.last().context("the benchmark was stopped before its first timed frame")?;
        let was_stopped = self.plan.as_ref().is_some_and(|plan| plan.items().is_some());
        let setting =
            Setting::new(&self.options, self.present_mode, &self.steady, Machine::new(&self.adapter));
        let Some(found) = self.plan.as_ref().and_then(Plan::found) else {
            let is_cut = |runs: &[Run]| runs.iter().filter(|run| run.is_whole).count() < self.options.repeats;
            let counts = runs.chunk_by(|one, next| one.items == next.items);
            let reports = counts.filter_map(|runs| Report::new(&setting, runs, is_cut(runs))).collect();
            return Ok(Outcome { reports, search: None, was_stopped });
        };

        let report = |run: &Run| Report::new(&setting, std::slice::from_ref(run), was_stopped);
        let chosen = runs.iter().rfind(|run| run.items == found.max_items.max(1)).unwrap_or(last);
        let answer = (!was_stopped).then(|| found.clone());
        let reports = Vec::from_iter(report(chosen).map(|report| Report { found: answer, ..report }));
        Ok(Outcome { reports, search: Some((found, runs.iter().filter_map(report).collect())), was_stopped })
    }
}
