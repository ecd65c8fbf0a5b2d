//! Banquet's rules B1 to B8.

mod balance;
mod charts;
mod files;
mod rivals;
mod view;

use glam::vec2;

use crate::base::Source;
use crate::engine::harness::Harness;
use crate::engine::rules::{MedalTier, Phase, Rating, Rules};
use crate::games::saturday::GAME;
use crate::games::saturday::banquet::bot::BanquetBot;
use crate::games::saturday::banquet::chart::Chart;
use crate::games::saturday::banquet::charts::{check, load};
use crate::games::saturday::banquet::player::Player;
use crate::games::saturday::banquet::rules::Banquet;
use crate::games::saturday::banquet::serving::Serving;
use crate::games::saturday::view::BanquetView;
use crate::input::{Key, Stick};

type BanquetHarness = Harness<BanquetView, BanquetBot>;

/// A beat of the polka is 60 ticks.
fn chart(lines: &str) -> Chart {
    load(Some(&Source::new("chart", &format!("tune polka\n{lines}")))).unwrap().remove(0)
}

fn started(charts: Vec<Chart>, level: u32) -> BanquetHarness {
    let mut game = Harness::new(&GAME, Banquet::new(charts, level, 1));
    game.tap(Key::Enter);
    game
}

fn playing(lines: &str) -> BanquetHarness {
    started(vec![chart(lines)], 1)
}

fn serving(game: &BanquetHarness) -> &Serving {
    &game.rules().serving
}

fn player(game: &BanquetHarness) -> &Player {
    &serving(game).players[0]
}

fn wait_for_tick(game: &mut BanquetHarness, tick: i32) {
    game.wait_until(100.0, |rules| rules.serving.now == tick);
}

fn finish(game: &mut BanquetHarness) {
    game.wait_until(100.0, |rules| rules.phase != Phase::Playing);
}

const FORK: &str = "10 . . .\n6 6 | 14 14 14 14\n10 . . .";

/// Plays [`FORK`] at this many places to the right of the middle.
fn take_fork(places: i32) -> BanquetHarness {
    let (mut game, seconds) = (playing(FORK), places.abs() as f32 / 12.0);
    let [out, back] = if places > 0 { [Key::Right, Key::Left] } else { [Key::Left, Key::Right] };
    for (tick, key) in [(0, out), (420, back)] {
        wait_for_tick(&mut game, tick);
        game.hold_for(key, seconds);
    }
    finish(&mut game);
    game
}

#[test]
fn b1_a_run_waits_at_the_market_and_at_each_receipt_and_the_last_chart_wins_it() {
    let mut game: BanquetHarness =
        Harness::new(&GAME, Banquet::new(vec![chart("10 10"), chart("10 0")], 1, 1));
    for key in [Key::Space, Key::R] {
        game.hold_for(key, 1.0);
    }
    assert!(game.rules().is_at_market() && game.rules().rating().is_none());
    game.tap(Key::Enter);
    finish(&mut game);
    game.tap(Key::Enter);
    game.wait(20.0);
    assert_eq!(
        (game.rules().phase, game.rules().rating()),
        (Phase::Ready, Some(Rating { level: 1, rank: 5 }))
    );
    game.tap(Key::Enter);
    finish(&mut game);
    assert_eq!((game.rules().phase, game.rules().rating()), (Phase::Won, Some(Rating { level: 2, rank: 3 })));
    assert_eq!(game.rules().score(), 120);
}

#[test]
fn b1_a_restart_goes_back_to_the_run_s_first_chart() {
    let mut game = started(vec![chart("10"), chart("10"), chart("10")], 2);
    finish(&mut game);
    game.wait(2.0);
    game.tap(Key::Enter);
    assert_eq!((game.rules().level, game.rules().score()), (3, 40));
    game.tap(Key::R);
    let rules = game.rules();
    assert_eq!((rules.phase, rules.level, rules.score(), rules.rating()), (Phase::Playing, 2, 0, None));
    assert_eq!([0, 9].map(|level| Banquet::new(vec![chart("10")], level, 1).level), [1, 1]);
}

#[test]
fn b2_a_dash_doubles_the_speed_and_costs_the_meter_only_while_it_moves_the_tray() {
    let mut game = playing(".\n.\n.\n10");
    let mut after = |key, seconds| {
        game.hold_for(key, seconds);
        game.press(Key::Space);
        (player(&game).tray.x.now(), player(&game).tray.meter)
    };
    assert_eq!(after(Key::Left, 0.5), (340.0, 150.0));
    assert_eq!(after(Key::Up, 0.5), (340.0, 150.0));
    assert_eq!(after(Key::Left, 1.0), (140.0, 130.0));
    assert_eq!(after(Key::Right, 0.75), (1040.0, 40.0));
    assert_eq!(after(Key::Left, 0.5), (540.0, 0.0));
    assert_eq!(game.heard("dash"), 2);
}

#[test]
fn b2_half_a_stick_s_lean_dashes_at_half_the_speed_for_half_the_cost() {
    let mut game = playing("10");
    game.lean(Stick::Move, vec2(0.5, 0.0));
    game.hold_for(Key::Space, 0.5);
    let tray = &player(&game).tray;
    assert!((800.0..1000.0).contains(&tray.x.now()));
    assert!((150.0 - tray.meter - (tray.x.now() - 640.0) / 10.0).abs() < 0.01);
}

