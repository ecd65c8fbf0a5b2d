//! Lobs against the par, the stock of balls, the retry and the score.

use super::*;

const TEE: (usize, usize, char) = (4, 11, '@');
/// Notch 7 from the tee takes these three. Notch 6 takes none, and notch 7 then brings the ball back to the tee.
const STRING: [(usize, usize, char); 4] = [TEE, (4, 8, '*'), (4, 7, '*'), (7, 8, '*')];

fn string_and_far_coin(par: u32) -> Game {
    game_of(par, &[&STRING[..], &[FAR_COIN]].concat())
}

#[test]
fn the_ball_waits_on_the_tee_until_it_is_launched_with_the_paddle_under_it() {
    let mut game = game_of(1, &STRING);
    game.hold_for(Key::Right, 1.0);
    game.tap(Key::Space);
    assert_eq!((game.rules().phase(), game.rules().ball_centre.now()), (Phase::Ready, vec2(225.0, REST_Y)));
    lob(&mut game, 7);
    assert_eq!((game.rules().phase(), game.heard("launch")), (Phase::Playing, 1));
}

#[test]
fn each_coin_of_a_lob_is_worth_100_more_and_a_catch_starts_again() {
    let mut game = game_of(3, &[&STRING[..], &[FAR_COIN, (10, 8, '*')]].concat());
    lob(&mut game, 7);
    lob(&mut game, 7);
    assert_eq!(game.rules().tally.score, 100 + 200 + 300);
    drop_ball(&mut game);
    assert_eq!(game.rules().tally.score, 700);
}

#[test]
fn par_is_three_stars_two_over_is_two_and_more_is_one() {
    for (par, stars, bonus) in [(4, 3, 2000), (3, 3, 2000), (2, 2, 500), (1, 2, 500)] {
        let mut game = game_of(par, &[TEE, (7, 8, '*')]);
        for notch in [6, 7, 7] {
            lob(&mut game, notch);
        }
        wait_for_clearing(&mut game);
        assert_eq!((game.rules().rating().unwrap().rank, game.rules().tally.score), (stars, 100 + bonus));
    }
    let mut game = game_of(2, &[TEE, (7, 8, '*')]);
    for notch in [6, 7, 6, 7, 7] {
        lob(&mut game, notch);
    }
    wait_for_clearing(&mut game);
    assert_eq!((game.rules().rating().unwrap().rank, game.rules().tally.score), (1, 100));
}

#[test]
fn a_dropped_ball_costs_one_and_the_third_star_but_the_coins_stay_taken() {
    let mut game = string_and_far_coin(5);
    lob(&mut game, 7);
    drop_ball(&mut game);
    let rules = game.rules();
    assert_eq!(
        (rules.stage, rules.balls, rules.stars(), rules.tally.score),
        (Stage::Teed, BALLS - 1, 2, 600)
    );
    assert_eq!(rules.court().coins_left(rules.flight.taken).count(), 1);
}

#[test]
fn a_ball_lasts_three_lobs_more_than_par_and_fewer_on_later_courts() {
    let mut game = string_and_far_coin(1);
    for notch in [6, 7, 6, 7] {
        lob(&mut game, notch);
    }
    while game.rules().stage == Stage::Flying {
        steer(&mut game, 225.0);
    }
    assert_eq!((game.rules().balls, game.rules().lobs_left(), game.heard("pop")), (BALLS - 1, 4, 1));
    let spare = |number| built_in(number).rules().lobs_left() - built_in(number).rules().court().par;
    assert_eq!([4, 5, 9, 16, 17, 24].map(spare), [3, 2, 1, 2, 1, 2]);
}

#[test]
fn the_run_is_over_with_the_last_ball() {
    let mut game = string_and_far_coin(1);
    for _ in 0..BALLS {
        assert_eq!(game.rules().phase(), Phase::Ready);
        lob(&mut game, 7);
        drop_ball(&mut game);
    }
    assert_eq!((game.rules().phase(), game.rules().rating(), game.heard("over")), (Phase::Over, None, 1));
}

#[test]
fn par_wins_back_a_lost_ball_but_none_beyond_the_first_stock() {
    let mut game = after_par_on(1);
    lob(&mut game, 7);
    game.tap(Key::Backspace);
    assert_eq!(game.rules().balls, BALLS - 1);
    for _ in 0..2 {
        make_par(&mut game, 0.0);
        assert_eq!(game.rules().balls, BALLS);
        next_court(&mut game);
    }
}

