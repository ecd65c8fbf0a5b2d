//! Wayland, storms of resizes, and the Vulkan validation layers.

use std::fs::File;
use std::process::Command;

use super::*;

/// With no messenger of ours, the layer prints what it finds to standard output.
fn validated(command: &mut Command) -> &mut Command {
    command.env("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation").env("VK_LOADER_DEBUG", "layer")
}

#[track_caller]
fn assert_silent(log: &str) {
    assert!(
        log.contains("Insert instance layer \"VK_LAYER_KHRONOS_validation\""),
        "the layer is missing: {log}"
    );
    assert_eq!(log.lines().find(|line| line.contains("Validation ")), None);
}

#[test]
fn a_storm_of_resizes_from_one_pixel_to_8k_leaves_the_picture_right_and_the_validation_layers_silent() {
    let paused = simulated("umbra", "1 +escape\n");
    for backend in ["vulkan", "gl"] {
        let desktop = Desktop::new();
        let log = File::create(desktop.path("log")).unwrap();
        let mut command = desktop.command("play umbra");
        validated(&mut command).env("WGPU_BACKEND", backend).stdout(log.try_clone().unwrap()).stderr(log);
        let program = desktop.launch_with(&mut command, "Pentacade: Umbra");
        let window = desktop.xdotool("getactivewindow");
        desktop.xdotool("key Escape F3 F12");
        let storm = (1..60).map(|step| (step * 7919 % 1400 + 1, step * 104_729 % 900 + 1, 0.02));
        for (width, height, rest) in
            storm.chain([(1, 1, 0.5), (7680, 1, 0.5), (7680, 4320, 3.0), (1280, 720, 0.0)])
        {
            desktop.xdotool(&format!("windowsize {window} {width} {height} sleep {rest}"));
        }
        desktop.until_screen("the pause dialog", |screen| alike(screen, &paused, DIALOG));
        desktop.xdotool("key m");
        desktop.until_titled("Pentacade");
        desktop.xdotool("key Escape Escape");
        assert_eq!(until_it_exits(program), Some(0), "{}", desktop.read("log"));
        if backend == "vulkan" {
            assert_silent(&desktop.read("log"));
        }
    }
}

#[test]
fn a_window_draws_on_wayland_through_vulkan_and_gl_at_any_scale() {
    for (backend, scale) in [("vulkan", 2), ("gl", 1)] {
        let folder = Folder::new();
        let mut weston = Command::new("weston");
        weston.args(
            "--backend=headless-backend.so --no-config --socket=wayland --width=1280 --height=720".split(' '),
        );
        weston.arg(format!("--scale={scale}")).env("XDG_RUNTIME_DIR", folder.path(""));
        let _weston = Process::spawn(weston.stdout(Stdio::null()).stderr(Stdio::null()));
        until("Weston starts", || folder.path("wayland").exists());

        let mut command = folder.command("bench --items 100 --frames 5 --json");
        let outcome = Outcome::from(
            validated(&mut command)
                .env("WAYLAND_DISPLAY", "wayland")
                .env("WGPU_BACKEND", backend)
                .output()
                .unwrap(),
        );
        if backend == "vulkan" {
            assert_silent(&format!("{}{}", outcome.out, outcome.err));
        }
        let report = outcome.only_line();
        let facts = ["backend", "frames", "window"].map(|name| report[name].to_string());
        assert_eq!(facts, [&format!("\"{backend}\""), "5", "[1280,720]"]);
    }
}
