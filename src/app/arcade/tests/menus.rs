//! The menu and the options, by keyboard, mouse and gamepad.

use glam::vec2;

use super::*;
use crate::app::arcade::root::Tool;
use crate::canvas::Ui;
use crate::input::Key::*;
use crate::input::{Action, Slot};

/// Clicks as the window does.
#[track_caller]
fn click_at(game_loop: &mut GameLoop<Arcade>, at: glam::Vec2) {
    let mut ui = Ui::default();
    ui.pointer = Some(at);
    game_loop.draw(&mut Frame::default().begin().with_ui(&mut ui));
    game_loop.input.move_pointer(at);
    taps(game_loop, &[ui.clicked_key()]);
}

#[track_caller]
fn centre_of(game_loop: &GameLoop<Arcade>, words: &str) -> glam::Vec2 {
    *frame(game_loop).centres_of(words).last().unwrap_or_else(|| panic!("nothing says {words}"))
}

#[track_caller]
pub fn click(game_loop: &mut GameLoop<Arcade>, words: &str) {
    click_at(game_loop, centre_of(game_loop, words));
}

fn playing_now(game_loop: &mut GameLoop<Arcade>) -> Option<(&str, &str, Phase)> {
    game_loop.scene.session().map(|session| (session.game().name, session.mode().name, session.phase()))
}

#[test]
fn from_launch_to_play_takes_two_presses() {
    let mut game_loop = arcade(None);
    taps(&mut game_loop, &[Enter, Enter]);
    assert_eq!(playing_now(&mut game_loop), Some(("saturday", "classic", Phase::Playing)));
}

#[test]
fn a_pad_alone_chooses_a_mode_changes_a_setting_and_makes_umbra_s_hero() {
    let mut game_loop = arcade(None);
    taps(&mut game_loop, &[PadDown, PadA, PadA]);
    assert_eq!(playing_now(&mut game_loop), Some(("saturday", "feast", Phase::Playing)));
    taps(&mut game_loop, &[PadStart]);
    assert!(frame(&game_loop).says("Start") && !frame(&game_loop).says("Esc"));
    taps(&mut game_loop, &[PadY, PadLeft, PadB, PadB]);
    taps(&mut game_loop, &vec![PadRight; games().iter().position(|game| game.name == "umbra").unwrap()]);
    taps(&mut game_loop, &[PadA, PadDown, PadRight, PadA]);
    assert_eq!(playing_now(&mut game_loop), Some(("umbra", "classic", Phase::Playing)));
    assert!(frame(&game_loop).says("Ash"));
    assert_eq!(
        (game_loop.sound.volumes.effects, (game_loop.sound.volumes.music * 100.0).round()),
        (1.0, 81.0)
    );
}

#[test]
fn the_mouse_alone_reaches_every_page_and_plays() {
    let mut game_loop = arcade(None);
    for words in ["scores, settings", "Settings", "Vsync", "Frame cap", "Frame latency"] {
        click(&mut game_loop, words);
    }
    let scale = centre_of(&game_loop, "Render scale");
    click_at(&mut game_loop, vec2(855.0, scale.y));
    let speed = centre_of(&game_loop, "Game speed");
    click_at(&mut game_loop, vec2(820.0, speed.y));
    click_at(&mut game_loop, vec2(700.0, speed.y));
    let settings = &game_loop.scene.shared.profile.settings;
    assert_eq!((settings.vsync, settings.frame_cap, settings.speed_percent), (false, 30, 60));
    assert_eq!((settings.frame_latency, settings.render_scale_percent), (1, 70));

    for words in ["Controls", "Space"] {
        click(&mut game_loop, words);
    }
    taps(&mut game_loop, &[X]);
    assert_eq!(game_loop.scene.shared.profile.settings.bindings.key(Action::FIRE, Slot::Key), Some(X));
    for words in ["Reset them all", "back", "Feast", "Press Enter to start"] {
        click(&mut game_loop, words);
    }
    assert_eq!(game_loop.scene.shared.profile.settings.bindings, default_settings(games()).bindings);
    assert_eq!(playing_now(&mut game_loop), Some(("saturday", "feast", Phase::Playing)));
    taps(&mut game_loop, &[Escape]);
    for words in ["menu", "Moonwing"] {
        click(&mut game_loop, words);
    }
    assert_eq!(playing_now(&mut game_loop), Some(("moonwing", "classic", Phase::Playing)));
}

