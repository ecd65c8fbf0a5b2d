//! The ball, the walls and the paddle.

use super::*;

/// Drops the ball at `offset` from the paddle's centre, and returns its velocity after the catch.
fn caught_at(offset: f32) -> Vec2 {
    let mut game = empty_game(0);
    throw(&mut game, vec2(500.0 + offset, 530.0), vec2(0.0, 600.0));
    game.wait_until(0.2, |lob| lob.catches == 1);
    game.rules().ball.velocity
}

#[test]
fn l1_every_lob_of_a_level_is_as_high_and_as_long_as_the_first() {
    for (level_index, lob_ticks) in [(0, 360), (1, 300), (2, 240)] {
        let mut game = empty_game(level_index);
        game.tap(Key::Space);
        for catches in 1..=[6, 11, 29][level_index] {
            let (mut ticks, mut peak) = (0_u32, f32::MAX);
            while game.rules().catches < catches {
                stay_under_ball(&mut game);
                ticks += 1;
                peak = peak.min(ball_at(&game).y);
                assert_eq!(game.rules().phase, Phase::Playing);
            }
            assert!(ticks.abs_diff(lob_ticks) <= 1 && (peak - 24.0).abs() < 0.2, "{ticks} {peak}");
        }
    }
}

#[test]
fn l1_the_ball_flies_in_a_parabola() {
    let mut game = empty_game(2);
    throw(&mut game, vec2(100.0, 300.0), vec2(200.0, -400.0));
    game.wait(0.5);
    assert!(ball_at(&game).abs_diff_eq(vec2(200.0, 100.0 + 1042.0 / 8.0), 0.01));
}

#[test]
fn l1_the_ball_bounces_off_both_walls_and_the_ceiling() {
    for (from, velocity, axis) in [
        (vec2(17.0, 300.0), vec2(-400.0, 0.0), Vec2::X),
        (vec2(983.0, 300.0), vec2(400.0, 0.0), Vec2::X),
        (vec2(500.0, 17.0), vec2(100.0, -400.0), Vec2::Y),
    ] {
        let mut game = empty_game(0);
        throw(&mut game, from, velocity);
        game.tick();
        assert!((game.rules().ball.velocity + velocity).dot(axis).abs() < 4.0);
        assert!(FIELD.grown(Vec2::splat(-RADIUS)).contains(ball_at(&game)));
        assert_eq!(game.heard("wall"), 1);
    }
}

#[test]
fn l3_the_paddle_moves_at_600_units_a_second_only_while_a_key_is_held() {
    let mut game = empty_game(0);
    game.hold_for(Key::Left, 0.5);
    game.wait(0.5);
    assert_eq!(game.rules().paddles[0].x.now(), 200.0);
    game.tap(Key::Space);
    game.hold_for(Key::D, 0.25);
    game.wait(0.5);
    assert_eq!(game.rules().paddles[0].x.now(), 350.0);
}

#[test]
fn l3_the_paddle_is_130_wide_and_stays_in_the_field() {
    let mut game = empty_game(0);
    for (key, ends) in [(Key::Left, (0.0, 130.0)), (Key::Right, (870.0, 1000.0))] {
        game.hold_for(key, 2.0);
        assert_eq!((game.rules().paddles[0].rect().min.x, game.rules().paddles[0].rect().max.x), ends);
    }
}

#[test]
fn l3_a_player_who_only_stays_under_the_ball_never_misses() {
    for seed in 0..4 {
        let mut game = classic_game(seed);
        while !game.rules().phase.is_finished() {
            if game.rules().phase == Phase::Ready {
                game.tap(Key::Space);
            }
            stay_under_ball(&mut game);
        }
        assert_eq!((game.rules().phase, game.rules().lives), (Phase::Won, 3));
    }
}

#[test]
fn l4_the_half_of_the_paddle_decides_the_side_and_dead_centre_goes_right() {
    for (offset, side) in [(-75.0, -1.0), (-30.0, -1.0), (-0.01, -1.0), (0.0, 1.0), (30.0, 1.0), (75.0, 1.0)]
    {
        let velocity = caught_at(offset);
        assert!(velocity.x * side >= 50.0 && velocity.y < 0.0, "{offset} {velocity}");
    }
}

#[test]
fn l4_the_further_from_the_centre_the_flatter() {
    assert_eq!([0.0, 32.5, 65.0, -65.0].map(|offset| caught_at(offset).x), [50.0, 185.0, 320.0, -320.0]);
}

#[test]
fn l4_a_launch_goes_to_the_side_that_the_ball_sits_on() {
    let mut sides = Vec::new();
    for seed in 0..20 {
        let mut game = classic_game(seed);
        let side = (ball_at(&game).x - 500.0).signum();
        game.tap(Key::Space);
        assert!(game.rules().ball.velocity.x * side > 90.0);
        sides.push(side);
    }
    assert!(sides.contains(&1.0) && sides.contains(&-1.0));
}

