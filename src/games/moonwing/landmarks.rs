//! Where the meadow's lights are. The art is drawn to match.

use glam::{Vec2, vec2};

pub const MOON: Vec2 = vec2(930.0, 210.0);
pub const LANTERN: Vec2 = vec2(232.0, 384.0);
pub const TOADSTOOLS: [Vec2; 2] = [vec2(176.0, 660.0), vec2(1104.0, 662.0)];
