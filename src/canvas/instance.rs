//! One sprite in sixteen bytes. `shaders/sprite.wgsl` unpacks what this packs.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{BVec2, I16Vec2, Vec2};

use super::SCREEN;
use crate::base::Rect;

/// Positions and sizes are fixed-point: an `i16` of sixteenths of a unit reaches 2,048 units either way.
pub const STEPS_PER_UNIT: f32 = 16.0;
/// A whole turn, in the twelve bits of an angle.
const ANGLE_STEPS: f32 = 4096.0;

// The flags, in the top four bits of `region_and_flags`.
pub const LIT: u16 = 1 << 12;
pub const FLASH: u16 = 1 << 13;
const LOW_12_BITS: u16 = 0xfff;

/// One sprite. Its two parts go in a vertex buffer each, so that a sprite which only moves can send only its corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Instance {
    /// The top left corner before rotation. A corner, unlike a centre, lets tiles share their edges exactly.
    pub corner: [i16; 2],
    pub look: Look,
}

/// `repr(C)` keeps the fields in the order that the vertex layout expects, and `Pod` lets them be uploaded as bytes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct Look {
    /// The width and height. A negative side mirrors the sprite.
    pub(super) size: [i16; 2],
    /// The angle in the low twelve bits, then the viewport.
    angle_and_viewport: u16,
    /// The atlas region's index in the low twelve bits, then the flags.
    region_and_flags: u16,
    /// The tint is premultiplied, so with zero alpha it adds light.
    pub(super) tint: [u8; 4],
}

impl Look {
    pub(super) fn upright(size: [i16; 2], viewport: u8, region_and_flags: u16, tint: [u8; 4]) -> Self {
        Self { size, angle_and_viewport: u16::from(viewport) << 12, region_and_flags, tint }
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

    /// In radians, from 0 to a whole turn.
    pub fn angle(self) -> f32 {
        f32::from(self.angle_and_viewport & LOW_12_BITS) * (TAU / ANGLE_STEPS)
    }

    pub fn viewport(self) -> u8 {
        (self.angle_and_viewport >> 12) as u8
    }

    pub fn region(self) -> u16 {
        self.region_and_flags & LOW_12_BITS
    }

    pub fn is_lit(self) -> bool {
        self.region_and_flags & LIT != 0
    }

    pub fn is_flashing(self) -> bool {
        self.region_and_flags & FLASH != 0
    }
}

impl Instance {
    /// Where the sprite lies before rotation, in canvas units.
    pub fn rect(self) -> Rect {
        let [corner, size] =
            [self.corner, self.look.size].map(|steps| I16Vec2::from(steps).as_vec2() / STEPS_PER_UNIT);
        Rect { min: corner, max: corner + size.abs() }
    }

    pub fn moved(self, units: Vec2) -> Self {
        Self { corner: I16Vec2::from(self.corner).saturating_add(steps(units).into()).into(), ..self }
    }

    pub fn with_region(mut self, region: u16) -> Self {
        self.look.region_and_flags = self.look.region_and_flags & !LOW_12_BITS | region;
        self
    }

    /// The sprite, as it shows the picture that its effect has painted in `region`. Only its opacity still applies.
    pub fn showing(self, region: u16) -> Self {
        let Look { size, tint, .. } = self.look;
        let look = Look::upright(size.map(i16::saturating_abs), self.look.viewport(), region, [tint[3]; 4]);
        Self { look, ..self }
    }

    /// A sprite that lays `region` over the whole canvas, with this one's viewport and lighting.
    pub fn covering(self, region: u16) -> Self {
        let (viewport, lit) = (self.look.viewport(), self.look.region_and_flags & LIT);
        let look = Look::upright(steps(SCREEN.size()), viewport, region | lit, [u8::MAX; 4]);
        Self { corner: [0; 2], look }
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
