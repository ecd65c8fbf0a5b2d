//! The real window under Xvfb, driven by real key presses and judged by its pixels.

mod bench;
mod desktop;
mod drivers;
mod exits;
mod habits;
mod hardships;
mod journey;
mod lab;
mod lab_files;
mod replays;
mod sound;

use std::process::Stdio;

use image::RgbImage;
use serde_json::Value;

use self::desktop::{Desktop, Process, until, weston};
use crate::program::{Folder, Outcome, games};

/// Left, top, width and height, in pixels.
type Patch = [u32; 4];

/// The opaque middle of the pause dialog.
const DIALOG: Patch = [440, 280, 400, 160];
/// Saturday Night's tray, when it is at one end of the hall.
const TRAY_AT_LEFT: Patch = [130, 556, 60, 10];
const TRAY_AT_RIGHT: Patch = [1090, 556, 60, 10];
const TRAYS_APART: [Patch; 2] = [[130, 594, 60, 10], [1090, 594, 60, 10]];

/// What `sim` draws after two seconds of these keys.
fn simulated(game: &str, keys: &str) -> RgbImage {
    let folder = Folder::new().with("keys.txt", keys);
    folder.run(&format!("sim {game} --keys keys.txt --seconds 2 --screenshot out.png")).only_line();
    image::open(folder.path("out.png")).unwrap().into_rgb8()
}

fn alike(a: &RgbImage, b: &RgbImage, [left, top, width, height]: Patch) -> bool {
    let places = (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y)));
    let differs = |&at: &(u32, u32)| (0..3).any(|channel| a[at][channel].abs_diff(b[at][channel]) > 24);
    places.filter(differs).count() as u32 <= width * height / 50
}

/// Whether a notice with a teal border is at the top of the screen.
fn has_notice(screen: &RgbImage) -> bool {
    let is_teal = |x| matches!(screen[(x, 11)].0, [0..=110, 150..=255, 140..=255]);
    (600..680).all(is_teal)
}

fn until_it_exits(mut process: Process) -> Option<i32> {
    until("the program ends", || process.0.try_wait().unwrap().is_some());
    process.0.wait().unwrap().code()
}

#[test]
fn the_menu_leads_into_each_game_and_back_and_then_quits() {
    let desktop = Desktop::new();
    let program = desktop.launch(&mut desktop.command(""), "Pentacade");
    let for_newcomers = ["banquet", "rush", "dark", "trickshot", "descent"];
    for (game, mode) in games().into_iter().zip(for_newcomers.into_iter().chain(std::iter::repeat("classic")))
    {
        let paused = simulated(&format!("{game} --mode {mode}"), "1 +escape\n");
        desktop.xdotool("key Return");
        until("a game's title", || {
            desktop.xdotool("getactivewindow getwindowname").starts_with("Pentacade: ")
        });
        desktop.xdotool("key Escape");
        desktop.until_screen("the same pause dialog as in a screenshot", |screen| {
            alike(screen, &paused, DIALOG)
        });
        desktop.xdotool("key m");
        desktop.until_titled("Pentacade");
        desktop.xdotool("key Right");
    }
    desktop.xdotool("key Escape Escape");
    assert_eq!(until_it_exits(program), Some(0));
}

#[test]
fn held_keys_steer_by_their_place_even_on_azerty_and_through_gl() {
    let (left, right) =
        (simulated("saturday", "1 +enter\n2 +left\n"), simulated("saturday", "1 +enter\n2 +right\n"));
    assert!(!alike(&left, &right, TRAY_AT_LEFT) && !alike(&left, &right, TRAY_AT_RIGHT));
    let desktop = Desktop::new();
    desktop.tool("setxkbmap", "fr");
    let _program = desktop
        .launch(desktop.command("play saturday").env("WGPU_BACKEND", "gl"), "Pentacade: Saturday Night");

    // Key code 38 is A on QWERTY, and Q here.
    desktop.xdotool("key Return keydown 38");
    desktop.until_screen("the tray at the left", |screen| alike(screen, &left, TRAY_AT_LEFT));
    desktop.xdotool("keydown Right");
    desktop.until_screen("the later key winning", |screen| alike(screen, &right, TRAY_AT_RIGHT));
    desktop.xdotool("keyup Right");
    desktop.until_screen("the earlier key taking over again", |screen| alike(screen, &left, TRAY_AT_LEFT));
}

#[test]
fn a_minimised_game_rests_comes_back_paused_and_survives_resizing() {
    let paused = simulated("lob", "1 +escape\n");
    let desktop = Desktop::new();
    let mut program = desktop.launch(&mut desktop.command("play lob"), "Pentacade: Lob Pong");
    let window = desktop.xdotool("getactivewindow");
    assert!(!alike(&desktop.screen(), &paused, DIALOG));

    desktop.xdotool(&format!("windowminimize --sync {window}"));
    until("it stops drawing", || program.rests());
    desktop.xdotool(&format!("windowactivate --sync {window}"));
    desktop.until_screen("the pause dialog", |screen| alike(screen, &paused, DIALOG));

    desktop.xdotool(&format!("windowsize {window} 1 1"));
    desktop.until_canvas_width(1);
    desktop.xdotool(&format!("windowsize {window} 2560 720"));
    let mut centred = RgbImage::new(1280, 720);
    image::imageops::overlay(&mut centred, &paused, 640, 0);
    desktop.until_screen("the dialog in the middle of a wider window", |screen| {
        alike(screen, &centred, [1080, 280, 200, 160])
    });
    assert_eq!(program.0.try_wait().unwrap(), None);
}

