//! How both bots find their way round pillars and pits.

use glam::{IVec2, Vec2};

use super::layout::{TILE, cell_at, tile};
use crate::base::{Direction, Distances};

/// A step between tiles costs more than its length, so that no tile's middle is a local minimum.
const STEP_COST_FACTOR: f32 = 1.5;

/// The cost of walking from `at` to the nearest goal.
pub fn path_cost(distances: &Distances, at: Vec2) -> f32 {
    let near =
        Direction::ALL.map(Direction::step).into_iter().chain([IVec2::ZERO]).map(|step| cell_at(at) + step);
    let cost_via = |cell| {
        Some(f32::from(distances.at(cell)?) * STEP_COST_FACTOR * TILE + tile(cell).centre().distance(at))
    };
    near.filter_map(cost_via).reduce(f32::min).unwrap_or(0.0)
}
