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

fn eat_a_mushroom(wood: &mut Wood) {
    let score = wood.rules().score;
    wood.press(Key::Right);
    wood.wait_until(2.0, |rules| rules.score > score);
    wood.release(Key::Right);
}

fn catch_the_ghost(wood: &mut Wood) {
    let cell = wood.rules().round.clara.walker.cell();
    put_ghost(wood, cell.x, cell.y, Direction::Right);
    wood.tick();
    assert!(is_dead(ghost(wood)));
}

fn ghost_points(wood: &Wood) -> Vec<u32> {
    let points =
        |event: &Event| if let Event::GhostEaten { points, .. } = *event { Some(points) } else { None };
    wood.events.iter().filter_map(points).collect()
}

#[test]
fn c10_a_mushroom_scores_fifty_and_scares_for_five_seconds() {
    let mut wood = playing(&["#.@$#%  ?|#"]);
    eat_a_mushroom(&mut wood);
    assert_eq!((wood.rules().score, wood.heard("mushroom"), ghost(&wood).state), (50, 1, State::Scared));
    assert_eq!(wood.wait_until(6.0, |rules| rules.round.ghosts[0].state == State::Normal), 600);
}

#[test]
fn scared_ghosts_warn_for_the_last_second_and_a_half() {
    let mut wood = playing(APART);
    eat_a_mushroom(&mut wood);
    eat_a_mushroom(&mut wood);
    wood.wait(3.49);
    assert_eq!(wood.heard("warning"), 0);
    wood.tick();
    assert_eq!((wood.heard("warning"), wood.rules().round.scare.seconds_left()), (1, 1.5));
}

#[test]
fn c10_another_mushroom_restarts_the_time() {
    let mut wood = playing(APART);
    eat_a_mushroom(&mut wood);
    eat_a_mushroom(&mut wood);
    assert_eq!(wood.wait_until(11.0, |rules| rules.round.ghosts[0].state == State::Normal), 600);
}

#[test]
fn c10_a_mushroom_scares_a_ghost_that_touches_her_on_that_tick() {
    let mut wood = playing(APART);
    wood.press(Key::Right);
    (0..9).for_each(|_| wood.tick());
    assert_eq!(wood.rules().score, 0);
    put_ghost(&mut wood, 2, 1, Direction::Left);
    wood.tick();
    assert_eq!((wood.rules().phase, wood.rules().score), (Phase::Playing, 250));
}

#[test]
fn c10_a_scared_ghost_turns_tail_and_flees_more_slowly() {
    let mut wood = playing(&["#.@$  %            #?|#"]);
    put_ghost(&mut wood, 7, 0, Direction::Left);
    eat_a_mushroom(&mut wood);
    let from = ghost_at(&wood).x;
    wood.wait(1.0);
    assert!((ghost_at(&wood).x - from - 3.5).abs() < 1e-4);
}

#[test]
fn c10_at_a_junction_a_scared_ghost_never_goes_toward_her() {
    let mut wood = playing(&["#.@$          #?|#", "###########%######", "##################"]);
    eat_a_mushroom(&mut wood);
    for _ in 0..40 {
        put_ghost(&mut wood, 11, 0, Direction::Up);
        wood.tick();
        assert_eq!(ghost(&wood).walker.heading, Direction::Right);
    }
}

#[test]
fn c10_c11_scared_and_dead_ghosts_have_their_own_frames_and_effects() {
    let looks = |wood: &mut Wood, regions: &[_]| {
        let mut seen = Vec::new();
        for _ in 0..8 {
            wood.wait(0.1);
            let frame = wood.frame();
            assert!(frame.drawn(art::GHOST.as_flattened()).is_empty());
            seen.extend(frame.drawn(regions));
        }
        assert!(regions.iter().all(|&region| seen.iter().any(|drawn| drawn.region == region)));
        (seen.iter().all(|drawn| drawn.scared), seen.iter().all(|drawn| drawn.dead))
    };
    let mut wood = playing(APART);
    eat_a_mushroom(&mut wood);
    assert_eq!(looks(&mut wood, &art::GHOST_SCARED), (true, false));
    catch_the_ghost(&mut wood);
    assert_eq!(looks(&mut wood, &art::GHOST_DEAD), (false, true));
}

#[test]
fn c11_a_dead_ghost_goes_home_by_the_shortest_way_revives_and_leaves_the_base() {
    let mut wood = playing(LANE);
    eat_a_mushroom(&mut wood);
    catch_the_ghost(&mut wood);
    assert_eq!(wood.heard("ghost-eaten"), 1);
    // Seventeen tiles at 8 tiles/s.
    assert_eq!(wood.wait_until(3.0, |rules| !is_dead(&rules.round.ghosts[0])), 255);
    assert!(wood.rules().round.scare.is_running());
    assert_eq!((ghost_at(&wood), ghost(&wood).state), (vec2(3.0, 1.0), State::Normal));
    wood.wait(0.6);
    assert_eq!(ghost_at(&wood), vec2(4.0, 3.0));
}

#[test]
fn c11_it_takes_the_nearest_healer_also_across_an_edge_and_stays_dead_for_a_second() {
    let mut wood = playing(&[" @$   ?  %    ? ", "###.############", "#|##############"]);
    eat_a_mushroom(&mut wood);
    put_ghost(&mut wood, 1, 0, Direction::Left);
    wood.rules_mut().round.clara.walker = ghost(&wood).walker.clone();
    wood.tick();
    assert_eq!(wood.wait_until(3.0, |rules| !is_dead(&rules.round.ghosts[0])), 120);
    assert_eq!(ghost_at(&wood), vec2(14.0, 0.0));
}

#[test]
fn c11_with_no_way_to_a_healer_it_stays_dead_and_harmless_through_mushrooms_and_the_end_of_the_scare() {
    let mut wood = playing(APART);
    eat_a_mushroom(&mut wood);
    catch_the_ghost(&mut wood);
    eat_a_mushroom(&mut wood);
    assert!(is_dead(ghost(&wood)));
    wood.wait(6.0);
    wood.hold_for(Key::Left, 2.0);
    assert_eq!((is_dead(ghost(&wood)), wood.rules().phase, wood.rules().score), (true, Phase::Playing, 300));
    assert!(clara(&wood).x < ghost_at(&wood).x, "she has walked through it");
}

#[test]
fn c11_ghosts_in_one_scare_double_in_worth_up_to_1600_and_the_next_scare_starts_again() {
    let mut wood = playing(&["#.  $@$ %%%%%#?|%#"]);
    eat_a_mushroom(&mut wood);
    wood.wait(6.0);
    wood.hold_for(Key::Left, 1.35);
    wood.rules_mut().round.ghosts.reverse();
    catch_the_ghost(&mut wood);
    assert_eq!(ghost_points(&wood), [200, 400, 800, 1600, 1600, 200]);
    assert_eq!(wood.rules().score, 4900);
}

#[test]
fn a_level_that_is_cleared_in_a_scare_is_followed_by_normal_ghosts() {
    let mut wood = playing(&["#@$.#%?|#"]);
    eat_a_mushroom(&mut wood);
    wood.wait_until(1.0, |rules| rules.levels_cleared == 1);
    assert_eq!((ghost(&wood).state, wood.rules().round.scare.is_running()), (State::Normal, false));
}
