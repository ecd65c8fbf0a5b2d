//! The window as the desktop sees it: its title, its icon and its size.

use winit::dpi::{LogicalSize, PhysicalSize, Size};

use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use super::WindowOptions;
use crate::canvas::SCREEN;

const TITLE: &str = "Pentacade";
const ICON: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/icon.png"));

pub fn attributes(options: &WindowOptions, subtitle: Option<&str>) -> WindowAttributes {
    let size: Size = match options.exact_size {
        Some(size) => PhysicalSize::<u32>::from(size.to_array()).into(),
        None => LogicalSize::<u32>::from(options.size.unwrap_or(SCREEN.size().as_uvec2()).to_array()).into(),
    };
    let attributes = Window::default_attributes()
        .with_title(title(subtitle))
        .with_window_icon(icon())
        .with_inner_size(size)
        .with_fullscreen(full_screen(options.full_screen))
        .with_resizable(options.exact_size.is_none() || options.full_screen);
    // The desktop entry has this name, and Wayland takes the icon from there.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "pentacade", "pentacade");
    attributes
}

pub fn title(subtitle: Option<&str>) -> String {
    subtitle.map_or_else(|| TITLE.to_owned(), |subtitle| format!("{TITLE}: {subtitle}"))
}

pub fn full_screen(is_on: bool) -> Option<Fullscreen> {
    is_on.then_some(Fullscreen::Borderless(None))
}

fn icon() -> Option<Icon> {
    let image = image::load_from_memory(ICON).ok()?.into_rgba8();
    Icon::from_rgba(image.to_vec(), image.width(), image.height()).ok()
}
