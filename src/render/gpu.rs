//! The way in to wgpu: an adapter opens a device, and the device comes with a queue.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, bail};
use glam::UVec2;
use pollster::block_on;

use crate::canvas::Look;

#[derive(Clone, Debug)]
pub struct AdapterInfo {
    pub name: String,
    pub backend: &'static str,
    pub driver: String,
    pub is_software: bool,
    /// How many instances fit in the largest buffer, and so in one draw.
    pub max_sprites: u64,
    /// How many of them a compute shader can reach. `None` if the adapter has no compute shaders.
    pub max_computed_sprites: Option<u64>,
}

pub struct Gpu {
    /// One graphics card, or a software rasteriser, through one backend.
    pub adapter: wgpu::Adapter,
    /// Creates buffers, textures and pipelines.
    pub device: wgpu::Device,
    /// Runs recorded commands, in order.
    pub queue: wgpu::Queue,
    first_error: Arc<OnceLock<String>>,
    lost_reason: Arc<OnceLock<String>>,
}

impl Gpu {
    pub fn open(adapter: wgpu::Adapter) -> Result<Self> {
        // wgpu holds a device to the limits that it asks for. With WebGL 2's, what runs here runs on any adapter. Only
        // sizes are raised to the adapter's own, and compute is asked for where there is any.
        let offered = adapter.limits();
        let with_compute = wgpu::Limits {
            max_storage_buffer_binding_size: offered.max_storage_buffer_binding_size,
            ..wgpu::Limits::downlevel_defaults()
        };
        let has_compute =
            adapter.get_downlevel_capabilities().flags.contains(wgpu::DownlevelFlags::COMPUTE_SHADERS)
                && with_compute.check_limits(&offered);
        let least = if has_compute { with_compute } else { wgpu::Limits::downlevel_webgl2_defaults() };
        let required_limits = wgpu::Limits {
            max_buffer_size: offered.max_buffer_size.min(u64::from(u32::MAX)),
            ..least.using_resolution(offered)
        };
        // Timestamps are optional, and asking for a feature that the adapter lacks would fail.
        let required_features = adapter.features() & wgpu::Features::TIMESTAMP_QUERY;
        let descriptor = wgpu::DeviceDescriptor { required_limits, required_features, ..Default::default() };
        let (device, queue) =
            block_on(adapter.request_device(&descriptor)).context("its device cannot be opened")?;

        // wgpu reports errors through a callback, and the default one panics. These keep the first for `check`.
        let first_error = Arc::new(OnceLock::new());
        let slot = first_error.clone();
        device.on_uncaptured_error(Arc::new(move |error| drop(slot.set(error.to_string()))));
        let lost_reason = Arc::new(OnceLock::new());
        let slot = lost_reason.clone();
        device.set_device_lost_callback(move |_, cause| drop(slot.set(format!("it was lost: {cause}"))));
        Ok(Self { adapter, device, queue, first_error, lost_reason })
    }

    pub fn info(&self) -> AdapterInfo {
        let info = self.adapter.get_info();
        AdapterInfo {
            name: info.name,
            backend: info.backend.to_str(),
            driver: format!("{} {}", info.driver, info.driver_info).trim().to_owned(),
            is_software: info.device_type == wgpu::DeviceType::Cpu,
            max_sprites: self.max_sprites(),
            max_computed_sprites: self
                .has_compute()
                .then(|| self.device.limits().max_storage_buffer_binding_size / size_of::<Look>() as u64),
        }
    }

    pub fn max_sprites(&self) -> u64 {
        self.device.limits().max_buffer_size / size_of::<Look>() as u64
    }

    pub fn has_compute(&self) -> bool {
        self.device.limits().max_storage_buffers_per_shader_stage > 0
    }

    pub fn is_gl(&self) -> bool {
        self.adapter.get_info().backend == wgpu::Backend::Gl
    }

    pub fn max_texture_size(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// Blocks until the GPU has done all that it was given.
    pub fn wait(&self) -> Result<()> {
        let polled = self.poll(wgpu::PollType::wait_indefinitely());
        self.check().and(polled)
    }

    /// wgpu's own panics on a lost device, even if this very call is the one that finds it lost.
    fn poll(&self, poll_type: wgpu::PollType) -> Result<()> {
        let polled = catch_unwind(AssertUnwindSafe(|| self.device.poll(poll_type)));
        polled.ok().context("the graphics device failed")??;
        Ok(())
    }

    pub fn create_buffer(&self, label: &str, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let descriptor =
            wgpu::BufferDescriptor { label: Some(label), size, usage, mapped_at_creation: false };
        self.device.create_buffer(&descriptor)
    }

    /// Waits for `bytes` that `copy` records the way to. Only a buffer made for the purpose can be mapped.
    pub fn read_back(
        &self,
        bytes: u64,
        copy: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Buffer),
    ) -> Result<Vec<u8>> {
        let buffer = self.create_buffer(
            "read back",
            bytes,
            wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
        );
        let mut encoder = self.device.create_command_encoder(&Default::default());
        copy(&mut encoder, &buffer);
        self.queue.submit([encoder.finish()]);
        // The mapping is done once the wait is. The callback is not needed: if mapping fails, so does `get_mapped_range`.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.wait()?;
        Ok(buffer.get_mapped_range(..).context("the graphics device gave nothing back")?.to_vec())
    }

    /// Bilinear, and clamped to the texture's edge.
    pub fn create_clamping_sampler(&self) -> wgpu::Sampler {
        let (mag_filter, min_filter) = (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear);
        self.device.create_sampler(&wgpu::SamplerDescriptor { mag_filter, min_filter, ..Default::default() })
    }

    /// A texture of one layer and one mip level. Its view leads back to it.
    pub fn create_texture(
        &self,
        label: &str,
        size: UVec2,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureView {
        let texture = self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(label),
            size: extent(size),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        });
        texture.create_view(&Default::default())
    }

    /// Fills a rectangle of a texture with `texels`, row by row. The write runs ahead of the next submission. Unlike a
    /// copy from a buffer, it takes unpadded rows.
    pub fn write_texture(&self, target: wgpu::TexelCopyTextureInfo, size: UVec2, texels: &[u8]) {
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(texels.len() as u32 / size.y),
            ..Default::default()
        };
        self.queue.write_texture(target, texels, layout, extent(size));
    }

    /// A texture for shaders to read.
    pub fn upload_texture(
        &self,
        label: &str,
        size: UVec2,
        format: wgpu::TextureFormat,
        texels: &[u8],
    ) -> wgpu::TextureView {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let view = self.create_texture(label, size, format, usage);
        self.write_texture(view.texture().as_image_copy(), size, texels);
        view
    }

    pub fn is_lost(&self) -> bool {
        // wgpu runs callbacks, the lost one among them, only when it is polled or given work.
        self.poll(wgpu::PollType::Poll).is_err() || self.lost_reason.get().is_some()
    }

    /// Fails if the device has been lost, or has reported an error.
    pub fn check(&self) -> Result<()> {
        match self.lost_reason.get().or(self.first_error.get()) {
            Some(cause) => bail!("the graphics device failed: {cause}"),
            None => Ok(()),
        }
    }
}

pub fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

pub fn size_of_texture(texture: &wgpu::Texture) -> UVec2 {
    UVec2::new(texture.width(), texture.height())
}
