//! The menu and the options, by keyboard, mouse and gamepad.

use glam::vec2;

use super::*;
use crate::input::Key::*;
use crate::input::{Action, Bindings, Slot};

/// As the window does it.
#[track_caller]
fn click_at(stage: &mut GameLoop<Arcade>, at: glam::Vec2) {
    let mut frame = frame(stage);
    frame.pointer = Some(at);
    stage.keyboard.point(at);
    taps(stage, &[frame.clicked_key()]);
}

#[track_caller]
fn place_of(stage: &GameLoop<Arcade>, words: &str) -> glam::Vec2 {
    *frame(stage).places_of(words).last().unwrap_or_else(|| panic!("nothing says {words}"))
}

#[track_caller]
fn click(stage: &mut GameLoop<Arcade>, words: &str) {
    click_at(stage, place_of(stage, words));
}

fn playing_now(stage: &mut GameLoop<Arcade>) -> Option<(&str, &str, Phase)> {
    stage.scene.session().map(|session| (session.game().name, session.mode().name, session.phase()))
}

#[test]
fn from_launch_to_play_takes_two_presses() {
    let mut stage = arcade(None);
    taps(&mut stage, &[Enter, Enter]);
    assert_eq!(playing_now(&mut stage), Some(("saturday", "classic", Phase::Playing)));
}

#[test]
fn a_pad_alone_chooses_a_mode_changes_a_setting_and_makes_umbra_s_hero() {
    let mut stage = arcade(None);
    taps(&mut stage, &[PadDown, PadA, PadA]);
    assert_eq!(playing_now(&mut stage), Some(("saturday", "feast", Phase::Playing)));
    taps(&mut stage, &[PadStart]);
    assert!(frame(&stage).says("Start") && !frame(&stage).says("Esc"));
    taps(&mut stage, &[PadY, PadLeft, PadB, PadB, PadLeft, PadA, PadDown, PadRight, PadA]);
    assert_eq!(playing_now(&mut stage), Some(("umbra", "classic", Phase::Playing)));
    assert!(frame(&stage).says("Ash"));
    assert_eq!((stage.sound.volumes.effects, (stage.sound.volumes.music * 100.0).round()), (1.0, 81.0));
}

#[test]
fn the_mouse_alone_reaches_every_page_and_plays() {
    let mut stage = arcade(None);
    for words in ["scores and settings", "Settings", "Vsync", "Frame cap"] {
        click(&mut stage, words);
    }
    let speed = place_of(&stage, "Game speed");
    click_at(&mut stage, vec2(820.0, speed.y));
    click_at(&mut stage, vec2(700.0, speed.y));
    let settings = &stage.scene.profile.settings;
    assert_eq!((settings.vsync, settings.frame_cap, settings.speed_percent), (false, 30, 60));

    for words in ["Controls", "Space"] {
        click(&mut stage, words);
    }
    taps(&mut stage, &[X]);
    assert_eq!(stage.scene.profile.settings.controls.key(Action::Fire, Slot::Key), Some(X));
    for words in ["Reset them all", "back", "Feast", "Press Enter to start"] {
        click(&mut stage, words);
    }
    assert_eq!(stage.scene.profile.settings.controls, Bindings::default());
    assert_eq!(playing_now(&mut stage), Some(("saturday", "feast", Phase::Playing)));
    taps(&mut stage, &[Escape]);
    for words in ["menu", "Moonwing"] {
        click(&mut stage, words);
    }
    assert_eq!(playing_now(&mut stage), Some(("moonwing", "classic", Phase::Playing)));
}

#[test]
fn a_rebound_key_steers_at_once_in_place_of_the_old_and_prompts_show_it() {
    let mut stage = arcade(Session::built_in(game("lob"), 1, PlayedBy::Human));
    taps(&mut stage, &[Tab, Tab, Enter, J, Escape]);
    assert!(frame(&stage).says("Paused") && frame(&stage).says("J"));
    taps(&mut stage, &[Escape]);
    let moves = [Left, J].map(|key| {
        let player =
            |stage: &mut GameLoop<Arcade>| format!("{:?}", stage.scene.session().unwrap().snapshot().player);
        let before = player(&mut stage);
        taps(&mut stage, &[key]);
        player(&mut stage) != before
    });
    assert_eq!(moves, [false, true]);
}

#[test]
fn waiting_for_a_key_ends_with_no_change_on_escape_a_reserved_key_or_time() {
    for keys in [&[Escape][..], &[Alt], &[PadA], &[]] {
        let mut stage = arcade(None);
        taps(&mut stage, &[&[Tab, Tab, Tab, Enter], keys].concat());
        wait(&mut stage, if keys.is_empty() { 10 * 120 } else { 0 });
        assert!(frame(&stage).says("next page"), "{keys:?}");
        assert_eq!(stage.scene.profile.settings.controls, Bindings::default());
    }
}

#[test]
fn half_speed_halves_the_game_s_clock() {
    let mut stage = arcade(Session::built_in(game("saturday"), 1, PlayedBy::Human));
    stage.scene.profile.settings.speed_percent = 50;
    wait(&mut stage, 2);
    tap(&mut stage, Enter);
    wait(&mut stage, 10 * 120);
    assert!((stage.scene.session().unwrap().snapshot().seconds_left.unwrap() - 25.0).abs() < 0.03);
}

#[test]
fn reduced_motion_takes_away_every_flash() {
    let flashes = |reduced_motion| {
        let mut stage = arcade(Session::built_in(game("umbra"), 1, PlayedBy::Bot));
        stage.scene.profile.settings.reduced_motion = reduced_motion;
        let foes = crate::canvas::art::umbra::RATTLE;
        (0..1500).any(|_| {
            wait(&mut stage, 4).is_none()
                && frame(&stage).drawn(foes.as_flattened()).iter().any(|foe| foe.flashing)
        })
    };
    assert_eq!([false, true].map(flashes), [true, false]);
}

#[test]
fn any_maze_that_has_been_reached_can_be_started_at() {
    let mut stage = arcade(None);
    stage.scene.profile.record(|scores| scores.reach("clara", 3));
    taps(&mut stage, &[Right, Enter, Escape, Enter, Left, Enter]);
    assert_eq!(stage.scene.session().unwrap().snapshot().level, 3);
}
