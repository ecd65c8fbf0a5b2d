//! The window, the GPU, the gamepads and the audio device: the only code that names winit, wgpu, glyphon, gilrs or kira.

pub mod audio;
mod camera;
mod effects;
mod gpu;
mod render;
pub mod window;

pub use camera::Camera;
pub use effects::{EFFECT_FILES, Effect, Effects, GALLERY};
pub use gpu::{AdapterFacts, Gpu};
pub use render::{Draws, Rendered};

/// Unlike `eprintln!`, it does not panic if standard error is closed.
fn warn(message: impl std::fmt::Display) {
    let _ = std::io::Write::write_fmt(&mut std::io::stderr(), format_args!("warning: {message}\n"));
}
