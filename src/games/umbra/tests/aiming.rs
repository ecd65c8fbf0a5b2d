//! The sticks, and the key that holds the facing.

use super::*;

fn slash_direction(game: &mut TestGame) -> Vec2 {
    game.tap(Key::Space);
    game.rules().crawl.slashes.last().unwrap().projectile.velocity.normalize()
}

#[test]
fn a_stick_walks_in_proportion_and_never_faster_than_the_keys() {
    for (lean, way) in [(vec2(0.06, -0.08), vec2(10.2, -13.6)), (vec2(-1.0, 1.0), vec2(-120.208, 120.208))] {
        let mut game = alone_at(MIDDLE);
        game.lean(Stick::Move, lean);
        game.wait(1.0);
        assert_near(hero_at(&game), MIDDLE + way);
    }
}

#[test]
fn the_aiming_stick_sends_a_slash_at_any_angle_while_the_hero_walks_another_way() {
    let mut game = alone_at(MIDDLE);
    game.lean(Stick::Aim, vec2(0.3, -0.4));
    game.hold_for(Key::Down, 0.5);
    assert_near(hero_at(&game), MIDDLE + vec2(0.0, 85.0));
    assert_near(slash_direction(&mut game), vec2(0.6, -0.8));
    assert_eq!(game.rules().crawl.heroes[0].facing, Direction::Up);
}

#[test]
fn with_the_facing_held_the_hero_retreats_and_attacks() {
    let mut game = alone_at(MIDDLE);
    game.tap(Key::Right);
    game.press(Key::Shift);
    game.press(Key::Left);
    game.wait(0.5);
    assert!(hero_at(&game).x < 170.0);
    assert_near(slash_direction(&mut game), Vec2::X);
    game.release(Key::Shift);
    game.wait(0.5);
    assert_near(slash_direction(&mut game), Vec2::NEG_X);
}

#[test]
fn the_hero_faces_the_way_that_the_moving_stick_leans_most() {
    for (lean, facing) in [
        (vec2(0.88, 0.47), Direction::Right),
        (vec2(-0.47, -0.88), Direction::Up),
        (vec2(-0.1, 0.0), Direction::Left),
    ] {
        let mut game = alone_at(MIDDLE);
        game.lean(Stick::Move, lean);
        game.tick();
        assert_eq!(game.rules().crawl.heroes[0].facing, facing);
    }
}
