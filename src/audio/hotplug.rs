//! Decides when to try ALSA again. It prints complaints at every failure, so it is asked only when a sound card or a
//! sound server has appeared, or a stream has just ended.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

/// The checks on which to try, counted from a change. A card or a server is there a moment before it is ready.
const TRY_ON_CHECKS: [u32; 4] = [1, 4, 16, 64];

/// A card's output or a server's socket, and when it was made.
type Endpoint = (PathBuf, SystemTime);

pub struct Hotplug {
    cards_folder: PathBuf,
    sockets: Vec<PathBuf>,
    endpoints: Vec<Endpoint>,
    /// `None` while there is nothing to try.
    checks_since_change: Option<u32>,
}

impl Hotplug {
    pub fn new(cards_folder: PathBuf, sockets: Vec<PathBuf>) -> Hotplug {
        let mut hotplug = Hotplug { cards_folder, sockets, endpoints: Vec::new(), checks_since_change: None };
        hotplug.endpoints = hotplug.scan();
        hotplug
    }

    /// What has opened once is worth trying again when its stream ends.
    pub fn opened(&mut self) {
        self.checks_since_change = Some(0);
    }

    /// Call on each check that finds no stream.
    pub fn should_retry(&mut self) -> bool {
        let endpoints = self.scan();
        if endpoints.iter().any(|endpoint| !self.endpoints.contains(endpoint)) {
            self.checks_since_change = Some(0);
        } else if endpoints.is_empty() && !self.endpoints.is_empty() {
            self.checks_since_change = None;
        }
        self.endpoints = endpoints;
        self.checks_since_change = self.checks_since_change.and_then(|checks| checks.checked_add(1));
        self.checks_since_change.is_some_and(|checks| TRY_ON_CHECKS.contains(&checks))
    }

    fn scan(&self) -> Vec<Endpoint> {
        let nodes = fs::read_dir(&self.cards_folder).into_iter().flatten().flatten();
        // Playback nodes have names such as pcmC0D0p.
        let outputs = nodes.filter(|node| node.file_name().to_string_lossy().ends_with('p'));
        let servers = self.sockets.iter().filter(|socket| is_listening(socket)).cloned();
        let endpoint = |path: PathBuf| Some((path.clone(), fs::metadata(path).ok()?.modified().ok()?));
        outputs.map(|node| node.path()).chain(servers).filter_map(endpoint).collect()
    }
}

/// Where PulseAudio and PipeWire listen.
pub fn server_sockets() -> Vec<PathBuf> {
    let named = env::var("PULSE_SERVER").unwrap_or_default();
    let named = named.split_whitespace().map(|server| PathBuf::from(server.trim_start_matches("unix:")));
    let usual = [
        ("PULSE_RUNTIME_PATH", "native"),
        ("XDG_RUNTIME_DIR", "pulse/native"),
        ("XDG_RUNTIME_DIR", "pipewire-0"),
    ];
    let usual =
        usual.into_iter().filter_map(|(folder, file)| Some(Path::new(&env::var_os(folder)?).join(file)));
    named.chain(usual).filter(|path| path.is_absolute()).collect()
}

/// A server that was killed leaves its socket behind.
#[cfg(unix)]
fn is_listening(socket: &Path) -> bool {
    std::os::unix::net::UnixStream::connect(socket).is_ok()
}

#[cfg(not(unix))]
fn is_listening(_: &Path) -> bool {
    false
}
