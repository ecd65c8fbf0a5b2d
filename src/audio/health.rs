//! Tells a working stream from one that has failed, panicked or stalled.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use anyhow::{Result, bail, ensure};
use kira::backend::Renderer;

/// Longer than a wireless headset takes to wake. It counts checks, so a suspended program is no stall.
pub const MAX_IDLE_CHECKS: u32 = 10;

/// Shared by one stream's thread and the worker.
#[derive(Default)]
pub struct Health {
    failure: OnceLock<String>,
    /// Checks since the device last asked for samples.
    idle_checks: AtomicU32,
}

impl Health {
    /// The stream's callback. A panic must not leave it: through Core Audio, that would end the program.
    pub fn render(&self, renderer: &mut Renderer, samples: &mut [f32], channels: u16) {
        self.idle_checks.store(0, Ordering::Relaxed);
        let mix = AssertUnwindSafe(|| {
            renderer.on_start_processing();
            renderer.process(samples, channels);
        });
        if self.failure.get().is_some() || catch_unwind(mix).is_err() {
            self.fail("the mixer panicked");
            samples.fill(0.0);
        }
    }

    /// Only the first reason is kept.
    pub fn fail(&self, reason: impl ToString) {
        self.failure.get_or_init(|| reason.to_string());
    }

    pub fn check(&self) -> Result<()> {
        if let Some(reason) = self.failure.get() {
            bail!("{reason}");
        }
        let idle_checks = self.idle_checks.fetch_add(1, Ordering::Relaxed);
        ensure!(idle_checks < MAX_IDLE_CHECKS, "the audio device stopped asking for samples");
        Ok(())
    }
}
