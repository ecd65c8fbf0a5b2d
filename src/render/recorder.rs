//! Records one frame's commands, and counts and times its passes.

use serde::Serialize;

use super::Gpu;
use super::gpu_timer::GpuTimer;

/// The draw calls of one frame, counted where they are made.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct DrawCalls {
    pub sprites: u32,
    pub text: u32,
    pub effects: u32,
}

/// A texture to draw on, and the colour to clear it to first, if any.
pub type Attachment<'a> = (&'a wgpu::TextureView, Option<wgpu::Color>);

pub struct Recorder<'a> {
    pub gpu: &'a Gpu,
    pub encoder: wgpu::CommandEncoder,
    pub timer: &'a mut GpuTimer,
    pub draws: DrawCalls,
}

impl<'a> Recorder<'a> {
    pub fn new(gpu: &'a Gpu, timer: &'a mut GpuTimer) -> Self {
        let encoder = gpu.device.create_command_encoder(&Default::default());
        Self { gpu, encoder, timer, draws: DrawCalls::default() }
    }

    pub fn begin_compute_pass(&mut self) -> wgpu::ComputePass<'_> {
        let timestamp_writes =
            self.timer.timestamp_writes(None).map(|writes| wgpu::ComputePassTimestampWrites {
                query_set: writes.query_set,
                beginning_of_pass_write_index: writes.beginning_of_pass_write_index,
                end_of_pass_write_index: writes.end_of_pass_write_index,
            });
        self.encoder.begin_compute_pass(&wgpu::ComputePassDescriptor { label: None, timestamp_writes })
    }

    /// Begins a pass, which ends when it is dropped. Until then, nothing else may be recorded. Its time is put down
    /// to the effect in `slot`, if there is one.
    pub fn begin_pass(
        &mut self,
        attachments: &[Attachment],
        slot: Option<usize>,
    ) -> wgpu::RenderPass<'static> {
        let attachments = attachments.iter().map(|&(view, clear)| {
            let load = clear.map_or(wgpu::LoadOp::Load, wgpu::LoadOp::Clear);
            let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
            Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })
        });
        let descriptor = wgpu::RenderPassDescriptor {
            color_attachments: &arrayvec::ArrayVec::<_, 2>::from_iter(attachments),
            timestamp_writes: self.timer.timestamp_writes(slot),
            ..Default::default()
        };
        self.encoder.begin_render_pass(&descriptor).forget_lifetime()
    }
}
