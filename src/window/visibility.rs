//! Whether the window has the focus, and whether it can be seen. Each platform tells of that in its own way, or not at all.

use std::time::{Duration, Instant};

use winit::window::Window;

use super::App;

/// To ask whether the window is minimised can take a trip to the display server, so not every frame does.
const MINIMISED_CHECK_INTERVAL: Duration = Duration::from_millis(100);
/// Wayland and Windows just stop asking a hidden window for frames. This long without one counts as hidden.
const STALL: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Visibility {
    pub is_occluded: bool,
    has_focus: bool,
    is_minimised: bool,
    is_hidden: bool,
    /// When a frame last asked whether the window is minimised.
    checked: Option<Instant>,
}

impl Visibility {
    pub fn has_player(&self) -> bool {
        self.has_focus && !self.is_hidden
    }

    pub fn set_focus(&mut self, has_focus: bool, app: &mut dyn App) {
        // Some platforms say "not focused" as the window opens, which is no reason to pause.
        if std::mem::replace(&mut self.has_focus, has_focus) && !has_focus {
            app.lose_focus();
        }
    }

    /// Call it whenever a frame is asked for.
    pub fn is_shown(&mut self, window: &Window, app: &mut dyn App) -> bool {
        // Under X11 a window can be minimised with no event at all, not even for its focus.
        if self.checked.is_none_or(|checked| checked.elapsed() >= MINIMISED_CHECK_INTERVAL) {
            self.checked = Some(Instant::now());
            let is_minimised = window.is_minimized() == Some(true);
            if !std::mem::replace(&mut self.is_minimised, is_minimised) && is_minimised {
                app.lose_focus();
            }
        }
        self.set_hidden(self.is_occluded || self.is_minimised, app);
        !self.is_hidden
    }

    /// Call it when no frame has been asked for in a while.
    pub fn check_for_stall(&mut self, app: &mut dyn App) {
        if !self.has_focus && self.checked.is_some_and(|checked| checked.elapsed() > STALL) {
            self.set_hidden(true, app);
        }
    }

    fn set_hidden(&mut self, is_hidden: bool, app: &mut dyn App) {
        if std::mem::replace(&mut self.is_hidden, is_hidden) != is_hidden {
            app.set_hidden(is_hidden);
        }
    }
}
