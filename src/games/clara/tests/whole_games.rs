//! Long games, by the bot.

use super::*;
use crate::base::ticks;
use crate::engine::rules::{MedalTier, Rules};

#[test]
fn the_bot_usually_clears_three_mazes_on_one_life() {
    let levels_cleared = |seed| {
        let mut wood = built_in(seed);
        for _ in 0..ticks(300.0) {
            if wood.rules().phase == Phase::Over || wood.rules().levels_cleared == 3 {
                break;
            }
            wood.bot_tick();
        }
        wood.rules().levels_cleared
    };
    let games: Vec<u32> = (1..=30).map(levels_cleared).collect();
    assert!(games.iter().filter(|&&cleared| cleared == 3).count() > games.len() / 2, "{games:?}");
}

#[test]
fn ghosts_that_meet_do_not_walk_on_as_one() {
    for seed in 0..25 {
        let (mut wood, mut together) = (built_in(seed), 0);
        while wood.rules().phase != Phase::Over && wood.cues.len() < 60 {
            wood.bot_tick();
            let alive = wood.rules().round.ghosts.iter().filter(|ghost| !is_dead(ghost));
            let places: Vec<Vec2> = alive.map(|ghost| ghost.walker.position.now()).collect();
            let stacked = (1..places.len())
                .any(|one| places[..one].iter().any(|other| other.distance(places[one]) < 0.15));
            together = if stacked { together + 1 } else { 0 };
            assert!(together < ticks(1.5), "seed {seed}");
        }
    }
}

#[test]
fn the_bot_clears_each_shipped_maze_on_some_seed_in_both_modes() {
    for (style, maze) in
        [Style::Classic, Style::Arcade].into_iter().flat_map(|style| (0..8).map(move |maze| (style, maze)))
    {
        let clears = |seed| {
            let mut wood = shipped(style, maze, seed);
            assert_eq!(wood.rules().snapshot().level, maze + 1);
            wood.bot_plays_until(240.0, |rules| rules.levels_cleared > 0 || rules.phase == Phase::Over);
            wood.rules().has_earned(MedalTier::Evening)
        };
        assert!((1..=10).any(clears), "maze {} in {style:?}", maze + 1);
    }
}

#[test]
fn the_odd_medal_is_for_a_maze_cleared_without_a_mushroom() {
    for (maze, is_earned) in [("#$@.#%?|", true), ("#@$.#%?|", false)] {
        let mut wood = playing(&[maze]);
        wood.hold_for(Key::Right, 1.0);
        assert_eq!(
            [MedalTier::Evening, MedalTier::Skill, MedalTier::Feat].map(|tier| wood.rules().has_earned(tier)),
            [true, false, is_earned]
        );
    }
}

#[test]
fn a_restart_goes_back_to_the_first_jingle() {
    let mut wood = built_in(1);
    wood.bot_plays(8.0);
    assert!(wood.rules().score > 0);
    wood.tap(Key::R);
    let rules = wood.rules();
    assert_eq!(
        (rules.phase, rules.score, clara(&wood), wood.heard("intro")),
        (Phase::Ready, 0, vec2(9.0, 7.0), 2)
    );
}

#[test]
fn the_report_names_every_actor() {
    let snapshot = serde_json::to_value(playing(&["#@.$|%?#"]).rules().snapshot()).unwrap();
    let expected = serde_json::json!({
        "score": 0, "lives": 1, "level": 1, "seconds_left": null, "maze": 1, "scare_left": 0.0,
        "player": {"x": 1.0, "y": 0.0},
        "actors": [
            {"kind": "ghost", "x": 5.0, "y": 0.0, "state": "normal"},
            {"kind": "healer", "x": 6.0, "y": 0.0},
            {"kind": "leaf", "x": 2.0, "y": 0.0},
            {"kind": "mushroom", "x": 3.0, "y": 0.0},
        ],
    });
    assert_eq!(snapshot, expected);
}
