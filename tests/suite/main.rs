//! The built program, used as people use it. One binary, since each takes a while to link.

mod bench;
mod command_line;
mod effects;
mod files;
mod lab;
mod layers;
mod packaging;
mod program;
mod replay;
mod sim;
mod terminal;
#[cfg(target_os = "linux")]
mod window;