#[test]
fn a_retry_puts_the_court_and_the_score_back_on_the_same_tick_for_a_ball() {
    let mut game = after_par_on(5);
    let start = |game: &Game| {
        let snapshot = game.rules().snapshot();
        (
            snapshot.score,
            serde_json::to_string(&snapshot.actors).unwrap(),
            game.rules().stars(),
            game.rules().attempt.lobs,
        )
    };
    let before = start(&game);
    game.tap(Key::Backspace);
    assert_eq!(game.rules().balls, BALLS, "there is nothing to retry yet");

    for balls in (1..BALLS).rev() {
        lob(&mut game, 5);
        game.wait(2.2);
        assert!(game.rules().tally.score > before.0 && game.rules().flight.changes.crumbled != 0);
        game.tap(Key::Backspace);
        assert_eq!((start(&game), game.rules().balls), (before.clone(), balls));
        assert!(game.rules().next_notch().is_some());
    }
    lob(&mut game, 5);
    game.tap(Key::Backspace);
    assert_eq!((game.rules().stage, game.rules().balls), (Stage::Flying, 1));
}

#[test]
fn a_par_cannot_be_retried_and_a_retry_ends_a_streak() {
    let mut game = built_in(1);
    make_par(&mut game, 0.0);
    game.tap(Key::Backspace);
    next_court(&mut game);
    assert_eq!((game.rules().court_index, game.rules().tally.streak), (1, 1));
    lob(&mut game, 7);
    game.tap(Key::Backspace);
    assert_eq!(game.rules().tally.streak, 0);
}

#[test]
fn a_retry_on_a_run_s_first_court_is_free_even_on_the_last_ball() {
    for mut game in [built_in(5), string_and_far_coin(1)] {
        for _ in 1..BALLS {
            lob(&mut game, 7);
            drop_ball(&mut game);
        }
        assert_eq!(game.rules().balls, 1);
        game.tap(Key::Backspace);
        let rules = game.rules();
        assert_eq!((rules.balls, rules.attempt.lobs, rules.tally.score, rules.stars()), (BALLS, 0, 0, 3));
    }
}

#[test]
fn a_court_that_is_cleared_over_par_can_be_retried_and_keeps_none_of_its_points() {
    let mut game = after_par_on(1);
    let (score, stars) = (game.rules().tally.score, game.rules().tally.stars);
    for notch in [7, 6, 8, 9] {
        lob(&mut game, notch);
    }
    wait_for_clearing(&mut game);
    game.wait(1.0);
    assert!(game.rules().stars() == 2 && game.frame().says("at the cost of a ball"));
    game.tap(Key::Backspace);
    let rules = game.rules();
    assert_eq!((rules.court_index, rules.stage, rules.balls), (1, Stage::Teed, BALLS - 1));
    assert_eq!((rules.tally.score, rules.tally.stars), (score, stars));
}

#[test]
fn the_last_quarter_second_before_the_last_coin_takes_a_second() {
    let mut game = built_in(1);
    lob(&mut game, 10);
    game.wait_until(3.0, Trickshot::is_in_finale);
    let waited = game.wait_until(2.0, |rules| rules.stage != Stage::Flying);
    assert_eq!((waited, game.heard("drum-roll"), game.heard("par")), (117, 1, 1));
}

#[test]
fn the_launch_key_skips_the_stars_once_they_have_been_seen() {
    let mut game = built_in(1);
    make_par(&mut game, 0.0);
    game.tap(Key::Space);
    game.wait(1.0);
    assert_eq!(game.rules().court_index, 0);
    game.tap(Key::Space);
    assert_eq!((game.rules().court_index, game.rules().stage), (1, Stage::Teed));
}

#[test]
fn a_run_starts_and_restarts_at_its_first_court_whatever_is_asked_for() {
    assert_eq!([0, 7, 99].map(|number| built_in(number).rules().snapshot().level), [1, 7, 24]);
    let mut game = built_in(7);
    make_par(&mut game, 0.0);
    next_court(&mut game);
    game.tap(Key::R);
    assert_eq!(
        (game.rules().snapshot().level, game.rules().tally.score, game.rules().rating()),
        (7, 0, None)
    );
}
