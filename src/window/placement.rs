//! The window's place on the desktop: fitted to its monitor as it opens, and then as the player and the system put it.

use glam::{IVec2, UVec2, ivec2};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::window::Window;

use super::x11::X11Window;
use super::{App, WindowSurface};

/// Only X11 tells how much its panels take. Elsewhere this much is left for a task bar or a dock, before the scale factor.
const TASK_BAR_HEIGHT: f64 = 56.0;

#[derive(Default)]
pub struct Placement {
    /// The size that [`Self::fit`] left the window with, which is not the player's choice.
    fitted: Option<UVec2>,
    is_full_screen: bool,
}

impl Placement {
    /// Shrinks the window until it fits, title bar and all, and centres it. It acts once, and only when the window is
    /// on screen are its monitor, its scale and its frame known.
    pub fn fit(&mut self, surface: &mut WindowSurface, x11: Option<&X11Window>) {
        let window = &surface.window;
        let inner = UVec2::from_array(window.inner_size().into());
        if self.fitted.is_some() || inner.min_element() == 0 {
            return;
        }
        self.fitted = Some(inner);
        let Some([min, max]) = work_area(window, x11).filter(|_| !fills_screen(window, x11)) else { return };
        let frame = UVec2::from_array(window.outer_size().into()).saturating_sub(inner);
        let room = (max - min).as_uvec2().saturating_sub(frame);
        let scale = (room.as_dvec2() / inner.as_dvec2()).min_element().min(1.0);
        let size = (inner.as_dvec2() * scale).round().as_uvec2().max(UVec2::ONE);
        if size != inner {
            self.fitted = Some(size);
            // Wayland answers at once, and sends no event.
            if let Some(given) = window.request_inner_size(PhysicalSize::new(size.x, size.y)) {
                surface.window_size = UVec2::from_array(given.into());
                self.fitted = Some(surface.window_size);
            }
        }
        let corner = (min + max - (size + frame).as_ivec2()) / 2;
        window.set_outer_position(PhysicalPosition::new(corner.x, corner.y));
    }

    /// Tells `app` of a size that the player chose, and of full screen that the system has turned on or off.
    pub fn resized(&mut self, surface: &WindowSurface, x11: Option<&X11Window>, app: &mut dyn App) {
        let (window, size) = (&surface.window, surface.window_size);
        let is_full_screen = is_full_screen(window, x11);
        if std::mem::replace(&mut self.is_full_screen, is_full_screen) != is_full_screen {
            app.full_screen_changed(is_full_screen);
        }
        if !is_full_screen && !window.is_maximized() && self.fitted.is_some_and(|fitted| fitted != size) {
            // Should the player come back to the fitted size, that is a choice too.
            self.fitted = Some(UVec2::ZERO);
            app.resized((size.as_dvec2() / window.scale_factor()).round().as_uvec2());
        }
    }
}

fn is_full_screen(window: &Window, x11: Option<&X11Window>) -> bool {
    x11.and_then(X11Window::is_full_screen).unwrap_or(window.fullscreen().is_some())
}

fn fills_screen(window: &Window, x11: Option<&X11Window>) -> bool {
    window.fullscreen().is_some() || is_full_screen(window, x11) || window.is_maximized()
}

/// The corners of the part of the window's monitor that is free for windows, in pixels.
fn work_area(window: &Window, x11: Option<&X11Window>) -> Option<[IVec2; 2]> {
    let monitor = window.current_monitor().or_else(|| window.available_monitors().next())?;
    let min = IVec2::from_array(monitor.position().into());
    let max = min + IVec2::from_array(monitor.size().into());
    let [min, max] = match x11.map(X11Window::work_area) {
        Some(Some([free_min, free_max])) => [min.max(free_min), max.min(free_max)],
        Some(None) => [min, max],
        None => [min, max - ivec2(0, (TASK_BAR_HEIGHT * window.scale_factor()) as i32)],
    };
    min.cmplt(max).all().then_some([min, max])
}
