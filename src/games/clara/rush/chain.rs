//! Points for the ghosts eaten on one mushroom: rule R5.

use crate::games::clara::rules::GHOST_POINTS;

/// Classic's points for a ghost double after this many on one mushroom, not after each.
const GHOSTS_PER_DOUBLING: usize = 8;

/// What a ghost scores when `eaten` others have gone before it on the same mushroom.
pub fn ghost_points(eaten: usize) -> u32 {
    GHOST_POINTS[(eaten / GHOSTS_PER_DOUBLING).min(GHOST_POINTS.len() - 1)]
}

/// What that many ghosts score on one mushroom.
pub fn chain_points(ghosts: usize) -> u32 {
    (0..ghosts).map(ghost_points).sum()
}
