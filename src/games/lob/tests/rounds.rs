//! Launches, the clock, coins, lives and the end of the game.

use super::*;
use crate::canvas::art;
use crate::engine::rules::{MedalTier, Rules};

fn win_level(game: &mut LobHarness) {
    throw(game, vec2(30.0, 500.0), Vec2::ZERO);
    game.rules_mut().clock = Timer::seconds(TICK);
    game.tick();
}

/// Passes the ball through a coin.
fn take(game: &mut LobHarness, coin: Vec2) {
    throw(game, coin, vec2(50.0, 0.0));
    game.tick();
}

#[test]
fn l2_every_round_waits_for_space_with_the_ball_on_the_paddle() {
    let mut game = empty_game(0);
    for (launches, end_round) in [(1, miss as fn(&mut LobHarness)), (2, win_level), (3, miss)] {
        game.hold_for(Key::Enter, 1.0);
        game.hold_for(Key::Right, 0.1);
        let lob = game.rules();
        assert_eq!((lob.phase, ball_at(&game).y), (Phase::Ready, 545.0));
        assert!((ball_at(&game).x - lob.paddles[0].x.now()).abs() < 30.0);
        game.tap(Key::Space);
        game.wait(0.5);
        assert_eq!((game.rules().phase, game.heard("launch")), (Phase::Playing, launches));
        assert!(ball_at(&game).y < 300.0);
        end_round(&mut game);
    }
}

#[test]
fn l2_space_does_nothing_in_flight_and_holding_it_launches_only_once() {
    let (mut pressed, mut left_alone) = (empty_game(0), empty_game(0));
    for game in [&mut pressed, &mut left_alone] {
        game.tap(Key::Space);
        game.wait(1.0);
    }
    pressed.press(Key::Space);
    pressed.wait(4.0);
    left_alone.wait(4.0);
    assert_eq!((pressed.rules().phase, &pressed.events), (Phase::Ready, &left_alone.events));
}

#[test]
fn l2_a_player_who_waits_is_told_how_to_launch() {
    let mut game = empty_game(0);
    miss(&mut game);
    game.wait(3.0);
    assert!(game.frame().says("Space"));
    game.tap(Key::Space);
    game.wait(0.5);
    assert!(!game.frame().says("Space"));
}

#[test]
fn l6_l10_three_countdowns_pay_their_bonuses_and_win_the_game() {
    let mut game = empty_game(0);
    for (flight_ticks, bonuses, after) in
        [(2400, 20, Phase::Ready), (3600, 70, Phase::Ready), (7200, 170, Phase::Won)]
    {
        game.tap(Key::Space);
        for _ in 0..flight_ticks {
            assert_eq!(game.rules().phase, Phase::Playing);
            stay_under_ball(&mut game);
        }
        assert_eq!((game.rules().score - game.rules().catches, game.rules().phase), (bonuses, after));
    }
    assert_eq!((game.heard("level"), game.heard("won"), game.rules().snapshot().level), (2, 1, 3));
    game.wait(2.0);
    assert!(game.frame().says("Game, set and match!"));
}

#[test]
fn l6_the_clock_runs_only_in_flight_and_a_miss_does_not_reset_it() {
    let mut game = empty_game(0);
    game.wait(2.0);
    game.tap(Key::Space);
    assert_eq!(game.rules().clock.seconds_left(), 20.0);
    game.wait(1.0 - TICK);
    miss(&mut game);
    game.wait(2.0);
    assert_eq!((game.rules().lives, game.rules().clock.seconds_left()), (2, 19.0));
}

#[test]
fn l6_a_miss_on_the_last_tick_wins_the_level_and_costs_nothing() {
    for (level_index, expected) in [(0, (Phase::Ready, 1, 20)), (2, (Phase::Won, 2, 100))] {
        let mut game = empty_game(level_index);
        game.rules_mut().lives = 1;
        game.rules_mut().clock = Timer::seconds(TICK);
        miss(&mut game);
        game.wait(1.0);
        let lob = game.rules();
        assert_eq!(((lob.phase, lob.level_index, lob.score), lob.lives), (expected, 1));
    }
}

