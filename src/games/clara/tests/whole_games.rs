//! Long games, by the bot and by random keys.

use rand::RngExt;

use super::*;
use crate::play::{Keys, Rules, ticks};

#[test]
fn the_bot_usually_clears_all_three_mazes_on_one_life() {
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
fn in_random_mazes_with_random_keys_nobody_leaves_the_paths() {
    let mut random = seeded(7);
    let mut played = 0;
    while played < 150 {
        let (columns, rows) = (random.random_range(1..9), random.random_range(1..9));
        let mut symbols: Vec<u8> =
            (0..columns * rows).map(|_| b"###....  $%?|"[random.random_range(0..13)]).collect();
        symbols[random.random_range(0..columns * rows)] = b'@';
        let rows: Vec<&str> = symbols.chunks(columns).map(|row| str::from_utf8(row).unwrap()).collect();
        if read(&rows).playable().is_err() {
            continue;
        }
        played += 1;
        let mut wood = playing(&rows);
        let mut keys = Keys::NONE;
        for _ in 0..ticks(4.0) {
            if random.random_bool(0.1) {
                keys = Keys::of(Key::arrow(Direction::ALL[random.random_range(0..4)]));
            }
            wood.tick_with(keys);
            let round = &wood.rules().round;
            let under = |walker: &super::super::walker::Walker| {
                let tile = |cell| *round.level.maze.tiles.get(cell).unwrap();
                [walker.cell(), walker.ahead().0, walker.behind().0].map(tile)
            };
            assert!(under(&round.clara.walker).iter().all(|tile| tile.admits_clara()), "{rows:?}");
            let mut haunted = round.ghosts.iter().flat_map(|ghost| under(&ghost.walker));
            assert!(haunted.all(|tile| tile.admits_ghosts()), "{rows:?}");
        }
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
    let report = serde_json::to_value(playing(&["#@.$|%?#"]).rules().report()).unwrap();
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
    assert_eq!(report, expected);
}
