//! Pentacade: five small arcade games on one instanced wgpu draw. `docs/architecture.md` is the map.
//!
//! The product is the `pentacade` program. This library exists so that its benchmarks can reach it.

mod canvas;
mod cli;
mod games;
mod platform;
mod play;
mod shell;
mod sound;
mod stage;
mod store;

pub use cli::run;

/// For `benches/` alone. It may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::canvas::Frame;
    pub use crate::play::{Circle, Rect, sweep};
    pub use crate::shell::Workload;
}
