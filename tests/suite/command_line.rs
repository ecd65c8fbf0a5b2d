//! `check` and `info`, and what every command says when something is wrong.

use crate::program::{Folder, Outcome, games};

const MAZE: &str = "#########\n#@..$...#\n#.##|##.#\n#.#%?%#.#\n#########\n";
const MAZE_SUMMARY: &str = "9x5, 9 leaves, 1 mushroom, 2 ghosts";
const MAGENTA: &str = "fn effect(ghost: Ghost) -> vec4f {\n    return vec4f(1.0, 0.0, 1.0, 1.0);\n}\n";

#[test]
fn an_unknown_game_is_told_the_known_ones() {
    assert!(
        ["saturday", "clara", "moonwing", "lob", "umbra"]
            .iter()
            .all(|&released| games().contains(&released.to_owned()))
    );
    for command in ["play tetris", "sim tetris --seconds 1", "check tetris maze.txt"] {
        Folder::new().run(command).assert_fails(2, &games().join(", "));
    }
}

#[test]
fn a_senseless_number_is_told_its_range() {
    for (command, range) in [
        ("sim lob --seconds nan", "from 0 to 1000000"),
        ("sim lob --seconds -1", "from 0 to 1000000"),
        ("sim lob --seconds inf", "from 0 to 1000000"),
        ("sim lob --seconds 1 --fps 0", "from 1 to 10000"),
        ("sim lob --seconds 1 --size 0x0", "from 1 to 16384"),
        ("sim lob --seconds 1 --seed -1", "from 0 to 18446744073709551615"),
        ("play lob --max-fps 0", "from 10 to 10000"),
        ("bench --items 0", "from 1 to"),
        ("bench --frames 0", "from 1 to 1000000"),
    ] {
        Folder::new().run(command).assert_fails(2, range);
    }
}

