//! Times render passes with timestamp queries, without ever waiting for the GPU.
//!
//! A timestamp takes three steps to reach the CPU: the pass writes it to a query set, the set is resolved into a
//! buffer, and that is copied to a buffer which can be mapped. So a frame's time arrives some frames later.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use wgpu::BufferUsages;

use super::Gpu;

/// One timestamp for the start of the pass, and one for its end.
const TIMESTAMP_COUNT: u32 = 2;
const BUFFER_BYTES: u64 = (TIMESTAMP_COUNT * wgpu::QUERY_SIZE) as u64;

/// All that timing one pass takes. A buffer cannot be written while it is mapped, so each frame in flight has its own.
struct PassQuery {
    query_set: wgpu::QuerySet,
    resolve_buffer: wgpu::Buffer,
    /// A second buffer, since `MAP_READ` may be combined with no usage but `COPY_DST`.
    read_buffer: wgpu::Buffer,
    /// Whether the GPU has yet to be asked to say when the pass is done.
    is_new: bool,
    is_drawn: Arc<AtomicBool>,
    is_mapped: Arc<AtomicBool>,
}

#[derive(Default)]
pub struct GpuTimer {
    /// Queries whose times have not been taken yet, oldest first.
    in_flight: VecDeque<PassQuery>,
    free: Vec<PassQuery>,
}

impl GpuTimer {
    /// What a pass needs to be timed, if the device has timestamp queries.
    pub fn timestamp_writes(&mut self, gpu: &Gpu) -> Option<wgpu::RenderPassTimestampWrites<'_>> {
        if !gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY) {
            return None;
        }
        self.in_flight.push_back(self.free.pop().unwrap_or_else(|| PassQuery::new(gpu)));
        Some(wgpu::RenderPassTimestampWrites {
            query_set: &self.in_flight.back()?.query_set,
            beginning_of_pass_write_index: Some(0),
            end_of_pass_write_index: Some(1),
        })
    }

    /// Records the commands that bring the timestamps of finished passes to the CPU. On Metal, those that are resolved
    /// in their pass's own submission are mostly zero. Call it on every frame.
    pub fn resolve(&mut self, encoder: &mut wgpu::CommandEncoder) {
        for query in &mut self.in_flight {
            if std::mem::take(&mut query.is_new) {
                let is_drawn = query.is_drawn.clone();
                encoder.on_submitted_work_done(move || is_drawn.store(true, Ordering::Release));
            } else if query.is_drawn.swap(false, Ordering::Acquire) {
                encoder.resolve_query_set(&query.query_set, 0..TIMESTAMP_COUNT, &query.resolve_buffer, 0);
                encoder.copy_buffer_to_buffer(&query.resolve_buffer, 0, &query.read_buffer, 0, BUFFER_BYTES);
                let is_mapped = query.is_mapped.clone();
                encoder.map_buffer_on_submit(&query.read_buffer, wgpu::MapMode::Read, .., move |_| {
                    is_mapped.store(true, Ordering::Release);
                });
            }
        }
    }

    /// The time of the oldest pass in flight, if it has arrived.
    pub fn take_oldest(&mut self, gpu: &Gpu) -> Option<Duration> {
        if !self.in_flight.front()?.is_mapped.swap(false, Ordering::Acquire) {
            return None;
        }
        let query = self.in_flight.pop_front()?;
        // Mapping fails only on a lost device, which `Gpu::check` reports.
        let [start, end]: [u64; 2] =
            bytemuck::pod_read_unaligned(&query.read_buffer.get_mapped_range(..).ok()?);
        query.read_buffer.unmap();
        self.free.push(PassQuery { is_new: true, ..query });
        // Timestamps count ticks of the GPU's own clock, and the period is a tick's length in nanoseconds.
        let nanoseconds = end.saturating_sub(start) as f64 * f64::from(gpu.queue.get_timestamp_period());
        Some(Duration::from_nanos(nanoseconds as u64))
    }
}

impl PassQuery {
    fn new(gpu: &Gpu) -> Self {
        let buffer = |usage| gpu.create_buffer("timestamps", BUFFER_BYTES, usage);
        Self {
            query_set: gpu.device.create_query_set(&wgpu::QuerySetDescriptor {
                label: Some("timestamps"),
                ty: wgpu::QueryType::Timestamp,
                count: TIMESTAMP_COUNT,
            }),
            resolve_buffer: buffer(BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC),
            read_buffer: buffer(BufferUsages::COPY_DST | BufferUsages::MAP_READ),
            is_new: true,
            is_drawn: Arc::default(),
            is_mapped: Arc::default(),
        }
    }
}
