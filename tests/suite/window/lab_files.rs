//! The lab loses nothing of the user's.

use std::fs;
use std::os::unix::fs::symlink;

use super::*;

const TITLE: &str = "Pentacade: Shader lab";
const NAMES: [&str; 2] = ["ghost_dead.wgsl", "ghost_scared.wgsl"];
const MINE: &str = "const LEVEL = 0.5; // 0..1\nfn effect(ghost: Ghost) -> vec4f { return vec4f(LEVEL); }\n";

fn with_effects_in(folder: &str) -> Desktop {
    let desktop = Desktop::new();
    for name in NAMES {
        desktop.write(&format!("{folder}/{name}"), MINE);
    }
    desktop
}

fn link_into_the_game(desktop: &Desktop, folder: &str) {
    fs::create_dir_all(desktop.path("home/effects")).unwrap();
    for name in NAMES {
        symlink(desktop.path(folder).join(name), desktop.path("home/effects").join(name)).unwrap();
    }
}

#[test]
fn u_leaves_alone_the_files_that_the_game_reads_when_they_are_the_ones_open() {
    for folder in ["home/effects", "linked"] {
        let desktop = with_effects_in(folder);
        if folder == "linked" {
            link_into_the_game(&desktop, folder);
        }
        let _lab = desktop.launch_logged(&mut desktop.command(&format!("lab {folder}")), TITLE);
        // Once to undo, and once with a gallery effect to hand over.
        desktop.xdotool("key u g u");
        until("both are refused", || desktop.read("log").matches("Clara reads this very").count() == 2);
        assert!(
            desktop.folder.list("home/effects").iter().filter(|name| *name != "pentacade.wgsl").eq(NAMES)
        );
        assert_eq!(NAMES.map(|name| desktop.read(&format!("{folder}/{name}"))), [MINE; 2]);
    }
}

#[test]
fn u_keeps_a_backup_of_any_file_or_link_that_it_did_not_write() {
    for folder in ["home/effects", "linked"] {
        let desktop = with_effects_in(folder);
        if folder == "linked" {
            link_into_the_game(&desktop, folder);
        }
        let _lab = desktop.launch_logged(&mut desktop.command("lab other"), TITLE);
        desktop.xdotool("key u");
        desktop.until_logged("Clara uses these effects from now on\nWhat was there is kept as");
        desktop.xdotool("key u");
        desktop.until_logged("Clara uses the shipped effects");
        let backups = NAMES.map(|name| format!("{name}.1.bak"));
        assert_eq!(desktop.folder.list("home/effects"), backups);
        assert_eq!(backups.map(|name| desktop.read(&format!("home/effects/{name}"))), [MINE; 2]);
    }
}

#[test]
fn with_a_moved_slider_esc_asks_once_and_a_signal_keeps_the_values_beside_the_file() {
    let desktop = with_effects_in("mine");
    for answer in ["Escape", "signal", "w Escape"] {
        let lab = desktop.launch_logged(&mut desktop.command("lab mine"), TITLE);
        desktop.xdotool("key Right Escape");
        desktop.until_screen("the question", |screen| {
            (600..680).all(|x| matches!(screen[(x, 11)].0, [180..=255, 0..130, _]))
        });
        if answer == "signal" {
            lab.signal("INT");
        } else {
            desktop.xdotool(&format!("key {answer}"));
        }
        assert_eq!(until_it_exits(lab), Some(0));
        let level = if answer == "w Escape" { "0.51" } else { "0.5" };
        assert_eq!(desktop.read("mine/ghost_scared.wgsl"), MINE.replace("0.5", level));
    }
    assert_eq!(
        desktop.folder.list("mine"),
        [NAMES[0], NAMES[1], "ghost_scared.wgsl.1.unwritten", "pentacade.wgsl"]
    );
    assert_eq!(desktop.read("mine/ghost_scared.wgsl.1.unwritten"), MINE.replace("0.5", "0.51"));
}
