//! What is served in Feast mode, course by course.

use self::Anchor::{Banks, Lane, Wings};
use self::Pattern::{Curtain, Spiral, Stream};
use crate::games::saturday::food::Food::{self, Coke, Fries, Pizza, Salad, Yoghurt};

/// Where a pattern's middle is.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    /// Only these patterns fall in the lane, and they are all healthy.
    Lane,
    /// Twice, this far to each side of the lane.
    Banks(f32),
    /// Twice, this far to each side of the field's middle.
    Wings(f32),
}

#[derive(Clone, Copy, Debug)]
pub enum Pattern {
    /// A ribbon, `abreast` foods wide, with so many rows a second.
    Stream { anchor: Anchor, food: Food, abreast: u32, rows: u32 },
    /// Ribbons that wind round each other, `hz` times a second.
    Spiral { anchor: Anchor, foods: &'static [Food], radius: f32, hz: f32, abreast: u32, rows: u32 },
    /// A band across the whole field, so many rows deep, every so many seconds. Its ends trail by `droop` seconds.
    Curtain { food: Food, every: f32, delay: f32, depth: u32, droop: f32 },
}

pub struct Course {
    pub name: &'static str,
    /// In seconds from the start of the round.
    pub served_at: f32,
    pub patterns: &'static [Pattern],
}

const HEALTHY: &[Food] = &[Salad, Yoghurt];

#[rustfmt::skip]
pub const COURSES: [Course; 5] = [
    Course { name: "Starters", served_at: 0.0, patterns: &[
        Stream { anchor: Lane, food: Salad, abreast: 2, rows: 12 },
        Stream { anchor: Banks(190.0), food: Pizza, abreast: 1, rows: 12 },
        Spiral { anchor: Wings(480.0), foods: &[Fries], radius: 70.0, hz: 0.35, abreast: 3, rows: 15 },
    ] },
    Course { name: "Twists", served_at: 9.0, patterns: &[
        Spiral { anchor: Lane, foods: HEALTHY, radius: 42.0, hz: 0.7, abreast: 1, rows: 24 },
        Spiral { anchor: Banks(220.0), foods: &[Pizza, Pizza], radius: 55.0, hz: 0.7, abreast: 2, rows: 24 },
        Spiral { anchor: Banks(430.0), foods: &[Fries, Coke], radius: 70.0, hz: 0.5, abreast: 2, rows: 24 },
    ] },
    Course { name: "Curtains", served_at: 20.0, patterns: &[
        Stream { anchor: Lane, food: Yoghurt, abreast: 4, rows: 15 },
        Curtain { food: Pizza, every: 1.25, delay: 0.0, depth: 3, droop: 0.0 },
        Curtain { food: Fries, every: 1.25, delay: 0.4, depth: 3, droop: 0.0 },
        Curtain { food: Coke, every: 1.25, delay: 0.8, depth: 3, droop: 0.0 },
    ] },
    Course { name: "Mains", served_at: 30.0, patterns: &[
        Spiral { anchor: Lane, foods: HEALTHY, radius: 50.0, hz: 0.55, abreast: 2, rows: 24 },
        Stream { anchor: Banks(165.0), food: Pizza, abreast: 3, rows: 24 },
        Curtain { food: Fries, every: 1.0, delay: 0.0, depth: 4, droop: 0.45 },
        Curtain { food: Coke, every: 1.0, delay: 0.5, depth: 4, droop: 0.45 },
    ] },
    Course { name: "The banquet", served_at: 41.0, patterns: &[
        Spiral { anchor: Lane, foods: HEALTHY, radius: 52.0, hz: 0.65, abreast: 3, rows: 40 },
        Stream { anchor: Banks(172.0), food: Pizza, abreast: 5, rows: 30 },
        Spiral { anchor: Banks(320.0), foods: &[Fries, Coke], radius: 75.0, hz: 0.5, abreast: 5, rows: 40 },
        Stream { anchor: Banks(470.0), food: Pizza, abreast: 3, rows: 30 },
        Spiral { anchor: Banks(610.0), foods: &[Coke, Fries], radius: 75.0, hz: 0.5, abreast: 5, rows: 40 },
        Spiral { anchor: Banks(830.0), foods: &[Pizza, Fries], radius: 75.0, hz: 0.5, abreast: 5, rows: 40 },
        Spiral { anchor: Banks(1050.0), foods: &[Coke, Fries], radius: 75.0, hz: 0.5, abreast: 5, rows: 40 },
    ] },
];
