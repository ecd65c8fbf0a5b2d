//! The notches, and what each piece does to a lob.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::base::seeded;
use crate::games::lob::trickshot::flight::{Flight, Touch};

/// Notch 7 lobs from here through columns 4 to 7: up through (4, 6), and down through (7, 6).
const TEE: (usize, usize, char) = (4, 11, '@');

fn landing_x(game: &Game) -> f32 {
    game.rules().next_spot().unwrap().x()
}

fn wait_for_sound(game: &mut Game, name: &str) {
    let is_heard = (0..ticks(10.0)).any(|_| (game.tick(), game.heard(name) > 0).1);
    assert!(is_heard, "{name}");
}

fn count_of(game: &Game, kind: &str) -> usize {
    serde_json::to_string(&game.rules().snapshot()).unwrap().matches(&format!("\"kind\":\"{kind}\"")).count()
}

#[test]
fn each_notch_has_its_range_and_anywhere_on_it_gives_the_same_lob() {
    for (notch, range) in [(5, -310.0), (6, -150.0), (7, 150.0), (8, 310.0), (9, 470.0)] {
        for error in [-4.0, 4.0] {
            let mut game = game_of(3, &[(8, 11, '@'), FAR_COIN]);
            lob_with_error(&mut game, notch, error);
            assert_eq!(landing_x(&game) - 425.0, range);
        }
    }
}

#[test]
fn a_tap_under_the_ball_is_a_notch_and_elsewhere_the_paddle_has_its_full_speed() {
    let mut game = game_of(3, &[TEE, FAR_COIN]);
    let moved = |game: &mut Game, seconds| {
        let before = game.rules().paddle.x.now();
        game.hold_for(Key::Right, seconds);
        game.tick();
        game.rules().paddle.x.now() - before
    };
    assert!((moved(&mut game, 10.0 * TICK) - 10.0).abs() < 0.01);
    assert_eq!((game.rules().next_notch(), game.heard("notch")), (Some(Notch(5)), 1));
    assert!(moved(&mut game, 0.5) > 200.0);
    assert!((moved(&mut game, 10.0 * TICK) - 50.0).abs() < 0.01);

    let mut game = game_of(3, &[TEE, FAR_COIN]);
    game.lean(Stick::Move, Vec2::X);
    game.tick();
    assert!((game.rules().paddle.x.step() - 5.0).abs() < 0.01);
}

#[test]
fn sand_bounces_the_ball_once_and_its_whole_heap_crumbles() {
    let mut game = game_of(3, &[TEE, FAR_COIN, (4, 4, '%'), (5, 4, '%'), (5, 3, '%'), (6, 2, '%')]);
    lob(&mut game, 7);
    wait_for_sound(&mut game, "crumble");
    assert!(game.rules().flight.ball.velocity.y > 0.0);
    assert_eq!(count_of(&game, "sand"), 1);
}

#[test]
fn a_spring_throws_the_ball_from_its_centre_the_way_it_points() {
    for (symbol, velocity) in [('/', vec2(340.0, -380.0)), ('\\', vec2(-340.0, -380.0))] {
        for column in [4, 7] {
            let mut game = game_of(3, &[TEE, FAR_COIN, (column, 6, symbol)]);
            lob(&mut game, 7);
            wait_for_sound(&mut game, "spring");
            let ball = game.rules().flight.ball;
            assert_eq!(
                (ball.centre.now(), ball.velocity),
                (vec2(25.0 + 50.0 * column as f32, 260.0), velocity)
            );
            game.wait(0.3);
            assert_eq!(game.heard("spring"), 1);
        }
    }
}

#[test]
fn wind_blows_along_its_row_as_far_as_a_brick() {
    let landing_with = |pieces: &[(usize, usize, char)]| {
        let mut game = game_of(3, &[&[TEE, FAR_COIN], pieces].concat());
        lob(&mut game, 7);
        landing_x(&game)
    };
    assert_eq!(landing_with(&[]), 375.0);
    assert!(landing_with(&[(0, 6, '>')]) > 500.0);
    assert!(landing_with(&[(19, 6, '<')]) < 250.0);
    assert_eq!(landing_with(&[(0, 6, '>'), (2, 6, '#')]), 375.0);
    assert_eq!(landing_with(&[(0, 6, '>'), (1, 6, '%')]), landing_with(&[(0, 6, '>')]));
    assert_eq!(landing_with(&[(0, 6, '>'), (19, 6, '<')]), 375.0);
}

