//! Feast mode: thousands of small foods, a lane through them, and a multiplier.

mod lane;
pub mod menu;

use std::f32::consts::TAU;

use glam::vec2;

use self::lane::Lane;
use self::menu::{Anchor, COURSES, Pattern};
use super::food::Food;
use super::service::{FEAST as SERVICE, GRAVITY};
use crate::base::falling::{FallingItems, Item};
use crate::base::{Random, TICK, TICKS_PER_SECOND, ticks};

pub const HIGHEST_MULTIPLIER: u32 = 8;
/// The next multiplier takes this many healthy foods, times the present one.
const HELPINGS_A_STEP: u32 = 20;
/// Nothing but the lane's own food falls this near to its middle.
const CLEARANCE: f32 = 140.0;
/// In units/s.
const FIRST_SPEED: f32 = 130.0;
/// Between two foods that are abreast, in a ribbon and in a curtain; and in ticks between two rows of a curtain.
const RIBBON_PITCH: f32 = 9.0;
const CURTAIN_PITCH: f32 = 16.0;
const CURTAIN_ROW_TICKS: u32 = 8;

pub struct Feast {
    pub multiplier: u32,
    /// An index into [`COURSES`].
    pub course: usize,
    pub lane: Lane,
    /// Toward the next multiplier.
    helpings: u32,
    ticks: u32,
}

impl Feast {
    pub fn new(random: &mut Random) -> Self {
        Self { multiplier: 1, course: 0, lane: Lane::new(random), helpings: 0, ticks: 0 }
    }

    pub fn seconds(&self) -> f32 {
        self.ticks as f32 * TICK
    }

    /// From 0 to 1, toward the next multiplier.
    pub fn appetite(&self) -> f32 {
        (self.helpings as f32 / (HELPINGS_A_STEP * self.multiplier) as f32).min(1.0)
    }

    /// Returns the multiplier that this food is scored at.
    pub fn eat(&mut self, food: Food) -> u32 {
        let multiplier = self.multiplier;
        match food {
            Food::Pizza => (self.multiplier, self.helpings) = (1, 0),
            Food::Salad | Food::Yoghurt => self.helpings += 1,
            Food::Coke | Food::Fries => {}
        }
        if self.appetite() == 1.0 && self.multiplier < HIGHEST_MULTIPLIER {
            (self.multiplier, self.helpings) = (self.multiplier + 1, 0);
        }
        multiplier
    }

    /// Adds this tick's food, just above the field.
    pub fn pour(&mut self, foods: &mut FallingItems) {
        self.course = COURSES.iter().rposition(|course| course.served_at <= self.seconds()).unwrap_or(0);
        let (y, depth) = (
            -SERVICE.food_size / 2.0,
            SERVICE.tray_top + SERVICE.tray_size.y / 2.0 + SERVICE.food_size / 2.0,
        );
        let fall_seconds = ((FIRST_SPEED.powi(2) + 2.0 * GRAVITY * depth).sqrt() - FIRST_SPEED) / GRAVITY;
        let lane = self.lane.at(self.seconds() + fall_seconds);
        for &pattern in COURSES[self.course].patterns {
            self.compose(pattern, lane, |x, food, is_of_lane| {
                if (0.0..SERVICE.field.max.x).contains(&x) && (is_of_lane || (x - lane).abs() >= CLEARANCE) {
                    foods.push(Item { centre: vec2(x, y), speed: FIRST_SPEED, kind: food as u8 });
                }
            });
        }
        self.ticks += 1;
    }

    fn compose(&self, pattern: Pattern, lane: f32, mut drop: impl FnMut(f32, Food, bool)) {
        let middle = SERVICE.field.centre().x;
        let mut ribbon = |anchor, offset: f32, food, abreast: u32, rows: u32| {
            let (centre, aside, sides) = match anchor {
                Anchor::Lane => (lane, 0.0, &[1.0][..]),
                Anchor::Banks(aside) => (lane, aside, &[-1.0, 1.0][..]),
                Anchor::Wings(aside) => (middle, aside, &[-1.0, 1.0][..]),
            };
            for side in sides.iter().filter(|_| self.ticks.is_multiple_of(TICKS_PER_SECOND / rows)) {
                for file in 0..abreast {
                    let across = (file as f32 - (abreast - 1) as f32 / 2.0) * RIBBON_PITCH;
                    drop(centre + side * (aside + offset + across), food, matches!(anchor, Anchor::Lane));
                }
            }
        };
        match pattern {
            Pattern::Stream { anchor, food, abreast, rows } => ribbon(anchor, 0.0, food, abreast, rows),
            Pattern::Spiral { anchor, foods, radius, hz, abreast, rows } => {
                for (strand, &food) in foods.iter().enumerate() {
                    let turns = hz * self.seconds() + strand as f32 / foods.len() as f32;
                    ribbon(anchor, radius * (TAU * turns).sin(), food, abreast, rows);
                }
            }
            Pattern::Curtain { food, every, delay, depth, droop } => {
                for x in (0..(SERVICE.field.max.x / CURTAIN_PITCH) as u32)
                    .map(|file| (file as f32 + 0.5) * CURTAIN_PITCH)
                {
                    let lateness = ticks(delay + droop * (x - middle).abs() / middle);
                    let age = (self.ticks + ticks(every) - lateness % ticks(every)) % ticks(every);
                    if age.is_multiple_of(CURTAIN_ROW_TICKS) && age / CURTAIN_ROW_TICKS < depth {
                        drop(x, food, false);
                    }
                }
            }
        }
    }
}
