//! Feast mode's five courses: the patterns of food that fall, and when.

use self::Anchor::{BesideCentre, BesideLane, Lane};
use self::Pattern::{Curtain, Spiral, Stream};
use crate::games::saturday::food::Food::{self, Coke, Fries, Pizza, Salad, Yoghurt};

/// Where a pattern's middle is.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    /// Only these patterns fall in the lane, and they are all healthy.
    Lane,
    /// Twice, this far to each side of the lane.
    BesideLane(f32),
    /// Twice, this far to each side of the field's middle.
    BesideCentre(f32),
}

#[derive(Clone, Copy, Debug)]
pub enum Pattern {
    /// A ribbon that is `columns` foods wide, and spawns `rate` rows a second.
    Stream { at: Anchor, food: Food, columns: u32, rate: u32 },
    /// Ribbons that wind round each other, `hz` times a second.
    Spiral { at: Anchor, foods: &'static [Food], radius: f32, hz: f32, columns: u32, rate: u32 },
    /// A band across the field, `depth` rows deep, spawned `delay` seconds into each period of `every`
    /// seconds. Its ends trail its middle by `droop` seconds.
    Curtain { food: Food, every: f32, delay: f32, depth: u32, droop: f32 },
}

pub struct Course {
    pub name: &'static str,
    /// In seconds from the start of the round.
    pub starts_at: f32,
    pub patterns: &'static [Pattern],
}

const HEALTHY: &[Food] = &[Salad, Yoghurt];

#[rustfmt::skip]
pub const COURSES: [Course; 5] = [
    Course { name: "Starters", starts_at: 0.0, patterns: &[
        Stream { at: Lane, food: Salad, columns: 2, rate: 12 },
        Stream { at: BesideLane(190.0), food: Pizza, columns: 1, rate: 12 },
        Spiral { at: BesideCentre(480.0), foods: &[Fries], radius: 70.0, hz: 0.35, columns: 3, rate: 15 },
    ] },
    Course { name: "Twists", starts_at: 9.0, patterns: &[
        Spiral { at: Lane, foods: HEALTHY, radius: 42.0, hz: 0.7, columns: 1, rate: 24 },
        Spiral { at: BesideLane(220.0), foods: &[Pizza, Pizza], radius: 55.0, hz: 0.7, columns: 2, rate: 24 },
        Spiral { at: BesideLane(430.0), foods: &[Fries, Coke], radius: 70.0, hz: 0.5, columns: 2, rate: 24 },
    ] },
    Course { name: "Curtains", starts_at: 20.0, patterns: &[
        Stream { at: Lane, food: Yoghurt, columns: 4, rate: 15 },
        Curtain { food: Pizza, every: 1.25, delay: 0.0, depth: 3, droop: 0.0 },
        Curtain { food: Fries, every: 1.25, delay: 0.4, depth: 3, droop: 0.0 },
        Curtain { food: Coke, every: 1.25, delay: 0.8, depth: 3, droop: 0.0 },
    ] },
    Course { name: "Mains", starts_at: 30.0, patterns: &[
        Spiral { at: Lane, foods: HEALTHY, radius: 50.0, hz: 0.55, columns: 2, rate: 24 },
        Stream { at: BesideLane(165.0), food: Pizza, columns: 3, rate: 24 },
        Curtain { food: Fries, every: 1.0, delay: 0.0, depth: 4, droop: 0.45 },
        Curtain { food: Coke, every: 1.0, delay: 0.5, depth: 4, droop: 0.45 },
    ] },
    Course { name: "The banquet", starts_at: 41.0, patterns: &[
        Spiral { at: Lane, foods: HEALTHY, radius: 52.0, hz: 0.65, columns: 3, rate: 40 },
        Stream { at: BesideLane(172.0), food: Pizza, columns: 5, rate: 30 },
        Spiral { at: BesideLane(320.0), foods: &[Fries, Coke], radius: 75.0, hz: 0.5, columns: 5, rate: 40 },
        Stream { at: BesideLane(470.0), food: Pizza, columns: 3, rate: 30 },
        Spiral { at: BesideLane(610.0), foods: &[Coke, Fries], radius: 75.0, hz: 0.5, columns: 5, rate: 40 },
        Spiral { at: BesideLane(830.0), foods: &[Pizza, Fries], radius: 75.0, hz: 0.5, columns: 5, rate: 40 },
        Spiral { at: BesideLane(1050.0), foods: &[Coke, Fries], radius: 75.0, hz: 0.5, columns: 5, rate: 40 },
    ] },
];
