//! What more than one application uses.

pub mod effect_files;
pub mod files;
mod frame_timer;
pub mod images;
mod notices;
mod overlay;
pub mod replays;
mod setup;
mod timing;
mod watcher;

pub use frame_timer::FrameTimer;
pub use notices::{Notices, wrap_text};
pub use overlay::PerfOverlay;
pub use setup::{GameSetup, LevelFile, load_level};
pub use timing::{FrameTiming, Stats, Summary, TailFigure};
pub use watcher::FileWatcher;
