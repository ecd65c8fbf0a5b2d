//! What the title, play and end screens show.

use glam::vec2;

use super::*;
use crate::base::falling::Item;
use crate::games::saturday::GAME;
use crate::games::saturday::tests::{SaturdayHarness, at_the_market};
use crate::input::Key;

fn playing() -> SaturdayHarness {
    let mut game = at_the_market();
    game.tap(Key::Enter);
    game.wait(1.0);
    game
}

#[test]
fn s1_the_market_gives_the_title_goal_controls_warning_and_a_highlighted_prompt() {
    let frame = at_the_market().frame();
    assert!(frame.shows(art::TITLE) && frame.shows(art::STALL) && !frame.shows(art::HALL));
    for words in ["Stack up as much food as you can", "Arrow keys move the tray", "Time is short: 30 seconds"]
    {
        assert!(frame.says(words), "{words}");
    }
    assert_eq!(frame.drawn(&[common::ARROW]).len(), 2);
    let prompt = frame.centres_of("Press Enter to start")[0];
    assert!(frame.drawn(&[common::GLOW]).iter().any(|halo| halo.centre.distance(prompt) < 10.0));
}

#[test]
fn s1_each_food_stands_over_its_price() {
    let frame = at_the_market().frame();
    let foods = [art::PIZZA, art::COKE, art::FRIES, art::YOGHURT, art::SALAD];
    for (food, price) in foods.into_iter().zip(["0 points", "1 point", "2 points", "3 points", "4 points"]) {
        assert!(frame.drawn(&[food])[0].centre.distance(frame.centres_of(price)[0]) < 120.0, "{price}");
    }
}

#[test]
fn s1_the_market_has_gone_before_any_food_comes_into_view() {
    for seed in 0..20 {
        let mut game = SaturdayHarness::new(&GAME, Saturday::new(seed, false, 1));
        game.tap(Key::Enter);
        game.wait_until(3.0, |rules| {
            rules.foods.items().any(|item| item.centre.y > -CLASSIC.food_size / 2.0)
        });
        let frame = game.frame();
        assert!(frame.shows(art::HALL) && !frame.shows(art::COBBLES) && !frame.says("Enter"));
    }
}

#[test]
fn s4_the_student_holds_the_tray_just_where_the_rules_have_it() {
    let mut game = playing();
    game.rules_mut().foods = Default::default();
    game.hold_for(Key::Left, 2.0);
    let frame = game.frame();
    let (tray, student) = (frame.drawn(&[art::TRAY])[0], frame.drawn(&[art::STUDENT])[0]);
    assert!((tray.centre - tray.size / 2.0).abs_diff_eq(vec2(97.9, 550.6), 0.1), "{tray:?}");
    assert!((tray.size.x - 338.8).abs() < 0.1);
    assert!((student.centre.x - tray.centre.x).abs() < 1.0 && student.centre.y > tray.centre.y);
}

#[test]
fn s8_the_end_screen_praises_the_swipes_shows_the_score_and_offers_r() {
    let mut game = playing();
    game.bot_plays(28.9);
    assert!(!game.frame().says("well spent"));
    game.bot_plays(2.0);
    let frame = game.frame();
    assert!(frame.says("meal swipes") && frame.says("well spent") && frame.says("play again"));
    assert_eq!(frame.centres_of("R").len(), 1);
    assert!(frame.centres_of(&game.rules().players[0].score.to_string()).iter().any(|at| at.y > 300.0));
}

#[test]
fn the_receipt_has_each_food_the_total_and_the_best_so_far() {
    let standing =
        |best, rank| Some(crate::engine::Standing { measure: "Best", best: Some(best), rank, among: None });
    for (standing, caption, shown) in [
        (None, "Best so far", "14"),
        (standing(14, Some(1)), "New best!", "14"),
        (standing(50, None), "Best so far", "50"),
    ] {
        let mut game = playing();
        let on_the_tray = |food: Food| Item { centre: vec2(320.0, 300.0), speed: 200.0, kind: food as u8 };
        game.rules_mut().foods = [Food::Salad, Food::Salad, Food::Salad, Food::Fries, Food::Pizza]
            .map(on_the_tray)
            .into_iter()
            .collect();
        game.tick();
        game.rules_mut().foods = Default::default();
        game.settings.standing = standing;
        game.wait(31.0);
        let frame = game.frame();
        for (left, right) in [
            ("3 × salad", "12"),
            ("1 × fries", "2"),
            ("1 × pizza", "0"),
            ("0 × coke", "0"),
            ("TOTAL", "14"),
            (caption, shown),
        ] {
            let y = frame.centres_of(left)[0].y;
            assert!(frame.centres_of(right).iter().any(|at| at.y == y), "{left} {right}");
        }
    }
}

#[test]
fn every_catch_joins_a_pile_that_trails_the_tray_until_the_next_round() {
    let piled = |game: &SaturdayHarness| {
        let salads = game.frame().drawn(&[art::SALAD]);
        salads.iter().filter(|salad| (salad.centre.x - 640.0).abs() < 170.0 && salad.centre.y < 550.0).count()
    };
    let mut game = playing();
    let salad = Item { centre: vec2(320.0, 300.0), speed: 200.0, kind: Food::Salad as u8 };
    game.rules_mut().foods = [salad; 45].into_iter().collect();
    game.wait(0.5);
    assert_eq!(piled(&game), 45);
    game.rules_mut().foods = Default::default();
    game.hold_for(Key::Right, 0.4);
    let frame = game.frame();
    let top = frame
        .drawn(&[art::SALAD])
        .into_iter()
        .filter(|salad| salad.centre.x < 1100.0)
        .min_by(|a, b| a.centre.y.total_cmp(&b.centre.y));
    let from_tray = top.unwrap().centre - frame.drawn(&[art::TRAY])[0].centre;
    assert!(from_tray.y < -300.0 && from_tray.x < -50.0, "{from_tray}");
    game.tap(Key::R);
    assert_eq!(piled(&game), 0);
}
