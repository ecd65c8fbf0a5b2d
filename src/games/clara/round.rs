//! One maze under way: its food, and where everyone is in it.

use std::rc::Rc;

use super::ghost::Ghost;
use super::ladybird::Ladybird;
use super::level::{Food, Level};
use super::temper::Tactics;
use crate::base::{Distances, Grid, Timer};
use crate::input::Input;

pub const SCARE_SECONDS: f32 = 5.0;
/// In Arcade mode each level adds this share to everyone's speed, up to a limit, and takes this much off the scare.
const HASTE_A_LEVEL: f32 = 0.035;
const MAX_HASTE: f32 = 1.35;
const SCARE_LOST_A_LEVEL: f32 = 0.35;
const SHORTEST_SCARE: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Classic,
    Arcade,
}

pub struct Round {
    pub level: Rc<Level>,
    pub clara: Ladybird,
    pub ghosts: Vec<Ghost>,
    pub food: Grid<Option<Food>>,
    /// Of those that she can reach.
    pub leaves_left: u32,
    pub scare: Timer,
    pub scare_seconds: f32,
    pub eaten_in_scare: usize,
    pub has_eaten_a_mushroom: bool,
    /// One for all the ghosts, renewed when she comes to another tile.
    pub to_clara: Distances,
    /// Only in Arcade mode.
    pub tactics: Option<Tactics>,
}

impl Round {
    /// `number` counts from 0.
    pub fn new(level: &Rc<Level>, style: Style, number: u32) -> Self {
        let (maze, is_arcade) = (&level.maze, style == Style::Arcade);
        let depth = if is_arcade { number as f32 } else { 0.0 };
        let haste = (1.0 + HASTE_A_LEVEL * depth).min(MAX_HASTE);
        let ghosts =
            (0..).zip(&maze.ghost_starts).map(|(number, &cell)| Ghost::new(number, cell, maze, haste));
        Self {
            level: Rc::clone(level),
            clara: Ladybird::new(maze, haste),
            ghosts: ghosts.collect(),
            food: level.food.clone(),
            leaves_left: level.leaves_in_reach(),
            scare: Timer::default(),
            scare_seconds: (SCARE_SECONDS - SCARE_LOST_A_LEVEL * depth).max(SHORTEST_SCARE),
            eaten_in_scare: 0,
            has_eaten_a_mushroom: false,
            to_clara: maze.distances_to(maze.clara_start),
            tactics: is_arcade.then(|| Tactics::new(maze)),
        }
    }

    /// After a lost life: everyone starts again, and what is eaten stays eaten.
    pub fn regroup(&mut self, style: Style, number: u32) {
        let Self { leaves_left, has_eaten_a_mushroom, .. } = *self;
        *self = Self {
            food: self.food.clone(),
            leaves_left,
            has_eaten_a_mushroom,
            ..Self::new(&self.level, style, number)
        };
    }

    /// The ghosts' own clock waits for a scare to end.
    pub fn run_clocks(&mut self) {
        if self.scare.tick() {
            self.ghosts.iter_mut().for_each(Ghost::calm_down);
            self.eaten_in_scare = 0;
        } else if !self.scare.is_running() && self.tactics.as_mut().is_some_and(Tactics::tick) {
            self.ghosts.iter_mut().for_each(Ghost::change_plan);
        }
    }

    pub fn move_clara(&mut self, input: Input) {
        self.clara.walk(input, &self.level.maze);
        let cell = self.clara.walker.cell();
        if self.to_clara.at(cell) != Some(0) {
            self.to_clara = self.level.maze.distances_to(cell);
        }
        if let Some((tactics, chaser)) = self.tactics.as_mut().zip(self.ghosts.first()) {
            tactics.aim(&self.level.maze, &self.clara.walker, chaser.walker.position.now());
        }
    }
}
