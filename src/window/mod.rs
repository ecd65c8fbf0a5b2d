//! Opens the window, and runs an application in it.

mod attributes;
mod crash_guard;
mod devices;
mod events;
mod frame_limiter;
mod keys;
mod labels;
mod opening;
mod pads;
mod placement;
mod stay_awake;
mod surface;
mod visibility;
mod x11;

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use glam::UVec2;
use winit::event_loop::EventLoop;
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;

pub use self::crash_guard::crashed_backends;
use self::events::EventHandler;
pub use self::pads::PadChange;
pub use self::surface::WindowSurface;
use crate::base::StopSignal;
use crate::canvas::{Frame, Ui};
use crate::input::{Device, InputQueue, Key};
use crate::render::RenderStats;

const LOST_DISPLAY: &str = "the connection to the display was lost, or the window was destroyed";
const NO_DISPLAY: &str = "there is no display to open a window on. Check DISPLAY or WAYLAND_DISPLAY, and that \
    libxcursor1 and libxi6 are installed. `pentacade sim` needs no display";

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum PresentMode {
    /// Vsync.
    Fifo,
    /// The newest frame at each refresh, without tearing.
    Mailbox,
    /// At once, which may tear.
    Immediate,
}

impl PresentMode {
    /// The modes without vsync, in order of preference.
    pub const NO_VSYNC: &[Self] = &[Self::Immediate, Self::Mailbox];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Default)]
pub struct WindowOptions {
    /// This many pixels, whatever the scale factor, and no resizing but to full screen.
    pub exact_size: Option<UVec2>,
    /// The size before the scale factor. By default it is the canvas's.
    pub size: Option<UVec2>,
    pub full_screen: bool,
    /// What [`App::key_label_found`] was told on earlier runs.
    pub labels: Vec<(Key, char)>,
}

/// What runs in the window.
pub trait App {
    /// Called once, before the first frame.
    fn open(&mut self, surface: &mut WindowSurface) -> Result<()>;

    /// What follows `Pentacade` in the window's title.
    fn subtitle(&self) -> Option<&'static str>;

    fn input_queue(&mut self) -> &mut InputQueue;

    fn lose_focus(&mut self) {}

    /// The window can no longer be seen, and gets no frames; or it is back.
    fn set_hidden(&mut self, _is_hidden: bool) {}

    /// Whether the screen must stay on, though no key is pressed.
    fn is_in_play(&self) -> bool {
        false
    }

    /// Shows a notice, in place of any other on its topic.
    fn notify(&mut self, _topic: &str, _text: &str) {}

    fn pad_changed(&mut self, _change: PadChange) {}

    /// The sticks' dead zone, as a share of their reach.
    fn dead_zone(&self) -> f32 {
        0.0
    }

    /// A device that should rumble, and how hard, from 0 to 1. It is asked after each frame until it has no more.
    fn next_rumble(&mut self) -> Option<(Device, f32)> {
        None
    }

    /// The player's layout prints `label` on `key`.
    fn key_label_found(&mut self, _key: Key, _label: char) {}

    /// The player has given the window this size, before the scale factor.
    fn resized(&mut self, _size: UVec2) {}

    /// The window has entered or left full screen, at the application's request or the system's.
    fn full_screen_changed(&mut self, _is_on: bool) {}

    /// The close button was pressed. To refuse, the application must tell the user why.
    fn may_close(&mut self) -> bool {
        true
    }

    /// Called once, however the window ends: also after a signal, a lost display or a panic. The process may end at
    /// any moment after this.
    fn close(&mut self) {}

    /// Called after [`App::close`] with the last frame, unless something has failed.
    fn last_look(&mut self, _frame: &Frame, _surface: &mut WindowSurface) {}

    /// A file was dropped on the window.
    fn file_dropped(&mut self, _file: &Path) {}

    /// Moves on by `elapsed` and fills `frame`, or breaks to close the window.
    fn frame(
        &mut self,
        elapsed: Duration,
        frame: &mut Frame,
        ui: &mut Ui,
        surface: &mut WindowSurface,
    ) -> ControlFlow<()>;

    /// Called once the frame is on its way to the monitor.
    fn presented(&mut self, _rendered: &RenderStats) {}

    /// The graphics device was lost, and `surface` is a new one. An error ends the program.
    fn recover(&mut self, surface: &mut WindowSurface) -> Result<()>;
}

/// Returns when the application breaks, the window is closed, or a signal asks the program to stop.
pub fn run(options: WindowOptions, app: &mut dyn App) -> Result<()> {
    #[cfg(target_os = "linux")]
    check_keyboard_library()?;
    let mut event_loop = EventLoop::new().ok().context(NO_DISPLAY)?;
    let proxy = event_loop.create_proxy();
    StopSignal::listen(move || _ = proxy.send_event(()))?;
    let mut events = EventHandler::new(options, app);
    // Unlike `run_app`, this only borrows the loop, so a panic does not drop it before the save.
    let ran = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run_app_on_demand(&mut events)));
    events.close();
    let payload = match ran {
        Ok(ran) => return ran.ok().context(LOST_DISPLAY).and(events.outcome),
        Err(payload) => payload,
    };
    let has_lost_display = events.has_lost_display();
    // To drop these would call the driver and Xlib, which may now end the process before it has said why.
    std::mem::forget((events, event_loop));
    anyhow::ensure!(!has_lost_display, LOST_DISPLAY);
    panic::resume_unwind(payload)
}

/// winit panics without libxkbcommon-x11.
#[cfg(target_os = "linux")]
fn check_keyboard_library() -> Result<()> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_x11 = is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY");
    anyhow::ensure!(
        !is_x11 || xkbcommon_dl::x11::xkbcommon_x11_option().is_some(),
        "the keyboard library libxkbcommon-x11 is missing; on Debian and Ubuntu, install libxkbcommon-x11-0"
    );
    Ok(())
}
