//! `pentacade sim`

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::program::{Folder, games};

const KEYS: &str = "1 +enter\n2 -enter\n5 +space\n10 +left\n130 -left\n131 +up\n131 -up\n300 +escape\n301 -escape\n\
                    333 +escape\n400 +right\n470 +w\n520 -right\n600 +r\n601 -space\n700 +space\n1000 +left\n";

#[test]
fn every_bot_scores_and_its_picture_takes_one_sprite_draw() {
    let folder = Folder::new();
    for game in games() {
        let line =
            folder.run(&format!("sim {game} --bot --seed 1 --seconds 20 --screenshot out.png")).only_line();
        assert_eq!((&line["game"], &line["tick"]), (&json!(game), &json!(2400)));
        assert!(line["score"].as_u64() > Some(0) && line["sprites"].as_u64() > Some(30), "{line}");
        assert_eq!([&line["draws"]["sprites"], &line["draws"]["text"]], [1, 1]);

        let picture = image::open(folder.path("out.png")).unwrap().into_rgb8();
        assert_eq!(picture.dimensions(), (1280, 720));
        assert!(picture.pixels().collect::<HashSet<_>>().len() > 10_000, "{game} is a plain picture");
    }
    assert!(!folder.path("home").exists(), "sim stores nothing");
}

#[test]
fn the_frame_rate_changes_nothing() {
    let folder = Folder::new().with("keys.txt", KEYS);
    for (game, player) in games().iter().flat_map(|game| [(game, "--bot"), (game, "--keys keys.txt")]) {
        let at =
            |fps| folder.run(&format!("sim {game} {player} --seed 3 --seconds 15 --fps {fps}")).only_line();
        let expected = at("60");
        for fps in ["1", "30", "143.9", "144", "360"] {
            assert_eq!(at(fps), expected, "{game} {player} at {fps}");
        }
    }
}

#[test]
fn another_seed_gives_another_game() {
    for game in games() {
        let with =
            |seed| Folder::new().run(&format!("sim {game} --bot --seed {seed} --seconds 20")).only_line();
        assert_ne!(with(1), with(2), "{game}");
    }
}

#[test]
fn a_trace_has_every_field_on_every_tick_and_ends_on_the_final_line() {
    let folder = Folder::new().with("keys.txt", KEYS);
    for game in games() {
        let command = format!("sim {game} --keys keys.txt --seconds 3");
        let trace = folder.run(&format!("{command} --trace --fps 30")).lines();
        assert_eq!((trace.len(), trace.last()), (360, Some(&folder.run(&command).only_line())));
        for (tick, line) in (1..).zip(&trace) {
            assert_eq!(line["tick"], tick);
            assert_eq!(line["phase"] == "paused", (300..333).contains(&tick), "{game} on tick {tick}");
            assert!(
                ["lives", "seconds_left", "level", "score", "sounds"]
                    .iter()
                    .all(|name| line.get(name).is_some())
            );
            let actors = line["actors"].as_array().unwrap();
            assert!(actors.iter().all(|actor| actor["kind"].is_string()));
            assert!(
                actors
                    .iter()
                    .chain([&line["player"]])
                    .all(|actor| actor["x"].is_f64() && actor["y"].is_f64())
            );
        }
    }
}

#[test]
fn a_script_s_keys_act_on_their_own_ticks() {
    let folder = Folder::new().with("keys.txt", "1 +enter\n10 +left\n20 -left\n");
    let trace = folder.run("sim saturday --keys keys.txt --seconds 0.25 --trace").lines();
    let x_on = |tick: usize| trace[tick - 1]["player"]["x"].as_f64().unwrap();
    assert_eq!([9, 10, 19, 20].map(x_on), [320.0, 317.5, 295.0, 295.0]);
    assert_eq!((&trace[0]["sounds"], &trace[1]["sounds"]), (&json!(["start"]), &json!([])));
}

