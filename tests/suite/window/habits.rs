//! What real desktops do: title bars and scaling, full screen, screen savers, and keyboards that people have changed.

use std::io::{BufRead, BufReader};
use std::process::Command;
use std::sync::mpsc::{self, Sender};

use super::*;

const LOB: &str = "Pentacade: Lob Pong";

/// The left, top, right and bottom of the active window, with its frame.
fn outer_edges(desktop: &Desktop) -> [i32; 4] {
    let window = desktop.xdotool("getactivewindow");
    let info = desktop.tool("xwininfo", &format!("-id {window}"));
    let number = |name| -> i32 {
        info.lines().find_map(|line| line.trim().strip_prefix(name)).unwrap().trim().parse().unwrap()
    };
    let extents = desktop.tool("xprop", &format!("-id {window} _NET_FRAME_EXTENTS"));
    let extents: Vec<i32> =
        extents.split(['=', ',']).skip(1).map(|side| side.trim().parse().unwrap()).collect();
    let (x, y) = (number("Absolute upper-left X:"), number("Absolute upper-left Y:"));
    [x - extents[0], y - extents[2], x + number("Width:") + extents[1], y + number("Height:") + extents[3]]
}

#[test]
fn the_first_window_fits_the_screen_title_bar_and_all_and_is_centred() {
    for (scale, widths, full_screen) in
        [("1.5", 1800..1920, false), ("1", 1280..1290, false), ("1.5", 1800..1920, true)]
    {
        let desktop = Desktop::decorated("1920x1080");
        desktop.write("home/settings.toml", format!("full_screen = {full_screen}"));
        let game = desktop.launch(desktop.command("play lob").env("WINIT_X11_SCALE_FACTOR", scale), LOB);
        if full_screen {
            desktop.xdotool("key F11");
        }
        until("a centred window", || {
            let [left, top, right, bottom] = outer_edges(&desktop);
            let is_centred = (left + right - 1920).abs() <= 2 && (top + bottom - 1080).abs() <= 2;
            is_centred && top >= 0 && bottom <= 1080 && widths.contains(&(right - left))
        });
        // The player chose no size, so a larger monitor will get the whole one.
        game.signal("TERM");
        assert_eq!(
            (until_it_exits(game), desktop.read("home/settings.toml").contains("window")),
            (Some(0), false)
        );
    }
}

