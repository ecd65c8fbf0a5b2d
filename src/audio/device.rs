//! Finds and opens the system's default output.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use kira::backend::Backend;
use kira::backend::cpal::cpal::default_host;
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait};
use kira::{AudioManager, AudioManagerSettings, Capacities};

use super::health::Health;
use super::hotplug::{self, Hotplug};
use super::limiter;
use super::stream::StreamBackend;

/// kira updates its fades once for each block of this many audio frames.
const BLOCK_FRAMES: usize = 128;
const CARDS_FOLDER: &str = "/dev/snd";
/// The sound cards, and each place where ALSA can be told of a sound server instead.
const ALSA_SYSTEM_PATHS: [&str; 7] = [
    CARDS_FOLDER,
    "/etc/asound.conf",
    "/etc/alsa/conf.d",
    "/usr/etc/asound.conf",
    "/usr/etc/alsa/conf.d",
    "/usr/share/alsa/alsa.conf.d",
    "/var/lib/alsa/conf.d",
];
const ALSA_USER_PATHS: [(&str, &str); 3] =
    [("HOME", ".asoundrc"), ("HOME", ".config/alsa/asoundrc"), ("XDG_CONFIG_HOME", "alsa/asoundrc")];
const ALSA_VARIABLES: [&str; 2] = ["ALSA_CONFIG_PATH", "ALSA_CONFIG_DIR"];

/// Where the worker gets its output.
pub trait Devices {
    type Backend: Backend;

    /// The stream reports to `health`.
    fn open(&mut self, health: Arc<Health>) -> Result<AudioManager<Self::Backend>>;

    /// Asked on each check that finds no stream.
    fn should_retry(&mut self) -> bool;
}

pub struct SystemDevices {
    /// `None` off Linux, where a failed try prints nothing.
    hotplug: Option<Hotplug>,
}

impl SystemDevices {
    pub fn new() -> SystemDevices {
        let watch = || Hotplug::new(CARDS_FOLDER.into(), hotplug::server_sockets());
        SystemDevices { hotplug: cfg!(target_os = "linux").then(watch) }
    }
}

impl Devices for SystemDevices {
    type Backend = StreamBackend;

    fn open(&mut self, health: Arc<Health>) -> Result<AudioManager<StreamBackend>> {
        ensure!(may_have_device(), "there is no audio device");
        let manager = create_manager(health).context("the audio device would not open")?;
        if let Some(hotplug) = &mut self.hotplug {
            hotplug.opened();
        }
        Ok(manager)
    }

    fn should_retry(&mut self) -> bool {
        self.hotplug.as_mut().is_none_or(Hotplug::should_retry)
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
    let device = may_have_device().then(|| default_host().default_output_device())??;
    // ALSA names a default device even when there is none behind the name.
    device.default_output_config().ok()?;
    Some(device.description().ok()?.name().to_owned())
}

/// ALSA prints a screenful of complaints when it has nothing to open, so it is not asked then.
fn may_have_device() -> bool {
    let in_user_folder =
        |(folder, file)| env::var_os(folder).is_some_and(|at| PathBuf::from(at).join(file).exists());
    !cfg!(target_os = "linux")
        || ALSA_SYSTEM_PATHS.into_iter().any(|path| Path::new(path).exists())
        || ALSA_USER_PATHS.into_iter().any(in_user_folder)
        || ALSA_VARIABLES.into_iter().any(|name| env::var_os(name).is_some())
}
