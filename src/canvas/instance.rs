//! One sprite in sixteen bytes. `shaders/sprite.wgsl` unpacks what this packs.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{BVec2, Vec2};

/// Positions and sizes are fixed-point: an `i16` of sixteenths of a unit reaches 2,048 units either way.
pub const STEPS_PER_UNIT: f32 = 16.0;
/// A whole turn, in the twelve bits of an angle and in the four of a ghost's heading.
const ANGLE_STEPS: f32 = 4096.0;
const HEADING_STEPS: f32 = 16.0;
/// A dead ghost's clock stops after about four and a half minutes.
const DEAD_STEPS_PER_SECOND: f32 = 120.0;

// The flags, in the top four bits of `region_and_flags`.
pub const LIT: u16 = 1 << 12;
pub const FLASH: u16 = 1 << 13;
pub const SCARED: u16 = 1 << 14;
pub const DEAD: u16 = 1 << 15;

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GhostState {
    /// `progress` runs from 0 to 1 over the scare.
    Scared {
        progress: f32,
    },
    Dead {
        seconds: f32,
    },
}

/// What a ghost's WGSL effect is told about it.
#[derive(Clone, Copy, Debug)]
pub struct GhostEffect {
    pub state: GhostState,
    pub heading: Vec2,
    pub seed: u8,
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
        self.angle_and_viewport |= quantise_angle(angle, ANGLE_STEPS);
    }

    /// A ghost is upright and square, so its height is free to hold its clock, and its angle to hold four bits of
    /// heading above eight of seed.
    pub(super) fn set_effect(&mut self, effect: GhostEffect) {
        let (flag, clock) = match effect.state {
            GhostState::Scared { progress } => (SCARED, progress.clamp(0.0, 1.0) * f32::from(i16::MAX)),
            GhostState::Dead { seconds } => (DEAD, seconds.max(0.0) * DEAD_STEPS_PER_SECOND),
        };
        self.region_and_flags |= flag;
        self.size[1] = clock.round() as i16;
        self.angle_and_viewport |=
            quantise_angle(effect.heading.to_angle(), HEADING_STEPS) << 8 | u16::from(effect.seed);
    }
}

/// Radians to the nearest of `steps` equal parts of a turn.
fn quantise_angle(angle: f32, steps: f32) -> u16 {
    (angle / TAU * steps).round().rem_euclid(steps) as u16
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
