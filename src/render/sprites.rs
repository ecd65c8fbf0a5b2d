//! The one instanced draw: its pipeline, its buffers, its bind group, and the upload that fills them on each frame.

use std::ops::Range;

use anyhow::{Result, anyhow, ensure};
use wgpu::BufferUsages;
use wgpu::util::StagingBelt;

use super::atlas::Atlas;
use super::globals::Globals;
use super::pipelines::{self, QuadPipeline};
use super::recorder::Recorder;
use super::{DrawCalls, Gpu, Letterbox};
use crate::canvas::{Frame, Instance};

/// How many sprites the instance buffer holds until a frame needs more.
pub const INITIAL_CAPACITY: usize = 1 << 14;
const SHADER: &str =
    concat!(include_str!("../../shaders/atlas.wgsl"), include_str!("../../shaders/sprite.wgsl"));

/// How the GPU reads an [`Instance`] into the `@location`s of `Instance` in `shaders/sprite.wgsl`.
const INSTANCE_LAYOUT: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Instance>() as u64,
    // The buffer advances once for each sprite, so all four vertices of a quad read the same element.
    step_mode: wgpu::VertexStepMode::Instance,
    // The macro lays the attributes end to end. The GPU widens each component to 32 bits as it reads it.
    attributes: &wgpu::vertex_attr_array![
        0 => Sint16x4, // `corner` and `size`, as a `vec4i`
        1 => Uint16x2, // `angle_and_viewport` and `region_and_flags`, as a `vec2u`
        2 => Unorm8x4, // `tint`, as a `vec4f` from 0 to 1
    ],
};

pub struct SpriteRenderer {
    pipeline: wgpu::RenderPipeline,
    /// For a frame with no effects' tiles, and for one with them.
    bind_groups: [wgpu::BindGroup; 2],
    globals_buffer: wgpu::Buffer,
    instance_buffer: wgpu::Buffer,
    /// The CPU cannot write to those two buffers, so it writes to a mapped staging buffer that the GPU copies from.
    /// The belt reuses its staging buffers, where `Queue::write_buffer` would allocate one on every frame.
    staging_belt: StagingBelt,
}

impl SpriteRenderer {
    pub fn new(gpu: &Gpu, atlas: &Atlas, format: wgpu::TextureFormat) -> Result<Self> {
        // The atlas, and then `globals`: what all the sprites of a frame share.
        let types = [&pipelines::ATLAS_BINDINGS[..], &[pipelines::uniform_binding(false)]].concat();
        let layout = pipelines::create_layout(&gpu.device, "sprites", &types);
        // source + destination × (1 − source alpha): a colour with zero alpha is simply added.
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let quads = QuadPipeline {
            wgsl: SHADER,
            entry_points: ["sprite_vertex", "sprite_fragment"],
            layouts: &[Some(&layout)],
            buffers: &[Some(INSTANCE_LAYOUT)],
            targets: &[Some(wgpu::ColorTargetState { blend, ..format.into() })],
        };
        let pipeline = quads.compile(&gpu.device).map_err(built_in_shader_error)?;

        let usage = BufferUsages::UNIFORM | BufferUsages::COPY_DST;
        let globals_buffer = gpu.create_buffer("globals", size_of::<Globals>() as u64, usage);
        // A bind group names resources, not their contents, so these serve every frame.
        let bind_groups = [false, true].map(|has_tiles| {
            let resources = atlas.bindings(has_tiles).into_iter().chain([globals_buffer.as_entire_binding()]);
            pipelines::create_bind_group(&gpu.device, &layout, resources)
        });
        let instance_buffer = create_instance_buffer(gpu, (INITIAL_CAPACITY * size_of::<Instance>()) as u64);
        let staging_belt = StagingBelt::new(gpu.device.clone(), instance_buffer.size());
        Ok(Self { pipeline, bind_groups, globals_buffer, instance_buffer, staging_belt })
    }

    /// Records the copies of `frame`'s instances and globals to the GPU, and returns the instances' size in bytes.
    /// Each of `patches` takes the place of the instance at its index.
    pub fn upload(
        &mut self,
        recorder: &mut Recorder,
        frame: &Frame,
        letterbox: Letterbox,
        patches: impl Iterator<Item = (usize, Instance)>,
    ) -> Result<usize> {
        let instances: &[u8] = bytemuck::cast_slice(&frame.sprites);
        let Some(size) = wgpu::BufferSize::new(instances.len() as u64) else { return Ok(0) };
        self.reserve(recorder.gpu, size.get())?;
        let mut staged =
            self.staging_belt.write_buffer(&mut recorder.encoder, &self.instance_buffer, 0, size);
        staged.copy_from_slice(instances);
        for (index, patch) in patches {
            let start = index * size_of::<Instance>();
            staged.slice(start..start + size_of::<Instance>()).copy_from_slice(bytemuck::bytes_of(&patch));
        }
        drop(staged);

        const GLOBALS_SIZE: wgpu::BufferSize = wgpu::BufferSize::new(size_of::<Globals>() as u64).unwrap();
        self.staging_belt
            .write_buffer(&mut recorder.encoder, &self.globals_buffer, 0, GLOBALS_SIZE)
            .copy_from_slice(bytemuck::bytes_of(&Globals::new(frame, letterbox)));
        // This unmaps the staging buffers so that the GPU may read them, and maps them again once it has.
        self.staging_belt.finish_and_recall_on_submit(&recorder.encoder);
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

    /// Draws a `range` of the sprites of `frame`, which must be the one last uploaded.
    pub fn draw(
        &self,
        pass: &mut wgpu::RenderPass,
        frame: &Frame,
        range: Range<usize>,
        Letterbox { origin, size }: Letterbox,
        draws: &mut DrawCalls,
    ) {
        // The pass's viewport maps clip space onto the letterbox, and the scissor keeps the bars clean.
        pass.set_scissor_rect(origin.x, origin.y, size.x, size.y);
        pass.set_viewport(origin.x as f32, origin.y as f32, size.x as f32, size.y as f32, 0.0, 1.0);
        if range.is_empty() {
            return;
        }
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bind_groups[usize::from(!frame.sprite_effects.is_empty())], &[]);
        let [start, end] = [range.start, range.end].map(|index| (index * size_of::<Instance>()) as u64);
        pass.set_vertex_buffer(0, self.instance_buffer.slice(start..end));
        // Four vertices, once for each instance. The shader tells the corners apart by `vertex_index`.
        pass.draw(0..4, 0..range.len() as u32);
        draws.sprites += 1;
    }
}

pub fn built_in_shader_error(cause: String) -> anyhow::Error {
    anyhow!("the graphics driver refused the built-in shaders: {cause}")
}

/// The size is rounded down to one that can be mapped, since the belt's staging buffers are given the same size.
fn create_instance_buffer(gpu: &Gpu, bytes: u64) -> wgpu::Buffer {
    let usage = BufferUsages::VERTEX | BufferUsages::COPY_DST;
    gpu.create_buffer("instances", bytes - bytes % wgpu::MAP_ALIGNMENT, usage)
}
