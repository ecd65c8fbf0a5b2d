//! Arcade mode.

use super::*;
use crate::base::TICK;
use crate::engine::rules::Rules;
use crate::games::clara::temper::Temper;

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

fn arcade(rows: &[&str]) -> Wood {
    playing_in(Style::Arcade, rows)
}

fn is_scattering(rules: &Clara) -> bool {
    rules.round.tactics.as_ref().unwrap().is_scattering
}

/// The way that a ghost with this temper takes from a junction, while the ghosts chase.
fn choice(temper: Temper, at: (i32, i32), heading: Direction, clara_faces: Direction) -> Direction {
    let mut wood = arcade(GRID);
    let round = &mut wood.rules_mut().round;
    while round.tactics.as_mut().is_some_and(|tactics| !tactics.tick()) {}
    round.clara.walker.heading = clara_faces;
    // The chaser waits to the right of Clara.
    put_ghost(&mut wood, 15, 3, Direction::Left);
    let round = &mut wood.rules_mut().round;
    round.ghosts[temper as usize].walker = Walker::new(at.into(), heading, round.level.maze.size());
    wood.tick();
    wood.rules().round.ghosts[temper as usize].walker.heading
}

#[test]
fn each_temperament_hunts_in_its_own_way() {
    use Direction::*;
    assert_eq!([Left, Right].map(|faces| choice(Temper::Chaser, (11, 1), Left, faces)), [Down, Down]);
    assert_eq!([Left, Right].map(|faces| choice(Temper::Ambusher, (5, 1), Right, faces)), [Down, Right]);
    assert_eq!(choice(Temper::Flanker, (9, 1), Left, Right), Left, "it makes for her far side");
    assert_eq!(choice(Temper::Shy, (1, 3), Up, Right), Right, "it comes from afar");
    assert_eq!(choice(Temper::Shy, (5, 3), Right, Right), Down, "and then thinks better of it");
}

#[test]
fn ghosts_scatter_to_their_corners_for_seven_seconds_and_chase_for_twenty() {
    let mut wood = arcade(GRID);
    let mut nearest = [f32::MAX; 4];
    while is_scattering(wood.rules()) {
        wood.tick();
        let corners = [vec2(19.0, 1.0), vec2(1.0, 1.0), vec2(19.0, 5.0), vec2(1.0, 5.0)];
        for ((ghost, corner), nearest) in wood.rules().round.ghosts.iter().zip(corners).zip(&mut nearest) {
            *nearest = nearest.min(ghost.walker.position.now().distance(corner));
        }
    }
    assert!(nearest.iter().all(|&gap| gap < 0.1), "{nearest:?}");

    let mut wood = arcade(&["#@$.#% ?|#"]);
    assert_eq!(wood.wait_until(8.0, |rules| !is_scattering(rules)), 7 * 120);
    assert_eq!(wood.wait_until(21.0, is_scattering), 20 * 120);
}

#[test]
fn she_has_three_lives_and_what_is_eaten_stays_eaten() {
    let mut wood = arcade(&["#.#####", "#.@. |%?#"]);
    wood.tap(Key::Right);
    for lives in [2, 1] {
        wood.wait_until(4.0, |rules| rules.lives == lives);
        assert!(wood.rules().phase == Phase::Ready && wood.frame().shows(art::LADYBIRD_DEAD));
        wood.wait_until(4.0, |rules| rules.phase == Phase::Playing);
        assert_eq!((clara(&wood), ghost_at(&wood)), (vec2(2.0, 1.0), vec2(6.0, 1.0)));
        assert_eq!((wood.rules().score, wood.rules().round.leaves_left, wood.heard("intro")), (10, 2, 1));
    }
    wood.wait_until(4.0, |rules| rules.phase == Phase::Over);
    assert_eq!((wood.rules().snapshot().lives, wood.heard("death")), (Some(0), 3));
}

#[test]
fn a_life_or_a_level_that_ends_in_a_scare_is_followed_by_normal_ghosts() {
    for ends_in_death in [true, false] {
        let mut wood = arcade(&["#@$  .#%%?|#"]);
        wood.hold_for(Key::Right, 0.2);
        assert_eq!(wood.rules().round.ghosts[1].state, State::Scared);
        if ends_in_death {
            put_ghost(&mut wood, 2, 0, Direction::Left);
            wood.rules_mut().round.ghosts[0].state = State::Normal;
        }
        wood.wait_until(1.0, |rules| rules.phase == Phase::Ready);
        wood.wait_until(4.0, |rules| rules.phase == Phase::Playing);
        let round = &wood.rules().round;
        assert!(round.ghosts.iter().all(|ghost| ghost.state == State::Normal) && !round.scare.is_running());
        assert_eq!(wood.rules().lives, if ends_in_death { 2 } else { 3 });
    }
}

#[test]
fn each_level_is_faster_with_a_shorter_scare_but_only_in_arcade_mode() {
    let pace = |style, level| {
        let mut wood = shipped(style, level, 1);
        wood.wait(JINGLE_SECONDS);
        wood.tap(Key::Left);
        let round = &wood.rules().round;
        let speed = |walker: &Walker| (walker.position.step().length() / TICK * 10.0).round() / 10.0;
        (speed(&round.clara.walker), speed(&round.ghosts[0].walker), round.scare_seconds)
    };
    assert_eq!([0, 8, 80].map(|level| pace(Style::Classic, level)), [(6.0, 5.0, 5.0); 3]);
    assert_eq!(
        [0, 8, 80].map(|level| pace(Style::Arcade, level)),
        [(6.0, 5.0, 5.0), (7.7, 6.4, 2.2), (8.1, 6.8, 2.0)]
    );
}
