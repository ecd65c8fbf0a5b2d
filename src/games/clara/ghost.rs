//! How a ghost finds its way: rules C7, C8, C10 and C11.

use glam::IVec2;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::maze::{Maze, Tile};
use super::temper::{Tactics, Temper};
use super::walker::Walker;
use crate::base::{Direction, Distances, Random, ticks};

/// In tiles/s.
const NORMAL_SPEED: f32 = 5.0;
const SCARED_SPEED: f32 = 3.5;
pub const DEAD_SPEED: f32 = 8.0;
/// What the first four ghosts lose from their speed while they live, in tiles/s, and so on round. At one speed, two
/// that met would walk as one.
const LAGS: [f32; 4] = [0.0, 0.3, 0.6, 0.9];
const CHASE_CHANCE: f64 = 0.5;
const MIN_DEAD_SECONDS: f32 = 1.0;
/// This near to Clara, in steps, a scared ghost would rather turn back than come nearer.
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
    /// It counts only in Arcade mode.
    pub temper: Temper,
    /// From its start, or from a healer, until it is out in the open.
    leaving: bool,
    lag: f32,
    haste: f32,
}

impl Ghost {
    /// `number` is its place among the level's ghosts.
    pub fn new(number: usize, cell: IVec2, maze: &Maze, haste: f32) -> Self {
        let lag = LAGS[number % LAGS.len()];
        Self {
            walker: Walker::new(cell, Direction::Up, maze.size()),
            state: State::Normal,
            temper: Temper::of(number),
            leaving: true,
            lag,
            haste,
        }
    }

    /// In tiles/s.
    pub fn hunting_speed(&self) -> f32 {
        (NORMAL_SPEED - self.lag) * self.haste
    }

    pub fn scare(&mut self, to_clara: &Distances) {
        if matches!(self.state, State::Dead { .. }) {
            return;
        }
        self.state = State::Scared;
        if !self.leaving && to_clara.at(self.walker.ahead().0) < to_clara.at(self.walker.behind().0) {
            self.walker.turn_round();
        }
    }

    /// Tells the player that the ghosts have begun to scatter, or to chase.
    pub fn change_plan(&mut self) {
        if self.state == State::Normal && !self.leaving {
            self.walker.turn_round();
        }
    }

    pub fn calm_down(&mut self) {
        if self.state == State::Scared {
            self.state = State::Normal;
        }
    }

    pub fn die(&mut self, maze: &Maze) {
        self.state = State::Dead { ticks: 0 };
        let by_way_of = |(cell, gap)| maze.to_healer.at(cell).map(|steps| f32::from(steps) + gap);
        if by_way_of(self.walker.behind()) < by_way_of(self.walker.ahead()) {
            self.walker.turn_round();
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
        let speed = if scared { (SCARED_SPEED - self.lag) * self.haste } else { self.hunting_speed() };
        self.walker.walk(speed, |cell, heading| {
            let way_out = maze.way_out.downhill(cell).filter(|_| self.leaving);
            self.leaving = way_out.is_some();
            let junction = Junction { maze, to_clara, cell, back: heading.opposite() };
            way_out.or_else(|| match tactics {
                _ if scared => junction.flee(),
                Some(tactics) => junction.follow(tactics, self.temper),
                None => junction.hunt(random),
            })
        });
    }

    /// Says whether it came back to life.
    pub fn try_to_revive(&mut self, maze: &Maze) -> bool {
        let rested = matches!(self.state, State::Dead { ticks: dead } if dead >= ticks(MIN_DEAD_SECONDS));
        let revives = rested && self.walker.is_centred() && maze.tiles[self.walker.cell()] == Tile::Healer;
        if revives {
            (self.state, self.leaving) = (State::Normal, true);
        }
        revives
    }
}

/// The choice at the centre of a tile. In a corridor or a corner there is only one way on to choose from.
struct Junction<'a> {
    maze: &'a Maze,
    to_clara: &'a Distances,
    cell: IVec2,
    back: Direction,
}

impl Junction<'_> {
    fn hunt(&self, random: &mut Random) -> Option<Direction> {
        let chases = random.random_bool(CHASE_CHANCE);
        let nearest = self.ways_on().map(|way| self.steps_from_clara(way)).min().flatten();
        let ways = self.ways_on().filter(|&way| !chases || self.steps_from_clara(way) == nearest);
        ways.choose(random).or(self.way_back())
    }

    fn follow(&self, tactics: &Tactics, temper: Temper) -> Option<Direction> {
        let cost = |way: &Direction| {
            tactics.cost(temper, self.maze, self.to_clara, self.cell, self.cell + way.step())
        };
        self.ways_on().min_by(|a, b| cost(a).total_cmp(&cost(b))).or(self.way_back())
    }

    fn flee(&self) -> Option<Direction> {
        let panics = self.to_clara.at(self.cell).is_some_and(|steps| steps <= PANIC_STEPS);
        // The last of equals wins, so it only turns back for a gain.
        let ways = self.way_back().filter(|_| panics).into_iter().chain(self.ways_on());
        ways.max_by_key(|&way| self.steps_from_clara(way)).or(self.way_back())
    }

    fn ways_on(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&way| way != self.back && self.maze.lets_roam(self.cell, way))
    }

    fn way_back(&self) -> Option<Direction> {
        self.maze.lets_roam(self.cell, self.back).then_some(self.back)
    }

    fn steps_from_clara(&self, way: Direction) -> Option<u16> {
        self.to_clara.at(self.cell + way.step())
    }
}
