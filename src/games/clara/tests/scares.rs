//! Mushrooms, and what they do to ghosts.

use super::*;

/// Clara has two mushrooms to herself, and the ghost has a long hall with a healer at its end.
const APART: &[&str] = &["#.#########", "#@$    $###", "###########", "#%      |?#", "###########"];
/// The ghost's base is two corners away.
const LANE: &[&str] = &[
    "############",
    "#.#?%#######",
    "# ##|#######",
    "# ##      ##",
    "# ####### ##",
    "#@$    $  ##",
    "############",
];

fn eat_a_mushroom(game: &mut ClaraHarness) {
    let score = game.rules().scores[0];
    game.press(Key::Right);
    game.wait_until(2.0, |rules| rules.scores[0] > score);
    game.release(Key::Right);
}

fn catch_the_ghost(game: &mut ClaraHarness) {
    let cell = game.rules().round.clara.walker.cell();
    put_ghost(game, cell.x, cell.y, Direction::Right);
    game.tick();
    assert!(is_dead(ghost(game)));
}

fn ghost_points(game: &ClaraHarness) -> Vec<u32> {
    let points =
        |event: &Event| if let Event::GhostEaten { points, .. } = *event { Some(points) } else { None };
    game.events.iter().filter_map(points).collect()
}

#[test]
fn c10_a_mushroom_scores_fifty_and_scares_for_five_seconds() {
    let mut game = playing(&["#.@$#%  ?|#"]);
    eat_a_mushroom(&mut game);
    assert_eq!((game.rules().scores[0], game.heard("mushroom"), ghost(&game).state), (50, 1, State::Scared));
    assert_eq!(game.wait_until(6.0, |rules| rules.round.ghosts[0].state == State::Normal), 600);
}

#[test]
fn scared_ghosts_warn_for_the_last_second_and_a_half() {
    let mut game = playing(APART);
    eat_a_mushroom(&mut game);
    eat_a_mushroom(&mut game);
    game.wait(3.49);
    assert_eq!(game.heard("warning"), 0);
    game.tick();
    assert_eq!((game.heard("warning"), game.rules().round.scare.seconds_left()), (1, 1.5));
}

#[test]
fn c10_another_mushroom_restarts_the_time() {
    let mut game = playing(APART);
    eat_a_mushroom(&mut game);
    eat_a_mushroom(&mut game);
    assert_eq!(game.wait_until(11.0, |rules| rules.round.ghosts[0].state == State::Normal), 600);
}

#[test]
fn c10_a_mushroom_scares_a_ghost_that_touches_her_on_that_tick() {
    let mut game = playing(APART);
    game.press(Key::Right);
    for _ in 0..9 {
        game.tick();
    }
    assert_eq!(game.rules().scores[0], 0);
    put_ghost(&mut game, 2, 1, Direction::Left);
    game.tick();
    assert_eq!((game.rules().phase, game.rules().scores[0]), (Phase::Playing, 250));
}

#[test]
fn c10_a_scared_ghost_turns_tail_and_flees_more_slowly() {
    let mut game = playing(&["#.@$  %            #?|#"]);
    put_ghost(&mut game, 7, 0, Direction::Left);
    eat_a_mushroom(&mut game);
    let from = ghost_at(&game).x;
    game.wait(1.0);
    assert!((ghost_at(&game).x - from - 3.5).abs() < 1e-4);
}

#[test]
fn c10_at_a_junction_a_scared_ghost_never_goes_toward_her() {
    let mut game = playing(&["#.@$          #?|#", "###########%######", "##################"]);
    eat_a_mushroom(&mut game);
    for _ in 0..40 {
        put_ghost(&mut game, 11, 0, Direction::Up);
        game.tick();
        assert_eq!(ghost(&game).walker.heading, Direction::Right);
    }
}

