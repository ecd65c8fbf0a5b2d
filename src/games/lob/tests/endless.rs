//! Endless mode.

use rand::RngExt;

use super::*;
use crate::base::{seeded, ticks};
use crate::engine::rules::Rules;
use crate::games::lob::endless::{layout, level};
use crate::games::lob::level::out_of_reach;

#[test]
fn new_courts_keep_coming_with_a_smaller_paddle_until_the_lives_run_out() {
    let mut court: Court = Harness::new(&GAME, Lob::new(1, Vec::new()));
    let mut seen: Vec<(Layout, f32)> = Vec::new();
    for index in 0..6 {
        court.bot_plays_until(40.0, |lob| lob.level_index == index);
        let (layout, width) = (court.rules().layout().clone(), court.rules().paddle.rect().size().x);
        assert!(seen.iter().all(|before| before.0 != layout && before.1 > width));
        seen.push((layout, width));
    }
    (0..court.rules().lives).for_each(|_| miss(&mut court));
    assert_eq!((court.rules().phase, court.rules().snapshot().level), (Phase::Over, 6));
    court.tap(Key::R);
    assert_eq!((court.rules().paddle.width, court.rules().is_endless), (130.0, true));
}

#[test]
fn bricks_slide_only_while_the_ball_flies() {
    let mut court: Court = Harness::new(&GAME, Lob::new(1, Vec::new()));
    let place = |court: &Court| court.rules().layout().shuttles[0].rect(court.rules().ball.flown).min;
    let start = place(&court);
    court.wait(1.0);
    court.tap(Key::Space);
    assert_eq!(place(&court), start);
    court.wait(0.2);
    assert!((place(&court).distance(start) - 9.0).abs() < 0.01);
}

#[test]
fn every_coin_of_a_generated_court_can_be_hit() {
    let mut random = seeded(1);
    for index in (0..20).cycle().take(100) {
        let layout = layout(index, &mut random);
        assert_eq!(out_of_reach(&layout, &level(index)), [], "{layout:?}");
    }
}

#[test]
fn l8_the_ball_stays_out_of_sliding_bricks_and_comes_down() {
    let (mut random, mut bounces) = (seeded(2), 0);
    for index in (0..12).cycle().take(60) {
        let layout = layout(index, &mut random);
        for _ in 0..40 {
            let paddle = Paddle::new(random.random_range(100.0..900.0), 130.0);
            let mut ball =
                Ball::seated(paddle.x.now() + random.random_range(-65.0..65.0), level(index).lob_seconds)
                    .lobbed(paddle);
            ball.flown = random.random_range(0..10_000);
            let landed = (0..ticks(20.0)).any(|_| {
                ball.fly(&layout, None, |contact| {
                    bounces += u32::from(matches!(contact, Contact::Bounce { off: Surface::Shuttle(_), .. }));
                });
                assert!(
                    layout.shuttles.iter().all(|shuttle| depth(ball, shuttle.rect(ball.flown)) < 0.02),
                    "{ball:?} {layout:?}"
                );
                ball.velocity.y > 0.0 && ball.centre.now().y >= SEAT_Y
            });
            assert!(landed, "{ball:?} {layout:?}");
        }
    }
    assert!(bounces > 1000, "{bounces}");
}
