//! The applications. Each lives whole in its folder, and starts from an options struct of its own.

pub mod arcade;
pub mod bench;
pub mod common;
pub mod lab;
pub mod sim;
