//! What the benchmark runs on.

use std::{env, fmt, fs};

use anyhow::{Result, ensure};
use serde::Serialize;

use crate::render::AdapterInfo;

/// An item, its instance, three frames of it on their way to the GPU and one there, with room to grow.
const BYTES_PER_ITEM: u64 = 160;
/// An interactive run also draws its overlay.
const SPARE_SPRITES: u64 = 4096;

#[derive(Serialize)]
pub struct Machine {
    adapter: String,
    backend: &'static str,
    driver: String,
    software_adapter: bool,
    cpu: String,
    version: &'static str,
}

impl Machine {
    pub fn new(adapter: AdapterInfo) -> Self {
        Self {
            adapter: adapter.name,
            backend: adapter.backend,
            driver: adapter.driver,
            software_adapter: adapter.is_software,
            cpu: linux_fact("/proc/cpuinfo", "model name")
                .or_else(|| env::var("PROCESSOR_IDENTIFIER").ok())
                .unwrap_or_else(|| env::consts::ARCH.to_owned()),
            version: env!("CARGO_PKG_VERSION"),
        }
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { adapter, backend, driver, cpu, version, .. } = self;
        let software = if self.software_adapter { ", in software" } else { "" };
        writeln!(out, "pentacade {version} on {cpu}")?;
        write!(out, "adapter:  {adapter}{software} ({backend}, {driver})")
    }
}

/// The most items that the adapter and the memory allow. It is an error to want more.
pub fn max_items(adapter: &AdapterInfo, wanted: u32) -> Result<u32> {
    let (name, drawn) = (&adapter.name, adapter.max_sprites - SPARE_SPRITES);
    ensure!(u64::from(wanted) <= drawn, "{name} draws at most {drawn} items at once");
    let kept = linux_kib("/proc/meminfo", "MemAvailable").map_or(drawn, |kib| kib * 1024 / BYTES_PER_ITEM);
    ensure!(u64::from(wanted) <= kept, "the free memory holds at most {kept} items; {name} draws {drawn}");
    Ok(drawn.min(kept) as u32)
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
