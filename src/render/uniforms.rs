//! `Scene` in `shaders/sprite.wgsl`, field for field.

use bytemuck::{Pod, Zeroable};

use super::Letterbox;
use crate::base::Rect;
use crate::canvas::{Frame, MAX_LIGHTS, MAX_VIEWPORTS};
use crate::effects::MAX_PARAMS;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Viewport {
    clip: [f32; 4],
    ambient: [f32; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Light {
    centre: [f32; 2],
    radius: f32,
    viewport: u32,
    colour: [f32; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Uniforms {
    pixels_per_unit: f32,
    time: f32,
    light_count: u32,
    padding: u32,
    viewports: [Viewport; MAX_VIEWPORTS],
    lights: [Light; MAX_LIGHTS],
    params: [[f32; 4]; 2 * MAX_PARAMS],
}

impl Uniforms {
    pub fn new(frame: &Frame, letterbox: Letterbox, params: &[[f32; 4]; 2 * MAX_PARAMS]) -> Self {
        let mut uniforms = Self {
            pixels_per_unit: letterbox.pixels_per_unit(),
            time: frame.effect_time.unwrap_or(0.0),
            light_count: frame.lights.len() as u32,
            params: *params,
            ..Self::zeroed()
        };
        for (slot, viewport) in uniforms.viewports.iter_mut().zip(&frame.viewports) {
            let (Rect { min, max }, ambient) = (viewport.clip, viewport.ambient.extend(1.0).into());
            *slot = Viewport { clip: [min.x, min.y, max.x, max.y], ambient };
        }
        for (slot, light) in uniforms.lights.iter_mut().zip(&frame.lights) {
            let (centre, colour) = (light.centre.into(), light.colour.extend(1.0).into());
            *slot = Light { centre, radius: light.radius, viewport: light.viewport.into(), colour };
        }
        uniforms
    }
}
