//! The render scale: the sprites are drawn on a smaller picture, and this stretches it over the target.

use anyhow::Result;
use glam::UVec2;
use wgpu::BindingResource::{Sampler, TextureView};

use super::gpu::size_of_texture;
use super::pipelines::{self, QuadPipeline, built_in_shader_error};
use super::recorder::{Attachment, Recorder};
use super::{Gpu, Letterbox};

pub struct Upscaler {
    pub picture: wgpu::TextureView,
    pipeline: wgpu::RenderPipeline,
    bind_group: wgpu::BindGroup,
}

impl Upscaler {
    /// Keeps the pipeline of the one that it replaces.
    pub fn resized(old: Option<Self>, gpu: &Gpu, size: UVec2, format: wgpu::TextureFormat) -> Result<Self> {
        let pipeline = match old {
            Some(old) if size_of_texture(old.picture.texture()) == size => return Ok(old),
            Some(old) => old.pipeline,
            None => compile(&gpu.device, format)?,
        };
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
        let (picture, sampler) =
            (gpu.create_texture("scaled", size, format, usage), gpu.create_clamping_sampler());
        let resources = [TextureView(&picture), Sampler(&sampler)];
        let bind_group =
            pipelines::create_bind_group(&gpu.device, &pipeline.get_bind_group_layout(0), resources);
        Ok(Self { picture, pipeline, bind_group })
    }

    /// Begins a pass with the picture. More can follow in it.
    pub fn draw(
        &self,
        recorder: &mut Recorder,
        target: Attachment,
        letterbox: Letterbox,
    ) -> wgpu::RenderPass<'static> {
        let mut pass = recorder.begin_pass(&[target], None);
        letterbox.confine(&mut pass);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bind_group, &[]);
        pass.draw(0..4, 0..1);
        pass
    }
}

fn compile(device: &wgpu::Device, format: wgpu::TextureFormat) -> Result<wgpu::RenderPipeline> {
    let types = [pipelines::texture_binding(true, wgpu::TextureViewDimension::D2), pipelines::SAMPLER];
    let quad = QuadPipeline {
        wgsl: include_str!("../../shaders/upscale.wgsl"),
        entry_points: ["upscale_vertex", "upscale_fragment"],
        constants: &[],
        layouts: &[Some(&pipelines::create_layout(device, "upscale", &types))],
        buffers: &[],
        targets: &[Some(format.into())],
    };
    quad.compile(device).map_err(built_in_shader_error)
}
