//! Pentacade: five small arcade games on one instanced wgpu draw. `docs/architecture.md` is the map.
//!
//! The product is the `pentacade` program. This library exists so that its benchmarks can reach it.

mod app;
mod audio;
mod base;
mod canvas;
mod cli;
mod effects;
mod engine;
mod games;
mod input;
mod render;
mod sound;
mod store;
mod window;

pub use cli::run;

/// For `benches/` alone. It may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::app::bench::{Step, Workload, measure_effects};
    pub use crate::base::{Circle, Rect, sweep};
    pub use crate::canvas::Frame;
}
