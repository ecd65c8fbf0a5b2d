//! What the renderer's tests share: a real adapter on each backend.

use std::sync::Mutex;

use image::RgbImage;

use super::{OffscreenRenderer, adapters};

/// Makes each check a test of its own on each backend.
macro_rules! on_each_backend {
    ($($check:ident,)*) => {
        mod primary {
            $(#[test] fn $check() { crate::render::harness::run(wgpu::Backends::PRIMARY, super::$check); })*
        }
        #[cfg(target_os = "linux")]
        mod gl {
            $(#[test] fn $check() { crate::render::harness::run(wgpu::Backends::GL, super::$check); })*
        }
    };
}
pub(super) use on_each_backend;

/// Gives `check` a device and a renderer of its own, so that no test depends on another.
pub fn run(backends: wgpu::Backends, check: fn(&mut OffscreenRenderer)) {
    // A software adapter uses every core, so the tests take turns. A lock poisoned by a failure still locks.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    let descriptor =
        wgpu::InstanceDescriptor { backends, ..wgpu::InstanceDescriptor::new_without_display_handle() };
    let adapter = adapters::ranked(&adapters::instance(descriptor)).unwrap().remove(0);
    let backend = adapter.get_info().backend;
    assert!(backends.contains(backend.into()), "{backend} is not in {backends:?}: is WGPU_BACKEND set?");
    check(&mut OffscreenRenderer::new(adapter, wgpu::TextureFormat::Rgba8Unorm).unwrap());
}

#[track_caller]
pub fn assert_pixel(image: &RgbImage, x: u32, y: u32, expected: [u8; 3]) {
    let found = image[(x, y)].0;
    assert!(
        (0..3).all(|channel| found[channel].abs_diff(expected[channel]) <= 2),
        "{found:?}, not {expected:?}"
    );
}
