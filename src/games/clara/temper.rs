//! Arcade mode's ghosts: four temperaments, which scatter and chase by turns.

use glam::{IVec2, Vec2};

use super::maze::Maze;
use super::walker::Walker;
use crate::base::{Distances, Timer};

const SCATTER_SECONDS: f32 = 7.0;
const CHASE_SECONDS: f32 = 20.0;
/// How far ahead of Clara the ambusher aims, in tiles.
const AMBUSH_LEAD: usize = 4;
/// This near to her, in steps, the ambusher and the flanker go straight for her.
const POUNCE_STEPS: u16 = 2;
/// This near to her, in steps, the shy one loses its nerve.
const SHY_STEPS: u16 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    Chaser,
    Ambusher,
    Flanker,
    Shy,
}

impl Temper {
    /// `number` is a ghost's place among the level's ghosts.
    pub fn of(number: usize) -> Self {
        [Self::Chaser, Self::Ambusher, Self::Flanker, Self::Shy][number % 4]
    }

    pub fn name(self) -> &'static str {
        ["chaser", "ambusher", "flanker", "shy"][self as usize]
    }
}

/// What all the ghosts share, so that no ghost has to search the maze for itself.
pub struct Tactics {
    pub is_scattering: bool,
    clock: Timer,
    ambush: Distances,
    /// Across Clara from the first chaser.
    flank: Vec2,
}

impl Tactics {
    pub fn new(maze: &Maze) -> Self {
        let (clock, ambush) = (Timer::seconds(SCATTER_SECONDS), maze.distances_to(maze.clara_start));
        Self { is_scattering: true, clock, ambush, flank: maze.clara_start.as_vec2() }
    }

    /// Says whether the ghosts have just changed from scattering to chasing, or back.
    pub fn tick(&mut self) -> bool {
        let changes = self.clock.tick();
        if changes {
            self.is_scattering ^= true;
            self.clock = Timer::seconds(if self.is_scattering { SCATTER_SECONDS } else { CHASE_SECONDS });
        }
        changes
    }

    pub fn aim(&mut self, maze: &Maze, clara: &Walker, chaser: Vec2) {
        let onward =
            |&cell: &IVec2| maze.next(cell, clara.heading).filter(|_| maze.lets_clara(cell, clara.heading));
        let ahead = std::iter::successors(Some(clara.cell()), onward).take(1 + AMBUSH_LEAD).last();
        if let Some(ahead) = ahead.filter(|&ahead| self.ambush.at(ahead) != Some(0)) {
            self.ambush = maze.distances_to(ahead);
        }
        self.flank = 2.0 * clara.position.now() - chaser;
    }

    /// How little a ghost on `from` likes the step to `to`.
    pub fn cost(&self, temper: Temper, maze: &Maze, to_clara: &Distances, from: IVec2, to: IVec2) -> f32 {
        let steps = |distances: &Distances| distances.at(to).map_or(f32::INFINITY, f32::from);
        let is_within = |limit| to_clara.at(from).is_some_and(|steps| steps <= limit);
        match temper {
            _ if self.is_scattering => steps(&maze.to_corners[temper as usize]),
            Temper::Shy if is_within(SHY_STEPS) => steps(&maze.to_corners[temper as usize]),
            Temper::Ambusher if !is_within(POUNCE_STEPS) => steps(&self.ambush),
            Temper::Flanker if !is_within(POUNCE_STEPS) => to.as_vec2().distance(self.flank),
            _ => steps(to_clara),
        }
    }
}
