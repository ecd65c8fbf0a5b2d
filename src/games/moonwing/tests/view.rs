//! What is shown and heard.

use std::f32::consts::FRAC_PI_2;

use super::*;
use crate::canvas::art::moonwing::{BAT, MOTH, OWL, POINTER};
use crate::canvas::{AtlasRegion, art};

/// Which of `frames` is drawn at `centre`.
fn region_at(game: &MoonwingHarness, frames: &[AtlasRegion], centre: Vec2) -> AtlasRegion {
    let drawn = game.frame().drawn(frames);
    drawn.iter().find(|sprite| sprite.centre.distance(centre) < 3.0).expect("it is not drawn").region
}

#[test]
fn m1_every_creature_is_in_the_first_frame() {
    let game = new_game(1);
    let (rules, frame) = (game.rules(), game.frame());
    // One more moth is the badge on the sign.
    assert_eq!([BAT, MOTH, OWL].map(|frames| frame.drawn(&frames).len()), [1, rules.hunt.moths.len() - 1, 1]);
    assert_eq!(frame.drawn(&art::moonwing::PALE_MOTH).len(), 2);
}

#[test]
fn m3_the_bat_and_its_pointer_show_the_heading() {
    let mut game = game_without_owls();
    game.hold_for(Key::D, 0.5);
    let frame = game.frame();
    let (sprite, pointer) = (frame.drawn(&BAT)[0], frame.drawn(&[POINTER])[0]);
    assert!((sprite.angle - 2.1).abs() < 0.01 && pointer.angle == sprite.angle);
    assert!(((pointer.centre - bat(&game)).to_angle() + FRAC_PI_2 - 2.1).abs() < 0.01);
}

#[test]
fn m8_bat_moth_and_owl_each_go_through_their_four_frames() {
    let mut game = new_game(1);
    place_moths(&mut game, &[vec2(400.0, 0.0)]);
    let mut seen = Vec::new();
    for _ in 0..80 {
        game.wait(0.025);
        let rules = game.rules();
        for (frames, flier) in [
            (BAT, rules.hunt.bats[0].flier),
            (MOTH, rules.hunt.moths[0].flier),
            (OWL, rules.hunt.owls[0].flier),
        ] {
            seen.push(region_at(&game, &frames, flier.centre()));
        }
    }
    assert!([BAT, MOTH, OWL].as_flattened().iter().all(|frame| seen.contains(frame)));
}

#[test]
fn m9_the_manual_explains_each_enhancement() {
    let manual = include_str!("../../../../docs/games/moonwing.md");
    let (_, enhancements) = manual.split_once("## Enhancements").unwrap();
    for name in [
        "Nights",
        "Echo",
        "Owl's answer",
        "Three moths",
        "Multiplier",
        "Heading pointer",
        "Owl's glare",
        "Rising chimes",
        "Living meadow",
    ] {
        assert!(enhancements.contains(&format!("**{name}.**")), "{name}");
    }
}

#[test]
fn the_signs_carry_the_score_the_night_and_the_moths_left() {
    let mut game = new_game(1);
    end_the_night(&mut game);
    game.wait(0.1);
    let frame = game.frame();
    assert!(frame.centres_of("10")[0].x < 200.0 && frame.centres_of("18")[0].x > 1080.0);
    assert!(frame.says("NIGHT 2") && frame.says("Night 2"));
}

#[test]
fn quick_catches_climb_a_scale_that_starts_again_after_a_lull() {
    let mut game = game_without_owls();
    for pause in [0.5, 0.5, 1.5, 0.5] {
        place_moths(&mut game, &[Vec2::ZERO, vec2(500.0, 0.0)]);
        game.wait(pause);
    }
    assert_eq!(game.cues.iter().map(|cue| cue.semitones).collect::<Vec<_>>(), [0.0, 2.0, 4.0, 0.0]);
}

#[test]
fn an_owl_glares_redder_near_the_bat() {
    let [far, near] = [450.0, 120.0].map(|distance| {
        let mut game = new_game(1);
        send_owl(&mut game, distance);
        let owl = game.rules().hunt.owls[0].flier.centre();
        let glows = game.frame().drawn(&[art::moonwing::HALO]);
        glows.iter().find(|glow| glow.centre.distance(owl) < 1.0).unwrap().tint[0]
    });
    assert!(near / 2 > far, "{near} {far}");
}
