//! The benchmark's step on the GPU: a compute pass that moves the items, and writes the draw's vertex buffers.

use anyhow::{Result, ensure};
use bytemuck::{Pod, Zeroable};
use glam::{UVec3, UVec4, Vec2, Vec4, vec2};
use wgpu::BufferUsages;

use super::recorder::Recorder;
use super::vertex_buffers::{CORNER_BYTES, LOOK_BYTES, VertexBuffers};
use super::{Gpu, pipelines};
use crate::base::TICK;
use crate::base::falling::{Bounds, Rain};
use crate::canvas::{Crowd, MAX_KINDS};

/// As in `shaders/rain.wgsl`.
const WORKGROUP_SIZE: u32 = 128;
const ITEM_BYTES: u64 = 12;
const COUNTER_BYTES: u64 = size_of::<u64>() as u64;

/// `Rain` in `shaders/rain.wgsl`, byte for byte.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    tray: Vec4,
    room: Vec2,
    offset: Vec2,
    scale: f32,
    half_size: f32,
    floor: f32,
    first_speed: f32,
    gravity: f32,
    gain: f32,
    tick_seconds: f32,
    count: u32,
    first: u32,
    scatters: u32,
    tick: u32,
    kinds: u32,
    looks: [UVec4; MAX_KINDS],
}

pub struct RainStepper {
    pipeline: wgpu::ComputePipeline,
    uniform: wgpu::Buffer,
    caught: wgpu::Buffer,
    running: Option<Running>,
}

/// The items on the GPU.
struct Running {
    bind_group: wgpu::BindGroup,
    /// The buffer of looks that they have written to, their first place in it, and their count.
    places: (wgpu::Buffer, usize, u32),
    ticks: u32,
}

impl RainStepper {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        ensure!(gpu.has_compute(), "this adapter has no compute shaders");
        let module = &gpu.device.create_shader_module(wgpu::include_wgsl!("../../shaders/rain.wgsl"));
        // With no layout, wgpu works one out from the shader.
        let pipeline = gpu.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: Some("rain"),
            layout: None,
            module,
            entry_point: None,
            compilation_options: Default::default(),
            cache: None,
        });
        let copied = BufferUsages::COPY_SRC | BufferUsages::COPY_DST;
        Ok(Self {
            pipeline,
            uniform: gpu.create_buffer("rain", size_of::<Uniform>() as u64, BufferUsages::UNIFORM | copied),
            caught: gpu.create_buffer("caught", COUNTER_BYTES, BufferUsages::STORAGE | copied),
            running: None,
        })
    }

    /// Records one tick, unless the last frame took it already. The items are scattered afresh if this is another rain,
    /// or if the buffers are new.
    pub fn step(
        &mut self,
        recorder: &mut Recorder,
        rain: Rain,
        crowd: &Crowd,
        buffers: &VertexBuffers,
        first: usize,
    ) {
        let (gpu, places) = (recorder.gpu, (buffers.looks.clone(), first, rain.count));
        let running =
            self.running.take().filter(|running| running.places == places && running.ticks <= rain.ticks);
        let (scatters, is_taken) =
            (running.is_none().into(), running.as_ref().is_some_and(|running| running.ticks == rain.ticks));
        let bind_group = match running {
            Some(running) => running.bind_group,
            None => {
                recorder.encoder.clear_buffer(&self.caught, 0, None);
                self.bind(gpu, buffers, first, rain.count)
            }
        };
        let tick = if is_taken { 0 } else { rain.ticks };
        let uniform = Uniform { first: first as u32, scatters, tick, ..Uniform::new(rain, crowd) };
        gpu.queue.write_buffer(&self.uniform, 0, bytemuck::bytes_of(&uniform));

        let groups = rain.count.div_ceil(WORKGROUP_SIZE);
        let rows = groups.div_ceil(gpu.device.limits().max_compute_workgroups_per_dimension).max(1);
        let mut pass = recorder.begin_compute_pass();
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &bind_group, &[]);
        pass.dispatch_workgroups(groups.div_ceil(rows), rows, 1);
        self.running = Some(Running { bind_group, places, ticks: rain.ticks });
    }

    fn bind(&self, gpu: &Gpu, buffers: &VertexBuffers, first: usize, count: u32) -> wgpu::BindGroup {
        let items = gpu.create_buffer("items", u64::from(count) * ITEM_BYTES, BufferUsages::STORAGE);
        // A whole vertex buffer may be larger than a binding can be.
        let used = |buffer, stride| {
            let size = wgpu::BufferSize::new(((first + count as usize) * stride) as u64);
            wgpu::BindingResource::Buffer(wgpu::BufferBinding { buffer, offset: 0, size })
        };
        let resources = [
            self.uniform.as_entire_binding(),
            items.as_entire_binding(),
            used(&buffers.corners, CORNER_BYTES),
            used(&buffers.looks, LOOK_BYTES),
            self.caught.as_entire_binding(),
        ];
        pipelines::create_bind_group(&gpu.device, &self.pipeline.get_bind_group_layout(0), resources)
    }

    /// Waits for the GPU, and reads how many items have met the tray.
    pub fn caught(&self, gpu: &Gpu) -> Result<u64> {
        let bytes = gpu.read_back(COUNTER_BYTES, |encoder, to| {
            encoder.copy_buffer_to_buffer(&self.caught, 0, to, 0, COUNTER_BYTES);
        })?;
        Ok(bytemuck::pod_read_unaligned(&bytes))
    }
}

impl Uniform {
    fn new(Rain { shaft, width, first_speed, count, .. }: Rain, crowd: &Crowd) -> Self {
        let (Bounds { gain, tray, floor }, &Crowd { scale, offset, looks, kinds, .. }) =
            (shaft.bounds(), crowd);
        Self {
            tray: (tray.min, tray.max).into(),
            room: vec2(width, shaft.floor) - shaft.item_size,
            offset,
            scale,
            half_size: shaft.item_size / 2.0,
            floor,
            first_speed,
            gravity: shaft.gravity,
            gain,
            tick_seconds: TICK,
            count,
            first: 0,
            scatters: 0,
            tick: 0,
            kinds: kinds as u32,
            looks: looks.map(|look| UVec3::from_array(bytemuck::cast(look)).extend(0)),
        }
    }
}
