//! Finds an adapter that can draw in the window.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use wgpu::{AdapterInfo, Backends};
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::crash_guard::{CrashGuard, backends_in, crash_warning};
use super::{WindowOptions, WindowSurface};
use crate::render::adapters::{self, NO_ADAPTER};

/// Passes over the adapters that have `failed` in this run. Also returns what the player must be told.
pub fn open_surface(
    event_loop: &ActiveEventLoop,
    window: &Arc<Window>,
    options: &WindowOptions,
    failed: &[AdapterInfo],
) -> Result<(WindowSurface, Vec<String>)> {
    let open_among = |backends| {
        // A driver can crash as it lists its adapters. The first backend takes the blame.
        let guard = backends_in(backends).next().and_then(CrashGuard::hold);
        // GL needs the display from the start.
        let descriptor =
            wgpu::InstanceDescriptor::new_with_display_handle(Box::new(event_loop.owned_display_handle()));
        let instance = adapters::instance(wgpu::InstanceDescriptor { backends, ..descriptor });
        let probe = instance.create_surface(window.clone()).map_err(|_| anyhow!(NO_ADAPTER))?;
        let mut candidates = adapters::ranked(&instance)?;
        candidates
            .retain(|adapter| adapter.is_surface_supported(&probe) && !failed.contains(&adapter.get_info()));
        drop((probe, guard));
        adapters::first_working(candidates, |adapter| {
            WindowSurface::new(&instance, adapter, window.clone(), options)
        })
    };

    // A backend that the user asks for is tried whatever happened before.
    let asked = Backends::from_env();
    let suspects = backends_in(Backends::all()).filter(|_| asked.is_none());
    let (crashed, warnings): (Vec<Backends>, Vec<String>) =
        suspects.filter_map(|backend| Some((Backends::from(backend), crash_warning(backend)?))).unzip();
    let trusted = asked.unwrap_or(Backends::all()) - Backends::from_iter(crashed.clone());
    match open_among(trusted) {
        Ok((surface, warning)) => Ok((surface, warnings.into_iter().chain(warning).collect())),
        // With nothing else to use, those that crashed get another try.
        Err(error) => {
            let (surface, warning) =
                crashed.into_iter().find_map(|backend| open_among(backend).ok()).ok_or(error)?;
            Ok((surface, Vec::from_iter(warning)))
        }
    }
}
