//! Chooses an adapter: the best one that works.

use std::env;
use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Result, anyhow, ensure};
use pollster::block_on;
use wgpu::{Adapter, DeviceType, PowerPreference};

use crate::base::{printable, printable_path};

pub const NO_ADAPTER: &str = "no graphics adapter was found. Pentacade needs a Vulkan, Metal, DirectX 12 or OpenGL \
    driver; on Debian and Ubuntu, install libvulkan1 and mesa-vulkan-drivers. If WGPU_BACKEND is set, check it too";

/// An instance that obeys the `WGPU_*` variables. Validation layers are slow, so even a debug build uses them only
/// when `WGPU_VALIDATION=1` asks.
pub fn instance(descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
    wgpu::Instance::new(
        wgpu::InstanceDescriptor { flags: wgpu::InstanceFlags::empty(), ..descriptor }.with_env(),
    )
}

/// The instance's adapters, best first. Of two that are alike, wgpu lists Vulkan's first and GL's last.
pub fn ranked(instance: &wgpu::Instance) -> Result<Vec<Adapter>> {
    let mut adapters = block_on(instance.enumerate_adapters(wgpu::Backends::all()));
    if let Some(wanted) = env::var_os("WGPU_ADAPTER_NAME").map(printable_path) {
        let names: Vec<String> = adapters.iter().map(|adapter| adapter.get_info().name).collect();
        adapters.retain(|adapter| adapter.get_info().name.to_lowercase().contains(&wanted.to_lowercase()));
        ensure!(
            !adapters.is_empty(),
            "no graphics adapter matches WGPU_ADAPTER_NAME={wanted}; there are {names:?}"
        );
    }
    let saves_power = PowerPreference::from_env() == Some(PowerPreference::LowPower);
    adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
        DeviceType::IntegratedGpu if saves_power => 0,
        DeviceType::DiscreteGpu => 1,
        DeviceType::IntegratedGpu => 2,
        // GL often cannot tell what it runs on.
        DeviceType::Other => 3,
        DeviceType::VirtualGpu => 4,
        DeviceType::Cpu => 5,
    });
    Ok(adapters)
}

/// Gives each adapter to `open` until one succeeds. If any failed before it, also returns a warning,
/// whose later lines give the causes.
pub fn first_working<T>(
    adapters: Vec<Adapter>,
    mut open: impl FnMut(Adapter) -> Result<T>,
) -> Result<(T, Option<String>)> {
    let (mut failed, mut causes) = (Vec::new(), String::new());
    for adapter in adapters {
        let name = name_of(&adapter.get_info());
        // wgpu panics on some of a driver's failures.
        let opened = catch_unwind(AssertUnwindSafe(|| open(adapter)));
        match opened.unwrap_or_else(|_| Err(anyhow!("its driver broke down"))) {
            Ok(opened) => {
                let warning = format!("{} failed, so {name} is used{causes}", failed.join(" and "));
                return Ok((opened, (!failed.is_empty()).then_some(warning)));
            }
            Err(error) => {
                causes += &format!("\n  {name}: {}", printable(format_args!("{error:#}")));
                failed.push(name);
            }
        }
    }
    ensure!(!failed.is_empty(), NO_ADAPTER);
    Err(anyhow!("no graphics adapter works{causes}"))
}

/// As in `Radeon RX 6600 on vulkan`.
pub fn name_of(info: &wgpu::AdapterInfo) -> String {
    format!("{} on {}", printable(&info.name), info.backend)
}
