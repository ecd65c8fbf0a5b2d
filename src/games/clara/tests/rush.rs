//! Rush's rules, R1 to R9.

use glam::IVec2;

use super::*;
use crate::base::{Distances, ticks};
use crate::engine::rules::{MedalTier, Rules};
use crate::games::clara::level::Food;
use crate::games::clara::maze::Tile;
use crate::games::clara::rush::event::Event;
use crate::games::clara::rush::halves::{HALVES, Halves, Side};
use crate::games::clara::rush::train::MAX_LENGTH;
use crate::input::{Action, Input};

pub type RushHarness = Harness<RushView, RushBot>;

/// The loop round the edge of the left half and the right, clockwise from the start.
const LAP: [(Direction, i32); 6] = [
    (Direction::Left, 13),
    (Direction::Up, 8),
    (Direction::Right, 26),
    (Direction::Down, 8),
    (Direction::Left, 10),
    (Direction::Left, 3),
];

/// Long Lane on both sides, just after the jingle. The den's door is a tree, so that no hunter comes out.
pub fn rush() -> RushHarness {
    let halves = Halves::new([0, 0]);
    let mut symbols = halves.level();
    symbols.maze.tiles[ivec2(14, 6)] = Tile::Tree;
    let maze = &symbols.maze;
    symbols.maze = maze::Maze::new(maze.tiles.clone(), maze.clara_start, maze.ghost_starts.clone());
    let mut rules = Rush::on(halves, seeded(1));
    rules.round.level = symbols.into();
    let mut game = Harness::new(&GAME, rules);
    game.wait(JINGLE_SECONDS);
    game
}

fn cell(game: &RushHarness) -> IVec2 {
    game.rules().round.clara.walker.cell()
}

/// Holds each direction until Clara has entered that many tiles.
fn walk(game: &mut RushHarness, legs: &[(Direction, i32)]) {
    for &(way, tiles) in legs {
        let goal = cell(game) + way.step() * tiles;
        let has_arrived = (0..ticks(6.0)).any(|_| {
            game.tick_input(Input::holding(Action::toward(way)));
            cell(game) == goal
        });
        assert!(has_arrived, "{way:?} to {goal}");
    }
}

/// Clara at the start again, with no food left and a train of `length` behind her.
pub fn with_train(length: usize) -> RushHarness {
    let mut game = rush();
    let rules = game.rules_mut();
    rules.round.food = crate::base::Grid::from_fn(rules.round.food.size(), |_| None);
    let beside_the_lap =
        (1..=27).flat_map(|x| [ivec2(x, 0), ivec2(x, 2)]).chain((2..=13).map(|x| ivec2(x, 10)));
    rules.sleepers = beside_the_lap.take(length).collect();
    walk(&mut game, &LAP);
    walk(&mut game, &LAP);
    game
}

pub fn feed_mushroom(game: &mut RushHarness) {
    let cell = cell(game);
    game.rules_mut().round.food[cell] = Some(Food::Mushroom);
    game.wait_until(0.02, |rules| rules.round.scare.is_running());
}

#[test]
fn r1_the_run_ends_after_five_minutes_however_often_clara_is_caught() {
    let mut game = Harness::<RushView, RushBot>::new(&GAME, Rush::new(seeded(1)));
    assert_eq!(game.wait_until(400.0, |rules| rules.phase.is_finished()), ticks(JINGLE_SECONDS + 300.0));
    assert!(game.rules().catches > 5);
    assert_eq!((game.heard("countdown"), game.heard("time-up"), game.music()), (10, 1, None));
}

#[test]
fn r2_every_pair_of_halves_is_one_maze_with_no_dead_end_and_no_mushroom_in_the_way() {
    for pair in (0..HALVES.len()).flat_map(|left| (0..HALVES.len()).map(move |right| [left, right])) {
        let halves = Halves::new(pair);
        let (level, maze) = (halves.level(), halves.level().maze);
        let is_path = |cell| maze.tiles[cell].admits_clara() && !maze.base.reaches(cell);
        let is_plain = |cell| is_path(cell) && level.food[cell] != Some(Food::Mushroom);
        let reach = Distances::new(maze.size(), [maze.clara_start], is_plain);
        for (cell, _) in maze.tiles.cells().filter(|&(cell, _)| is_path(cell)) {
            let ways = Direction::ALL.iter().filter(|way| is_path(cell + way.step())).count();
            assert!(ways >= 2 && reach.reaches(cell) == is_plain(cell), "{pair:?} at {cell}");
        }
        for side in Side::BOTH {
            let is_leaf = |cell| level.food[cell] == Some(Food::Leaf);
            let by_a_leaf = |bed: &IVec2| Direction::ALL.iter().any(|way| is_leaf(*bed + way.step()));
            assert_eq!(halves.sleepers(side).filter(by_a_leaf).count(), 12, "{pair:?}");
            assert_eq!(
                level.cells_of(Food::Mushroom).filter(|&cell| Side::of(cell) == Some(side)).count(),
                1
            );
            assert!(is_leaf(halves.berry_spot(side)));
        }
        assert_eq!(maze.openings().count(), 2);
    }
}