#[test]
fn b3_a_dish_lands_on_its_beat_and_is_caught_within_72_units() {
    for (walked, caught) in [(5, 0), (6, 1)] {
        let mut game = playing(". 12 . .");
        game.hold_for(Key::Right, walked as f32 / 120.0);
        wait_for_tick(&mut game, 59);
        assert_eq!((player(&game).tally.caught, player(&game).tally.missed), (0, 0));
        game.tick();
        assert_eq!((player(&game).tally.caught, player(&game).tally.missed), (caught, 1 - caught));
        assert_eq!([game.heard("dish"), game.heard("miss")], [caught as usize, 1 - caught as usize]);
    }
}

#[test]
fn b3_healthy_catches_refill_the_meter_and_a_missed_nibble_costs_nothing() {
    let mut game = playing("10 - 16 .");
    game.rules_mut().serving.players[0].tray.meter = 0.0;
    wait_for_tick(&mut game, 119);
    let Player { tray, tally, appetite, .. } = player(&game);
    // Of eleven nibbles, 25 units apart, two are in reach.
    assert_eq!((tray.meter, tally.score, tally.chain, tally.missed, *appetite), (9.0, 48, 1, 0, 100.0));
}

#[test]
fn b4_only_the_nearer_lane_of_a_fork_counts_and_the_rich_one_pays_triple() {
    let [safe, rich] = [-4, 4].map(|places| player(&take_fork(places)).tally);
    assert_eq!((safe.score, safe.caught, safe.missed, safe.caught_rich), (80 + 2 * 30, 4, 0, 0));
    assert_eq!((rich.score, rich.caught, rich.missed, rich.caught_rich), (80 + 4 * 120, 6, 0, 4));
    assert_eq!(player(&take_fork(-1)).tally.missed, 2);
}

#[test]
fn b5_pizza_lines_the_rich_lane_and_harms_once_in_half_a_second() {
    let game = take_fork(6);
    let Player { tally, appetite, .. } = player(&game);
    assert_eq!((tally.pizzas, tally.missed, game.heard("splat")), (3, 4, 3));
    assert_eq!((*appetite, tally.chain), (100.0 - 7.0 * 6.0 + 1.0, 1));
}

#[test]
fn b5_fries_and_coke_drain_the_meter_and_do_nothing_else() {
    let mut game = playing("sides flood\n. . . 0\n.");
    wait_for_tick(&mut game, 170);
    let Player { tray, tally, appetite, .. } = player(&game);
    assert_eq!((tray.meter, *tally, *appetite), (0.0, Default::default(), 100.0));
}

#[test]
fn b6_every_eight_dishes_raise_the_multiplier_up_to_four_and_a_miss_resets_it() {
    let mut game = playing(&format!("{}. 14 . 10", "10 10 10 10 10 10 10 10\n".repeat(5)));
    finish(&mut game);
    let tally = player(&game).tally;
    assert_eq!(tally.score, 40 * (8 * (1 + 2 + 3 + 4 + 4) + 1));
    assert_eq!((tally.longest_chain, tally.chain, tally.accuracy(), game.heard("multiply")), (40, 1, 97, 3));
}

#[test]
fn b7_the_run_is_over_when_the_appetite_is_gone_and_that_chart_earns_no_grade() {
    let mut game = playing("drain 34\n14 . 14 10\n14 . 14 .");
    wait_for_tick(&mut game, 180);
    assert_eq!(player(&game).appetite, 33.0);
    finish(&mut game);
    assert_eq!((game.rules().phase, serving(&game).now, game.rules().rating()), (Phase::Over, 240, None));
    assert_eq!(game.heard("stuffed"), 1);
}

#[test]
fn b8_the_grade_is_the_score_s_share_of_a_perfect_run() {
    let mut game = playing("10");
    game.rules_mut().serving.perfect.score = 100;
    let grades = [14, 15, 29, 30, 59, 60, 89, 90].map(|score| {
        game.rules_mut().serving.players[0].tally.score = score;
        serving(&game).grade()
    });
    assert_eq!(grades, [1, 2, 2, 3, 3, 4, 4, 5]);
}

#[test]
fn the_medals_are_for_three_charts_for_six_and_for_an_s() {
    let mut game = started(["10 0", "10 0", "10 0", "10", "10 0", "10 0"].map(chart).into(), 1);
    let earned = [(); 6].map(|()| {
        finish(&mut game);
        let medals = [MedalTier::Beginner, MedalTier::Feat, MedalTier::Skill];
        let earned = medals.iter().take_while(|&&medal| game.rules().has_earned(medal)).count();
        game.wait(2.0);
        game.tap(Key::Enter);
        earned
    });
    assert_eq!(earned, [0, 0, 1, 2, 2, 3]);
}

#[test]
fn sim_shows_the_food_in_view_and_the_tally() {
    let mut game = playing(FORK);
    wait_for_tick(&mut game, 120);
    let state = serde_json::to_value(game.rules().snapshot()).unwrap();
    let rich = serde_json::json!({"kind": "salad", "x": 840.0, "y": 322.0, "lane": "rich", "points": 120});
    assert!(state["actors"].as_array().unwrap().contains(&rich), "{state}");
    let fields =
        ["score", "chain", "accuracy", "appetite", "dash", "grade"].map(|name| state[name].as_f64().unwrap());
    assert_eq!(fields, [40.0, 1.0, 100.0, 100.0, 1.0, 1.0]);
}
