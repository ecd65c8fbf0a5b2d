//! What the benchmark prints, as text or as JSON.

use std::fmt;

use serde::{Serialize, Serializer};

use super::machine::Machine;
use super::plan::Run;
use super::search::Found;
use super::{BenchOptions, Step};
use crate::app::common::{FrameTiming, Stats, Summary, TailFigure};
use crate::base::counted;
use crate::render::{DrawCalls, Letterbox, RenderStats};
use crate::window::PresentMode;

pub struct Outcome {
    /// One for each count. A search has one, for the count that it found.
    pub reports: Vec<Report>,
    /// What a search has found so far, and a report of each of its tries.
    pub search: Option<(Found, Vec<Report>)>,
    pub was_stopped: bool,
}

#[derive(Serialize)]
pub struct Report {
    pub items: u32,
    pub frames: usize,
    /// Whether a run of a set length was stopped before its end.
    pub stopped: bool,
    pub caught: u64,
    pub frame_ms: Stats,
    /// Those of `frame_ms` that the frames cannot support. They stay numbers, which scripts expect.
    pub too_few_frames_for: Vec<&'static str>,
    /// The median frame of each run.
    pub runs_ms: Vec<f32>,
    pub cpu_ms: CpuTimes,
    pub gpu_ms: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copy_ms: Option<f32>,
    pub peak_rss_mib: Option<u64>,
    #[serde(flatten)]
    pub found: Option<Found>,
    #[serde(flatten)]
    pub setting: Setting,
    #[serde(skip)]
    pub timings: Vec<FrameTiming>,
}

/// What all the counts have in common.
#[derive(Clone, Serialize)]
pub struct Setting {
    pub step: Step,
    pub present_mode: &'static str,
    pub draws: DrawCalls,
    pub bytes_per_sprite: usize,
    pub window: [u32; 2],
    /// The part of it that is drawn on.
    pub canvas: [u32; 2],
    pub item_size: f32,
    #[serde(flatten)]
    pub machine: Machine,
}

impl Setting {
    pub fn new(
        options: &BenchOptions,
        present_mode: Option<PresentMode>,
        steady: &RenderStats,
        machine: Machine,
    ) -> Self {
        Self {
            step: options.step,
            present_mode: present_mode.map_or("none", PresentMode::name),
            draws: steady.draws,
            bytes_per_sprite: steady.sprite_bytes / steady.sprites.max(1),
            window: steady.size.into(),
            canvas: Letterbox::new(steady.size).size.into(),
            item_size: options.item_size,
            machine,
        }
    }
}

/// Milliseconds, in the order of [`FrameTiming::PARTS`].
pub struct CpuTimes(pub [f32; 5]);

impl Serialize for CpuTimes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(FrameTiming::PARTS.into_iter().zip(self.0))
    }
}

impl fmt::Display for CpuTimes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let parts = FrameTiming::PARTS.iter().zip(self.0).map(|(name, ms)| format!("{name} {ms:.3}"));
        write!(out, "{} ms", parts.collect::<Vec<_>>().join(", "))
    }
}

/// The shortest and the longest.
pub fn extremes(times: &[f32]) -> [f32; 2] {
    [f32::min, f32::max].map(|pick| times.iter().copied().reduce(pick).unwrap_or(0.0))
}

impl Report {
    /// The frames of all the `runs` together, which have one count. `None` if there are none.
    pub fn new(setting: &Setting, runs: &[Run], stopped: bool) -> Option<Self> {
        let timings = Vec::from_iter(runs.iter().flat_map(|run| &run.timings).copied());
        let (Summary { frame, cpu, gpu, copy }, last) = (Summary::of(timings.iter())?, runs.last()?);
        Some(Self {
            items: last.items,
            frames: timings.len(),
            stopped,
            caught: runs.iter().map(|run| run.caught).sum(),
            frame_ms: frame,
            too_few_frames_for: frame
                .tail()
                .filter(|figure| timings.len() < figure.min_frames)
                .map(|figure| figure.name)
                .collect(),
            runs_ms: runs.iter().map(|run| run.frame_ms().median).collect(),
            cpu_ms: CpuTimes(cpu),
            gpu_ms: gpu,
            copy_ms: copy,
            peak_rss_mib: last.peak_rss_mib,
            found: None,
            setting: setting.clone(),
            timings,
        })
    }

