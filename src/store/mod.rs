//! What outlives a run of the program: the folders, the files in them, and the thread that writes them.

pub mod disk;
mod file;
mod home;
mod profile;
mod scores;
mod settings;
mod settings_file;
#[cfg(test)]
mod tests;
mod worker;

pub use home::Home;
pub use profile::Profile;
pub use scores::{Board, Class, Entry, Scores};
pub use settings::{SPEED_PERCENTS, Settings};
pub use worker::{News, Worker};
