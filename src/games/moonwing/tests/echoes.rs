//! The echo, the owl's answer, the three moths and the multiplier.

use super::*;
use crate::base::{TICK, ticks};
use crate::canvas::art::moonwing::{LUNA_MOTH, MARK};
use crate::engine::rules::Rules;
use crate::games::moonwing::moth::LANTERN;

fn top_speed(meadow: &mut Meadow, moth: usize, seconds: f32) -> f32 {
    let speed = |_| {
        meadow.tick();
        meadow.rules().moths[moth].flier.position.step().length() / TICK
    };
    (0..ticks(seconds)).map(speed).fold(0.0, f32::max)
}

#[test]
fn an_echo_lights_and_slows_the_moths_that_it_reaches_for_a_moment() {
    let mut meadow = safe_meadow();
    place_moths(&mut meadow, &[vec2(200.0, 0.0), vec2(-600.0, 330.0)]);
    meadow.tap(Key::Space);
    meadow.wait(0.6);
    assert_eq!(Vec::from_iter(meadow.rules().moths.iter().map(|moth| moth.lit.is_running())), [true, false]);
    assert!(top_speed(&mut meadow, 0, 1.2) < 67.0 && top_speed(&mut meadow, 0, 0.5) > 90.0);
}

#[test]
fn the_bat_calls_once_in_a_second_and_a_half_at_most() {
    let mut meadow = safe_meadow();
    meadow.hold_for(Key::Space, 4.0);
    assert_eq!(meadow.heard("echo"), 3);
}

#[test]
fn an_owl_that_hears_it_hoots_marks_the_bat_s_place_and_swoops_there() {
    for dodges in [false, true] {
        let mut meadow = meadow(1);
        send_owl(&mut meadow, 400.0);
        meadow.tap(Key::Space);
        meadow.wait_until(0.6, |rules| rules.owls[0].state() == "warning");
        let hovering_at = meadow.rules().owls[0].flier.centre();
        meadow.wait(0.4);
        assert_eq!((meadow.heard("hoot"), meadow.frame().drawn(&[MARK])[0].centre), (1, FIELD.centre()));
        if dodges {
            meadow.press(Key::Up);
        }
        assert_eq!(meadow.wait_until(0.6, |rules| rules.owls[0].state() == "swooping"), ticks(0.5));
        assert_eq!(meadow.rules().owls[0].flier.centre(), hovering_at);
        meadow.wait_until(0.6, |rules| rules.owls[0].flier.centre() == FIELD.centre());
        assert_eq!(meadow.rules().phase, if dodges { Phase::Playing } else { Phase::Over });
    }
}

#[test]
fn an_owl_goes_back_to_its_rounds_after_a_swoop_into_any_corner() {
    for corner in
        [vec2(40.0, 40.0), vec2(1240.0, 40.0), vec2(40.0, 680.0), vec2(1240.0, 680.0), vec2(640.0, 40.0)]
    {
        let mut meadow = meadow_without_bat(2);
        meadow.rules_mut().owls[0].hear(1, corner);
        meadow.wait_until(10.0, |rules| rules.owls[0].state() == "gliding");
        for _ in 0..100 {
            meadow.wait(0.2);
            assert!(flier::inset(29.0).contains(meadow.rules().owls[0].flier.centre()), "{corner}");
        }
    }
}

#[test]
fn a_pale_moth_is_quick_and_keeps_to_the_lantern() {
    let mut meadow = meadow_without_bat(1);
    assert_eq!(meadow.rules().moths[4].species, Species::Pale);
    assert!(top_speed(&mut meadow, 4, 10.0) > 280.0);
    for _ in 0..40 {
        meadow.wait(0.5);
        assert!(meadow.rules().moths[4].flier.centre().distance(LANTERN) < 260.0);
    }
}

#[test]
fn a_luna_moth_shows_and_can_be_caught_only_in_an_echo_and_a_night_ends_without_it() {
    let with_luna = |others: &[Vec2]| {
        let mut meadow = safe_meadow();
        place_moths(&mut meadow, others);
        meadow.rules_mut().moths.push(Moth::new(Species::Luna, 9, Flier::new(FIELD.centre(), 0.0)));
        meadow.tick();
        meadow
    };
    let mut meadow = with_luna(&[vec2(500.0, 0.0)]);
    assert!(meadow.frame().drawn(&LUNA_MOTH).is_empty() && meadow.rules().snapshot().actors.len() == 1);
    meadow.hold_for(Key::Space, 0.1);
    assert_eq!((meadow.rules().score, meadow.heard("luna")), (100, 1));
    assert_eq!(with_luna(&[Vec2::ZERO]).rules().night, 2);
}

#[test]
fn quick_catches_build_a_multiplier_that_drains_away() {
    let mut meadow = safe_meadow();
    let mut points_after = |pause| {
        place_moths(&mut meadow, &[vec2(550.0, 300.0)]);
        meadow.wait(pause);
        let before = meadow.rules().score;
        place_moths(&mut meadow, &[Vec2::ZERO, vec2(550.0, 300.0)]);
        meadow.tick();
        meadow.rules().score - before
    };
    assert_eq!(
        [1.0; 16].map(&mut points_after),
        [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5].map(|times| 10 * times)
    );
    assert_eq!([1.38, 1.4].map(&mut points_after), [50, 10]);
    assert!(meadow.frame().says("×1"));
}