#[test]
fn r2_clearing_a_side_brings_a_berry_on_the_other_that_regrows_it() {
    use Direction::{Down, Left, Right, Up};
    let mut game = rush();
    walk(&mut game, &[(Left, 13), (Up, 4), (Right, 9)]);
    assert!(!game.frame().shows(art::BERRY));
    walk(&mut game, &[(Right, 1)]);
    assert_eq!(game.rules().ripe_berries().collect::<Vec<_>>(), [(ivec2(27, 7), Side::Left)]);
    walk(&mut game, &[(Right, 16)]);
    assert!(game.frame().shows(art::BERRY));
    let (before, score) = (game.rules().round.level.clone(), game.rules().score);
    walk(&mut game, &[(Down, 2)]);

    let Rush { round, sleepers, .. } = game.rules();
    let has_changed =
        |side: Side| side.cells().any(|cell| before.maze.tiles[cell] != round.level.maze.tiles[cell]);
    assert_eq!((Side::BOTH.map(has_changed), game.rules().score - score), ([true, false], 320));
    assert!(Side::Left.cells().all(|cell| round.food[cell] == round.level.food[cell]));
    assert_eq!(round.food[ivec2(20, 5)], None, "the other side stays eaten");
    assert_eq!(sleepers.iter().filter(|bed| bed.x < 12).count(), 12);
    assert_eq!(game.rules().ripe_berries().count(), 0);
}

#[test]
fn r2_r3_in_a_long_run_no_hunter_is_in_a_tree_and_no_follower_jumps() {
    let mut game = Harness::<RushView, RushBot>::new(&GAME, Rush::new(seeded(3)));
    for _ in 0..ticks(150.0) {
        game.bot_tick();
        let Rush { round, den, train, .. } = game.rules();
        let mut ghosts = round.ghosts.iter().chain(den.spirits.iter().map(|spirit| &spirit.ghost));
        assert!(ghosts.all(|ghost| round.level.maze.tiles[ghost.walker.cell()] != Tile::Tree));
        assert!(train.followers.iter().all(|follower| follower.position.step().length() < 0.15));
    }
    assert!(game.rules().berries > 5);
}

#[test]
fn r3_a_sleeper_wakes_as_clara_passes_and_the_train_holds_sixty() {
    let mut game = rush();
    walk(&mut game, &[(Direction::Left, 3)]);
    assert_eq!(game.rules().train.length(), 0);
    walk(&mut game, &[(Direction::Left, 2)]);
    assert_eq!((game.rules().train.length(), game.heard("wake")), (2, 2));
    let full = with_train(66);
    assert_eq!((full.rules().train.followers.len(), full.rules().sleepers.len()), (MAX_LENGTH, 6));
}

#[test]
fn r4_a_longer_train_follows_closer_and_catches_a_clara_who_stops_sooner() {
    let [short, long] = [5, 55].map(|length| {
        let mut game = with_train(length);
        walk(&mut game, &[(Direction::Left, 13)]);
        game.wait_until(2.0, |rules| rules.catches == 1)
    });
    assert!(short > ticks(1.0) && long < ticks(0.3), "{short} and {long} ticks");
}

#[test]
fn r4_the_longest_train_never_catches_a_clara_who_keeps_running_even_at_top_speed() {
    let mut game = with_train(MAX_LENGTH);
    game.rules_mut().speed.gain(180_490);
    game.rules_mut().round.food[ivec2(12, 9)] = Some(Food::Leaf);
    game.rules_mut().round.leaves_left += 1;
    walk(&mut game, &LAP);
    assert_eq!((game.rules().round.clara.speed, game.rules().catches), (12.0, 0));
}

#[test]
fn r4_r8_turning_back_into_the_train_costs_the_train_two_steps_of_speed_and_the_time() {
    let mut game = with_train(12);
    game.rules_mut().speed.gain(50_000);
    let (step, score) = (game.rules().speed.step(), game.rules().score);
    game.press(Key::Right);
    game.wait_until(0.5, |rules| rules.catches == 1);
    let clock = game.rules().clock.seconds_left();
    game.wait_until(4.0, |rules| rules.phase == Phase::Playing);
    let rules = game.rules();
    assert!((clock - rules.clock.seconds_left() - 3.2).abs() < 0.02);
    assert_eq!((rules.train.length(), rules.speed.step(), rules.score), (0, step - 2, score));
    assert_eq!(cell(&game), ivec2(14, 9));
}

