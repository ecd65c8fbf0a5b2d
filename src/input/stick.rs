//! Analogue sticks. A lean is at most 1 long, and its y points down.

use glam::Vec2;

use super::{Key, KeySet};

/// Few sticks reach 1 all the way round, so this much counts as a full lean.
const FULL_LEAN: f32 = 0.95;
/// How far the moving stick must lean to press a direction, and then how far back it must come.
const PRESS_LEAN: [f32; 2] = [0.3, 0.2];
/// The same two thresholds, for the share of the lean that lies along one direction. They cut the circle into eight.
const SECTOR: [f32; 2] = [0.44, 0.36];
pub(super) const STICK_KEYS: [(Key, Vec2); 4] = [
    (Key::PadLeft, Vec2::NEG_X),
    (Key::PadRight, Vec2::X),
    (Key::PadUp, Vec2::NEG_Y),
    (Key::PadDown, Vec2::Y),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stick {
    Move,
    Aim,
}

/// A round dead zone: the lean keeps its angle, and grows from 0 at the zone's edge.
pub fn past_dead_zone(lean: Vec2, dead_zone: f32) -> Vec2 {
    let length = (lean.length() - dead_zone) / (FULL_LEAN - dead_zone);
    if length > 0.0 { lean.normalize_or_zero() * length.min(1.0) } else { Vec2::ZERO }
}

/// The directions that the moving stick presses, for menus and mazes. `before` keeps an edge from chattering.
pub(super) fn keys_of(lean: Vec2, before: KeySet) -> KeySet {
    let is_leaning = lean.length() > PRESS_LEAN[usize::from(before != KeySet::NONE)];
    let counts = |&(key, way): &(Key, Vec2)| {
        is_leaning && lean.dot(way) > lean.length() * SECTOR[usize::from(before.has(key))]
    };
    STICK_KEYS.into_iter().filter(counts).map(|(key, _)| key).collect()
}
