//! A ghost's states and pathfinding: rules C7, C8, C10 and C11.

use glam::IVec2;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::maze::{Maze, Tile};
use super::steering::Steering;
use super::tactics::{Personality, Tactics};
use super::walker::Walker;
use crate::base::{Direction, Distances, Random, TICK, ticks};
use crate::input::Input;

/// In tiles/s.
const NORMAL_SPEED: f32 = 5.0;
pub const SCARED_SPEED: f32 = 3.5;
pub const DEAD_SPEED: f32 = 8.0;
/// Living ghosts take these off their speed in turn, in tiles/s. At one speed, two that met would
/// overlap from then on.
const SPEED_PENALTIES: [f32; 4] = [0.0, 0.3, 0.6, 0.9];
const CHASE_CHANCE: f64 = 0.5;
const MIN_DEAD_SECONDS: f32 = 1.0;
/// Within this many steps of Clara, a scared ghost may reverse to get away.
const PANIC_STEPS: u16 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Normal,
    Scared,
    Dead { ticks: u32 },
}

impl State {
    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Scared => "scared",
            Self::Dead { .. } => "dead",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    pub walker: Walker,
    pub state: State,
    /// Used only in Arcade mode.
    pub personality: Personality,
    /// Only a player's ghost has it. Even that one finds its own way to a healer, and out of its base.
    pub steering: Option<Steering>,
    /// Set at the start and on revival, until the ghost is out of its base.
    is_leaving_base: bool,
    speed_penalty: f32,
    pub speed_factor: f32,
}

impl Ghost {
    /// `index` is the ghost's index in the level.
    pub fn new(index: usize, cell: IVec2, maze: &Maze, speed_factor: f32) -> Self {
        Self {
            walker: Walker::new(cell, Direction::Up, maze.size()),
            state: State::Normal,
            personality: Personality::of(index),
            steering: None,
            is_leaving_base: true,
            speed_penalty: SPEED_PENALTIES[index % SPEED_PENALTIES.len()],
            speed_factor,
        }
    }

    /// In tiles/s.
    pub fn normal_speed(&self) -> f32 {
        (NORMAL_SPEED - self.speed_penalty) * self.speed_factor
    }

    /// In tiles/s.
    pub fn living_speed(&self) -> f32 {
        if self.state == State::Scared {
            (SCARED_SPEED - self.speed_penalty) * self.speed_factor
        } else {
            self.normal_speed()
        }
    }

    /// Whether the ghost picks its own way, and is free to.
    fn roams(&self) -> bool {
        !self.is_leaving_base && self.steering.is_none()
    }

    /// Walks where a player steers. Says no, and does nothing, if the ghost is not theirs to steer now.
    pub fn obey(&mut self, input: Input, maze: &Maze) -> bool {
        let (speed, is_free) =
            (self.living_speed(), !self.is_leaving_base && !matches!(self.state, State::Dead { .. }));
        let Some(steering) = &mut self.steering else { return false };
        if is_free {
            steering.walk(&mut self.walker, speed, input, |cell, way| maze.ghost_can_roam(cell, way));
        } else {
            *steering = Steering::UNDER_WAY;
        }
        is_free
    }

    pub fn scare(&mut self, to_clara: &Distances) {
        if matches!(self.state, State::Dead { .. }) {
            return;
        }
        self.state = State::Scared;
        if self.roams() && to_clara.at(self.walker.ahead().0) < to_clara.at(self.walker.behind().0) {
            self.walker.reverse();
        }
    }

    /// Reversing shows the player that the ghosts have begun to scatter, or to chase.
    pub fn reverse_for_new_plan(&mut self) {
        if self.state == State::Normal && self.roams() {
            self.walker.reverse();
        }
    }

    pub fn end_scare(&mut self) {
        if self.state == State::Scared {
            self.state = State::Normal;
        }
    }

    pub fn die(&mut self, maze: &Maze) {
        self.state = State::Dead { ticks: 0 };
        let route_length =
            |(cell, distance)| maze.to_healer.at(cell).map(|steps| f32::from(steps) + distance);
        if route_length(self.walker.behind()) < route_length(self.walker.ahead()) {
            self.walker.reverse();
        }
    }

