//! What is kept from one launch to the next.

use super::*;

/// In Moonwing's pause dialog.
const FORWARD_KEY: Patch = [670, 355, 30, 24];
/// Saturday Night's best score, in the menu.
const PLAQUE: Patch = [80, 475, 150, 40];

fn until_tray_at_left(desktop: &Desktop) {
    let left = simulated("saturday", "1 +enter\n2 +left\n");
    desktop.until_screen("the tray at the left", |screen| alike(screen, &left, TRAY_AT_LEFT));
}

/// The menu, once its fade is over and its first cabinet has come to rest.
fn settled_menu(desktop: &Desktop) -> RgbImage {
    let [left, top, width, height] = PLAQUE;
    let plaque = |screen: &RgbImage| image::imageops::crop_imm(screen, left, top, width, height).to_image();
    until("the menu comes to rest", || {
        desktop.next_screens(4).windows(2).all(|pair| plaque(&pair[0]) == plaque(&pair[1]))
    });
    desktop.screen()
}

#[test]
fn a_rebound_key_and_a_score_are_both_there_on_the_next_launch() {
    let desktop = Desktop::new();
    desktop.write("home/settings.toml", "version = 1\nlast.initials = 'TST'\n");
    let program = desktop.launch(&mut desktop.command(""), "Pentacade");
    // From Banquet, where a newcomer starts, round to Classic.
    desktop.xdotool("key Down");
    let unplayed = settled_menu(&desktop);
    desktop.xdotool("key Tab Tab Tab Return j Escape Return");
    desktop.until_titled("Pentacade: Saturday Night");
    desktop.xdotool("key Return keydown j");
    until_tray_at_left(&desktop);
    // The tray sweeps from side to side until midnight, when the final score takes its checkpoint's place.
    let checkpoint_time = std::cell::OnceCell::new();
    let has_score = || {
        let scores = desktop.read("home/scores.toml");
        let time = scores.lines().find(|line| line.starts_with("when"));
        time.is_some_and(|time| checkpoint_time.get_or_init(|| time.to_owned()) != time)
    };
    let sweeps =
        [("right", "keyup j keydown Right", TRAY_AT_RIGHT), ("left", "keyup Right keydown j", TRAY_AT_LEFT)]
            .map(|(way, keys, patch)| (simulated("saturday", &format!("1 +enter\n2 +{way}\n")), keys, patch));
    until("the score at midnight", || {
        for (end, keys, patch) in &sweeps {
            desktop.xdotool(keys);
            desktop.until_screen("the tray at the other end", |screen| {
                alike(screen, end, *patch) || has_score()
            });
        }
        has_score()
    });
    desktop.xdotool("keyup j key m");
    desktop.until_titled("Pentacade");
    let played = settled_menu(&desktop);
    assert!(!alike(&played, &unplayed, PLAQUE));
    desktop.xdotool("key Escape Escape");
    assert_eq!(until_it_exits(program), Some(0));

    let _program = desktop.launch(&mut desktop.command(""), "Pentacade");
    desktop.until_screen("the best score", |screen| alike(screen, &played, PLAQUE));
    desktop.xdotool("key Return");
    desktop.until_titled("Pentacade: Saturday Night");
    desktop.xdotool("key Return keydown j");
    until_tray_at_left(&desktop);
}

#[test]
fn the_window_has_an_icon_keeps_its_size_fills_the_screen_and_takes_its_own_picture() {
    let desktop = Desktop::new();
    let until_size =
        |size: &str| until(size, || desktop.xdotool("getactivewindow getwindowgeometry").ends_with(size));
    let program = desktop.launch(&mut desktop.command("play lob"), "Pentacade: Lob Pong");
    let window = desktop.xdotool("getactivewindow");
    assert!(
        desktop
            .tool("xprop", &format!("-id {window} -f _NET_WM_ICON 32c _NET_WM_ICON"))
            .contains("= 64, 64,")
    );
    desktop.xdotool(&format!("windowsize {window} 640 360"));
    desktop.until_setting("window_width = 640");
    desktop.xdotool("key F11");
    until_size("1280x720");
    desktop.until_setting("full_screen = true");
    drop(program);

    let _program = desktop.launch(&mut desktop.command("play lob"), "Pentacade: Lob Pong");
    until_size("1280x720");
    desktop.xdotool("key alt+Return");
    until_size("640x360");
    desktop.until_canvas_width(640);
}

#[test]
fn prompts_show_the_layout_s_own_letters_and_the_mouse_presses_them() {
    let qwerty = simulated("moonwing", "1 +escape\n");
    let desktop = Desktop::new();
    desktop.tool("setxkbmap", "fr");
    let _program = desktop.launch(&mut desktop.command("play moonwing"), "Pentacade: Moonwing");
    desktop.until_setting("label.w = \"Z\"");
    desktop.xdotool("key Escape");
    desktop.until_screen("the pause dialog", |screen| alike(screen, &qwerty, DIALOG));
    assert!(!alike(&desktop.screen(), &qwerty, FORWARD_KEY));
    desktop.xdotool("mousemove 850 412 click 1");
    desktop.until_titled("Pentacade");
}
