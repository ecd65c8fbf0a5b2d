//! The window, the GPU and the audio device: the only code that names winit, wgpu, glyphon or kira.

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
