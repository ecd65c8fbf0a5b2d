//! Finds and opens the system's default output.

use std::sync::Arc;

use anyhow::{Context, Result};
use kira::backend::Backend;
use kira::backend::cpal::cpal::default_host;
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait};
use kira::{AudioManager, AudioManagerSettings, Capacities};

use super::health::Health;

use super::limiter;
use super::stream::StreamBackend;

/// kira updates its fades once for each block of this many audio frames.
const BLOCK_FRAMES: usize = 128;

/// Where the worker gets its output.
pub trait Devices {
    type Backend: Backend;

    /// The stream reports to `health`.
    fn open(&mut self, health: Arc<Health>) -> Result<AudioManager<Self::Backend>>;
}

pub struct SystemDevices;

impl Devices for SystemDevices {
    type Backend = StreamBackend;

    fn open(&mut self, health: Arc<Health>) -> Result<AudioManager<StreamBackend>> {
        hush_alsa();
        create_manager(health).context("the audio device would not open")
    }
}

/// An audio manager on any backend, so that tests hear the same mix as a real device.
pub fn create_manager<B: Backend>(backend_settings: B::Settings) -> Result<AudioManager<B>, B::Error> {
    AudioManager::new(AudioManagerSettings {
        capacities: Capacities::default(),
        main_track_builder: limiter::main_track(),
        internal_buffer_size: BLOCK_FRAMES,
        backend_settings,
    })
}

/// The name of the output that games would play on, if it responds.
pub fn device_name() -> Option<String> {
    hush_alsa();
    let device = default_host().default_output_device()?;
    // ALSA names a default device even when there is none behind the name.
    device.default_output_config().ok()?;
    Some(device.description().ok()?.name().to_owned())
}

/// ALSA prints a screenful whenever it has nothing to open. This thread's complaints go to a new buffer instead.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
