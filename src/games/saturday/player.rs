//! One player: their tray, and what has landed on it.

use glam::vec2;

use super::feast::Multiplier;
use super::food::Food;
use super::tuning::Tuning;
use crate::base::{Interpolated, Rect, TICK};
use crate::input::Input;

/// Trays that are no further apart than this, in units, are already touching.
const TOUCHING_GAP: f32 = 0.01;
/// Two trays that push each other drift to the middle at this share of their speed, so that neither can be pinned.
const DRIFT_SHARE: f32 = 0.4;

/// How many of one food have been caught, and what they scored.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub count: u32,
    pub points: u32,
}

#[derive(Clone)]
pub struct Player {
    /// The tray's centre.
    pub tray_x: Interpolated<f32>,
    pub score: u32,
    /// Indexed by [`Food`].
    pub caught: [Tally; 5],
    /// Only in Feast mode.
    pub multiplier: Option<Multiplier>,
}

impl Player {
    pub fn new(x: f32, is_feast: bool) -> Self {
        Self {
            tray_x: Interpolated::new(x),
            score: 0,
            caught: Default::default(),
            multiplier: is_feast.then(Multiplier::new),
        }
    }

    pub fn tray(&self, &Tuning { tray_top, tray_size, .. }: &Tuning) -> Rect {
        Rect::around(vec2(self.tray_x.now(), tray_top + tray_size.y / 2.0), tray_size)
    }

    /// Returns the points that the food scores.
    pub fn catch(&mut self, food: Food) -> u32 {
        let points = food.points() * self.multiplier.as_mut().map_or(1, |multiplier| multiplier.eat(food));
        let tally = &mut self.caught[food as usize];
        tally.count = tally.count.saturating_add(1);
        tally.points = tally.points.saturating_add(points);
        self.score = self.score.saturating_add(points);
        points
    }
}

/// Moves every tray for one tick. Says whether two have just met.
pub fn move_trays(
    players: &mut [Player],
    inputs: &[Input],
    &Tuning { field, tray_size, tray_speed, .. }: &Tuning,
) -> bool {
    let half = tray_size.x / 2.0;
    for (player, input) in players.iter_mut().zip(inputs) {
        let x = player.tray_x.now() + input.sideways() * tray_speed * TICK;
        player.tray_x.set(x.clamp(field.min.x + half, field.max.x - half));
    }
    let [left, right] = players else { return false };
    let gap_at = |subtick| right.tray_x.at(subtick) - left.tray_x.at(subtick) - tray_size.x;
    let (was_apart, overlaps) = (gap_at(0.0) > TOUCHING_GAP, gap_at(1.0) < 0.0);
    if overlaps {
        // Each gives way by half, so a tray that is pushed moves at half speed.
        let mut seam = left.tray_x.now().midpoint(right.tray_x.now());
        if inputs[0].sideways() > 0.0 && inputs[1].sideways() < 0.0 {
            let drift = DRIFT_SHARE * tray_speed * TICK;
            seam += (field.centre().x - seam).clamp(-drift, drift);
        }
        let seam = seam.clamp(field.min.x + tray_size.x, field.max.x - tray_size.x);
        left.tray_x.set(seam - half);
        right.tray_x.set(seam + half);
    }
    was_apart && overlaps
}
