//! Arcade mode's ghost AI: four personalities, which alternate between scattering and chasing.

use glam::{IVec2, Vec2};

use super::maze::Maze;
use super::walker::Walker;
use crate::base::{Distances, Timer};

const SCATTER_SECONDS: f32 = 7.0;
const CHASE_SECONDS: f32 = 20.0;
/// How far ahead of Clara the ambusher aims, in tiles.
const AMBUSH_LEAD: usize = 4;
/// Within this many steps of Clara, the ambusher and the flanker chase her directly.
const DIRECT_CHASE_STEPS: u16 = 2;
/// Within this many steps of Clara, the shy ghost retreats to its corner.
const SHY_STEPS: u16 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Personality {
    Chaser,
    Ambusher,
    Flanker,
    Shy,
}

impl Personality {
    /// `index` is the ghost's index in the level.
    pub fn of(index: usize) -> Self {
        [Self::Chaser, Self::Ambusher, Self::Flanker, Self::Shy][index % 4]
    }

    pub fn name(self) -> &'static str {
        ["chaser", "ambusher", "flanker", "shy"][self as usize]
    }
}

/// The plan and the targets that all ghosts share, so that none has to search the maze itself.
#[derive(Clone)]
pub struct Tactics {
    pub is_scattering: bool,
    plan_timer: Timer,
    to_ambush_target: Distances,
    /// The flanker's target: the first chaser's position, mirrored through Clara.
    flank_target: Vec2,
}

impl Tactics {
    pub fn new(maze: &Maze) -> Self {
        Self {
            is_scattering: true,
            plan_timer: Timer::seconds(SCATTER_SECONDS),
            to_ambush_target: maze.distances_to(maze.clara_start),
            flank_target: maze.clara_start.as_vec2(),
        }
    }

    /// Returns whether the ghosts have just switched between scattering and chasing.
    pub fn tick(&mut self) -> bool {
        let switches = self.plan_timer.tick();
        if switches {
            self.is_scattering = !self.is_scattering;
            self.plan_timer =
                Timer::seconds(if self.is_scattering { SCATTER_SECONDS } else { CHASE_SECONDS });
        }
        switches
    }

    pub fn update_targets(&mut self, maze: &Maze, clara: &Walker, chaser: Vec2) {
        let onward = |&cell: &IVec2| {
            maze.next(cell, clara.heading).filter(|_| maze.clara_can_move(cell, clara.heading))
        };
        let ahead = std::iter::successors(Some(clara.cell()), onward).take(1 + AMBUSH_LEAD).last();
        if let Some(ahead) = ahead.filter(|&ahead| self.to_ambush_target.at(ahead) != Some(0)) {
            self.to_ambush_target = maze.distances_to(ahead);
        }
        self.flank_target = 2.0 * clara.position.now() - chaser;
    }

    /// The cost of the step from `from` to `to`. A ghost takes the cheapest.
    pub fn cost(
        &self,
        personality: Personality,
        maze: &Maze,
        to_clara: &Distances,
        from: IVec2,
        to: IVec2,
    ) -> f32 {
        let steps = |distances: &Distances| distances.at(to).map_or(f32::INFINITY, f32::from);
        let is_within = |limit| to_clara.at(from).is_some_and(|steps| steps <= limit);
        match personality {
            _ if self.is_scattering => steps(&maze.to_corners[personality as usize]),
            Personality::Shy if is_within(SHY_STEPS) => steps(&maze.to_corners[personality as usize]),
            Personality::Ambusher if !is_within(DIRECT_CHASE_STEPS) => steps(&self.to_ambush_target),
            Personality::Flanker if !is_within(DIRECT_CHASE_STEPS) => {
                to.as_vec2().distance(self.flank_target)
            }
            _ => steps(to_clara),
        }
    }
}
