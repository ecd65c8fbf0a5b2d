//! The benchmark in a real window.

use std::process::Stdio;

use serde_json::{Value, json};

use super::desktop::Desktop;
use super::{Patch, alike, until_it_exits};
use crate::program::Outcome;

const TITLE: &str = "Pentacade: Benchmark";
/// The first digit of the count, and the line that names the step.
const ITEM_COUNT: Patch = [985, 30, 30, 30];
const STEP: Patch = [985, 70, 24, 18];

#[test]
fn the_benchmark_draws_a_hundred_thousand_items_in_one_draw() {
    let desktop = Desktop::new();
    let bench = |arguments| Outcome::from(desktop.command(arguments).output().unwrap());
    let report = bench("bench --items 100000 --frames 2 --item-size 2 --json").only_line();
    let facts =
        ["items", "frames", "draws", "bytes_per_sprite", "window"].map(|name| report[name].to_string());
    assert_eq!(facts, ["100000", "2", r#"{"effects":0,"sprites":1,"text":0}"#, "4", "[1280,720]"]);
    for time in
        ["frame_ms/median", "frame_ms/mean", "frame_ms/p99", "cpu_ms/step", "cpu_ms/batch", "cpu_ms/upload"]
    {
        assert!(report.pointer(&format!("/{time}")).and_then(|time| time.as_f64()) > Some(0.0), "{report}");
    }
    assert!(
        ["adapter", "backend", "present_mode", "version", "cpu"].iter().all(|name| report[name].is_string()),
        "{report}"
    );
    bench("bench --items 4000000000").assert_fails(1, "draws at most");
}

#[test]
fn keys_change_the_count_of_an_interactive_benchmark() {
    let desktop = Desktop::new();
    let mut command = desktop.command("bench --items 1000 --json --csv a.csv");
    let mut program = desktop.launch(command.stdout(Stdio::piped()), TITLE);
    for (key, patch) in [("Up", ITEM_COUNT), ("g", STEP), ("Right", ITEM_COUNT), ("Down", ITEM_COUNT)] {
        let before = desktop.screen();
        desktop.xdotool(&format!("key {key}"));
        desktop.until_screen("another sign", |screen| !alike(screen, &before, patch));
    }
    // A new count has a report only once some of its frames have been timed.
    desktop.next_screens(12);
    desktop.xdotool("key Escape");
    let report: Value = serde_json::from_reader(program.0.stdout.take().unwrap()).unwrap();
    assert_eq!((until_it_exits(program), &report["items"]), (Some(0), &Value::from(3000)));
    assert_eq!(report["step"], "gpu");
    let csv = desktop.read("a.csv");
    let mut counts = Vec::from_iter(csv.lines().skip(1).map(|row| row.split(',').nth(1).unwrap()));
    counts.dedup();
    assert_eq!(counts, ["1000", "2000", "4000", "3000"]);
}

#[test]
fn the_window_has_the_size_that_is_asked_for_or_fills_the_screen() {
    let desktop = Desktop::decorated("1600x900");
    for (flag, size) in [("--size 800x450", [800, 450]), ("--full-screen", [1600, 900])] {
        let mut command = desktop
            .command(&format!("bench --items 500 --frames 20 --json --step gpu --screenshot a.png {flag}"));
        let report = Outcome::from(command.output().unwrap()).only_line();
        let headless = format!(
            "bench --items 500 --frames 20 --json --headless --screenshot b.png --size {}x{}",
            size[0], size[1]
        );
        let expected = desktop.folder.run(&headless).only_line();
        assert_eq!((&report["window"], &report["caught"]), (&json!(size), &expected["caught"]));
        let [seen, expected] =
            ["a.png", "b.png"].map(|name| image::open(desktop.path(name)).unwrap().into_rgb8());
        assert!(alike(&seen, &expected, [0, 0, size[0], size[1]]));
    }
}

#[test]
fn on_a_software_gl_it_warns_of_vsync_and_gives_no_false_gpu_time() {
    let desktop = Desktop::new();
    let mut command = desktop.command("bench --items 10 --frames 3 --json");
    let outcome = Outcome::from(command.env("WGPU_BACKEND", "gl").output().unwrap());
    let report = outcome.only_line();
    assert_eq!((&report["gpu_ms"], &report["present_mode"]), (&Value::Null, &json!("fifo")));
    assert!(outcome.err.contains("warning: this window has only the fifo present mode"), "{}", outcome.err);
}

#[test]
fn the_menu_leads_to_the_benchmark_and_back() {
    let desktop = Desktop::new();
    let arcade = desktop.launch(&mut desktop.command(""), "Pentacade");
    let has_sign =
        |screen: &image::RgbImage| (30..110).all(|y| screen[(896, y)].0.iter().all(|&level| level < 72));
    for _ in 0..2 {
        desktop.xdotool("key b");
        desktop.until_titled(TITLE);
        desktop.until_screen("the benchmark's sign", has_sign);
        desktop.xdotool("key g Escape");
        desktop.until_titled("Pentacade");
        desktop.until_screen("the menu", |screen| !has_sign(screen));
    }
    desktop.xdotool("key Escape Escape");
    assert_eq!(until_it_exits(arcade), Some(0));
}
