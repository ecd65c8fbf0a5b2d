//! Effects in Clara's own maze and in the lab, on each backend. The renderer's tests take each helper alone.

use std::fs;

use image::RgbImage;
use serde_json::Value;

use crate::program::{Folder, Outcome};

const BACKENDS: &[Option<&str>] = if cfg!(target_os = "linux") { &[None, Some("gl")] } else { &[None] };
const MAZE: &str = include_str!("../../levels/lab.txt");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn draw(folder: &Folder, backend: Option<&str>, arguments: &str) -> (RgbImage, Outcome) {
    let mut command = folder.command(&format!("{arguments} --screenshot out.png"));
    let outcome = Outcome::from(command.envs(backend.map(|name| ("WGPU_BACKEND", name))).output().unwrap());
    assert_eq!(outcome.code, Some(0), "{}", outcome.err);
    (image::open(folder.path("out.png")).unwrap().into_rgb8(), outcome)
}

/// The bot eats its first mushroom after 4.6 s.
fn in_the_maze(folder: &Folder, backend: Option<&str>, seconds: f32) -> (RgbImage, Value) {
    folder.write("maze.txt", MAZE);
    let (image, outcome) = draw(
        folder,
        backend,
        &format!("sim clara --bot --level maze.txt --shaders mine --seconds {seconds}"),
    );
    (image, outcome.only_line())
}

fn count_near(image: &RgbImage, colour: [f64; 3]) -> usize {
    image
        .pixels()
        .filter(|pixel| {
            (0..3).all(|channel| (f64::from(pixel[channel]) - colour[channel] * 255.0).abs() < 1.1)
        })
        .count()
}

#[test]
fn a_ghost_is_told_where_it_and_clara_are_and_how_it_moves() {
    let stripes = "fn effect(g: Ghost) -> vec4f {
        if g.uv.y < 0.2 { return vec4f(g.position / 10.0, g.speed / 10.0, 1.0); }
        if g.uv.y < 0.8 { return vec4f(g.to_clara / 10.0 + 0.5, g.pixel * 50.0 + g.calm, 1.0); }
        return vec4f(g.delta * 30.0, length(g.moved) * 10.0, previous(g.uv).b + 1.0 / 128.0, 1.0);
    }";
    let folder = Folder::new().with("mine/ghost_scared.wgsl", stripes);
    for &backend in BACKENDS {
        // The ghosts have stopped wobbling by now, and have been scared for 50 frames at 60 Hz.
        let (image, line) = in_the_maze(&folder, backend, 5.42);
        let place = |actor: &Value| ["x", "y"].map(|axis| actor[axis].as_f64().unwrap());
        let ([x, y], [clara_x, clara_y]) = (place(&line["actors"][1]), place(&line["player"]));
        // The second ghost is 0.3 tiles a second slower than the first.
        let (speed, width_in_pixels) = (3.2, 1.35 * 76.0);
        for colour in [
            [x / 10.0, y / 10.0, speed / 10.0],
            [(clara_x - x) / 10.0 + 0.5, (clara_y - y) / 10.0 + 0.5, 50.0 / width_in_pixels],
            [0.5, speed / 1.35 / 6.0, 50.0 / 128.0],
        ] {
            assert!(count_near(&image, colour) > 5000, "{colour:?} on {backend:?}");
        }
        assert_eq!(line["draws"].to_string(), r#"{"effects":2,"sprites":1,"text":1}"#);
    }
}

