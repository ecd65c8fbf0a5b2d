//! Finds an adapter and opens a device on it.

use std::env;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, bail};
use pollster::block_on;

use crate::canvas::Instance;

pub const NO_ADAPTER: &str = "no graphics adapter was found. Pentacade needs a Vulkan, Metal, DirectX 12 or OpenGL \
    driver; on Debian and Ubuntu, install libvulkan1 and mesa-vulkan-drivers. If WGPU_BACKEND is set, check it too";

#[derive(Clone, Debug)]
pub struct AdapterInfo {
    pub name: String,
    pub backend: &'static str,
    pub driver: String,
    pub is_software: bool,
    /// In one draw.
    pub max_sprites: u64,
}

pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The first thing that went wrong on the device. Left alone, wgpu would panic.
    failure: Arc<OnceLock<String>>,
    loss: Arc<OnceLock<String>>,
}

impl Gpu {
    pub fn without_window() -> Result<Self> {
        Self::open(&instance(wgpu::InstanceDescriptor::new_without_display_handle()), None)
    }

    pub fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<Self> {
        let adapter = choose_adapter(instance, surface)?;
        let required_limits = wgpu::Limits {
            max_buffer_size: adapter.limits().max_buffer_size.min(u64::from(u32::MAX)),
            ..wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits())
        };
        let required_features = adapter.features() & wgpu::Features::TIMESTAMP_QUERY;
        let descriptor = wgpu::DeviceDescriptor { required_limits, required_features, ..Default::default() };
        let (device, queue) = block_on(adapter.request_device(&descriptor))
            .with_context(|| format!("the graphics adapter {} cannot be used", adapter.get_info().name))?;

        let (failure, loss) = (Arc::new(OnceLock::new()), Arc::new(OnceLock::new()));
        let (on_error, on_loss) = (failure.clone(), loss.clone());
        device.on_uncaptured_error(Arc::new(move |error| drop(on_error.set(error.to_string()))));
        device.set_device_lost_callback(move |_, cause| drop(on_loss.set(format!("it was lost: {cause}"))));
        Ok(Self { adapter, device, queue, failure, loss })
    }

    pub fn info(&self) -> AdapterInfo {
        let info = self.adapter.get_info();
        AdapterInfo {
            name: info.name,
            backend: info.backend.to_str(),
            driver: format!("{} {}", info.driver, info.driver_info).trim().to_owned(),
            is_software: info.device_type == wgpu::DeviceType::Cpu,
            max_sprites: self.device.limits().max_buffer_size / size_of::<Instance>() as u64,
        }
    }

    pub fn is_gl(&self) -> bool {
        self.adapter.get_info().backend == wgpu::Backend::Gl
    }

    pub fn largest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// Blocks until the GPU has done all that it was given.
    pub fn wait(&self) -> Result<()> {
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        self.check()
    }

    pub fn buffer(&self, label: &str, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let descriptor =
            wgpu::BufferDescriptor { label: Some(label), size, usage, mapped_at_creation: false };
        self.device.create_buffer(&descriptor)
    }

    pub fn is_lost(&self) -> bool {
        // The news of a loss comes with a poll.
        let _ = self.device.poll(wgpu::PollType::Poll);
        self.loss.get().is_some()
    }

    pub fn check(&self) -> Result<()> {
        match self.loss.get().or(self.failure.get()) {
            Some(cause) => bail!("the graphics device failed: {cause}"),
            None => Ok(()),
        }
    }
}

/// Validation layers are slow, so even a debug build uses them only when `WGPU_VALIDATION=1` asks.
pub fn instance(descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
    wgpu::Instance::new(
        wgpu::InstanceDescriptor { flags: wgpu::InstanceFlags::empty(), ..descriptor }.with_env(),
    )
}

fn choose_adapter(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<wgpu::Adapter> {
    // wgpu's own helper for this variable panics when nothing matches.
    if let Ok(wanted) = env::var("WGPU_ADAPTER_NAME") {
        let mut adapters = block_on(instance.enumerate_adapters(wgpu::Backends::all()));
        adapters.retain(|adapter| surface.is_none_or(|surface| adapter.is_surface_supported(surface)));
        let names: Vec<String> = adapters.iter().map(|adapter| adapter.get_info().name).collect();
        let found = names.iter().position(|name| name.to_lowercase().contains(&wanted.to_lowercase()));
        return found.map(|index| adapters.swap_remove(index)).with_context(|| {
            format!("no graphics adapter matches WGPU_ADAPTER_NAME={wanted}; there are {names:?}")
        });
    }
    let options = wgpu::RequestAdapterOptions {
        power_preference: wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance),
        compatible_surface: surface,
        ..Default::default()
    };
    block_on(instance.request_adapter(&options)).ok().context(NO_ADAPTER)
}