#[test]
fn a_portal_gives_the_ball_to_its_own_twin_with_the_same_velocity() {
    let mut game = game_of(3, &[TEE, FAR_COIN, (4, 6, '2'), (12, 8, '2'), (0, 0, '1'), (17, 3, '1')]);
    lob(&mut game, 7);
    while !game.events.iter().any(|event| matches!(event, Event::Touched(Touch::Gripped(_)))) {
        game.tick();
    }
    let velocity = game.rules().flight.ball.velocity;
    wait_for_sound(&mut game, "portal");
    let ball = game.rules().ball();
    assert_eq!(
        (ball.centre.at(0.0), ball.centre.now(), ball.velocity),
        (vec2(625.0, 340.0), vec2(625.0, 340.0), velocity)
    );
    game.wait(0.5);
    assert_eq!(game.heard("portal"), 1);
}

#[test]
fn a_gate_is_a_brick_until_the_switch_is_touched_and_then_stays_open() {
    let gates = [TEE, FAR_COIN, (4, 3, '='), (5, 3, '=')];
    let mut shut = game_of(3, &[&gates[..], &[(15, 7, '!')]].concat());
    lob(&mut shut, 7);
    wait_for_sound(&mut shut, "brick");
    assert_eq!(count_of(&shut, "gate"), 2);

    let mut open = game_of(3, &[&gates[..], &[(4, 7, '!')]].concat());
    lob(&mut open, 7);
    drop_ball(&mut open);
    assert_eq!((open.heard("gate"), open.heard("brick"), count_of(&open, "gate")), (1, 0, 0));
}

#[test]
fn a_ball_that_is_stuck_goes_back_to_the_tee_at_no_cost() {
    let mut game = game_of(3, &[TEE, FAR_COIN, (4, 6, '/'), (14, 6, '\\')]);
    lob(&mut game, 7);
    game.wait_until(10.0, |rules| rules.stage == Stage::Teed);
    assert!(game.heard("spring") > 5);
    assert_eq!((game.rules().balls, game.rules().attempt.lobs), (BALLS, 1));
}

#[test]
fn l8_in_any_court_the_ball_stays_in_the_field_and_out_of_every_solid_piece() {
    let mut random = seeded(1);
    for _ in 0..150 {
        let symbols: Vec<char> = "####%%=/\\<>".chars().collect();
        let mut cells: Vec<_> = (0..45)
            .map(|_| {
                (
                    random.random_range(0..20),
                    random.random_range(0..11),
                    *symbols.choose(&mut random).unwrap(),
                )
            })
            .collect();
        cells.extend([
            (random.random_range(0..19), 11, '@'),
            FAR_COIN,
            (3, 10, '1'),
            (16, 1, '1'),
            (9, 9, '!'),
            (9, 2, '='),
        ]);
        let court = &courts(Some(&Source::new("", &text_of(1, &cells)))).unwrap()[0];
        for notch in Notch::all() {
            let mut flight = Flight::new(notch.lob(court.tee), Default::default(), 0);
            // A spring or a portal may draw the ball across a corner, which it then only grazes.
            let mut allowed = 0.05;
            while flight.landing().is_none() && !flight.is_stuck() {
                flight.tick(court, |touch| match touch {
                    Touch::Gripped(_) => allowed = RADIUS / 2.0,
                    Touch::Sprung(_) | Touch::Emerged(_) => allowed = 0.05,
                    _ => {}
                });
                let solids = court.pieces.iter().filter(|piece| flight.changes.is_solid(piece.kind));
                let deepest = solids.map(|piece| depth(flight.ball, piece.rect())).fold(0.0, f32::max);
                assert!(
                    deepest < allowed && FIELD.contains(flight.ball.centre.now()),
                    "{deepest} {:?}",
                    flight.ball
                );
            }
        }
    }
}
