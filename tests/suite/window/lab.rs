//! The shader lab while its files are edited, broken, mended and renamed.

use std::fs;

use image::RgbImage;

use super::desktop::{Desktop, until};

const MAGENTA: [u8; 3] = [255, 0, 255];
const GREEN: [u8; 3] = [0, 255, 0];
const ERROR_CARD: [u8; 3] = [0x6e, 0x1a, 0x30];
const SCARED: &str = "mine/ghost_scared.wgsl";
const LAB: &str = "Pentacade: Shader lab";

fn plain([r, g, b]: [u8; 3]) -> String {
    format!(
        "fn effect(ghost: Ghost) -> vec4f {{\n    return vec4f({r}.0, {g}.0, {b}.0, 255.0) / 255.0;\n}}\n"
    )
}

/// The large scared ghost's colour, and whether its column shows an error.
fn scared(screen: &RgbImage) -> ([u8; 3], bool) {
    (screen[(366, 206)].0, screen[(600, 620)].0 == ERROR_CARD)
}

fn save_by_renaming(desktop: &Desktop, contents: &[u8]) {
    fs::write(desktop.path("mine/draft"), contents).unwrap();
    fs::rename(desktop.path("mine/draft"), desktop.path(SCARED)).unwrap();
}

#[test]
fn every_save_shows_and_a_broken_one_leaves_the_last_good_effect() {
    let desktop = Desktop::new();
    desktop.write("mine/ghost_dead.wgsl", plain(GREEN));
    let log = fs::File::create(desktop.path("log")).unwrap();
    let mut program = desktop.launch_with(desktop.command("lab mine").stderr(log), LAB);
    assert!(
        desktop.read(SCARED).contains("fn effect") && desktop.read("mine/ghost_dead.wgsl") == plain(GREEN)
    );

    desktop.write(SCARED, plain(MAGENTA));
    desktop.until_screen("the edit", |screen| scared(screen) == (MAGENTA, false));
    let typo = plain(GREEN).replace("vec4f(", "vec5f(");
    let unset = format!("override unset: f32;\n{}", plain(GREEN).replace("/ 255.0", "/ unset"));
    let breakages: [(Option<&[u8]>, &str); 6] = [
        (Some(typo.as_bytes()), ":2:12: error:"),
        (Some(b""), ": error: an effect must define"),
        (Some(&typo.as_bytes()[..40]), ":2:"),
        (Some(b"// caf\xe9\n"), ":1:7: error: this is not UTF-8"),
        (None, ": error: cannot be read"),
        (Some(unset.as_bytes()), ": error: the graphics driver refused it"),
    ];
    let mut good = MAGENTA;
    for (contents, message) in breakages {
        match contents {
            Some(contents) => save_by_renaming(&desktop, contents),
            None => fs::remove_file(desktop.path(SCARED)).unwrap(),
        }
        desktop.until_screen(message, |screen| scared(screen) == (good, true));
        assert!(desktop.read("log").contains(&format!("{SCARED}{message}")), "{}", desktop.read("log"));
        good = if good == GREEN { MAGENTA } else { GREEN };
        save_by_renaming(&desktop, format!("\u{feff}{}", plain(good).replace('\n', "\r\n")).as_bytes());
        desktop.until_screen("the mended effect", |screen| scared(screen) == (good, false));
    }

    desktop.write(
        SCARED,
        plain([0, 0, 255]).replace("    return", "    while ghost.time >= 0.0 {}\n    return"),
    );
    desktop.until_screen("an effect with an endless loop", |screen| scared(screen) == ([0, 0, 255], false));
    desktop.xdotool("key Escape");
    until("the lab ends", || program.0.try_wait().unwrap().is_some_and(|status| status.success()));
}

#[test]
fn a_slider_is_seen_written_back_and_handed_to_the_game() {
    let text = "// Mine\r\nconst BLUE = 0.00; // 0..1\r\nfn effect(ghost: Ghost) -> vec4f { return vec4f(1, 0, BLUE, 1); }";
    let desktop = Desktop::new();
    desktop.write(SCARED, text);
    desktop.write("mine/ghost_dead.wgsl", plain(GREEN));
    let lab = desktop.launch(&mut desktop.command("lab mine"), LAB);
    desktop.xdotool("mousemove 564 474 click 1");
    desktop.until_screen("the slider's value", |screen| scared(screen).0 == MAGENTA);
    desktop.xdotool("key w key u key p");
    let kept = desktop.path("home/effects/ghost_scared.wgsl");
    until("the files are written", || desktop.read(SCARED) == text.replace("0.00", "1.0") && kept.exists());
    until("a picture is saved", || {
        image::open(desktop.path("mine/picture-1.png"))
            .is_ok_and(|picture| scared(&picture.into_rgb8()).0 == MAGENTA)
    });
    drop(lab);

    desktop.write("maze.txt", "#@$    #.#\n#.#%?|####\n");
    let game = desktop.launch(&mut desktop.command("play clara --level maze.txt"), "Pentacade: Clara");
    desktop.xdotool("keydown Right");
    desktop.until_screen("the effect in the game", |screen| screen.pixels().any(|pixel| pixel.0 == MAGENTA));
    desktop.xdotool("keyup Right");
    drop(game);

    let _lab = desktop.launch(&mut desktop.command("lab mine"), LAB);
    desktop.xdotool("key u");
    until("the game has its own effects back", || !kept.exists());
    desktop.xdotool("key g Return");
    until("the gallery's effect is in the file", || desktop.read(SCARED).starts_with("// Wobble"));
    assert_eq!(desktop.read("mine/ghost_scared.wgsl.1.bak"), text.replace("0.00", "1.0"));
}

#[test]
fn a_game_shows_a_saved_effect_even_while_it_is_paused() {
    let desktop = Desktop::new();
    desktop.write(SCARED, plain(GREEN));
    desktop.write("mine/ghost_dead.wgsl", plain(GREEN));
    desktop.write("maze.txt", "#@$    #.#\n#.#%?|####\n");
    let mut command = desktop.command("play clara --level maze.txt --shaders mine");
    let _game = desktop.launch(&mut command, "Pentacade: Clara");
    let shows = |colour| move |screen: &RgbImage| screen.pixels().any(|pixel| pixel.0 == colour);
    desktop.xdotool("keydown Right");
    desktop.until_screen("a scared ghost", shows(GREEN));
    desktop.xdotool("keyup Right key Escape");
    desktop.write(SCARED, plain(MAGENTA));
    desktop.until_screen("the new effect", shows(MAGENTA));
}
