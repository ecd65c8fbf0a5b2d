//! Ghosts that are not scared.

use glam::IVec2;

use super::*;
use crate::games::clara::maze::Tile;

/// Clara is shut away, so the ghost roams for ever.
const RING: &[&str] = &[
    "###########",
    "#       ###",
    "# ##|## ###",
    "# #%? #   #",
    "# ##### ###",
    "#       #@#",
    "#########.#",
];

/// The tiles that the first ghost comes to, in order.
fn route(game: &mut ClaraHarness, length: usize) -> Vec<IVec2> {
    let next = |_| {
        let from = ghost(game).walker.cell();
        game.wait_until(1.0, |rules| rules.round.ghosts[0].walker.cell() != from);
        ghost(game).walker.cell()
    };
    (0..length).map(next).collect()
}

#[test]
fn c7_a_ghost_leaves_its_base_through_the_ghost_wall_at_five_tiles_a_second() {
    let mut game = playing(RING);
    assert_eq!(ghost_at(&game), vec2(3.0, 3.0));
    game.wait(0.4);
    assert_eq!(ghost_at(&game), vec2(4.0, 2.0));
    game.wait(0.2);
    assert_eq!(ghost_at(&game), vec2(4.0, 1.0));
}

#[test]
fn c7_a_ghost_passes_a_ghost_wall_in_the_open() {
    let mut game = playing(&["#%  | ?#@.#"]);
    assert_eq!(route(&mut game, 6).iter().map(|cell| cell.x).collect::<Vec<_>>(), [2, 3, 4, 5, 6, 5]);
}

#[test]
fn c7_ghosts_are_animated_and_upright_whichever_way_they_go() {
    let mut game = playing(RING);
    let (mut sprites, mut headings) = ([false; 4], [false; 4]);
    for _ in 0..100 {
        game.wait(0.1);
        let drawn = game.frame().drawn(&art::GHOST[0])[0];
        assert!(drawn.angle == 0.0 && drawn.size.y > 0.0);
        sprites[art::GHOST[0].iter().position(|&region| region == drawn.region).unwrap()] = true;
        headings[ghost(&game).walker.heading as usize] = true;
    }
    assert_eq!((sprites, headings), ([true; 4], [true; 4]));
}

#[test]
fn c8_a_ghost_follows_corners_turns_back_only_at_dead_ends_and_stays_out_of_its_base() {
    let mut game = playing(RING);
    let route = route(&mut game, 400).split_off(2);
    assert!(route.iter().all(|&cell| game.rules().round.level.maze.tiles[cell] == Tile::Floor));
    assert!(!route.iter().any(|cell| cell.y == 3 && (3..=5).contains(&cell.x)));
    let mut turned_at: Vec<IVec2> = route.windows(3).filter(|at| at[0] == at[2]).map(|at| at[1]).collect();
    turned_at.dedup();
    assert_eq!(turned_at, [ivec2(9, 3)]);
}

#[test]
fn c8_at_a_junction_half_the_choices_are_toward_clara_and_the_rest_at_random() {
    let mut game = playing(&["#### ######", "#.@     #?#", "####%####|#", "###########"]);
    let mut chosen = [0; 4];
    for _ in 0..1800 {
        put_ghost(&mut game, 4, 1, Direction::Up);
        game.tick();
        let way = ghost(&game).walker.heading;
        game.wait(0.1);
        assert_eq!(ghost(&game).walker.heading, way, "it chooses once");
        chosen[way as usize] += 1;
    }
    let [right, back, toward, on]: [i32; 4] = chosen;
    assert!((toward - 1200).abs() < 60 && (right - 300).abs() < 50 && (on - 300).abs() < 50, "{chosen:?}");
    assert_eq!(back, 0);
}

#[test]
fn c5_ghosts_cross_the_edges_too() {
    let mut game = playing(&["## ####", "##%#@.#", "## #?|#"]);
    assert_eq!(route(&mut game, 3), [ivec2(2, 0), ivec2(2, 2), ivec2(2, 1)]);
}

#[test]
fn c9_a_touch_kills_her_and_ends_the_game() {
    let mut game = playing(&["#.  @  |%?#"]);
    // From four tiles apart to under 0.6, at 5 tiles/s.
    assert_eq!(game.wait_until(1.0, |rules| rules.phase == Phase::Over), 82);
    game.hold_for(Key::Left, 2.0);
    assert_eq!(
        (clara(&game), game.heard("death"), &game.events[..]),
        (vec2(4.0, 0.0), 1, &[Event::Died][..])
    );
    let frame = game.frame();
    assert!(
        frame.shows(art::LADYBIRD_DEAD) && frame.drawn(&art::LADYBIRD).is_empty() && frame.says("Caught!")
    );
}

#[test]
fn c9_actors_that_meet_head_on_always_touch_also_across_an_edge() {
    for delay in 0..60 {
        let mut game = playing(&["  @ .   %   ", "############", "#?|#########"]);
        put_ghost(&mut game, 8, 0, Direction::Right);
        for _ in 0..delay {
            game.tick();
        }
        game.press(Key::Left);
        game.wait_until(1.0, |rules| rules.phase == Phase::Over);
        let apart = (clara(&game).x - ghost_at(&game).x).rem_euclid(12.0);
        assert!((0.5..0.601).contains(&apart), "{apart} after {delay} ticks");
    }
}

#[test]
fn c9_the_last_leaf_wins_the_level_on_the_tick_of_a_touch() {
    let outcome = |maze| {
        let mut game = playing(&[maze]);
        game.press(Key::Right);
        for _ in 0..9 {
            game.tick();
        }
        put_ghost(&mut game, 3, 0, Direction::Left);
        game.tick();
        (game.rules().phase, game.rules().levels_cleared)
    };
    assert_eq!(outcome("# @.   .|%?#"), (Phase::Over, 0));
    assert_eq!(outcome("# @.    |%?#"), (Phase::Ready, 1));
}

#[test]
fn c12_the_healer_and_the_ghost_wall_are_drawn_on_their_tiles() {
    let frame = playing(&["#.@#?#|#%#"]).frame();
    let [clara, healer, wall] =
        [&art::LADYBIRD[..], &[art::HEALER], &[art::GHOST_WALL]].map(|regions| frame.drawn(regions)[0]);
    let tile = vec2(wall.size.x, 0.0);
    assert!(healer.centre.distance(clara.centre + 2.0 * tile) < 0.2);
    assert!(wall.centre.distance(clara.centre + 4.0 * tile) < 0.2);
}
