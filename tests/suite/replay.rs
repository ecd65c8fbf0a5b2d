//! `sim --record`, `replay`, and the command lines that lead to a race or a pentathlon.

use std::fs;

use crate::program::{Folder, games};

const RECORD: &str = "sim lob --bot --seed 1 --seconds 10 --record run.replay";

#[test]
fn verify_prints_the_line_that_sim_did_and_a_screenshot_has_its_pixels() {
    for (game, players) in games().into_iter().zip([1, 2].into_iter().cycle()) {
        let folder = Folder::new();
        let pictured = "--size 320x180 --screenshot";
        let recorded = folder.run(&format!(
            "sim {game} --players {players} --bot --seconds 20 --record run.replay {pictured} a.png"
        ));
        let verified = folder.run(&format!("replay run.replay --verify {pictured} b.png"));
        assert_eq!(verified.only_line(), recorded.only_line(), "{game}");
        assert!(fs::read(folder.path("a.png")).unwrap() == fs::read(folder.path("b.png")).unwrap(), "{game}");
        assert!(!folder.path("home").exists());
    }
}

#[test]
fn record_writes_the_last_run_of_a_script_without_its_pauses() {
    let keys = "1 +enter\n2 +left\n500 +r\n501 -r\n700 +escape\n701 -escape\n800 +escape\n900 stick 0.5 0\n901 -left\n";
    for game in games() {
        let folder = Folder::new().with("keys.txt", keys);
        let mut recorded =
            folder.run(&format!("sim {game} --keys keys.txt --seconds 10 --record run.replay")).only_line();
        recorded["tick"] = (1200 - 499 - 100).into();
        assert_eq!(folder.run("replay run.replay --verify").only_line(), recorded, "{game}");
    }
}

#[test]
fn a_replay_stands_alone_once_its_level_file_is_gone() {
    let folder = Folder::new().with("mine/maze.txt", "#@...#%?|.#");
    let recorded =
        folder.run("sim clara --level mine/maze.txt --bot --seconds 6 --record run.replay").only_line();
    fs::remove_dir_all(folder.path("mine")).unwrap();
    assert!(recorded["score"] == 30 && folder.run("replay run.replay --verify").only_line() == recorded);
}

#[test]
fn time_picks_the_frame_of_a_screenshot_and_the_end_of_a_gif() {
    let folder = Folder::new();
    folder.run(RECORD).only_line();
    folder.run("sim lob --bot --seed 1 --seconds 5 --size 96x54 --screenshot a.png --gif a.gif").only_line();
    assert!(
        folder
            .run("replay run.replay --time 5 --size 96x54 --screenshot b.png --gif b.gif")
            .lines()
            .is_empty()
    );
    for kind in ["png", "gif"] {
        let [simulated, replayed] =
            ["a", "b"].map(|name| fs::read(folder.path(&format!("{name}.{kind}"))).unwrap());
        assert!(simulated == replayed, "{kind}");
    }
    let late = folder.run("replay run.replay --time 99 --size 96x54 --screenshot b.png");
    assert!(late.code == Some(0) && late.err.contains("past the end of the replay, which is at 10.00 s"));
}

#[test]
fn a_run_that_does_not_come_out_as_recorded_fails_and_names_the_tick() {
    let forged = Folder::new().with("forged.replay", include_bytes!("../fixtures/forged.replay"));
    for arguments in [
        "replay forged.replay --verify",
        "replay forged.replay --screenshot a.png",
        "play lob --race forged.replay",
    ] {
        forged.run(arguments).assert_fails(
            1,
            "forged.replay: error: it does not come out as it was recorded: the run differs at tick 360",
        );
    }
}

#[test]
fn a_bad_file_or_command_line_is_refused_before_any_window_opens() {
    let folder = Folder::new().with("notes.txt", "hello").with("huge.replay", vec![0; 17 << 20]);
    folder.run(RECORD).only_line();
    let whole = fs::read(folder.path("run.replay")).unwrap();
    folder.write("cut.replay", &whole[..whole.len() - 1]);
    for (arguments, code, message) in [
        ("replay cut.replay", 1, "cut.replay: error: this replay is damaged"),
        ("replay notes.txt --verify", 1, "notes.txt: error: this is not a Pentacade replay"),
        ("replay huge.replay --verify", 1, "larger than the limit of 16 MiB"),
        ("replay gone.replay", 1, "gone.replay: error: cannot be read"),
        ("replay run.replay --gif run.replay", 2, "would overwrite"),
        ("replay run.replay --verify --time 1", 2, "takes no --time"),
        ("play clara --race run.replay", 1, "use `play lob --race`"),
        ("play lob --mode endless --race run.replay", 1, "lob in classic mode"),
        ("play lob --players 2 --race run.replay", 1, "two cannot race it"),
        ("play lob --seed 1 --race run.replay", 2, "cannot be used with"),
        ("sim lob --seconds 10801 --record run.replay", 2, "at most 10800"),
        ("sim lob --seconds 1 --keys notes.txt --record notes.txt", 2, "would overwrite"),
        ("daily --date 2027-02-29", 2, "expected a date from 1970-01-01 to 2148-12-31"),
        ("daily --date 1969-12-31", 2, "expected a date"),
    ] {
        folder.run(arguments).assert_fails(code, message);
    }
    assert!(fs::read(folder.path("run.replay")).unwrap() == whole && !folder.path("home").exists());
}
