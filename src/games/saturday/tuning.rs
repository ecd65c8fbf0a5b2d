//! Each mode's sizes, speeds and length, in its own field's units.

use glam::{Vec2, vec2};

use crate::base::Rect;

/// In units/s².
pub const GRAVITY: f32 = 45.0;

pub struct Tuning {
    pub field: Rect,
    pub seconds: f32,
    pub tray_size: Vec2,
    pub tray_top: f32,
    /// In units/s.
    pub tray_speed: f32,
    pub food_size: f32,
}

pub const CLASSIC: Tuning = Tuning {
    field: Rect::new(0.0, 0.0, 640.0, 425.0),
    seconds: 30.0,
    tray_size: vec2(200.0, 12.0),
    tray_top: 325.0,
    tray_speed: 300.0,
    food_size: 50.0,
};

/// Narrower trays leave food to fight over. The students who carry them are smaller, so the trays are lower.
pub const CLASSIC_FOR_TWO: Tuning = Tuning { tray_size: vec2(150.0, 12.0), tray_top: 348.0, ..CLASSIC };

pub const FEAST: Tuning = Tuning {
    field: Rect::new(0.0, 0.0, 1280.0, 720.0),
    seconds: 60.0,
    tray_size: vec2(120.0, 8.0),
    tray_top: 660.0,
    tray_speed: 660.0,
    food_size: 18.0,
};
