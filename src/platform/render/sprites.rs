//! The one instanced draw.

use anyhow::{Result, ensure};

use super::pipelines::Pipelines;
use super::uniforms::Uniforms;
use super::{Draws, Letterbox, atlas};
use crate::canvas::Frame;
use crate::platform::{Effects, Gpu};

/// Room for 4,096 sprites, which is more than any game shows.
const FIRST_BUFFER_BYTES: u64 = 1 << 16;

pub struct Sprites {
    pipelines: Pipelines,
    bind_group: wgpu::BindGroup,
    uniforms: wgpu::Buffer,
    instances: wgpu::Buffer,
}

impl Sprites {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, effects: &Effects) -> Result<Self> {
        let pipelines = Pipelines::new(gpu, format, effects)?;
        let uniforms = buffer(gpu, size_of::<Uniforms>() as u64, wgpu::BufferUsages::UNIFORM);
        let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
        let (pages, sampler, frames) = (atlas::pages(gpu)?, atlas::sampler(gpu), atlas::frames(gpu));
        let bind_group = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("sprites"),
            layout: &pipelines.bindings,
            entries: &[
                entry(0, wgpu::BindingResource::TextureView(&pages)),
                entry(1, wgpu::BindingResource::Sampler(&sampler)),
                entry(2, wgpu::BindingResource::TextureView(&frames)),
                entry(3, uniforms.as_entire_binding()),
            ],
        });
        let instances = buffer(gpu, FIRST_BUFFER_BYTES, wgpu::BufferUsages::VERTEX);
        Ok(Self { pipelines, bind_group, uniforms, instances })
    }

    /// Returns how many bytes of instances it sent.
    pub fn upload(&mut self, gpu: &Gpu, frame: &Frame, letterbox: Letterbox) -> Result<usize> {
        let bytes: &[u8] = bytemuck::cast_slice(&frame.sprites);
        let needed = bytes.len() as u64;
        if needed > self.instances.size() {
            let limit = gpu.device.limits().max_buffer_size;
            ensure!(
                needed <= limit,
                "this adapter draws at most {} sprites at once",
                gpu.facts().most_sprites
            );
            self.instances = buffer(gpu, needed.next_power_of_two().min(limit), wgpu::BufferUsages::VERTEX);
        }
        gpu.queue.write_buffer(&self.instances, 0, bytes);
        gpu.queue.write_buffer(&self.uniforms, 0, bytemuck::bytes_of(&Uniforms::new(frame, letterbox)));
        Ok(bytes.len())
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, frame: &Frame, draws: &mut Draws) {
        if frame.sprites.is_empty() {
            return;
        }
        pass.set_pipeline(self.pipelines.for_frame(frame));
        pass.set_bind_group(0, &self.bind_group, &[]);
        pass.set_vertex_buffer(0, self.instances.slice(..));
        pass.draw(0..4, 0..frame.sprites.len() as u32);
        draws.sprites += 1;
    }
}

fn buffer(gpu: &Gpu, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    gpu.device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("sprites"),
        size,
        usage,
        mapped_at_creation: false,
    })
}
