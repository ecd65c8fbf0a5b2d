//! Long games, by the bot.

use super::*;
use crate::base::ticks;
use crate::engine::rules::{MedalTier, Rules};

#[test]
fn the_bot_usually_clears_three_mazes_on_one_life() {
    let levels_cleared = |seed| {
        let mut game = built_in(seed);
        for _ in 0..ticks(300.0) {
            if game.rules().phase == Phase::Over || game.rules().levels_cleared == 3 {
                break;
            }
            game.bot_tick();
        }
        game.rules().levels_cleared
    };
    let games: Vec<u32> = (1..=30).map(levels_cleared).collect();
    assert!(games.iter().filter(|&&cleared| cleared == 3).count() > games.len() / 2, "{games:?}");
}

#[test]
fn ghosts_that_meet_do_not_walk_on_as_one() {
    for seed in 0..25 {
        let (mut game, mut together) = (built_in(seed), 0);
        while game.rules().phase != Phase::Over && game.cues.len() < 60 {
            game.bot_tick();
            let alive = game.rules().round.ghosts.iter().filter(|ghost| !is_dead(ghost));
            let positions: Vec<Vec2> = alive.map(|ghost| ghost.walker.position.now()).collect();
            let stacked = (1..positions.len())
                .any(|one| positions[..one].iter().any(|other| other.distance(positions[one]) < 0.15));
            together = if stacked { together + 1 } else { 0 };
            assert!(together < ticks(1.5), "seed {seed}");
        }
    }
}

#[test]
fn the_bot_clears_each_shipped_maze_on_some_seed_in_both_modes() {
    for (ruleset, maze) in [Ruleset::Classic, Ruleset::Arcade]
        .into_iter()
        .flat_map(|ruleset| (0..8).map(move |maze| (ruleset, maze)))
    {
        let clears = |seed| {
            let mut game = built_in_at(ruleset, maze, seed);
            assert_eq!(game.rules().snapshot().level, maze + 1);
            game.bot_plays_until(240.0, |rules| rules.levels_cleared > 0 || rules.phase == Phase::Over);
            game.rules().has_earned(MedalTier::Beginner)
        };
        assert!((1..=10).any(clears), "maze {} in {ruleset:?}", maze + 1);
    }
}

#[test]
fn the_feat_medal_is_for_a_maze_cleared_without_a_mushroom() {
    for (maze, is_earned) in [("#$@.#%?|", true), ("#@$.#%?|", false)] {
        let mut game = playing(&[maze]);
        game.hold_for(Key::Right, 1.0);
        assert_eq!(
            [MedalTier::Beginner, MedalTier::Skill, MedalTier::Feat]
                .map(|tier| game.rules().has_earned(tier)),
            [true, false, is_earned]
        );
    }
}

#[test]
fn a_restart_goes_back_to_the_first_jingle() {
    let mut game = built_in(1);
    game.bot_plays(8.0);
    assert!(game.rules().scores[0] > 0);
    game.tap(Key::R);
    let rules = game.rules();
    assert_eq!(
        (rules.phase, rules.scores[0], clara(&game), game.heard("intro")),
        (Phase::Ready, 0, vec2(9.0, 7.0), 2)
    );
}

#[test]
fn the_snapshot_names_every_actor() {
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
