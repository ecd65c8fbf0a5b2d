//! The shader lab while its files are edited, broken, mended and renamed.

use std::fs;

use image::RgbImage;

use super::desktop::{Desktop, until};
use super::until_it_exits;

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
        (Some(unset.as_bytes()), ":1:1: error: nothing sets the override"),
    ];
    let (mut good, mut logged) = (MAGENTA, 0);
    for (contents, message) in breakages {
        match contents {
            Some(contents) => save_by_renaming(&desktop, contents),
            None => fs::remove_file(desktop.path(SCARED)).unwrap(),
        }
        desktop.until_screen(message, |screen| scared(screen) == (good, true));
        let log = desktop.read("log");
        let fresh = &log[std::mem::replace(&mut logged, log.len())..];
        assert_eq!(fresh.matches(&format!("{SCARED}{message}")).count(), 1, "{log}");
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

fn until_scared(desktop: &Desktop, what: &str, colour: [u8; 3]) {
    desktop.until_screen(what, |screen| scared(screen) == (colour, false));
}

fn png(side: u32, colour: [u8; 3]) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    RgbImage::from_pixel(side, 1, colour.into()).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn the_shared_file_an_image_glsl_and_the_screen_are_all_live_and_reach_the_game() {
    let desktop = Desktop::new();
    desktop.write(SCARED, "fn effect(ghost: Ghost) -> vec4f { return paint(); }");
    desktop.write("mine/common.wgsl", "fn paint() -> vec4f { return vec4f(0, 0, 1, 1); }");
    desktop.write("mine/ghost_dead.wgsl", "fn effect(ghost: Ghost) -> vec4f { return vec4f(); }");
    let lab = desktop.launch_logged(&mut desktop.command("lab mine"), LAB);
    until_scared(&desktop, "the shared file's colour", [0, 0, 255]);
    desktop.write("mine/image2.png", png(4, GREEN));
    desktop.write("mine/common.wgsl", "fn paint() -> vec4f { return image(2u, vec2f()); }");
    until_scared(&desktop, "the image", GREEN);

    desktop.write("mine/image2.png", png(2049, MAGENTA));
    desktop.write("mine/common.wgsl", "fn paint(");
    desktop.until_logged("an image is at most 2048 a side");
    desktop.until_logged("common.wgsl:1:10: error:");
    assert!(desktop.next_screens(3).iter().all(|screen| scared(screen) == (GREEN, false)));
    desktop.write("mine/image2.png", png(2048, MAGENTA));
    until_scared(&desktop, "the new image, through the last good shared file", MAGENTA);

    desktop
        .write("mine/ghost_scared.glsl", "void mainImage(out vec4 c, in vec2 p) { c = vec4(1, 1, 0, 1); }");
    until_scared(&desktop, "the GLSL", [255, 255, 0]);
    fs::remove_file(desktop.path("mine/ghost_scared.glsl")).unwrap();
    until_scared(&desktop, "the WGSL again", MAGENTA);

    desktop.write("mine/screen.wgsl", "fn effect(screen: Screen) -> vec4f { return paint().grba; }");
    desktop.until_screen("the maze in a scare", |screen| screen[(1200, 360)].0 == [0, 255, 255]);
    desktop.xdotool("key u");
    desktop.until_logged("Clara uses these effects");
    let installed = ["common.wgsl", "ghost_dead.wgsl", "ghost_scared.wgsl", "image2.png", "screen.wgsl"];
    assert_eq!(desktop.folder.list("home/effects"), installed);
    drop(lab);

    desktop.write("maze.txt", include_str!("../../../levels/lab.txt"));
    let _game = desktop.launch(&mut desktop.command("play clara --bot --level maze.txt"), "Pentacade: Clara");
    desktop.until_screen("the game in a scare", |screen| screen[(640, 500)].0 == [0, 255, 255]);
}

#[test]
fn a_variant_leads_the_gallery_is_live_takes_its_sliders_and_can_replace_glsl() {
    let variant =
        "const BLUE = 0.0; // 0..1\nfn effect(ghost: Ghost) -> vec4f { return vec4f(0, 1, BLUE, 1); }";
    let glsl = "void mainImage(out vec4 c, in vec2 p) { c = vec4(1, 0, 1, 1); }";
    let desktop = Desktop::new();
    desktop.write("mine/ghost_scared.glsl", glsl);
    desktop.write("mine/scared_ice.wgsl", variant);
    let _lab = desktop.launch_logged(&mut desktop.command("lab mine"), LAB);
    until_scared(&desktop, "the file's effect", MAGENTA);
    desktop.xdotool("key g");
    until_scared(&desktop, "the variant", GREEN);
    desktop.write("mine/scared_ice.wgsl", variant.replace("vec4f(0", "vec4f(zero"));
    desktop.until_screen("its error", |screen| scared(screen) == (GREEN, true));
    let mended = variant.replace("vec4f(0", "vec4f(1");
    desktop.write("mine/scared_ice.wgsl", &mended);
    until_scared(&desktop, "its new colour", [255, 255, 0]);

    desktop.xdotool("mousemove 564 474 click 1");
    until_scared(&desktop, "its slider", [255; 3]);
    // Its slider stays while the shared file is saved, and while another effect is on show.
    desktop.write("mine/common.wgsl", "const LATE = 1.0; // 0..2");
    desktop.until_logged("this has no slider");
    assert!(desktop.next_screens(5).iter().all(|screen| scared(screen).0 == [255; 3]));
    desktop.write("mine/ghost_scared.glsl", glsl.replace("1, 0, 1", "0, 0, 1"));
    until_scared(&desktop, "the file's effect again", [0, 0, 255]);
    desktop.xdotool("key g");
    until_scared(&desktop, "the slider where it was", [255; 3]);
    desktop.xdotool("key w Return");
    desktop.until_logged("The GLSL is now ghost_scared.glsl.1.bak");
    let tuned = mended.replace("0.0;", "1.0;");
    let files = ["scared_ice.wgsl", "ghost_scared.wgsl", "ghost_scared.glsl.1.bak"];
    assert_eq!(
        files.map(|name| desktop.read(&format!("mine/{name}"))),
        [&*tuned, &tuned, &glsl.replace("1, 0, 1", "0, 0, 1")]
    );
}

#[test]
fn the_lab_answers_keys_and_saves_while_a_driver_labours_and_a_heavy_effect_still_runs() {
    let with_array = |length, [r, g, b]: [u8; 3]| {
        format!(
            "fn effect(g: Ghost) -> vec4f {{ var a: array<f32, {length}>;
             for (var i = 0; i < 64; i++) {{ a[i] = g.uv.x * f32(i); }}
             return vec4f(vec3f({r}, {g}, {b}), 1.0 + abs(a[i32(g.uv.y * 63.0)])); }}"
        )
    };
    for backend in ["vulkan", "gl"] {
        let desktop = Desktop::new();
        // Mesa 22 takes minutes over this one.
        desktop.write(SCARED, with_array(4096, MAGENTA));
        let lab = desktop.launch(desktop.command("lab mine").env("WGPU_BACKEND", backend), LAB);
        desktop.xdotool("key b");
        desktop.until_screen("another backdrop", |screen| screen[(30, 370)].0 == [0xd2, 0xb6, 0x8c]);
        desktop.write(SCARED, with_array(100, GREEN));
        until_scared(&desktop, "a lighter one", GREEN);

        desktop.write(SCARED, with_array(4095, MAGENTA));
        desktop.write("mine/ghost_dead.wgsl", plain(GREEN));
        desktop.until_screen("the other effect", |screen| screen[(700, 200)].0 == GREEN);
        desktop.xdotool("key Escape");
        assert_eq!(until_it_exits(lab), Some(0));
    }
}

#[test]
fn the_menu_leads_to_the_lab_and_back_and_its_preview_runs_what_the_lab_installed() {
    let desktop = Desktop::new();
    let _arcade = desktop.launch_logged(&mut desktop.command(""), "Pentacade");
    desktop.xdotool("key Right l");
    desktop.until_titled(LAB);
    desktop.write("home/lab/ghost_scared.wgsl", plain(MAGENTA));
    until_scared(&desktop, "the edit", MAGENTA);
    desktop.xdotool("key u");
    desktop.until_logged("Clara uses these effects");
    desktop.xdotool("key Escape");
    desktop.until_titled("Pentacade");
    desktop.until_screen("a scared ghost in Clara's cabinet", |screen| {
        (1..2000).contains(&screen.pixels().filter(|pixel| pixel.0 == MAGENTA).count())
    });
}