#[test]
fn full_screen_that_the_system_sets_becomes_the_setting_and_one_f11_leaves_it() {
    use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

    let desktop = Desktop::decorated("1600x900");
    let _game = desktop.launch(&mut desktop.command("play lob"), LOB);
    // This is what a window manager's own menu or key does.
    let (server, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    let atom = |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let window = desktop.xdotool("getactivewindow").parse().unwrap();
    let root = server.get_geometry(window).unwrap().reply().unwrap().root;
    let system_sets = |is_on: bool| {
        let change = [is_on.into(), atom("_NET_WM_STATE_FULLSCREEN"), 0, 0, 0];
        let message = ClientMessageEvent::new(32, window, atom("_NET_WM_STATE"), change);
        server.send_event(false, root, EventMask::SUBSTRUCTURE_REDIRECT, message).unwrap().check().unwrap();
    };
    let until_full_screen = |is_on: bool| {
        desktop.until_setting(&format!("full_screen = {is_on}"));
        desktop.until_canvas_width(if is_on { 1600 } else { 1280 });
    };
    system_sets(true);
    until_full_screen(true);
    desktop.xdotool("key F11");
    until_full_screen(false);
    desktop.xdotool("key F11");
    until_full_screen(true);
    system_sets(false);
    until_full_screen(false);
    desktop.until_setting("window_width = 1280");
}

/// Tells of each program that asks to keep the screen on.
struct ScreenSaver(Sender<String>);

#[zbus::interface(name = "org.freedesktop.ScreenSaver")]
impl ScreenSaver {
    fn inhibit(&self, #[zbus(header)] header: zbus::message::Header<'_>, _name: &str, _reason: &str) -> u32 {
        self.0.send(header.sender().unwrap().to_string()).unwrap();
        1
    }
}

#[test]
fn the_screen_stays_on_during_play_and_may_blank_in_a_pause() {
    let desktop = Desktop::new();
    let mut daemon = Command::new("dbus-daemon");
    daemon
        .args(["--session", "--nofork", "--print-address"])
        .arg(format!("--address=unix:path={}", desktop.path("bus").display()));
    let mut daemon = Process::spawn(daemon.stdout(Stdio::piped()).stderr(Stdio::null()));
    let address = BufReader::new(daemon.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let (asked, askers) = mpsc::channel();
    let service = zbus::blocking::connection::Builder::address(address.as_str()).unwrap();
    let service = service.name("org.freedesktop.ScreenSaver").unwrap();
    let bus = service.serve_at("/org/freedesktop/ScreenSaver", ScreenSaver(asked)).unwrap().build().unwrap();
    let names = zbus::blocking::fdo::DBusProxy::new(&bus).unwrap();

    let mut command = desktop.command("play saturday --bot");
    let _game =
        desktop.launch(command.env("DBUS_SESSION_BUS_ADDRESS", &address), "Pentacade: Saturday Night");
    let mut asker = None;
    until("the desktop is asked", || askers.try_recv().map(|name| asker = Some(name)).is_ok());
    let is_held = || names.name_has_owner(asker.as_deref().unwrap().try_into().unwrap()).unwrap();
    assert!(is_held());

    // X's own screen saver has no such service, and goes by the time since the last activity.
    let idle_ms = || desktop.tool("xprintidle", "").parse::<u64>().unwrap();
    let mut last = idle_ms();
    until("the game to count as activity", || std::mem::replace(&mut last, idle_ms()) > last);
    desktop.xdotool("key Escape");
    until("the desktop is let go", || !is_held());
    until("idle time to add up", || idle_ms() > 2000);
}

#[test]
fn caps_lock_that_is_mapped_to_escape_pauses_and_the_keypad_s_arrows_steer() {
    // X11's key codes.
    const CAPS_LOCK: u8 = 66;
    const KEYPAD_4: u8 = 83;
    let (left, paused) = (simulated("saturday", "1 +enter\n2 +left\n"), simulated("saturday", "1 +escape\n"));
    let desktop = Desktop::new();
    desktop.tool("setxkbmap", "us -option caps:escape");
    let _game = desktop.launch(&mut desktop.command("play saturday"), "Pentacade: Saturday Night");
    desktop.xdotool(&format!("key Return keydown {KEYPAD_4}"));
    desktop.until_screen("the tray at the left", |screen| alike(screen, &left, TRAY_AT_LEFT));
    desktop.xdotool(&format!("keyup {KEYPAD_4} key {CAPS_LOCK}"));
    desktop.until_screen("the pause dialog", |screen| alike(screen, &paused, DIALOG));
}

#[test]
fn insert_and_the_keypad_can_be_bound() {
    let paused = simulated("lob", "1 +escape\n");
    let desktop = Desktop::new();
    desktop.write("home/settings.toml", "key.pause = 'Insert'\nsecond_key.pause = 'NumpadMultiply'\n");
    let _game = desktop.launch(&mut desktop.command("play lob"), LOB);
    let is_paused = |screen: &RgbImage| alike(screen, &paused, [540, 280, 200, 40]);
    desktop.xdotool("key Insert");
    desktop.until_screen("the pause", is_paused);
    desktop.xdotool("key KP_Multiply");
    desktop.until_screen("play to go on", |screen| !is_paused(screen));
}

#[test]
fn a_greek_name_is_typed_and_drawn() {
    const NAME_PLATE: Patch = [520, 537, 240, 40];
    let desktop = Desktop::new();
    desktop.tool("setxkbmap", "gr");
    let _game = desktop.launch_logged(&mut desktop.command("play umbra"), "Pentacade: Umbra");
    let before = desktop.screen();
    // The keys of W, D and L type ς, δ and λ.
    desktop.xdotool("key 25 40 46");
    desktop.until_screen("another name", |screen| !alike(screen, &before, NAME_PLATE));
    assert!(!desktop.read("log").contains("no font"), "{}", desktop.read("log"));
}

#[test]
fn text_that_our_font_lacks_comes_from_the_system_s_or_the_user_is_told_why_not() {
    let folder = Folder::new().with("no-fonts.conf", "<fontconfig><dir>nowhere</dir></fontconfig>");
    let draw = |name: &str, fonts: Option<&str>| {
        let effect = format!(
            "const {name} = 0.5; // 0..1\nfn effect(ghost: Ghost) -> vec4f {{ return vec4f({name}); }}"
        );
        folder.write("mine/ghost_scared.wgsl", effect);
        let mut command = folder.command("lab mine --screenshot out.png");
        let outcome = Outcome::from(
            command.envs(fonts.map(|file| ("FONTCONFIG_FILE", folder.path(file)))).output().unwrap(),
        );
        assert_eq!(outcome.code, Some(0), "{}", outcome.err);
        (image::open(folder.path("out.png")).unwrap().into_rgb8(), outcome.err)
    };
    // Boxes would all look the same.
    let ((speed, said), (colour, _)) = (draw("速度", None), draw("颜色", None));
    assert!(speed != colour && said.is_empty(), "{said}");
    let (_, said) = draw("速度", Some("no-fonts.conf"));
    assert!(said.starts_with("warning: no font on this machine has the character U+901F"), "{said}");
}
