//! The atlas's pages: one texture array, which grows as it fills, and the free space on it.

use anyhow::{Result, ensure};
use etagere::{AllocId, AtlasAllocator, size2};
use glam::{UVec2, uvec2};

use super::Gpu;
use super::gpu::extent;
use super::region::baked::PAGE_SIDE;

/// Not sRGB, so that sampling gives the stored values and the art blends in gamma space, as SVG does.
pub const PAGE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// A rectangle of a page that is taken.
#[derive(Clone, Copy)]
pub struct Space {
    pub page: u32,
    pub corner: UVec2,
    id: AllocId,
}

pub struct Pages {
    /// A layer for each page, so that one binding reaches all the art. It is replaced when it grows.
    pub view: wgpu::TextureView,
    allocators: Vec<AtlasAllocator>,
}

impl Pages {
    pub fn new(gpu: &Gpu) -> Self {
        Self { view: create_array(gpu, 1), allocators: Vec::new() }
    }

    /// Call [`Self::grow`] before writing to it.
    pub fn allocate(&mut self, size: UVec2) -> Space {
        // No more than a page is ever asked of an empty one, so the loop ends.
        let wanted = size.clamp(UVec2::ONE, UVec2::splat(PAGE_SIDE)).as_ivec2();
        let mut page = 0;
        loop {
            if page == self.allocators.len() {
                self.add_page();
            }
            if let Some(taken) = self.allocators[page].allocate(size2(wanted.x, wanted.y)) {
                let corner = uvec2(taken.rectangle.min.x as u32, taken.rectangle.min.y as u32);
                return Space { page: page as u32, corner, id: taken.id };
            }
            page += 1;
        }
    }

    pub fn add_page(&mut self) {
        self.allocators.push(AtlasAllocator::new(size2(PAGE_SIDE as i32, PAGE_SIDE as i32)));
    }

    pub fn free(&mut self, space: Space) {
        self.allocators[space.page as usize].deallocate(space.id);
    }

    /// Makes the texture hold every page that has been given out. A texture cannot be resized, so it is copied to a
    /// larger one at once. A copy to the old one that has been recorded but not submitted would be lost.
    pub fn grow(&mut self, gpu: &Gpu) -> Result<()> {
        let (old, pages) = (self.view.texture().clone(), self.allocators.len() as u32);
        if pages > old.depth_or_array_layers() {
            ensure!(pages < gpu.device.limits().max_texture_array_layers, "the atlas is full");
            self.view = create_array(gpu, pages);
            let mut encoder = gpu.device.create_command_encoder(&Default::default());
            // GL copies one layer at a time.
            for z in 0..old.depth_or_array_layers() {
                let [from, to] = [&old, self.view.texture()].map(|texture| texel(texture, z, UVec2::ZERO));
                encoder.copy_texture_to_texture(from, to, extent(UVec2::splat(PAGE_SIDE)));
            }
            gpu.queue.submit([encoder.finish()]);
        }
        Ok(())
    }

    /// The top left of `space`, as the target of a copy.
    pub fn target(&self, space: Space) -> wgpu::TexelCopyTextureInfo<'_> {
        texel(self.view.texture(), space.page, space.corner)
    }
}

/// Where a copy starts, in a texture or in one layer of an array.
pub fn texel(texture: &wgpu::Texture, layer: u32, at: UVec2) -> wgpu::TexelCopyTextureInfo<'_> {
    wgpu::TexelCopyTextureInfo {
        origin: wgpu::Origin3d { x: at.x, y: at.y, z: layer },
        ..texture.as_image_copy()
    }
}

fn create_array(gpu: &Gpu, pages: u32) -> wgpu::TextureView {
    // wgpu's GL backend takes one layer for a plain texture, and six square ones for a cube map.
    let layers = pages + u32::from(gpu.is_gl() && (pages == 1 || pages.is_multiple_of(6)));
    let usage = wgpu::TextureUsages::COPY_SRC | wgpu::TextureUsages::COPY_DST;
    let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: Some("atlas pages"),
        size: wgpu::Extent3d { depth_or_array_layers: layers, ..extent(UVec2::splat(PAGE_SIDE)) },
        // The vertex shader picks a sprite's level, so the sampler needs no mip chain, and does less without one.
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: PAGE_FORMAT,
        usage: usage | wgpu::TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    });
    let dimension = Some(wgpu::TextureViewDimension::D2Array);
    texture.create_view(&wgpu::TextureViewDescriptor { dimension, ..Default::default() })
}
