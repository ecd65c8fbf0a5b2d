//! An effect's pipeline, and the layouts of the two bind groups that every effect shares.

use wgpu::{TextureFormat, TextureViewDimension};

use crate::effects::{FRAGMENT_ENTRY, MAX_IMAGES, Shader};
use crate::render::Gpu;
use crate::render::pipelines::{self, SAMPLER, texture_binding, uniform_binding};

/// As the atlas's, which the pictures are copied to.
pub const PICTURE_FORMAT: TextureFormat = crate::render::pages::PAGE_FORMAT;

/// All that it takes to make an effect's pipeline, on any thread.
#[derive(Clone)]
pub struct EffectCompiler {
    /// Group 0 is the same for all of an effect's tiles, but for an offset. Group 1 belongs to a sprite's region.
    pub layouts: [wgpu::BindGroupLayout; 2],
    pub history_format: TextureFormat,
    device: wgpu::Device,
}

impl EffectCompiler {
    pub fn new(gpu: &Gpu) -> Self {
        let flat = texture_binding(true, TextureViewDimension::D2);
        // In the order of their bindings in `shaders/atlas.wgsl` and `shaders/tile.wgsl`.
        let mut shared = pipelines::ATLAS_BINDINGS.to_vec();
        // A dynamic offset picks one tile out of a buffer of them, with no new bind group.
        shared.extend([uniform_binding(true), SAMPLER, flat, flat]);
        shared.extend([flat; MAX_IMAGES]);
        let layouts =
            [&shared[..], &[flat]].map(|types| pipelines::create_layout(&gpu.device, "effect", types));

        // In eight bits, a trail that fades by 1% a frame would stick. Only the oldest GL cannot draw half floats.
        let usages = gpu.adapter.get_texture_format_features(TextureFormat::Rgba16Float).allowed_usages;
        let can_draw = usages.contains(wgpu::TextureUsages::RENDER_ATTACHMENT);
        let history_format = if can_draw { TextureFormat::Rgba16Float } else { PICTURE_FORMAT };
        Self { layouts, history_format, device: gpu.device.clone() }
    }

    /// An error is in the driver's own words.
    pub fn compile(&self, shader: &Shader) -> Result<wgpu::RenderPipeline, String> {
        // A tile is painted over nothing, so blending it changes nothing. Yet without blending, Mesa's software driver
        // takes twice as long, to compile a second version for whole blocks. GL cannot blend one target of two.
        let blend = (!shader.reads_history).then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let formats = [PICTURE_FORMAT, self.history_format]
            .map(|format| Some(wgpu::ColorTargetState { blend, ..format.into() }));
        let quads = pipelines::QuadPipeline {
            wgsl: &shader.wgsl,
            entry_points: ["effect_vertex", FRAGMENT_ENTRY],
            constants: &[],
            layouts: &self.layouts.each_ref().map(Some),
            buffers: &[],
            targets: &formats[..1 + usize::from(shader.reads_history)],
        };
        quads.compile(&self.device)
    }
}