#[test]
fn a_rebound_key_steers_at_once_in_place_of_the_old_and_prompts_show_it() {
    let mut game_loop = arcade(Session::built_in(game("lob"), 1, PlayedBy::Human));
    taps(&mut game_loop, &[Tab, Tab, Enter, J, Escape]);
    assert!(frame(&game_loop).says("Paused") && frame(&game_loop).says("J"));
    taps(&mut game_loop, &[Escape]);
    let moves = [Left, J].map(|key| {
        let player = |game_loop: &mut GameLoop<Arcade>| {
            format!("{:?}", game_loop.scene.session().unwrap().snapshot().player)
        };
        let before = player(&mut game_loop);
        taps(&mut game_loop, &[key]);
        player(&mut game_loop) != before
    });
    assert_eq!(moves, [false, true]);
}

#[test]
fn waiting_for_a_key_ends_with_no_change_on_escape_a_reserved_key_or_time() {
    for keys in [&[Escape][..], &[Alt], &[PadA], &[]] {
        let mut game_loop = arcade(None);
        taps(&mut game_loop, &[&[Tab, Tab, Tab, Enter], keys].concat());
        wait(&mut game_loop, if keys.is_empty() { 10 * 120 } else { 0 });
        assert!(frame(&game_loop).says("next page"), "{keys:?}");
        assert_eq!(game_loop.scene.shared.profile.settings.bindings, default_settings(games()).bindings);
    }
}

#[test]
fn half_speed_halves_the_game_s_clock() {
    let mut game_loop = arcade(Session::built_in(game("saturday"), 1, PlayedBy::Human));
    game_loop.scene.shared.profile.settings.speed_percent = 50;
    wait(&mut game_loop, 2);
    tap(&mut game_loop, Enter);
    wait(&mut game_loop, 10 * 120);
    assert!((game_loop.scene.session().unwrap().snapshot().seconds_left.unwrap() - 25.0).abs() < 0.03);
}

#[test]
fn reduced_motion_takes_away_every_flash() {
    let flashes = |reduced_motion| {
        let mut game_loop = arcade(Session::built_in(game("umbra"), 1, PlayedBy::Bot));
        game_loop.scene.shared.profile.settings.reduced_motion = reduced_motion;
        let foes = crate::canvas::art::umbra::RATTLE;
        (0..1500).any(|_| {
            !wait(&mut game_loop, 4)
                && frame(&game_loop).drawn(foes.as_flattened()).iter().any(|foe| foe.flashing)
        })
    };
    assert_eq!([false, true].map(flashes), [true, false]);
}

#[test]
fn any_maze_that_has_been_reached_can_be_started_at() {
    let mut game_loop = arcade(None);
    game_loop.scene.shared.profile.record(|scores| scores.reach("clara", 3));
    taps(&mut game_loop, &[Right, Enter, Escape, Enter, Left, Enter]);
    assert_eq!(game_loop.scene.session().unwrap().snapshot().level, 3);
}

#[test]
fn a_click_or_a_key_that_the_player_has_not_bound_asks_for_the_lab_or_the_benchmark() {
    for (tool, key, name, other_key) in
        [(Tool::Lab, L, "shader lab", "F2"), (Tool::Benchmark, B, "benchmark", "F5")]
    {
        let mut game_loop = arcade(None);
        let asked = |game_loop: &mut GameLoop<Arcade>| game_loop.scene.shared.wanted_tool.take();
        taps(&mut game_loop, &[key]);
        assert_eq!(asked(&mut game_loop), Some(tool));
        game_loop.scene.shared.profile.settings.bindings.bind(Action::RIGHT, Slot::Key, key);
        taps(&mut game_loop, &[key]);
        assert!(asked(&mut game_loop).is_none() && frame(&game_loop).says(other_key));
        click(&mut game_loop, name);
        assert_eq!(asked(&mut game_loop), Some(tool));
    }
}

#[test]
fn effects_are_told_of_reduced_motion() {
    for is_calm in [false, true] {
        let mut game_loop = arcade(None);
        game_loop.scene.shared.profile.settings.reduced_motion = is_calm;
        taps(&mut game_loop, &[Right]);
        let mut frames = (0..100).map(|_| (wait(&mut game_loop, 30), frame(&game_loop)).1);
        let scare =
            frames.find(|frame| !frame.sprite_effects.is_empty() && frame.screen_effect.is_some()).unwrap();
        let told =
            [scare.sprite_effects[0].input.values[0].w, scare.screen_effect.unwrap().input.values[0].y];
        assert_eq!(told, [f32::from(is_calm); 2]);
    }
}
