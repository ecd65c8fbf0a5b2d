//! The draws that run an effect, and the textures that it can read.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use glam::UVec2;
use wgpu::BindingResource::{Buffer, Sampler, TextureView};
use wgpu::util::DeviceExt;

use super::distances;
use super::pipeline::{EffectCompiler, PICTURE_FORMAT};
use super::slot::Active;
use super::tile::{Output, Placement, Sizes, Tile, Uniform};
use crate::effects::{Image, MAX_IMAGES, clouds};
use crate::render::atlas::Atlas;
use crate::render::gpu::size_of_texture;
use crate::render::recorder::{Attachment, Recorder};
use crate::render::{Gpu, pipelines};

pub type Images = [Option<Arc<Image>>; MAX_IMAGES];

/// One draw: a tile's effect, painted somewhere.
pub type Stroke<'a> = (&'a Tile, Placement, Output);

/// One effect's pass.
pub struct Pass<'a> {
    pub active: &'a Active,
    /// The picture, and then the history if the effect keeps one.
    pub attachments: &'a [Attachment<'a>],
    /// The index of the slot that the time is put down to.
    pub timed_as: Option<usize>,
    pub atlas: &'a Atlas,
    pub scene: Option<&'a wgpu::TextureView>,
    pub history: Option<&'a wgpu::TextureView>,
}

pub struct Painter {
    layouts: [wgpu::BindGroupLayout; 2],
    clamping: wgpu::Sampler,
    /// Stands in for any texture that is missing.
    clouds: wgpu::TextureView,
    images: [Option<(Arc<Image>, wgpu::TextureView)>; MAX_IMAGES],
    /// The distance field of each region that an effect has asked about. `None` has that of no sprite.
    distances: HashMap<Option<u16>, wgpu::BindGroup>,
}

impl Painter {
    pub fn new(gpu: &Gpu, compiler: &EffectCompiler) -> Self {
        Self {
            layouts: compiler.layouts.clone(),
            clamping: gpu.create_clamping_sampler(),
            clouds: upload(gpu, &clouds()),
            images: Default::default(),
            distances: HashMap::new(),
        }
    }

    /// Uploads those that have changed.
    pub fn set_images(&mut self, gpu: &Gpu, images: &Images) {
        for (uploaded, wanted) in self.images.iter_mut().zip(images) {
            if uploaded.as_ref().map(|(image, _)| Arc::as_ptr(image)) != wanted.as_ref().map(Arc::as_ptr) {
                *uploaded = wanted.as_ref().map(|image| (image.clone(), upload(gpu, &image.pixels)));
            }
        }
    }

    pub fn paint(&mut self, recorder: &mut Recorder, pass: &Pass, strokes: &[Stroke]) -> Result<()> {
        let (gpu, Active { shader, pipeline, params, .. }) = (recorder.gpu, pass.active);
        let region_of =
            |tile: &Tile| tile.job.region.filter(|_| shader.reads_distances).map(|region| region.index);
        for (tile, ..) in strokes {
            self.add_distances(gpu, region_of(tile))?;
        }

        let (scene, history) = (pass.scene.unwrap_or(&self.clouds), pass.history.unwrap_or(&self.clouds));
        let size = |view: &wgpu::TextureView| size_of_texture(view.texture()).as_vec2();
        let sizes = Sizes { canvas: size(pass.attachments[0].0), scene: size(scene), history: size(history) };
        let uniforms = strokes
            .iter()
            .map(|&(tile, placement, output)| tile.uniform(placement, output, sizes, params, pass.atlas));
        let buffer = gpu.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: Some("tiles"),
            contents: bytemuck::cast_slice(&Vec::from_iter(uniforms)),
            usage: wgpu::BufferUsages::UNIFORM,
        });
        let one_tile = wgpu::BufferBinding {
            buffer: &buffer,
            offset: 0,
            size: wgpu::BufferSize::new(size_of::<Uniform>() as u64),
        };
        let images = self
            .images
            .iter()
            .map(|image| TextureView(image.as_ref().map_or(&self.clouds, |(_, view)| view)));
        let own = [Buffer(one_tile), Sampler(&self.clamping), TextureView(scene), TextureView(history)];
        let resources = pass.atlas.bindings().into_iter().chain(own).chain(images);
        let bind_group = pipelines::create_bind_group(&gpu.device, &self.layouts[0], resources);

        let mut render_pass = recorder.begin_pass(pass.attachments, pass.timed_as);
        render_pass.set_pipeline(pipeline);
        for (index, (tile, ..)) in strokes.iter().enumerate() {
            render_pass.set_bind_group(0, &bind_group, &[(index * size_of::<Uniform>()) as u32]);
            render_pass.set_bind_group(1, &self.distances[&region_of(tile)], &[]);
            render_pass.draw(0..4, 0..1);
            recorder.draws.effects += 1;
        }
        Ok(())
    }

    fn add_distances(&mut self, gpu: &Gpu, region: Option<u16>) -> Result<()> {
        if !self.distances.contains_key(&region) {
            let (side, texels) = match region {
                Some(index) => (distances::SIDE as u32, distances::field(index)?),
                None => (1, vec![half::f16::from_f32(distances::FAR).to_bits()]),
            };
            let format = wgpu::TextureFormat::R16Float;
            let view =
                gpu.upload_texture("distances", UVec2::splat(side), format, bytemuck::cast_slice(&texels));
            self.distances.insert(
                region,
                pipelines::create_bind_group(&gpu.device, &self.layouts[1], [TextureView(&view)]),
            );
        }
        Ok(())
    }
}

fn upload(gpu: &Gpu, image: &image::RgbaImage) -> wgpu::TextureView {
    gpu.upload_texture("image", image.dimensions().into(), PICTURE_FORMAT, image)
}
