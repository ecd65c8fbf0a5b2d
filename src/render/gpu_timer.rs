//! Times render passes with timestamp queries, without ever waiting for the GPU.
//!
//! A timestamp takes three steps to reach the CPU: the pass writes it to a query set, the set is resolved into a
//! buffer, and that is copied to a buffer which can be mapped. So a frame's time arrives some frames later.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use arrayvec::ArrayVec;
use wgpu::BufferUsages;

use super::Gpu;

/// More than any frame has. Each pass takes a timestamp for its start, and one for its end.
const MAX_PASSES: usize = 16;
const BUFFER_BYTES: u64 = 2 * MAX_PASSES as u64 * wgpu::QUERY_SIZE as u64;

/// How long the GPU took over one frame.
pub struct GpuTimes {
    /// From the start of its first pass to the end of its last.
    pub frame: Duration,
    /// The index of each slot whose effect ran, and the time of its pass.
    pub effects: ArrayVec<(usize, Duration), MAX_PASSES>,
}

/// All that timing one frame takes. A buffer cannot be written while it is mapped, so each frame in flight has its own.
struct FrameQuery {
    query_set: wgpu::QuerySet,
    /// For each pass, the slot whose effect it runs.
    passes: ArrayVec<Option<usize>, MAX_PASSES>,
    resolve_buffer: wgpu::Buffer,
    /// A second buffer, since `MAP_READ` may be combined with no usage but `COPY_DST`.
    read_buffer: wgpu::Buffer,
    /// Whether the GPU has yet to be asked to say when the frame is done.
    is_new: bool,
    is_drawn: Arc<AtomicBool>,
    is_mapped: Arc<AtomicBool>,
}

#[derive(Default)]
pub struct GpuTimer {
    /// Queries whose times have not been taken yet, oldest first.
    in_flight: VecDeque<FrameQuery>,
    free: Vec<FrameQuery>,
}

impl GpuTimer {
    /// Times the frame that is being recorded, if the device has timestamp queries. Says whether it has.
    pub fn begin_frame(&mut self, gpu: &Gpu) -> bool {
        let can_time = gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY);
        if can_time {
            self.in_flight.push_back(self.free.pop().unwrap_or_else(|| FrameQuery::new(gpu)));
        }
        can_time
    }

    /// What the next pass needs to be timed, if its frame is.
    pub fn timestamp_writes(&mut self, slot: Option<usize>) -> Option<wgpu::RenderPassTimestampWrites<'_>> {
        let query = self.in_flight.back_mut().filter(|query| query.is_new)?;
        let first = 2 * query.passes.len() as u32;
        query.passes.try_push(slot).ok()?;
        Some(wgpu::RenderPassTimestampWrites {
            query_set: &query.query_set,
            beginning_of_pass_write_index: Some(first),
            end_of_pass_write_index: Some(first + 1),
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
                encoder.resolve_query_set(
                    &query.query_set,
                    0..2 * query.passes.len() as u32,
                    &query.resolve_buffer,
                    0,
                );
                encoder.copy_buffer_to_buffer(&query.resolve_buffer, 0, &query.read_buffer, 0, BUFFER_BYTES);
                let is_mapped = query.is_mapped.clone();
                encoder.map_buffer_on_submit(&query.read_buffer, wgpu::MapMode::Read, .., move |_| {
                    is_mapped.store(true, Ordering::Release);
                });
            }
        }
    }

    /// The times of the oldest frame in flight, if they have arrived.
    pub fn take_oldest(&mut self, gpu: &Gpu) -> Option<GpuTimes> {
        if !self.in_flight.front()?.is_mapped.swap(false, Ordering::Acquire) {
            return None;
        }
        let mut query = self.in_flight.pop_front()?;
        // Mapping fails only on a lost device, which `Gpu::check` reports.
        let stamps: [[u64; 2]; MAX_PASSES] =
            bytemuck::pod_read_unaligned(&query.read_buffer.get_mapped_range(..).ok()?);
        query.read_buffer.unmap();
        let passes = std::mem::take(&mut query.passes);
        self.free.push(FrameQuery { is_new: true, ..query });
        // Timestamps count ticks of the GPU's own clock, and the period is a tick's length in nanoseconds.
        let period = f64::from(gpu.queue.get_timestamp_period());
        let between =
            |start: u64, end: u64| Duration::from_nanos((end.saturating_sub(start) as f64 * period) as u64);
        let effects = passes
            .iter()
            .zip(stamps)
            .filter_map(|(slot, [start, end])| Some(((*slot)?, between(start, end))));
        Some(GpuTimes {
            frame: between(stamps[0][0], stamps[passes.len().checked_sub(1)?][1]),
            effects: effects.collect(),
        })
    }
}

impl FrameQuery {
    fn new(gpu: &Gpu) -> Self {
        let buffer = |usage| gpu.create_buffer("timestamps", BUFFER_BYTES, usage);
        Self {
            query_set: gpu.device.create_query_set(&wgpu::QuerySetDescriptor {
                label: Some("timestamps"),
                ty: wgpu::QueryType::Timestamp,
                count: 2 * MAX_PASSES as u32,
            }),
            passes: ArrayVec::new(),
            resolve_buffer: buffer(BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC),
            read_buffer: buffer(BufferUsages::COPY_DST | BufferUsages::MAP_READ),
            is_new: true,
            is_drawn: Arc::default(),
            is_mapped: Arc::default(),
        }
    }
}
