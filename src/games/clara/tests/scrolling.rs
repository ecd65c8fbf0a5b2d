//! A large maze, seen through cameras that follow the players.

use super::*;
use crate::base::{Rect, ticks};
use crate::canvas::art::common::{DOT, RING};
use crate::canvas::{Frame, MAX_LIGHTS, SCREEN};
use crate::games::clara::level::Food;
use crate::input::{Action, Input};

/// A maze of this size with a tree on every other crossing. It is walled in, but for openings on rows and columns 5.
fn grid(columns: usize, rows: usize, fill: char) -> Vec<String> {
    let symbol = |x: usize, y: usize| match (x, y) {
        (5, 5) => '@',
        (5, _) | (_, 5) => ' ',
        _ if x == 0 || y == 0 || x == columns - 1 || y == rows - 1 => '#',
        _ if (x, y) == (columns - 3, rows - 3) => '.',
        _ if y == rows - 2 && x >= columns - 5 => ['?', '|', '%', '#'][x + 5 - columns],
        _ if x.is_multiple_of(2) && y.is_multiple_of(2) => '#',
        _ => fill,
    };
    (0..rows).map(|y| (0..columns).map(|x| symbol(x, y)).collect()).collect()
}

fn start(file: &str, text: &str, players: usize) -> ClaraHarness {
    let levels = Pack::read(&Source::new(file, text)).playable().unwrap();
    let mut game = Harness::new(&GAME, Clara::new(Ruleset::Classic, levels, 0, players, seeded(1)));
    game.wait(JINGLE_SECONDS);
    game
}

fn large(columns: usize, rows: usize, players: usize, fill: char) -> ClaraHarness {
    start("maze.txt", &grid(columns, rows, fill).join("\n"), players)
}

/// Clara's sprite in the maze, without the small one on the map.
fn ladybirds(frame: &Frame) -> Vec<Vec2> {
    let drawn = frame.drawn(&art::LADYBIRD).into_iter();
    drawn.filter(|drawn| drawn.size.x > 40.0).map(|drawn| drawn.centre).collect()
}

/// Each piece of scenery on screen must have been nearly there, and at nearly that angle, on the frame before.
fn assert_scenery_is_steady(before: &Frame, frame: &Frame) {
    // Each pane cuts off what crosses the line between them.
    let is_inside = |at: Vec2| SCREEN.contains(at) && (at.x - SCREEN.centre().x).abs() > 3.0;
    for regions in [&[art::GRASS][..], art::TREE.as_flattened(), &art::OLD_TREE, &art::LOG] {
        let earlier = before.drawn(regions);
        for piece in frame.drawn(regions).iter().filter(|piece| is_inside(piece.centre)) {
            let was_there = earlier.iter().any(|was| {
                was.centre.distance(piece.centre) < 3.0
                    && was.region == piece.region
                    && Vec2::from_angle(was.angle).distance(Vec2::from_angle(piece.angle)) < 0.01
            });
            let is_new_to_its_pane =
                frame.viewports.len() > 2 && (piece.centre.x - SCREEN.centre().x).abs() < 120.0;
            assert!(was_there || is_new_to_its_pane, "{piece:?} has jumped");
        }
    }
}

#[test]
fn the_view_stops_at_a_closed_edge_so_that_a_corner_leaves_the_maze_most_of_the_screen() {
    let open = format!("#{}#\n", ".".repeat(78)).repeat(57);
    let text = format!("{0}\n#@{1}|%?#\n{open}{0}", "#".repeat(80), ".".repeat(74));
    let clara = ladybirds(&start("maze.txt", &text, 1).frame())[0];
    assert!(Rect::new(190.0, 190.0, 120.0, 120.0).contains(clara), "{clara}");
}

