//! The sprites' pipelines. They share one shader, and its constants drop what a frame does not use.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::Result;

use super::pages::PAGE_FORMAT;
use super::pipelines::{self, QuadPipeline, built_in_shader_error};
use crate::canvas::Look;

const SHADER: &str =
    concat!(include_str!("../../shaders/atlas.wgsl"), include_str!("../../shaders/sprite.wgsl"));

/// How the GPU reads the two vertex buffers into the `@location`s of `Instance` in `shaders/sprite.wgsl`. It widens
/// each component to 32 bits as it does.
const VERTEX_LAYOUTS: [Option<wgpu::VertexBufferLayout>; 2] = [
    instanced::<[i16; 2]>(&wgpu::vertex_attr_array![0 => Sint16x2]),
    // The macro lays the attributes end to end.
    instanced::<Look>(&wgpu::vertex_attr_array![
        1 => Sint16x2, // `size`, as a `vec2i`
        2 => Uint16x2, // `angle_and_viewport` and `region_and_flags`, as a `vec2u`
        3 => Unorm8x4, // `tint`, as a `vec4f` from 0 to 1
    ]),
];

/// The buffer advances once for each sprite, so all four vertices of a quad read the same element.
const fn instanced<T>(attributes: &[wgpu::VertexAttribute]) -> Option<wgpu::VertexBufferLayout<'_>> {
    let step_mode = wgpu::VertexStepMode::Instance;
    Some(wgpu::VertexBufferLayout { array_stride: size_of::<T>() as u64, step_mode, attributes })
}

/// Each of the first three can draw all that those before it can, with the same result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    /// Upright sprites that are neither lit nor flashing.
    #[default]
    Plain,
    /// Turned and lit ones too.
    Usual,
    /// Flashing ones too, and turned ones that cross their viewport's edge. Both cost something at every pixel.
    Full,
    /// Paints the still layer, unlit and in the atlas's format.
    Still,
    /// Adds one level of red for each sprite that covers a pixel.
    Overdraw,
}

pub struct SpritePipelines {
    pub layout: wgpu::BindGroupLayout,
    target_format: wgpu::TextureFormat,
    compiled: HashMap<Variant, wgpu::RenderPipeline>,
}

impl SpritePipelines {
    pub fn new(device: &wgpu::Device, target_format: wgpu::TextureFormat) -> Self {
        // The atlas, and then `globals`: what all the sprites of a frame share.
        let types = [&pipelines::ATLAS_BINDINGS[..], &[pipelines::uniform_binding(false)]].concat();
        let layout = pipelines::create_layout(device, "sprites", &types);
        Self { layout, target_format, compiled: HashMap::new() }
    }

    /// Compiles it the first time.
    pub fn get(&mut self, device: &wgpu::Device, variant: Variant) -> Result<&wgpu::RenderPipeline> {
        use Variant::{Full, Overdraw, Plain, Still, Usual};
        let slot = match self.compiled.entry(variant) {
            Entry::Occupied(compiled) => return Ok(compiled.into_mut()),
            Entry::Vacant(slot) => slot,
        };
        let constants = [
            ("TURNS", variant != Plain),
            ("LIGHTS", matches!(variant, Usual | Full)),
            ("FLASHES", matches!(variant, Full | Still)),
            ("CLIPS_PIXELS", matches!(variant, Full | Still)),
            ("COUNTS_LAYERS", variant == Overdraw),
        ];
        let format = if variant == Still { PAGE_FORMAT } else { self.target_format };
        // source + destination × (1 − source alpha): a colour with zero alpha is simply added.
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let quads = QuadPipeline {
            wgsl: SHADER,
            entry_points: ["sprite_vertex", "sprite_fragment"],
            constants: &constants.map(|(name, is_on)| (name, is_on.into())),
            layouts: &[Some(&self.layout)],
            buffers: &VERTEX_LAYOUTS,
            targets: &[Some(wgpu::ColorTargetState { blend, ..format.into() })],
        };
        Ok(slot.insert(quads.compile(device).map_err(built_in_shader_error)?))
    }
}