#[test]
fn l5_a_catch_scores_one_once() {
    let mut game = empty_game(0);
    throw(&mut game, vec2(520.0, 500.0), vec2(50.0, 600.0));
    game.wait(1.0);
    assert_eq!((game.rules().score, game.heard("catch")), (1, 1));
}

#[test]
fn l5_a_paddle_that_runs_into_the_ball_scores_once_at_most_and_never_swallows_it() {
    let mut catches = 0;
    // The first two pinch the ball against the wall.
    for ball_x in [16.0, 19.0, 400.0] {
        for (gap, speed_x) in
            (0..40).flat_map(|gap| [-480.0, 50.0, 480.0].map(|speed_x| (gap as f32 * 2.0, speed_x)))
        {
            let mut game = empty_game(0);
            game.rules_mut().paddles[0] = Paddle::new(ball_x + RADIUS + 65.0 + gap, 130.0);
            throw(&mut game, vec2(ball_x, 535.0), vec2(speed_x, 680.0));
            game.press(Key::Left);
            for _ in 0..40 {
                game.tick();
                let lob = game.rules();
                assert!(depth(lob.ball, lob.paddles[0].rect()) < 0.01, "{ball_x} {gap} {speed_x}");
                assert!(ball_at(&game).x > RADIUS - 0.01);
            }
            let lob = game.rules();
            let outcome = (lob.score, lob.lives, ball_at(&game).y < 450.0);
            assert!(matches!(outcome, (1, 3, true) | (0, 2, false)), "{ball_x} {gap} {speed_x} {outcome:?}");
            catches += lob.score;
        }
    }
    assert!((100..350).contains(&catches), "{catches}");
}

#[test]
fn the_ball_and_the_paddle_are_drawn_between_ticks() {
    let mut game = empty_game(0);
    throw(&mut game, vec2(300.0, 300.0), vec2(240.0, 0.0));
    game.tap(Key::Right);
    let x_of = |region| game.frame_at(0.5).drawn(&[region])[0].centre.x;
    assert_eq!((x_of(art::lob::BALL), x_of(art::lob::BOARD)), (140.0 + 301.0, 140.0 + 502.5));
}

#[test]
fn the_marker_shows_where_the_ball_will_land_even_after_bricks_unless_it_is_turned_off() {
    for mut game in [classic_game(1), classic_game(2), Harness::new(&GAME, Lob::new(3, Vec::new(), 1))] {
        game.tap(Key::Space);
        for catches in 1..=5 {
            for _ in 0..60 {
                stay_under_ball(&mut game);
            }
            let marker = game.frame().drawn(&[art::lob::MARKER])[0];
            while game.rules().catches < catches {
                stay_under_ball(&mut game);
            }
            assert!((marker.centre.x - 140.0 - ball_at(&game).x).abs() < 6.0, "{marker:?}");
        }
        game.wait(0.5);
        game.settings.hidden_assists.push("assists");
        assert!(!game.frame().shows(art::lob::MARKER));
    }
}

#[test]
fn the_assist_shows_the_arc_that_the_ball_then_takes_unless_it_is_turned_off() {
    for offset in [-50.0, 10.0, 40.0] {
        let mut game = empty_game(0);
        throw(&mut game, vec2(500.0, 540.0), vec2(0.0, 300.0));
        game.wait(0.1);
        game.rules_mut().paddles[0] = Paddle::under(650.0 - offset);
        game.wait(2.0);
        let arc = arc_in(&game.frame());
        game.settings.hidden_assists.push("assists");
        assert_eq!(arc_in(&game.frame()), []);

        game.wait_until(2.0, |lob| lob.catches == 2);
        let path: Vec<Vec2> = (0..360).map(|_| (game.tick(), ball_at(&game)).1).collect();
        assert!(
            arc.len() > 55 && arc.iter().all(|dot| path.iter().any(|at| at.distance(*dot) < 8.0)),
            "{offset}"
        );
    }
}

#[test]
fn the_arc_follows_the_paddle_between_ticks() {
    let mut game = empty_game(0);
    throw(&mut game, vec2(500.0, 540.0), vec2(0.0, 300.0));
    game.wait(0.1);
    game.rules_mut().paddles[0] = Paddle::under(620.0);
    game.wait(2.0);
    game.press(Key::Left);
    game.tick();
    let [before, between, after] = [0.0, 0.5, 1.0].map(|subtick| arc_in(&game.frame_at(subtick))[10].x);
    assert!(before < between && between < after, "{before} {between} {after}");
}
