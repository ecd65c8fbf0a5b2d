//! What the player can see: logs clear of the signs, a large maze through a camera, and a ghost about to revive.

use super::*;
use crate::base::{Rect, ticks};
use crate::canvas::art::common::{DOT, RING};
use crate::canvas::{Frame, SCREEN};

/// A maze of this size with a tree on every other crossing. It is walled in, but for openings on rows and columns 5.
fn large(columns: usize, rows: usize, players: usize, fill: char) -> ClaraHarness {
    let symbol = |x: usize, y: usize| match (x, y) {
        (5, 5) => '@',
        (5, _) | (_, 5) => ' ',
        _ if x == 0 || y == 0 || x == columns - 1 || y == rows - 1 => '#',
        _ if (x, y) == (columns - 3, rows - 3) => '.',
        _ if y == rows - 2 && x >= columns - 5 => ['?', '|', '%', '#'][x + 5 - columns],
        _ if x.is_multiple_of(2) && y.is_multiple_of(2) => '#',
        _ => fill,
    };
    let grid: Vec<String> = (0..rows).map(|y| (0..columns).map(|x| symbol(x, y)).collect()).collect();
    let levels = read(&grid.iter().map(String::as_str).collect::<Vec<_>>()).playable().unwrap();
    let mut game = Harness::new(&GAME, Clara::new(Ruleset::Classic, levels, 0, players, seeded(1)));
    game.wait(JINGLE_SECONDS);
    game
}

/// Clara's sprite in the maze, without the small one on the map.
fn ladybirds(frame: &Frame) -> Vec<Vec2> {
    let drawn = frame.drawn(&art::LADYBIRD).into_iter();
    drawn.filter(|drawn| drawn.size.x > 40.0).map(|drawn| drawn.centre).collect()
}

#[test]
fn no_sign_covers_a_log_in_any_maze() {
    let open = |columns, rows| {
        let mut grid = vec![".".repeat(columns); rows];
        grid[1].replace_range(1..5, "|?%@");
        playing(&grid.iter().map(String::as_str).collect::<Vec<_>>())
    };
    let built_in = (0..8).map(|maze| built_in_at(Ruleset::Classic, maze, 1));
    for (maze, game) in built_in.chain([open(19, 11), open(19, 22), open(24, 24), open(6, 3)]).enumerate() {
        let frame = game.frame();
        for log in frame.drawn(&art::LOG) {
            // The picture has a clear margin, and lies on its side if its log is upright.
            let size = 0.8 * Vec2::from_angle(log.angle).rotate(log.size).abs();
            let log = Rect::around(log.centre, size);
            let mut signs = frame.slices_of(art::SIGN).into_iter();
            assert!(
                signs.all(|sign| !Rect::around(sign.centre, sign.size).overlaps(log)),
                "maze {maze}: {log:?}"
            );
            assert!(SCREEN.contains(log.min) && SCREEN.contains(log.max), "maze {maze}: {log:?}");
        }
    }
}

#[test]
fn the_view_follows_clara_through_a_large_maze_and_across_its_edges_without_a_jump() {
    for (columns, rows, key) in
        [(128, 128, Key::Left), (128, 128, Key::Up), (29, 60, Key::Left), (60, 17, Key::Up)]
    {
        let mut game = large(columns, rows, 1, ' ');
        let trees = |frame: &Frame| frame.drawn(art::TREE.as_flattened());
        let mut before = game.frame();
        game.press(key);
        for _ in 0..ticks(1.5) {
            game.tick();
            let frame = game.frame();
            let [clara] = ladybirds(&frame)[..] else { panic!("Clara is not drawn once, at full size") };
            assert!(clara.distance(SCREEN.centre()) < 90.0 && clara.distance(ladybirds(&before)[0]) < 3.0);
            let earlier = trees(&before);
            for tree in trees(&frame).iter().filter(|tree| SCREEN.contains(tree.centre)) {
                assert!(
                    earlier
                        .iter()
                        .any(|was| was.region == tree.region && was.centre.distance(tree.centre) < 3.0)
                );
            }
            before = frame;
        }
        assert!(clara(&game).max_element() > 10.0, "she has crossed an edge");
    }
}

#[test]
fn a_map_shows_where_the_leaves_of_a_large_maze_are() {
    let spots = |fill| large(128, 128, 1, fill).frame().drawn(&[DOT]);
    let (all, last) = (spots('.'), spots(' '));
    assert_eq!((all.len(), last.len()), (26 * 26, 1));
    assert_eq!(last[0].centre, all[all.len() - 1].centre, "the last leaf is at the bottom right");
    assert!(!built_in(1).frame().shows(DOT));
}

#[test]
fn in_a_large_maze_each_of_two_players_has_half_of_the_screen() {
    let frame = large(128, 128, 2, '.').frame();
    assert!((ladybirds(&frame)[0].x - 320.0).abs() < 1.0);
    assert!((frame.drawn(&art::HAT).last().unwrap().centre.x - 960.0).abs() < 1.0);
}

#[test]
fn a_screen_effect_is_told_where_clara_is_drawn() {
    let mut game = large(128, 128, 1, '$');
    game.settings.reduced_motion = true;
    game.hold_for(Key::Left, 0.3);
    game.hold_for(Key::Up, 0.3);
    let frame = game.frame();
    let values = frame.screen_effect.unwrap().input.values[0];
    assert!((vec2(values.z, values.w) * SCREEN.size()).distance(ladybirds(&frame)[0]) < 0.2);
}

#[test]
fn c11_a_dead_ghost_warns_for_a_second_at_its_healer_also_with_reduced_motion() {
    for (x, reduced_motion) in [(3, false), (18, true)] {
        let mut game = playing(&["#@.#|%#################", "###?                  #"]);
        game.settings.reduced_motion = reduced_motion;
        put_ghost(&mut game, x, 1, Direction::Left);
        let round = &mut game.rules_mut().round;
        round.ghosts[0].die(&round.level.maze);
        let mut warned = 0;
        while is_dead(ghost(&game)) {
            let frame = game.frame();
            if let [alarm] = frame.drawn(&[art::ALARM])[..] {
                warned += 1;
                let healer = frame.drawn(&[art::HEALER])[0].centre;
                assert!(alarm.effect.is_none() && (alarm.centre.x - healer.x).abs() < 0.2);
                assert!(frame.drawn(&[RING]).iter().any(|ring| ring.centre.distance(healer) < 0.2));
                assert_eq!(frame.drawn(&art::GHOST[0])[0].effect, None);
            }
            game.tick();
        }
        assert!((ticks(0.98)..=ticks(1.0)).contains(&warned), "{warned}");
        assert!(!game.frame().shows(art::ALARM));
    }
}
