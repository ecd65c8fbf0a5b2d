//! Endless mode.

use rand::RngExt;

use super::*;
use crate::base::{seeded, ticks};
use crate::engine::rules::Rules;
use crate::games::lob::endless::{layout, level};
use crate::games::lob::level::out_of_reach;

#[test]
fn new_courts_keep_coming_with_a_smaller_paddle_until_the_lives_run_out() {
    let mut game: LobHarness = Harness::new(&GAME, Lob::new(1, Vec::new(), 1));
    let mut seen: Vec<(Layout, f32)> = Vec::new();
    for index in 0..6 {
        game.bot_plays_until(40.0, |lob| lob.level_index == index);
        let (layout, width) = (game.rules().layout().clone(), game.rules().paddles[0].rect().size().x);
        assert!(seen.iter().all(|before| before.0 != layout && before.1 > width));
        seen.push((layout, width));
    }
    for _ in 0..game.rules().lives {
        miss(&mut game);
    }
    assert_eq!((game.rules().phase, game.rules().snapshot().level), (Phase::Over, 6));
    game.tap(Key::R);
    assert_eq!((game.rules().paddles[0].width, game.rules().is_endless), (130.0, true));
}

#[test]
fn bricks_slide_only_while_the_ball_flies() {
    let mut game: LobHarness = Harness::new(&GAME, Lob::new(1, Vec::new(), 1));
    let place =
        |game: &LobHarness| game.rules().layout().sliding_rows[0].rect(game.rules().ball.flight_ticks).min;
    let start = place(&game);
    game.wait(1.0);
    game.tap(Key::Space);
    assert_eq!(place(&game), start);
    game.wait(0.2);
    assert!((place(&game).distance(start) - 9.0).abs() < 0.01);
}

#[test]
fn every_coin_of_a_generated_court_can_be_hit() {
    let mut random = seeded(1);
    for index in (0..20).cycle().take(100) {
        let layout = layout(index, false, &mut random);
        assert_eq!(out_of_reach(&layout, &level(index)), [], "{layout:?}");
    }
}

#[test]
fn l8_the_ball_stays_out_of_sliding_bricks_and_comes_down() {
    let (mut random, mut bounces) = (seeded(2), 0);
    for index in (0..12).cycle().take(60) {
        let layout = layout(index, false, &mut random);
        for _ in 0..40 {
            let paddle = Paddle::new(random.random_range(100.0..900.0), 130.0);
            let mut ball =
                Ball::at_rest(paddle.x.now() + random.random_range(-65.0..65.0), level(index).lob_seconds)
                    .lobbed(paddle);
            ball.flight_ticks = random.random_range(0..10_000);
            let landed = (0..ticks(20.0)).any(|_| {
                ball.fly(&layout, None, |contact| {
                    bounces +=
                        u32::from(matches!(contact, Contact::Bounce { off: Surface::SlidingRow(_), .. }));
                });
                assert!(
                    layout.sliding_rows.iter().all(|row| depth(ball, row.rect(ball.flight_ticks)) < 0.02),
                    "{ball:?} {layout:?}"
                );
                ball.velocity.y > 0.0 && ball.centre.now().y >= REST_Y
            });
            assert!(landed, "{ball:?} {layout:?}");
        }
    }
    assert!(bounces > 1000, "{bounces}");
}

#[test]
fn the_score_and_the_counts_stop_at_the_top() {
    let mut game = LobHarness::new(&GAME, Lob::new(1, Vec::new(), 1));
    let lob = game.rules_mut();
    [lob.score, lob.catches, lob.coins_taken, lob.ball.flight_ticks] = [u32::MAX - 1; 4];
    game.bot_plays_until(60.0, |lob| lob.level_index > 0);
    let lob = game.rules();
    assert_eq!([lob.score, lob.catches, lob.coins_taken, lob.ball.flight_ticks], [u32::MAX; 4]);
    assert!(game.frame().says("4294967295"));
}