#[test]
fn options_that_do_not_go_together_are_a_wrong_command_line() {
    let folder = Folder::new().with("maze.txt", MAZE);
    folder.run("sim clara --seconds 1 --bot --keys maze.txt").assert_fails(2, "cannot be used with");
    folder.run("sim clara --seconds 1 --mode sideways").assert_fails(2, "classic");
    folder.run("sim moonwing --seconds 1 --level maze.txt").assert_fails(2, "moonwing has no level files");
    folder.run("check moonwing maze.txt").assert_fails(2, "moonwing has no level files");
    folder.run("sim saturday --seconds 1 --level maze.txt").assert_fails(2, "use --mode banquet");
    folder.run("sim lob --seconds 1 --start-at 3").assert_fails(2, "use --mode trickshot");
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_display_is_named() {
    for command in ["", "play clara", "bench --frames 1"] {
        Folder::new().run(command).assert_fails(1, "no display");
    }
}

#[test]
fn a_missing_adapter_is_named_and_matters_only_for_a_screenshot() {
    let folder = Folder::new();
    let run =
        |arguments, name, value| Outcome::from(folder.command(arguments).env(name, value).output().unwrap());
    let screenshot = "sim lob --seconds 1 --screenshot out.png";
    run(screenshot, "WGPU_BACKEND", "noop").assert_fails(1, "no graphics adapter was found");
    run(screenshot, "WGPU_ADAPTER_NAME", "abacus").assert_fails(1, "no graphics adapter matches");
    assert_eq!(run("sim lob --seconds 1", "WGPU_BACKEND", "noop").only_line()["tick"], 120);
}

#[test]
fn a_broken_level_is_placed_by_every_command_that_reads_it() {
    let folder = Folder::new().with("maze.txt", MAZE.replace('$', "3"));
    for command in
        ["check clara maze.txt", "sim clara --seconds 1 --level maze.txt", "play clara --level maze.txt"]
    {
        let outcome = folder.run(command);
        outcome.assert_fails(1, "'3'");
        assert!(outcome.err.starts_with("maze.txt:2:5: error:"), "{}", outcome.err);
    }
}

#[test]
fn check_goes_on_after_a_bad_file() {
    let folder = Folder::new()
        .with("photo.png", b"\x89PNG\0\0\0\x0d")
        .with("huge.txt", vec![b'#'; 5 << 20])
        .with("maze.txt", MAZE);
    let outcome = folder.run("check clara missing.txt photo.png huge.txt maze.txt");
    assert_eq!((outcome.code, outcome.out), (Some(1), format!("maze.txt: {MAZE_SUMMARY}\n")));
    let [missing, binary, huge] = outcome.err.lines().collect::<Vec<_>>().try_into().unwrap();
    assert!(missing.starts_with("missing.txt: error: cannot be read"));
    assert_eq!(binary, "photo.png: error: this is a binary file, not text");
    assert_eq!(huge, "huge.txt: error: it is larger than the limit of 4 MiB");
}

#[test]
fn a_level_saved_by_notepad_is_the_one_that_is_played() {
    let saved = format!("\u{feff}My maze\r\n\r\n{}", MAZE.replace('\n', "\r\n"));
    let folder =
        Folder::new().with("maze.txt", saved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let checked = folder.run("check clara maze.txt");
    assert_eq!(
        (checked.code, checked.out, checked.err),
        (Some(0), format!("maze.txt: {MAZE_SUMMARY}\n"), String::new())
    );
    let line = folder.run("sim clara --seconds 1 --level maze.txt").only_line();
    assert_eq!(line["player"]["x"], 1.0);
    assert_eq!(line["actors"].as_array().unwrap().iter().filter(|actor| actor["kind"] == "leaf").count(), 9);
}

#[test]
fn wgpu_s_own_messages_show_only_when_rust_log_asks() {
    let stderr = |filter| {
        let folder = Folder::new();
        Outcome::from(folder.command("info").env("RUST_LOG", filter).output().unwrap()).err
    };
    assert!(stderr("wgpu_core=debug").contains("[DEBUG wgpu_core"));
    assert!(!stderr("").contains("wgpu"));
}

#[test]
fn a_broken_key_script_is_placed() {
    let folder = Folder::new().with("keys.txt", "1 +enter\n2 +jump\n");
    folder.run("sim lob --seconds 1 --keys keys.txt").assert_fails(1, "keys.txt:2:3: error: unknown key");
}

#[test]
fn a_screenshot_that_cannot_be_written_is_a_failure() {
    Folder::new()
        .run("sim lob --seconds 0 --screenshot nowhere/out.png")
        .assert_fails(1, "nowhere/out.png cannot be written");
}

#[test]
fn check_shaders_passes_a_good_effect_and_places_a_mistake() {
    let folder = Folder::new()
        .with("mine/ghost_scared.wgsl", MAGENTA.replace("vec4f(", "vec5f("))
        .with("mine/ghost_dead.wgsl", MAGENTA);
    let outcome = folder.run("check shaders mine");
    assert_eq!(outcome.code, Some(1));
    assert!(outcome.out.ends_with("ghost_dead.wgsl: ok\n"), "{}", outcome.out);
    assert!(outcome.err.contains("ghost_scared.wgsl:2:12: error:"), "{}", outcome.err);
    folder.run("play clara --shaders mine").assert_fails(1, "ghost_scared.wgsl:2:12: error:");
    folder.run("check shaders .").assert_fails(1, "expected a folder that holds ghost_scared.wgsl");
}

#[test]
fn a_misspelt_effect_file_is_not_passed_over_in_silence() {
    let folder = Folder::new().with("mine/ghost_scard.wgsl", MAGENTA).with("mine/ghost_dead.wgsl", MAGENTA);
    let Outcome { code, err, .. } = folder.run("check shaders mine");
    assert_eq!(
        (code, err.as_str()),
        (Some(0), "mine: warning: there is no ghost_scared.wgsl, so the shipped one is used\n")
    );
}

#[test]
fn a_user_s_effect_is_drawn_on_the_scared_ghosts() {
    let folder = Folder::new()
        .with("mine/ghost_scared.wgsl", MAGENTA)
        .with("maze.txt", MAZE)
        .with("keys.txt", "1 +right\n");
    let magenta_pixels = |seconds| {
        let files = "--level maze.txt --keys keys.txt --shaders mine --screenshot out.png";
        assert_eq!(
            folder.run(&format!("sim clara --seconds {seconds} {files}")).only_line()["draws"]["sprites"],
            1
        );
        image::open(folder.path("out.png"))
            .unwrap()
            .into_rgb8()
            .pixels()
            .filter(|pixel| pixel.0 == [255, 0, 255])
            .count()
    };
    assert_eq!(magenta_pixels(2.5), 0);
    assert!(magenta_pixels(3.45) > 5000);
}

#[test]
fn info_names_the_version_the_adapter_the_audio_device_and_the_folders() {
    let folder = Folder::new();
    let Outcome { code, out, .. } = folder.run("info");
    assert_eq!(code, Some(0));
    assert!(out.starts_with(concat!("pentacade ", env!("CARGO_PKG_VERSION"), "\nadapter:")), "{out}");
    assert!(out.contains("\nbackend:") && out.contains("\naudio:"), "{out}");
    assert_eq!(out.matches(folder.path("home").to_str().unwrap()).count(), 2, "{out}");
}
