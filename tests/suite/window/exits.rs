//! However the program is made to stop, it saves first.

use std::fs::File;
use std::os::unix::process::ExitStatusExt;

use super::drivers::faulty;
use super::*;
use crate::program::after_shell;

const PLAY: &str = "play clara --bot --seed 1";
const TITLE: &str = "Pentacade: Clara";

/// The score and the time of each of the bot's runs in the file.
fn runs(folder: &Folder) -> Vec<(i64, String)> {
    let scores: toml::Value = toml::from_str(&folder.read("home/scores.toml")).unwrap();
    let runs =
        ["games", "clara", "top", "classic", "bot"].iter().try_fold(&scores, |table, key| table.get(key));
    let run = |run: &toml::Value| (run["score"].as_integer().unwrap(), run["when"].to_string());
    runs.into_iter().flat_map(|runs| runs.as_array().unwrap()).map(run).collect()
}

/// Waits until the run has been saved as it stands, calls `stop`, and checks that the way out saved it again, in
/// that checkpoint's place. Returns the exit code.
#[track_caller]
fn stopped(folder: &Folder, game: Process, stop: impl FnOnce(&Process)) -> Option<i32> {
    until("a checkpoint", || !runs(folder).is_empty());
    let [(score_before, checkpoint_time)] = runs(folder).try_into().unwrap();
    stop(&game);
    let code = until_it_exits(game);
    let [(score, time)] = runs(folder).try_into().unwrap();
    assert!(score >= score_before && time != checkpoint_time, "{}", folder.read("log"));
    code
}

#[test]
fn each_signal_that_asks_it_to_stop_is_the_same_as_closing_the_window() {
    let desktop = Desktop::new();
    for signal in ["INT", "TERM", "HUP"] {
        let game = desktop.launch_logged(&mut desktop.command(PLAY), TITLE);
        // `timeout` sends each twice.
        let twice = |game: &Process| [signal; 2].into_iter().for_each(|signal| game.signal(signal));
        assert_eq!(stopped(&desktop.folder, game, twice), Some(0), "{signal}");
        std::fs::remove_file(desktop.path("home/scores.toml")).unwrap();
    }
}

#[test]
fn a_minimised_game_stops_too_and_under_nohup_a_hang_up_is_still_ignored() {
    let desktop = Desktop::new();
    let game = desktop.launch_logged(&mut after_shell("trap '' HUP", &desktop.command(PLAY)), TITLE);
    game.signal("HUP");
    let code = stopped(&desktop.folder, game, |game| {
        desktop.xdotool("getactivewindow windowminimize --sync");
        until("it stops drawing", || game.rests());
        game.signal("TERM");
    });
    assert_eq!(code, Some(0));
}

#[test]
fn a_game_that_is_killed_outright_has_kept_its_run_and_the_next_adds_to_it() {
    let desktop = Desktop::new();
    for count in 1..=2 {
        let mut game = desktop.launch(&mut desktop.command(PLAY), TITLE);
        until("a checkpoint", || runs(&desktop.folder).len() == count);
        game.signal("KILL");
        assert_eq!(game.0.wait().unwrap().signal(), Some(9));
    }
    assert!(runs(&desktop.folder).iter().all(|&(score, _)| score > 0));
}

#[test]
fn when_the_x_server_dies_or_kills_or_destroys_the_window_it_saves_says_why_and_exits_1() {
    for (mishap, backend) in
        [("dies", "vulkan"), ("dies", "gl"), ("windowkill", "vulkan"), ("windowclose", "gl")]
    {
        let desktop = Desktop::new();
        let game = desktop.launch_logged(desktop.command(PLAY).env("WGPU_BACKEND", backend), TITLE);
        let code = stopped(&desktop.folder, game, |_| match mishap {
            "dies" => desktop.server.signal("TERM"),
            _ => drop(desktop.xdotool(&format!("getactivewindow {mishap}"))),
        });
        let log = desktop.read("log");
        assert_eq!(code, Some(1), "{mishap} on {backend}: {log}");
        assert!(
            log.contains("error: the connection to the display was lost") && !log.contains("panic"),
            "{log}"
        );
        assert_eq!(desktop.folder.list("home"), ["replays", "scores.toml", "scores.toml.lock"]);
    }
}

#[test]
fn when_the_wayland_compositor_dies_it_saves_says_why_and_exits_1() {
    let folder = Folder::new();
    let weston = weston(&folder, 1);
    let mut command = folder.command(PLAY);
    let game = Process::spawn(
        command.env("WAYLAND_DISPLAY", "wayland").stderr(File::create(folder.path("log")).unwrap()),
    );
    let code = stopped(&folder, game, |_| weston.signal("KILL"));
    let log = folder.read("log");
    assert!(
        code == Some(1) && log.contains("error: the connection to the display was lost"),
        "{code:?}: {log}"
    );
}

#[test]
fn a_panic_saves_first_and_leaves_a_report() {
    let desktop = Desktop::new();
    let game = desktop.launch_logged(&mut faulty(&desktop, PLAY), TITLE);
    assert_eq!(stopped(&desktop.folder, game, |_| desktop.write("wrong-image", "")), Some(1));
    let (log, report) = (desktop.read("log"), desktop.read("home/crash-report.txt"));
    assert!(log.contains("error: Pentacade panicked at") && log.contains("home/crash-report.txt"), "{log}");
    assert!(report.contains("index out of bounds") && report.contains(PLAY), "{report}");
}

#[test]
fn an_interrupted_benchmark_leaves_whole_rows_and_reports_those_frames() {
    let desktop = Desktop::new();
    for place in ["--headless", ""] {
        let mut command =
            desktop.command(&format!("bench --items 1 --frames 1000000 --json --csv out/a.csv {place}"));
        desktop.write("out/a.csv", "old");
        let mut bench = Process::spawn(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let has_rows = |name: &String| desktop.read(&format!("out/{name}")).lines().count() > 2;
        until("rows in the draft", || desktop.folder.list("out").iter().any(has_rows));
        assert_eq!(desktop.read("out/a.csv"), "old");
        bench.signal("INT");

        let report: Value = serde_json::from_reader(bench.0.stdout.take().unwrap()).unwrap();
        assert_eq!((until_it_exits(bench), &report["stopped"]), (Some(1), &Value::from(true)));
        let csv = desktop.read("out/a.csv");
        assert!(csv.ends_with('\n') && csv.lines().all(|row| row.split(',').count() == 11));
        assert_eq!(report["frames"], csv.lines().count() - 1);
        assert_eq!(desktop.folder.list("out"), ["a.csv"]);
    }
}

#[test]
fn an_interrupted_sweep_marks_only_the_count_that_was_cut_short() {
    let desktop = Desktop::new();
    let mut command =
        desktop.command("bench --headless --items 1,3000 --frames 3 --repeat 100 --size 160x90 --json");
    let log = std::fs::File::create(desktop.path("log")).unwrap();
    let mut bench = Process::spawn(command.stdout(Stdio::piped()).stderr(log));
    desktop.until_logged("run 102 of 200");
    bench.signal("INT");
    let reports = serde_json::Deserializer::from_reader(bench.0.stdout.take().unwrap()).into_iter::<Value>();
    assert_eq!(Vec::from_iter(reports.map(|report| report.unwrap()["stopped"].clone())), [false, true]);
    assert_eq!(until_it_exits(bench), Some(1));
}
