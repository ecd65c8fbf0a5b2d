//! Sends the `log` crate's messages to standard error.

use std::io::Write;

use log::{Level, LevelFilter};

use crate::base::printable_lines;

const OWN_TARGET: &str = env!("CARGO_CRATE_NAME");

/// Pentacade's own messages always show. Those of wgpu and the other crates show when `RUST_LOG` asks.
pub fn init() {
    let mut builder = env_logger::Builder::new();
    builder.filter_module(OWN_TARGET, LevelFilter::Info).parse_default_env().format(|out, record| {
        let (level, target, message) = (record.level(), record.target(), printable_lines(record.args()));
        let message = message.trim_end();
        match level {
            Level::Warn if target.starts_with(OWN_TARGET) => writeln!(out, "warning: {message}"),
            _ if target.starts_with(OWN_TARGET) => writeln!(out, "{message}"),
            _ => writeln!(out, "[{level} {target}] {message}"),
        }
    });
    // A program that calls `pentacade::run` may have set a logger of its own.
    let _ = builder.try_init();
}
