//! One sprite in sixteen bytes. `shaders/sprite.wgsl` unpacks what this packs.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{BVec2, I16Vec2, Vec2};

use crate::base::Rect;

/// Positions and sizes are fixed-point: an `i16` of sixteenths of a unit reaches 2,048 units either way.
pub const STEPS_PER_UNIT: f32 = 16.0;
/// A whole turn, in the twelve bits of an angle.
const ANGLE_STEPS: f32 = 4096.0;

// The flags, in the top four bits of `region_and_flags`.
pub const LIT: u16 = 1 << 12;
pub const FLASH: u16 = 1 << 13;

/// An element of the vertex buffer. `repr(C)` keeps the fields in the order that the vertex layout expects, and `Pod`
/// lets a slice of them be uploaded as bytes.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct Instance {
    /// The top left corner before rotation. A corner, unlike a centre, lets tiles share their edges exactly.
    pub(super) corner: [i16; 2],
    /// The width and height. A negative side mirrors the sprite.
    pub(super) size: [i16; 2],
    /// The angle in the low twelve bits, then the viewport.
    pub(super) angle_and_viewport: u16,
    /// The atlas region's index in the low twelve bits, then the flags.
    pub(super) region_and_flags: u16,
    /// The tint is premultiplied, so with zero alpha it adds light.
    pub(super) tint: [u8; 4],
}

impl Instance {
    pub(super) fn upright(
        corner: [i16; 2],
        size: [i16; 2],
        viewport: u8,
        region_and_flags: u16,
        tint: [u8; 4],
    ) -> Self {
        Self { corner, size, angle_and_viewport: u16::from(viewport) << 12, region_and_flags, tint }
    }

    pub(super) fn mirror(&mut self, axes: BVec2) {
        for (side, mirrored) in self.size.iter_mut().zip([axes.x, axes.y]) {
            if mirrored {
                *side = side.saturating_neg();
            }
        }
    }

    pub(super) fn turn(&mut self, angle: f32) {
        self.angle_and_viewport |= (angle / TAU * ANGLE_STEPS).round().rem_euclid(ANGLE_STEPS) as u16;
    }

    /// Where the sprite lies before rotation, in canvas units.
    pub(super) fn rect(self) -> Rect {
        let [corner, size] =
            [self.corner, self.size].map(|steps| I16Vec2::from(steps).as_vec2() / STEPS_PER_UNIT);
        Rect { min: corner, max: corner + size.abs() }
    }

    /// The sprite, as it shows the picture that its effect has painted in `region`. Only its opacity still applies.
    pub fn showing(self, region: u16) -> Self {
        Self {
            size: self.size.map(i16::saturating_abs),
            region_and_flags: region,
            tint: [self.tint[3]; 4],
            ..self
        }
    }
}

/// Converts canvas units to the nearest step that fits.
pub fn steps(units: Vec2) -> [i16; 2] {
    const LIMIT: Vec2 = Vec2::splat(i16::MAX as f32);
    round_to_i16((units * STEPS_PER_UNIT).clamp(-LIMIT, LIMIT))
}

/// Rounds a number of steps. One that does not fit wraps round.
#[inline]
pub fn round_to_i16(steps: Vec2) -> [i16; 2] {
    // Floats near 1.5 × 2²³ are one apart, so adding that leaves the rounded integer in the low bits, in two's
    // complement. This is cheaper than `round` and `as`, and it vectorises.
    const ROUNDER: f32 = (3 << 22) as f32;
    [(steps.x + ROUNDER).to_bits() as i16, (steps.y + ROUNDER).to_bits() as i16]
}
