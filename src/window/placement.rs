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
    stage: Stage,
    is_full_screen: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    /// Only once the window is on screen are its monitor, its scale and its frame known.
    #[default]
    Opening,
    /// It opened in full screen or maximised, and is fitted when it leaves that.
    FillingScreen,
    /// With the sizes before and after, neither of which the player chose.
    Fitted([UVec2; 2]),
    Chosen,
}

impl Placement {
    /// Call it after every frame.
    pub fn presented(&mut self, surface: &mut WindowSurface, x11: Option<&X11Window>) {
        if self.stage == Stage::Opening {
            let window = &surface.window;
            let fills_screen = self.is_full_screen || is_full_screen(window, x11) || window.is_maximized();
            self.stage = if fills_screen { Stage::FillingScreen } else { Stage::Fitted(fit(surface, x11)) };
        }
    }

    /// Tells `app` of a size that the player chose, and of full screen that the system has turned on or off.
    pub fn resized(&mut self, surface: &WindowSurface, x11: Option<&X11Window>, app: &mut dyn App) {
        let (window, size) = (&surface.window, surface.window_size);
        let is_full_screen = is_full_screen(window, x11);
        if std::mem::replace(&mut self.is_full_screen, is_full_screen) != is_full_screen {
            app.full_screen_changed(is_full_screen);
        }
        if is_full_screen || window.is_maximized() {
            return;
        }
        match self.stage {
            Stage::Opening | Stage::FillingScreen => self.stage = Stage::Opening,
            Stage::Fitted(sizes) if sizes.contains(&size) => {}
            Stage::Fitted(_) | Stage::Chosen => {
                self.stage = Stage::Chosen;
                app.resized((size.as_dvec2() / window.scale_factor()).round().as_uvec2());
            }
        }
    }
}

/// Shrinks the window until it fits, title bar and all, and centres it. Returns its sizes before and after.
fn fit(surface: &mut WindowSurface, x11: Option<&X11Window>) -> [UVec2; 2] {
    let window = &surface.window;
    let inner = UVec2::from_array(window.inner_size().into()).max(UVec2::ONE);
    let Some([min, max]) = work_area(window, x11) else { return [inner; 2] };
    let frame = UVec2::from_array(window.outer_size().into()).saturating_sub(inner);
    let room = (max - min).as_uvec2().saturating_sub(frame);
    let scale = (room.as_dvec2() / inner.as_dvec2()).min_element().min(1.0);
    let size = (inner.as_dvec2() * scale).round().as_uvec2().max(UVec2::ONE);
    // Wayland answers at once, and sends no event.
    if size != inner
        && let Some(given) = window.request_inner_size(PhysicalSize::new(size.x, size.y))
    {
        surface.window_size = UVec2::from_array(given.into());
    }
    let corner = (min + max - (size + frame).as_ivec2()) / 2;
    window.set_outer_position(PhysicalPosition::new(corner.x, corner.y));
    [inner, size]
}

fn is_full_screen(window: &Window, x11: Option<&X11Window>) -> bool {
    x11.and_then(X11Window::is_full_screen).unwrap_or(window.fullscreen().is_some())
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
