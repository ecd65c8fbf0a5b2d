//! Clara alone: the ghost is shut away in these mazes.

use super::*;
use crate::base::TICK;
use crate::input::Action;

const CROSSROADS: &[&str] = &[
    "### #######",
    "### ##.#%?#",
    "### ## ####",
    "   @       ",
    "### #|#####",
    "### #######",
    "### #######",
];
const LANE: &[&str] = &["#########", "#@..   .#", "####|####", "#########", "#%?.#####"];

#[test]
fn c1_arrows_and_wasd_steer_her_and_she_faces_that_way() {
    for (way, letter) in Direction::ALL.into_iter().zip([Key::D, Key::S, Key::A, Key::W]) {
        for key in [Action::toward(way).default_key(), letter] {
            let mut game = playing(CROSSROADS);
            game.hold_for(key, 0.5);
            assert_eq!(clara(&game), vec2(3.0, 3.0) + way.vector() * 3.0);
            let facing = Vec2::from_angle(game.frame().drawn(&art::LADYBIRD)[0].angle);
            assert!(facing.distance(way.vector()) < 0.01, "{key:?}");
        }
    }
}

#[test]
fn c1_her_legs_move_only_while_she_walks() {
    let sprites_seen = |game: &mut ClaraHarness| {
        let mut seen = [false; 4];
        for _ in 0..30 {
            game.tick();
            let frame = game.frame();
            seen = std::array::from_fn(|index| seen[index] || frame.shows(art::LADYBIRD[index]));
        }
        seen.into_iter().filter(|&seen| seen).count()
    };
    let mut game = playing(CROSSROADS);
    assert_eq!(sprites_seen(&mut game), 1);
    game.tap(Key::Right);
    assert_eq!(sprites_seen(&mut game), 4);
}

#[test]
fn c1_the_later_key_wins_until_it_is_released() {
    let mut game = playing(CROSSROADS);
    game.press(Key::Left);
    game.wait(0.25);
    game.hold_for(Key::Right, 0.125);
    assert_eq!(clara(&game), vec2(2.25, 3.0));
    game.wait(0.125);
    assert_eq!(clara(&game), vec2(1.5, 3.0));
}

#[test]
fn c1_a_tap_between_two_centres_turns_her_at_the_next() {
    let mut game = playing(CROSSROADS);
    game.hold_for(Key::Right, 0.4);
    game.tap(Key::Up);
    game.wait_until(1.0, |rules| rules.round.clara.walker.heading == Direction::Up);
    assert_eq!(clara(&game), vec2(6.0, 2.95));
}

const LADDER: &[&str] = &["###########", "#@        #", "######## ##", "######## ##", "#%?|####.##"];

#[test]
fn a_turn_that_is_tapped_long_before_is_taken_at_the_next_opening_even_under_a_held_key() {
    for keeps_holding in [false, true] {
        let mut game = playing(LADDER);
        game.press(Key::Right);
        game.wait(0.1);
        if !keeps_holding {
            game.release(Key::Right);
        }
        game.tap(Key::Down);
        game.wait(1.4 - TICK);
        assert_eq!(clara(&game), vec2(8.0, 3.0));
    }
}

#[test]
fn pressing_onward_again_cancels_a_buffered_turn() {
    let mut game = playing(LADDER);
    for key in [Key::Right, Key::Down, Key::Right] {
        game.tap(key);
        game.wait(0.1);
    }
    game.wait(2.0);
    assert_eq!(clara(&game), vec2(9.0, 1.0));
}

#[test]
fn a_turn_up_to_eight_ticks_late_still_counts_and_she_cuts_the_corner_smoothly() {
    for (ticks_late, end) in [(1, vec2(8.0, 2.5)), (8, vec2(8.0, 2.5)), (9, vec2(9.0, 1.0))] {
        let mut game = playing(LADDER);
        game.hold_for(Key::Right, (140 + ticks_late) as f32 * TICK);
        for _ in 0..30 {
            game.tap(Key::Down);
            assert!(game.rules().round.clara.walker.position.step().length() < 0.071);
        }
        assert_eq!(clara(&game), end, "{ticks_late} ticks late");
    }
}

#[test]
fn c5_she_shows_on_both_sides_while_she_crosses_an_edge() {
    let mut game = playing(CROSSROADS);
    game.hold_for(Key::Left, 0.575);
    let drawn = game.frame().drawn(&art::LADYBIRD);
    assert!(drawn.len() == 2 && (drawn[0].centre.x - drawn[1].centre.x).abs() > 700.0, "{drawn:?}");
}

