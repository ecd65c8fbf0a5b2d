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
        let mut meadow = meadow(seed);
        let rules = meadow.rules();
        assert_eq!(
            (rules.phase, rules.night, rules.moths.len(), rules.owls.len()),
            (Phase::Playing, 1, 14, 1)
        );
        let owl = rules.owls[0].flier.centre();
        assert!(FIELD.contains(owl) && owl.distance(bat(&meadow)) >= 480.0);
        assert!(rules.moths.iter().all(|moth| FIELD.contains(moth.flier.centre())));
        meadow.wait(7.0);
        assert_eq!(meadow.rules().phase, Phase::Playing, "seed {seed} gives no time to react");
    }
}

#[test]
fn m5_each_moth_that_is_touched_is_removed_and_scores_ten() {
    let mut meadow = safe_meadow();
    place_moths(&mut meadow, &[vec2(40.0, 0.0), vec2(0.0, 44.0), vec2(-40.0, 0.0)]);
    meadow.tick();
    let left: Vec<u32> = meadow.rules().moths.iter().map(|moth| moth.number).collect();
    assert_eq!((left, meadow.rules().score, meadow.rules().night), (vec![1], 20, 1));
    assert!(meadow.heard("catch") > 0);
}

#[test]
fn m5_the_last_moth_ends_the_night_and_the_next_is_busier() {
    let mut meadow = meadow(1);
    for expected in [(2, 18, 1), (3, 22, 2), (4, 26, 2), (5, 30, 3)] {
        end_the_night(&mut meadow);
        let rules = meadow.rules();
        assert_eq!((rules.night, rules.moths_left(), rules.owls.len()), expected);
    }
    assert_eq!((meadow.rules().score, meadow.heard("catch"), meadow.heard("night")), (50, 4, 4));
}

#[test]
fn m5_newcomers_keep_their_distance_wherever_the_bat_is() {
    for (seed, place) in (0..60).zip([BOUNDS.min, FIELD.centre(), vec2(900.0, 680.0)].into_iter().cycle()) {
        let mut meadow = meadow(seed);
        end_the_night(&mut meadow);
        meadow.rules_mut().owls.clear();
        meadow.rules_mut().bat.flier = Flier::new(place, 0.0);
        end_the_night(&mut meadow);
        assert!(meadow.rules().owls[0].flier.centre().distance(place) >= 480.0);
        assert!(meadow.rules().moths.iter().all(|moth| moth.flier.centre().distance(place) >= 200.0));
    }
}

#[test]
fn m7_an_owls_touch_ends_the_game_with_a_sound_and_the_score() {
    let mut meadow = meadow(1);
    place_moths(&mut meadow, &[Vec2::ZERO, FAR]);
    send_owl(&mut meadow, 103.0);
    // They touch at 64 units, and the owl flies 2 a tick.
    assert_eq!(meadow.wait_until(1.0, |rules| rules.phase == Phase::Over), 20);
    place_moths(&mut meadow, &[Vec2::ZERO]);
    meadow.hold_for(Key::Left, 2.0);
    assert_eq!((bat(&meadow), meadow.rules().score, meadow.heard("death")), (FIELD.centre(), 10, 1));
    let frame = meadow.frame();
    assert!(frame.says("The owl got you!"));
    assert!(frame.places_of("10").iter().any(|at| at.distance(FIELD.centre()) < 200.0));
}

#[test]
fn m7_the_last_moth_still_scores_when_the_owl_strikes_on_the_same_tick() {
    let mut meadow = meadow(1);
    send_owl(&mut meadow, 10.0);
    end_the_night(&mut meadow);
    assert_eq!((meadow.rules().phase, meadow.rules().score, meadow.rules().night), (Phase::Over, 10, 1));
}

#[test]
fn r_starts_again_from_the_first_night() {
    let mut meadow = meadow(1);
    (0..2).for_each(|_| end_the_night(&mut meadow));
    send_owl(&mut meadow, 10.0);
    meadow.wait(1.0);
    meadow.tap(Key::R);
    let rules = meadow.rules();
    assert_eq!(
        (rules.phase, rules.score, rules.night, rules.moths.len(), rules.owls.len()),
        (Phase::Playing, 0, 1, 14, 1)
    );
}

#[test]
fn the_report_names_the_night_the_heading_and_the_actors() {
    let mut meadow = meadow(1);
    end_the_night(&mut meadow);
    meadow.rules_mut().bat.flier = Flier::new(vec2(600.0, 300.0), 0.5);
    place_moths(&mut meadow, &[FAR]);
    send_owl(&mut meadow, 200.0);
    assert_eq!(
        serde_json::to_value(meadow.rules().snapshot()).unwrap(),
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
        let (mut meadow, mut warnings) = (meadow(seed), [(None, 0); 20]);
        while meadow.rules().phase == Phase::Playing {
            meadow.bot_tick();
            for (owl, (mark, warned)) in meadow.rules().owls.iter().zip(&mut warnings) {
                let is_fast = owl.flier.position.step().length() > 2.01;
                assert!(
                    !is_fast || *warned >= ticks(0.6) && owl.mark().is_none_or(|now| Some(now) == *mark),
                    "seed {seed}"
                );
                (*mark, *warned) =
                    (owl.mark(), if owl.mark().is_some() { *warned + u32::from(!is_fast) } else { 0 });
            }
        }
        nights.push(meadow.rules().night);
        swoops += meadow.heard("swoop");
    }
    assert!(nights.iter().filter(|&&night| night >= 3).count() >= 15 && swoops > 100, "{nights:?} {swoops}");
}
