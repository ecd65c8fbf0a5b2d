//! The rules S2 to S9. The view's tests cover S1, and what S4 and S8 show.

mod banquet;
mod feast;
mod rivals;

use glam::vec2;

use super::food::Food;
use super::rules::Event;
use super::*;
use crate::base::TICK;
use crate::base::falling::Item;
use crate::engine::harness::Harness;
use crate::engine::rules::Phase;
use crate::input::{Key, Stick};

pub type SaturdayHarness = Harness<SaturdayView, SaturdayBot>;

pub fn at_the_market() -> SaturdayHarness {
    Harness::new(&GAME, Saturday::new(1, false, 1))
}

fn playing() -> SaturdayHarness {
    let mut game = at_the_market();
    game.tap(Key::Enter);
    game.events.clear();
    game
}

fn with_foods(foods: &[(Food, f32, f32)]) -> SaturdayHarness {
    let mut game = playing();
    let item = |&(food, x, y): &(Food, f32, f32)| Item { centre: vec2(x, y), speed: 200.0, kind: food as u8 };
    game.rules_mut().foods = foods.iter().map(item).collect();
    game
}

fn foods(game: &SaturdayHarness) -> Vec<Item> {
    game.rules().foods.items().collect()
}

#[test]
fn s2_only_enter_starts_the_countdown() {
    let mut game = at_the_market();
    let waiting = foods(&game);
    for key in [Key::Left, Key::Space, Key::R] {
        game.hold_for(key, 1.0);
    }
    assert_eq!(
        (game.rules().phase, game.rules().clock.seconds_left(), foods(&game)),
        (Phase::Ready, 30.0, waiting)
    );
    game.tap(Key::Enter);
    game.wait(1.0);
    assert_eq!((game.rules().phase, game.rules().clock.seconds_left()), (Phase::Playing, 29.0));
}

#[test]
fn s2_enter_during_play_does_nothing() {
    let (mut pressed, mut left_alone) = (playing(), playing());
    pressed.wait(1.0);
    pressed.hold_for(Key::Enter, 1.0);
    left_alone.wait(2.0);
    assert_eq!((pressed.rules().clock, foods(&pressed)), (left_alone.rules().clock, foods(&left_alone)));
    assert_eq!(pressed.events, left_alone.events);
}

#[test]
fn s3_the_round_lasts_thirty_seconds_and_the_clock_stops_at_zero() {
    let mut game = playing();
    assert_eq!(game.wait_until(31.0, |rules| rules.phase == Phase::Over), 3600);
    game.wait(2.0);
    assert_eq!(game.rules().clock.seconds_left(), 0.0);
}

#[test]
fn s3_the_countdown_is_top_left_and_the_score_top_right() {
    let mut game = playing();
    game.wait(2.0);
    game.rules_mut().players[0].score = 77;
    let frame = game.frame();
    assert!(frame.centres_of("28").iter().any(|at| at.x < 250.0 && at.y < 200.0));
    assert!(frame.centres_of("77").iter().any(|at| at.x > 1030.0 && at.y < 200.0));
}

#[test]
fn s4_the_tray_moves_at_300_units_a_second_from_the_first_tick_and_only_while_held() {
    let mut game = playing();
    game.tap(Key::Right);
    assert_eq!(game.rules().players[0].tray_x.now(), 322.5);
    game.hold_for(Key::Left, 0.5);
    game.wait(0.5);
    assert_eq!(game.rules().players[0].tray_x.now(), 172.5);
}

#[test]
fn s4_the_tray_is_200_wide_and_stays_in_the_field() {
    let mut game = playing();
    game.hold_for(Key::Left, 3.0);
    assert_eq!((game.rules().tray(0).min.x, game.rules().tray(0).max.x), (0.0, 200.0));
    game.hold_for(Key::Right, 3.0);
    assert_eq!((game.rules().tray(0).min.x, game.rules().tray(0).max.x), (440.0, 640.0));
}

#[test]
fn s5_foods_of_every_kind_start_all_over_their_range_above_the_field() {
    let starts: Vec<Item> =
        (0..200).flat_map(|seed| Saturday::new(seed, false, 1).foods.items().collect::<Vec<_>>()).collect();
    let centres = || starts.iter().map(|item| item.centre);
    let (min, max) = (centres().reduce(glam::Vec2::min).unwrap(), centres().reduce(glam::Vec2::max).unwrap());
    assert!((55.0..60.0).contains(&min.x) && (580.0..=585.0).contains(&max.x), "{min} {max}");
    assert!((-300.0..-295.0).contains(&min.y) && (-105.0..=-100.0).contains(&max.y), "{min} {max}");
    for food in Food::ALL {
        assert!((180..300).contains(&starts.iter().filter(|&&item| Food::of(item) == food).count()));
    }
}

