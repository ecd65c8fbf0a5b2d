//! One maze in play: its food, its actors and the scare.

use std::rc::Rc;

use glam::Vec2;

use super::ghost::Ghost;
use super::ladybird::Ladybird;
use super::level::{Food, Level};
use super::maze::Tile;
use super::tactics::Tactics;
use crate::base::{Distances, Grid, Random, Timer};
use crate::engine::rules::Actor;
use crate::input::Input;

pub const SCARE_SECONDS: f32 = 5.0;
/// Actors touch within this many tiles. They close by 0.25 a tick at most, so they cannot pass through.
const TOUCH_DISTANCE: f32 = 0.6;
/// Arcade mode's difficulty curve: each level is faster, and has a shorter scare.
const SPEED_FACTOR_PER_LEVEL: f32 = 0.035;
const MAX_SPEED_FACTOR: f32 = 1.35;
const SCARE_SECONDS_LOST_PER_LEVEL: f32 = 0.35;
const MIN_SCARE_SECONDS: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruleset {
    Classic,
    Arcade,
}

#[derive(Clone)]
pub struct Round {
    pub level: Rc<Level>,
    pub clara: Ladybird,
    pub ghosts: Vec<Ghost>,
    pub food: Grid<Option<Food>>,
    /// Counts only the leaves that Clara can reach.
    pub leaves_left: u32,
    pub scare: Timer,
    pub scare_seconds: f32,
    /// Ghosts eaten in the current scare.
    pub eaten_in_scare: usize,
    pub has_eaten_a_mushroom: bool,
    /// Shared by all ghosts, and recomputed when Clara enters another tile.
    pub to_clara: Distances,
    /// Only in Arcade mode.
    pub tactics: Option<Tactics>,
}

impl Round {
    /// `number` is the level's, counted from 0.
    pub fn new(level: &Rc<Level>, ruleset: Ruleset, number: u32) -> Self {
        let (maze, is_arcade) = (&level.maze, ruleset == Ruleset::Arcade);
        let difficulty = if is_arcade { number as f32 } else { 0.0 };
        let speed_factor = (1.0 + SPEED_FACTOR_PER_LEVEL * difficulty).min(MAX_SPEED_FACTOR);
        let ghosts =
            (0..).zip(&maze.ghost_starts).map(|(index, &cell)| Ghost::new(index, cell, maze, speed_factor));
        Self {
            level: Rc::clone(level),
            clara: Ladybird::new(maze, speed_factor),
            ghosts: ghosts.collect(),
            food: level.food.clone(),
            leaves_left: level.reachable_leaves(),
            scare: Timer::default(),
            scare_seconds: (SCARE_SECONDS - SCARE_SECONDS_LOST_PER_LEVEL * difficulty).max(MIN_SCARE_SECONDS),
            eaten_in_scare: 0,
            has_eaten_a_mushroom: false,
            to_clara: maze.distances_to(maze.clara_start),
            tactics: is_arcade.then(|| Tactics::new(maze)),
        }
    }

    /// After a lost life: everyone starts again, and what is eaten stays eaten.
    pub fn respawn(&mut self, ruleset: Ruleset, number: u32) {
        let Self { leaves_left, has_eaten_a_mushroom, .. } = *self;
        *self = Self {
            food: self.food.clone(),
            leaves_left,
            has_eaten_a_mushroom,
            ..Self::new(&self.level, ruleset, number)
        };
    }

    /// The scatter and chase timer pauses during a scare.
    pub fn tick_timers(&mut self) {
        if self.scare.tick() {
            for ghost in &mut self.ghosts {
                ghost.end_scare();
            }
            self.eaten_in_scare = 0;
        } else if !self.scare.is_running() && self.tactics.as_mut().is_some_and(Tactics::tick) {
            for ghost in &mut self.ghosts {
                ghost.reverse_for_new_plan();
            }
        }
    }

    /// Call it at the top of every tick, in every phase.
    pub fn begin_tick(&mut self) {
        self.clara.walker.position.begin_tick();
        for ghost in &mut self.ghosts {
            ghost.walker.position.begin_tick();
        }
    }

    /// For a snapshot.
    pub fn healers_and_food(&self) -> impl Iterator<Item = Actor> {
        let healers = self.level.maze.cells_of(Tile::Healer).map(|cell| Actor::new("healer", cell.as_vec2()));
        healers.chain(self.food.cells().filter_map(|(cell, &food)| {
            Some(Actor::new(if food? == Food::Leaf { "leaf" } else { "mushroom" }, cell.as_vec2()))
        }))
    }

    pub fn touches_clara(&self, position: Vec2) -> bool {
        self.level.maze.wrapped_distance(self.clara.walker.position.now(), position) < TOUCH_DISTANCE
    }

    /// Takes the food on Clara's tile. A mushroom scares the ghosts.
    pub fn eat(&mut self) -> Option<Food> {
        let food = self.food[self.clara.walker.cell()].take()?;
        match food {
            Food::Leaf => self.leaves_left -= 1,
            Food::Mushroom => {
                self.scare = Timer::seconds(self.scare_seconds);
                self.has_eaten_a_mushroom = true;
                for ghost in &mut self.ghosts {
                    ghost.scare(&self.to_clara);
                }
            }
        }
        Some(food)
    }

    /// `input` is for the ghost that a player steers. `revived` is told the index of each that comes back to life.
    pub fn move_ghosts(&mut self, input: Input, random: &mut Random, mut revived: impl FnMut(usize)) {
        let maze = &self.level.maze;
        for (index, ghost) in self.ghosts.iter_mut().enumerate() {
            if !ghost.obey(input, maze) {
                ghost.walk(maze, &self.to_clara, self.tactics.as_ref(), random);
            }
            if ghost.try_to_revive(maze) {
                revived(index);
            }
        }
    }

    pub fn move_clara(&mut self, input: Input) {
        self.clara.walk(input, &self.level.maze);
        let cell = self.clara.walker.cell();
        if self.to_clara.at(cell) != Some(0) {
            self.to_clara = self.level.maze.distances_to(cell);
        }
        if let Some((tactics, chaser)) = self.tactics.as_mut().zip(self.ghosts.first()) {
            tactics.update_targets(&self.level.maze, &self.clara.walker, chaser.walker.position.now());
        }
    }
}
