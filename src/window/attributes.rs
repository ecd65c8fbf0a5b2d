//! The window as the desktop sees it: its title, its icon and its size.

use glam::{UVec2, Vec2};
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use super::WindowOptions;
use crate::canvas::SCREEN;

const TITLE: &str = "Pentacade";
const ICON: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/icon.png"));

pub fn attributes(
    event_loop: &ActiveEventLoop,
    options: &WindowOptions,
    subtitle: Option<&str>,
) -> WindowAttributes {
    let size: Size = if options.exact_size {
        exact_size().into()
    } else {
        // A size that was kept on another monitor may not fit this one.
        let room =
            event_loop.available_monitors().map(|monitor| logical(monitor.size(), monitor.scale_factor()));
        let room = room.reduce(UVec2::max).filter(|room| room.min_element() > 0).unwrap_or(UVec2::MAX);
        LogicalSize::<u32>::from(options.size.unwrap_or(SCREEN.size().as_uvec2()).min(room).to_array()).into()
    };
    let attributes = Window::default_attributes()
        .with_title(title(subtitle))
        .with_window_icon(icon())
        .with_inner_size(size)
        .with_fullscreen(full_screen(options.full_screen))
        .with_resizable(!options.exact_size);
    // The desktop entry has this name, and Wayland takes the icon from there.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "pentacade", "pentacade");
    attributes
}

pub fn exact_size() -> PhysicalSize<u32> {
    SCREEN.size().as_uvec2().to_array().into()
}

pub fn title(subtitle: Option<&str>) -> String {
    subtitle.map_or_else(|| TITLE.to_owned(), |subtitle| format!("{TITLE}: {subtitle}"))
}

pub fn full_screen(is_on: bool) -> Option<Fullscreen> {
    is_on.then_some(Fullscreen::Borderless(None))
}

/// The size that the player gave the window, unless it fills the screen.
pub fn chosen_size(window: &Window) -> Option<UVec2> {
    (window.fullscreen().is_none() && !window.is_maximized())
        .then(|| logical(window.inner_size(), window.scale_factor()))
}

fn logical(size: PhysicalSize<u32>, scale_factor: f64) -> UVec2 {
    (Vec2::from(<[f32; 2]>::from(size)) / scale_factor as f32).round().as_uvec2()
}

fn icon() -> Option<Icon> {
    let image = image::load_from_memory(ICON).ok()?.into_rgba8();
    Icon::from_rgba(image.to_vec(), image.width(), image.height()).ok()
}
