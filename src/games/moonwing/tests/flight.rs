//! How each creature moves.

use std::f32::consts::{FRAC_PI_2, PI};

use super::*;
use crate::base::{Direction, TICK, ticks};
use crate::games::moonwing::flier::inset;
use crate::input::KeySet;

fn hold(game: &mut MoonwingHarness, keys: KeySet, seconds: f32) {
    for _ in 0..ticks(seconds) {
        game.tick_with(keys);
    }
}

fn heading(game: &MoonwingHarness) -> f32 {
    game.rules().hunt.bats[0].flier.heading.now()
}

#[track_caller]
fn assert_flew(game: &MoonwingHarness, offset: Vec2) {
    assert!(bat(game).abs_diff_eq(FIELD.centre() + offset, 0.01), "{}", bat(game));
}

/// One creature's state on each tick.
fn track(seed: u64, seconds: f32, pick: impl Fn(&Moonwing) -> Flier) -> Vec<Flier> {
    let mut game = game_without_bat(seed);
    let step = |_| {
        game.tick();
        pick(game.rules())
    };
    (0..ticks(seconds)).map(step).collect()
}

#[test]
fn m2_each_arrow_flies_the_bat_its_way_and_only_while_held() {
    for direction in Direction::ALL {
        let mut game = game_without_owls();
        game.hold_for(Action::toward(direction).default_key(), 0.5);
        game.wait(0.5);
        assert_flew(&game, direction.vector() * 160.0);
        assert!(game.rules().hunt.bats[0].flier.forward().abs_diff_eq(direction.vector(), 1e-4));
    }
}

#[test]
fn m2_a_diagonal_is_no_faster_even_with_w() {
    let diagonal = KeySet::of(Key::Left).with(Key::Down);
    for keys in [diagonal, diagonal.with(Key::W)] {
        let mut game = game_without_owls();
        hold(&mut game, keys, 0.5);
        assert_flew(&game, vec2(-1.0, 1.0).normalize() * 160.0);
    }
}

#[test]
fn m2_the_bat_stays_on_screen() {
    let mut game = game_without_owls();
    hold(&mut game, KeySet::of(Key::Left).with(Key::Up), 4.0);
    assert_eq!(bat(&game), vec2(40.0, 40.0));
    hold(&mut game, KeySet::of(Key::Right).with(Key::Down), 6.0);
    hold(&mut game, KeySet::of(Key::W), 1.0);
    assert_eq!(bat(&game), vec2(1240.0, 680.0));
}

#[test]
fn m3_a_turns_left_and_d_turns_right_on_the_spot() {
    for (key, turn) in [(Key::A, -1.05), (Key::D, 1.05)] {
        let mut game = game_without_owls();
        game.hold_for(key, 0.25);
        assert!((heading(&game) + FRAC_PI_2 - turn).abs() < 1e-4);
        assert_flew(&game, Vec2::ZERO);
    }
}

#[test]
fn m3_w_flies_the_way_that_the_bat_faces() {
    let mut game = game_without_owls();
    game.hold_for(Key::D, 0.5);
    game.hold_for(Key::W, 0.5);
    assert_flew(&game, Vec2::from_angle(2.1 - FRAC_PI_2) * 160.0);
}

#[test]
fn m3_the_heading_wraps_without_a_jump_between_frames() {
    let mut game = game_without_owls();
    for _ in 0..ticks(4.0) {
        game.tick_with(KeySet::of(Key::A).with(Key::Right));
        assert!(heading(&game).abs() <= PI);
        assert!((game.rules().hunt.bats[0].flier.heading.step() + 4.2 * TICK).abs() < 1e-4);
    }
}

#[test]
fn m4_a_moth_turns_both_ways_at_changing_speeds() {
    let paths = [1, 2].map(|seed| track(seed, 20.0, |rules| rules.hunt.moths[0].flier));
    for path in &paths {
        let turns: Vec<f32> =
            path.iter().map(|moth| moth.heading.step()).filter(|turn| turn.abs() > 0.01).collect();
        let reversals = turns.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count();
        assert!(reversals > 30, "{reversals}");
        let speeds = || path.iter().map(|moth| moth.position.step().length() / TICK);
        assert!(speeds().any(|speed| speed < 100.0) && speeds().any(|speed| speed > 180.0));
        assert!((130.0..150.0).contains(&(speeds().sum::<f32>() / path.len() as f32)));
    }
    assert_ne!(paths[0], paths[1]);
}

#[test]
fn m4_moths_spread_over_the_field_and_keep_off_its_edges() {
    let mut game = game_without_bat(1);
    let mut places = Vec::new();
    for _ in 0..300 {
        game.wait(1.0);
        places.extend(
            game.rules()
                .hunt
                .moths
                .iter()
                .filter(|moth| moth.species == Species::Common)
                .map(|moth| moth.flier.centre()),
        );
    }
    let percent =
        |test: &dyn Fn(Vec2) -> bool| 100 * places.iter().filter(|&&at| test(at)).count() / places.len();
    // This border is 24% of the field.
    assert!(percent(&|at| !inset(60.0).contains(at)) < 2);
    for quarter in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
        assert!((18..32).contains(&percent(&|at| (at - FIELD.centre()).signum() == quarter)));
    }
}

#[test]
fn m6_an_owl_makes_long_glides_and_wide_turns_and_never_meets_an_edge() {
    for seed in 0..8 {
        let path = track(seed, 90.0, |rules| rules.hunt.owls[0].flier);
        for owl in &path {
            assert!(inset(29.0).contains(owl.centre()), "seed {seed}: {}", owl.centre());
            assert!((owl.position.step().length() / TICK - 240.0).abs() < 0.1);
        }
        // In tenths of a radian a second: 16 is a circle of radius 150.
        let rates: Vec<i32> =
            path.iter().map(|owl| (owl.heading.step() / TICK * 10.0).round() as i32).collect();
        let stretches: Vec<&[i32]> = rates.chunk_by(|a, b| a == b).collect();
        assert!(rates.iter().all(|rate| [-16, 0, 16].contains(rate)));
        for rate in [-16, 0, 16] {
            let long = stretches.iter().filter(|stretch| stretch[0] == rate && stretch.len() >= 120).count();
            assert!(long >= 3, "seed {seed}: {long} long stretches at {rate}");
        }
    }
}

#[test]
fn m6_an_owl_takes_no_notice_of_the_bat() {
    let (mut still, mut flown) = (new_game(3), new_game(3));
    still.wait(2.0);
    flown.hold_for(Key::Up, 2.0);
    assert_eq!(still.rules().hunt.owls[0].flier, flown.rules().hunt.owls[0].flier);
}

#[test]
fn a_stick_flies_the_bat_in_proportion_at_any_angle_and_never_faster_than_the_keys() {
    for (lean, way) in [(vec2(0.3, -0.4), vec2(48.0, -64.0)), (vec2(1.0, 1.0), Vec2::splat(113.137))] {
        let mut game = game_without_owls();
        let start = bat(&game);
        game.lean(Stick::Move, lean);
        game.wait(0.5);
        assert!((bat(&game) - start).distance(way) < 0.05, "{lean}");
        assert!((game.rules().hunt.bats[0].flier.heading.now() - way.to_angle()).abs() < 0.01, "{lean}");
    }
}

#[test]
fn a_thumb_that_rests_on_the_stick_does_not_cancel_forward() {
    let mut game = game_without_owls();
    game.lean(Stick::Move, vec2(0.1, 0.0));
    game.hold_for(Key::W, 0.5);
    assert_eq!(bat(&game).round(), vec2(640.0, 200.0));
}
