//! Sound through ALSA and a private PulseAudio, which comes and goes.

use std::fs::{self, File};
use std::process::Command;

use super::*;

/// Whatever the machine's own cards and settings, ALSA knows only the server.
const ALSA_SETTINGS: &str = "pcm.default { type pulse }";
/// Of 32,767. The menu's theme is far louder, and a silent stream is all zeros.
const AUDIBLE: u16 = 300;

fn socket(desktop: &Desktop) -> String {
    format!("unix:{}", desktop.path("pulse-socket").display())
}

/// Keeps a PulseAudio program from the user's own server, bus and files.
fn private(desktop: &Desktop, mut command: Command) -> Command {
    for folder in ["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"] {
        command.env(folder, desktop.path("pulse"));
    }
    command.env("PULSE_SERVER", socket(desktop)).env_remove("PULSE_SINK");
    command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", desktop.path("no-bus").display()));
    command
}

fn start_server(desktop: &Desktop) -> Process {
    let mut server = private(desktop, Command::new("pulseaudio"));
    server.args("-n --daemonize=no --use-pid-file=no --exit-idle-time=-1 --disable-shm".split(' '));
    server.args([
        "--realtime=no",
        "--high-priority=no",
        "--load=module-null-sink sink_name=speaker norewinds=1",
    ]);
    let socket = desktop.path("pulse-socket");
    server.arg(format!("--load=module-native-protocol-unix auth-anonymous=1 socket='{}'", socket.display()));
    let server = Process::spawn(server.stderr(Stdio::null()));
    until("PulseAudio answers", || {
        private(desktop, Command::new("pactl")).arg("info").output().unwrap().status.success()
    });
    server
}

fn launch(desktop: &Desktop) -> Process {
    desktop.write("alsa.conf", ALSA_SETTINGS);
    let mut command = private(desktop, desktop.command(""));
    command.env("ALSA_CONFIG_PATH", desktop.path("alsa.conf"));
    desktop.launch_logged(&mut command, "Pentacade")
}

#[track_caller]
fn until_music(desktop: &Desktop) {
    until_heard(desktop, "music", is_audible);
}

fn is_audible(recording: &[u8]) -> bool {
    recording.as_chunks().0.iter().any(|&sample| i16::from_le_bytes(sample).unsigned_abs() > AUDIBLE)
}

/// Records from now on.
#[track_caller]
fn until_heard(desktop: &Desktop, what: &str, holds: impl Fn(&[u8]) -> bool) {
    let mut parec = private(desktop, Command::new("parec"));
    parec.args(["--device=speaker.monitor", "--format=s16le", "--latency-msec=50"]);
    let _parec = Process::spawn(parec.stdout(File::create(desktop.path("heard")).unwrap()));
    until(what, || holds(&fs::read(desktop.path("heard")).unwrap()));
}

/// Pentacade's lines about sound, without their reasons, and ALSA's.
fn messages(desktop: &Desktop) -> Vec<String> {
    let log = desktop.read("log");
    let lines = log.lines().filter(|line| ["sound", "ALSA", "panic"].iter().any(|word| line.contains(word)));
    lines.map(|line| line.trim_start_matches("warning: ").split(':').next().unwrap().to_owned()).collect()
}

#[test]
fn music_comes_back_when_the_sound_server_is_stopped_or_killed_and_started_again() {
    let desktop = Desktop::new();
    let mut server = start_server(&desktop);
    let _program = launch(&desktop);
    until_music(&desktop);
    for is_killed in [false, true] {
        if is_killed {
            server.0.kill().unwrap();
        }
        drop(server);
        desktop.until_screen("a notice of the loss", has_notice);
        desktop.until_screen("the notice to fade", |screen| !has_notice(screen));
        server = start_server(&desktop);
        desktop.until_screen("a notice of the return", has_notice);
        until_music(&desktop);
        desktop.until_screen("the notice to fade", |screen| !has_notice(screen));
    }
    assert_eq!(messages(&desktop), ["sound was lost", "sound is back"].repeat(2), "{}", desktop.read("log"));
}

#[test]
fn music_starts_when_the_sound_server_starts_after_the_game() {
    let desktop = Desktop::new();
    let _program = launch(&desktop);
    desktop.until_logged("playing without sound");

    let _server = start_server(&desktop);
    until_music(&desktop);
    desktop.until_logged("sound is back");
    assert_eq!(messages(&desktop), ["playing without sound", "sound is back"], "{}", desktop.read("log"));
}

#[test]
fn the_music_is_quiet_while_the_window_is_minimised() {
    /// Two seconds of stereo, which is longer than any rest in the theme.
    const SILENCE_BYTES: usize = 2 * 44_100 * 4;
    let desktop = Desktop::new();
    let _server = start_server(&desktop);
    let _program = launch(&desktop);
    until_music(&desktop);
    let window = desktop.xdotool("getactivewindow");
    desktop.xdotool(&format!("windowminimize --sync {window}"));
    until_heard(&desktop, "silence", |heard| {
        heard.last_chunk::<SILENCE_BYTES>().is_some_and(|latest| !is_audible(latest))
    });
    desktop.xdotool(&format!("windowactivate --sync {window}"));
    until_music(&desktop);
}
