//! Arcade mode.

use super::*;
use crate::base::TICK;
use crate::engine::rules::Rules;
use crate::games::clara::tactics::Personality;

/// A ladder of corridors, with the base at the bottom.
const GRID: &[&str] = &[
    "#####################",
    "#.                  #",
    "# ### ### # ### ### #",
    "#         @         #",
    "# ### ### # ### ### #",
    "#                   #",
    "##########|##########",
    "########%%?%%########",
];

fn arcade(rows: &[&str]) -> ClaraHarness {
    playing_in(Ruleset::Arcade, rows)
}

fn is_scattering(rules: &Clara) -> bool {
    rules.round.tactics.as_ref().unwrap().is_scattering
}

/// The direction that a ghost with this personality takes from a junction, while the ghosts chase.
fn choice(personality: Personality, at: (i32, i32), heading: Direction, clara_faces: Direction) -> Direction {
    let mut game = arcade(GRID);
    let round = &mut game.rules_mut().round;
    while round.tactics.as_mut().is_some_and(|tactics| !tactics.tick()) {}
    round.clara.walker.heading = clara_faces;
    // The chaser waits to the right of Clara.
    put_ghost(&mut game, 15, 3, Direction::Left);
    let round = &mut game.rules_mut().round;
    round.ghosts[personality as usize].walker = Walker::new(at.into(), heading, round.level.maze.size());
    game.tick();
    game.rules().round.ghosts[personality as usize].walker.heading
}

#[test]
fn each_personality_hunts_in_its_own_way() {
    use Direction::*;
    assert_eq!([Left, Right].map(|faces| choice(Personality::Chaser, (11, 1), Left, faces)), [Down, Down]);
    assert_eq!([Left, Right].map(|faces| choice(Personality::Ambusher, (5, 1), Right, faces)), [Down, Right]);
    assert_eq!(choice(Personality::Flanker, (9, 1), Left, Right), Left, "it makes for her far side");
    assert_eq!(choice(Personality::Shy, (1, 3), Up, Right), Right, "it comes from afar");
    assert_eq!(choice(Personality::Shy, (5, 3), Right, Right), Down, "and then thinks better of it");
}

#[test]
fn ghosts_scatter_to_their_corners_for_seven_seconds_and_chase_for_twenty() {
    let mut game = arcade(GRID);
    let mut nearest = [f32::MAX; 4];
    while is_scattering(game.rules()) {
        game.tick();
        let corners = [vec2(19.0, 1.0), vec2(1.0, 1.0), vec2(19.0, 5.0), vec2(1.0, 5.0)];
        for ((ghost, corner), nearest) in game.rules().round.ghosts.iter().zip(corners).zip(&mut nearest) {
            *nearest = nearest.min(ghost.walker.position.now().distance(corner));
        }
    }
    assert!(nearest.iter().all(|&gap| gap < 0.1), "{nearest:?}");

    let mut game = arcade(&["#@$.#% ?|#"]);
    assert_eq!(game.wait_until(8.0, |rules| !is_scattering(rules)), 7 * 120);
    assert_eq!(game.wait_until(21.0, is_scattering), 20 * 120);
}

#[test]
fn she_has_three_lives_and_what_is_eaten_stays_eaten() {
    let mut game = arcade(&["#.#####", "#.@. |%?#"]);
    game.tap(Key::Right);
    for lives in [2, 1] {
        game.wait_until(4.0, |rules| rules.lives == lives);
        assert!(game.rules().phase == Phase::Ready && game.frame().shows(art::LADYBIRD_DEAD));
        game.wait_until(4.0, |rules| rules.phase == Phase::Playing);
        assert_eq!((clara(&game), ghost_at(&game)), (vec2(2.0, 1.0), vec2(6.0, 1.0)));
        assert_eq!((game.rules().scores[0], game.rules().round.leaves_left, game.heard("intro")), (10, 2, 1));
    }
    game.wait_until(4.0, |rules| rules.phase == Phase::Over);
    assert_eq!((game.rules().snapshot().lives, game.heard("death")), (Some(0), 3));
}

#[test]
fn a_life_or_a_level_that_ends_in_a_scare_is_followed_by_normal_ghosts() {
    for ends_in_death in [true, false] {
        let mut game = arcade(&["#@$  .#%%?|#"]);
        game.hold_for(Key::Right, 0.2);
        assert_eq!(game.rules().round.ghosts[1].state, State::Scared);
        if ends_in_death {
            put_ghost(&mut game, 2, 0, Direction::Left);
            game.rules_mut().round.ghosts[0].state = State::Normal;
        }
        game.wait_until(1.0, |rules| rules.phase == Phase::Ready);
        game.wait_until(4.0, |rules| rules.phase == Phase::Playing);
        let round = &game.rules().round;
        assert!(round.ghosts.iter().all(|ghost| ghost.state == State::Normal) && !round.scare.is_running());
        assert_eq!(game.rules().lives, if ends_in_death { 2 } else { 3 });
    }
}

#[test]
fn each_level_is_faster_with_a_shorter_scare_but_only_in_arcade_mode() {
    let tuning = |ruleset, level| {
        let mut game = built_in_at(ruleset, level, 1);
        game.wait(JINGLE_SECONDS);
        game.tap(Key::Left);
        let round = &game.rules().round;
        let speed = |walker: &Walker| (walker.position.step().length() / TICK * 10.0).round() / 10.0;
        (speed(&round.clara.walker), speed(&round.ghosts[0].walker), round.scare_seconds)
    };
    assert_eq!([0, 8, 80].map(|level| tuning(Ruleset::Classic, level)), [(6.0, 5.0, 5.0); 3]);
    assert_eq!(
        [0, 8, 80].map(|level| tuning(Ruleset::Arcade, level)),
        [(6.0, 5.0, 5.0), (7.7, 6.4, 2.2), (8.1, 6.8, 2.0)]
    );
}
