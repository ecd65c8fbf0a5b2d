//! Times render passes on the GPU's own clock, without ever waiting for it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use wgpu::BufferUsages;

use super::Gpu;

/// The start of the pass, and its end.
const STAMPS: u32 = 2;
const BYTES: u64 = (STAMPS * wgpu::QUERY_SIZE) as u64;

struct Query {
    stamps: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    readable: wgpu::Buffer,
    is_done: Arc<AtomicBool>,
}

/// Each lap gives one time, some frames later, and they come in order.
#[derive(Default)]
pub struct GpuTimer {
    running: VecDeque<Query>,
    spare: Vec<Query>,
}

impl GpuTimer {
    /// `None` on an adapter with no timestamp queries. Otherwise [`Self::stop`] must follow the pass.
    pub fn start(&mut self, gpu: &Gpu) -> Option<wgpu::RenderPassTimestampWrites<'_>> {
        if !gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY) {
            return None;
        }
        self.running.push_back(self.spare.pop().unwrap_or_else(|| Query::new(gpu)));
        Some(wgpu::RenderPassTimestampWrites {
            query_set: &self.running.back()?.stamps,
            beginning_of_pass_write_index: Some(0),
            end_of_pass_write_index: Some(1),
        })
    }

    pub fn stop(&self, encoder: &mut wgpu::CommandEncoder) {
        let Some(Query { stamps, resolved, readable, is_done }) = self.running.back() else { return };
        encoder.resolve_query_set(stamps, 0..STAMPS, resolved, 0);
        encoder.copy_buffer_to_buffer(resolved, 0, readable, 0, BYTES);
        let is_done = is_done.clone();
        encoder.map_buffer_on_submit(readable, wgpu::MapMode::Read, .., move |_| {
            is_done.store(true, Ordering::Release);
        });
    }

    /// The oldest lap's time, if it has come.
    pub fn read(&mut self, gpu: &Gpu) -> Option<Duration> {
        self.running.front()?.is_done.swap(false, Ordering::Acquire).then_some(())?;
        let lap = self.running.pop_front()?;
        // Mapping fails only on a lost device, which the next check reports.
        let [start, end]: [u64; 2] = bytemuck::pod_read_unaligned(&lap.readable.get_mapped_range(..).ok()?);
        lap.readable.unmap();
        self.spare.push(lap);
        let nanoseconds = end.saturating_sub(start) as f64 * f64::from(gpu.queue.get_timestamp_period());
        Some(Duration::from_nanos(nanoseconds as u64))
    }
}

impl Query {
    fn new(gpu: &Gpu) -> Self {
        let descriptor =
            wgpu::QuerySetDescriptor { label: Some("stamps"), ty: wgpu::QueryType::Timestamp, count: STAMPS };
        Self {
            stamps: gpu.device.create_query_set(&descriptor),
            resolved: gpu.buffer("stamps", BYTES, BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC),
            readable: gpu.buffer("stamps", BYTES, BufferUsages::COPY_DST | BufferUsages::MAP_READ),
            is_done: Arc::default(),
        }
    }
}
