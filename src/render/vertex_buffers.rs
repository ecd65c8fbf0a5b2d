//! The two vertex buffers of the one draw, and the upload that fills them on each frame.

use anyhow::{Result, ensure};
use bytemuck::Pod;
use wgpu::BufferUsages;
use wgpu::util::StagingBelt;

use super::Gpu;
use super::draw_list::DrawList;
use super::recorder::Recorder;
use crate::canvas::{Crowd, Look, MAX_KINDS};

/// How many sprites the buffers hold until a frame needs more.
pub const INITIAL_CAPACITY: usize = 1 << 14;
pub const CORNER_BYTES: usize = size_of::<[i16; 2]>();
pub const LOOK_BYTES: usize = size_of::<Look>();
/// A staging buffer holds a frame's corners, and this much more for the looks of its other sprites and the globals.
const SPARE_STAGING_BYTES: u64 = (INITIAL_CAPACITY * LOOK_BYTES) as u64;

pub struct VertexBuffers {
    pub corners: wgpu::Buffer,
    pub looks: wgpu::Buffer,
    /// The CPU cannot write to those two, so it writes to a mapped staging buffer that the GPU copies from.
    /// The belt reuses its staging buffers, where `Queue::write_buffer` would allocate one on every frame.
    staging_belt: StagingBelt,
    /// The crowd whose looks are in the buffer: where it starts, the stamp of its kinds, and the look of each kind.
    crowd: Option<(usize, u64, [Look; MAX_KINDS])>,
}

impl VertexBuffers {
    pub fn new(gpu: &Gpu, capacity: usize) -> Self {
        // A compute shader can then write them too.
        let storage = if gpu.has_compute() { BufferUsages::STORAGE } else { BufferUsages::empty() };
        let usage = BufferUsages::VERTEX | BufferUsages::COPY_DST | storage;
        let corners = gpu.create_buffer("corners", (capacity * CORNER_BYTES) as u64, usage);
        Self {
            staging_belt: create_belt(gpu, &corners),
            corners,
            looks: gpu.create_buffer("looks", (capacity * LOOK_BYTES) as u64, usage),
            crowd: None,
        }
    }

    /// Records the copies of the instances, and of any `globals` to their buffer. Returns the instances' bytes that it sent.
    pub fn upload(
        &mut self,
        recorder: &mut Recorder,
        list: &DrawList,
        crowd: Option<&Crowd>,
        globals: Option<(&wgpu::Buffer, &[u8])>,
    ) -> Result<usize> {
        self.reserve(recorder.gpu, list.count())?;
        let mut staging = Staging { belt: &mut self.staging_belt, encoder: &mut recorder.encoder, bytes: 0 };
        let before = self.crowd.take();
        if let Some(crowd) = crowd
            && let Some((corners, (looks, stamp))) = crowd.corners().zip(crowd.member_looks())
        {
            staging.write::<_, CORNER_BYTES>(&self.corners, list.crowd_start, corners);
            self.crowd = Some((list.crowd_start, stamp, crowd.looks));
            if self.crowd != before {
                staging.write::<_, LOOK_BYTES>(&self.looks, list.crowd_start, looks);
            }
        }
        let (under, over) = list.instances.split_at(list.crowd_start);
        for (first, run) in [(0, under), (list.crowd_start + list.crowd_count, over)] {
            staging.write::<_, CORNER_BYTES>(&self.corners, first, run.iter().map(|sprite| sprite.corner));
            staging.write::<_, LOOK_BYTES>(&self.looks, first, run.iter().map(|sprite| sprite.look));
        }
        let bytes = staging.bytes;
        if let Some((buffer, globals)) = globals
            && let Some(mut staged) = staging.space::<u8>(buffer, 0, globals.len())
        {
            staged.copy_from_slice(globals);
        }
        // This unmaps the staging buffers so that the GPU may read them, and maps them again once it has.
        self.staging_belt.finish_and_recall_on_submit(&recorder.encoder);
        // A belt keeps every buffer that it has made, and a new crowd's looks take one that is seldom needed again.
        if self.crowd != before && list.crowd_count * LOOK_BYTES > chunk_bytes(&self.corners) as usize {
            self.staging_belt = create_belt(recorder.gpu, &self.corners);
        }
        Ok(bytes)
    }

    /// A buffer cannot be resized, so those that are too small are replaced, with an eighth to spare.
    fn reserve(&mut self, gpu: &Gpu, sprites: usize) -> Result<()> {
        if (sprites * LOOK_BYTES) as u64 > self.looks.size() {
            let limit = gpu.max_sprites() as usize;
            ensure!(sprites <= limit, "this adapter draws at most {limit} sprites at once");
            *self = Self::new(gpu, (sprites + sprites / 8).min(limit));
        }
        Ok(())
    }
}

fn chunk_bytes(corners: &wgpu::Buffer) -> u64 {
    (corners.size() + SPARE_STAGING_BYTES).next_multiple_of(wgpu::MAP_ALIGNMENT)
}

fn create_belt(gpu: &Gpu, corners: &wgpu::Buffer) -> StagingBelt {
    StagingBelt::new(gpu.device.clone(), chunk_bytes(corners))
}

/// Records copies from the belt, and counts their bytes.
struct Staging<'a> {
    belt: &'a mut StagingBelt,
    encoder: &'a mut wgpu::CommandEncoder,
    bytes: usize,
}

impl Staging<'_> {
    /// Mapped memory that will be copied to `count` elements of `target`, from `first` on. `None` for no elements.
    fn space<T>(&mut self, target: &wgpu::Buffer, first: usize, count: usize) -> Option<wgpu::BufferViewMut> {
        let size = wgpu::BufferSize::new((count * size_of::<T>()) as u64)?;
        self.bytes += size.get() as usize;
        Some(self.belt.write_buffer(self.encoder, target, (first * size_of::<T>()) as u64, size))
    }

    /// `BYTES` is the size of a `T`.
    fn write<T: Pod, const BYTES: usize>(
        &mut self,
        target: &wgpu::Buffer,
        first: usize,
        elements: impl ExactSizeIterator<Item = T>,
    ) where
        [u8; BYTES]: Pod,
    {
        if let Some(mut staged) = self.space::<T>(target, first, elements.len()) {
            staged.slice(..).into_chunks::<BYTES>().0.write_iter(elements.map(bytemuck::cast));
        }
    }
}
