//! Graphics drivers that fail. `tests/fixtures/faulty-driver.c` is one, and lists its faults.

use std::fs;
use std::process::Command;

use super::*;

const BENCH: &str = "bench --items 1 --frames 2 --json";

/// The program, with the faulty driver as its only one for Vulkan. GL is sound.
pub fn faulty(desktop: &Desktop, arguments: &str) -> Command {
    let library = desktop.path("driver.so");
    if !library.exists() {
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/faulty-driver.c");
        assert!(
            Command::new("cc")
                .args(["-shared", "-fPIC", source, "-ldl", "-o"])
                .arg(&library)
                .status()
                .unwrap()
                .success()
        );
        let driver = serde_json::json!({ "api_version": "1.3.230", "library_path": library });
        desktop.write(
            "driver.json",
            serde_json::json!({ "file_format_version": "1.0.0", "ICD": driver }).to_string(),
        );
    }
    let mut command = desktop.command(arguments);
    command.env("VK_ICD_FILENAMES", desktop.path("driver.json")).env("LIBGL_ALWAYS_SOFTWARE", "1");
    command
}

fn run(command: &mut Command) -> Outcome {
    command.output().unwrap().into()
}

#[test]
fn a_lost_device_is_opened_again_and_the_game_waits_paused_and_says_why() {
    let paused = simulated("lob", "1 +escape\n");
    let desktop = Desktop::new();
    let game = desktop.launch_logged(&mut faulty(&desktop, "play lob"), "Pentacade: Lob Pong");
    desktop.write("lose-device", "");
    desktop.until_screen("the pause, and a notice", |screen| {
        alike(screen, &paused, DIALOG) && has_notice(screen)
    });
    desktop.until_logged("warning: the graphics device was lost, and has been opened again");
    desktop.xdotool("key Escape");
    desktop.until_screen("play to go on", |screen| !alike(screen, &paused, DIALOG));
    game.signal("TERM");
    assert_eq!((until_it_exits(game), desktop.read("log").contains("panic")), (Some(0), false));
}

#[test]
fn an_adapter_that_keeps_losing_its_device_gives_way_to_the_next() {
    let paused = simulated("lob", "1 +escape\n");
    let desktop = Desktop::new();
    let _game = desktop.launch_logged(&mut faulty(&desktop, "play lob"), "Pentacade: Lob Pong");
    desktop.write("lose-always", "");
    desktop.until_logged(" on vulkan lost its device, so ");
    desktop.until_screen("the pause", |screen| alike(screen, &paused, DIALOG));
}

#[test]
fn the_only_adapter_is_tried_again_after_each_loss_until_it_is_hopeless() {
    let desktop = Desktop::new();
    let game = desktop
        .launch_logged(faulty(&desktop, "play lob").env("WGPU_BACKEND", "vulkan"), "Pentacade: Lob Pong");
    for count in 1..=2 {
        desktop.write("lose-device", "");
        until("the device is back", || desktop.read("log").matches("has been opened again").count() == count);
    }
    desktop.write("lose-always", "");
    assert_eq!(until_it_exits(game), Some(1));
    assert!(desktop.read("log").contains("error: the graphics device was lost"), "{}", desktop.read("log"));
}

#[test]
fn without_a_window_a_lost_device_is_an_error_and_no_panic() {
    let desktop = Desktop::new();
    let mut command = faulty(&desktop, "bench --headless --items 1 --frames 1000000 --csv a.csv");
    let bench = Process::spawn(command.stderr(fs::File::create(desktop.path("log")).unwrap()));
    let has_rows = |name: &String| name.contains("a.csv") && !desktop.read(name).is_empty();
    until("rows in the draft", || desktop.folder.list("").iter().any(has_rows));
    desktop.write("lose-device", "");
    assert_eq!(until_it_exits(bench), Some(1));
    let log = desktop.read("log");
    assert!(
        log.lines()
            .find(|line| !line.starts_with("run 1"))
            .unwrap()
            .starts_with("error: the graphics device failed"),
        "{log}"
    );
    assert!(desktop.read("a.csv").lines().count() > 1);
}

#[test]
fn when_the_first_adapter_fails_the_next_is_used_and_named() {
    let desktop = Desktop::new();
    desktop.write("refuse-device", "");
    for place in ["--headless", ""] {
        let outcome = run(&mut faulty(&desktop, &format!("{BENCH} {place}")));
        assert_eq!(outcome.only_line()["backend"], "gl");
        assert!(
            outcome.err.contains(" on vulkan failed, so ") && outcome.err.contains(" on gl is used\n"),
            "{}",
            outcome.err
        );
    }
    run(faulty(&desktop, BENCH).env("WGPU_BACKEND", "vulkan")).assert_fails(1, "no graphics adapter works");
    assert!(desktop.folder.list("home").is_empty());
}

#[test]
fn after_a_start_that_crashed_another_backend_is_used_until_the_first_is_asked_for_and_works() {
    let desktop = Desktop::new();
    desktop.write("crash", "");
    assert_eq!(run(&mut faulty(&desktop, BENCH)).code, None);
    for _ in 0..2 {
        let outcome = run(&mut faulty(&desktop, BENCH));
        assert_eq!(outcome.only_line()["backend"], "gl");
        assert!(outcome.err.contains("an earlier start crashed on vulkan"), "{}", outcome.err);
    }
    fs::remove_file(desktop.path("crash")).unwrap();
    assert!(run(&mut desktop.command("info")).err.contains("avoid-vulkan"));
    run(faulty(&desktop, BENCH).env("WGPU_BACKEND", "vulkan")).only_line();
    assert_eq!(run(&mut faulty(&desktop, BENCH)).only_line()["backend"], "vulkan");
}

#[test]
fn when_every_backend_has_crashed_they_are_tried_again() {
    let desktop = Desktop::new();
    desktop.write("home/avoid-vulkan", "");
    desktop.write("home/avoid-gl", "");
    assert_eq!(run(&mut desktop.command(BENCH)).only_line()["backend"], "vulkan");
    assert_eq!(desktop.folder.list("home"), ["avoid-gl"]);
}