#[test]
fn the_render_scale_and_the_frame_latency_of_the_settings_reach_the_window() {
    const HUT: Patch = [0, 0, 130, 720];
    let sharp = simulated("lob", "1 +escape\n");
    let edges = |screen: &RgbImage| {
        let steps = (0..HUT[3])
            .flat_map(|y| (1..HUT[2]).map(move |x| screen[(x, y)][0].abs_diff(screen[(x - 1, y)][0])));
        steps.map(|step| u32::from(step).pow(2)).sum::<u32>()
    };
    let desktop = Desktop::new();
    desktop.write("home/settings.toml", "version = 1\nrender_scale_percent = 30\nframe_latency = 3\n");
    let _program = desktop.launch(&mut desktop.command("play lob"), "Pentacade: Lob Pong");
    desktop.xdotool("key Escape");
    desktop.until_screen("a sharp title over a soft picture", |screen| {
        alike(screen, &sharp, [540, 290, 200, 50]) && (1..edges(&sharp) * 2 / 3).contains(&edges(screen))
    });
}

#[test]
fn f3_shows_and_hides_the_overlay_in_a_game() {
    let desktop = Desktop::new();
    let _program = desktop.launch(&mut desktop.command("play lob --bot"), "Pentacade: Lob Pong");
    let is_dark = |screen: &RgbImage| (20..250).all(|y| screen[(20, y)].0.iter().all(|&level| level < 72));
    desktop.until_screen("no overlay", |screen| !is_dark(screen));
    desktop.xdotool("key F3");
    desktop.until_screen("the overlay", is_dark);
    desktop.xdotool("key F3");
    desktop.until_screen("the overlay to go", |screen| !is_dark(screen));
}

#[test]
fn a_saved_level_shows_at_once_even_while_paused_and_a_broken_one_keeps_the_old() {
    const MAZE: Patch = [200, 300, 880, 120];
    const PAUSE_HINT: Patch = [440, 678, 400, 28];
    let pictured = |maze: &str| {
        let folder = Folder::new().with("maze.txt", maze).with("keys.txt", "1 +escape");
        folder.run("sim clara --level maze.txt --keys keys.txt --seconds 1 --screenshot out.png").only_line();
        image::open(folder.path("out.png")).unwrap().into_rgb8()
    };
    let desktop = Desktop::new();
    desktop.write("maze.txt", "#@.#%?|#");

    let _game =
        desktop.launch_logged(&mut desktop.command("play clara --level maze.txt"), "Pentacade: Clara");
    desktop.xdotool("key Escape");
    let paused = pictured("#@.#%?|#");
    desktop.until_screen("the pause", |screen| alike(screen, &paused, PAUSE_HINT));

    let (longer, notice) = ("#@....#.#%?|###", [400, 14, 480, 8]);
    desktop.write("maze.txt", longer);
    let expected = pictured(longer);
    desktop.until_screen("the new maze", |screen| alike(screen, &expected, MAZE));
    desktop.write("maze.txt", longer.replace('?', "3"));
    desktop.until_logged("maze.txt:1:11: error:");
    desktop.until_screen("the error, over the same maze", |screen| {
        alike(screen, &expected, MAZE) && !alike(screen, &expected, notice)
    });
}

#[test]
fn a_window_with_no_adapter_says_so() {
    let desktop = Desktop::new();
    let outcome = Outcome::from(desktop.command("").env("WGPU_BACKEND", "noop").output().unwrap());
    outcome.assert_fails(1, "no graphics adapter was found");
}

#[test]
fn a_second_player_joins_in_the_menu_and_each_half_of_the_keyboard_moves_its_own_tray() {
    let apart = simulated("saturday --players 2", "1 +enter\n2 +left\n2 p2 +right\n");
    let desktop = Desktop::new();
    let _program = desktop.launch(&mut desktop.command(""), "Pentacade");
    desktop.xdotool("key slash Down Return");
    desktop.until_titled("Pentacade: Saturday Night");
    desktop.xdotool("key Return keydown a keydown Right");
    desktop.until_screen("a tray at each end", |screen| {
        TRAYS_APART.iter().all(|&tray| alike(screen, &apart, tray))
    });
}

#[test]
fn the_tray_follows_the_mouse() {
    let left = simulated("saturday", "1 +enter\n2 +left\n");
    let desktop = Desktop::new();
    let _program = desktop.launch(&mut desktop.command("play saturday"), "Pentacade: Saturday Night");
    desktop.xdotool("key Return mousemove 20 300");
    // The mouse gives way to a key on the same tick, so one click that came with the Enter would be lost.
    desktop.until_screen("the tray at the left", |screen| {
        desktop.xdotool("click 1");
        alike(screen, &left, TRAY_AT_LEFT)
    });
}
