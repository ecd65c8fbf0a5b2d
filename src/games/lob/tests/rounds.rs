//! Launches, the clock, coins, lives and the end of the game.

use super::*;
use crate::canvas::art;
use crate::engine::rules::{MedalTier, Rules};

fn outlast(court: &mut Court) {
    throw(court, vec2(30.0, 500.0), Vec2::ZERO);
    court.rules_mut().clock = Timer::seconds(TICK);
    court.tick();
}

/// Passes the ball through a coin.
fn take(court: &mut Court, coin: Vec2) {
    throw(court, coin, vec2(50.0, 0.0));
    court.tick();
}

#[test]
fn l2_every_round_waits_for_space_with_the_ball_on_the_paddle() {
    let mut court = empty_court(0);
    for (launches, end_round) in [(1, miss as fn(&mut Court)), (2, outlast), (3, miss)] {
        court.hold_for(Key::Enter, 1.0);
        court.hold_for(Key::Right, 0.1);
        let lob = court.rules();
        assert_eq!((lob.phase, ball_at(&court).y), (Phase::Ready, 545.0));
        assert!((ball_at(&court).x - lob.paddle.x.now()).abs() < 30.0);
        court.tap(Key::Space);
        court.wait(0.5);
        assert_eq!((court.rules().phase, court.heard("launch")), (Phase::Playing, launches));
        assert!(ball_at(&court).y < 300.0);
        end_round(&mut court);
    }
}

#[test]
fn l2_space_does_nothing_in_flight_and_holding_it_launches_only_once() {
    let (mut pressed, mut left_alone) = (empty_court(0), empty_court(0));
    for court in [&mut pressed, &mut left_alone] {
        court.tap(Key::Space);
        court.wait(1.0);
    }
    pressed.press(Key::Space);
    pressed.wait(4.0);
    left_alone.wait(4.0);
    assert_eq!((pressed.rules().phase, &pressed.events), (Phase::Ready, &left_alone.events));
}

#[test]
fn l2_a_player_who_waits_is_told_how_to_launch() {
    let mut court = empty_court(0);
    miss(&mut court);
    court.wait(3.0);
    assert!(court.frame().says("Space"));
    court.tap(Key::Space);
    court.wait(0.5);
    assert!(!court.frame().says("Space"));
}

#[test]
fn l6_l10_three_countdowns_pay_their_bonuses_and_win_the_game() {
    let mut court = empty_court(0);
    for (flight_ticks, bonuses, after) in
        [(2400, 20, Phase::Ready), (3600, 70, Phase::Ready), (7200, 170, Phase::Won)]
    {
        court.tap(Key::Space);
        for _ in 0..flight_ticks {
            assert_eq!(court.rules().phase, Phase::Playing);
            follow(&mut court);
        }
        assert_eq!((court.rules().score - court.rules().catches, court.rules().phase), (bonuses, after));
    }
    assert_eq!((court.heard("level"), court.heard("won"), court.rules().snapshot().level), (2, 1, 3));
    court.wait(2.0);
    assert!(court.frame().says("Game, set and match!"));
}

#[test]
fn l6_the_clock_runs_only_in_flight_and_a_miss_does_not_reset_it() {
    let mut court = empty_court(0);
    court.wait(2.0);
    court.tap(Key::Space);
    assert_eq!(court.rules().clock.seconds_left(), 20.0);
    court.wait(1.0 - TICK);
    miss(&mut court);
    court.wait(2.0);
    assert_eq!((court.rules().lives, court.rules().clock.seconds_left()), (2, 19.0));
}

#[test]
fn l6_a_miss_on_the_last_tick_wins_the_level_and_costs_nothing() {
    for (level_index, expected) in [(0, (Phase::Ready, 1, 20)), (2, (Phase::Won, 2, 100))] {
        let mut court = empty_court(level_index);
        court.rules_mut().lives = 1;
        court.rules_mut().clock = Timer::seconds(TICK);
        miss(&mut court);
        court.wait(1.0);
        let lob = court.rules();
        assert_eq!(((lob.phase, lob.level_index, lob.score), lob.lives), (expected, 1));
    }
}

#[test]
fn l7_a_coin_scores_100_and_disappears() {
    let mut court = built_in(1);
    let coins = court.rules().coins.shown.clone();
    take(&mut court, coins[2]);
    court.wait(0.35);
    assert_eq!((court.rules().score, court.heard("coin")), (100, 1));
    assert_eq!(court.rules().coins.shown, [&coins[..2], &coins[3..]].concat());
    assert_eq!(court.frame().drawn(&art::lob::COIN).len(), coins.len() - 1);
}

#[test]
fn l7_the_other_set_appears_on_the_tick_that_the_last_coin_is_hit() {
    for level_index in 0..LEVELS.len() {
        let mut court = built_in(1);
        court.rules_mut().start_level(level_index);
        let sets = court.rules().layout().coin_sets.clone();
        for (set, next) in [(0, 1), (1, 0)] {
            sets[set].iter().for_each(|&coin| take(&mut court, coin));
            assert_eq!(court.rules().coins.shown, sets[next]);
        }
        assert_eq!(court.rules().score as usize, 100 * sets.concat().len());
    }
}

#[test]
fn l7_a_lone_coin_scores_once_for_each_pass() {
    let mut court = court_of(layout_of(&["", "", ".....*"]).unwrap(), 0);
    take(&mut court, vec2(275.0, 100.0));
    court.wait(0.8);
    assert_eq!((court.rules().score, &court.rules().coins.shown[..]), (100, &[vec2(275.0, 100.0)][..]));
}

#[test]
fn l9_three_lives_serve_the_whole_game() {
    let mut court = empty_court(0);
    miss(&mut court);
    outlast(&mut court);
    miss(&mut court);
    assert_eq!((court.rules().lives, court.rules().phase), (1, Phase::Ready));
    miss(&mut court);
    court.hold_for(Key::Space, 2.0);
    assert_eq!((court.rules().lives, court.rules().phase), (0, Phase::Over));
    assert_eq!((court.heard("miss"), court.heard("over")), (2, 1));
    assert!(court.frame().says("Last ball lost"));

    court.tap(Key::R);
    let lob = court.rules();
    assert_eq!((lob.phase, lob.lives, lob.score, lob.level_index), (Phase::Ready, 3, 0, 0));
}

#[test]
fn l10_level_time_lives_and_score_are_always_on_screen() {
    let mut court = empty_court(1);
    court.rules_mut().score = 417;
    miss(&mut court);
    court.wait(1.0);
    for phase in [Phase::Ready, Phase::Playing, Phase::Over, Phase::Won] {
        court.rules_mut().phase = phase;
        let frame = court.frame();
        for figure in ["2", "30", "417"] {
            assert!(frame.places_of(figure).iter().any(|at| !(140.0..1140.0).contains(&at.x)), "{figure}");
        }
        assert_eq!(frame.drawn(&[art::common::HEART]).len(), 2);
    }
}

#[test]
fn the_bot_wins_on_three_seeds_in_four_and_clears_a_set_of_coins_in_each_level() {
    let wins = (1..=12).filter(|&seed| {
        let mut court = built_in(seed);
        court.bot_plays_until(150.0, |lob| lob.phase.is_finished());
        let levels = court.events.split(|event| matches!(event, Event::Outlasted { .. }));
        court.rules().has_earned(MedalTier::Skill)
            && levels.filter(|events| events.contains(&Event::NewCoins)).count() == 3
    });
    assert!(wins.count() >= 9);
}
