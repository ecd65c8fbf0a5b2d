//! What outlives a run of the program: the folders, the files in them, and the thread that writes them.

pub mod disk;
mod file;
mod home;
mod worker;

pub use file::{Format, Stored};
pub use home::Home;
pub use worker::{News, Worker};
