//! `pentacade lab` with no window.

use std::fs::{self, File};

use crate::program::Folder;

const CLOCK: &str =
    "fn effect(ghost: Ghost) -> vec4f { return vec4f(ghost.scare, ghost.dead_for / 5.0, 1.0, 1.0); }";

#[test]
fn it_writes_a_missing_effect_keeps_the_other_and_draws_the_time_asked_for() {
    let folder = Folder::new().with("mine/ghost_dead.wgsl", CLOCK);
    assert_eq!(folder.run("lab mine --screenshot out.png --time 4").code, Some(0));
    assert_eq!(fs::read_to_string(folder.path("mine/ghost_dead.wgsl")).unwrap(), CLOCK);
    assert_eq!(folder.run("check shaders mine").out.matches(": ok").count(), 2);
    assert_eq!(image::open(folder.path("out.png")).unwrap().into_rgb8()[(700, 200)].0, [0, 204, 255]);
    assert!(!folder.path("home").exists());
}

#[test]
fn a_gif_is_one_whole_scare() {
    let folder = Folder::new().with("mine/ghost_scared.wgsl", CLOCK).with("mine/ghost_dead.wgsl", CLOCK);
    assert_eq!(folder.run("lab mine --gif out.gif").code, Some(0));
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames: Vec<_> = options
        .read_info(File::open(folder.path("out.gif")).unwrap())
        .unwrap()
        .into_iter()
        .flatten()
        .collect();
    assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u16>(), 500);
    let pixels = frames.iter().map(|frame| &frame.buffer[4 * (180 * 640 + 290)..][..4]);
    let reds: Vec<u8> = pixels.filter(|pixel| pixel[3] > 0).map(|pixel| pixel[0]).collect();
    assert!(reds[0] < 8 && reds[reds.len() - 1] > 240 && reds.is_sorted(), "{reds:?}");
}

#[test]
fn a_broken_effect_is_a_failure() {
    let folder = Folder::new().with("mine/ghost_scared.wgsl", CLOCK.replace("scare", "fright"));
    folder.run("lab mine --screenshot out.png").assert_fails(1, "ghost_scared.wgsl:1:55: error:");
    folder.run("lab mine/ghost_scared.wgsl --gif out.gif").assert_fails(1, "cannot be made");
    assert!(!folder.path("out.png").exists());
}
