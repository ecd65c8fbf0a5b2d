//! What the benchmark runs on.

use std::{env, fmt, fs};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::Step;
use crate::render::AdapterInfo;

/// An item, its instance, three frames of it on their way to the GPU, and the baseline's copy, with room to grow.
const BYTES_PER_ITEM: u64 = 100;
/// An interactive run also draws its overlay.
const SPARE_SPRITES: u64 = 4096;

#[derive(Clone, Serialize)]
pub struct Machine {
    adapter: String,
    backend: &'static str,
    driver: String,
    software_adapter: bool,
    cpu: String,
    os: String,
    version: &'static str,
    /// When the report was made, as in RFC 3339.
    date: String,
}

impl Machine {
    pub fn new(adapter: &AdapterInfo) -> Self {
        let release = fs::read_to_string("/proc/sys/kernel/osrelease").unwrap_or_default();
        Self {
            adapter: adapter.name.clone(),
            backend: adapter.backend,
            driver: adapter.driver.clone(),
            software_adapter: adapter.is_software,
            cpu: linux_fact("/proc/cpuinfo", "model name")
                .or_else(|| env::var("PROCESSOR_IDENTIFIER").ok())
                .unwrap_or_else(|| env::consts::ARCH.to_owned()),
            os: format!("{} {} {release}", env::consts::OS, env::consts::ARCH).trim().to_owned(),
            version: env!("CARGO_PKG_VERSION"),
            date: chrono::Local::now().to_rfc3339_opts(chrono::SecondsFormat::Secs, true),
        }
    }

    /// Each fact with its name, for a table.
    pub fn facts(&self) -> [(&'static str, String); 6] {
        let software = if self.software_adapter { ", in software" } else { "" };
        [
            ("Adapter", format!("{}{software}", self.adapter)),
            ("Backend and driver", format!("{}, {}", self.backend, self.driver)),
            ("CPU", self.cpu.clone()),
            ("System", self.os.clone()),
            ("Pentacade", self.version.to_owned()),
            ("Date", self.date.clone()),
        ]
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { adapter, backend, driver, cpu, os, version, date, .. } = self;
        let software = if self.software_adapter { ", in software" } else { "" };
        writeln!(out, "pentacade {version} on {cpu}, {os}, at {date}")?;
        write!(out, "adapter:  {adapter}{software} ({backend}, {driver})")
    }
}

/// The most items that can be run.
pub struct Limit {
    pub items: u32,
    reason: String,
}

impl Limit {
    pub fn check(&self, wanted: u32) -> Result<()> {
        ensure!(wanted <= self.items, "{}", self.reason);
        Ok(())
    }
}

/// The lesser of the adapter's limit and the memory's. It is an error if the adapter cannot take that `step`.
pub fn limit(adapter: &AdapterInfo, step: Step) -> Result<Limit> {
    let AdapterInfo { name, backend, max_sprites, max_computed_sprites, .. } = adapter;
    let (most, verb) = match step {
        Step::Cpu => (*max_sprites, "draws"),
        Step::Gpu => {
            let lacks =
                || format!("{name} has no compute shaders on {backend}, so only the CPU can step the items");
            (max_computed_sprites.with_context(lacks)?.min(*max_sprites), "steps")
        }
    };
    let most = most - SPARE_SPRITES;
    let reason = format!("{name} {verb} at most {most} items at once");
    Ok(match linux_kib("/proc/meminfo", "MemAvailable").map(|kib| kib * 1024 / BYTES_PER_ITEM) {
        Some(kept) if kept < most => Limit {
            items: kept as u32,
            reason: format!("the free memory holds at most {kept} items; {reason}"),
        },
        _ => Limit { items: most as u32, reason },
    })
}

pub fn peak_memory_mib() -> Option<u64> {
    linux_kib("/proc/self/status", "VmHWM").map(|kib| kib / 1024)
}

fn linux_kib(path: &str, name: &str) -> Option<u64> {
    linux_fact(path, name)?.trim_end_matches(" kB").parse().ok()
}

fn linux_fact(path: &str, name: &str) -> Option<String> {
    let text = fs::read_to_string(path).ok()?;
    Some(text.lines().find(|line| line.starts_with(name))?.split_once(':')?.1.trim().to_owned())
}
