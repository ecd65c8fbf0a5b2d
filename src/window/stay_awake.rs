//! Keeps the screen from blanking. To the system, a gamepad's buttons are not activity.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::x11::X11Window;

const REASON: &str = "A game is being played";
/// Shorter than the least time that X11's screen saver can be set to.
const RESET_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct StayAwake {
    /// Dropping the sender lets the screen blank again.
    held: Option<(Sender<()>, Instant)>,
}

impl StayAwake {
    /// Call it on every frame.
    pub fn set(&mut self, is_on: bool, x11: Option<&X11Window>) {
        self.held.take_if(|_| !is_on);
        if !is_on {
            return;
        }
        let (_, last_reset) = self.held.get_or_insert_with(|| (hold(), Instant::now()));
        // A bare window manager has no service to ask.
        if let Some(x11) = x11.filter(|_| last_reset.elapsed() > RESET_INTERVAL) {
            *last_reset = Instant::now();
            x11.reset_screen_saver();
        }
    }
}

/// The desktop may be slow to answer, so a thread does the asking.
fn hold() -> Sender<()> {
    let (held, released) = mpsc::channel();
    thread::spawn(move || {
        let _inhibitor = inhibit().inspect_err(|error| log::debug!("the screen may blank: {error}"));
        let _ = released.recv();
    });
    held
}

/// It lasts as long as the connection. keepawake would do the same, but panics if the desktop has gone by the end.
#[cfg(target_os = "linux")]
fn inhibit() -> anyhow::Result<impl Sized> {
    const SERVICE: Option<&str> = Some("org.freedesktop.ScreenSaver");
    let bus = zbus::blocking::Connection::session()?;
    bus.call_method(SERVICE, "/org/freedesktop/ScreenSaver", SERVICE, "Inhibit", &("pentacade", REASON))?;
    Ok(bus)
}

#[cfg(any(windows, target_os = "macos"))]
fn inhibit() -> anyhow::Result<impl Sized> {
    Ok(keepawake::Builder::default().display(true).reason(REASON).app_name("Pentacade").create()?)
}

#[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
fn inhibit() -> anyhow::Result<()> {
    anyhow::bail!("{REASON}, but this system cannot be told so")
}
