//! A bot that heads for the best food among the directions that leave Clara an escape. As a ghost, it hunts her.

use glam::IVec2;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::duel::STEERED_GHOST;
use super::ghost::{DEAD_SPEED, Ghost, State};
use super::level::Food;
use super::maze::Tile;
use super::round::Round;
use super::rules::Clara;
use crate::base::{Direction, Distances, Grid, Random};
use crate::engine::rules::{Bot, Phase};
use crate::input::{Action, Input};

/// A direction is safe if it leads to a tile that no ghost can reach for this long.
const SAFE_SECONDS: f32 = 2.3;
/// Clara must reach a tile this long before a ghost could.
const MARGIN_SECONDS: f32 = 0.18;
/// Only the nearest ghosts count, since each costs a search of the maze.
const MAX_GHOSTS_WATCHED: usize = 8;
/// Rewards, in leaves.
const SCARED_GHOST_REWARD: f32 = 12.0;
const MUSHROOM_REWARD: f32 = 5.0;
/// A mushroom is saved until a ghost is within this many steps.
const MUSHROOM_RANGE_STEPS: u16 = 5;
/// How fast Clara is expected to gain on a fleeing ghost, in tiles/s.
const CLOSING_SPEED: f32 = 3.0;

/// The chance that the bot's ghost takes a turning at random, as a person who guesses at Clara's plan does.
const GUESS_CHANCE: f64 = 0.25;

#[derive(Default)]
pub struct ClaraBot {
    held: Input,
}

impl Bot<Clara> for ClaraBot {
    fn input(&mut self, rules: &Clara, seat: usize, random: &mut Random) -> Input {
        let (round, ghost) = (&rules.round, &rules.round.ghosts[STEERED_GHOST]);
        let holding =
            |way: Option<Direction>| way.map_or(Input::default(), |way| Input::holding(Action::toward(way)));
        if rules.phase != Phase::Playing {
            self.held = Input::default();
        } else if seat == rules.clara_seat() {
            if round.clara.walker.is_about_to_choose(round.clara.speed) {
                self.held = holding(best_way(round));
            }
        } else if ghost.walker.is_about_to_choose(ghost.living_speed()) {
            self.held = holding(ghost_s_way(round, ghost, random));
        }
        self.held
    }
}

/// Toward Clara, or away while scared. A hunter turns back only in a dead end.
fn ghost_s_way(round: &Round, ghost: &Ghost, random: &mut Random) -> Option<Direction> {
    let (here, back) = (ghost.walker.ahead().0, ghost.walker.heading.opposite());
    let ways = Direction::ALL.into_iter().filter(|&way| round.level.maze.ghost_can_roam(here, way));
    let steps = |way: &Direction| round.to_clara.at(here + way.step());
    if ghost.state == State::Scared {
        return ways.max_by_key(|way| (steps(way), *way != back));
    }
    let onward = ways.filter(|&way| way != back);
    if random.random_bool(GUESS_CHANCE) { onward.choose(random) } else { onward.min_by_key(steps) }
        .or(Some(back))
}

/// Ranks the directions by safety, and then by reward.
fn best_way(round: &Round) -> Option<Direction> {
    let (maze, here) = (&round.level.maze, round.clara.walker.ahead().0);
    let danger = seconds_to_danger(round);
    let rewards = rewards(round);
    let evaluate = |way: Direction| {
        let in_time = |cell, steps| f32::from(steps + 1) / round.clara.speed + MARGIN_SECONDS < danger[cell];
        let first = here + way.step();
        if !in_time(first, 0) {
            return (danger[first] - SAFE_SECONDS, 0.0);
        }
        let open = |cell, steps| cell != here && maze.tiles[cell].admits_clara() && in_time(cell, steps);
        let (mut safety, mut reward) = (0.0_f32, 0.0_f32);
        for (cell, steps) in Distances::limited(maze.size(), [first], open).reached() {
            let is_mushroom = round.food[cell] == Some(Food::Mushroom);
            safety = safety.max(if is_mushroom { SAFE_SECONDS } else { danger[cell].min(SAFE_SECONDS) });
            reward = reward.max(rewards[cell] / f32::from(steps + 1));
        }
        (safety, reward)
    };
    let ways = Direction::ALL.into_iter().filter(|&way| maze.clara_can_move(here, way));
    let ranks = ways.map(|way| (way, evaluate(way)));
    ranks.max_by(|(_, a), (_, b)| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(way, _)| way)
}

/// For each tile, the seconds until a ghost that can kill could be on it.
pub fn seconds_to_danger(round: &Round) -> Grid<f32> {
    let maze = &round.level.maze;
    let mut nearest: Vec<&Ghost> = round.ghosts.iter().collect();
    nearest.sort_by_key(|ghost| round.to_clara.at(ghost.walker.cell()).unwrap_or(u16::MAX));
    let mut danger = Grid::from_fn(maze.size(), |_| f32::INFINITY);
    for ghost in nearest.into_iter().take(MAX_GHOSTS_WATCHED) {
        let harmless_for = if ghost.state == State::Scared { round.scare.seconds_left() } else { 0.0 };
        let (routes, delay) = routes(round, ghost);
        let here = (!matches!(ghost.state, State::Dead { .. })).then_some((ghost.walker.cell(), 0));
        for (cell, steps) in routes.reached().chain(here) {
            danger[cell] =
                danger[cell].min((delay + f32::from(steps) / ghost.normal_speed()).max(harmless_for));
        }
    }
    danger
}

/// The ghost's distance field from its next tile, or from the healers if it is dead, and the seconds
/// until it gets there.
fn routes(round: &Round, ghost: &Ghost) -> (Distances, f32) {
    let maze = &round.level.maze;
    let open = |cell| maze.tiles[cell].admits_ghosts();
    let (next, distance) = ghost.walker.ahead();
    if matches!(ghost.state, State::Dead { .. }) {
        let steps = maze.to_healer.at(next).map_or(f32::INFINITY, f32::from);
        return (Distances::new(maze.size(), maze.cells_of(Tile::Healer), open), steps / DEAD_SPEED);
    }
    let back = ghost.walker.heading.opposite();
    let cannot_reverse = ghost.state == State::Normal
        && ghost.steering.is_none()
        && Direction::ALL.into_iter().any(|way| way != back && maze.ghost_can_roam(next, way));
    let behind: Option<IVec2> = maze.next(next, back).filter(|_| cannot_reverse);
    let open = |cell, steps| open(cell) && !(steps == 1 && Some(cell) == behind);
    (Distances::limited(maze.size(), [next], open), distance / ghost.normal_speed())
}

/// The reward on each tile, in leaves.
fn rewards(round: &Round) -> Grid<f32> {
    let steps_to = |ghost: &Ghost| round.to_clara.at(ghost.walker.cell()).unwrap_or(u16::MAX);
    let hunted = (round.ghosts.iter())
        .any(|ghost| ghost.state == State::Normal && steps_to(ghost) <= MUSHROOM_RANGE_STEPS);
    let mut rewards = Grid::from_fn(round.food.size(), |cell| match round.food[cell] {
        Some(Food::Leaf) => 1.0,
        Some(Food::Mushroom) if hunted => MUSHROOM_REWARD,
        _ => 0.0,
    });
    for ghost in round.ghosts.iter().filter(|ghost| ghost.state == State::Scared) {
        if f32::from(steps_to(ghost)) < CLOSING_SPEED * round.scare.seconds_left() {
            rewards[ghost.walker.ahead().0] = SCARED_GHOST_REWARD;
        }
    }
    rewards
}