#[test]
fn c2_the_jingle_plays_once_and_nobody_moves_until_it_ends() {
    let mut game = built_in(1);
    let (start, ghosts) = (clara(&game), game.rules().round.ghosts.clone());
    game.press(Key::Left);
    game.tick();
    assert_eq!((game.heard("intro"), game.music()), (1, None));
    assert_eq!(game.wait_until(4.0, |rules| rules.phase == Phase::Playing), 359);
    assert_eq!((clara(&game), &game.rules().round.ghosts), (start, &ghosts));
    game.wait(0.5);
    assert_eq!((clara(&game), game.heard("intro")), (start - vec2(3.0, 0.0), 1));
    assert_ne!(game.rules().round.ghosts, ghosts);
}

#[test]
fn c3_she_waits_for_a_key_after_the_jingle_and_then_keeps_walking() {
    let mut game = built_in(1);
    game.wait(JINGLE_SECONDS - 0.1);
    game.tap(Key::Right);
    game.wait(0.5);
    assert_eq!(clara(&game), vec2(9.0, 7.0));
    game.press(Key::Left);
    game.release(Key::Left);
    game.wait(0.5);
    assert_eq!(clara(&game), vec2(6.0, 7.0));
}

#[test]
fn c4_she_stops_before_a_tree_and_before_a_ghost_wall() {
    for wall in ["#@  #.", "#@  |."] {
        let mut game = playing(&["######", wall, "#.####", "######", "#%?|##"]);
        game.hold_for(Key::Right, 1.0);
        assert_eq!(clara(&game), vec2(3.0, 1.0));
    }
}

#[test]
fn c4_a_key_that_points_at_a_tree_or_a_ghost_wall_does_not_turn_her() {
    for key in [Key::Up, Key::Down] {
        let mut game = playing(LANE);
        game.hold_for(key, 0.5);
        assert_eq!(clara(&game), vec2(1.0, 1.0));
        game.hold_for(Key::Right, 0.25);
        game.hold_for(key, 0.5);
        assert_eq!(
            (clara(&game), game.rules().round.clara.walker.heading),
            (vec2(5.5, 1.0), Direction::Right)
        );
    }
}

#[test]
fn c5_she_leaves_by_any_edge_and_comes_back_at_the_opposite_one() {
    let ends = [vec2(1.0, 3.0), vec2(3.0, 5.0), vec2(5.0, 3.0), vec2(3.0, 1.0)];
    for (way, end) in Direction::ALL.into_iter().zip(ends) {
        let mut game = playing(CROSSROADS);
        game.hold_for(Action::toward(way).default_key(), 1.5);
        assert_eq!(clara(&game), end);
    }
}

#[test]
fn c5_an_opening_with_a_tree_on_its_far_side_is_a_dead_end() {
    let mut game = playing(&["#####", "#.@  ", "#####", "#%?|#"]);
    game.hold_for(Key::Right, 1.0);
    assert_eq!(clara(&game), vec2(4.0, 1.0));
}

#[test]
fn c5_she_can_turn_round_anywhere_in_an_edge_crossing() {
    for ticks_out in 60..=80 {
        let mut game = playing(CROSSROADS);
        for key in [Key::Left, Key::Right] {
            for _ in 0..ticks_out {
                game.tap(key);
                let position = game.rules().round.clara.walker.position;
                assert!((-0.5..10.5).contains(&position.now().x));
                assert!(position.step().length() < 0.051, "she would be drawn as a streak");
            }
        }
        assert_eq!(clara(&game), vec2(3.0, 3.0));
    }
}

#[test]
fn c6_each_leaf_scores_ten_with_a_sound_once() {
    let mut game = playing(LANE);
    game.hold_for(Key::Right, 0.5);
    game.hold_for(Key::Left, 0.5);
    assert_eq!(game.events, [Event::LeafEaten { cell: ivec2(2, 1) }, Event::LeafEaten { cell: ivec2(3, 1) }]);
    assert_eq!((game.rules().scores[0], game.heard("leaf"), game.rules().round.leaves_left), (20, 2, 1));
}

#[test]
fn c6_the_level_ends_without_the_leaves_that_she_cannot_reach() {
    let mut game = playing(LANE);
    game.tap(Key::Right);
    game.wait_until(2.0, |rules| rules.phase == Phase::Ready);
    game.wait(JINGLE_SECONDS + 1.0);
    let rules = game.rules();
    assert_eq!((rules.scores[0], rules.levels_cleared, rules.round.leaves_left), (30, 1, 3));
    assert_eq!((clara(&game), game.heard("intro")), (vec2(1.0, 1.0), 2));
}

#[test]
fn c6_after_the_last_level_comes_the_first() {
    let levels = [["#@.#%?|"], ["#@.#%?|#"]].map(|rows| read(&rows).playable().unwrap()).concat();
    let mut game: ClaraHarness = Harness::new(&GAME, Clara::new(Ruleset::Classic, levels, 0, 1, seeded(1)));
    game.press(Key::Right);
    let widths = [1, 2, 3].map(|cleared| {
        game.wait_until(4.0, |rules| rules.levels_cleared == cleared);
        game.rules().round.level.maze.size().x
    });
    assert_eq!(widths, [8, 7, 8]);
}
