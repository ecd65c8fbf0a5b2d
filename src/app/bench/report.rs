//! What the benchmark prints, as text or as JSON.

use std::fmt;

use serde::{Serialize, Serializer};

use super::machine::{self, Machine};
use super::{BenchOptions, Length};
use crate::app::common::{FrameTiming, Stats, Summary};
use crate::render::{AdapterInfo, DrawCalls, RenderStats};
use crate::window::PresentMode;

#[derive(Serialize)]
pub struct Report {
    items: u32,
    frames: usize,
    /// Whether a run of a set length was stopped before its end.
    pub stopped: bool,
    present_mode: &'static str,
    draws: DrawCalls,
    bytes_per_sprite: usize,
    frame_ms: Stats,
    cpu_ms: CpuTimes,
    gpu_ms: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    copy_ms: Option<f32>,
    peak_rss_mib: Option<u64>,
    window: [u32; 2],
    item_size: f32,
    #[serde(flatten)]
    found: Option<Found>,
    #[serde(flatten)]
    machine: Machine,
}

#[derive(Serialize)]
struct Found {
    target_hz: f32,
    max_items: u32,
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

impl Report {
    /// `None` if there are no timings. `max` is what a search found.
    pub fn new(
        options: &BenchOptions,
        adapter: AdapterInfo,
        present_mode: Option<PresentMode>,
        stats: &RenderStats,
        items: u32,
        timings: &[FrameTiming],
        max: Option<u32>,
    ) -> Option<Self> {
        let Summary { frame, cpu, gpu, copy } = Summary::of(timings.iter())?;
        Some(Self {
            items,
            frames: timings.len(),
            stopped: false,
            present_mode: present_mode.map_or("none", PresentMode::name),
            draws: stats.draws,
            bytes_per_sprite: stats.sprite_bytes / stats.sprites.max(1),
            frame_ms: frame,
            cpu_ms: CpuTimes(cpu),
            gpu_ms: gpu,
            copy_ms: copy,
            peak_rss_mib: machine::peak_memory_mib(),
            window: stats.size.into(),
            item_size: options.item_size,
            found: match (options.length, max) {
                (Some(Length::FindMax(target_hz)), Some(max_items)) => Some(Found { target_hz, max_items }),
                _ => None,
            },
            machine: Machine::new(adapter),
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { items, frames, item_size, window: [width, height], present_mode, draws, .. } = self;
        let (Stats { median, mean, p99 }, bytes) = (self.frame_ms, self.bytes_per_sprite);
        let sprite_path: f32 = self.cpu_ms.0[..3].iter().sum();
        writeln!(out, "{}", self.machine)?;
        let stopped = if self.stopped { ", stopped early" } else { "" };
        writeln!(out, "run:      {items} items of {item_size} px, {frames} frames{stopped}")?;
        writeln!(out, "target:   {width}x{height}, present mode {present_mode}")?;
        writeln!(
            out,
            "draws:    {} for sprites at {bytes} bytes each, {} for text",
            draws.sprites, draws.text
        )?;
        if let Some(mib) = self.peak_rss_mib {
            writeln!(out, "memory:   {mib} MiB at most")?;
        }
        writeln!(out, "frame:    median {median:.3}, mean {mean:.3}, p99 {p99:.3} ms")?;
        match self.gpu_ms {
            Some(ms) => writeln!(out, "gpu:      {ms:.3} ms")?,
            None => writeln!(out, "gpu:      not timed: the adapter has no timestamp queries")?,
        }
        writeln!(out, "cpu:      {}", self.cpu_ms)?;
        write!(out, "an item:  {:.2} ns to step, batch and upload", sprite_path * 1e6 / *items as f32)?;
        if let Some(ms) = self.copy_ms {
            write!(out, ", which is {:.2} times a plain copy ({ms:.3} ms)", sprite_path / ms)?;
        }
        match self.found {
            Some(Found { target_hz, max_items: 0 }) => {
                write!(out, "\nnot even one item holds {target_hz} Hz")
            }
            Some(Found { target_hz, max_items }) => write!(out, "\n{max_items} items hold {target_hz} Hz"),
            None => Ok(()),
        }
    }
}
