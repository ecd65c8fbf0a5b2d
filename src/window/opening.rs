//! Finds an adapter that can draw in the window.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use wgpu::{AdapterInfo, Backends};
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::WindowSurface;
use super::crash_guard::{CrashGuard, backends_in, crashed_backends};
use crate::render::adapters::{self, NO_ADAPTER};

/// The adapters that have proved `unsteady` in this run come last. Also returns what the player must be told.
pub fn open_surface(
    event_loop: &ActiveEventLoop,
    window: &Arc<Window>,
    unsteady: &[AdapterInfo],
) -> Result<(WindowSurface, Vec<String>)> {
    let open_among = |backends| -> Result<(WindowSurface, Vec<String>)> {
        // A driver can crash as it lists its adapters. The first backend takes the blame, and if that is wrong, the
        // next one does on the next start.
        let guard = backends_in(backends).next().and_then(CrashGuard::hold);
        // GL needs the display from the start.
        let descriptor =
            wgpu::InstanceDescriptor::new_with_display_handle(Box::new(event_loop.owned_display_handle()));
        let instance = adapters::instance(wgpu::InstanceDescriptor { backends, ..descriptor });
        let probe = instance.create_surface(window.clone()).map_err(|_| anyhow!(NO_ADAPTER))?;
        let mut candidates = adapters::ranked(&instance)?;
        candidates.retain(|adapter| adapter.is_surface_supported(&probe));
        candidates.sort_by_key(|adapter| unsteady.iter().rposition(|info| *info == adapter.get_info()));
        drop((probe, guard));
        let open = |adapter| WindowSurface::new(&instance, adapter, window.clone());
        adapters::first_working(candidates, open).map(|(surface, warning)| (surface, Vec::from_iter(warning)))
    };

    let crashed = crashed_backends();
    let mut trusted = Backends::from_env().unwrap_or(Backends::all());
    for &(backend, _) in &crashed {
        trusted.remove(backend.into());
    }
    match open_among(trusted) {
        Ok((surface, mut warnings)) => {
            warnings.extend(crashed.into_iter().map(|(_, warning)| warning));
            Ok((surface, warnings))
        }
        // With nothing else to use, those that crashed get another try.
        Err(error) => {
            crashed.into_iter().find_map(|(backend, _)| open_among(backend.into()).ok()).ok_or(error)
        }
    }
}
