//! The one instanced draw: its buffers, its bind group, and the upload that fills them on each frame.

use anyhow::{Result, anyhow, ensure};
use wgpu::BufferUsages;
use wgpu::util::StagingBelt;

use super::atlas::{self, Atlas};
use super::effect_pipelines::EffectPipelines;
use super::globals::Globals;
use super::pipelines::PipelineBuilder;
use super::{DrawCalls, Gpu, Letterbox};
use crate::canvas::{Frame, Instance};
use crate::effects::{Effects, PLAIN_SHADER};

/// How many sprites the instance buffer holds until a frame needs more.
pub const INITIAL_CAPACITY: usize = 1 << 14;

pub struct SpriteRenderer {
    pub atlas: Atlas,
    pub effect_pipelines: EffectPipelines,
    plain_pipeline: wgpu::RenderPipeline,
    bind_group: wgpu::BindGroup,
    globals_buffer: wgpu::Buffer,
    instance_buffer: wgpu::Buffer,
    /// The CPU cannot write to those two buffers, so it writes to a mapped staging buffer that the GPU copies from.
    /// The belt reuses its staging buffers, where `Queue::write_buffer` would allocate one on every frame.
    staging_belt: StagingBelt,
}

impl SpriteRenderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Result<Self> {
        let builder = PipelineBuilder::new(gpu, format);
        let atlas = Atlas::new(gpu);
        let plain_pipeline = builder.compile("sprite", PLAIN_SHADER).map_err(built_in_shader_error)?;
        let usage = BufferUsages::UNIFORM | BufferUsages::COPY_DST;
        let globals_buffer = gpu.create_buffer("globals", size_of::<Globals>() as u64, usage);
        // A bind group names resources, not their contents, so this one serves every frame and both pipelines.
        let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
        let bind_group = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("sprites"),
            layout: &builder.bind_group_layout,
            entries: &[
                entry(0, wgpu::BindingResource::TextureView(&atlas.pages_view())),
                entry(1, wgpu::BindingResource::Sampler(&atlas::create_sampler(gpu))),
                entry(2, wgpu::BindingResource::TextureView(&atlas::create_region_table(gpu))),
                entry(3, globals_buffer.as_entire_binding()),
            ],
        });
        let instance_buffer = create_instance_buffer(gpu, (INITIAL_CAPACITY * size_of::<Instance>()) as u64);
        Ok(Self {
            atlas,
            effect_pipelines: EffectPipelines::new(gpu, builder),
            plain_pipeline,
            bind_group,
            globals_buffer,
            staging_belt: StagingBelt::new(gpu.device.clone(), instance_buffer.size()),
            instance_buffer,
        })
    }

    /// Records the copies of `frame`'s instances and globals to the GPU, and returns the instances' size in bytes.
    pub fn upload(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        letterbox: Letterbox,
    ) -> Result<usize> {
        let instances: &[u8] = bytemuck::cast_slice(&frame.sprites);
        self.reserve(gpu, instances.len() as u64)?;
        // The shipped effects are compiled only if a frame needs effects and no others were set.
        if frame.effect_time.is_some() && self.effect_pipelines.active.is_none() {
            self.effect_pipelines.request(&Effects::shipped(), true).map_err(built_in_shader_error)?;
        }
        let globals = Globals::new(frame, letterbox, &self.effect_pipelines.param_values);
        let writes =
            [(&self.instance_buffer, instances), (&self.globals_buffer, bytemuck::bytes_of(&globals))];
        for (buffer, bytes) in writes {
            if let Some(size) = wgpu::BufferSize::new(bytes.len() as u64) {
                self.staging_belt.write_buffer(encoder, buffer, 0, size).copy_from_slice(bytes);
            }
        }
        // This unmaps the staging buffers so that the GPU may read them, and maps them again once it has.
        self.staging_belt.finish_and_recall_on_submit(encoder);
        Ok(instances.len())
    }

    /// A buffer cannot be resized, so one that is too small is replaced, with a quarter to spare.
    fn reserve(&mut self, gpu: &Gpu, bytes: u64) -> Result<()> {
        if bytes > self.instance_buffer.size() {
            let limit = gpu.device.limits().max_buffer_size;
            ensure!(bytes <= limit, "this adapter draws at most {} sprites at once", gpu.info().max_sprites);
            self.instance_buffer = create_instance_buffer(gpu, (bytes + bytes / 4).min(limit));
            self.staging_belt = StagingBelt::new(gpu.device.clone(), self.instance_buffer.size());
        }
        Ok(())
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, frame: &Frame, draws: &mut DrawCalls) {
        if frame.sprites.is_empty() {
            return;
        }
        pass.set_pipeline(match &self.effect_pipelines.active {
            Some(effect_pipeline) if frame.effect_time.is_some() => effect_pipeline,
            _ => &self.plain_pipeline,
        });
        pass.set_bind_group(0, &self.bind_group, &[]);
        pass.set_vertex_buffer(0, self.instance_buffer.slice(..size_of_val(&frame.sprites[..]) as u64));
        // Four vertices, once for each instance. The shader tells the corners apart by `vertex_index`.
        pass.draw(0..4, 0..frame.sprites.len() as u32);
        draws.sprites += 1;
    }
}

fn built_in_shader_error(cause: String) -> anyhow::Error {
    anyhow!("the graphics driver refused the built-in shaders: {cause}")
}

/// The size is rounded down to one that can be mapped, since the belt's staging buffers are given the same size.
fn create_instance_buffer(gpu: &Gpu, bytes: u64) -> wgpu::Buffer {
    let usage = BufferUsages::VERTEX | BufferUsages::COPY_DST;
    gpu.create_buffer("instances", bytes - bytes % wgpu::MAP_ALIGNMENT, usage)
}
