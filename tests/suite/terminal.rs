//! Pipes, shells and terminals.

use std::process::Stdio;

use crate::program::{Folder, Outcome};

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let folder = Folder::new().with("court.txt", "*.#\n");
    for arguments in [
        "sim clara --bot --seconds 100000 --trace",
        "check lob court.txt",
        "bench --headless --items 1 --frames 1",
        "completions bash",
        "info",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let outcome =
            Outcome::from(folder.command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap());
        let complains = ["error", "panic"].iter().any(|word| outcome.err.contains(word));
        assert_eq!((outcome.code, complains), (Some(0), false), "{arguments}: {}", outcome.err);
    }
}

/// Windows allows no such names.
#[cfg(unix)]
#[test]
fn neither_a_file_nor_its_name_sends_commands_to_the_terminal() {
    let folder = Folder::new().with("\x1b[2Jgood", "*.#\n").with("\x1b[2Jbad", "*\x1b]0;\u{9b}\n");
    let Outcome { out, err, .. } = folder.run("check lob \x1b[2Jgood \x1b[2Jbad \x1b[2Jmissing");
    assert!(
        out.contains("[2Jgood: ") && err.contains("[2Jbad:1:2: error") && err.contains("[2Jmissing"),
        "{out}{err}"
    );
    assert!(!(out + &err).contains(['\x1b', '\u{9b}']));
}

#[cfg(unix)]
#[test]
fn a_name_an_argument_or_a_variable_cannot_start_a_line_of_its_own() {
    const NASTY: &str = "a\x1b[2J\nforged\u{202e}";
    let folder = Folder::new().with(NASTY, "*.#\n");
    for (arguments, extra) in [
        ("info", None),
        ("check lob", Some(NASTY.to_owned())),
        ("check clara", Some(NASTY.to_owned())),
        ("check shaders", Some(NASTY.to_owned())),
        ("lab", Some(NASTY.to_owned())),
        ("sim", Some(NASTY.to_owned())),
        ("sim lob --seconds 1 --screenshot", Some(format!("{NASTY}/a"))),
        ("bench --headless", None),
    ] {
        let mut command = folder.command(arguments);
        command.args(extra).env("PENTACADE_HOME", NASTY).env("WGPU_ADAPTER_NAME", NASTY);
        let Outcome { out, err, .. } = command.output().unwrap().into();
        let all = out + &err;
        assert!(
            all.contains("a [2J forged ") && !all.contains(['\x1b', '\u{202e}']) && !all.contains("\nforged"),
            "{all}"
        );
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_bad_file() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let folder = Folder::new().with("good", "*.#\n").with("bad", "?\n");
    assert_eq!(folder.command("check lob good bad").stdout(writer).output().unwrap().status.code(), Some(1));
}

#[test]
fn each_shell_s_completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Folder::new().run(&format!("completions {shell}")).out;
        assert!(["lab", "find-max", "start-at"].iter().all(|word| script.contains(word)), "{shell}");
    }
}
