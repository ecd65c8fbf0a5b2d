//! The applications. Each lives whole in its folder, and starts from an options struct of its own.

pub mod arcade;
pub mod bench;
pub mod check;
mod common;
pub mod lab;
pub mod sim;

pub use common::GameSetup;

/// A failure whose cause has been logged already.
#[derive(Debug, thiserror::Error)]
#[error("see the messages above")]
pub struct AlreadyReported;
