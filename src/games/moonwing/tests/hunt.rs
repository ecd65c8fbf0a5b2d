//! The start, the catches, the nights and the end.

use serde_json::json;

use super::*;
use crate::base::ticks;
use crate::engine::rules::Rules;
use crate::games::moonwing::bat::BOUNDS;

const FAR: Vec2 = vec2(400.0, 0.0);

#[test]
fn m1_play_starts_with_fourteen_moths_and_a_distant_owl() {
    for seed in 0..100 {
        let mut game = new_game(seed);
        let rules = game.rules();
        assert_eq!(
            (rules.hunt.phase, rules.hunt.night, rules.hunt.moths.len(), rules.hunt.owls.len()),
            (Phase::Playing, 1, 14, 1)
        );
        let owl = rules.hunt.owls[0].flier.centre();
        assert!(FIELD.contains(owl) && owl.distance(bat(&game)) >= 480.0);
        assert!(rules.hunt.moths.iter().all(|moth| FIELD.contains(moth.flier.centre())));
        game.wait(7.0);
        assert_eq!(game.rules().hunt.phase, Phase::Playing, "seed {seed} gives no time to react");
    }
}

#[test]
fn m5_each_moth_that_is_touched_is_removed_and_scores_ten() {
    let mut game = game_without_owls();
    place_moths(&mut game, &[vec2(40.0, 0.0), vec2(0.0, 44.0), vec2(-40.0, 0.0)]);
    game.tick();
    let left: Vec<u32> = game.rules().hunt.moths.iter().map(|moth| moth.number).collect();
    assert_eq!((left, game.rules().hunt.score(), game.rules().hunt.night), (vec![1], 20, 1));
    assert!(game.heard("catch") > 0);
}

#[test]
fn m5_the_last_moth_ends_the_night_and_the_next_is_busier() {
    let mut game = new_game(1);
    for expected in [(2, 18, 1), (3, 22, 2), (4, 26, 2), (5, 30, 3)] {
        end_the_night(&mut game);
        let rules = game.rules();
        assert_eq!((rules.hunt.night, rules.moths_left(), rules.hunt.owls.len()), expected);
    }
    assert_eq!((game.rules().hunt.score(), game.heard("catch"), game.heard("night")), (50, 4, 4));
}

#[test]
fn m5_new_moths_and_owls_keep_their_distance_wherever_the_bat_is() {
    for (seed, place) in (0..60).zip([BOUNDS.min, FIELD.centre(), vec2(900.0, 680.0)].into_iter().cycle()) {
        let mut game = new_game(seed);
        end_the_night(&mut game);
        game.rules_mut().hunt.owls.clear();
        game.rules_mut().hunt.bats[0].flier = Flier::new(place, 0.0);
        end_the_night(&mut game);
        assert!(game.rules().hunt.owls[0].flier.centre().distance(place) >= 480.0);
        assert!(game.rules().hunt.moths.iter().all(|moth| moth.flier.centre().distance(place) >= 200.0));
    }
}

#[test]
fn m7_an_owls_touch_ends_the_game_with_a_sound_and_the_score() {
    let mut game = new_game(1);
    place_moths(&mut game, &[Vec2::ZERO, FAR]);
    send_owl(&mut game, 103.0);
    // They touch at 64 units, and the owl flies 2 a tick.
    assert_eq!(game.wait_until(1.0, |rules| rules.hunt.phase == Phase::Over), 20);
    place_moths(&mut game, &[Vec2::ZERO]);
    game.hold_for(Key::Left, 2.0);
    assert_eq!((bat(&game), game.rules().hunt.score(), game.heard("death")), (FIELD.centre(), 10, 1));
    let frame = game.frame();
    assert!(frame.says("The owl got you!"));
    assert!(frame.centres_of("10").iter().any(|at| at.distance(FIELD.centre()) < 200.0));
}

#[test]
fn m7_the_last_moth_still_scores_when_the_owl_strikes_on_the_same_tick() {
    let mut game = new_game(1);
    send_owl(&mut game, 10.0);
    end_the_night(&mut game);
    assert_eq!(
        (game.rules().hunt.phase, game.rules().hunt.score(), game.rules().hunt.night),
        (Phase::Over, 10, 1)
    );
}

#[test]
fn r_starts_again_from_the_first_night() {
    let mut game = new_game(1);
    end_the_night(&mut game);
    end_the_night(&mut game);
    send_owl(&mut game, 10.0);
    game.wait(1.0);
    game.tap(Key::R);
    let rules = game.rules();
    assert_eq!(
        (
            rules.hunt.phase,
            rules.hunt.score(),
            rules.hunt.night,
            rules.hunt.moths.len(),
            rules.hunt.owls.len()
        ),
        (Phase::Playing, 0, 1, 14, 1)
    );
}

#[test]
fn the_snapshot_names_the_night_the_heading_and_the_actors() {
    let mut game = new_game(1);
    end_the_night(&mut game);
    game.rules_mut().hunt.bats[0].flier = Flier::new(vec2(600.0, 300.0), 0.5);
    place_moths(&mut game, &[FAR]);
    send_owl(&mut game, 200.0);
    assert_eq!(
        serde_json::to_value(game.rules().snapshot()).unwrap(),
        json!({
            "score": 10, "lives": null, "level": 2, "seconds_left": null, "multiplier": 1,
            "player": {"x": 600.0, "y": 300.0, "heading": 0.5},
            "actors": [
                {"kind": "moth", "x": 1000.0, "y": 300.0, "species": "common"},
                {"kind": "owl", "x": 400.0, "y": 300.0, "state": "gliding"}
            ]
        })
    );
}

#[test]
fn the_bot_often_reaches_the_third_night_and_no_owl_swoops_without_its_warning() {
    let (mut nights, mut swoops) = (Vec::new(), 0);
    for seed in 0..20 {
        let (mut game, mut warnings) = (new_game(seed), [(None, 0); 20]);
        while game.rules().hunt.phase == Phase::Playing {
            game.bot_tick();
            for (owl, (mark, warned)) in game.rules().hunt.owls.iter().zip(&mut warnings) {
                let is_fast = owl.flier.position.step().length() > 2.01;
                assert!(
                    !is_fast || *warned >= ticks(0.6) && owl.mark().is_none_or(|now| Some(now) == *mark),
                    "seed {seed}"
                );
                *mark = owl.mark();
                *warned = if owl.mark().is_some() { *warned + u32::from(!is_fast) } else { 0 };
            }
        }
        nights.push(game.rules().hunt.night);
        swoops += game.heard("swoop");
    }
    assert!(nights.iter().filter(|&&night| night >= 3).count() >= 15 && swoops > 100, "{nights:?} {swoops}");
}

#[test]
fn the_score_and_the_chain_stop_at_the_top() {
    let mut game = game_without_owls();
    game.rules_mut().hunt.bats[0].score = u32::MAX - 1;
    game.rules_mut().hunt.chain = u32::MAX;
    end_the_night(&mut game);
    assert_eq!(
        (game.rules().hunt.score(), game.rules().hunt.chain, game.rules().hunt.multiplier()),
        (u32::MAX, u32::MAX, 5)
    );
    assert!(game.frame().says("4294967295"));
}
