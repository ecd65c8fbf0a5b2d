//! Property tests: seeded games in random mazes.

use rand::RngExt;

use super::*;
use crate::base::{Diagnostics, Random, ticks};
use crate::engine::rules::Rules;
use crate::games::clara::round::Round;
use crate::input::{Action, KeySet};

/// Runs `check` on `count` playable mazes, each in both modes.
fn in_mazes(count: usize, mut check: impl FnMut(ClaraHarness, &mut Random, &[&str])) {
    let (mut random, mut played) = (seeded(7), 0);
    while played < count {
        let (columns, rows) = (random.random_range(1..11), random.random_range(1..11));
        let mut symbols: Vec<u8> =
            (0..columns * rows).map(|_| b"######.....  $%%?|||"[random.random_range(0..20)]).collect();
        symbols[random.random_range(0..columns * rows)] = b'@';
        let rows: Vec<&str> = symbols.chunks(columns).map(|row| str::from_utf8(row).unwrap()).collect();
        if read(&rows).playable().is_ok() {
            played += 1;
            for ruleset in [Ruleset::Classic, Ruleset::Arcade] {
                check(playing_in(ruleset, &rows), &mut random, &rows);
            }
        }
    }
}

fn tick_with_random_keys(game: &mut ClaraHarness, keys: &mut KeySet, random: &mut Random) {
    if random.random_bool(0.1) {
        *keys = KeySet::of(Action::toward(Direction::ALL[random.random_range(0..4)]).default_key());
    }
    game.tick_with(*keys);
}

/// Only the ghosts move, and they touch nobody.
fn move_ghosts(round: &mut Round, random: &mut Random) {
    for ghost in &mut round.ghosts {
        ghost.walk(&round.level.maze, &round.to_clara, round.tactics.as_ref(), random);
        ghost.try_to_revive(&round.level.maze);
    }
}

#[test]
fn nobody_enters_a_tree_or_leaves_the_maze() {
    in_mazes(150, |mut game, random, rows| {
        let mut keys = KeySet::NONE;
        for _ in 0..ticks(6.0) {
            tick_with_random_keys(&mut game, &mut keys, random);
            let round = &game.rules().round;
            let under = |walker: &Walker| {
                let drawn_on = (walker.position.now() + 0.5).floor().as_ivec2();
                [drawn_on, walker.ahead().0, walker.behind().0]
                    .map(|cell| *round.level.maze.tiles.get(cell).unwrap())
            };
            assert!(under(&round.clara.walker).iter().all(|tile| tile.admits_clara()), "{rows:?}");
            let mut under_ghosts = round.ghosts.iter().flat_map(|ghost| under(&ghost.walker));
            assert!(under_ghosts.all(|tile| tile.admits_ghosts()), "{rows:?}");
        }
    });
}

#[test]
fn clara_never_passes_through_a_living_ghost() {
    let mut meetings = 0;
    in_mazes(150, |mut game, random, rows| {
        let mut keys = KeySet::NONE;
        while game.rules().phase == Phase::Playing && game.events.len() < 30 && random.random_bool(0.999) {
            tick_with_random_keys(&mut game, &mut keys, random);
            let Clara { round, phase, .. } = game.rules();
            // Neither can cover half of this in a tick, so to pass they would have to come this near.
            let is_near = |ghost: &&Ghost| {
                round.level.maze.wrapped_distance(clara(&game), ghost.walker.position.now()) < 0.5
            };
            assert!(*phase != Phase::Playing || round.ghosts.iter().filter(is_near).all(is_dead), "{rows:?}");
        }
        meetings += game.heard("death") + game.heard("ghost-eaten");
    });
    assert!(meetings > 200, "{meetings}");
}

#[test]
fn every_ghost_leaves_its_base_and_stays_out() {
    let mut started_in_base = 0;
    in_mazes(300, |mut game, random, rows| {
        let round = &mut game.rules_mut().round;
        let in_base = |round: &Round| {
            round.ghosts.iter().filter(|ghost| round.level.maze.base.reaches(ghost.walker.cell())).count()
        };
        started_in_base += in_base(round);
        for tick in 0..ticks(8.0) {
            move_ghosts(round, random);
            assert!(tick < ticks(5.0) || in_base(round) == 0, "{rows:?}");
        }
    });
    assert!(started_in_base > 100, "{started_in_base}");
}

#[test]
fn every_dead_ghost_revives_if_and_only_if_it_has_a_way_to_a_healer() {
    in_mazes(150, |mut game, random, rows| {
        let round = &mut game.rules_mut().round;
        for _ in 0..random.random_range(0..200) {
            move_ghosts(round, random);
        }
        for ghost in &mut round.ghosts {
            ghost.die(&round.level.maze);
        }
        for _ in 0..ticks(6.0) {
            move_ghosts(round, random);
        }
        for (ghost, &start) in round.ghosts.iter().zip(&round.level.maze.ghost_starts) {
            assert_eq!(is_dead(ghost), !round.level.maze.to_healer.reaches(start), "{rows:?}");
        }
    });
}

#[test]
fn a_mangled_grid_gives_a_level_or_an_error() {
    let (mut random, noise): (_, Vec<char>) = (seeded(3), "#.$@%?| \t\n\ré漢{'x".chars().collect());
    for _ in 0..1500 {
        let mut text: Vec<char> = level::BUILT_IN[0].chars().skip(random.random_range(0..230)).collect();
        for _ in 0..random.random_range(0..6) {
            let at = random.random_range(0..text.len());
            text[at] = noise[random.random_range(0..noise.len())];
        }
        let source = Source::new("maze.txt", &String::from_iter(text));
        let result = Pack::read(&source).check_result();
        assert_eq!(
            result.playable.is_empty(),
            Diagnostics::new(&source, result.diagnostics).to_string().contains("error")
        );
    }
}

#[test]
fn the_largest_maze_with_500_ghosts_draws_only_what_is_in_sight() {
    let symbol = |x: usize, y: usize| match (x, y) {
        (1, 127) => '@',
        (0, 0) => '?',
        (1, 0) => '|',
        (..125, 60..64) => '%',
        _ if x % 4 == 2 && y % 4 == 2 => '#',
        _ => '.',
    };
    let rows: Vec<String> = (0..128).map(|y| (0..128).map(|x| symbol(x, y)).collect()).collect();
    for ruleset in [Ruleset::Classic, Ruleset::Arcade] {
        let mut game = playing_in(ruleset, &rows.iter().map(String::as_str).collect::<Vec<_>>());
        game.hold_for(Key::Right, 2.0);
        assert_eq!((game.rules().round.ghosts.len(), game.rules().snapshot().score), (500, 120));
        assert!(game.frame().sprites.len() < 5000);
    }
}
