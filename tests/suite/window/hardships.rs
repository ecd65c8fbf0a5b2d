//! Wayland, storms of resizes, and the Vulkan validation layers.

use std::fs::File;
use std::process::Command;

use super::*;

/// With no messenger of ours, the layer prints what it finds to standard output.
fn validated(command: &mut Command) -> &mut Command {
    command.env("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation").env("VK_LOADER_DEBUG", "layer")
}

/// Under X11 a window can change size between the program reading that size and making a swapchain for it. No call
/// does both at once. The layer then says that the extent is out of range, and the next frame makes a new swapchain.
const X11_RESIZE_RACE: &str = "VUID-VkSwapchainCreateInfoKHR-imageExtent-01274";

#[track_caller]
fn assert_silent(log: &str, exempt: &[&str]) {
    assert!(
        log.contains("Insert instance layer \"VK_LAYER_KHRONOS_validation\""),
        "the layer is missing: {log}"
    );
    let is_complaint =
        |line: &&str| line.contains("Validation ") && !exempt.iter().any(|id| line.contains(id));
    assert_eq!(log.lines().find(is_complaint), None);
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
        let resize = |width, height| desktop.xdotool(&format!("windowsize --sync {window} {width} {height}"));
        desktop.xdotool("key Escape F3");
        desktop.until_canvas_width(1280);

        for step in 1..60 {
            resize(step * 7919 % 1400 + 1, step * 104_729 % 900 + 1);
        }
        resize(1, 1);
        desktop.until_canvas_width(1);
        resize(7680, 1);
        desktop.until_canvas_width(2);
        resize(7680, 4320);
        // Settings are saved by a tick, and so by a frame at this size.
        desktop.until_setting("window_height = 4320");
        resize(1280, 720);
        desktop.until_screen("the pause dialog", |screen| alike(screen, &paused, DIALOG));
        desktop.xdotool("key m");
        desktop.until_titled("Pentacade");
        desktop.xdotool("key Escape Escape");
        assert_eq!(until_it_exits(program), Some(0), "{}", desktop.read("log"));
        if backend == "vulkan" {
            assert_silent(&desktop.read("log"), &[X11_RESIZE_RACE]);
        }
    }
}

#[test]
fn a_window_draws_on_wayland_through_vulkan_and_gl_at_any_scale() {
    for (backend, scale) in [("vulkan", 2), ("gl", 1)] {
        let folder = Folder::new();
        let _weston = weston(&folder, scale);

        let mut command = folder.command("bench --items 100 --frames 5 --json");
        let outcome = Outcome::from(
            validated(&mut command)
                .env("WAYLAND_DISPLAY", "wayland")
                .env("WGPU_BACKEND", backend)
                .output()
                .unwrap(),
        );
        if backend == "vulkan" {
            assert_silent(&format!("{}{}", outcome.out, outcome.err), &[]);
        }
        let report = outcome.only_line();
        let facts = ["backend", "frames", "window"].map(|name| report[name].to_string());
        assert_eq!(facts, [&format!("\"{backend}\""), "5", "[1280,720]"]);
    }
}

#[test]
fn without_vsync_no_frame_waits_for_the_wayland_compositor() {
    let folder = Folder::new();
    let _weston = weston(&folder, 1);
    let mut command = folder.command("bench --items 1 --frames 50 --json");
    let outcome = Outcome::from(
        command.env("WAYLAND_DISPLAY", "wayland").env("WAYLAND_DEBUG", "client").output().unwrap(),
    );
    assert_ne!(outcome.only_line()["present_mode"], "fifo");
    // To ask for a surface's `frame` is to wait for the compositor's next.
    let requests =
        |name| outcome.err.lines().filter(|line| line.contains("wl_surface") && line.contains(name)).count();
    assert!(requests(".commit(") >= 60 && requests(".frame(") < 5, "{} waits", requests(".frame("));
}
