//! What holds in any maze: seeded games in generated ones.

use rand::RngExt;

use super::*;
use crate::base::{Diagnostics, Random, ticks};
use crate::engine::rules::Rules;
use crate::games::clara::round::Round;
use crate::input::{Action, KeySet};

/// Runs `check` on so many playable mazes, each in both modes.
fn in_mazes(count: usize, mut check: impl FnMut(Wood, &mut Random, &[&str])) {
    let (mut random, mut played) = (seeded(7), 0);
    while played < count {
        let (columns, rows) = (random.random_range(1..11), random.random_range(1..11));
        let mut symbols: Vec<u8> =
            (0..columns * rows).map(|_| b"######.....  $%%?|||"[random.random_range(0..20)]).collect();
        symbols[random.random_range(0..columns * rows)] = b'@';
        let rows: Vec<&str> = symbols.chunks(columns).map(|row| str::from_utf8(row).unwrap()).collect();
        if read(&rows).playable().is_ok() {
            played += 1;
            for style in [Style::Classic, Style::Arcade] {
                check(playing_in(style, &rows), &mut random, &rows);
            }
        }
    }
}

fn mash(wood: &mut Wood, keys: &mut KeySet, random: &mut Random) {
    if random.random_bool(0.1) {
        *keys = KeySet::of(Action::toward(Direction::ALL[random.random_range(0..4)]).default_key());
    }
    wood.tick_with(*keys);
}

/// Only the ghosts move, and they touch nobody.
fn haunt(round: &mut Round, random: &mut Random) {
    for ghost in &mut round.ghosts {
        ghost.walk(&round.level.maze, &round.to_clara, round.tactics.as_ref(), random);
        ghost.try_to_revive(&round.level.maze);
    }
}

#[test]
fn nobody_enters_a_tree_or_leaves_the_maze() {
    in_mazes(150, |mut wood, random, rows| {
        let mut keys = KeySet::NONE;
        for _ in 0..ticks(6.0) {
            mash(&mut wood, &mut keys, random);
            let round = &wood.rules().round;
            let under = |walker: &Walker| {
                let drawn_on = (walker.position.now() + 0.5).floor().as_ivec2();
                [drawn_on, walker.ahead().0, walker.behind().0]
                    .map(|cell| *round.level.maze.tiles.get(cell).unwrap())
            };
            assert!(under(&round.clara.walker).iter().all(|tile| tile.admits_clara()), "{rows:?}");
            let mut haunted = round.ghosts.iter().flat_map(|ghost| under(&ghost.walker));
            assert!(haunted.all(|tile| tile.admits_ghosts()), "{rows:?}");
        }
    });
}

#[test]
fn clara_never_passes_through_a_living_ghost() {
    let mut meetings = 0;
    in_mazes(150, |mut wood, random, rows| {
        let mut keys = KeySet::NONE;
        while wood.rules().phase == Phase::Playing && wood.events.len() < 30 && random.random_bool(0.999) {
            mash(&mut wood, &mut keys, random);
            let Clara { round, phase, .. } = wood.rules();
            // Neither can cover half of this in a tick, so to pass they would have to come this near.
            let is_near =
                |ghost: &&Ghost| round.level.maze.gap(clara(&wood), ghost.walker.position.now()) < 0.5;
            assert!(*phase != Phase::Playing || round.ghosts.iter().filter(is_near).all(is_dead), "{rows:?}");
        }
        meetings += wood.heard("death") + wood.heard("ghost-eaten");
    });
    assert!(meetings > 200, "{meetings}");
}

#[test]
fn every_ghost_leaves_its_base_and_stays_out() {
    let mut started_indoors = 0;
    in_mazes(300, |mut wood, random, rows| {
        let round = &mut wood.rules_mut().round;
        let indoors = |round: &Round| {
            round.ghosts.iter().filter(|ghost| round.level.maze.base.reaches(ghost.walker.cell())).count()
        };
        started_indoors += indoors(round);
        for tick in 0..ticks(8.0) {
            haunt(round, random);
            assert!(tick < ticks(5.0) || indoors(round) == 0, "{rows:?}");
        }
    });
    assert!(started_indoors > 100, "{started_indoors}");
}

#[test]
fn every_dead_ghost_revives_if_and_only_if_it_has_a_way_to_a_healer() {
    in_mazes(150, |mut wood, random, rows| {
        let round = &mut wood.rules_mut().round;
        (0..random.random_range(0..200)).for_each(|_| haunt(round, random));
        round.ghosts.iter_mut().for_each(|ghost| ghost.die(&round.level.maze));
        (0..ticks(6.0)).for_each(|_| haunt(round, random));
        for (ghost, &start) in round.ghosts.iter().zip(&round.level.maze.ghost_starts) {
            assert_eq!(is_dead(ghost), !round.level.maze.to_healer.reaches(start), "{rows:?}");
        }
    });
}

#[test]
fn a_mangled_grid_gives_a_level_or_a_fault() {
    let (mut random, noise): (_, Vec<char>) = (seeded(3), "#.$@%?| \t\n\ré漢{'x".chars().collect());
    for _ in 0..1500 {
        let mut text: Vec<char> = level::BUILT_IN[0].chars().skip(random.random_range(0..230)).collect();
        for _ in 0..random.random_range(0..6) {
            let at = random.random_range(0..text.len());
            text[at] = noise[random.random_range(0..noise.len())];
        }
        let source = Source::new("maze.txt", &String::from_iter(text));
        let verdict = Pack::read(&source).verdict();
        assert_eq!(
            verdict.playable.is_empty(),
            Diagnostics::new(&source, verdict.diagnostics.clone()).to_string().contains("error")
        );
    }
}

#[test]
fn the_largest_maze_with_500_ghosts_plays_in_about_two_sprites_a_tile() {
    let symbol = |x: usize, y: usize| match (x, y) {
        (1, 127) => '@',
        (0, 0) => '?',
        (1, 0) => '|',
        (..125, 60..64) => '%',
        _ if x % 4 == 2 && y % 4 == 2 => '#',
        _ => '.',
    };
    let rows: Vec<String> = (0..128).map(|y| (0..128).map(|x| symbol(x, y)).collect()).collect();
    for style in [Style::Classic, Style::Arcade] {
        let mut wood = playing_in(style, &rows.iter().map(String::as_str).collect::<Vec<_>>());
        wood.hold_for(Key::Right, 2.0);
        assert_eq!((wood.rules().round.ghosts.len(), wood.rules().snapshot().score), (500, 120));
        assert!(wood.frame().sprites.len() < 128 * 128 * 9 / 4);
    }
}
