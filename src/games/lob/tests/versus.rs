//! Over the net. The first player has A, D and Space, and the second the arrows and the slash.

use rand::RngExt;

use super::super::versus::Versus;
use super::*;
use crate::base::{seeded, ticks};

/// No bricks, and a coin at `coin`. The first player serves.
fn open_court(coin: Vec2) -> LobHarness {
    let layout =
        Layout { bricks: Vec::new(), sliding_rows: Vec::new(), has_net: false, coin_sets: vec![vec![coin]] };
    let mut lob = Lob::new(1, vec![layout], 2);
    lob.versus = Some(Versus::default());
    Harness::new(&GAME, lob)
}

fn empty_court() -> LobHarness {
    open_court(vec2(500.0, -500.0))
}

fn versus(game: &LobHarness) -> Versus {
    game.rules().versus.unwrap()
}

/// Drops the ball on a paddle, from -1 at its left end to 1 at its right.
fn catch(game: &mut LobHarness, seat: usize, aim: f32) {
    let paddle = game.rules().paddles[seat];
    throw(game, vec2(paddle.x.now() + aim * paddle.width / 2.0, REST_Y - 1.0), vec2(0.0, 400.0));
    game.tick();
}

#[test]
fn each_paddle_keeps_to_its_side() {
    let mut game = empty_court();
    game.press(Key::D);
    game.hold_for(Key::Left, 1.0);
    let [left, right] = [0, 1].map(|seat| game.rules().paddles[seat].rect());
    assert_eq!((left.max.x, right.min.x), (492.0, 508.0));
}

#[test]
fn only_the_server_serves_and_the_ball_goes_by_itself_after_five_seconds() {
    let mut game = empty_court();
    game.tap(Key::Slash);
    assert_eq!(game.wait_until(6.0, |lob| lob.phase == Phase::Playing), 599);
    let mut game = empty_court();
    game.tap(Key::Space);
    assert_eq!(game.rules().phase, Phase::Playing);
}

#[test]
fn the_paddle_is_a_map_of_the_other_side() {
    for (seat, aim, x) in
        [(0, -1.0, 548.0), (0, 0.0, 754.0), (0, 1.0, 960.0), (1, -1.0, 40.0), (1, 1.0, 452.0)]
    {
        let mut game = empty_court();
        catch(&mut game, seat, aim);
        let (landing, _) = game.rules().ball.landing(game.rules().layout()).unwrap();
        assert!((landing - x).abs() < 6.0, "seat {seat} at {aim} lands at {landing}");
    }
}

#[test]
fn the_net_sends_a_low_ball_back() {
    let mut game = empty_court();
    throw(&mut game, vec2(440.0, 500.0), vec2(400.0, 0.0));
    game.wait(0.2);
    assert!(game.rules().ball.velocity.x < 0.0 && ball_at(&game).x < 480.0 && game.heard("wall") == 1);
}

#[test]
fn each_catch_quickens_the_lob_and_shrinks_that_paddle_and_a_new_point_starts_afresh() {
    let mut game = empty_court();
    let widths = |game: &LobHarness| [0, 1].map(|seat| game.rules().paddles[seat].width);
    let tenths = |game: &LobHarness| game.rules().ball.landing(game.rules().layout()).unwrap().1.div_ceil(12);
    catch(&mut game, 1, 0.0);
    assert_eq!((widths(&game), tenths(&game)), ([130.0, 114.0], 23));
    (0..20).for_each(|_| catch(&mut game, 1, 0.0));
    assert_eq!((widths(&game), tenths(&game)), ([130.0, 40.0], 10));
    miss(&mut game);
    game.tap(Key::Space);
    assert_eq!((widths(&game), tenths(&game)), ([130.0; 2], 23));
    assert_eq!((versus(&game).rally, versus(&game).longest_rally), (0, 21));
}

#[test]
fn a_coin_widens_the_paddle_that_lobbed_the_ball() {
    let mut game = open_court(vec2(100.0, 100.0));
    catch(&mut game, 1, 0.0);
    throw(&mut game, vec2(100.0, 100.0), Vec2::X);
    game.tick();
    assert_eq!([0, 1].map(|seat| game.rules().paddles[seat].width), [130.0, 122.0]);
}

#[test]
fn a_ball_that_lands_scores_for_the_other_the_loser_serves_and_seven_wins() {
    let mut game = empty_court();
    throw(&mut game, vec2(950.0, 623.0), vec2(-50.0, 600.0));
    game.tick();
    assert_eq!((versus(&game).points, game.rules().hitter()), ([1, 0], 1));
    (0..6).for_each(|_| miss(&mut game));
    assert_eq!((versus(&game).points, game.rules().hitter(), game.rules().level_index), ([1, 6], 0, 3));
    assert_eq!(game.rules().phase, Phase::Ready);
    miss(&mut game);
    game.wait(3.0);
    assert!(game.rules().phase == Phase::Over && game.frame().says("Player 2 wins!"));
}

#[test]
fn a_ball_that_hits_the_top_of_the_net_comes_down_on_every_court() {
    let mut random = seeded(3);
    let mut layouts = level::layouts(None).unwrap();
    layouts.extend(
        (0..7).cycle().take(140).map(|index| super::super::endless::layout(index, true, &mut random)),
    );
    for layout in layouts.into_iter().map(|layout| Layout { has_net: true, ..layout }) {
        for _ in 0..100 {
            let mut ball = Ball::at_rest(0.0, random.random_range(1.0..2.3));
            ball.centre = Interpolated::new(vec2(random.random_range(480.0..520.0), 470.0));
            ball.velocity = vec2(random.random_range(-900.0..900.0), random.random_range(0.0..2000.0));
            assert!(ball.trajectory(&layout).count() < ticks(20.0) as usize, "{ball:?} {layout:?}");
        }
    }
}