#[test]
fn c10_c11_scared_and_dead_ghosts_have_their_own_sprites_and_effects() {
    let looks = |game: &mut ClaraHarness, regions: &[_]| {
        let mut seen = Vec::new();
        for _ in 0..8 {
            game.wait(0.1);
            let frame = game.frame();
            assert!(frame.drawn(art::GHOST.as_flattened()).is_empty());
            seen.extend(frame.drawn(regions));
        }
        assert!(regions.iter().all(|&region| seen.iter().any(|drawn| drawn.region == region)));
        assert!(seen.iter().all(|drawn| drawn.effect == seen[0].effect));
        seen[0].effect
    };
    let mut game = playing(APART);
    eat_a_mushroom(&mut game);
    assert_eq!(looks(&mut game, &art::GHOST_SCARED), Some("ghost_scared"));
    catch_the_ghost(&mut game);
    assert_eq!(looks(&mut game, &art::GHOST_DEAD), Some("ghost_dead"));
}

#[test]
fn c11_a_dead_ghost_goes_home_by_the_shortest_way_revives_and_leaves_the_base() {
    let mut game = playing(LANE);
    eat_a_mushroom(&mut game);
    catch_the_ghost(&mut game);
    assert_eq!(game.heard("ghost-eaten"), 1);
    // Seventeen tiles at 8 tiles/s.
    assert_eq!(game.wait_until(3.0, |rules| !is_dead(&rules.round.ghosts[0])), 255);
    assert!(game.rules().round.scare.is_running());
    assert_eq!((ghost_at(&game), ghost(&game).state), (vec2(3.0, 1.0), State::Normal));
    game.wait(0.6);
    assert_eq!(ghost_at(&game), vec2(4.0, 3.0));
}

#[test]
fn c11_a_dead_ghost_takes_the_nearest_healer_also_across_an_edge_and_stays_dead_for_a_second() {
    let mut game = playing(&[" @$   ?  %    ? ", "###.############", "#|##############"]);
    eat_a_mushroom(&mut game);
    put_ghost(&mut game, 1, 0, Direction::Left);
    game.rules_mut().round.clara.walker = ghost(&game).walker.clone();
    game.tick();
    assert_eq!(game.wait_until(3.0, |rules| !is_dead(&rules.round.ghosts[0])), 120);
    assert_eq!(ghost_at(&game), vec2(14.0, 0.0));
}

#[test]
fn c11_with_no_way_to_a_healer_a_ghost_stays_dead_and_harmless_through_mushrooms_and_the_end_of_the_scare() {
    let mut game = playing(APART);
    eat_a_mushroom(&mut game);
    catch_the_ghost(&mut game);
    eat_a_mushroom(&mut game);
    assert!(is_dead(ghost(&game)));
    game.wait(6.0);
    game.hold_for(Key::Left, 2.0);
    assert_eq!(
        (is_dead(ghost(&game)), game.rules().phase, game.rules().scores[0]),
        (true, Phase::Playing, 300)
    );
    assert!(clara(&game).x < ghost_at(&game).x, "she has walked through it");
}

#[test]
fn c11_ghosts_in_one_scare_double_in_worth_up_to_1600_and_the_next_scare_starts_again() {
    let mut game = playing(&["#.  $@$ %%%%%#?|%#"]);
    eat_a_mushroom(&mut game);
    game.wait(6.0);
    game.hold_for(Key::Left, 1.35);
    game.rules_mut().round.ghosts.reverse();
    catch_the_ghost(&mut game);
    assert_eq!(ghost_points(&game), [200, 400, 800, 1600, 1600, 200]);
    assert_eq!(game.rules().scores[0], 4900);
}

#[test]
fn a_level_that_is_cleared_in_a_scare_is_followed_by_normal_ghosts() {
    let mut game = playing(&["#@$.#%?|#"]);
    eat_a_mushroom(&mut game);
    game.wait_until(1.0, |rules| rules.levels_cleared == 1);
    assert_eq!((ghost(&game).state, game.rules().round.scare.is_running()), (State::Normal, false));
}

#[test]
fn the_score_and_the_level_stop_at_the_top() {
    let mut game = playing(&["#@$%%%%.#|?#"]);
    game.rules_mut().scores[0] = u32::MAX - 1;
    game.rules_mut().levels_cleared = u32::MAX;
    game.hold_for(Key::Right, 2.0);
    assert_eq!(["mushroom", "ghost-eaten", "leaf", "intro"].map(|name| game.heard(name) > 0), [true; 4]);
    assert_eq!((game.rules().scores[0], game.rules().level_number()), (u32::MAX, u32::MAX));
    assert!(game.frame().says("4294967295"));
}
