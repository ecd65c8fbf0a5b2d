//! The one instanced draw, and what it reads: its pipeline, its bind group and its buffers.

use std::ops::Range;

use anyhow::Result;
use bytemuck::{Zeroable, bytes_of};
use wgpu::BufferUsages;

use super::atlas::Atlas;
use super::draw_list::DrawList;
use super::globals::Globals;
use super::recorder::{Attachment, Recorder};
use super::sprite_pipelines::{SpritePipelines, Variant};
use super::vertex_buffers::{CORNER_BYTES, INITIAL_CAPACITY, LOOK_BYTES, VertexBuffers};
use super::{Gpu, Letterbox, pipelines};
use crate::canvas::Frame;

pub struct SpriteRenderer {
    pub list: DrawList,
    pub buffers: VertexBuffers,
    pub pipelines: SpritePipelines,
    globals_buffer: wgpu::Buffer,
    /// What that holds.
    globals: Globals,
    /// The atlas's pages, and a bind group that names them.
    bound: Option<(wgpu::TextureView, wgpu::BindGroup)>,
}

/// One draw of some of the sprites that were last uploaded.
pub struct Draw<'a> {
    pub target: Attachment<'a>,
    pub letterbox: Letterbox,
    /// Their places in the vertex buffers.
    pub places: Range<usize>,
    pub variant: Variant,
}

impl SpriteRenderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Result<Self> {
        let mut pipelines = SpritePipelines::new(&gpu.device, format);
        // A driver that refuses the shader does so now, while another adapter can still be tried.
        pipelines.get(&gpu.device, Variant::Usual)?;
        let usage = BufferUsages::UNIFORM | BufferUsages::COPY_DST;
        Ok(Self {
            list: DrawList::default(),
            buffers: VertexBuffers::new(gpu, INITIAL_CAPACITY),
            pipelines,
            globals_buffer: gpu.create_buffer("globals", size_of::<Globals>() as u64, usage),
            globals: Globals::zeroed(),
            bound: None,
        })
    }

    /// A bind group names resources, not their contents, so one serves until the atlas grows.
    pub fn bind(&mut self, gpu: &Gpu, atlas: &Atlas) {
        if self.bound.as_ref().is_none_or(|(pages, _)| *pages != atlas.pages.view) {
            let resources = atlas.bindings().into_iter().chain([self.globals_buffer.as_entire_binding()]);
            let bind_group = pipelines::create_bind_group(&gpu.device, &self.pipelines.layout, resources);
            self.bound = Some((atlas.pages.view.clone(), bind_group));
        }
    }

    /// Records the copies of the list and of `frame`'s globals to the GPU. Returns the instances' bytes that it sent.
    pub fn upload(&mut self, recorder: &mut Recorder, frame: &Frame, letterbox: Letterbox) -> Result<usize> {
        let before = std::mem::replace(&mut self.globals, Globals::new(frame, letterbox));
        let globals = (bytes_of(&before) != bytes_of(&self.globals))
            .then_some((&self.globals_buffer, bytes_of(&self.globals)));
        self.buffers.upload(recorder, &self.list, frame.crowd.as_ref(), globals)
    }

    /// A draw of some of the frame's `sprites`, as they are meant to look.
    pub fn plan<'a>(&self, sprites: Range<usize>, target: Attachment<'a>, letterbox: Letterbox) -> Draw<'a> {
        Draw { target, letterbox, places: self.list.places(sprites), variant: self.list.variant }
    }

    /// Begins a pass with `draw`. More can follow in it.
    pub fn draw(&mut self, recorder: &mut Recorder, draw: Draw) -> Result<wgpu::RenderPass<'static>> {
        let Draw { target, letterbox, places, variant } = draw;
        let mut pass = recorder.begin_pass(&[target], None);
        letterbox.confine(&mut pass);
        if !places.is_empty() {
            pass.set_pipeline(self.pipelines.get(&recorder.gpu.device, variant)?);
            pass.set_bind_group(0, self.bound.as_ref().map(|(_, bind_group)| bind_group), &[]);
            let bytes = |stride| (places.start * stride) as u64..(places.end * stride) as u64;
            pass.set_vertex_buffer(0, self.buffers.corners.slice(bytes(CORNER_BYTES)));
            pass.set_vertex_buffer(1, self.buffers.looks.slice(bytes(LOOK_BYTES)));
            // Four vertices, once for each instance. The shader tells the corners apart by `vertex_index`.
            pass.draw(0..4, 0..places.len() as u32);
            recorder.draws.sprites += 1;
        }
        Ok(pass)
    }
}
