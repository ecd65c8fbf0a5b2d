//! The window, the GPU and the audio device: the only code that names winit, wgpu, glyphon or kira.

pub mod audio;
mod effects;
mod gpu;
mod render;
mod screenshot;
pub mod window;

pub use effects::{EFFECT_FILES, Effect, Effects};
pub use gpu::{AdapterFacts, Gpu};
pub use render::{Draws, Rendered};
pub use screenshot::screenshot;
