//! The applications. Each lives whole in its folder, and starts from an options struct of its own.

pub mod arcade;
pub mod bench;
pub mod check;
mod common;
pub mod lab;
pub mod sim;

pub use common::GameSetup;

/// A failure whose cause has been logged already.
#[derive(Debug)]
pub struct AlreadyReported;

impl std::fmt::Display for AlreadyReported {
    fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result {
        Ok(())
    }
}

impl std::error::Error for AlreadyReported {}
