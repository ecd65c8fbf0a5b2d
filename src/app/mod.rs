//! The applications. Each lives whole in its folder, and starts from an options struct of its own.

pub mod arcade;
pub mod bench;
pub mod check;
mod common;
pub mod lab;
pub mod replay;
pub mod sim;

pub use common::GameSetup;
pub use common::effect_files::trial;

/// A wrong command line that the argument parser cannot see.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(pub String);

/// A failure whose cause has been logged already.
#[derive(Debug, thiserror::Error)]
#[error("see the messages above")]
pub struct AlreadyReported;
