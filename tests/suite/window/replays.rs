//! Watching, racing and the pentathlon, from one launch to the next.

use super::*;

const PAUSE_TITLE: Patch = [540, 290, 200, 50];
const BAR_END: Patch = [1100, 648, 40, 6];
/// The edge of the card with a race's lead, in Lob Pong.
const BADGE_EDGE: [u32; 2] = [70, 627];

fn until_scores_have(desktop: &Desktop, text: &str) {
    until(text, || desktop.read("home/scores.toml").contains(text));
}

/// A key for the menu that comes on the same tick as the pause is lost, so it waits for the dialog.
fn leave_game(desktop: &Desktop) {
    let paused = simulated("lob", "1 +escape\n");
    desktop.xdotool("key Escape");
    desktop.until_screen("the pause dialog", |screen| alike(screen, &paused, PAUSE_TITLE));
    desktop.xdotool("key m");
    desktop.until_titled("Pentacade");
}

#[test]
fn a_run_is_watched_and_raced_on_the_next_launch() {
    let desktop = Desktop::new();
    let program = desktop.launch(&mut desktop.command("play lob"), "Pentacade: Lob Pong");
    // In Classic the first lob scores with no steering. In Endless it often does not.
    desktop.xdotool("key space");
    until_scores_have(&desktop, "classic.standard");
    leave_game(&desktop);
    desktop.xdotool("key Escape Escape");
    assert_eq!(until_it_exits(program), Some(0));
    let [file] = desktop.folder.list("home/replays").try_into().unwrap();
    let score = &desktop.folder.run(&format!("replay home/replays/{file} --verify")).only_line()["score"];
    assert!(desktop.read("home/scores.toml").contains(&format!("score = {score}\n")));

    let _program = desktop.launch(&mut desktop.command(""), "Pentacade");
    desktop.xdotool("key v Return");
    desktop.until_titled("Pentacade: Lob Pong");
    let full_bar = RgbImage::from_pixel(1280, 720, [0xff, 0x7e, 0xb6].into());
    desktop.until_screen("the end of the replay", |screen| alike(screen, &full_bar, BAR_END));
    desktop.xdotool("key g");
    desktop.until_screen("a race that is level", |screen| {
        screen[BADGE_EDGE.into()].0.iter().all(|&level| level > 200)
    });
    desktop.xdotool("key space");
    until_scores_have(&desktop, "classic.chosen_seed");
}

#[test]
fn the_viewer_opens_from_the_command_line_and_saves_a_gif() {
    let desktop = Desktop::new();
    desktop.folder.run("sim lob --bot --seconds 0.5 --record run.replay").only_line();
    let _program =
        desktop.launch(&mut desktop.command("replay run.replay --time 0.5"), "Pentacade: Lob Pong");
    desktop.xdotool("key f");
    let path = desktop.path("home/screenshots/pentacade-1.gif");
    until("the GIF", || path.exists());
    let gif = gif::Decoder::new(std::fs::File::open(path).unwrap()).unwrap();
    assert_eq!((gif.width(), gif.height(), gif.into_iter().count()), (640, 360, 11));
}

#[test]
fn a_pentathlon_is_finished_and_its_result_reaches_the_clipboard() {
    let desktop = Desktop::new();
    let _program = desktop.launch(&mut desktop.command("daily --date 2026-12-01"), "Pentacade");
    desktop.xdotool("key Return a d a Return");
    desktop.until_setting("last.initials = \"ADA\"");
    for title in ["Saturday Night", "Clara", "Moonwing", "Lob Pong", "Umbra"] {
        desktop.xdotool("key Return");
        desktop.until_titled(&format!("Pentacade: {title}"));
        leave_game(&desktop);
    }
    desktop.xdotool("key c");
    let pasted = || desktop.tool("xsel", "--clipboard --output");
    until("the result on the clipboard", || pasted().starts_with("Pentacade daily 2026-12-01: "));
    assert!(
        pasted().lines().count() == 7 && pasted().contains("□ 0 Umbra\nFirst try, on a later day. Code ")
    );
    until_scores_have(&desktop, "[daily.2026-12-01]");
}
