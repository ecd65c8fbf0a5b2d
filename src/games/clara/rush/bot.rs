//! A bot that gathers a train of a chosen length, and then takes a mushroom. Its key presses come late, as a person's do.

use glam::IVec2;
use rand::RngExt;

use super::rules::Rush;
use crate::base::{Direction, Distances, Grid, Random, TICK, Timer};
use crate::engine::rules::{Bot, Phase};
use crate::games::clara::bot::seconds_to_danger;
use crate::games::clara::ghost::State;
use crate::games::clara::level::Food;
use crate::input::{Action, Input};

/// The length that scores best: `docs/games/clara-rush.md` has the figures.
pub const BEST_LENGTH: usize = 35;
/// The bot chooses a turn one tile ahead. The press comes up to this much later, and most often much sooner.
const MAX_LATENESS_SECONDS: f32 = 0.2;
/// A direction is safe if Clara can run this many steps that way without meeting a ghost.
const SAFE_STEPS: u16 = 14;
/// Clara must reach a tile this long before a hunter could, and this long before a scare ends.
const MARGIN_SECONDS: f32 = 0.15;
/// She crosses the trail no closer than this behind the tail, in tiles.
const TAIL_MARGIN: f32 = 1.5;
/// A step that no safe route covers counts as this many.
const UNSAFE_STEP_COST: u16 = 2;
/// How fast Clara gains on a fleeing ghost, as a share of her speed.
const CLOSING_SHARE: f32 = 0.5;
/// A scared hunter is worth a chase within this many steps.
const CHASE_STEPS: u16 = 5;
/// With less time than this left, the bot takes a mushroom for any train.
const LAST_CALL_SECONDS: f32 = 8.0;

pub struct RushBot {
    /// The length of train at which it makes for a mushroom.
    wanted_length: usize,
    held: Input,
    /// A choice, and the wait until its key goes down.
    reaching_for: Option<(Direction, Timer)>,
    /// The tile that it last chose a direction for.
    chosen_for: Option<IVec2>,
}

impl Default for RushBot {
    fn default() -> Self {
        Self::wanting(BEST_LENGTH)
    }
}

impl Bot<Rush> for RushBot {
    fn input(&mut self, rules: &Rush, _seat: usize, random: &mut Random) -> Input {
        if rules.phase != Phase::Playing {
            *self = Self::wanting(self.wanted_length);
            return self.held;
        }
        let walker = &rules.round.clara.walker;
        let next = walker.ahead().0;
        let is_stuck = walker.is_centred() && walker.position.step() == glam::Vec2::ZERO;
        if self.reaching_for.is_none() && (self.chosen_for != Some(next) || is_stuck) {
            self.chosen_for = Some(next);
            let way = self.best_way(rules, next).unwrap_or(walker.heading);
            if self.held != Input::holding(Action::toward(way)) {
                let lateness = MAX_LATENESS_SECONDS * random.random::<f32>() * random.random::<f32>();
                self.reaching_for = Some((way, Timer::seconds(lateness.max(TICK))));
            }
        }
        if let Some((way, wait)) = &mut self.reaching_for {
            wait.tick();
            // Turning back is instant, so it waits until she has eaten what is on the tile.
            let is_early =
                *way == walker.heading.opposite() && self.chosen_for == Some(next) && walker.cell() != next;
            if !wait.is_running() && !is_early {
                self.held = Input::holding(Action::toward(*way));
                self.reaching_for = None;
            }
        }
        self.held
    }
}

impl RushBot {
    pub fn wanting(wanted_length: usize) -> Self {
        Self { wanted_length, held: Input::default(), reaching_for: None, chosen_for: None }
    }

