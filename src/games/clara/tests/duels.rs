//! Clara against a steered ghost. The first player has W, A, S and D, and the second the arrows.

use super::*;
use crate::base::ticks;

/// The ghost roams a corridor of its own.
const APART: &[&str] = &["#######", "#@$..|#", "#######", "#..%.?#", "#######"];
const TOGETHER: &[&str] = &["###########", "#@$....%.?#", "#####|#####"];

fn duel(rows: &[&str]) -> ClaraHarness {
    let mut game =
        Harness::new(&GAME, Clara::new(Ruleset::Classic, read(rows).playable().unwrap(), 0, 2, seeded(1)));
    game.wait(JINGLE_SECONDS);
    game
}

fn next_turn(game: &mut ClaraHarness) {
    game.wait_until(61.0, |clara| clara.phase != Phase::Playing);
    game.wait_until(5.0, |clara| clara.phase != Phase::Ready);
}

#[test]
fn the_rival_steers_the_ghost_and_can_turn_it_back_anywhere() {
    let mut game = duel(APART);
    game.hold_for(Key::Left, 1.0);
    assert_eq!((clara(&game), ghost_at(&game)), (vec2(1.0, 1.0), vec2(1.0, 3.0)));
    game.hold_for(Key::Right, 0.3);
    game.hold_for(Key::Left, 0.1);
    assert!(ghost_at(&game).distance(vec2(2.0, 3.0)) < 0.05, "{}", ghost_at(&game));
}

#[test]
fn a_scared_ghost_still_obeys_and_is_eaten_if_it_does_not_flee() {
    let mut game = duel(TOGETHER);
    game.press(Key::Left);
    game.press(Key::D);
    game.wait_until(1.0, |clara| is_dead(&clara.round.ghosts[0]));
    assert_eq!(game.rules().scores[1], 0);
    assert!(game.events.contains(&Event::GhostEaten { ghost: 0, points: 200 }));
}

#[test]
fn a_catch_ends_the_turn_and_then_they_swap() {
    let mut game = duel(TOGETHER);
    game.hold_for(Key::Left, 0.5);
    next_turn(&mut game);
    assert_eq!((game.heard("death"), game.rules().clara_seat(), game.rules().phase), (1, 1, Phase::Playing));
    game.hold_for(Key::Right, 0.2);
    assert_eq!(game.rules().scores, [0, 50]);
}

#[test]
fn a_cleared_maze_adds_twenty_for_each_second_left() {
    let mut game = duel(APART);
    game.wait(10.0);
    game.tap(Key::D);
    next_turn(&mut game);
    assert_eq!(game.rules().scores, [50 + 2 * 10 + 50 * 20, 0]);
}

#[test]
fn each_has_two_turns_of_a_minute_and_the_higher_score_as_clara_wins() {
    let mut game = duel(APART);
    assert_eq!(game.wait_until(61.0, |clara| clara.phase != Phase::Playing), ticks(60.0));
    let mut turns = Vec::new();
    while game.rules().phase != Phase::Over {
        game.wait_until(5.0, |clara| clara.phase == Phase::Playing);
        turns.push((game.rules().clara_seat(), game.rules().level_number()));
        game.tap(Key::Right);
        game.wait_until(61.0, |clara| clara.phase != Phase::Playing);
    }
    game.wait(3.0);
    assert_eq!(turns, [(1, 1), (0, 2), (1, 2)]);
    assert!(game.frame().says("Player 2 wins!"));
}
