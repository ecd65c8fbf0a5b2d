//! Windows gives a console to a program that is started with a double click. A game should leave none behind.
//!
//! The program stays a console one, since its commands print their results, and to let go of a console takes
//! `unsafe`. So it starts itself again with none.

use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};
use std::{env, io};

use super::crash;

const CREATE_NO_WINDOW: u32 = 0x0800_0000;
/// Set for the copy that has no console.
const DETACHED: &str = "PENTACADE_DETACHED";

/// Says whether another copy has taken over. A console with nothing written in it was made for this program.
pub fn leave() -> bool {
    let is_blank = winapi_util::console::screen_buffer_info(io::stdout())
        .is_ok_and(|screen| screen.cursor_position() == (0, 0));
    let start = |program| {
        let mut copy = Command::new(program);
        copy.env(DETACHED, "1").creation_flags(CREATE_NO_WINDOW);
        copy.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    is_blank && env::current_exe().and_then(start).is_ok()
}

/// With no console, a failure would go unseen.
pub fn show(error: &anyhow::Error) {
    let text = format!("Pentacade stopped: {error:#}");
    if let Some(path) = env::var_os(DETACHED).and_then(|_| crash::write_report("last-error.txt", &text)) {
        let _ = Command::new("notepad").arg(path).spawn();
    }
}