    /// Ranks the directions from `here` by safety, and then by how near they lead to a goal.
    fn best_way(&self, rules: &Rush, here: IVec2) -> Option<Direction> {
        let (round, length) = (&rules.round, rules.train.length());
        let (maze, speed, scare) = (&round.level.maze, round.clara.speed, round.scare.seconds_left());
        let is_followed = length > 0 && scare == 0.0;
        let back = round.clara.walker.heading.opposite();
        let ways = Direction::ALL.into_iter().filter(|&way| maze.clara_can_move(here, way));
        let ways = ways.filter(|&way| !(is_followed && way == back));
        if ways.clone().count() == 1 {
            return ways.last();
        }

        let wanted = if rules.clock.seconds_left() < LAST_CALL_SECONDS { 1 } else { self.wanted_length };
        let wants_mushroom = is_followed && length >= wanted;
        let is_mushroom = |cell| round.food[cell] == Some(Food::Mushroom);
        let is_path = |cell| maze.tiles[cell].admits_clara() && (wants_mushroom || !is_mushroom(cell));
        let to_goal = Distances::new(maze.size(), goals(rules, here, wants_mushroom), is_path);
        let danger = seconds_to_danger(round);
        let mut clears_at = Grid::from_fn(maze.size(), |_| 0.0);
        for (cell, distance) in rules.train.tiles_ahead_of_tail() {
            clears_at[cell] = (distance + TAIL_MARGIN) / speed + scare;
        }
        let arrival = |steps: u16| (f32::from(steps + 1) + round.clara.walker.ahead().1) / speed;
        let is_clear =
            |cell, steps| arrival(steps) > clears_at[cell] || arrival(steps) + MARGIN_SECONDS < scare;
        let is_safe = |cell, steps| is_clear(cell, steps) && arrival(steps) + MARGIN_SECONDS < danger[cell];

        let rank = |way: Direction| {
            let first = maze.tiles.wrap(here + way.step());
            if !is_safe(first, 0) && !is_mushroom(first) {
                return (0, if is_clear(first, 0) { (1000.0 * danger[first]) as i32 } else { -1 });
            }
            if is_mushroom(first) && !wants_mushroom {
                return (2 * SAFE_STEPS - 1, 0);
            }
            let open = |cell, steps| cell != here && is_path(cell) && is_safe(cell, steps);
            let (mut safety, mut nearest) = (1, u16::MAX);
            for (cell, steps) in Distances::limited(maze.size(), [first], open).reached() {
                // A mushroom is always a way out, but one that it does not want yet comes second.
                let saves = |next| is_mushroom(next) && is_safe(next, steps + 1);
                let is_by_mushroom = Direction::ALL.iter().any(|way| saves(cell + way.step()));
                let run = if is_mushroom(cell) { SAFE_STEPS } else { steps.min(SAFE_STEPS) };
                safety = safety.max(if is_by_mushroom { 2 * SAFE_STEPS - 1 } else { 0 }).max(2 * run);
                nearest =
                    nearest.min(to_goal.at(cell).map_or(u16::MAX, |left| steps + UNSAFE_STEP_COST * left));
            }
            (safety, -2 * i32::from(nearest) - i32::from(way == back))
        };
        ways.max_by_key(|&way| rank(way))
    }
}

/// The scared ghosts within reach; or else a mushroom, if it wants one; or else the leaves and berries.
fn goals(rules: &Rush, here: IVec2, wants_mushroom: bool) -> Vec<IVec2> {
    let round = &rules.round;
    let is_within = |cell, reach: f32| round.to_clara.at(cell).is_some_and(|steps| f32::from(steps) < reach);
    let reach = CLOSING_SHARE * round.clara.speed * round.scare.seconds_left();
    let followers =
        rules.train.followers.iter().map(|follower| (follower.position.now() + 0.5).floor().as_ivec2());
    let hunters = round.ghosts.iter().filter(|hunter| hunter.state == State::Scared);
    let mut goals: Vec<IVec2> = (followers.filter(|&cell| is_within(cell, reach)))
        .chain(
            hunters
                .map(|hunter| hunter.walker.ahead().0)
                .filter(|&cell| is_within(cell, reach.min(CHASE_STEPS.into()))),
        )
        .collect();
    let food =
        |wanted| round.food.cells().filter(move |(_, food)| **food == Some(wanted)).map(|(cell, _)| cell);
    if goals.is_empty() && wants_mushroom {
        goals.extend(food(Food::Mushroom));
    }
    if goals.is_empty() {
        // A row of leaves is best eaten from one end.
        let is_leaf = |cell| cell != here && round.food[cell] == Some(Food::Leaf);
        let is_end =
            |&cell: &IVec2| Direction::ALL.iter().filter(|way| is_leaf(cell + way.step())).count() < 2;
        let berries = rules.ripe_berries().map(|(cell, _)| cell);
        goals.extend(food(Food::Leaf).filter(is_end).chain(berries).filter(|&cell| cell != here));
    }
    goals
}