#[test]
fn s5_food_falls_at_90_units_a_second_and_gains_45_each_second() {
    let mut game = playing();
    let before = foods(&game)[0];
    game.wait(2.0);
    let after = foods(&game)[0];
    assert_eq!((before.speed, after.speed, after.centre.x), (90.0, 180.0, before.centre.x));
    assert!((after.centre.y - before.centre.y - 270.0).abs() < 0.5);
}

#[test]
fn s5_six_foods_are_always_in_play() {
    let mut game = playing();
    for _ in 0..30 {
        game.bot_plays(1.0);
        assert_eq!(foods(&game).len(), 6);
    }
}

#[test]
fn s6_a_missed_food_comes_again_as_it_was() {
    let mut game = with_foods(&[(Food::Salad, 60.0, 449.0)]);
    game.tick();
    let again = foods(&game)[0];
    assert_eq!(
        (Food::of(again), again.centre.x, again.speed, game.rules().players[0].score),
        (Food::Salad, 60.0, 90.0, 0)
    );
    assert!((-300.0..=-100.0).contains(&again.centre.y));
}

#[test]
fn s6_foods_caught_on_one_tick_all_count_and_are_replaced() {
    let mut game =
        with_foods(&[(Food::Salad, 196.0, 299.0), (Food::Fries, 320.0, 299.0), (Food::Coke, 444.0, 299.0)]);
    game.tick();
    assert_eq!(game.rules().players[0].score, 7);
    for (item, old_x) in foods(&game).into_iter().zip([196.0, 320.0, 444.0]) {
        assert!(item.centre.y <= -100.0 && item.centre.x != old_x && item.speed == 90.0);
    }
}

#[test]
fn s7_the_healthier_the_food_the_more_it_scores() {
    for (food, points) in
        [(Food::Pizza, 0), (Food::Coke, 1), (Food::Fries, 2), (Food::Yoghurt, 3), (Food::Salad, 4)]
    {
        let mut game = with_foods(&[(food, 320.0, 299.0)]);
        game.tick();
        assert_eq!(
            game.events,
            [Event::Caught { seat: 0, food, at: vec2(320.0, 299.0 + (200.0 + 45.0 * TICK) * TICK), points }]
        );
        assert_eq!((game.rules().players[0].score, game.heard("catch")), (points, 1));
    }
}

#[test]
fn s8_r_starts_a_fresh_round_with_new_food() {
    let mut game = playing();
    let first_xs: Vec<f32> = foods(&game).iter().map(|item| item.centre.x).collect();
    game.bot_plays(31.0);
    let score = game.rules().players[0].score;
    game.hold_for(Key::Left, 5.0);
    assert!(score > 0 && game.rules().players[0].score == score);
    game.tap(Key::R);
    assert_eq!(
        (game.rules().phase, game.rules().players[0].score, game.rules().clock.whole_seconds_left()),
        (Phase::Playing, 0, 30)
    );
    assert!(foods(&game).iter().all(|item| item.centre.y < -99.0 && !first_xs.contains(&item.centre.x)));
}

#[test]
fn s9_one_theme_plays_throughout_at_a_tenth_during_play() {
    let mut game = at_the_market();
    let start = game.music().unwrap();
    game.tap(Key::Enter);
    let play = game.music().unwrap();
    game.wait(30.0);
    let end = game.music().unwrap();
    assert_eq!([start, play, end].map(|music| music.amplitude), [1.0, 0.1, 1.0]);
    assert!(start.theme == play.theme && play.theme == end.theme);
}

#[test]
fn the_bot_beats_a_tray_that_stands_still() {
    let (mut bot, mut idle) = (at_the_market(), playing());
    bot.bot_plays(31.0);
    idle.wait(31.0);
    assert!(
        bot.rules().players[0].score > 2 * idle.rules().players[0].score,
        "{} {}",
        bot.rules().players[0].score,
        idle.rules().players[0].score
    );
}

#[test]
fn the_score_stops_at_the_top() {
    let mut game = playing();
    game.rules_mut().players[0].score = u32::MAX - 1;
    game.bot_plays(20.0);
    assert_eq!(game.rules().players[0].score, u32::MAX);
}

#[test]
fn a_stick_moves_the_tray_in_proportion_and_the_slow_key_at_three_tenths() {
    for (lean, keys, x) in [
        (0.5, &[][..], 395.0),
        (-1.0, &[], 170.0),
        (0.0, &[Key::Right, Key::Shift], 365.0),
        (1.0, &[Key::Right], 470.0),
    ] {
        let mut game = playing();
        game.lean(Stick::Move, vec2(lean, 0.0));
        keys.iter().for_each(|&key| game.press(key));
        game.wait(0.5);
        assert!((game.rules().tray(0).centre().x - x).abs() < 0.01, "{lean} {keys:?}");
    }
}

#[test]
fn a_score_of_nothing_gets_no_confetti() {
    let scraps = |score| {
        let mut game = with_foods(&[]);
        game.rules_mut().players[0].score = score;
        game.wait(40.0);
        game.frame().drawn(&[crate::canvas::art::common::SOLID]).len()
    };
    assert!(scraps(1) > scraps(0) + 60);
}