#[test]
fn the_view_follows_clara_across_the_edges_of_a_maze_of_any_shape_without_a_jump() {
    for (columns, rows, players, way) in [
        (128, 128, 1, Direction::Left),
        (128, 128, 2, Direction::Up),
        (29, 60, 1, Direction::Left),
        (60, 17, 1, Direction::Up),
        (127, 9, 2, Direction::Left),
        (11, 127, 1, Direction::Up),
    ] {
        let mut game = large(columns, rows, players, ' ');
        game.rules_mut().round.ghosts[0].speed_factor = 0.0;
        let axis = usize::from(way == Direction::Up);
        let middle = vec2(SCREEN.centre().x / players as f32, SCREEN.centre().y)[axis];
        game.tick_input(Input::holding(Action::toward(way)));
        game.wait(0.8);
        let mut before = game.frame();
        assert!(clara(&game)[axis] < 1.0, "she is about to cross an edge");
        for _ in 0..ticks(0.25) {
            game.tick();
            let frame = game.frame();
            let [now, was] = [&frame, &before].map(|frame| ladybirds(frame)[0]);
            assert!((now[axis] - middle).abs() < 90.0 && now.distance(was) < 3.0);
            assert_scenery_is_steady(&before, &frame);
            assert_eq!(frame.viewports.len(), 1 + players, "the screen's own, and one for each player");
            before = frame;
        }
        assert!(clara(&game)[axis] > 10.0, "she has crossed it");
    }
}

#[test]
fn a_java_pack_goes_from_a_maze_that_scrolls_to_one_that_does_not_and_the_cleared_one_holds_still() {
    let array = |name: &str, grid: Vec<String>| {
        let rows: Vec<String> = grid.iter().map(|row| format!("{row:?}.toCharArray()")).collect();
        format!("char[][] {name} = {{ {} }};", rows.join(","))
    };
    let pack = array("LARGE", grid(61, 41, ' ')) + &array("SMALL", grid(19, 11, '.'));
    let mut game = start("MyClara.java", &pack, 1);
    game.rules_mut().round.food[ivec2(1, 5)] = Some(Food::Leaf);
    assert!(game.frame().shows(DOT));
    game.press(Key::Left);
    game.wait_until(2.0, |rules| rules.level_number() == 2);
    game.wait(0.2);
    let [early, late] = [0.0, 1.0].map(|subtick| game.frame_at(subtick).drawn(&[art::GRASS]));
    assert_eq!(early, late, "the camera has stopped");
    game.wait(JINGLE_SECONDS);
    assert_eq!(game.frame().drawn(&[art::HEALER]).len(), 1);
    assert!(!game.frame().shows(DOT));
}

#[test]
fn each_pane_marks_both_players_also_across_an_edge() {
    let levels = Pack::read(&Source::new("maze.txt", &grid(11, 127, ' ').join("\n"))).playable().unwrap();
    let mut game: ClaraHarness = Harness::new(&GAME, Clara::new(Ruleset::Classic, levels, 0, 2, seeded(1)));
    game.wait(0.3);
    assert_eq!(game.frame().drawn(&[RING]).iter().filter(|ring| ring.size.x == ring.size.y).count(), 4);
}

#[test]
fn two_panes_full_of_scared_ghosts_do_not_run_out_of_lights() {
    let mut rows = grid(61, 41, ' ');
    rows[37].replace_range(45..57, &"%".repeat(12));
    let mut game = start("maze.txt", &rows.join("\n"), 2);
    game.rules_mut().round.food[ivec2(5, 5)] = Some(Food::Mushroom);
    game.wait(0.4);
    let frame = game.frame();
    assert!(frame.lights.len() < MAX_LIGHTS);
    assert!(frame.lights.iter().any(|light| light.centre.distance(ladybirds(&frame)[0]) < 1.0));
}

#[test]
fn the_map_fades_when_clara_comes_near_it() {
    let opacity = |column| {
        let mut game = large(27, 127, 1, '.');
        game.rules_mut().round.clara.walker = Walker::new(ivec2(column, 5), Direction::Down, ivec2(27, 127));
        game.frame().drawn(&[DOT])[0].tint[3]
    };
    assert!(opacity(5) == 255 && opacity(26) < 128, "{} and {}", opacity(5), opacity(26));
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