#[test]
fn r5_one_mushroom_eats_the_longest_train_since_each_ghost_lengthens_the_scare() {
    let mut game = with_train(MAX_LENGTH);
    let living = game.frame().drawn(&art::SLEEPWALKER).len();
    assert_eq!(living, MAX_LENGTH + 1, "all of them, and the one on the sign");
    feed_mushroom(&mut game);
    let (score, clock) = (game.rules().score, game.rules().clock.seconds_left());
    let scared = game.frame().drawn(&art::GHOST_SCARED);
    assert!(scared.len() >= MAX_LENGTH && scared.iter().all(|drawn| drawn.effect == Some("ghost_scared")));
    game.bot_plays_until(15.0, |rules| rules.train.length() == 0);

    assert!(clock - game.rules().clock.seconds_left() > 6.0);
    assert_eq!(game.rules().score - score, 8 * (200 + 400 + 800) + 36 * 1600);
    assert!(game.rules().has_earned(MedalTier::Feat) && game.rules().has_earned(MedalTier::Beginner));
    assert!(game.frame().says("60 ghosts  +68800"));
}

#[test]
fn r5_an_eaten_follower_goes_to_the_healer_and_never_comes_back() {
    let mut game = Harness::<RushView, RushBot>::new(&GAME, Rush::new(seeded(1)));
    game.bot_plays_until(90.0, |rules| rules.den.spirits.len() > 5);
    assert!(game.frame().drawn(&art::GHOST_DEAD).iter().all(|drawn| drawn.effect == Some("ghost_dead")));
    let number = game.rules().den.spirits[5].number;
    game.bot_plays_until(5.0, |rules| rules.den.spirits.iter().all(|spirit| spirit.number != number));
    assert!(game.rules().train.followers.iter().all(|follower| follower.number != number));
}

#[test]
fn r5_a_train_that_is_not_eaten_in_four_seconds_is_dangerous_again() {
    let mut game = with_train(12);
    feed_mushroom(&mut game);
    assert_eq!(game.wait_until(5.0, |rules| rules.train_state() == State::Normal), ticks(4.0));
    assert_eq!(game.heard("warning"), 1);
    game.wait_until(6.0, |rules| rules.catches == 1);
}

#[test]
fn r6_every_ten_in_the_train_rouse_a_hunter_until_they_are_eaten() {
    assert_eq!([9, 10, 35].map(|length| with_train(length).rules().round.ghosts.len()), [1, 2, 4]);
    let mut game = with_train(10);
    assert!(game.events.contains(&Event::HunterRoused));
    feed_mushroom(&mut game);
    game.bot_plays_until(12.0, |rules| !rules.round.scare.is_running());
    assert_eq!((game.rules().train.length(), game.rules().round.ghosts.len()), (0, 1));
}

#[test]
fn r6_r7_points_raise_the_speed_up_to_a_top_step_and_speed_rouses_hunters() {
    for (points, step, speed, hunters) in [(0, 1, 6.9, 1), (17_990, 7, 8.511, 2), (180_490, 20, 12.0, 3)] {
        let mut game = rush();
        game.rules_mut().speed.gain(points);
        walk(&mut game, &[(Direction::Left, 4)]);
        let rules = game.rules();
        assert_eq!((rules.speed.step(), rules.round.ghosts.len()), (step, hunters));
        assert!((rules.round.clara.speed - speed).abs() < 0.001);
    }
}

#[test]
fn r9_the_score_is_noted_every_five_seconds_and_graphed_against_the_best_run() {
    let mut game = Harness::<RushView, RushBot>::new(&GAME, Rush::new(seeded(1)));
    game.settings.best_history = (1..=60).map(|note| 100 * note).collect();
    game.bot_plays(JINGLE_SECONDS + 10.0);
    let score = game.rules().score;
    assert_eq!(game.rules().score_history()[1..], [score]);
    assert!(game.frame().says(&format!("{:+}", i64::from(score) - 200)));
    game.wait(295.0);
    assert_eq!(game.rules().score_history().len(), 60);
    assert!(game.frame().says("This run") && game.frame().says("Best run"));
    game.settings.best_history.clear();
    assert!(game.frame().says("This run") && !game.frame().says("Best run"));
}
