//! What outlives a run of the program: the folders, the files in them, and the thread that writes them.

mod dirs;
pub mod disk;
pub mod draft;
mod entry;
mod file;
mod outline;
mod profile;
mod progress;
mod replays;
mod scores;
mod settings;
mod settings_file;
#[cfg(test)]
mod tests;
mod worker;

pub use dirs::UserDirs;
pub use entry::{DailyTry, Entry, LatestRun, Leaderboard, OwnLevel, RunKind};
pub use profile::Profile;
pub use progress::{SavedRun, Totals};
pub use replays::Encoder;
pub use scores::Scores;
pub use settings::{DEAD_ZONE_PERCENTS, MAX_FRAME_LATENCY, RENDER_SCALE_PERCENTS, SPEED_PERCENTS, Settings};
pub use worker::{Message, Notification, Worker};
