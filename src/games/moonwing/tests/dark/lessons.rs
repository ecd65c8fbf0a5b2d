//! What the first night teaches, and what it forgives.

use super::*;

#[test]
fn each_lesson_comes_when_it_matters_and_leaves_once_learnt() {
    let mut game = empty_night(1, 1);
    shield(&mut game);
    game.wait(1.0);
    assert!(game.frame().says("call, to see"));
    call(&mut game, 0.0);
    game.wait(1.0);
    assert!(game.frame().says("hold, to see further") && !game.frame().says("call, to see"));
    add_owl(&mut game, vec2(300.0, 0.0));
    game.tick();
    assert!(game.frame().says("Calls heard: 0"));
    call(&mut game, 0.5);
    game.wait(0.3);
    assert!(game.frame().says("Fly out of the red") && game.frame().says("Calls heard: 1"));
    game.wait(2.5);
    assert!(game.frame().says("Three notches") && !game.frame().says("Fly out of the red"));
    game.rules_mut().tempers[0].level = 2;
    call(&mut game, 0.0);
    game.wait(0.3);
    assert!(game.frame().says("Keep quiet"));
    game.wait(9.0);
    assert!(["Keep quiet", "Three notches", "to see"].iter().all(|words| !game.frame().says(words)));
}

#[test]
fn a_hint_shows_at_any_height_and_clear_of_the_bat() {
    let mut game = empty_night(1, 1);
    for y in (40..=680).step_by(6) {
        game.rules_mut().hunt.bats[0].flier = Flier::new(DARK_SPOT.with_y(y as f32), 0.0);
        game.wait(0.3);
        let hints = game.frame().centres_of("call, to see the moths");
        assert!(hints.len() == 1 && (hints[0].y - y as f32).abs() > 80.0, "{y}");
    }
}

#[test]
fn the_first_night_names_its_quota_and_counts_it_down() {
    let mut game = empty_night(1, 1);
    game.wait(1.0);
    assert!(game.frame().says("Catch 18 moths before dawn"));
    add_moth(&mut game, Species::Common, Vec2::ZERO);
    game.wait(4.0);
    assert!(game.frame().says("17 more to catch before dawn"));
}

#[test]
fn n4_the_first_night_leaves_time_to_read_the_warning_before_the_swoop() {
    for (number, lives) in [(1, 3), (12, 2)] {
        let mut game = empty_night(number, 1);
        add_owl(&mut game, vec2(200.0, 0.0));
        call(&mut game, 0.0);
        game.wait(1.5);
        game.hold_for(Key::Up, 1.0);
        assert_eq!(game.rules().lives, lives);
    }
}
