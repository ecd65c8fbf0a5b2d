//! The uniform buffer: `Globals` in `shaders/sprite.wgsl`, byte for byte.
//!
//! WGSL aligns a `vec3f`, a `vec4f` and an array in a uniform to 16 bytes, where `repr(C)` aligns floats to 4. So each
//! struct here is a multiple of 16 bytes, with its padding written out, and an RGB colour takes four floats.

use bytemuck::{Pod, Zeroable};

use super::Letterbox;
use crate::base::Rect;
use crate::canvas::{Frame, MAX_LIGHTS, MAX_VIEWPORTS};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Viewport {
    clip: [f32; 4],
    ambient: [f32; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Light {
    // The first three fields fill 16 bytes between them, so `colour` needs no padding.
    centre: [f32; 2],
    radius: f32,
    viewport: u32,
    colour: [f32; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Globals {
    pixels_per_unit: f32,
    light_count: u32,
    /// WGSL leaves this gap by itself, to start `viewports` at byte 16.
    padding: [u32; 2],
    viewports: [Viewport; MAX_VIEWPORTS],
    /// An array in a uniform has a fixed length, so `light_count` says how much of this one is used.
    lights: [Light; MAX_LIGHTS],
}

impl Globals {
    pub fn new(frame: &Frame, letterbox: Letterbox) -> Self {
        let mut globals = Self {
            pixels_per_unit: letterbox.pixels_per_unit(),
            light_count: frame.lights.len() as u32,
            ..Self::zeroed()
        };
        for (slot, viewport) in globals.viewports.iter_mut().zip(&frame.viewports) {
            let Rect { min, max } = viewport.clip;
            *slot =
                Viewport { clip: [min.x, min.y, max.x, max.y], ambient: viewport.ambient.extend(1.0).into() };
        }
        for (slot, light) in globals.lights.iter_mut().zip(&frame.lights) {
            *slot = Light {
                centre: light.centre.into(),
                radius: light.radius,
                viewport: light.viewport.into(),
                colour: light.colour.extend(1.0).into(),
            };
        }
        globals
    }
}
