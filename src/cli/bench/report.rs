//! What the benchmark prints, as text or as JSON.

use std::time::{Duration, Instant};
use std::{env, fmt, fs};

use serde::Serialize;

use crate::cli::args::Bench;
use crate::platform::window::Present;
use crate::platform::{AdapterFacts, Draws, Rendered};

pub struct Sample {
    pub started: Instant,
    pub step: Duration,
    pub batch: Duration,
    pub rendered: Rendered,
}

#[derive(Serialize)]
pub struct Report {
    items: usize,
    frames: usize,
    adapter: String,
    backend: &'static str,
    present_mode: &'static str,
    draws: Draws,
    bytes_per_sprite: usize,
    frame_ms: Spread,
    cpu_ms: CpuMedians,
    /// The GPU is not timed apart from the frame.
    gpu_ms: Option<f64>,
    peak_rss_mib: Option<u64>,
    version: &'static str,
    cpu: String,
    driver: String,
    software_adapter: bool,
    window: [u32; 2],
    item_size: f32,
}

#[derive(Debug, PartialEq, Serialize)]
struct Spread {
    median: f64,
    mean: f64,
    p99: f64,
}

#[derive(Serialize)]
struct CpuMedians {
    step: f64,
    batch: f64,
    upload: f64,
}

impl Report {
    /// The last of `samples`, of which there are two or more, only marks the end of the one before.
    pub fn new(args: &Bench, adapter: AdapterFacts, present: Present, samples: &[Sample]) -> Self {
        let timed = &samples[..samples.len() - 1];
        let median = |part: fn(&Sample) -> Duration| Spread::of(timed.iter().map(part)).median;
        let Rendered { draws, sprites, sprite_bytes, size, .. } = timed[timed.len() - 1].rendered;
        Self {
            items: sprites,
            frames: timed.len(),
            adapter: adapter.name,
            backend: adapter.backend,
            present_mode: present.name(),
            draws,
            bytes_per_sprite: sprite_bytes / sprites.max(1),
            frame_ms: Spread::of(samples.windows(2).map(|pair| pair[1].started - pair[0].started)),
            cpu_ms: CpuMedians {
                step: median(|sample| sample.step),
                batch: median(|sample| sample.batch),
                upload: median(|sample| sample.rendered.upload),
            },
            gpu_ms: None,
            peak_rss_mib: linux_fact("/proc/self/status", "VmHWM")
                .and_then(|kib| kib.trim_end_matches(" kB").parse::<u64>().ok())
                .map(|kib| kib / 1024),
            version: env!("CARGO_PKG_VERSION"),
            cpu: linux_fact("/proc/cpuinfo", "model name")
                .or_else(|| env::var("PROCESSOR_IDENTIFIER").ok())
                .unwrap_or_else(|| env::consts::ARCH.to_owned()),
            driver: adapter.driver,
            software_adapter: adapter.is_software,
            window: size.into(),
            item_size: args.item_size,
        }
    }
}

impl Spread {
    fn of(times: impl Iterator<Item = Duration>) -> Self {
        let mut times: Vec<Duration> = times.collect();
        times.sort();
        let ms = |time: Duration| time.as_nanos() as f64 / 1e6;
        Self {
            median: ms(times[times.len() / 2]),
            mean: ms(times.iter().sum::<Duration>() / times.len() as u32),
            p99: ms(times[(times.len() * 99).div_ceil(100) - 1]),
        }
    }
}

fn linux_fact(path: &str, name: &str) -> Option<String> {
    let text = fs::read_to_string(path).ok()?;
    Some(text.lines().find(|line| line.starts_with(name))?.split_once(':')?.1.trim().to_owned())
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { items, frames, item_size, window: [width, height], .. } = self;
        let Spread { median, mean, p99 } = self.frame_ms;
        let CpuMedians { step, batch, upload } = self.cpu_ms;
        let software = if self.software_adapter { ", in software" } else { "" };
        writeln!(
            out,
            "pentacade {}: {items} items of {item_size} px, {frames} frames, {width}x{height}",
            self.version
        )?;
        writeln!(
            out,
            "adapter: {}{software} ({}, {}, {})",
            self.adapter, self.backend, self.driver, self.present_mode
        )?;
        writeln!(out, "cpu:     {}", self.cpu)?;
        writeln!(
            out,
            "draws:   {} for sprites at {} bytes each, {} for text",
            self.draws.sprites, self.bytes_per_sprite, self.draws.text
        )?;
        if let Some(mib) = self.peak_rss_mib {
            writeln!(out, "memory:  {mib} MiB at most")?;
        }
        writeln!(out, "frame:   median {median:.3} ms, mean {mean:.3} ms, p99 {p99:.3} ms")?;
        write!(out, "cpu time: step {step:.3} ms, batch {batch:.3} ms, upload {upload:.3} ms (medians)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spread_has_the_median_the_mean_and_the_nearest_rank_p99() {
        let spread = Spread::of((1..=199).chain([1100]).rev().map(Duration::from_millis));
        assert_eq!(spread, Spread { median: 101.0, mean: 105.0, p99: 198.0 });
    }
}
