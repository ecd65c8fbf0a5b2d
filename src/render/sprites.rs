//! The one instanced draw.

use anyhow::{Result, anyhow, ensure};
use wgpu::BufferUsages;
use wgpu::util::StagingBelt;

use super::atlas::{self, Atlas};
use super::effect_pipelines::EffectPipelines;
use super::pipelines::PipelineBuilder;
use super::uniforms::Uniforms;
use super::{DrawCalls, Gpu, Letterbox};
use crate::canvas::Frame;
use crate::effects::{Effects, PLAIN_SHADER};

/// Room for 16,384 sprites, which is more than any game shows.
const FIRST_BUFFER_BYTES: u64 = 1 << 18;
/// A buffer that has to grow takes this fraction more than it needs.
const HEADROOM_DIVISOR: u64 = 4;
const UNIFORM_BYTES: u64 = size_of::<Uniforms>() as u64;

pub struct Sprites {
    pub atlas: Atlas,
    pub effect_pipelines: EffectPipelines,
    plain: wgpu::RenderPipeline,
    bind_group: wgpu::BindGroup,
    uniforms: wgpu::Buffer,
    instances: wgpu::Buffer,
    /// Mapped memory that comes back once the GPU has read it. `Queue::write_buffer` would allocate on every frame.
    belt: StagingBelt,
}

impl Sprites {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Result<Self> {
        let (builder, atlas) = (PipelineBuilder::new(gpu, format), Atlas::new(gpu));
        let plain = builder.compile("sprite", PLAIN_SHADER).map_err(refused)?;
        let uniforms = gpu.buffer("scene", UNIFORM_BYTES, BufferUsages::UNIFORM | BufferUsages::COPY_DST);
        let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
        let (pages, sampler, frames) = (atlas.view(), atlas::sampler(gpu), atlas::frames(gpu));
        let bind_group = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("sprites"),
            layout: &builder.bindings,
            entries: &[
                entry(0, wgpu::BindingResource::TextureView(&pages)),
                entry(1, wgpu::BindingResource::Sampler(&sampler)),
                entry(2, wgpu::BindingResource::TextureView(&frames)),
                entry(3, uniforms.as_entire_binding()),
            ],
        });
        let (instances, belt) = room_for(gpu, FIRST_BUFFER_BYTES);
        Ok(Self {
            atlas,
            effect_pipelines: EffectPipelines::new(gpu, builder),
            plain,
            bind_group,
            uniforms,
            instances,
            belt,
        })
    }

    /// Returns how many bytes of instances it sent.
    pub fn upload(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        letterbox: Letterbox,
    ) -> Result<usize> {
        let instances: &[u8] = bytemuck::cast_slice(&frame.sprites);
        let needed = instances.len() as u64;
        if needed > self.instances.size() {
            let (limit, most) = (gpu.device.limits().max_buffer_size, gpu.info().max_sprites);
            ensure!(needed <= limit, "this adapter draws at most {most} sprites at once");
            (self.instances, self.belt) = room_for(gpu, (needed + needed / HEADROOM_DIVISOR).min(limit));
        }
        if frame.effect_time.is_some() && self.effect_pipelines.running.is_none() {
            self.effect_pipelines.request(&Effects::shipped(), true).map_err(refused)?;
        }
        let uniforms = Uniforms::new(frame, letterbox, &self.effect_pipelines.param_values);
        for (buffer, bytes) in [(&self.instances, instances), (&self.uniforms, bytemuck::bytes_of(&uniforms))]
        {
            if let Some(size) = wgpu::BufferSize::new(bytes.len() as u64) {
                self.belt.write_buffer(encoder, buffer, 0, size).copy_from_slice(bytes);
            }
        }
        self.belt.finish_and_recall_on_submit(encoder);
        Ok(instances.len())
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, frame: &Frame, draws: &mut DrawCalls) {
        if frame.sprites.is_empty() {
            return;
        }
        let haunted = self.effect_pipelines.running.as_ref().filter(|_| frame.effect_time.is_some());
        pass.set_pipeline(haunted.unwrap_or(&self.plain));
        pass.set_bind_group(0, &self.bind_group, &[]);
        pass.set_vertex_buffer(0, self.instances.slice(..size_of_val(&frame.sprites[..]) as u64));
        pass.draw(0..4, 0..frame.sprites.len() as u32);
        draws.sprites += 1;
    }
}

fn refused(cause: String) -> anyhow::Error {
    anyhow!("the graphics driver refused the built-in shaders: {cause}")
}

fn room_for(gpu: &Gpu, bytes: u64) -> (wgpu::Buffer, StagingBelt) {
    let bytes = bytes - bytes % wgpu::MAP_ALIGNMENT;
    let instances = gpu.buffer("sprites", bytes, BufferUsages::VERTEX | BufferUsages::COPY_DST);
    (instances, StagingBelt::new(gpu.device.clone(), bytes))
}
