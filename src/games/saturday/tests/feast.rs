//! Feast mode.

use super::*;
use crate::base::ticks;
use crate::canvas::SCREEN;
use crate::engine::rules::{MedalTier, Rules};
use crate::input::Input;

fn feasting(seed: u64) -> SaturdayHarness {
    let mut game = Harness::new(&GAME, Saturday::new(seed, true, 1));
    game.tap(Key::Enter);
    game
}

fn catch(game: &mut SaturdayHarness, food: Food, count: usize) {
    let item =
        Item { centre: vec2(game.rules().players[0].tray_x.now(), 655.0), speed: 200.0, kind: food as u8 };
    game.rules_mut().foods = vec![item; count].into_iter().collect();
    game.tick();
}

#[test]
fn a_feast_lasts_a_minute_with_a_narrower_faster_tray() {
    let mut game = feasting(1);
    game.hold_for(Key::Left, 0.5);
    assert_eq!((game.rules().tray(0).min.x, game.rules().tray(0).max.x), (250.0, 370.0));
    assert_eq!(game.wait_until(61.0, |rules| rules.phase == Phase::Over), ticks(59.5));
}

#[test]
fn healthy_food_builds_the_multiplier_and_pizza_resets_it() {
    let mut game = feasting(1);
    let mut after = |food, count| {
        catch(&mut game, food, count);
        (game.rules().players[0].score, game.rules().players[0].multiplier.unwrap().value)
    };
    assert_eq!(after(Food::Salad, 19), (76, 1));
    assert_eq!(after(Food::Fries, 50), (176, 1));
    assert_eq!(after(Food::Yoghurt, 1), (179, 2));
    assert_eq!(after(Food::Salad, 40), (499, 3));
    assert_eq!(after(Food::Pizza, 1), (499, 1));
    assert_eq!(after(Food::Salad, 5000).1, 8);
    game.wait(1.0);
    assert!(game.heard("splat") == 1 && game.heard("multiply") == 3 && game.frame().says("×8"));
}

#[test]
fn the_bot_follows_the_lane_without_a_pizza_while_5000_foods_are_on_screen_for_the_last_15_seconds() {
    for seed in 0..12 {
        let (mut game, mut counts) = (feasting(seed), Vec::new());
        for _ in 0..240 {
            game.bot_plays(0.25);
            counts.push(game.rules().foods.items().filter(|item| SCREEN.contains(item.centre)).count());
        }
        assert_eq!(game.rules().players[0].caught[Food::Pizza as usize].count, 0, "seed {seed}");
        assert!(counts[179..].iter().all(|&count| count >= 5000), "seed {seed}: {:?}", &counts[179..]);
        assert!([20, 70, 110, 150, 200].map(|quarter| counts[quarter]).is_sorted(), "it builds: {counts:?}");
        assert!(game.rules().has_earned(MedalTier::Skill), "seed {seed}: {}", game.rules().players[0].score);
    }
}

#[test]
fn the_lane_forgives_a_player_who_is_a_little_late() {
    for seed in 0..6 {
        let mut game = feasting(seed);
        while game.rules().phase == Phase::Playing {
            let feast = game.rules().feast.as_ref().unwrap();
            let gap = feast.lane.at((feast.seconds() - 0.08).max(0.0)) - game.rules().players[0].tray_x.now();
            game.tick_input(Input::toward(vec2(gap, 0.0), 5.0));
        }
        assert_eq!(game.rules().players[0].caught[Food::Pizza as usize].count, 0, "seed {seed}");
    }
}

#[test]
fn a_tray_that_stands_still_is_soon_covered_in_pizza() {
    let mut game = feasting(1);
    game.wait(60.0);
    assert!(
        game.rules().players[0].caught[Food::Pizza as usize].count > 200
            && !game.rules().has_earned(MedalTier::Skill)
    );
}
