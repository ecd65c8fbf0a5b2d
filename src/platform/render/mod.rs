//! Turns a frame into pixels: one draw for all its sprites, and one for all its text.

mod atlas;
mod letterbox;
mod pipelines;
mod sprites;
#[cfg(test)]
mod tests;
mod text;
mod uniforms;

use std::time::{Duration, Instant};

use anyhow::Result;
use glam::UVec2;
use serde::Serialize;

pub use self::letterbox::Letterbox;
use self::sprites::Sprites;
use self::text::Text;
use super::{Effects, Gpu};
use crate::canvas::Frame;

/// The bars beside the canvas, in a window of another shape.
const BARS: wgpu::Color = wgpu::Color { r: 0.07, g: 0.045, b: 0.09, a: 1.0 };

/// Counted where the calls are made.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Draws {
    pub sprites: u32,
    pub text: u32,
}

/// What it took to draw one frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rendered {
    pub draws: Draws,
    pub sprites: usize,
    pub sprite_bytes: usize,
    pub upload: Duration,
    /// Of the target, in pixels.
    pub size: UVec2,
}

pub struct Renderer {
    sprites: Sprites,
    text: Text,
}

impl Renderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, effects: &Effects) -> Result<Self> {
        Ok(Self { sprites: Sprites::new(gpu, format, effects)?, text: Text::new(gpu, format) })
    }

    /// The same for a window and for a PNG.
    pub fn render(&mut self, gpu: &Gpu, frame: &Frame, target: &wgpu::Texture) -> Result<Rendered> {
        let size = UVec2::new(target.width(), target.height());
        let letterbox = Letterbox::new(size);
        let started = Instant::now();
        let sprite_bytes = self.sprites.upload(gpu, frame, letterbox)?;
        let upload = started.elapsed();
        self.text.prepare(gpu, frame, letterbox, size)?;

        let mut draws = Draws::default();
        let view = target.create_view(&Default::default());
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: wgpu::LoadOp::Clear(BARS), store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        let Letterbox { origin, size: inner } = letterbox;
        pass.set_scissor_rect(origin.x, origin.y, inner.x, inner.y);
        pass.set_viewport(origin.x as f32, origin.y as f32, inner.x as f32, inner.y as f32, 0.0, 1.0);
        self.sprites.draw(&mut pass, frame, &mut draws);
        pass.set_viewport(0.0, 0.0, size.x as f32, size.y as f32, 0.0, 1.0);
        self.text.draw(&mut pass, &mut draws)?;
        drop(pass);
        gpu.queue.submit([encoder.finish()]);

        gpu.check()?;
        Ok(Rendered { draws, sprites: frame.sprites.len(), sprite_bytes, upload, size })
    }
}