#[test]
fn it_runs_on_after_the_end_without_restarting_or_leaving() {
    let finish = |line: Value| (line["tick"].clone(), line["phase"].clone());
    let folder = Folder::new().with("keys.txt", "1 +enter\n4000 +escape\n");
    for player in ["--bot", "--keys keys.txt"] {
        assert_eq!(
            finish(folder.run(&format!("sim saturday {player} --seconds 45")).only_line()),
            (json!(5400), json!("over"))
        );
    }
}

#[test]
fn a_screenshot_can_be_4k() {
    let folder = Folder::new();
    folder.run("sim clara --seconds 0 --screenshot big.png --size 3840x2160").only_line();
    assert_eq!(image::image_dimensions(folder.path("big.png")).unwrap(), (3840, 2160));
}

#[test]
fn a_gif_holds_the_last_four_seconds() {
    let folder = Folder::new();
    folder.run("sim lob --bot --seconds 6 --gif out.gif --size 64x36").only_line();
    let frames = gif::Decoder::new(std::fs::File::open(folder.path("out.gif")).unwrap()).unwrap().into_iter();
    assert_eq!(frames.map(|frame| frame.unwrap().delay).sum::<u16>(), 400);
}

#[test]
fn with_two_players_the_line_has_both_and_the_bots_picture_takes_one_sprite_draw() {
    let folder = Folder::new();
    for game in games() {
        let command = format!("sim {game} --bot --seed 1 --seconds 20");
        assert!(folder.run(&command).only_line().get("players").is_none(), "{game}");
        let line = folder.run(&format!("{command} --players 2 --screenshot out.png")).only_line();
        let [first, second] = &line["players"].as_array().unwrap()[..] else { panic!("{line}") };
        let mut player = line["player"].clone();
        player["score"] = first["score"].clone();
        assert!(*first == player && second["x"] != first["x"] && second["score"].is_u64(), "{line}");
        assert_eq!(line["draws"]["sprites"], 1);
    }
}

#[test]
fn banquet_s_peak_and_rush_s_longest_train_take_one_sprite_draw() {
    let folder = Folder::new().with("train.keys", include_str!("../fixtures/longest-train.keys"));
    let run = |arguments: &str| folder.run(&format!("sim {arguments} --screenshot out.png")).only_line();
    let count = |line: &Value, field: &str, value: &str| {
        line["actors"].as_array().unwrap().iter().filter(|actor| actor[field] == value).count()
    };
    let banquet = run("saturday --mode banquet --bot --seed 5 --seconds 59");
    assert!(count(&banquet, "kind", "fries") + count(&banquet, "kind", "coke") > 3000);
    let [scared, eaten] = ["42", "44.5"]
        .map(|seconds| format!("clara --mode rush --seed 8 --keys train.keys --seconds {seconds}"));
    let [scared, eaten] = [run(&scared), run(&eaten)];
    assert!(scared["train"] == 60 && count(&scared, "state", "scared") > 60);
    assert!(count(&eaten, "state", "dead") > 10 && count(&eaten, "state", "scared") > 10);
    assert_eq!([banquet, scared, eaten].map(|line| line["draws"]["sprites"].clone()), [1, 1, 1]);
}

#[test]
fn a_script_leans_a_stick_and_presses_the_second_player_s_keys() {
    let folder = Folder::new().with("keys.txt", "1 stick -0.5 0\n1 p2 +right\n21 stick 0 0\n21 p2 -right\n");
    let line = folder.run("sim lob --players 2 --keys keys.txt --seconds 1").only_line();
    assert_eq!([&line["players"][0]["x"], &line["players"][1]["x"]], [196.0, 854.0]);
    folder
        .run("sim lob --keys keys.txt --seconds 1")
        .assert_fails(1, "keys.txt:2:3: error: there is no second player");
    folder.run("sim lob --players 3 --seconds 1").assert_fails(2, "--players");
}

#[test]
fn a_match_names_its_winner_once_it_is_over() {
    let winner = |seconds| {
        let folder = Folder::new().with("keys.txt", "1 +enter\n1 +left\n1 p2 +left\n");
        folder.run(&format!("sim saturday --players 2 --keys keys.txt --seconds {seconds}")).only_line()["winner"].clone()
    };
    assert_eq!([29, 31].map(winner), [json!(null), json!("p2")]);
}