#[test]
fn l7_a_coin_scores_100_and_disappears() {
    let mut game = classic_game(1);
    let coins = game.rules().coins.shown.clone();
    take(&mut game, coins[2]);
    game.wait(0.35);
    assert_eq!((game.rules().score, game.heard("coin")), (100, 1));
    assert_eq!(game.rules().coins.shown, [&coins[..2], &coins[3..]].concat());
    assert_eq!(game.frame().drawn(&art::lob::COIN).len(), coins.len() - 1);
}

#[test]
fn l7_the_other_set_appears_on_the_tick_that_the_last_coin_is_hit() {
    for level_index in 0..LEVELS.len() {
        let mut game = classic_game(1);
        game.rules_mut().start_level(level_index);
        let sets = game.rules().layout().coin_sets.clone();
        for (set, next) in [(0, 1), (1, 0)] {
            for &coin in &sets[set] {
                take(&mut game, coin);
            }
            assert_eq!(game.rules().coins.shown, sets[next]);
        }
        assert_eq!(game.rules().score as usize, 100 * sets.concat().len());
    }
}

#[test]
fn l7_a_lone_coin_scores_once_for_each_pass() {
    let mut game = game_with(layout_of(&["", "", ".....*"]).unwrap(), 0);
    take(&mut game, vec2(275.0, 100.0));
    game.wait(0.8);
    assert_eq!((game.rules().score, &game.rules().coins.shown[..]), (100, &[vec2(275.0, 100.0)][..]));
}

#[test]
fn l9_three_lives_serve_the_whole_game() {
    let mut game = empty_game(0);
    miss(&mut game);
    win_level(&mut game);
    miss(&mut game);
    assert_eq!((game.rules().lives, game.rules().phase), (1, Phase::Ready));
    miss(&mut game);
    game.hold_for(Key::Space, 2.0);
    assert_eq!((game.rules().lives, game.rules().phase), (0, Phase::Over));
    assert_eq!((game.heard("miss"), game.heard("over")), (2, 1));
    assert!(game.frame().says("Last ball lost"));

    game.tap(Key::R);
    let lob = game.rules();
    assert_eq!((lob.phase, lob.lives, lob.score, lob.level_index), (Phase::Ready, 3, 0, 0));
}

#[test]
fn l10_level_time_lives_and_score_are_always_on_screen() {
    let mut game = empty_game(1);
    game.rules_mut().score = 417;
    miss(&mut game);
    game.wait(1.0);
    for phase in [Phase::Ready, Phase::Playing, Phase::Over, Phase::Won] {
        game.rules_mut().phase = phase;
        let frame = game.frame();
        for value in ["2", "30", "417"] {
            assert!(frame.centres_of(value).iter().any(|at| !(140.0..1140.0).contains(&at.x)), "{value}");
        }
        assert_eq!(frame.drawn(&[art::common::HEART]).len(), 2);
    }
}

#[test]
fn the_bot_wins_on_three_seeds_in_four_and_clears_a_set_of_coins_in_each_level() {
    let wins = (1..=12).filter(|&seed| {
        let mut game = classic_game(seed);
        game.bot_plays_until(150.0, |lob| lob.phase.is_finished());
        let levels = game.events.split(|event| matches!(event, Event::LevelWon { .. }));
        game.rules().has_earned(MedalTier::Skill)
            && levels.filter(|events| events.contains(&Event::NewCoins)).count() == 3
    });
    assert!(wins.count() >= 9);
}

#[test]
fn a_stick_moves_the_paddle_in_proportion_and_the_slow_key_at_three_tenths() {
    for (lean, keys, x) in [(0.1, &[][..], 530.0), (-1.0, &[], 200.0), (0.0, &[Key::Left, Key::Shift], 410.0)]
    {
        let mut game = classic_game(1);
        game.lean(Stick::Move, vec2(lean, 0.0));
        keys.iter().for_each(|&key| game.press(key));
        game.wait(0.5);
        assert!((game.rules().paddles[0].x.now() - x).abs() < 0.01, "{lean} {keys:?}");
    }
}
