//! A bot that goes for the best meal among the ways that leave her somewhere to run.

use glam::IVec2;

use super::ghost::{DEAD_SPEED, Ghost, State};
use super::level::Food;
use super::maze::Tile;
use super::round::Round;
use super::rules::Clara;
use crate::base::{Direction, Distances, Grid};
use crate::engine::rules::{Bot, Phase};
use crate::input::{Action, Input};

/// A way is safe if it leads to somewhere that no ghost can get to for this long, in seconds.
const HORIZON: f32 = 2.3;
/// She wants to be on a tile this long before a ghost could be, in seconds.
const HEAD_START: f32 = 0.18;
const GHOSTS_WATCHED: usize = 8;
/// In leaves.
const SCARED_GHOST_WORTH: f32 = 12.0;
const MUSHROOM_WORTH: f32 = 5.0;
/// A mushroom is saved until a ghost is this near to her, in steps.
const MUSHROOM_RANGE: u16 = 5;
/// How fast she expects to close on a fleeing ghost, in tiles/s.
const CLOSING_SPEED: f32 = 3.0;

#[derive(Default)]
pub struct Forager {
    held: Input,
}

impl Bot<Clara> for Forager {
    fn input(&mut self, rules: &Clara) -> Input {
        if rules.phase != Phase::Playing {
            self.held = Input::default();
        } else if rules.round.clara.walker.is_about_to_choose(rules.round.clara.speed) {
            self.held =
                best_way(&rules.round).map_or(Input::default(), |way| Input::holding(Action::toward(way)));
        }
        self.held
    }
}

fn best_way(round: &Round) -> Option<Direction> {
    let (maze, here) = (&round.level.maze, round.clara.walker.ahead().0);
    let (danger, worth) = (danger(round), worth(round));
    let prospect = |way: Direction| {
        let in_time = |cell, steps| f32::from(steps + 1) / round.clara.speed + HEAD_START < danger[cell];
        let first = here + way.step();
        if !in_time(first, 0) {
            return (danger[first] - HORIZON, 0.0);
        }
        let open = |cell, steps| cell != here && maze.tiles[cell].admits_clara() && in_time(cell, steps);
        let (mut safety, mut meal) = (0.0_f32, 0.0_f32);
        for (cell, steps) in Distances::limited(maze.size(), [first], open).reached() {
            let refuge = round.food[cell] == Some(Food::Mushroom);
            safety = safety.max(if refuge { HORIZON } else { danger[cell].min(HORIZON) });
            meal = meal.max(worth[cell] / f32::from(steps + 1));
        }
        (safety, meal)
    };
    let ways = Direction::ALL.into_iter().filter(|&way| maze.lets_clara(here, way));
    let prospects = ways.map(|way| (way, prospect(way)));
    prospects.max_by(|(_, a), (_, b)| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(way, _)| way)
}

/// For each tile, the seconds until a ghost that can kill could be on it.
fn danger(round: &Round) -> Grid<f32> {
    let maze = &round.level.maze;
    let mut nearest: Vec<&Ghost> = round.ghosts.iter().collect();
    nearest.sort_by_key(|ghost| round.to_clara.at(ghost.walker.cell()).unwrap_or(u16::MAX));
    let mut danger = Grid::from_fn(maze.size(), |_| f32::INFINITY);
    for ghost in nearest.into_iter().take(GHOSTS_WATCHED) {
        let harmless_for = if ghost.state == State::Scared { round.scare.seconds_left() } else { 0.0 };
        let (routes, delay) = routes(round, ghost);
        let here = (!matches!(ghost.state, State::Dead { .. })).then_some((ghost.walker.cell(), 0));
        for (cell, steps) in routes.reached().chain(here) {
            danger[cell] =
                danger[cell].min((delay + f32::from(steps) / ghost.hunting_speed()).max(harmless_for));
        }
    }
    danger
}

/// Where the ghost can go, and the seconds until it sets off.
fn routes(round: &Round, ghost: &Ghost) -> (Distances, f32) {
    let maze = &round.level.maze;
    let open = |cell| maze.tiles[cell].admits_ghosts();
    let (next, gap) = ghost.walker.ahead();
    if matches!(ghost.state, State::Dead { .. }) {
        let steps = maze.to_healer.at(next).map_or(f32::INFINITY, f32::from);
        return (Distances::new(maze.size(), maze.cells_of(Tile::Healer), open), steps / DEAD_SPEED);
    }
    let back = ghost.walker.heading.opposite();
    let goes_on = ghost.state == State::Normal
        && Direction::ALL.into_iter().any(|way| way != back && maze.lets_roam(next, way));
    let shunned: Option<IVec2> = maze.next(next, back).filter(|_| goes_on);
    let open = |cell, steps| open(cell) && !(steps == 1 && Some(cell) == shunned);
    (Distances::limited(maze.size(), [next], open), gap / ghost.hunting_speed())
}

/// What she gains on each tile, in leaves.
fn worth(round: &Round) -> Grid<f32> {
    let steps_to = |ghost: &Ghost| round.to_clara.at(ghost.walker.cell()).unwrap_or(u16::MAX);
    let hunted =
        (round.ghosts.iter()).any(|ghost| ghost.state == State::Normal && steps_to(ghost) <= MUSHROOM_RANGE);
    let mut worth = Grid::from_fn(round.food.size(), |cell| match round.food[cell] {
        Some(Food::Leaf) => 1.0,
        Some(Food::Mushroom) if hunted => MUSHROOM_WORTH,
        _ => 0.0,
    });
    for ghost in round.ghosts.iter().filter(|ghost| ghost.state == State::Scared) {
        if f32::from(steps_to(ghost)) < CLOSING_SPEED * round.scare.seconds_left() {
            worth[ghost.walker.ahead().0] = SCARED_GHOST_WORTH;
        }
    }
    worth
}