    pub fn walk(
        &mut self,
        maze: &Maze,
        to_clara: &Distances,
        tactics: Option<&Tactics>,
        random: &mut Random,
    ) {
        if let State::Dead { ticks } = &mut self.state {
            *ticks = ticks.saturating_add(1);
            return self.walker.walk(DEAD_SPEED, |cell, _| maze.to_healer.downhill(cell));
        }
        let scared = self.state == State::Scared;
        self.walker.walk(self.living_speed(), |cell, heading| {
            let exit = maze.out_of_base.downhill(cell).filter(|_| self.is_leaving_base);
            self.is_leaving_base = exit.is_some();
            let junction = Junction { maze, to_clara, cell, back: heading.opposite() };
            exit.or_else(|| match tactics {
                _ if scared => junction.flee(),
                Some(tactics) => junction.follow_tactics(tactics, self.personality),
                None => junction.chase_or_wander(random),
            })
        });
    }

    /// Moves to the nearest path, if a tree has grown in its way.
    pub fn leave_trees(&mut self, maze: &Maze) {
        let (here, walker) = (self.walker.cell(), &mut self.walker);
        if [walker.ahead().0, walker.behind().0].iter().any(|&cell| maze.tiles[cell] == Tile::Tree) {
            let paths = maze.clara_area.reached().map(|(cell, _)| cell);
            let nearest = paths.min_by_key(|cell| cell.distance_squared(here)).unwrap_or(here);
            *walker = Walker::new(nearest, walker.heading, maze.size());
        }
    }

    /// How long a dead ghost has until it revives. `None` if it is alive, or has no way to a healer.
    pub fn seconds_to_revival(&self, maze: &Maze) -> Option<f32> {
        let State::Dead { ticks } = self.state else { return None };
        let (next, distance) = self.walker.ahead();
        let journey = (f32::from(maze.to_healer.at(next)?) + distance) / DEAD_SPEED;
        Some(journey.max(MIN_DEAD_SECONDS - ticks as f32 * TICK))
    }

    /// Returns whether the ghost came back to life.
    pub fn try_to_revive(&mut self, maze: &Maze) -> bool {
        let has_waited = matches!(self.state, State::Dead { ticks: dead } if dead >= ticks(MIN_DEAD_SECONDS));
        let revives =
            has_waited && self.walker.is_centred() && maze.tiles[self.walker.cell()] == Tile::Healer;
        if revives {
            self.state = State::Normal;
            self.is_leaving_base = true;
        }
        revives
    }
}

/// A ghost's choice of direction at the centre of a tile. A corridor or a corner offers only one.
struct Junction<'a> {
    maze: &'a Maze,
    to_clara: &'a Distances,
    cell: IVec2,
    back: Direction,
}

impl Junction<'_> {
    fn chase_or_wander(&self, random: &mut Random) -> Option<Direction> {
        let chases = random.random_bool(CHASE_CHANCE);
        let nearest = self.forward_ways().map(|way| self.steps_from_clara(way)).min().flatten();
        let ways = self.forward_ways().filter(|&way| !chases || self.steps_from_clara(way) == nearest);
        ways.choose(random).or(self.way_back())
    }

    fn follow_tactics(&self, tactics: &Tactics, personality: Personality) -> Option<Direction> {
        let cost = |way: &Direction| {
            tactics.cost(personality, self.maze, self.to_clara, self.cell, self.cell + way.step())
        };
        self.forward_ways().min_by(|a, b| cost(a).total_cmp(&cost(b))).or(self.way_back())
    }

    fn flee(&self) -> Option<Direction> {
        let panics = self.to_clara.at(self.cell).is_some_and(|steps| steps <= PANIC_STEPS);
        // `max_by_key` takes the last of equals, so the ghost reverses only if that is strictly better.
        let ways = self.way_back().filter(|_| panics).into_iter().chain(self.forward_ways());
        ways.max_by_key(|&way| self.steps_from_clara(way)).or(self.way_back())
    }

    fn forward_ways(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&way| way != self.back && self.maze.ghost_can_roam(self.cell, way))
    }

    fn way_back(&self) -> Option<Direction> {
        self.maze.ghost_can_roam(self.cell, self.back).then_some(self.back)
    }

    fn steps_from_clara(&self, way: Direction) -> Option<u16> {
        self.to_clara.at(self.cell + way.step())
    }
}
