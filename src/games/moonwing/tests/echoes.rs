//! The echo, the owl's answer, the three moths and the multiplier.

use super::*;
use crate::base::{TICK, ticks};
use crate::canvas::art::moonwing::{LUNA_MOTH, MARK};
use crate::engine::rules::Rules;
use crate::games::moonwing::landmarks::LANTERN;

fn top_speed(game: &mut MoonwingHarness, moth: usize, seconds: f32) -> f32 {
    let speed = |_| {
        game.tick();
        game.rules().hunt.moths[moth].flier.position.step().length() / TICK
    };
    (0..ticks(seconds)).map(speed).fold(0.0, f32::max)
}

#[test]
fn an_echo_lights_and_slows_the_moths_that_it_reaches_for_a_moment() {
    let mut game = game_without_owls();
    place_moths(&mut game, &[vec2(200.0, 0.0), vec2(-600.0, 330.0)]);
    game.tap(Key::Space);
    game.wait(0.6);
    assert_eq!(
        Vec::from_iter(game.rules().hunt.moths.iter().map(|moth| moth.lit.is_running())),
        [true, false]
    );
    assert!(top_speed(&mut game, 0, 1.2) < 67.0 && top_speed(&mut game, 0, 0.5) > 90.0);
}

#[test]
fn the_bat_calls_once_in_a_second_and_a_half_at_most() {
    let mut game = game_without_owls();
    game.hold_for(Key::Space, 4.0);
    assert_eq!(game.heard("echo"), 3);
}

#[test]
fn an_owl_that_hears_it_hoots_marks_the_bat_s_place_and_swoops_there() {
    for dodges in [false, true] {
        let mut game = new_game(1);
        send_owl(&mut game, 400.0);
        game.tap(Key::Space);
        game.wait_until(0.6, |rules| rules.hunt.owls[0].state_name() == "warning");
        let hovering_at = game.rules().hunt.owls[0].flier.centre();
        game.wait(0.4);
        assert_eq!((game.heard("hoot"), game.frame().drawn(&[MARK])[0].centre), (1, FIELD.centre()));
        if dodges {
            game.press(Key::Up);
        }
        assert_eq!(game.wait_until(0.6, |rules| rules.hunt.owls[0].state_name() == "swooping"), ticks(0.5));
        assert_eq!(game.rules().hunt.owls[0].flier.centre(), hovering_at);
        game.wait_until(0.6, |rules| rules.hunt.owls[0].flier.centre() == FIELD.centre());
        assert_eq!(game.rules().hunt.phase, if dodges { Phase::Playing } else { Phase::Over });
    }
}

#[test]
fn an_owl_patrols_again_after_a_swoop_into_any_corner() {
    for corner in
        [vec2(40.0, 40.0), vec2(1240.0, 40.0), vec2(40.0, 680.0), vec2(1240.0, 680.0), vec2(640.0, 40.0)]
    {
        let mut game = game_without_bat(2);
        game.rules_mut().hunt.owls[0].hear(1, corner);
        game.wait_until(10.0, |rules| rules.hunt.owls[0].state_name() == "gliding");
        for _ in 0..100 {
            game.wait(0.2);
            assert!(flier::inset(29.0).contains(game.rules().hunt.owls[0].flier.centre()), "{corner}");
        }
    }
}

#[test]
fn a_pale_moth_is_quick_and_keeps_to_the_lantern() {
    let mut game = game_without_bat(1);
    assert_eq!(game.rules().hunt.moths[4].species, Species::Pale);
    assert!(top_speed(&mut game, 4, 10.0) > 280.0);
    for _ in 0..40 {
        game.wait(0.5);
        assert!(game.rules().hunt.moths[4].flier.centre().distance(LANTERN) < 260.0);
    }
}

#[test]
fn a_luna_moth_shows_and_can_be_caught_only_in_an_echo_and_a_night_ends_without_it() {
    let with_luna = |others: &[Vec2]| {
        let mut game = game_without_owls();
        place_moths(&mut game, others);
        game.rules_mut().hunt.moths.push(Moth::new(Species::Luna, 9, Flier::new(FIELD.centre(), 0.0)));
        game.tick();
        game
    };
    let mut game = with_luna(&[vec2(500.0, 0.0)]);
    assert!(game.frame().drawn(&LUNA_MOTH).is_empty() && game.rules().snapshot().actors.len() == 1);
    game.hold_for(Key::Space, 0.1);
    assert_eq!((game.rules().hunt.score(), game.heard("luna")), (100, 1));
    assert_eq!(with_luna(&[Vec2::ZERO]).rules().hunt.night, 2);
}

#[test]
fn quick_catches_build_a_multiplier_that_drains_away() {
    let mut game = game_without_owls();
    let mut points_after = |pause| {
        place_moths(&mut game, &[vec2(550.0, 300.0)]);
        game.wait(pause);
        let before = game.rules().hunt.score();
        place_moths(&mut game, &[Vec2::ZERO, vec2(550.0, 300.0)]);
        game.tick();
        game.rules().hunt.score() - before
    };
    assert_eq!(
        [1.0; 16].map(&mut points_after),
        [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5].map(|times| 10 * times)
    );
    assert_eq!([1.38, 1.4].map(&mut points_after), [50, 10]);
    assert!(game.frame().says("×1"));
}
