//! Playing with the mouse, and firing with the aiming stick.

use glam::vec2;

use super::*;
use crate::input::{Device, Stick};

/// In play, with the mouse at rest in a corner.
fn started(name: &str) -> GameLoop<Arcade> {
    let mut game_loop = arcade(Session::built_in(game(name), 1, PlayedBy::Human));
    game_loop.input.move_pointer(vec2(10.0, 10.0));
    taps(&mut game_loop, &[Key::Enter]);
    game_loop
}

fn point(game_loop: &mut GameLoop<Arcade>, at: Vec2, ticks: u32) -> Vec2 {
    game_loop.input.move_pointer(at);
    wait(game_loop, ticks);
    place(game_loop, 0)
}

fn slashes(game_loop: &mut GameLoop<Arcade>) -> Vec<Vec2> {
    let line = serde_json::to_value(session(game_loop).snapshot()).unwrap();
    let slashes = line["actors"].as_array().unwrap().iter().filter(|actor| actor["kind"] == "slash");
    slashes
        .map(|slash| vec2(slash["x"].as_f64().unwrap() as f32, slash["y"].as_f64().unwrap() as f32))
        .collect()
}

#[test]
fn the_tray_the_paddle_and_the_bat_follow_no_faster_than_the_keys_and_come_to_rest_under_it() {
    for (name, goal) in [("saturday", 470.6), ("lob", 760.0), ("moonwing", 900.0)] {
        let (mut pointed, mut keyed) = (started(name), started(name));
        keyed.input.set(Key::Right, true);
        wait(&mut keyed, 30);
        assert_eq!(point(&mut pointed, vec2(900.0, 360.0), 30), place(&mut keyed, 0), "{name}");
        let arrived = point(&mut pointed, vec2(900.0, 360.0), 80);
        assert!((arrived.x - goal).abs() < 3.0, "{name}: {arrived}");
        assert_eq!(point(&mut pointed, vec2(900.0, 360.0), 7), arrived, "{name}");
    }
}

#[test]
fn a_bumped_desk_moves_nothing_and_a_key_takes_over_at_once() {
    let mut game_loop = started("lob");
    assert_eq!(point(&mut game_loop, vec2(25.0, 20.0), 30).x, 500.0);
    assert_eq!(point(&mut game_loop, vec2(100.0, 20.0), 10).x, 450.0);
    taps(&mut game_loop, &[Key::Right]);
    assert_eq!(place(&mut game_loop, 0).x, 455.0);
}

#[test]
fn switched_off_it_does_not_play() {
    let mut game_loop = started("lob");
    game_loop.scene.shared.profile.settings.mouse = false;
    taps(&mut game_loop, &[Key::Click]);
    assert_eq!(point(&mut game_loop, vec2(900.0, 360.0), 30).x, 500.0);
    assert_eq!(session(&mut game_loop).phase(), Phase::Ready);
}

#[test]
fn in_umbra_it_aims_and_its_button_slashes_while_the_keys_walk() {
    let mut game_loop = started("umbra");
    let start = point(&mut game_loop, vec2(1200.0, 100.0), 30);
    game_loop.input.set(Key::Left, true);
    tap(&mut game_loop, Key::Click);
    wait(&mut game_loop, 20);
    let way = slashes(&mut game_loop)[0] - start;
    assert!(way.x > 40.0 && way.y < -30.0 && place(&mut game_loop, 0).x < start.x - 25.0, "{way}");
}

#[test]
fn the_aiming_stick_also_fires_from_half_a_lean() {
    let slashes_at = |lean| {
        let mut game_loop = started("umbra");
        game_loop.input.lean(Device::Pad(0), Stick::Aim, vec2(lean, 0.0));
        wait(&mut game_loop, 10);
        slashes(&mut game_loop).len()
    };
    assert_eq!([0.4, 0.5].map(slashes_at), [0, 1]);
}

#[test]
fn a_click_in_play_fires_though_it_lands_on_a_prompt() {
    let mut game_loop = started("lob");
    point(&mut game_loop, vec2(640.0, 300.0), 1);
    menus::click(&mut game_loop, "pause");
    assert_eq!(session(&mut game_loop).phase(), Phase::Playing);
}
