//! What more than one application uses.

pub mod effect_files;
pub mod files;
mod frame_timer;
pub mod images;
mod notices;
mod overlay;
mod timing;
pub mod watch;

pub use frame_timer::FrameTimer;
pub use notices::{Notices, fold};
pub use overlay::PerfOverlay;
pub use timing::{FrameTiming, Stats, Summary};