    /// The milliseconds of step, batch and upload.
    pub fn sprite_path_ms(&self) -> f32 {
        self.cpu_ms.0[..3].iter().sum()
    }

    /// Whether there are frames enough for it.
    pub fn supports(&self, figure: &TailFigure) -> bool {
        !self.too_few_frames_for.contains(&figure.name)
    }

    /// Names each figure that needs more frames, if there is one.
    pub fn lacking(&self) -> Option<String> {
        let lacking = self.frame_ms.tail().filter(|figure| !self.supports(figure));
        let lacking =
            Vec::from_iter(lacking.map(|figure| format!("{} (needs {})", figure.name, figure.min_frames)));
        (!lacking.is_empty()).then(|| format!("too few frames for {}", lacking.join(", ")))
    }

    fn write_frame(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Stats { median, mean, max, .. } = self.frame_ms;
        write!(out, "frame:    median {median:.3}, mean {mean:.3}")?;
        for figure in self.frame_ms.tail().filter(|figure| self.supports(figure)) {
            write!(out, ", {} {:.3}", figure.name, figure.ms)?;
        }
        writeln!(out, ", max {max:.3} ms")?;
        if let Some(lacking) = self.lacking() {
            writeln!(out, "          {lacking}")?;
        }
        if let runs @ 2.. = self.runs_ms.len() {
            let [least, most] = extremes(&self.runs_ms);
            let spread = 100.0 * (most - least) / median;
            writeln!(
                out,
                "repeats:  {runs} medians from {least:.3} to {most:.3} ms, a spread of {spread:.1}%"
            )?;
        }
        Ok(())
    }
}

impl Setting {
    /// The target's size, and the canvas's if that is less.
    pub fn size(&self) -> String {
        let [window, canvas] = [self.window, self.canvas].map(|[width, height]| format!("{width}x{height}"));
        if window == canvas { window } else { format!("{canvas} within {window}") }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { machine, present_mode, draws, bytes_per_sprite: bytes, .. } = self;
        writeln!(out, "{machine}\ntarget:   {}, present mode {present_mode}", self.size())?;
        writeln!(out, "step:     on the {}", self.step.name())?;
        write!(out, "draws:    {} for sprites at {bytes} bytes each, {} for text", draws.sprites, draws.text)
    }
}

/// Without its setting.
impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { items, caught, setting: Setting { item_size, step, .. }, .. } = self;
        let (frames, stopped) =
            (counted(self.frames, "frame", "frames"), if self.stopped { ", stopped early" } else { "" });
        writeln!(
            out,
            "run:      {} of {item_size} px, {frames}{stopped}, {caught} caught",
            counted(*items as usize, "item", "items")
        )?;
        if let Some(mib) = self.peak_rss_mib {
            writeln!(out, "memory:   {mib} MiB at most")?;
        }
        self.write_frame(out)?;
        match self.gpu_ms {
            Some(ms) => writeln!(out, "gpu:      {ms:.3} ms")?,
            None => writeln!(out, "gpu:      not timed: the adapter gives no true time here")?,
        }
        write!(out, "cpu:      {}", self.cpu_ms)?;
        if *step == Step::Cpu {
            let sprite_path = self.sprite_path_ms();
            write!(out, "\nan item:  {:.2} ns to step, batch and upload", sprite_path * 1e6 / *items as f32)?;
            if let Some(ms) = self.copy_ms {
                write!(out, ", which is {:.2} times a plain copy ({ms:.3} ms)", sprite_path / ms)?;
            }
        } else if let Some(ms) = self.copy_ms {
            write!(out, "\na copy:   {ms:.3} ms")?;
        }
        self.found.iter().try_for_each(|found| write!(out, "\n{found}"))
    }
}

impl fmt::Display for Found {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { target_hz: hz, max_items_range: [low, high], .. } = *self;
        if !self.stable {
            let advice = "Close other programs, and run it again";
            write!(
                out,
                "unstable: the tries disagree, and put the limit for {hz} Hz between {low} and {high} items. {advice}"
            )
        } else if low == 0 {
            write!(out, "not even one item holds {hz} Hz")
        } else if low == high {
            write!(out, "{low} items hold {hz} Hz, and no more can be run here")
        } else {
            write!(out, "{low} items hold {hz} Hz; the limit is between {low} and {high}")
        }
    }
}
