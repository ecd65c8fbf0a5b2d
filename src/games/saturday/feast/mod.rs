//! Feast mode: thousands of small foods, a lane through them, and a multiplier.

pub mod courses;
mod lane;

use std::f32::consts::TAU;

use glam::vec2;

use self::courses::{Anchor, COURSES, Pattern};
use self::lane::Lane;
use super::food::Food;
use super::tuning::{FEAST, GRAVITY};
use crate::base::falling::{FallingItems, Item};
use crate::base::{Random, TICK, TICKS_PER_SECOND, squared, ticks};

pub const MAX_MULTIPLIER: u32 = 8;
/// Raising the multiplier takes this many healthy foods, times the current multiplier.
const STREAK_PER_MULTIPLIER: u32 = 20;
/// Only the lane's own food falls this near to its middle, in field units.
const LANE_CLEARANCE: f32 = 140.0;
/// A new food's falling speed, in units/s.
const START_SPEED: f32 = 130.0;
/// The spacing of columns in a ribbon and in a curtain, in field units.
const RIBBON_SPACING: f32 = 9.0;
const CURTAIN_SPACING: f32 = 16.0;
/// The time between two rows of a curtain.
const CURTAIN_ROW_TICKS: u32 = 8;

/// What a player's points are multiplied by.
#[derive(Clone, Copy)]
pub struct Multiplier {
    pub value: u32,
    /// Healthy foods caught since it last changed.
    streak: u32,
}

impl Multiplier {
    pub fn new() -> Self {
        Self { value: 1, streak: 0 }
    }

    /// Progress toward the next value, from 0 to 1.
    pub fn progress(self) -> f32 {
        (self.streak as f32 / (STREAK_PER_MULTIPLIER * self.value) as f32).min(1.0)
    }

    /// Returns the multiplier that this food is scored at.
    pub fn eat(&mut self, food: Food) -> u32 {
        let before = self.value;
        match food {
            Food::Pizza => *self = Self::new(),
            Food::Salad | Food::Yoghurt => self.streak += 1,
            Food::Coke | Food::Fries => {}
        }
        if self.progress() == 1.0 && self.value < MAX_MULTIPLIER {
            *self = Self { value: self.value + 1, streak: 0 };
        }
        before
    }
}

#[derive(Clone)]
pub struct Feast {
    /// An index into [`COURSES`].
    pub course: usize,
    pub lane: Lane,
    ticks: u32,
}

impl Feast {
    pub fn new(random: &mut Random) -> Self {
        Self { course: 0, lane: Lane::new(random), ticks: 0 }
    }

    pub fn seconds(&self) -> f32 {
        self.ticks as f32 * TICK
    }

    /// Spawns this tick's food just above the field, around where the lane will be when the food lands.
    pub fn spawn(&mut self, foods: &mut FallingItems) {
        self.course = COURSES.iter().rposition(|course| course.starts_at <= self.seconds()).unwrap_or(0);
        let y = -FEAST.food_size / 2.0;
        let depth = FEAST.tray_top + FEAST.tray_size.y / 2.0 + FEAST.food_size / 2.0;
        let fall_seconds = ((squared(START_SPEED) + 2.0 * GRAVITY * depth).sqrt() - START_SPEED) / GRAVITY;
        let lane = self.lane.at(self.seconds() + fall_seconds);
        for &pattern in COURSES[self.course].patterns {
            self.emit_pattern(pattern, lane, |x, food, is_lane_food| {
                if (0.0..FEAST.field.max.x).contains(&x)
                    && (is_lane_food || (x - lane).abs() >= LANE_CLEARANCE)
                {
                    foods.push(Item { centre: vec2(x, y), speed: START_SPEED, kind: food as u8 });
                }
            });
        }
        self.ticks += 1;
    }

    /// Calls `emit` with the x, the kind and whether it belongs to the lane, for each food due on this tick.
    fn emit_pattern(&self, pattern: Pattern, lane: f32, mut emit: impl FnMut(f32, Food, bool)) {
        let middle = FEAST.field.centre().x;
        let mut ribbon = |anchor, offset: f32, food, columns: u32, rate: u32| {
            if !self.ticks.is_multiple_of(TICKS_PER_SECOND / rate) {
                return;
            }
            let (centre, aside, sides) = match anchor {
                Anchor::Lane => (lane, 0.0, &[1.0][..]),
                Anchor::BesideLane(aside) => (lane, aside, &[-1.0, 1.0][..]),
                Anchor::BesideCentre(aside) => (middle, aside, &[-1.0, 1.0][..]),
            };
            for side in sides {
                for column in 0..columns {
                    let across = (column as f32 - (columns - 1) as f32 / 2.0) * RIBBON_SPACING;
                    emit(centre + side * (aside + offset + across), food, matches!(anchor, Anchor::Lane));
                }
            }
        };
        match pattern {
            Pattern::Stream { at, food, columns, rate } => ribbon(at, 0.0, food, columns, rate),
            Pattern::Spiral { at, foods, radius, hz, columns, rate } => {
                for (strand, &food) in foods.iter().enumerate() {
                    let turns = hz * self.seconds() + strand as f32 / foods.len() as f32;
                    ribbon(at, radius * libm::sinf(TAU * turns), food, columns, rate);
                }
            }
            Pattern::Curtain { food, every, delay, depth, droop } => {
                for column in 0..(FEAST.field.max.x / CURTAIN_SPACING) as u32 {
                    let x = (column as f32 + 0.5) * CURTAIN_SPACING;
                    let delay_ticks = ticks(delay + droop * (x - middle).abs() / middle);
                    let age = (self.ticks + ticks(every) - delay_ticks % ticks(every)) % ticks(every);
                    if age.is_multiple_of(CURTAIN_ROW_TICKS) && age / CURTAIN_ROW_TICKS < depth {
                        emit(x, food, false);
                    }
                }
            }
        }
    }
}