#[test]
fn the_screen_s_effect_runs_only_in_a_scare_and_knows_where_clara_is() {
    let folder = Folder::new().with("mine/common.wgsl", "const SPOT = vec4f(1, 0, 1, 1);").with(
        "mine/screen.wgsl",
        "fn effect(s: Screen) -> vec4f { return select(vec4f(0, s.scare, 0, 1), SPOT, distance(s.uv, s.clara) < 0.01); }",
    );
    for &backend in BACKENDS {
        let (image, line) = in_the_maze(&folder, backend, 4.5);
        assert_eq!((count_near(&image, [1.0, 0.0, 1.0]), &line["draws"]["effects"]), (0, &0.into()));
        let (image, line) = in_the_maze(&folder, backend, 5.0);
        assert_eq!(line["player"].to_string(), r#"{"x":2.0,"y":4.0}"#);
        assert_eq!(image[(412, 459)].0, [255, 0, 255]);
        assert!(count_near(&image, [0.0, 0.082, 0.0]) > 900_000);
    }
}

#[test]
fn effects_that_were_written_for_the_first_release_look_as_they_did_there() {
    let fixtures = format!("{ROOT}/tests/fixtures/version-1/effects");
    let folder = Folder::new();
    for name in ["ghost_scared.wgsl", "ghost_dead.wgsl"] {
        folder.write(&format!("mine/{name}"), fs::read(format!("{fixtures}/{name}")).unwrap());
    }
    let expected = image::open(format!("{fixtures}/drawn.png")).unwrap().into_rgb8();
    for &backend in BACKENDS {
        let (image, _) = draw(&folder, backend, "lab mine --time 1.2");
        let differs = |(x, y, pixel): &(u32, u32, &image::Rgb<u8>)| {
            (0..3).any(|channel| image[(x + 210, y + 100)][channel].abs_diff(pixel[channel]) > 4)
        };
        let count = expected.enumerate_pixels().filter(differs).count();
        assert!(count < 100, "{count} pixels differ on {backend:?}");
    }
}

#[test]
fn each_effect_of_the_gallery_shows_in_the_maze_and_looks_the_same_on_each_backend() {
    let clear = "fn effect(g: Ghost) -> vec4f { return vec4f(); }";
    let with_clear =
        || Folder::new().with("mine/ghost_scared.wgsl", clear).with("mine/ghost_dead.wgsl", clear);
    // One ghost is scared and one dead, early in a scare.
    let arguments = "sim clara --bot --level maze.txt --shaders mine --seconds 6.56 --size 320x180";
    let picture = |folder: &Folder, backend| {
        folder.write("maze.txt", MAZE);
        draw(folder, backend, arguments).0
    };
    let unlike = |one: &RgbImage, other: &RgbImage| {
        one.pixels()
            .zip(other.pixels())
            .filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 12))
            .count()
    };
    let blank = picture(&with_clear(), None);
    for entry in fs::read_dir(format!("{ROOT}/shaders/gallery")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        let (slot, extension) = (name.split('_').next().unwrap(), name.rsplit('.').next().unwrap());
        let prefix = if slot == "screen" { "" } else { "ghost_" };
        let folder = with_clear().with(&format!("mine/{prefix}{slot}.{extension}"), fs::read(&path).unwrap());
        let pictures = Vec::from_iter(BACKENDS.iter().map(|&backend| picture(&folder, backend)));
        assert!(unlike(&pictures[0], &blank) > 20, "{name} cannot be seen");
        assert!(pictures.iter().all(|other| unlike(&pictures[0], other) < 20), "{name}");
    }
}

#[test]
fn the_lab_says_that_a_loop_was_cut_short() {
    let blur = "fn effect(g: Ghost) -> vec4f { var a = 0.0; for (var i = 0; i < 1089; i++) { a += 0.001; } return vec4f(a); }";
    let folder = Folder::new().with("mine/ghost_dead.wgsl", blur);
    assert!(draw(&folder, None, "lab mine").1.err.contains("warning: ghost_dead.wgsl hits the loop cap"));
    folder.write("mine/ghost_dead.wgsl", blur.replace("1089", "1024"));
    assert!(!draw(&folder, None, "lab mine").1.err.contains("loop cap"));
}

#[test]
fn the_lab_keeps_its_reference_up_to_date_and_loses_no_file_to_it() {
    let folder =
        Folder::new().with("mine/ghost_dead.glsl", "void mainImage(out vec4 c, in vec2 p) { c = vec4(1); }");
    draw(&folder, None, "lab mine");
    assert_eq!(folder.list("mine"), ["ghost_dead.glsl", "ghost_scared.wgsl", "pentacade.wgsl"]);
    let reference = folder.read("mine/pentacade.wgsl");
    assert!(reference.contains("fn behind(uv: vec2f) -> vec4f") && reference.contains("struct Screen"));

    let outdated = reference.replace("fn behind", "fn before");
    folder.write("mine/pentacade.wgsl", &outdated);
    draw(&folder, None, "lab mine");
    assert_eq!(
        [folder.read("mine/pentacade.wgsl"), folder.read("mine/pentacade.wgsl.1.bak")],
        [reference, outdated]
    );

    folder.write("mine/pentacade.wgsl", "// My own");
    draw(&folder, None, "lab mine");
    assert_eq!(folder.read("mine/pentacade.wgsl"), "// My own");
}

#[test]
fn a_broken_image_or_shared_file_fails_each_command_and_no_output_overwrites_one() {
    for (name, message) in
        [("image0.png", "image0.png: error: this is not a PNG"), ("common.wgsl", "common.wgsl:1:1: error:")]
    {
        let folder = Folder::new().with(&format!("mine/{name}"), "oops");
        folder.run("lab mine --screenshot out.png").assert_fails(1, message);
        folder.run("sim clara --seconds 1 --shaders mine").assert_fails(1, message);
        let checked = folder.run("check shaders mine");
        assert!(checked.code == Some(1) && checked.err.matches(message).count() == 1, "{}", checked.err);
        folder.run(&format!("lab mine --screenshot mine/{name}")).assert_fails(2, "would overwrite");
    }
}
